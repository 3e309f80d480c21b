// Looking into the lanes of a vector.

// Declares an array that holds the lanes.
#define EACH_LANE(type, name, vector) \
  type name[LANES];                   \
  UNPACK(LANES, name, vector)

// Joins all lanes by an operator, halves first.
#define FOLD(op, vector) JOINED(FOLD_, LANES)(op, vector)
#define FOLD_1(op, v) (v)
#define FOLD_2(op, v) FOLD_1(op, (v).lo op(v).hi)
#define FOLD_4(op, v) FOLD_2(op, (v).lo op(v).hi)
#define FOLD_8(op, v) FOLD_4(op, (v).lo op(v).hi)
#define FOLD_16(op, v) FOLD_8(op, (v).lo op(v).hi)

// The built-in `any` misses a true scalar comparison, and PoCL's branches on every lane.
INLINE bool any_lane(lane_keys condition) { return FOLD(|, condition) != 0; }

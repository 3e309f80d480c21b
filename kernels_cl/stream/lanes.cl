// Looking into the lanes of a vector.

typedef union {
  lanes all;
  real each[LANES];
} LaneValues;

typedef union {
  ranks all;
  rank each[LANES];
} LaneRanks;

// The built-in `any` misses a true scalar comparison, and PoCL's branches on every lane.
#define OR_1(v) (v)
#define OR_2(v) OR_1((v).lo | (v).hi)
#define OR_4(v) OR_2((v).lo | (v).hi)
#define OR_8(v) OR_4((v).lo | (v).hi)
#define OR_16(v) OR_8((v).lo | (v).hi)
INLINE bool any_lane(lane_keys condition) { return JOINED(OR_, LANES)(condition) != 0; }

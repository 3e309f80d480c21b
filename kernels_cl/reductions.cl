// Running totals. Each kind has a form for an item's lanes and a form that merges across items; all-zero is empty.

// Sum.

typedef lanes SumLanes;
typedef real Sum;

INLINE void sum_add(SumLanes* sum, lanes value, Span span) { *sum += LIVE_LANES(span) ? value : (lanes)(0); }

INLINE Sum sum_merge(Sum a, Sum b) { return a + b; }

INLINE Sum sum_of_lanes(SumLanes sum) {
  LaneValues values = {sum};
  UNROLLED for (int width = LANES / 2; width > 0; width /= 2) {
    UNROLLED for (int lane = 0; lane < width; lane++) values.each[lane] += values.each[lane + width];
  }
  return values.each[0];
}

// Sum of squares, after Blue: very small and very large values are scaled by a power of two and summed apart.
// The thresholds leave room for 2^38 terms in float.

#if DOUBLE
#define SMALL_BELOW 0x1p-450
#define LARGE_ABOVE 0x1p450
#define SCALE_UP 0x1p600
#define SCALE_DOWN 0x1p-600
#else
#define SMALL_BELOW 0x1p-45f
#define LARGE_ABOVE 0x1p45f
#define SCALE_UP 0x1p88f
#define SCALE_DOWN 0x1p-88f
#endif

typedef struct {
  lanes small, medium, large;
} SquaresLanes;

typedef struct {
  real small, medium, large;
} Squares;

INLINE void squares_add(SquaresLanes* squares, lanes value, Span span) {
  const lanes zero = (lanes)(0);
  const lanes size = LIVE_LANES(span) ? fabs(value) : zero;
  const lane_keys is_small = size<SMALL_BELOW, is_large = size> LARGE_ABOVE;
  const lanes small = (is_small ? size : zero) * SCALE_UP;
  const lanes large = (is_large ? size : zero) * SCALE_DOWN;
  const lanes medium = (is_small | is_large) ? zero : size;  // a NaN lands here
  squares->small += small * small;
  squares->medium += medium * medium;
  squares->large += large * large;
}

INLINE Squares squares_merge(Squares a, Squares b) {
  const Squares both = {a.small + b.small, a.medium + b.medium, a.large + b.large};
  return both;
}

INLINE Squares squares_of_lanes(SquaresLanes squares) {
  const Squares total = {sum_of_lanes(squares.small), sum_of_lanes(squares.medium), sum_of_lanes(squares.large)};
  return total;
}

// What underflows while it is scaled down is far below the rounding error of the sum that it joins.
INLINE real root_of_squares(Squares squares) {
  if (squares.large > 0) return sqrt(squares.large + squares.medium * SCALE_DOWN * SCALE_DOWN) * SCALE_UP;
  if (squares.medium == 0) return sqrt(squares.small) * SCALE_DOWN;
  return sqrt(squares.medium + squares.small * SCALE_DOWN * SCALE_DOWN);
}

// The first element with the highest key. Magnitudes order like their bits, so keys are positive integers, with all
// NaNs equal and above everything else.

#if DOUBLE
#define INFINITY_BITS 0x7ff0000000000000L
#else
#define INFINITY_BITS 0x7f800000
#endif
#define NAN_KEY (lane_keys)(INFINITY_BITS + 2)

#if BUNCHED
typedef lane_key Index;  // the entries are short
#else
typedef long Index;
#endif

// It has no padding, which NVIDIA's compiler would copy byte by byte.
typedef struct {
  Index key, index;
} Best;

INLINE lane_keys largest_first(lanes magnitude) {
  return magnitude != magnitude ? NAN_KEY : AS_LANE_KEYS(magnitude) + 1;
}

INLINE lane_keys smallest_first(lanes magnitude) {
  return magnitude != magnitude ? NAN_KEY : INFINITY_BITS + 1 - AS_LANE_KEYS(magnitude);
}

INLINE Best best_merge(Best a, Best b) {
  const bool b_wins = b.key > a.key || (b.key == a.key && b.index < a.index);
  const Best winner = {b_wins ? b.key : a.key, b_wins ? b.index : a.index};
  return winner;
}

#if BUNCHED && CPU_SCHEDULE

// In a short entry the best changes too often for a branch, so each lane keeps its own.
typedef struct {
  lane_keys key, index;
} BestLanes;

INLINE void best_add(BestLanes* best, lane_keys candidates, Span span) {
  const lane_keys is_better = LIVE_LANES(span) && candidates > best->key;
  best->key = is_better ? candidates : best->key;
  best->index = is_better ? (Index)span.first + LANE_NUMBERS * (Index)span.step : best->index;
}

INLINE Best best_of_lanes(BestLanes best) {
  const LaneKeys keys = {best.key};
  Best total = {0, INT_MAX};
  UNROLLED for (int lane = 0; lane < LANES; lane++) total.key = GREATER(total.key, keys.each[lane]);
  const LaneKeys places = {best.key == total.key ? best.index : (lane_keys)(INT_MAX)};
  UNROLLED for (int lane = 0; lane < LANES; lane++) total.index = LESSER(total.index, places.each[lane]);
  return total;
}

#else

typedef struct {
  lane_key key;
  Index index;
} BestLanes;

// An item meets its elements in rising order, so a tie keeps the earlier one.
INLINE void best_add(BestLanes* best, lane_keys candidates, Span span) {
  const LaneKeys keys = {LIVE_LANES(span) ? candidates : (lane_keys)(0)};
  if (!any_lane(keys.all > best->key)) return;
  int winner = 0;
  UNROLLED for (int lane = 0; lane < LANES; lane++) {
    if (keys.each[lane] > best->key) best->key = keys.each[lane], winner = lane;
  }
  best->index = (Index)span.first + winner * span.step;
}

INLINE Best best_of_lanes(BestLanes best) {
  const Best total = {best.key, best.index};
  return total;
}

#endif

INLINE void store_index(global uint* results, long bytes, long place, Best best, long base) {
  const long index = best.key == 0 ? 0 : best.index + base;
  if (bytes == 8) {
    ((global long*)results)[place] = index;
  } else {
    results[place] = (uint)index;
  }
}

// Running totals. Each kind has a form for an item's lanes and a form that merges across items; all-zero is empty.

// Sum.

typedef lanes SumLanes;
typedef real Sum;

INLINE void sum_add(SumLanes* sum, lanes value, Span span) { *sum += LIVE_LANES(span) ? value : (lanes)(0); }

INLINE Sum sum_merge(Sum a, Sum b) { return a + b; }

INLINE Sum sum_of_lanes(SumLanes sum) { return FOLD(+, sum); }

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

// The first element of the highest rank. Magnitudes order like their bits, so ranks are positive integers, with all
// NaNs equal and above everything else.

#if DOUBLE
#define EXPONENT_STEP 0x10000000000000UL
#define INFINITE_SIZE 0x8000000000000000UL
#else
#define EXPONENT_STEP 0x800000U
#define INFINITE_SIZE 0x80000000U
#endif
#define NAN_RANK (ranks)(INFINITE_SIZE + 2)

INLINE ranks real_size(lanes value) { return value != value ? NAN_RANK : AS_RANKS(fabs(value)); }

// The bits of |re| + |im| as if its exponent had one more step, which a sum of two finite parts may need.
INLINE ranks complex_size(lanes re, lanes im) {
  const lanes sum = fabs(re) + fabs(im), halved = fabs(re) * LITERAL(0.5) + fabs(im) * LITERAL(0.5);
  return sum == (lanes)(INFINITY) ? AS_RANKS(halved) + EXPONENT_STEP : real_size(sum);
}

INLINE ranks largest_first(ranks size) { return min(size + 1, NAN_RANK); }
INLINE ranks smallest_first(ranks size) { return size == NAN_RANK ? NAN_RANK : INFINITE_SIZE + 1 - size; }

// By value, where the two zeros are equal.
INLINE ranks highest_first(lanes value) {
  const ranks bits = AS_RANKS(value), sign = (ranks)(INFINITE_SIZE);
  return value != value ? ~(ranks)(0) : bits > sign ? ~bits : bits | sign;
}

#if BUNCHED
typedef rank Index;  // the entries are short
#else
typedef ulong Index;
#endif

typedef struct {
  Index rank, index;
} Best;

INLINE Best best_merge(Best a, Best b) {
  const bool b_wins = b.rank > a.rank || (b.rank == a.rank && b.index < a.index);
  const Best winner = {b_wins ? b.rank : a.rank, b_wins ? b.index : a.index};
  return winner;
}

#if BUNCHED && CPU_SCHEDULE

// In a short entry the best changes too often for a branch, so each lane keeps its own.
typedef struct {
  ranks rank, index;
} BestLanes;

INLINE void best_add(BestLanes* best, ranks candidates, Span span) {
  const lane_keys is_better = LIVE_LANES(span) && candidates > best->rank;
  best->rank = is_better ? candidates : best->rank;
  best->index = is_better ? (Index)span.first + AS_RANKS(LANE_NUMBERS) * (Index)span.step : best->index;
}

INLINE Best best_of_lanes(BestLanes best) {
  EACH_LANE(rank, held, best.rank);
  Best total = {0, INT_MAX};
  UNROLLED for (int lane = 0; lane < LANES; lane++) total.rank = GREATER(total.rank, held[lane]);
  const ranks candidates = best.rank == total.rank ? best.index : (ranks)(INT_MAX);
  EACH_LANE(rank, places, candidates);
  UNROLLED for (int lane = 0; lane < LANES; lane++) total.index = LESSER(total.index, places[lane]);
  return total;
}

#else

typedef struct {
  rank rank, unused;
  Index index;
} BestLanes;

// An item meets its elements in rising order, so a tie keeps the earlier one.
INLINE void best_add(BestLanes* best, ranks candidates, Span span) {
  candidates = LIVE_LANES(span) ? candidates : (ranks)(0);
  if (!any_lane(candidates > best->rank)) return;
  EACH_LANE(rank, live, candidates);
  int winner = 0;
  UNROLLED for (int lane = 0; lane < LANES; lane++) {
    if (live[lane] > best->rank) best->rank = live[lane], winner = lane;
  }
  best->index = (Index)(span.first + winner * span.step);
}

INLINE Best best_of_lanes(BestLanes best) {
  const Best total = {best.rank, best.index};
  return total;
}

#endif

INLINE void store_index(global uint* results, long bytes, long place, Best best, long base) {
  const long index = best.rank == 0 ? 0 : (long)best.index + base;
  if (bytes == 8) {
    ((global long*)results)[place] = index;
  } else {
    results[place] = (uint)index;
  }
}

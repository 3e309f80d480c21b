// Both schedules of the stream family for formulas with block-scaled vectors. No value of a block can be stored before
// all are known, so a block that is written belongs to one team, whose items each hold PIECES spans of it.
//
// A chunk has UNROLL rows for each warp. Without shuffles a team is one item, and the group counts as one warp.

#define BUSY (WARP / TEAM * TEAM)
#define SPANS (UNROLL * PIECES)
#define CHUNK (GROUP_SIZE / WARP * BUSY * SPANS * LANES)
#define AHEAD 512

INLINE bool is_busy() { return (int)get_local_id(0) % WARP < BUSY; }

INLINE long first_of(long start, int row, int piece) {
  const int item = get_local_id(0);
  return start + (((item / WARP * UNROLL + row) * BUSY + item % WARP) * PIECES + piece) * LANES;
}

INLINE Span span_in_chunk(long start, int i) { return whole_span(first_of(start, i / PIECES, i % PIECES)); }

INLINE void sweep_chunk(Operands operands, long start, Sums* sums) {
  Unscaled unscaled[SPANS];
  Scales scales[UNROLL] = {0};
  if (is_busy()) {
    Values values[SPANS];
    UNROLLED for (int i = 0; i < SPANS; i++) values[i] = load(operands, span_in_chunk(start, i));
    UNROLLED for (int i = 0; i < SPANS; i++) {
      unscaled[i] = apply(operands, span_in_chunk(start, i), values[i], sums);
      scales[i / PIECES] = scales_with(scales[i / PIECES], unscaled[i]);
    }
  }
  UNROLLED for (int row = 0; row < UNROLL; row++) scales[row] = scales_of_team(scales[row]);
  if (is_busy()) {
    UNROLLED for (int i = 0; i < SPANS; i++) {
      store_scaled(operands, span_in_chunk(start, i), unscaled[i], scales[i / PIECES]);
    }
  }
}

INLINE Span span_before(long n, long first) { return spaced_span(first, 1, (int)LESSER(n - first, LANES)); }

// For the last chunk, and for vectors that are not aligned. Idle lanes repeat an element, which changes no scale.
INLINE void sweep_ragged_row(Operands operands, long n, long first, Sums* sums) {
  Unscaled unscaled[PIECES];
  Scales scales = {0};
  UNROLLED for (int i = 0; i < PIECES; i++) {
    if (!is_busy() || first + i * LANES >= n) continue;
    const Span span = span_before(n, first + i * LANES);
    unscaled[i] = apply(operands, span, load(operands, span), sums);
    scales = scales_with(scales, unscaled[i]);
  }
  scales = scales_of_team(scales);
  UNROLLED for (int i = 0; i < PIECES; i++) {
    if (is_busy() && first + i * LANES < n)
      store_scaled(operands, span_before(n, first + i * LANES), unscaled[i], scales);
  }
}

INLINE Totals sweep(Operands operands, long n, uint part, uint parts) {
#if CPU_SCHEDULE
  const long share = CEIL_DIV(n, (long)parts * CHUNK) * CHUNK, step = CHUNK;
  long start = part * share;
  const long end = LESSER(n, start + share);
  const bool aligned = true;
#else
  const long step = (long)parts * CHUNK, end = n;
  long start = (long)part * CHUNK;
  const bool aligned = LANES == 1 || all_aligned_at(operands, 0);
#endif
  Sums sums = no_sums();
  ROLLED for (; aligned && start + CHUNK <= end; start += step) {
#if CPU_SCHEDULE
    prefetch_all(operands, start + AHEAD, CHUNK);
#endif
    sweep_chunk(operands, start, &sums);
  }
  ROLLED for (; start < end; start += step) {
    ROLLED for (int row = 0; row < UNROLL; row++) sweep_ragged_row(operands, n, first_of(start, row, 0), &sums);
  }
  return totals_of(sums);
}

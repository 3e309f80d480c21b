// The GPU schedule of the stream family: the parts take turns at chunks, and neighbouring items read neighbouring
// addresses, 16 bytes each where all vectors allow it.

#define ROW (GROUP_SIZE * LANES)
#define CHUNK (ROW * UNROLL)
#define CACHE_LINE 128
#define RUN LESSER(GROUP_SIZE, 32)

// Without alignment, each run of items keeps to one stretch of the chunk. The cache lines that its stores straddle
// are then completed by its own next stores, before they are written back.
INLINE Span span_in_chunk(long start, int i, bool aligned) {
  const int item = get_local_id(0);
  if (aligned) return whole_span(start + i * ROW + item * LANES);
  return spaced_span(start + (item / RUN * UNROLL + i) * RUN * LANES + item % RUN, RUN, LANES);
}

// All loads come before the first store, because the compiler must assume that the vectors overlap.
INLINE void sweep_chunk(Operands operands, long start, bool aligned, Sums* sums) {
  Values values[UNROLL];
  UNROLLED for (int i = 0; i < UNROLL; i++) values[i] = load(operands, span_in_chunk(start, i, aligned));
  UNROLLED for (int i = 0; i < UNROLL; i++) apply(operands, span_in_chunk(start, i, aligned), values[i], sums);
}

INLINE void sweep_ragged(Operands operands, long start, int length, Sums* sums) {
  ROLLED for (int i = get_local_id(0); i < length; i += ROW) {
    const Span span = spaced_span(start + i, GROUP_SIZE, LESSER(CEIL_DIV(length - i, GROUP_SIZE), LANES));
    apply(operands, span, load(operands, span), sums);
  }
}

INLINE Totals sweep(Operands operands, long n, uint part, uint parts) {
  Sums sums = no_sums();
  long head = 0;
#if UNIT_INCREMENTS
  // An odd offset costs only this head: the chunks after it start on a cache line.
  const size_t to_next_line = (0 - (size_t)operands.LEADING_VECTOR) % CACHE_LINE;
  head = LESSER(n, (long)(to_next_line / sizeof(*operands.LEADING_VECTOR)));
  if (part == 0) sweep_ragged(operands, 0, (int)head, &sums);
#endif

  const bool aligned = LANES == 1 || all_aligned_at(operands, head);
  long start = head + (long)part * CHUNK;
  if (aligned) {
    ROLLED for (; start + CHUNK <= n; start += (long)parts * CHUNK) sweep_chunk(operands, start, true, &sums);
  } else {
    ROLLED for (; start + CHUNK <= n; start += (long)parts * CHUNK) sweep_chunk(operands, start, false, &sums);
  }
  if (start < n) sweep_ragged(operands, start, (int)(n - start), &sums);
  return totals_of(sums);
}

// The CPU schedule of the stream family: each part is one item, which walks a contiguous range.
//
// A core's bandwidth is set by the cache lines that it has in flight. So the range is split into UNROLL stretches that
// are walked side by side, each with sums of its own, and each is fetched ahead across page boundaries.

#define STEP (2 * LANES)
#define AHEAD (32 * LANES)

INLINE Totals sweep(Operands operands, long n, uint part, uint parts) {
  const long share = CEIL_DIV(n, (long)parts * UNROLL * STEP) * UNROLL * STEP;
  const long begin = LESSER(n, part * share), end = LESSER(n, begin + share);
  // An odd number of steps, so that the stretches do not compete for the same sets of the cache.
  const long stretch = GREATER((((end - begin) / (UNROLL * STEP) - 1) | 1), 0) * STEP;

  Sums sums[UNROLL] = {0};
  for (long first = begin; first < begin + stretch; first += STEP) {
    UNROLLED for (int i = 0; i < UNROLL; i++) {
      if (UNIT_INCREMENTS) prefetch_all(operands, first + i * stretch + AHEAD, STEP);
      UNROLLED for (int offset = 0; offset < STEP; offset += LANES) {
        const Span span = whole_span(first + i * stretch + offset);
        apply(operands, span, load(operands, span), &sums[i]);
      }
    }
  }
  ROLLED for (long first = begin + UNROLL * stretch; first < end; first += LANES) {
    const Span span = spaced_span(first, 1, (int)LESSER(end - first, LANES));
    apply(operands, span, load(operands, span), &sums[UNROLL - 1]);
  }

  Totals totals = totals_of(sums[0]);
  UNROLLED for (int i = 1; i < UNROLL; i++) totals = add_totals(totals, totals_of(sums[i]));
  return totals;
}

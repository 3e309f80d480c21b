// The CPU schedule of the stream family: each part is one item, which walks a contiguous range.

#define STRIDE (LANES * UNROLL)

INLINE Totals sweep(Operands operands, long n, uint part, uint parts) {
  const long share = CEIL_DIV(n, (long)parts * STRIDE) * STRIDE;
  const long end = LESSER(n, (part + 1) * share);
  long first = part * share;

  Sums sums[UNROLL] = {0};  // apart, so that their additions overlap
  for (; first + STRIDE <= end; first += STRIDE) {
    UNROLLED for (int i = 0; i < UNROLL; i++) {
      const Span span = whole_span(first + i * LANES);
      apply(operands, span, load(operands, span), &sums[i]);
    }
  }
  ROLLED for (; first < end; first += LANES) {
    const Span span = spaced_span(first, 1, (int)LESSER(end - first, LANES));
    apply(operands, span, load(operands, span), &sums[0]);
  }

  Totals totals = totals_of(sums[0]);
  UNROLLED for (int i = 1; i < UNROLL; i++) totals = add_totals(totals, totals_of(sums[i]));
  return totals;
}

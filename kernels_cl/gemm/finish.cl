// Adds the products of the parts of k, always in the same order, into C.

// A small C with many parts has few items, so each needs many loads in flight.
#define AT_ONCE 16

INLINE element sum_of_parts(global const element* product, long stride, int count) {
  element sum = ZERO;
  ROLLED for (; count >= AT_ONCE; count -= AT_ONCE, product += AT_ONCE * stride) {
    element values[AT_ONCE];
    UNROLLED for (int i = 0; i < AT_ONCE; i++) values[i] = product[i * stride];
    UNROLLED for (int i = AT_ONCE - 1; i > 0; i--) values[(i - 1) / 2] += values[i];
    sum += values[0];
  }
  for (int i = 0; i < count; i++) sum += product[i * stride];
  return sum;
}

KERNEL void gemm_finish(PARAMETERS) {
  const long size = m * n, first = (long)get_global_id(0) * RUN, end = LESSER(first + RUN, size * batch);
  if (first >= end) return;
  const Mask mask = mask_of(c_below, c_above, c_real_diagonal);

  long entry = first / size, column = first % size / m, row = first % m;
  for (long index = first; index < end; index++) {
    if (exists(mask, row, column)) {
      const element alpha_now = STRIDED_ELEMENT_SCALAR(alpha, entry), beta_now = STRIDED_ELEMENT_SCALAR(beta, entry);
      const int count = is_zero(alpha_now) ? 0 : (int)parts;
      const Output to = moved(OUTPUT_OF(c, entry), column * c_column_stride + row);
      element value = scaled(
          alpha_now, sum_of_parts(START(element, products) + entry * parts * size + column * m + row, size, count));
      if (!is_zero(beta_now)) value += scaled(beta_now, read_output(to));
#if HAS_EPILOGUE
      value = epilogue(operands_of(ARGUMENTS, entry, row, column), 0, 0, value);
#endif
      write_output(to, real_if(is_real(mask, row, column), value));
    }

    if (++row < m) continue;
    row = 0;
    if (++column == n) column = 0, entry++;
  }
}

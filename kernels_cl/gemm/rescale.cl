// Scales the sums of a product of 8-bit integers into C. A float cannot hold every int32, and a device may lack double,
// so an integer C is computed in fixed point.

#define FRACTION_BITS 16

// It saturates far beyond the range of int32, but so that two such products can be added.
INLINE long fixed_product(float factor, int value) {
  const int bits = as_int(factor), exponent = bits >> 23 & 255;
  const long digits = (long)((bits & 0x7fffff) | (exponent != 0) << 23) * value * (bits < 0 ? -1 : 1);
  const int shift = clamp(exponent - 150 + FRACTION_BITS, -62, 61);
  if (shift <= 0) return digits >> -shift;
  const long most = 1L << (61 - shift);
  return clamp(digits, -most, most) * (1L << shift);
}

#define AT(name, i, j) ENTRY(int, name, entry)[(i)*name##_row_stride + (j)*name##_column_stride]

KERNEL void rescale(PARAMETERS) {
  const long first = (long)get_global_id(0) * RUN, end = LESSER(first + RUN, m * n * batch);
  const float alpha_now = SCALAR(alpha), beta_now = SCALAR(beta);
  for (long index = first; index < end; index++) {
    const long row = index % m, column = index / m % n, entry = index / m / n;
    uint sum = AT(sums, row, column);
    if (has_zero_points) sum += (uint)AT(sums, m, n) - (uint)AT(sums, row, n) - (uint)AT(sums, m, column);
    const int old = beta_now != 0 ? AT(c, row, column) : 0;
    if (c_has_floats) {
      AT(c, row, column) = as_int(alpha_now * as_int(sum) + beta_now * as_float(old));
    } else {
      const long half_of_one = 1L << (FRACTION_BITS - 1);
      const long whole =
          (fixed_product(alpha_now, as_int(sum)) + fixed_product(beta_now, old) + half_of_one) >> FRACTION_BITS;
      AT(c, row, column) = convert_int_sat(whole + (bias ? AT(bias, row, column) : 0));
    }
  }
}

// B gets the elements of A that exist, and those of the identity elsewhere. Each item takes RUN of them, down the
// columns.

KERNEL void unit_triangle(PARAMETERS) {
  const long start = (long)get_global_id(0) * RUN, end = LESSER(start + RUN, m * n * batch);
  if (start >= end) return;
  long row = start % m, column = start / m % n, entry = start / m / n;
  ROLLED for (long left = end - start; left > 0;
              row = 0, column = column + 1 < n ? column + 1 : 0, entry += column == 0) {
    global const element* const from = ENTRY(element, a, entry) + column * a_column_stride;
    global element* const to = ENTRY(element, b, entry) + column * b_column_stride;
    const long stop = LESSER(m, row + left);
    for (left -= stop - row; row < stop; row++) {
      const bool exists = row - column <= a_below && column - row <= a_above;
      to[row * b_row_stride] = exists ? from[row * a_row_stride] : row == column ? ONE : ZERO;
    }
  }
}

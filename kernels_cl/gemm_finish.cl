// Adds the products of the parts of k, always in the same order, into C.

KERNEL void gemm_finish(PARAMETERS) {
  const long size = m * n, first = (long)get_global_id(0) * RUN, end = LESSER(first + RUN, size * batch);
  if (first >= end) return;
  const element alpha_now = SCALAR(alpha), beta_now = SCALAR(beta);
  const int count = is_zero(alpha_now) ? 0 : (int)parts;

  long entry = first / size, column = first % size / m, row = first % m;
  for (long index = first; index < end; index++) {
    global const element* const product = products + products_offset + entry * parts * size + column * m + row;
    element sum = ZERO;
#pragma unroll 8
    for (int part = 0; part < count; part++) sum += product[part * size];
    update(c + c_offset + entry * c_batch_stride + column * c_column_stride + row, alpha_now, sum, beta_now);

    if (++row < m) continue;
    row = 0;
    if (++column == n) column = 0, entry++;
  }
}

// C = alpha * A * B + beta * C, where C has at most SIDE rows and may be a triangle.

KERNEL void small_product(PARAMETERS) {
  DECLARE_TILES;
  const Task task = task_of(n);
  const int columns = (int)LESSER(n - task.column, SIDE);
  const element alpha_now = ELEMENT_SCALAR(alpha), beta_now = ELEMENT_SCALAR(beta);
  element sums[SIDE];
  FOR_EACH(row) sums[row] = ZERO;

  ROLLED for (int start = 0; start < (is_zero(alpha_now) ? 0 : k); start += SIDE) {
    const int depth = (int)LESSER(k - start, SIDE);
    const Line a_line = line_of(BLOCK(a, 0, start), a_row_stride, a_column_stride, m, depth, a_below, a_above);
    const Line b_line =
        line_of(BLOCK(b, start, task.column), b_row_stride, b_column_stride, depth, columns, SIDE, SIDE);
    const Elements of_a = fetch(a_line, a_conjugate), of_b = fetch(b_line, b_conjugate);
    stage(a_tile, A_PITCH, a_line, &of_a);
    stage(b_tile, B_PITCH, b_line, &of_b);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (mirrors_a) {
      FOR_EACH(i) {
        const element image = conjugate_if(a_real_diagonal, real_if(a_real_diagonal && i == lane, of_a.at[i]));
        if (HAS(a_line, i)) a_tile[MIRROR(a_line, i, A_PITCH)] = image;
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 2
    for (int step = 0; step < depth; step++) {
      const element factor = b_tile[lane * B_PITCH + step];
      FOR_EACH(row) sums[row] = multiply_add(a_tile[step * A_PITCH + row], factor, sums[row]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  Line line = line_of(BLOCK(c, 0, task.column), c_row_stride, c_column_stride, m, columns, c_below, c_above);
  Line old = line;
  if (is_zero(beta_now)) old.count = 0;
  const Elements olds = fetch(old, false);
  FOR_EACH(row) b_tile[lane * B_PITCH + row] = scaled(alpha_now, sums[row]);
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_EACH(i) {
    const bool is_real = c_real_diagonal && i == lane;
    element value = b_tile[PLACE(line, i, B_PITCH)];
    if (adds_mirror) value += conjugate_if(c_real_diagonal, b_tile[MIRROR(line, i, B_PITCH)]);
    if (HAS(line, i)) *line.at = real_if(is_real, value + scaled(beta_now, real_if(is_real, olds.at[i])));
    line.at += line.step;
  }
}

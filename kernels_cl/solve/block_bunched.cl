// Substitution for the many small triangles of a batch, on the tiles of small_entries/tiles.cl.

KERNEL void block_solve(PARAMETERS) {
  DECLARE_TILES;
  const Task task = task_of(n);
  const element alpha_now = ELEMENT_SCALAR(alpha), factor = is_scaled ? ONE : alpha_now;
  const Line a_line = line_of(BLOCK(a, 0, 0), a_row_stride, a_column_stride, m, m, SIDE, -unit_diagonal);
  Line line = line_of(BLOCK(b, 0, task.column), b_row_stride, b_column_stride, m, (int)LESSER(n - task.column, SIDE),
                      SIDE, SIDE);
  Line old = line;
  if (inverts) old.count = 0;
  const Elements of_a = fetch(a_line, a_conjugate), of_b = fetch(old, false);
  stage(a_tile, A_PITCH, a_line, &of_a);
  stage(b_tile, B_PITCH, line, &of_b);
  barrier(CLK_LOCAL_MEM_FENCE);

  element x[SIDE];
  FOR_EACH(row) x[row] = b_tile[lane * B_PITCH + row];
#define A(row, column) a_tile[(column)*A_PITCH + (row)]
#if MULTIPLIES
  UNROLLED for (int column = SIDE - 1; column >= 0; column--) {
    FOR_EACH(row) if (row > column) x[row] = multiply_add(A(row, column), x[column], x[row]);
    if (!unit_diagonal) x[column] = multiply_add(A(column, column), x[column], ZERO);
  }
  FOR_EACH(row) x[row] = scaled(factor, x[row]);
#else
  local Divisor divisors[GROUP_SIZE];
  divisors[team * SIDE + lane] = divisor_of(unit_diagonal || lane >= m ? ONE : A(lane, lane));
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_EACH(row) x[row] = inverts && row == lane ? ONE : scaled(factor, x[row]);
  FOR_EACH(column) if (!inverts || column >= lane) {
    if (!unit_diagonal) x[column] = divided(x[column], divisors[team * SIDE + column]);
    FOR_EACH(row) if (row > column) x[row] = multiply_add(A(row, column), -x[column], x[row]);
  }
#endif
  FOR_EACH(row) b_tile[lane * B_PITCH + row] = is_zero(alpha_now) ? ZERO : x[row];
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_EACH(i) {
    if (HAS(line, i)) *line.at = b_tile[PLACE(line, i, B_PITCH)];
    line.at += line.step;
  }
}

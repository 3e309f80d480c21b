// A += alpha * x * y^T, and with RANK 2 also the mirror image of that. Either vector may be conjugated.

KERNEL void small_update(PARAMETERS) {
  local element by_column[RANK * GROUP_SIZE] ALIGNED;
  const element alpha_now = ELEMENT_SCALAR(alpha);
  const Row row = row_of(ARGUMENTS, !is_zero(alpha_now));
  const int item = get_local_id(0);
  Elements next = fetch(ARGUMENTS, row, 0);
  const element own_x = row.entry < batch && row.index < a_rows ? conjugate_if(conjugates_x, *OWN(x)) : ZERO;
  const element own_y = row.entry < batch && row.index < a_columns ? conjugate_if(conjugates_y, *OWN(y)) : ZERO;
  by_column[item] = scaled(alpha_now, own_y);
#if RANK == 2
  by_column[GROUP_SIZE + item] = conjugate_if(a_real_diagonal, scaled(alpha_now, own_x));
#endif
  barrier(CLK_LOCAL_MEM_FENCE);

  ROLLED for (int column = 0; column < row.first + (int)row.count; column += STEPS) {
    Elements now = next;
    next = fetch(ARGUMENTS, row, column + STEPS);
    local const element* const factors = by_column + ((item - row.index + column) & -STEPS);
    FOR_EACH_STEP {
      now.at[s] = multiply_add(own_x, factors[s], now.at[s]);
#if RANK == 2
      now.at[s] = multiply_add(conjugate_if(a_real_diagonal, own_y), factors[GROUP_SIZE + s], now.at[s]);
#endif
    }
    FOR_EACH_ELEMENT(column, *at = real_if(a_real_diagonal && column + s == row.index, now.at[s]))
  }
}

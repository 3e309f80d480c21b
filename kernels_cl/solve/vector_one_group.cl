// The portable vector solve on a GPU: one group goes through the blocks in turn.

KERNEL void vector_solve(PARAMETERS) {
  local Shared shared;
  const System system = system_of(ARGUMENTS);
  const int item = get_local_id(0), row = item % BLOCK, width = (int)LESSER(system.width, BLOCK);

  ROLLED for (long first_row = 0; first_row < system.n; first_row += BLOCK) {
    element sum = ZERO;
    ROLLED for (long column = first_tile_column(system, first_row); column < first_row; column += BLOCK) {
      Strip strip;
      read_tile(system, first_row, column, &strip);
      local element* const solved = shared.solved[column / BLOCK % 2];
      if (item < BLOCK) solved[item] = system.x[(column + item) * system.increment];
      barrier(CLK_LOCAL_MEM_FENCE);
      sum += tile_product(system, &strip, solved);
    }
    shared.sums[system.slice][system.row] = sum;
    share_diagonal_tile(system, first_row, &shared);
    Unknown unknown = unknown_of(system, first_row + row);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    subtract_sums(&unknown, row, &shared);
    ROLLED for (int step = 0; step < BLOCK; step++) {
      if (item == step) shared.solved[0][step] = divided(unknown.value, unknown.divisor);
      barrier(CLK_LOCAL_MEM_FENCE);
      substitute(&unknown, row, step, width, shared.solved[0][step], &shared);
    }
    if (item < BLOCK && first_row + row < system.n)
      system.x[(first_row + row) * system.increment] = shared.solved[0][row];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
}

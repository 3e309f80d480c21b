// The portable vector solve on a GPU, where one group cannot wait for another. So each launch has a panel of rows, from
// `first` to `end`, through whose blocks group 0 goes in turn. Meanwhile every other group takes the unknowns of the
// launch before, from `pending` to `first`, out of one block of rows below the panel.
//
// Loops take the place of branches around barriers, which PoCL miscompiles.

#define RUN 4            // the unknowns that are solved between two barriers
#define TILES_AT_ONCE 2  // one for each block of unknowns in local memory

// The product of a block of rows and the unknowns from `column` to `known`.
INLINE element product_of_tiles(System system, long first_row, long column, long known, local Shared* shared) {
#define FOR_EACH_TILE UNROLLED for (int t = 0; t < TILES_AT_ONCE; t++)
  const int item = get_local_id(0);
  element sum = ZERO;
  ROLLED for (; column < known; column += TILES_AT_ONCE * BLOCK) {
    Strip strips[TILES_AT_ONCE];
    FOR_EACH_TILE read_tile(system, column + t * BLOCK < known ? first_row : system.n, column + t * BLOCK, &strips[t]);
    if (item < TILES_AT_ONCE * BLOCK && column + item < known)
      shared->solved[item / BLOCK][item % BLOCK] = value_at(system, column + item);
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR_EACH_TILE sum += tile_product(system, &strips[t], shared->solved[t]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return sum;
}

// Each item solves the run for itself, which takes less time than to hand on every unknown. It returns `value` without
// them. All of the tile must exist, and every divisor must have an inverse.
INLINE element without_run(element value, int row, int first, local const Unknown* waiting,
                           local const Shared* shared) {
  element values[RUN];
  UNROLLED for (int i = 0; i < RUN; i++) values[i] = waiting[first + i].value;
  UNROLLED for (int i = 0; i < RUN; i++) {
    local const element* const column = shared->triangle + (first + i) * PITCH;
    const element solved = times_inverse(values[i], waiting[first + i].divisor);
    UNROLLED for (int later = 0; later < RUN; later++) {
      if (later > i) values[later] = multiply_add(-column[first + later], solved, values[later]);
    }
    const element less = multiply_add(-column[row], solved, value);
    value = row > first + i ? less : value;
  }
  return value;
}

KERNEL void vector_solve(PARAMETERS) {
  local Shared shared;
  local Unknown waiting[BLOCK];
  local int lacks_an_inverse;
  const System system = system_of(ARGUMENTS);
  const int item = get_local_id(0), row = item % BLOCK, width = (int)LESSER(system.width, BLOCK);
  const bool solves = get_group_id(0) == 0, has_row = item < BLOCK;
  const long begin = solves ? first : end + (get_group_id(0) - 1) * BLOCK;

  ROLLED for (long first_row = begin; first_row < (solves ? end : begin + BLOCK); first_row += BLOCK) {
    Strip diagonal;
    read_tile(system, solves ? first_row : system.n, first_row, &diagonal);
    const long own_row = has_row ? first_row + row : system.n;
    const element pivot = diagonal_at(system, solves ? own_row : system.n), right_side = value_at(system, own_row);
    if (item == 0) lacks_an_inverse = false;
    const long column = GREATER(first_tile_column(system, first_row), pending);
    shared.sums[system.slice][system.row] =
        product_of_tiles(system, first_row, column, solves ? first_row : first, &shared);
    share_diagonal_tile(system, &diagonal, &shared);
    Unknown unknown = {right_side, divisor_of(pivot)};
    barrier(CLK_LOCAL_MEM_FENCE);

    subtract_sums(&unknown, row, &shared);
    if (has_row) waiting[row] = unknown;
    if (!has_inverse(unknown.divisor)) atomic_or(&lacks_an_inverse, true);
    barrier(CLK_LOCAL_MEM_FENCE);

    const bool by_runs = width == BLOCK && !lacks_an_inverse;
    ROLLED for (int step = 0; step < (solves && by_runs ? BLOCK : 0); step += RUN) {
      if (has_row) unknown.value = without_run(unknown.value, row, step, waiting, &shared);
      if (has_row && row >= step + RUN) waiting[row].value = unknown.value;
      barrier(CLK_LOCAL_MEM_FENCE);
    }
    ROLLED for (int step = 0; step < (solves && !by_runs ? BLOCK : 0); step++) {
      if (item == step) shared.solved[0][step] = divided(unknown.value, unknown.divisor);
      barrier(CLK_LOCAL_MEM_FENCE);
      substitute(&unknown, row, step, width, shared.solved[0][step], &shared);
    }
    if (own_row < system.n)
      system.x[own_row * system.increment] = solves ? divided(unknown.value, unknown.divisor) : unknown.value;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
}

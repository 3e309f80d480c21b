// The vector solve in one launch, for NVIDIA. Each group owns a block of rows: it multiplies its tiles by the unknowns
// as they appear, and then one warp solves its diagonal tile by shuffles. Groups draw their blocks by ticket, so one
// only ever waits for groups that are running already.

#define NEXT_BLOCK 0
#define BLOCKS_SOLVED 1
#define ROWS_PER_LANE (BLOCK / 32)

INLINE element from_lane(element value, int lane) {
  union {
    element all;
    uint words[sizeof(element) / 4];
  } pieces = {value};
  UNROLLED for (int i = 0; i < sizeof(element) / 4; i++) {
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, %1, 31, 0xffffffff;" : "+r"(pieces.words[i]) : "r"(lane));
  }
  return pieces.all;
}

// `seen` is what item 0 last read. Every item must call this.
INLINE void wait_until_solved(global uint* tickets, uint blocks, uint* seen) {
  while (get_local_id(0) == 0 && *seen < blocks) {
    __asm__ volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(*seen) : "l"(tickets + BLOCKS_SOLVED) : "memory");
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
}

INLINE void solve_diagonal_tile(Unknown* unknowns, int lane, int width, local const Shared* shared) {
  UNROLLED for (int r = 0; r < ROWS_PER_LANE; r++) subtract_sums(&unknowns[r], 32 * r + lane, shared);
  UNROLLED for (int r = 0; r < ROWS_PER_LANE; r++) {
#pragma unroll 8
    for (int owner = 0; owner < 32; owner++) {
      const element solved = from_lane(divided(unknowns[r].value, unknowns[r].divisor), owner);
      UNROLLED for (int later = r; later < ROWS_PER_LANE; later++) {
        substitute(&unknowns[later], 32 * later + lane, 32 * r + owner, width, solved, shared);
      }
    }
  }
}

KERNEL void vector_solve(PARAMETERS) {
  local Shared shared;
  local uint ticket;
  if (a_rows == 0) return;
  const System system = system_of(ARGUMENTS);
  const int item = get_local_id(0);
  if (item == 0) ticket = atomic_inc(tickets + NEXT_BLOCK);
  barrier(CLK_LOCAL_MEM_FENCE);
  const uint block = ticket;
  const long first_row = (long)block * BLOCK;

  // All that needs no other group comes first.
  share_diagonal_tile(system, first_row, &shared);
  Unknown unknowns[ROWS_PER_LANE];
  UNROLLED for (int r = 0; r < ROWS_PER_LANE; r++) {
    if (item < 32) unknowns[r] = unknown_of(system, first_row + 32 * r + item);
  }

  // Even a diagonal matrix waits for the block before, so that the last block is the last to finish.
  element sum = ZERO;
  uint seen = 0;
  const long start = GREATER(LESSER(first_tile_column(system, first_row), first_row - BLOCK), 0);
  ROLLED for (long column = start; column < first_row; column += BLOCK) {
    element values[PER_ITEM];
    read_tile(system, first_row, column, values);
    wait_until_solved(tickets, (uint)(column / BLOCK) + 1, &seen);
    sum = add_tile(system, first_row, column, values, sum);
  }
  shared.sums[system.slice][system.row] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item >= 32) return;

  solve_diagonal_tile(unknowns, item, (int)LESSER(system.width, BLOCK), &shared);
  UNROLLED for (int r = 0; r < ROWS_PER_LANE; r++) {
    const long row = first_row + 32 * r + item;
    if (row < system.n) system.x[row * system.increment] = unknowns[r].value;
  }
  __asm__ volatile("bar.warp.sync 0xffffffff;" ::: "memory");
  if (item != 0) return;
  const bool is_last = first_row + BLOCK >= system.n;
  if (is_last) tickets[NEXT_BLOCK] = 0;
  __asm__ volatile("st.release.gpu.global.u32 [%0], %1;" ::"l"(tickets + BLOCKS_SOLVED), "r"(is_last ? 0 : block + 1)
                   : "memory");
}

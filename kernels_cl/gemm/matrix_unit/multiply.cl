// GEMM on a matrix unit. While the warps multiply one stage in local memory, the next is on its way from global memory.
//
// The instructions compute the transpose of C, because neighbouring lanes hold neighbouring columns of their D, and
// those should be neighbours in memory. So their A is taken from our B, and their B from our A.

#define DOWN (WORKER_M / UNIT_N)
#define ACROSS (WORKER_N / UNIT_M)

typedef struct {
  FragmentD at[ACROSS][DOWN];
} Sums;

// `X` is A or B, and `corner` is where the instruction's matrix starts in a tile.
#define READ_FRAGMENT(X, fragment, corner)                                                                      \
  UNROLLED for (int run = 0; run < (int)(sizeof(X##_BITS) / sizeof(X##_RUN)); run++) {                          \
    const int e = run * (int)(sizeof(X##_RUN) / sizeof(stored));                                                \
    (fragment).runs[run] = *(local const X##_RUN*)((corner) + X##_OUTER(LANE, e) * PITCH + X##_INNER(LANE, e)); \
  }

// The warp's sums start at (row, column) of the block.
INLINE void store_sums(Task task, int row, int column, Sums* sums) {
  if (task.a.outer == 0) return;  // an idle launch has no operands to read
#define FOR_EACH_SUM UNROLLED for (int e = 0; e < D_ELEMENTS; e++)
#define SUM sums->at[j][i].each[e]
#define PLACE row + i *UNIT_N + D_INNER(LANE, e), column + j *UNIT_M + D_OUTER(LANE, e)
  UNROLLED for (int j = 0; j < ACROSS; j++) {
    UNROLLED for (int i = 0; i < DOWN; i++) {
      FOR_EACH_SUM SUM = scaled_product(task, SUM);
      if (!is_zero(task.beta)) {
        FOR_EACH_SUM SUM += scaled(task.beta, old_value(task, PLACE));
      }
      FOR_EACH_SUM SUM = finished(task, PLACE, SUM);
      FOR_EACH_SUM store_value(task, PLACE, SUM);
    }
  }
}

KERNEL void gemm_matrix_unit(PARAMETERS) {
  local stored tiles_a[2][TILE_M * PITCH] __attribute__((aligned(16)));
  local stored tiles_b[2][TILE_N * PITCH] __attribute__((aligned(16)));
  DECLARE_EXCHANGE;
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  const int row = WARP % (TILE_M / WORKER_M) * WORKER_M, column = WARP / (TILE_M / WORKER_M) * WORKER_N;
  uint4 next_a[PASSES(TILE_M)], next_b[PASSES(TILE_N)];
  Sums sums;
  UNROLLED for (int i = 0; i < ACROSS * DOWN; i++) sums.at[i / DOWN][i % DOWN].all = (D_VECTOR)(0);

#define FETCH(start)                                                                              \
  fetch(next_a, task.a, A_ALONG_DEPTH, TILE_M, start, (int)LESSER(task.depth - (start), TILE_K)); \
  fetch(next_b, task.b, B_ALONG_DEPTH, TILE_N, start, (int)LESSER(task.depth - (start), TILE_K))
  FETCH(0);
  int stage = 0;
  ROLLED for (long start = 0; start < task.depth; start += TILE_K, stage ^= 1) {
    publish(tiles_a[stage], next_a, A_ALONG_DEPTH, TILE_M);
    publish(tiles_b[stage], next_b, B_ALONG_DEPTH, TILE_N);
    barrier(CLK_LOCAL_MEM_FENCE);
    FETCH(start + TILE_K);
    UNROLLED for (int step = 0; step < TILE_K; step += UNIT_K) {
      FragmentB of_a[DOWN];
      UNROLLED for (int i = 0; i < DOWN; i++) {
        READ_FRAGMENT(B, of_a[i], tiles_a[stage] + (row + i * UNIT_N) * PITCH + step);
      }
      UNROLLED for (int j = 0; j < ACROSS; j++) {
        FragmentA of_b;
        READ_FRAGMENT(A, of_b, tiles_b[stage] + (column + j * UNIT_M) * PITCH + step);
        UNROLLED for (int i = 0; i < DOWN; i++) ADD_PRODUCT(sums.at[j][i], of_b, of_a[i]);
      }
    }
  }
  store_sums(task, row, column, &sums);
}

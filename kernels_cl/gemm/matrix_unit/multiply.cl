// GEMM on a matrix unit. While the warps multiply one stage in local memory, the next is on its way from global memory.
//
// The instructions compute the transpose of C, because neighbouring lanes hold neighbouring columns of their D, and
// those should be neighbours in memory. So their A is taken from our B, and their B from our A.

#define DOWN (WORKER_M / UNIT_N)
#define ACROSS (WORKER_N / UNIT_M)

#define FOR_EACH_PRODUCT UNROLLED for (int j = 0; j < ACROSS; j++) UNROLLED for (int i = 0; i < DOWN; i++)

typedef struct {
  element at[ACROSS][DOWN][D_ELEMENTS];
} Sums;

// The warp's sums start at (row, column) of the block.
INLINE void store_sums(Task task, int row, int column, Sums* sums) {
  if (task.a.outer == 0) return;  // an idle launch has no operands to read
#define PLACE_OF(j, i, e) row + (i)*UNIT_N + D_INNER(LANE, e), column + (j)*UNIT_M + D_OUTER(LANE, e)
#if MASKED_FACTORS
#define SUM_AT(s) sums->at[(s) / D_ELEMENTS / DOWN][(s) / D_ELEMENTS % DOWN][(s) % D_ELEMENTS]
#define PLACE_OF_SUM(s) PLACE_OF(s / D_ELEMENTS / DOWN, s / D_ELEMENTS % DOWN, s % D_ELEMENTS), 0
  MEND_NANS(task, real, ACROSS * DOWN * D_ELEMENTS, SUM_AT, PLACE_OF_SUM)
#endif
#define FOR_EACH_SUM UNROLLED for (int i = 0; i < DOWN; i++) UNROLLED for (int e = 0; e < D_ELEMENTS; e++)
#define SUM sums->at[j][i][e]
  UNROLLED for (int j = 0; j < ACROSS; j++) {
    FOR_EACH_SUM SUM = scaled_product(task, SUM);
    if (!is_zero(task.beta)) {
      FOR_EACH_SUM SUM += scaled(task.beta, old_value(task, PLACE_OF(j, i, e)));
    }
    FOR_EACH_SUM SUM = finished(task, PLACE_OF(j, i, e), SUM);
    FOR_EACH_SUM store_value(task, PLACE_OF(j, i, e), SUM);
  }
}

// X_FROM_RUNS(RUN) puts a fragment of X together. RUN(e) reads the neighbouring elements that start with its e-th.
#define RUN_OF(X, INDEX, e) \
  (*(local const X##_RUN*)(tile + INDEX(outer + X##_OUTER(LANE, e), step + X##_INNER(LANE, e))))
#define RUN_OF_A(e) RUN_OF(B, A_INDEX, e)
#define RUN_OF_B(e) RUN_OF(A, B_INDEX, e)

INLINE B_BITS fragment_of_a(local const staged* tile, int outer, int step) { return B_FROM_RUNS(RUN_OF_A); }
INLINE A_BITS fragment_of_b(local const staged* tile, int outer, int step) { return A_FROM_RUNS(RUN_OF_B); }

KERNEL void gemm_matrix_unit(PARAMETERS) {
  local staged tiles_a[2][A_TILE] __attribute__((aligned(16)));
  local staged tiles_b[2][B_TILE] __attribute__((aligned(16)));
  DECLARE_EXCHANGE;
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  const int row = WARP % (TILE_M / WORKER_M) * WORKER_M, column = WARP / (TILE_M / WORKER_M) * WORKER_N;
  Staging staging;
  D_VECTOR products[ACROSS][DOWN];
  FOR_EACH_PRODUCT products[j][i] = (D_VECTOR)(0);

  fetch_first_stage(&staging, &task);
  int stage = 0;
  ROLLED for (long start = 0; start < task.depth; start += TILE_K, stage ^= 1) {
    publish_stage(&staging, &task, tiles_a[stage], tiles_b[stage]);
    barrier(CLK_LOCAL_MEM_FENCE);
    fetch_stage(&staging, &task, start + TILE_K);
    UNROLLED for (int step = 0; step < TILE_K; step += UNIT_K) {
      B_BITS of_a[DOWN];
      UNROLLED for (int i = 0; i < DOWN; i++) of_a[i] = fragment_of_a(tiles_a[stage], row + i * UNIT_N, step);
      UNROLLED for (int j = 0; j < ACROSS; j++) {
        const A_BITS of_b = fragment_of_b(tiles_b[stage], column + j * UNIT_M, step);
        UNROLLED for (int i = 0; i < DOWN; i++) products[j][i] = WITH_PRODUCT(products[j][i], of_b, of_a[i]);
      }
    }
  }
  Sums sums;
  FOR_EACH_PRODUCT UNPACK(D_ELEMENTS, sums.at[j][i], products[j][i]);
  store_sums(task, row, column, &sums);
}

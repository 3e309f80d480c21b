// GEMM by FMA from local memory. While one stage is multiplied, the next is on its way from global memory.

INLINE void read_fragments(Fragments* fragments, local const staged* a, local const staged* b, int2 place, int step) {
  UNROLLED for (int i = 0; i < WORKER_M; i += PACK) {
    unpack(fragments->a + i, *(local const Pack*)(a + A_INDEX(ROW_OF(i), step)));
  }
  UNROLLED for (int j = 0; j < WORKER_N; j += PACK) {
    unpack(fragments->b + j, *(local const Pack*)(b + B_INDEX(COLUMN_OF(j), step)));
  }
}

KERNEL void gemm_local(PARAMETERS) {
  local staged tiles_a[2][A_TILE] __attribute__((aligned(16)));
  local staged tiles_b[2][B_TILE] __attribute__((aligned(16)));
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  const int2 place = item_place();
  Staging staging;
  Sums sums;
  clear(&sums);

  fetch_first_stage(&staging, &task);
  int stage = 0;
  ROLLED for (long start = 0; start < task.depth; start += TILE_K, stage ^= 1) {
    publish_stage(&staging, &task, tiles_a[stage], tiles_b[stage]);
    barrier(CLK_LOCAL_MEM_FENCE);
    fetch_stage(&staging, &task, start + TILE_K);
    UNROLLED for (int step = 0; step < TILE_K; step++) {
      Fragments fragments;
      read_fragments(&fragments, tiles_a[stage], tiles_b[stage], place, step);
      add_outer_product(&sums, &fragments);
    }
  }
  store_sums(task, place, &sums);
}

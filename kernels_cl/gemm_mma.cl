// GEMM on NVIDIA's double-precision tensor cores. Floats are widened as they leave local memory, so their products
// are exact and their sums are rounded to float only once.
//
// A ring of STAGES tiles is filled by asynchronous copies. Local tiles keep the layout of their factor.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define WARPS_M (TILE_M / WORKER_M)
#define BLOCKS_M (WORKER_M / 16)
#define BLOCKS_N (WORKER_N / 8)
#define STEPS (TILE_K / 4)  // even, so that the two sets of fragments keep their roles from tile to tile
#define A_SIZE (A_LINES * A_PITCH)
#define STAGE_SIZE (A_SIZE + B_LINES * B_PITCH)
#define A_INDEX(row, depth) (A_ALONG_DEPTH ? (row)*A_PITCH + (depth) : (depth)*A_PITCH + (row))
#define B_INDEX(column, depth) (B_ALONG_DEPTH ? (column)*B_PITCH + (depth) : (depth)*B_PITCH + (column))

typedef struct {
  element a[BLOCKS_M][2], b[BLOCKS_N];
} Fragments;

typedef struct {
  double re[BLOCKS_M][BLOCKS_N][4], im[BLOCKS_M][BLOCKS_N][4];
} Sums;

typedef struct {
  Copier a, b;
  long copied;           // steps of the depth
  int reading, writing;  // stages of the ring
  int first_a, first_b;  // this lane's first elements of a stage
  Fragments fragments[2];
} Pipeline;

INLINE bool goes_by_packs(Factor factor, long copied, long depth) {
  return copied + TILE_K <= depth && keeps_all(cut_from(factor.cut, 0, copied), factor.outer, TILE_K);
}

// Copies a factor's next tile now if it is short or cut, and says whether it is left to copy_slice instead.
INLINE bool begin_copy(const Copier* copier, Factor factor, long copied, long depth, local element* tile, int pitch) {
  const bool by_packs = goes_by_packs(factor, copied, depth);
  if (!by_packs && copied < depth) copy_elements(factor, copier->reader, copied, depth, tile, pitch);
  return by_packs;
}

typedef struct {
  int a, b;
} ByPacks;

INLINE ByPacks begin_copies(const Pipeline* pipeline, Task task, local element* stage) {
  const ByPacks by_packs = {begin_copy(&pipeline->a, task.a, pipeline->copied, task.depth, stage, A_PITCH),
                            begin_copy(&pipeline->b, task.b, pipeline->copied, task.depth, stage + A_SIZE, B_PITCH)};
  return by_packs;
}

INLINE bool both_go_by_packs(const Pipeline* pipeline, Task task) {
  return goes_by_packs(task.a, pipeline->copied, task.depth) && goes_by_packs(task.b, pipeline->copied, task.depth);
}

// The copies of a tile start in STEPS slices, because all at once they would hold up the reads of fragments.
// A batch is committed even past the end, so that the waits can count batches.
INLINE void copy_slice(Pipeline* pipeline, ByPacks by_packs, int slice, local element* stage) {
  copy_packs(&pipeline->a, by_packs.a, slice, STEPS, stage, A_PITCH);
  copy_packs(&pipeline->b, by_packs.b, slice, STEPS, stage + A_SIZE, B_PITCH);
  if (slice < STEPS - 1) return;
  pipeline->copied += TILE_K;
  COMMIT_COPIES();
}

INLINE void read_fragments(Fragments* fragments, local const element* a, local const element* b, int step) {
  UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
    fragments->a[i][0] = a[A_INDEX(16 * i, 4 * step)];
    fragments->a[i][1] = a[A_INDEX(16 * i + 8, 4 * step)];
  }
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) fragments->b[j] = b[B_INDEX(8 * j, 4 * step)];
}

#if COMPLEX

// An integer operation, which leaves the double-precision pipeline to the products.
INLINE double negated_if(bool condition, double value) { return as_double(as_ulong(value) ^ ((ulong)condition << 63)); }

INLINE void multiply(Sums* sums, const Fragments* fragments, bool conjugate_b) {
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
    const double b_re = fragments->b[j].x, b_im = negated_if(conjugate_b, fragments->b[j].y);
    UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
      mma(sums->re[i][j], fragments->a[i][0].x, fragments->a[i][1].x, b_re);
      mma(sums->im[i][j], fragments->a[i][0].x, fragments->a[i][1].x, b_im);
    }
    UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
      mma(sums->re[i][j], fragments->a[i][0].y, fragments->a[i][1].y, negated_if(true, b_im));
      mma(sums->im[i][j], fragments->a[i][0].y, fragments->a[i][1].y, b_re);
    }
  }
}

INLINE element sum_at(const Sums* sums, int i, int j, int e) {
  return (element)((real)sums->re[i][j][e], (real)sums->im[i][j][e]);
}

#else

INLINE void multiply(Sums* sums, const Fragments* fragments, bool conjugate_b) {
  UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
    UNROLLED for (int j = 0; j < BLOCKS_N; j++)
        mma(sums->re[i][j], fragments->a[i][0], fragments->a[i][1], fragments->b[j]);
  }
}

INLINE element sum_at(const Sums* sums, int i, int j, int e) { return (real)sums->re[i][j][e]; }

#endif

// Goes through one tile. The products lag one step behind the reads, also across the barrier.
INLINE void advance(Pipeline* pipeline, Task task, bool surely_by_packs, local element* ring, Sums* sums) {
  WAIT_FOR_COPIES(STAGES - 2);
  barrier(CLK_LOCAL_MEM_FENCE);
  local const element* const from = ring + pipeline->reading * STAGE_SIZE;
  local element* const to = ring + pipeline->writing * STAGE_SIZE;
  ByPacks by_packs = {true, true};
  if (!surely_by_packs) by_packs = begin_copies(pipeline, task, to);
  UNROLLED for (int step = 0; step < STEPS; step++) {
    read_fragments(&pipeline->fragments[step % 2], from + pipeline->first_a, from + pipeline->first_b, step);
    copy_slice(pipeline, by_packs, step, to);
    multiply(sums, &pipeline->fragments[(step + 1) % 2], task.conjugate_b);
  }
  pipeline->writing = pipeline->reading;
  pipeline->reading = pipeline->reading == STAGES - 1 ? 0 : pipeline->reading + 1;
}

INLINE void store_sums(Task task, int first_row, int first_column, const Sums* sums) {
#define FOR_EACH_SUM UNROLLED for (int i = 0; i < BLOCKS_M; i++) UNROLLED for (int e = 0; e < 4; e++)
#define PLACE_OF_SUM first_row + 16 * i + 8 * (e / 2), first_column + 8 * j + e % 2
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
    element values[BLOCKS_M][4];
    FOR_EACH_SUM values[i][e] = scaled_product(task, sum_at(sums, i, j, e));
    if (!is_zero(task.beta)) {
      FOR_EACH_SUM values[i][e] += scaled(task.beta, old_value(task, PLACE_OF_SUM));
    }
    FOR_EACH_SUM store_value(task, PLACE_OF_SUM, values[i][e]);
  }
}

KERNEL void gemm_mma(PARAMETERS) {
  local element ring[STAGES * STAGE_SIZE] __attribute__((aligned(128)));
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  if (CUT && task.a.outer == 0) return;
  const uint item = get_local_id(0), warp = item / 32;
  const int lane_row = item % 32 / 4, lane_column = item % 4;
  const int warp_row = warp % WARPS_M * WORKER_M, warp_column = warp / WARPS_M * WORKER_N;

  Sums sums = {0};
  Pipeline pipeline = {
      .a = copier_of(task.a, A_ALONG_DEPTH, TILE_M),
      .b = copier_of(task.b, B_ALONG_DEPTH, TILE_N),
      .writing = STAGES - 1,
      .first_a = A_INDEX(warp_row + lane_row, lane_column) +
                 shift_of_line(task.a, A_ALONG_DEPTH, A_ALONG_DEPTH ? lane_row : lane_column),
      .first_b = A_SIZE + B_INDEX(warp_column + lane_row, lane_column) +
                 shift_of_line(task.b, B_ALONG_DEPTH, B_ALONG_DEPTH ? lane_row : lane_column),
  };
  ROLLED for (int stage = 0; stage < STAGES - 1; stage++) {
    local element* const to = ring + stage * STAGE_SIZE;
    const ByPacks by_packs = begin_copies(&pipeline, task, to);
    UNROLLED for (int slice = 0; slice < STEPS; slice++) copy_slice(&pipeline, by_packs, slice, to);
  }
  // The first loop has no branch in its body. The second takes the tiles at the end and those on a diagonal.
  const long end = task.depth + (STAGES - 1) * TILE_K;
  do {
    ROLLED while (both_go_by_packs(&pipeline, task)) advance(&pipeline, task, true, ring, &sums);
    ROLLED while (pipeline.copied < end && !(CUT && both_go_by_packs(&pipeline, task))) {
      advance(&pipeline, task, false, ring, &sums);
    }
  } while (CUT && pipeline.copied < end);
  multiply(&sums, &pipeline.fragments[1], task.conjugate_b);
  store_sums(task, warp_row + lane_row, warp_column + 2 * lane_column, &sums);
}

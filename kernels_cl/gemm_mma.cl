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
  Reader a, b;
  long depth_to_copy;
  int reading, writing;  // stages of the ring
  int first_a, first_b;  // this lane's first elements of a stage
  bool conjugate_b;
  Fragments fragments[2];
} Pipeline;

// Rows and columns past the edge are not copied: what lies in their place reaches only sums that are not stored.
// A pack that straddles the edge is read whole, which is safe because it is aligned.
INLINE void copy_pack(Reader reader, int pass, local element* to) {
  copy_pack_async(to, pack_of_pass(reader, pass), elements_left(reader, pass, TILE_K) > 0);
}

// The same line, element by element: the items that share it still read neighbouring addresses.
INLINE void copy_elements(Reader reader, int pass, int depth, local element* to) {
  const int items_in_line = GROUP_SIZE / reader.lines_per_pass;
  UNROLLED for (int i = 0; i < PACK; i++) {
    const int shift = reader.position / PACK + i * items_in_line - reader.position;
    copy_element_async(to + shift, pack_of_pass(reader, pass) + shift, shift < elements_left(reader, pass, depth));
  }
}

// Starts one of STEPS slices of the copying of a tile. All at once they would hold up the reads of fragments.
INLINE void copy_slice(Reader* reader, bool by_packs, int slice, int depth, local element* tile, int pitch) {
  UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
    if (pass * STEPS / PASSES(reader->tile_outer) != slice || !takes_part(*reader, pass)) continue;
    local element* const to = tile + line_of_pass(*reader, pass) * pitch + reader->position;
    if (by_packs) {
      copy_pack(*reader, pass, to);
    } else {
      copy_elements(*reader, pass, depth, to);
    }
  }
  if (slice == STEPS - 1) move_to_next_tile(reader);
}

// Packs need aligned factors and a tile of full depth. Elements take any tile, even one past the end.
INLINE void copy_slices(Pipeline* pipeline, bool by_packs, int slice, local element* stage) {
  const int depth = depth_of_tile(GREATER(pipeline->depth_to_copy, 0));
  copy_slice(&pipeline->a, by_packs, slice, depth, stage, A_PITCH);
  copy_slice(&pipeline->b, by_packs, slice, depth, stage + A_SIZE, B_PITCH);
  if (slice < STEPS - 1) return;
  pipeline->depth_to_copy -= TILE_K;
  COMMIT_COPIES();
}

INLINE bool can_copy_packs(const Pipeline* pipeline) {
  return pipeline->a.aligned && pipeline->b.aligned && pipeline->depth_to_copy >= TILE_K;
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

// Goes through one tile, with no branch. The products lag one step behind the reads, also across the barrier.
INLINE void advance(Pipeline* pipeline, bool by_packs, local element* ring, Sums* sums) {
  WAIT_FOR_COPIES(STAGES - 2);
  barrier(CLK_LOCAL_MEM_FENCE);
  local const element* const stage = ring + pipeline->reading * STAGE_SIZE;
  UNROLLED for (int step = 0; step < STEPS; step++) {
    read_fragments(&pipeline->fragments[step % 2], stage + pipeline->first_a, stage + pipeline->first_b, step);
    copy_slices(pipeline, by_packs, step, ring + pipeline->writing * STAGE_SIZE);
    multiply(sums, &pipeline->fragments[(step + 1) % 2], pipeline->conjugate_b);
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
  const uint item = get_local_id(0), warp = item / 32;
  const int lane_row = item % 32 / 4, lane_column = item % 4;
  const int warp_row = warp % WARPS_M * WORKER_M, warp_column = warp / WARPS_M * WORKER_N;

  Sums sums = {0};
  Pipeline pipeline = {
      .a = reader_of(task.a, A_ALONG_DEPTH, TILE_M),
      .b = reader_of(task.b, B_ALONG_DEPTH, TILE_N),
      .depth_to_copy = task.depth,
      .writing = STAGES - 1,
      .first_a = A_INDEX(warp_row + lane_row, lane_column),
      .first_b = A_SIZE + B_INDEX(warp_column + lane_row, lane_column),
      .conjugate_b = task.conjugate_b,
  };
  ROLLED for (int stage = 0; stage < STAGES - 1; stage++) {
    local element* const to = ring + stage * STAGE_SIZE;
    if (can_copy_packs(&pipeline)) {
      UNROLLED for (int slice = 0; slice < STEPS; slice++) copy_slices(&pipeline, true, slice, to);
    } else {
      UNROLLED for (int slice = 0; slice < STEPS; slice++) copy_slices(&pipeline, false, slice, to);
    }
  }
  ROLLED while (can_copy_packs(&pipeline)) advance(&pipeline, true, ring, &sums);
  ROLLED while (pipeline.depth_to_copy > -(STAGES - 1) * TILE_K) advance(&pipeline, false, ring, &sums);
  multiply(&sums, &pipeline.fragments[1], task.conjugate_b);
  store_sums(task, warp_row + lane_row, warp_column + 2 * lane_column, &sums);
}

// GEMM on NVIDIA's double-precision tensor cores. Floats are widened as they leave local memory, so their products
// are exact and their sums are rounded to float only once.
//
// A ring of STAGES tiles is filled by asynchronous copies. Local tiles keep the layout of their factor.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define WARPS_M (TILE_M / WORKER_M)
#define BLOCKS_M (WORKER_M / 16)
#define BLOCKS_N (WORKER_N / 8)
#define STEPS (TILE_K / MMA_K)  // even, so that the two sets of fragments keep their roles from tile to tile
#define A_SIZE (A_LINES * A_PITCH)
#define B_SIZE (B_LINES * B_PITCH)
#define A_INDEX(row, depth) (A_ALONG_DEPTH ? (row)*A_PITCH + (depth) : (depth)*A_PITCH + (row))
#define B_INDEX(column, depth) (B_ALONG_DEPTH ? (column)*B_PITCH + (depth) : (depth)*B_PITCH + (column))

typedef struct {
  element a[BLOCKS_M][MMA_K / 2], b[BLOCKS_N][MMA_K / 4];
} Fragments;

typedef struct {
  double re[BLOCKS_M][BLOCKS_N][4], im[BLOCKS_M][BLOCKS_N][4];
} Sums;

INLINE local element* place_of_pass(Reader reader, int pass, local element* tile, int pitch) {
  return tile + line_of_pass(reader, pass) * pitch + reader.position;
}

// The same line, element by element: the items that share it still read neighbouring addresses.
INLINE void copy_unaligned(Reader reader, int pass, int count, local element* tile, int pitch) {
  const int items_in_line = GROUP_SIZE / reader.lines_per_pass;
  UNROLLED for (int i = 0; i < PACK; i++) {
    const int shift = reader.position / PACK + i * items_in_line - reader.position;
    copy_element_async(place_of_pass(reader, pass, tile, pitch) + shift, pack_of_pass(reader, pass) + shift,
                       shift < count ? sizeof(element) : 0);
  }
}

INLINE void copy_tile(Reader* reader, int depth, local element* tile, int pitch) {
  const bool whole = tile_is_whole(*reader, depth), aligned = PACK == 1 || reader->aligned;
  if (whole && aligned) {
    UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
      if (!takes_part(*reader, pass)) continue;
      copy_whole_pack_async(place_of_pass(*reader, pass, tile, pitch), pack_of_pass(*reader, pass));
    }
  } else if (aligned) {
    UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
      if (!takes_part(*reader, pass)) continue;
      copy_pack_async(place_of_pass(*reader, pass, tile, pitch), pack_of_pass(*reader, pass),
                      clamp(elements_left(*reader, pass, depth), 0, PACK) * (int)sizeof(element));
    }
  } else {
    UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
      if (takes_part(*reader, pass)) copy_unaligned(*reader, pass, elements_left(*reader, pass, depth), tile, pitch);
    }
  }
  move_to_next_tile(reader);
}

// One batch of copies is committed even past the end, so that the waits can count batches.
INLINE void copy_tiles(Reader* a, Reader* b, long depth_left, local element* stage) {
  if (depth_left > 0) {
    copy_tile(a, depth_of_tile(depth_left), stage, A_PITCH);
    copy_tile(b, depth_of_tile(depth_left), stage + A_SIZE, B_PITCH);
  }
  COMMIT_COPIES();
}

// `a` and `b` point at this lane's first elements of the stage.
INLINE void read_fragments(Fragments* fragments, local const element* a, local const element* b, int step) {
  UNROLLED for (int block = 0; block < BLOCKS_M; block++) {
    UNROLLED for (int i = 0; i < MMA_K / 2; i++) {
      fragments->a[block][i] = a[A_INDEX(16 * block + 8 * (i % 2), MMA_K * step + 4 * (i / 2))];
    }
  }
  UNROLLED for (int block = 0; block < BLOCKS_N; block++) {
    UNROLLED for (int i = 0; i < MMA_K / 4; i++) fragments->b[block][i] = b[B_INDEX(8 * block, MMA_K * step + 4 * i)];
  }
}

#if COMPLEX

// An integer operation, which leaves the double-precision pipeline to the products.
INLINE double negated_if(bool condition, double value) { return as_double(as_ulong(value) ^ ((ulong)condition << 63)); }

INLINE void multiply(Sums* sums, const Fragments* fragments, bool conjugate_b) {
  double a_re[BLOCKS_M][MMA_K / 2], a_im[BLOCKS_M][MMA_K / 2];
  UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
    UNROLLED for (int e = 0; e < MMA_K / 2; e++) a_re[i][e] = fragments->a[i][e].x, a_im[i][e] = fragments->a[i][e].y;
  }
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
    double b_re[MMA_K / 4], b_im[MMA_K / 4], minus_b_im[MMA_K / 4];
    UNROLLED for (int e = 0; e < MMA_K / 4; e++) {
      b_re[e] = fragments->b[j][e].x;
      b_im[e] = negated_if(conjugate_b, fragments->b[j][e].y);
      minus_b_im[e] = negated_if(true, b_im[e]);
    }
    UNROLLED for (int i = 0; i < BLOCKS_M; i++) mma(sums->re[i][j], a_re[i], b_re), mma(sums->im[i][j], a_re[i], b_im);
    UNROLLED for (int i = 0; i < BLOCKS_M; i++) mma(sums->re[i][j], a_im[i], minus_b_im), mma(sums->im[i][j], a_im[i], b_re);
  }
}

#define SUM(sums, i, j, e) (element)((real)sums.re[i][j][e], (real)sums.im[i][j][e])

#else

INLINE void multiply(Sums* sums, const Fragments* fragments, bool conjugate_b) {
  double b[BLOCKS_N][MMA_K / 4];
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
    UNROLLED for (int e = 0; e < MMA_K / 4; e++) b[j][e] = fragments->b[j][e];
  }
  UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
    double a[MMA_K / 2];
    UNROLLED for (int e = 0; e < MMA_K / 2; e++) a[e] = fragments->a[i][e];
    UNROLLED for (int j = 0; j < BLOCKS_N; j++) mma(sums->re[i][j], a, b[j]);
  }
}

#define SUM(sums, i, j, e) (real) sums.re[i][j][e]

#endif

KERNEL void gemm_mma(PARAMETERS) {
  local element ring[STAGES][A_SIZE + B_SIZE] __attribute__((aligned(16)));
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  Reader reader_a = reader_of(task.a, A_ALONG_DEPTH, TILE_M), reader_b = reader_of(task.b, B_ALONG_DEPTH, TILE_N);
  const uint item = get_local_id(0), warp = item / 32;
  const int lane_row = item % 32 / 4, lane_column = item % 4;
  const int warp_row = warp % WARPS_M * WORKER_M, warp_column = warp / WARPS_M * WORKER_N;
  const int first_a = A_INDEX(warp_row + lane_row, lane_column);
  const int first_b = A_SIZE + B_INDEX(warp_column + lane_row, lane_column);
  Fragments fragments[2];
  Sums sums;
  UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
    UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
      UNROLLED for (int e = 0; e < 4; e++) sums.re[i][j][e] = sums.im[i][j][e] = 0;
    }
  }

  ROLLED for (int stage = 0; stage < STAGES - 1; stage++) {
    copy_tiles(&reader_a, &reader_b, task.depth - stage * TILE_K, ring[stage]);
  }
  WAIT_FOR_COPIES(STAGES - 2);
  barrier(CLK_LOCAL_MEM_FENCE);
  read_fragments(&fragments[0], ring[0] + first_a, ring[0] + first_b, 0);

  int reading = 0, writing = STAGES - 1;
  ROLLED for (long left = task.depth; left > 0; left -= TILE_K) {
    UNROLLED for (int step = 0; step < STEPS; step++) {
      if (step == STEPS - 1) {
        // Past this barrier every warp has read the last of the old stage, which may then be overwritten.
        WAIT_FOR_COPIES(STAGES - 2);
        barrier(CLK_LOCAL_MEM_FENCE);
        writing = reading;
        reading = reading == STAGES - 1 ? 0 : reading + 1;
      }
      read_fragments(&fragments[(step + 1) % 2], ring[reading] + first_a, ring[reading] + first_b, (step + 1) % STEPS);
      multiply(&sums, &fragments[step % 2], task.conjugate_b);
      if (step == 0) copy_tiles(&reader_a, &reader_b, left - (STAGES - 1) * TILE_K, ring[writing]);
    }
  }

  UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
    UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
      UNROLLED for (int e = 0; e < 4; e++) {
        store_element(task, warp_row + 16 * i + 8 * (e / 2) + lane_row, warp_column + 8 * j + 2 * lane_column + e % 2,
                      SUM(sums, i, j, e));
      }
    }
  }
}

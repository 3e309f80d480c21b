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
#if MIRRORS_A || MIRRORS_B
  Mirror mirror;  // in the place of that factor's copier
#endif
  long copied;           // steps of the depth
  int reading, writing;  // stages of the ring
  int first_a, first_b;  // this lane's first elements of a stage
  Fragments fragments[2];
} Pipeline;

// The copies of a tile start in STEPS slices, because all at once they would hold up the reads of fragments.
// A batch is committed even past the end, so that the waits can count batches.
INLINE void copy_slice(Pipeline* pipeline, long depth, bool is_late, int slice, local element* stage) {
  const int steps = depth_of_tile(GREATER(depth - pipeline->copied, 0));
#if MIRRORS_A
  copy_mirrored(&pipeline->mirror, A_ALONG_DEPTH, TILE_M, is_late ? steps : TILE_K, slice, STEPS, stage, A_PITCH);
#else
  copy_packs(&pipeline->a, is_late, steps, slice, STEPS, stage, A_PITCH);
#endif
#if MIRRORS_B
  copy_mirrored(&pipeline->mirror, B_ALONG_DEPTH, TILE_N, is_late ? steps : TILE_K, slice, STEPS, stage + A_SIZE,
                B_PITCH);
#else
  copy_packs(&pipeline->b, is_late, steps, slice, STEPS, stage + A_SIZE, B_PITCH);
#endif
  if (slice < STEPS - 1) return;
  pipeline->copied += TILE_K;
  COMMIT_COPIES();
}

// A product takes like parts of two rows from adjacent registers. Were a double complex read whole, the assembler would
// move its parts there again for every product.
INLINE element read_by_parts(local const element* at) {
#if COMPLEX && DOUBLE
  local const volatile real* const parts = (local const volatile real*)at;
  return (element)(parts[0], parts[1]);
#else
  return *at;
#endif
}

INLINE void read_fragments(Fragments* fragments, local const element* a, local const element* b, int step) {
  UNROLLED for (int i = 0; i < BLOCKS_M; i++) {
    fragments->a[i][0] = read_by_parts(a + A_INDEX(16 * i, 4 * step));
    fragments->a[i][1] = read_by_parts(a + A_INDEX(16 * i + 8, 4 * step));
  }
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) fragments->b[j] = b[B_INDEX(8 * j, 4 * step)];
}

// A warp adds the product of 16 x 4 and 4 x 8 to 16 x 8 sums; the deeper shapes need more registers and are no faster.
// With row = lane / 4 and column = lane % 4, a lane holds A at (row, column) and (row + 8, column), B at (column, row),
// and sums[e] at (row + 8 * (e / 2), 2 * column + e % 2).
INLINE void mma(double* sums, double a_upper, double a_lower, double b) {
  __asm__("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
          : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
          : "d"(a_upper), "d"(a_lower), "d"(b));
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
      mma(sums->re[i][j], fragments->a[i][0].y, fragments->a[i][1].y, -b_im);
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

// Each kind of tile has a loop of its own, so that the usual one has no branch. The late ones are those during which
// the copying reaches the end.
typedef enum { PLAIN, ON_DIAGONAL, LATE } Tile;

INLINE long next_to_read(const Pipeline* pipeline) { return pipeline->copied - (STAGES - 1) * TILE_K; }

INLINE Tile next_tile(const Pipeline* pipeline, Task task) {
  if (pipeline->copied + TILE_K > task.depth) return LATE;
  if (MASKED_FACTORS && DOUBLE) return ON_DIAGONAL;  // with three loops, doubles spill from their registers
  const long start = next_to_read(pipeline);
  const bool is_plain = keeps_all(mask_from(task.a.mask, 0, start), task.a.outer, TILE_K) &&
                        keeps_all(mask_from(task.b.mask, 0, start), task.b.outer, TILE_K);
  return is_plain ? PLAIN : ON_DIAGONAL;
}

// Goes through one tile. The products lag one step behind the reads, also across the barrier.
INLINE void advance(Pipeline* pipeline, Task task, Tile kind, local element* ring, Sums* sums) {
  WAIT_FOR_COPIES(STAGES - 2);
  local element* const from = ring + pipeline->reading * STAGE_SIZE;
  local element* const to = ring + pipeline->writing * STAGE_SIZE;
  const long start = next_to_read(pipeline);
  if (MASKED_FACTORS && kind != PLAIN) {
    mend_packs(&pipeline->a, task.a, start, from, A_PITCH);
    mend_packs(&pipeline->b, task.b, start, from + A_SIZE, B_PITCH);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int step = 0; step < STEPS; step++) {
    if (kind == LATE && step > 0 && step % 2 == 0 && start + 4 * step >= task.depth) {
      pipeline->copied += TILE_K;
      return;
    }
    read_fragments(&pipeline->fragments[step % 2], from + pipeline->first_a, from + pipeline->first_b, step);
    copy_slice(pipeline, task.depth, kind == LATE, step, to);
    multiply(sums, &pipeline->fragments[(step + 1) % 2], task.conjugate_b);
  }
  pipeline->writing = pipeline->reading;
  pipeline->reading = pipeline->reading == STAGES - 1 ? 0 : pipeline->reading + 1;
}

#if MASKED_FACTORS

#define COUNT (BLOCKS_M * BLOCKS_N * 4)
#define PART(i) ((i) < COUNT ? sums->re : sums->im)[(i) % COUNT / 4 / BLOCKS_N][(i) / 4 % BLOCKS_N][(i) % 4]
#define PLACE_OF(i) \
  first_row + 16 * (i % COUNT / 4 / BLOCKS_N) + 8 * (i / 2 % 2), first_column + 8 * (i / 4 % BLOCKS_N) + i % 2

#if DOUBLE

INLINE void mend_sums(Task task, int first_row, int first_column, Sums* sums) {
#define PLACE_OF_PART(i) PLACE_OF(i), i / COUNT
  MEND_NANS(task, double, COUNT << COMPLEX, PART, PLACE_OF_PART)
}

#else

// Mending slows the main loop of floats by 4%. So a lane with a NaN forms and stores all its sums again, and keeps
// nothing in registers for that: it finds its task anew, from a group number that the compiler cannot recognise.
INLINE bool stores_masked_sums(PARAMETERS, int first_row, int first_column, const Sums* sums) {
  bool has_nan = false;
  UNROLLED for (int i = 0; i < COUNT << COMPLEX; i++) has_nan |= isnan(PART(i));
  if (!has_nan) return false;
  uint group;
  __asm__ volatile("mov.u32 %0, %%ctaid.x;" : "=r"(group));
  const Task task = task_of(ARGUMENTS, group, TILE_M, TILE_N);
  has_nan = false;  // one past the edge of C comes from stale local memory, and must not change the bits of the others
  UNROLLED for (int i = 0; i < COUNT << COMPLEX; i++) has_nan |= isnan(PART(i)) && is_inside(task, PLACE_OF(i));
  if (!has_nan) return false;
  ROLLED for (int i = 0; i < COUNT; i++) {
    element value = (element)(masked_sum(task, PLACE_OF(i), 0));
#if COMPLEX
    value.y = masked_sum(task, PLACE_OF(i), 1);
#endif
    value = scaled_product(task, value);
    if (!is_zero(task.beta)) value += scaled(task.beta, old_value(task, PLACE_OF(i)));
    store_value(task, PLACE_OF(i), value);
  }
  return true;
}

#endif
#endif

// Loads and stores under a condition, which the compiler would give a branch each.
#define IF_WANTED(place) "{.reg .pred p; setp.ne.s32 p, " place ", 0; @p "
#if DOUBLE
#define PART_TYPE "f64"
#define PART_CONSTRAINT "d"
#else
#define PART_TYPE "f32"
#define PART_CONSTRAINT "f"
#endif

INLINE element load_if(global const element* at, int wanted) {
#if COMPLEX
  real x = 0, y = 0;
  __asm__ volatile(IF_WANTED("%3") "ld.global.v2." PART_TYPE " {%0,%1}, [%2];}"
                   : "+" PART_CONSTRAINT(x), "+" PART_CONSTRAINT(y)
                   : "l"(at), "r"(wanted));
  return (element)(x, y);
#else
  real value = 0;
  __asm__ volatile(IF_WANTED("%2") "ld.global." PART_TYPE " %0, [%1];}"
                   : "+" PART_CONSTRAINT(value)
                   : "l"(at), "r"(wanted));
  return value;
#endif
}

INLINE void store_if(global element* at, int wanted, element value) {
#if COMPLEX
  __asm__ volatile(IF_WANTED("%3") "st.global.v2." PART_TYPE " [%2], {%0,%1};}" ::PART_CONSTRAINT(value.x),
                   PART_CONSTRAINT(value.y), "l"(at), "r"(wanted)
                   : "memory");
#else
  __asm__ volatile(IF_WANTED("%2") "st.global." PART_TYPE " [%1], %0;}" ::PART_CONSTRAINT(value), "l"(at), "r"(wanted)
                   : "memory");
#endif
}

// The rows of a column that exist, counted from the lane's first.
typedef struct {
  Output at;
  int first;
  uint count;
} Column;

INLINE Column column_at(Task task, int row, int column) {
  const Mask mask = mask_from(task.c_mask, row, column);
  const int rows = column < task.b.outer ? task.a.outer - row : 0;
  const int first = MASKED_OUTPUT ? (int)clamp(-mask.highest, 0L, (long)TILE_M) : 0;
  const int end = MASKED_OUTPUT ? (int)LESSER(GREATER(1 - mask.lowest, 0), rows) : rows;
  const Column result = {address_in_c(task, row, column), first, GREATER(end - first, 0)};
  return result;
}

#define HAS_ROW(column, row) ((uint)((row) - (column).first) < (column).count)

INLINE void store_sums(Task task, int first_row, int first_column, const Sums* sums) {
#define FOR_EACH_SUM UNROLLED for (int i = 0; i < BLOCKS_M; i++) UNROLLED for (int e = 0; e < 4; e++)
#define ROW (16 * i + 8 * (e / 2))
#define PLACE_OF_SUM first_row + ROW, first_column + 8 * j + e % 2
#define ACCESS columns[e % 2].at + ROW, HAS_ROW(columns[e % 2], ROW)
  const bool reads_c = !is_zero(task.beta);
  UNROLLED for (int j = 0; j < BLOCKS_N; j++) {
    const Column columns[2] = {column_at(task, first_row, first_column + 8 * j),
                               column_at(task, first_row, first_column + 8 * j + 1)};
    element values[BLOCKS_M][4];
    FOR_EACH_SUM values[i][e] = scaled_product(task, sum_at(sums, i, j, e));
    if (reads_c) {
      element old[BLOCKS_M][4];
      FOR_EACH_SUM old[i][e] = load_if(ACCESS);
      FOR_EACH_SUM values[i][e] += scaled(task.beta, old[i][e]);
    }
    if (HAS_EPILOGUE) FOR_EACH_SUM values[i][e] = finished(task, PLACE_OF_SUM, values[i][e]);
    if (COMPLEX && MASKED_OUTPUT) FOR_EACH_SUM values[i][e] = real_if(is_real(task.c_mask, PLACE_OF_SUM), values[i][e]);
    FOR_EACH_SUM store_if(ACCESS, values[i][e]);
  }
}

// The old values of C come to the cache while the products are made. The last line of a column may be a partial one.
INLINE void prefetch_old_values(Task task) {
  const uint line = 128 / sizeof(element), lines = TILE_M / line + 1;
  if (is_zero(task.beta)) return;
  ROLLED for (uint i = get_local_id(0); i < lines * task.b.outer; i += GROUP_SIZE) __asm__ volatile(
      "prefetch.global.L2 [%0];" ::"l"(nearest_in_c(task, (int)(i % lines * line), (int)(i / lines))));
}

KERNEL void gemm_mma(PARAMETERS) {
  local element ring[STAGES * STAGE_SIZE] __attribute__((aligned(128)));
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  if (MASKED_OUTPUT && task.a.outer == 0) return;
  const uint item = get_local_id(0), warp = item / 32;
  const int lane_row = item % 32 / 4, lane_column = item % 4;
  const int warp_row = warp % WARPS_M * WORKER_M, warp_column = warp / WARPS_M * WORKER_N;

  Sums sums = {0};
  Pipeline pipeline = {
    .a = copier_of(task.a, A_ALONG_DEPTH, TILE_M),
    .b = copier_of(task.b, B_ALONG_DEPTH, TILE_N),
    .writing = STAGES - 1,
    .first_a = A_INDEX(warp_row + lane_row, lane_column) +
               (MIRRORS_A ? 0 : shift_of_line(task.a, A_ALONG_DEPTH, A_ALONG_DEPTH ? lane_row : lane_column)),
    .first_b = A_SIZE + B_INDEX(warp_column + lane_row, lane_column) +
               (MIRRORS_B ? 0 : shift_of_line(task.b, B_ALONG_DEPTH, B_ALONG_DEPTH ? lane_row : lane_column)),
#if MIRRORS_A
    .mirror = {ENTRY(element, a, task.entry), a_column_stride, is_lower, task.row, task.a.outer, task.start},
#elif MIRRORS_B
    .mirror = {ENTRY(element, b, task.entry), b_column_stride, is_lower, task.column, task.b.outer, task.start},
#endif
  };
  ROLLED for (int stage = 0; stage < STAGES - 1; stage++) {
    UNROLLED for (int slice = 0; slice < STEPS; slice++)
        copy_slice(&pipeline, task.depth, true, slice, ring + stage * STAGE_SIZE);
  }
  prefetch_old_values(task);
  do {
    ROLLED while (next_tile(&pipeline, task) == PLAIN) advance(&pipeline, task, PLAIN, ring, &sums);
    ROLLED while (next_tile(&pipeline, task) == ON_DIAGONAL) advance(&pipeline, task, ON_DIAGONAL, ring, &sums);
  } while (MASKED_FACTORS && !DOUBLE && next_tile(&pipeline, task) != LATE);
  ROLLED while (next_to_read(&pipeline) < task.depth) advance(&pipeline, task, LATE, ring, &sums);
  multiply(&sums, &pipeline.fragments[1], task.conjugate_b);
#if MASKED_FACTORS && DOUBLE
  mend_sums(task, warp_row + lane_row, warp_column + 2 * lane_column, &sums);
#elif MASKED_FACTORS
  if (stores_masked_sums(ARGUMENTS, warp_row + lane_row, warp_column + 2 * lane_column, &sums)) return;
#endif
  store_sums(task, warp_row + lane_row, warp_column + 2 * lane_column, &sums);
}

// Turns a task number into a block of C and the strips of A and B that it needs.

// A or the transpose of B, so that both are `outer` x depth.
typedef struct {
  global const stored* at;
  long outer_stride, depth_stride;
  int outer, unused;
  Mask mask;
} Factor;

// Leaves the part of a factor from (first, start) on.
INLINE void skip(Factor* factor, int first, long start) {
  factor->at += first * factor->outer_stride + start * factor->depth_stride;
  factor->outer -= first;
  factor->mask = mask_from(factor->mask, first, start);
}

#define HAS_COORDINATES (TENSOR_CORES || MIRRORS_A || MIRRORS_B)

// conj(A) * B is conj(A * conj(B)), so inner loops never have to conjugate A.
typedef struct {
#if HAS_EPILOGUE
  Operands epilogue;
#endif
  element alpha, beta;
  Output c;
  long unused[(2 * sizeof(element) + sizeof(Output)) % 16 != 0 ? 1 : 2];
  long c_stride;
  Mask c_mask;
  Factor a, b;
  long depth;
  int conjugate_b, conjugate_product;
#if HAS_COORDINATES
  int row, column, start, entry;  // where the strips begin, for copies that go by coordinates
  int block, part;                // the blocks of all entries are counted together
#endif
#if PATCHES
  Geometry geometry;
  uint first_patch, first_tap;  // where the strip of A begins in its matrix
#endif
} Task;

#if PATCHES
#define CORNER_OF(task, row) corner_of((task).geometry, (task).first_patch + (row))
#define TAP_OF(task, step) tap_of((task).geometry, (task).a.at, (task).first_tap + (uint)(step))
#endif

#if CAN_COMBINE
#define IS_COMBINED (counters != 0)
#else
#define IS_COMBINED false
#endif

// The sizes of a product on tensor cores fit into 32 bits, which divide much faster.
#define BLOCKS(size, block) (TENSOR_CORES ? CEIL_DIV((uint)(size), (uint)(block)) : (uint)CEIL_DIV(size, block))

// Blocks are taken in bands of this many rows, so that those which run together share their strips in the cache.
#define BAND 8u

// Leaves out the steps at which a triangular factor has only zeros.
INLINE void trim(Task* task) {
  const int grain = TENSOR_CORES ? GREATER(TILE_K, 16) : 16;  // keeps the alignment, and whole tiles within their part
  const long start = GREATER(first_kept(task->a.mask), first_kept(task->b.mask)) / grain * grain;
  const long end = end_kept(task->a.mask, task->a.outer, end_kept(task->b.mask, task->b.outer, task->depth));
  task->depth = GREATER(end - start, 0);
  skip(&task->a, 0, start);
  skip(&task->b, 0, start);
#if HAS_COORDINATES
  task->start += start;
#endif
}

INLINE Task task_of(PARAMETERS, uint number, int rows, int columns) {
  const uint blocks_m = GREATER(BLOCKS(m, rows), 1u), blocks_n = GREATER(BLOCKS(n, columns), 1u);
  const uint layer = number / (blocks_m * blocks_n);
  const uint part_count = GREATER((uint)parts, 1u);
  const long part = layer % part_count, entry = layer / part_count;

  uint block = number % (blocks_m * blocks_n), band_height = LESSER(BAND, blocks_m);
#if MASKED_FACTORS
  // With a triangular factor the deepest blocks go first, so that the shallow ones fill the gaps at the end.
  // Blocks of one depth go together, or they would drift apart and no longer share their strips.
  if (a_above < k - 1 || b_below < k - 1) block = blocks_m * blocks_n - 1 - block;
  if (a_below < m - 1 || a_above < k - 1) band_height = 1;
  if (b_above < n - 1 || b_below < k - 1) band_height = blocks_m;
#endif
  const uint band_start = block / (band_height * blocks_n) * band_height;
  const uint in_band = block - band_start * blocks_n, height = LESSER(band_height, blocks_m - band_start);
  const long row = (long)(band_start + in_band % height) * rows, column = (long)(in_band / height) * columns;
  const long start = part * part_depth;

  Task task;
  task.a.at = ENTRY(stored, a, entry) + row * a_row_stride + start * a_column_stride;
  task.a.outer_stride = a_row_stride;
  task.a.depth_stride = a_column_stride;
  task.a.outer = (int)LESSER(m - row, rows);
  task.b.at = ENTRY(stored, b, entry) + column * b_column_stride + start * b_row_stride;
  task.b.outer_stride = b_column_stride;
  task.b.depth_stride = b_row_stride;
  task.b.outer = (int)LESSER(n - column, columns);
  task.alpha = STRIDED_ELEMENT_SCALAR(alpha, entry);
  task.beta = STRIDED_ELEMENT_SCALAR(beta, entry);
  task.depth = is_zero(task.alpha) ? 0 : LESSER(k - start, part_depth);
  task.c = moved(OUTPUT_OF(c, entry), (IS_COMBINED ? 0 : part * m * n) + row + column * c_column_stride);
  task.c_stride = c_column_stride;
#if COMPLEX
  task.conjugate_b = a_conjugate != b_conjugate;
  task.conjugate_product = a_conjugate;
#else
  task.conjugate_b = task.conjugate_product = false;
#endif
#if HAS_EPILOGUE
  task.epilogue = operands_of(ARGUMENTS, entry, row, column);
#endif
#if HAS_COORDINATES
  task.row = row, task.column = column, task.start = start, task.entry = entry;
  task.block = entry * blocks_m * blocks_n + block, task.part = part;
#endif
#if PATCHES
  task.geometry = geometry_of(ARGUMENTS);
  task.first_patch = (uint)(first_patch + row), task.first_tap = (uint)(first_tap + start);
#endif
  task.a.mask = task.b.mask = task.c_mask = no_mask();
#if MASKED_FACTORS
  task.a.mask = mask_from(mask_of(a_below, a_above, a_real_diagonal), row, start);
  task.b.mask = mask_from(mask_of(b_above, b_below, b_real_diagonal), column, start);
  trim(&task);
#endif
#if MASKED_OUTPUT
  task.c_mask = mask_from(mask_of(c_below, c_above, c_real_diagonal), row, column);
  if (keeps_none(task.c_mask, task.a.outer, task.b.outer)) task.a.outer = task.b.outer = task.depth = 0;
#endif
  return task;
}

INLINE bool is_whole_block(Task task, int rows, int columns) {
  return task.a.outer == rows && task.b.outer == columns && keeps_all(task.c_mask, rows, columns);
}

INLINE bool is_inside(Task task, int row, int column) {
  return row < task.a.outer && column < task.b.outer && exists(task.c_mask, row, column);
}
INLINE Output address_in_c(Task task, int row, int column) { return moved(task.c, row + column * task.c_stride); }

// A place past the edge stands for the last one inside, so that loads need no test.
#define NEAREST_PLACE LESSER(row, task.a.outer - 1), LESSER(column, task.b.outer - 1)
INLINE Output nearest_in_c(Task task, int row, int column) { return address_in_c(task, NEAREST_PLACE); }

// GPU kernels finish a few columns at a time, in passes: scale, add the old values unless beta is 0, apply the
// epilogue, store. Were loads and stores mixed, each load would wait for the store before it.

INLINE element scaled_product(Task task, element product) {
  return scaled(task.alpha, conjugate_if(task.conjugate_product, product));
}

INLINE element old_value(Task task, int row, int column) {
  return is_inside(task, row, column) ? read_output(address_in_c(task, row, column)) : ZERO;
}

INLINE element finished(Task task, int row, int column, element value) {
#if HAS_EPILOGUE
  return epilogue(task.epilogue, NEAREST_PLACE, value);
#else
  return value;
#endif
}

INLINE void store_value(Task task, int row, int column, element value) {
  if (is_inside(task, row, column)) {
    write_output(address_in_c(task, row, column), real_if(is_real(task.c_mask, row, column), value));
  }
}

// Turns a task number into a block of C and the strips of A and B that it needs.

// A or the transpose of B, so that both are `outer` x depth.
typedef struct {
  global const element* at;
  long outer_stride, depth_stride;
  int outer;
} Factor;

// conj(A) * B is conj(A * conj(B)), so inner loops never have to conjugate A.
typedef struct {
  Factor a, b;
  long depth;
  bool conjugate_b, conjugate_product;
  element alpha, beta;
  global element* c;
  long c_stride;
} Task;

// Blocks are taken in bands of this many rows, so that those which run together share their strips in the cache.
#define BAND 8u

INLINE Task task_of(PARAMETERS, uint number, int rows, int columns) {
  const uint blocks_m = GREATER((uint)CEIL_DIV(m, rows), 1u), blocks_n = GREATER((uint)CEIL_DIV(n, columns), 1u);
  const uint block = number % (blocks_m * blocks_n), layer = number / (blocks_m * blocks_n);
  const uint part_count = GREATER((uint)parts, 1u);
  const long part = layer % part_count, entry = layer / part_count;

  const uint band_height = LESSER(BAND, blocks_m);
  const uint band_start = block / (band_height * blocks_n) * band_height;
  const uint in_band = block - band_start * blocks_n, height = LESSER(band_height, blocks_m - band_start);
  const long row = (long)(band_start + in_band % height) * rows, column = (long)(in_band / height) * columns;
  const long start = part * part_depth;

  Task task;
  task.a.at = a + a_offset + entry * a_batch_stride + row * a_row_stride + start * a_column_stride;
  task.a.outer_stride = a_row_stride;
  task.a.depth_stride = a_column_stride;
  task.a.outer = (int)LESSER(m - row, rows);
  task.b.at = b + b_offset + entry * b_batch_stride + column * b_column_stride + start * b_row_stride;
  task.b.outer_stride = b_column_stride;
  task.b.depth_stride = b_row_stride;
  task.b.outer = (int)LESSER(n - column, columns);
  task.alpha = SCALAR(alpha);
  task.beta = SCALAR(beta);
  task.depth = is_zero(task.alpha) ? 0 : LESSER(k - start, part_depth);
  task.c = c + c_offset + entry * c_batch_stride + part * m * n + row + column * c_column_stride;
  task.c_stride = c_column_stride;
#if COMPLEX
  task.conjugate_b = a_conjugate != b_conjugate;
  task.conjugate_product = a_conjugate;
#else
  task.conjugate_b = task.conjugate_product = false;
#endif
  return task;
}

INLINE bool is_inside(Task task, int row, int column) { return row < task.a.outer && column < task.b.outer; }
INLINE global element* address_in_c(Task task, int row, int column) { return task.c + row + column * task.c_stride; }

// GPU kernels finish a few columns at a time, in three passes: scale, add the old values unless beta is 0, store.
// Were loads and stores mixed, each load would wait for the store before it.

INLINE element scaled_product(Task task, element product) {
  return scaled(task.alpha, conjugate_if(task.conjugate_product, product));
}

INLINE element old_value(Task task, int row, int column) {
  return is_inside(task, row, column) ? *address_in_c(task, row, column) : ZERO;
}

INLINE void store_value(Task task, int row, int column, element value) {
  if (is_inside(task, row, column)) *address_in_c(task, row, column) = value;
}

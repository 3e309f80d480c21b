// Turns a task number into an entry of the batch, a block of its outputs and a part of what they depend on.

typedef struct {
  Band a;
  global const stored* x;
  long x_increment;
  element alpha, beta;
  Output y;
  long y_increment;
  global element* products;
  long length;  // of y
  Range outputs;
  uint counter, part, parts;
  int across, along, unused[3];
} Task;

#define WALK (PACKED_WALK ? PACKED_WALK : walk)

INLINE Task task_of(PARAMETERS, uint number) {
  Task task;
  task.x_increment = x_increment;
  task.alpha = ELEMENT_SCALAR(alpha);
  task.beta = ELEMENT_SCALAR(beta);
  task.across = (WALK & ACROSS) != 0 && !is_zero(task.alpha);
  task.along = (WALK & ALONG) != 0 && !is_zero(task.alpha);
  task.parts = GREATER((uint)parts, 1u);

  const uint block_count = GREATER((uint)blocks, 1u), layer = number < tasks ? number / block_count : 0;
  const uint turn = number - layer * block_count, entry = task.parts == 1 ? layer : layer / task.parts;
  task.part = layer - entry * task.parts;
  task.counter = entry * block_count + turn;
  task.a = band_of(ARGUMENTS);
  task.a.at = ENTRY(stored, a, entry);
  task.x = ENTRY(stored, x, entry);
  task.y = OUTPUT_OF(y, entry);

  // Blocks from the two ends alternate, so that any run of tasks has its fair share of a triangle.
  const long first = (turn % 2 == 0 ? turn / 2 : block_count - 1 - turn / 2) * block;
  task.length = (WALK & ACROSS) != 0 ? a_rows : a_columns;
  task.outputs = range(first, number < tasks ? LESSER(first + block, task.length) : first);
  task.products = products ? START(element, products) + entry * parts * task.length : 0;
  task.y_increment = y_increment;
  return task;
}

// The task's part of the columns (across) or rows (along) on which its outputs depend.
INLINE Range depth_of(Task task, bool along) {
  const Range all = along ? rows_of(task.a, task.outputs) : columns_of(task.a, task.outputs);
  if (task.outputs.begin == task.outputs.end || all.begin >= all.end) return range(0, 0);
  if (task.parts == 1) return all;
  const long share = CEIL_DIV(all.end - all.begin, task.parts * (long)PART_GRAIN) * PART_GRAIN;
  return overlap(all, range(all.begin + task.part * share, all.begin + (task.part + 1) * share));
}

INLINE bool conjugates(Task task, bool along) {
  return along && task.across ? mirror_is_conjugate(task.a) : task.a.conjugate;
}

INLINE void store_output(Task task, long index, element sum) {
  const Output y = moved(task.y, index * task.y_increment);
  const element product = scaled(task.alpha, sum);
  write_output(y, is_zero(task.beta) ? product : product + scaled(task.beta, read_output(y)));
}

INLINE void store_sum(Task task, long index, element sum) {
  if (task.across && task.along && task.part == 0) {
    sum = multiply_add(diagonal_of(task.a, index), widened(task.x[index * task.x_increment]), sum);
  }
  if (task.products) {
    task.products[task.part * task.length + index] = sum;
  } else {
    store_output(task, index, sum);
  }
}

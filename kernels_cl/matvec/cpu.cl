// The CPU schedule of the matvec family.

INLINE void add_walk(Task task, Block block, bool along) {
  const Range depth = depth_of(task, along);
  block.conjugate_across = block.conjugate_along = conjugates(task, along);
  ROLLED for (long start = depth.begin; start < depth.end; start += CHUNK) {
    const Range chunk = overlap(depth, range(start, start + CHUNK));
    block.rows = along ? chunk : task.outputs;
    block.columns = along ? task.outputs : chunk;
    gather(along ? block.x_by_row : block.x_by_column, task.x, task.x_increment, chunk);
    add_block(task.a, block, !along, along);
  }
}

// A small general matrix is not worth the scratch vectors.
INLINE bool is_small(Task task) {
  const Band a = task.a;
  return a.rows * a.columns <= 2048 && a.below >= a.rows && a.above >= a.columns && a.stride_growth == 0 &&
         task.parts == 1 && (task.across ? !task.along : task.along && task.x_increment == 1);
}

// Adds the last products, element by element, to the sum of an output, and stores it.
INLINE void finish_small(Task task, long output, element sum, global const stored* a, long step, long first, long end) {
  ROLLED for (long i = first; i < end; i++) {
    sum =
        multiply_add(conjugate_if(task.a.conjugate, widened(a[i * step])), widened(task.x[i * task.x_increment]), sum);
  }
  store_sum(task, output, sum);
}

INLINE void run_small_task(Task task) {
  const Band a = task.a;
  long output = task.outputs.begin;
  ROLLED for (; task.across && output + REGISTER <= task.outputs.end; output += REGISTER) {
    Register sums = {0};
    ROLLED for (long j = 0; j < a.columns; j++) {
      const real_register column = conjugate_register_if(a.conjugate, read_stored(a.at + j * a.stride + output).all);
      sums.all = add_multiple(sums.all, widened(task.x[j * task.x_increment]), column);
    }
    ROLLED for (int i = 0; i < REGISTER; i++) store_sum(task, output + i, sums.each[i]);
  }
  ROLLED for (; task.across && output < task.outputs.end; output++)
      finish_small(task, output, ZERO, a.at + output, a.stride, 0, a.columns);

  const long whole = a.rows & -REGISTER;
  ROLLED for (; output < task.outputs.end; output++) {
    global const stored* const column = a.at + output * a.stride;
    real_register sums = 0;
    ROLLED for (long i = 0; i < whole; i += REGISTER) {
      sums = add_products(sums, conjugate_register_if(a.conjugate, read_stored(column + i).all),
                          read_stored(task.x + i).all);
    }
    finish_small(task, output, whole != 0 ? sum_of_register(sums) : ZERO, column, 1, whole, a.rows);
  }
}

INLINE void run_task(Task task, Block vectors) {
  if (is_small(task)) return run_small_task(task);
  clear(vectors.sum_by_row, task.outputs);
  if (task.across) add_walk(task, vectors, false);
  if (task.along) add_walk(task, vectors, true);
  for (long i = task.outputs.begin; i < task.outputs.end; i++) {
    store_sum(task, i, vectors.sum_by_row[i - task.outputs.begin]);
  }
}

KERNEL void matvec(PARAMETERS) {
  Block vectors = block_in(START(element, scratch));
  vectors.sum_by_column = vectors.sum_by_row;  // either way, they are the outputs
  const long runs = tasks == 0 ? 0 : CEIL_DIV(tasks, run);
  ROLLED for (long drawn = next_task(counters, runs); drawn < runs; drawn = next_task(counters, runs)) {
    ROLLED for (long number = drawn * run; number < LESSER((drawn + 1) * run, tasks); number++) {
      run_task(task_of(ARGUMENTS, (uint)number), vectors);
    }
  }
}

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

INLINE void run_task(Task task, Block vectors) {
  clear(vectors.sum_by_row, task.outputs);
  if (task.across) add_walk(task, vectors, false);
  if (task.along) add_walk(task, vectors, true);
  for (long i = task.outputs.begin; i < task.outputs.end; i++) {
    store_sum(task, i, vectors.sum_by_row[i - task.outputs.begin]);
  }
}

KERNEL void matvec(PARAMETERS) {
  Block vectors = block_in(scratch + scratch_offset);
  vectors.sum_by_column = vectors.sum_by_row;  // either way, they are the outputs
  const long runs = tasks == 0 ? 0 : CEIL_DIV(tasks, run);
  ROLLED for (long drawn = next_task(tickets, runs); drawn < runs; drawn = next_task(tickets, runs)) {
    ROLLED for (long number = drawn * run; number < LESSER((drawn + 1) * run, tasks); number++) {
      run_task(task_of(ARGUMENTS, (uint)number), vectors);
    }
  }
}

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

KERNEL void matvec(PARAMETERS) {
  Block vectors = block_in(scratch + scratch_offset);
  vectors.sum_by_column = vectors.sum_by_row;  // either way, they are the outputs
  ROLLED for (long number = next_task(tickets, tasks); number < tasks; number = next_task(tickets, tasks)) {
    const Task task = task_of(ARGUMENTS, (uint)number);
    clear(vectors.sum_by_row, task.outputs);
    if (task.across) add_walk(task, vectors, false);
    if (task.along) add_walk(task, vectors, true);
    for (long i = task.outputs.begin; i < task.outputs.end; i++) {
      store_sum(task, i, vectors.sum_by_row[i - task.outputs.begin]);
    }
  }
}

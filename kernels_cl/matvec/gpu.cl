// The GPU schedule of the matvec family.

#define FOR_EACH_OUTPUT UNROLLED for (int i = 0; i < OUTPUTS; i++) if (OUTPUT < task.outputs.end)

#if PTX_FENCE
#define AT_ONCE (8 >> (DOUBLE + COMPLEX))

// For a team that is a whole group.
INLINE void combine_if_last(Task task, Seat seat, global uint* counters, local element* shared, local int* is_last) {
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_local_id(0) == 0) *is_last = arrives_last(counters + task.counter, task.parts);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (!*is_last) return;

  element sums[OUTPUTS] = {0};
  volatile global element* const products = task.products;
  ROLLED for (uint first = seat.depth_lane; first < task.parts; first += AT_ONCE * seat.depth_lanes) {
    element values[AT_ONCE][OUTPUTS] = {0};
    UNROLLED for (int s = 0; s < AT_ONCE; s++) {
      const uint part = first + s * seat.depth_lanes;
      FOR_EACH_OUTPUT if (part < task.parts) values[s][i] = products[part * task.length + OUTPUT];
    }
    UNROLLED for (int s = 0; s < AT_ONCE; s++) FOR_EACH_OUTPUT sums[i] += values[s][i];
  }
  add_across_team(seat, sums, shared);
  FOR_EACH_OUTPUT if (seat.depth_lane == 0) store_output(task, OUTPUT, sums[i]);
}
#endif

KERNEL void matvec(PARAMETERS) {
  local element shared[GROUP_SIZE > 1 ? OUTPUTS * GROUP_SIZE : 1];
  const uint item = ITEM;
  Seat seat;
  seat.output_lanes = GREATER((int)block / OUTPUTS, 1);
  seat.depth_lanes = GREATER((int)depth_lanes, 1);
  const uint team = seat.output_lanes * seat.depth_lanes;
  const Task task = task_of(ARGUMENTS, (uint)get_group_id(0) * (GROUP_SIZE >> LOG2(team)) + (item >> LOG2(team)));
  const uint output_stride = WALK == ALONG ? seat.depth_lanes : 1;
  seat.depth_stride = WALK == ALONG ? 1 : seat.output_lanes;
  seat.first_output = task.outputs.begin + (item >> LOG2(output_stride) & (seat.output_lanes - 1)) * RUN;
  seat.depth_lane = item >> LOG2(seat.depth_stride) & (seat.depth_lanes - 1);

  element sums[OUTPUTS];
  UNROLLED for (int i = 0; i < OUTPUTS; i++) sums[i] = ZERO;
  ROLLED for (int along = !task.across; along <= task.along; along++) add_walk(task, seat, along, sums);
  add_across_team(seat, sums, shared);
  FOR_EACH_OUTPUT if (seat.depth_lane == 0) store_sum(task, OUTPUT, sums[i]);
#if PTX_FENCE
  local int is_last;
  if (counters) combine_if_last(task, seat, counters, shared, &is_last);
#endif
}

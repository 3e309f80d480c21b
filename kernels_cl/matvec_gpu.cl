// The GPU schedule of the matvec family. A task belongs to a team of output lanes x depth lanes, whose shape the plan
// fits to the matrix; a group may hold many teams. Neighbouring items always read neighbouring rows.

#define STEPS (DOUBLE && COMPLEX ? 2 : 4)  // of the depth, whose loads are in flight together

typedef struct {
  long first_output;
  int output_lanes;
  int depth_lane, depth_lanes;
} Seat;

INLINE void add_walk(Task task, Seat seat, bool along, element* sums) {
  const Range depth = depth_of(task, along);
  const int length = (int)GREATER(depth.end - depth.begin, 0);
  const bool conjugate = conjugates(task, along);

  // For each output, the steps at which it has an element, counted from the start of the depth.
  int first[OUTPUTS];
  uint count[OUTPUTS];
  global const element* columns[OUTPUTS];
  UNROLLED for (int i = 0; i < OUTPUTS; i++) {
    const long output = seat.first_output + i * seat.output_lanes;
    const Range one = range(output, output + 1);
    const Range own = overlap(along ? rows_of(task.a, one) : columns_of(task.a, one), depth);
    first[i] = (int)(own.begin - depth.begin);
    count[i] = output < task.outputs.end ? (uint)GREATER(own.end - own.begin, 0) : 0;
    columns[i] = column_of(task.a, output) + depth.begin;
  }

  global const element* const x = task.x + depth.begin * task.x_increment;
  ROLLED for (int start = seat.depth_lane; start < length; start += STEPS * seat.depth_lanes) {
    element from_a[STEPS][OUTPUTS], from_x[STEPS];
    UNROLLED for (int s = 0; s < STEPS; s++) {
      const int step = start + s * seat.depth_lanes;
      global const element* const rows = column_of(task.a, depth.begin + step) + seat.first_output;
      from_x[s] = step < length ? x[step * task.x_increment] : ZERO;
      UNROLLED for (int i = 0; i < OUTPUTS; i++) {
        global const element* const at = along ? columns[i] + step : rows + i * seat.output_lanes;
        from_a[s][i] = (uint)(step - first[i]) < count[i] ? *at : ZERO;
      }
    }
    UNROLLED for (int s = 0; s < STEPS; s++) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) {
        const element sum = multiply_add(conjugate_if(conjugate, from_a[s][i]), from_x[s], sums[i]);
        sums[i] = (uint)(start + s * seat.depth_lanes - first[i]) < count[i] ? sum : sums[i];
      }
    }
  }
}

KERNEL void matvec(PARAMETERS) {
  const uint item = get_local_id(0);
  Seat seat;
  seat.output_lanes = GREATER((int)block / OUTPUTS, 1);
  seat.depth_lanes = GREATER((int)depth_lanes, 1);
  const uint team = seat.output_lanes * seat.depth_lanes;
  const Task task = task_of(ARGUMENTS, (uint)get_group_id(0) * (GROUP_SIZE / team) + item / team);
  const uint output_stride = walk == ALONG ? seat.depth_lanes : 1, depth_stride = walk == ALONG ? 1 : seat.output_lanes;
  seat.first_output = task.outputs.begin + (item / output_stride & (seat.output_lanes - 1));
  seat.depth_lane = item / depth_stride & (seat.depth_lanes - 1);

  element sums[OUTPUTS] = {0};
  if (task.across) add_walk(task, seat, false, sums);
  if (task.along) add_walk(task, seat, true, sums);

#if GROUP_SIZE > 1
  local element shared[OUTPUTS][GROUP_SIZE];
  ROLLED for (int width = seat.depth_lanes / 2; width > 0; width /= 2) {
    if (seat.depth_lane >= width && seat.depth_lane < 2 * width) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) shared[i][item] = sums[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (seat.depth_lane < width) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) sums[i] += shared[i][item + width * depth_stride];
    }
  }
#endif

  UNROLLED for (int i = 0; i < OUTPUTS; i++) {
    const long output = seat.first_output + i * seat.output_lanes;
    if (seat.depth_lane == 0 && output < task.outputs.end) store_output(task, output, sums[i]);
  }
}

// The GPU schedule of the matvec family. A task belongs to a team of output lanes x depth lanes, whose shape the plan
// fits to the matrix; a group may hold many teams. Neighbouring items always read neighbouring rows.

#define STEPS (8 >> (DOUBLE + COMPLEX))  // of the depth, whose loads are in flight together
#define EDGE_STEPS LESSER(STEPS, 4)

typedef struct {
  long first_output;
  int output_lanes;
  int depth_lane, depth_lanes, depth_stride;  // the stride is in items
} Seat;

// Where an item's next elements are. In packed storage the distance to the next column changes as it goes.
typedef struct {
  global const element *a[OUTPUTS], *x;
  long a_step, x_step;
  int a_step_change;
} Cursor;

INLINE void advance(Cursor* cursor) {
  UNROLLED for (int i = 0; i < OUTPUTS; i++) cursor->a[i] += cursor->a_step;
  cursor->x += cursor->x_step;
  cursor->a_step += cursor->a_step_change;
}

// For each output, the steps at which it has an element.
typedef struct {
  int first[OUTPUTS];
  uint count[OUTPUTS];
} Steps;

// Takes STEPS steps at which every output has an element, or else EDGE_STEPS of any kind.
INLINE void add_steps(Cursor* cursor, bool is_whole, Steps steps, int start, int lanes, int length, bool conjugate,
                      element* sums) {
#define FOR_EACH_STEP UNROLLED for (int s = 0; s < STEPS; s++) if (is_whole || s < EDGE_STEPS)
#define HAS_ELEMENT (is_whole || (uint)(start + s * lanes - steps.first[i]) < steps.count[i])
  element from_a[STEPS][OUTPUTS], from_x[STEPS];
  FOR_EACH_STEP {
    from_x[s] = is_whole || start + s * lanes < length ? *cursor->x : ZERO;
    UNROLLED for (int i = 0; i < OUTPUTS; i++) from_a[s][i] = HAS_ELEMENT ? *cursor->a[i] : ZERO;
    advance(cursor);
  }
  FOR_EACH_STEP {
    UNROLLED for (int i = 0; i < OUTPUTS; i++) {
      if (HAS_ELEMENT) sums[i] = multiply_add(conjugate_if(conjugate, from_a[s][i]), from_x[s], sums[i]);
    }
  }
}

INLINE void add_walk(Task task, Seat seat, bool along, element* sums) {
  const Range depth = depth_of(task, along);
  const int length = (int)GREATER(depth.end - depth.begin, 0), lanes = seat.depth_lanes;
  const long first_step = depth.begin + seat.depth_lane;
  const Band a = task.a;

  Cursor cursor;
  cursor.x = task.x + first_step * task.x_increment;
  cursor.x_step = lanes * task.x_increment;
  cursor.a_step = along ? lanes : column_of(a, first_step + lanes) - column_of(a, first_step);
  cursor.a_step_change = along ? 0 : (int)a.bend * lanes * lanes;

#define STEP_OF(index) (int)clamp((index)-depth.begin, 0L, (long)length)
  const long before = along ? a.above : a.below, after = along ? a.below : a.above;

  // An output past the end repeats the last one, so that it needs no test.
  Steps steps;
  UNROLLED for (int i = 0; i < OUTPUTS; i++) {
    const long output = LESSER(seat.first_output + i * seat.output_lanes, task.outputs.end - 1);
    cursor.a[i] = along ? column_of(a, output) + first_step : column_of(a, first_step) + output;
    steps.first[i] = STEP_OF(output - before);
    steps.count[i] = max(STEP_OF(output + after + 1) - steps.first[i], 0);
  }

  // The same for the whole team, so that its items stay in one loop.
  const int whole_begin = STEP_OF(task.outputs.end - 1 - before), whole_end = STEP_OF(task.outputs.begin + after + 1);
  const bool conjugate = conjugates(task, along);
  int start = seat.depth_lane;
  ROLLED while (start < length) {
    ROLLED for (; whole_begin <= start && start + (STEPS - 1) * lanes < whole_end; start += STEPS * lanes) {
      add_steps(&cursor, true, steps, start, lanes, length, conjugate, sums);
    }
    if (start < length) add_steps(&cursor, false, steps, start, lanes, length, conjugate, sums);
    start += EDGE_STEPS * lanes;
  }
}

// The items of depth lane 0 get the sums of their team. Every item must call this.
INLINE void add_across_team(Seat seat, element* sums, local element* shared) {
#if GROUP_SIZE > 1
  local element* const own = shared + get_local_id(0);
  ROLLED for (int width = seat.depth_lanes / 2; width > 0; width /= 2) {
    if (seat.depth_lane >= width && seat.depth_lane < 2 * width) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) own[i * GROUP_SIZE] = sums[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (seat.depth_lane < width) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) sums[i] += own[i * GROUP_SIZE + width * seat.depth_stride];
    }
  }
#endif
}

#define OUTPUT (seat.first_output + i * seat.output_lanes)
#define FOR_EACH_OUTPUT UNROLLED for (int i = 0; i < OUTPUTS; i++) if (OUTPUT < task.outputs.end)

#if PTX_FENCE
// For a team that is a whole group.
INLINE void gather_if_last(Task task, Seat seat, global uint* tickets, local element* shared, local int* is_last) {
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_local_id(0) == 0) *is_last = arrives_last(tickets + task.ticket, task.parts);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (!*is_last) return;

  element sums[OUTPUTS] = {0};
  volatile global element* const products = task.products;
  ROLLED for (uint first = seat.depth_lane; first < task.parts; first += STEPS * seat.depth_lanes) {
    element values[STEPS][OUTPUTS] = {0};
    UNROLLED for (int s = 0; s < STEPS; s++) {
      const uint part = first + s * seat.depth_lanes;
      FOR_EACH_OUTPUT if (part < task.parts) values[s][i] = products[part * task.length + OUTPUT];
    }
    UNROLLED for (int s = 0; s < STEPS; s++) FOR_EACH_OUTPUT sums[i] += values[s][i];
  }
  add_across_team(seat, sums, shared);
  FOR_EACH_OUTPUT if (seat.depth_lane == 0) store_output(task, OUTPUT, sums[i]);
}
#endif

KERNEL void matvec(PARAMETERS) {
  local element shared[GROUP_SIZE > 1 ? OUTPUTS * GROUP_SIZE : 1];
  const uint item = get_local_id(0);
  Seat seat;
  seat.output_lanes = GREATER((int)block / OUTPUTS, 1);
  seat.depth_lanes = GREATER((int)depth_lanes, 1);
  const uint team = seat.output_lanes * seat.depth_lanes;
  const Task task = task_of(ARGUMENTS, (uint)get_group_id(0) * (GROUP_SIZE >> LOG2(team)) + (item >> LOG2(team)));
  const uint output_stride = walk == ALONG ? seat.depth_lanes : 1;
  seat.depth_stride = walk == ALONG ? 1 : seat.output_lanes;
  seat.first_output = task.outputs.begin + (item >> LOG2(output_stride) & (seat.output_lanes - 1));
  seat.depth_lane = item >> LOG2(seat.depth_stride) & (seat.depth_lanes - 1);

  element sums[OUTPUTS] = {0};
  ROLLED for (int along = !task.across; along <= task.along; along++) add_walk(task, seat, along, sums);
  add_across_team(seat, sums, shared);
  FOR_EACH_OUTPUT if (seat.depth_lane == 0) store_sum(task, OUTPUT, sums[i]);
#if PTX_FENCE
  local int is_last;
  if (tickets) gather_if_last(task, seat, tickets, shared, &is_last);
#endif
}

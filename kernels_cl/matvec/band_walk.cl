// A GPU item's walk through any band, element by element.

#define STEPS (8 >> (DOUBLE + COMPLEX))  // of the depth, whose loads are in flight together
#define EDGE_STEPS LESSER(STEPS, 4)

// Where an item's next elements are. In packed storage the distance to the next column changes as it goes.
typedef struct {
  global const stored *a[OUTPUTS], *x;
  long a_step, x_step;
  int a_step_change, unused;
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
  stored from_a[STEPS][OUTPUTS], from_x[STEPS];
  FOR_EACH_STEP {
    from_x[s] = is_whole || start + s * lanes < length ? *cursor->x : (stored)(0);
    UNROLLED for (int i = 0; i < OUTPUTS; i++) from_a[s][i] = HAS_ELEMENT ? *cursor->a[i] : (stored)(0);
    advance(cursor);
  }
  FOR_EACH_STEP {
    UNROLLED for (int i = 0; i < OUTPUTS; i++) {
      if (HAS_ELEMENT)
        sums[i] = multiply_add(conjugate_if(conjugate, widened(from_a[s][i])), widened(from_x[s]), sums[i]);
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
  cursor.a_step_change = along ? 0 : (int)a.stride_growth * lanes * lanes;

#define STEP_OF(index) (int)clamp((index)-depth.begin, 0L, (long)length)
  const long before = along ? a.above : a.below, after = along ? a.below : a.above;

  // An output past the end repeats the last one, so that it needs no test.
  Steps steps;
  UNROLLED for (int i = 0; i < OUTPUTS; i++) {
    const long output = LESSER(OUTPUT, task.outputs.end - 1);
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

// A GPU item's walk through a general matrix whose columns are whole, aligned packs of 16 bytes. Zeros stand in for the
// steps past the end.

#define FOR_EACH_STEP UNROLLED for (int s = 0; s < STEPS; s++)
#define EXISTS (first + s * lanes < length)

// Compilers keep a union of words and shorts in memory, so 16-bit numbers are shifted out of their words.
#if NARROW_INPUT
typedef uint word;
typedef uint2 run_bits;
#define AT(bits, e) widened((stored)((bits).words[(e) / 2] >> (e) % 2 * 16))
#else
typedef element word;
typedef uint4 run_bits;
#define AT(bits, e) (bits).words[e]
#endif

#if PACKED_WALK == ALONG

#define STEPS 2  // whose loads are in flight together

typedef union {
  uint4 all;
  word words[16 / sizeof(word)];
} Pack;

// A step is a pack of x, which is aligned too.
INLINE void add_walk(Task task, Seat seat, bool along, element* sums) {
  const Range depth = depth_of(task, true);
  const int length = (int)GREATER(depth.end - depth.begin, 0) / PACK, lanes = seat.depth_lanes;
  global const uint4 *a[OUTPUTS], *const x = (global const uint4*)(task.x + depth.begin);
  UNROLLED for (int i = 0; i < OUTPUTS; i++) {
    a[i] = (global const uint4*)(task.a.at + LESSER(OUTPUT, task.outputs.end - 1) * task.a.stride + depth.begin);
  }
  ROLLED for (int first = seat.depth_lane; first < length; first += STEPS * lanes) {
    Pack from_a[STEPS][OUTPUTS], from_x[STEPS];
    FOR_EACH_STEP {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) from_a[s][i].all = EXISTS ? a[i][first + s * lanes] : (uint4)(0);
      from_x[s].all = EXISTS ? x[first + s * lanes] : (uint4)(0);
    }
    FOR_EACH_STEP UNROLLED for (int e = 0; e < PACK; e++) {
      const element factor = AT(from_x[s], e);
      UNROLLED for (int i = 0; i < OUTPUTS; i++) {
        sums[i] = multiply_add(conjugate_if(task.a.conjugate, AT(from_a[s][i], e)), factor, sums[i]);
      }
    }
  }
}

#else

#define STEPS LESSER(4 * PACK, 16)

typedef union {
  run_bits runs[OUTPUTS / RUN];
  word words[OUTPUTS * sizeof(stored) / sizeof(word)];
} Column;

// A run past the end repeats the last one.
INLINE void add_walk(Task task, Seat seat, bool along, element* sums) {
  const Range depth = depth_of(task, false);
  const int length = (int)GREATER(depth.end - depth.begin, 0), lanes = seat.depth_lanes;
  const long start = depth.begin + seat.depth_lane, a_step = lanes * task.a.stride, x_step = lanes * task.x_increment;
  global const stored *a[OUTPUTS / RUN], *x = task.x + start * task.x_increment;
  UNROLLED for (int i = 0; i < OUTPUTS; i += RUN) {
    a[i / RUN] = task.a.at + start * task.a.stride + LESSER(OUTPUT, task.outputs.end - RUN);
  }
  ROLLED for (int first = seat.depth_lane; first < length; first += STEPS * lanes) {
    Column from_a[STEPS];
    stored from_x[STEPS];
    FOR_EACH_STEP {
      UNROLLED for (int i = 0; i < OUTPUTS / RUN; i++) {
        from_a[s].runs[i] = EXISTS ? *(global const run_bits*)a[i] : (run_bits)(0);
        a[i] += a_step;
      }
      from_x[s] = EXISTS ? *x : (stored)(0);
      x += x_step;
    }
    FOR_EACH_STEP UNROLLED for (int i = 0; i < OUTPUTS; i++) {
      sums[i] = multiply_add(conjugate_if(task.a.conjugate, AT(from_a[s], i)), widened(from_x[s]), sums[i]);
    }
  }
}

#endif

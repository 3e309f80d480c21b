// A GPU item's walk through a general matrix whose columns are whole, aligned packs of 16 bytes. Zeros stand in for the
// steps past the end.

#define FOR_EACH_STEP UNROLLED for (int s = 0; s < STEPS; s++)
#define EXISTS (first + s * lanes < length)

// What an item reads of a column at once: a pack, but only as many 16-bit numbers as it has outputs if it walks across.
#if NARROW_INPUT && PACKED_WALK == ACROSS
#define WORDS 2
#else
#define WORDS 4
#endif
typedef JOINED(uint, WORDS) Bits;

INLINE void decode(element* each, Bits bits) {
#if NARROW_INPUT
  uint words[WORDS];
  UNPACK(WORDS, words, bits);
  UNROLLED for (int e = 0; e < 2 * WORDS; e++) each[e] = widened((stored)(words[e / 2] >> e % 2 * 16));
#elif DOUBLE
  UNPACK(ELEMENTS_IN_16_BYTES, each, as_double2(bits));
#else
  UNPACK(ELEMENTS_IN_16_BYTES, each, as_float4(bits));
#endif
}

#if PACKED_WALK == ALONG

#define STEPS 2  // whose loads are in flight together

// A step is a pack of x, which is aligned too.
INLINE void add_walk(Task task, Seat seat, bool along, element* sums) {
  const Range depth = depth_of(task, true);
  const int length = (int)GREATER(depth.end - depth.begin, 0) / PACK, lanes = seat.depth_lanes;
  global const uint4 *a[OUTPUTS], *const x = (global const uint4*)(task.x + depth.begin);
  UNROLLED for (int i = 0; i < OUTPUTS; i++) {
    a[i] = (global const uint4*)(task.a.at + LESSER(OUTPUT, task.outputs.end - 1) * task.a.stride + depth.begin);
  }
  ROLLED for (int first = seat.depth_lane; first < length; first += STEPS * lanes) {
    Bits from_a[STEPS][OUTPUTS], from_x[STEPS];
    FOR_EACH_STEP {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) from_a[s][i] = EXISTS ? a[i][first + s * lanes] : (uint4)(0);
      from_x[s] = EXISTS ? x[first + s * lanes] : (uint4)(0);
    }
    FOR_EACH_STEP {
      element of_x[PACK], of_a[PACK];
      decode(of_x, from_x[s]);
      UNROLLED for (int i = 0; i < OUTPUTS; i++) {
        decode(of_a, from_a[s][i]);
        UNROLLED for (int e = 0; e < PACK; e++) {
          sums[i] = multiply_add(conjugate_if(task.a.conjugate, of_a[e]), of_x[e], sums[i]);
        }
      }
    }
  }
}

#else

#ifdef FEW_REGISTERS
#define STEPS LESSER(2 * PACK, 8)
#else
#define STEPS LESSER(4 * PACK, 16)
#endif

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
    Bits from_a[STEPS][OUTPUTS / RUN];
    stored from_x[STEPS];
    FOR_EACH_STEP {
      UNROLLED for (int i = 0; i < OUTPUTS / RUN; i++) {
        from_a[s][i] = EXISTS ? *(global const Bits*)a[i] : (Bits)(0);
        a[i] += a_step;
      }
      from_x[s] = EXISTS ? *x : (stored)(0);
      x += x_step;
    }
    FOR_EACH_STEP UNROLLED for (int i = 0; i < OUTPUTS; i += RUN) {
      element of_a[RUN];
      decode(of_a, from_a[s][i / RUN]);
      UNROLLED for (int e = 0; e < RUN; e++) {
        sums[i + e] = multiply_add(conjugate_if(task.a.conjugate, of_a[e]), widened(from_x[s]), sums[i + e]);
      }
    }
  }
}

#endif

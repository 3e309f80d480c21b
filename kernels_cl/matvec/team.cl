// On a GPU a task belongs to a team of output lanes x depth lanes, whose shape the plan fits to the matrix; a group may
// hold many teams. Neighbouring items always read neighbouring rows.

#define PACK (16 / (int)sizeof(stored))
#define RUN (PACKED_WALK == ACROSS ? LESSER(PACK, OUTPUTS) : 1)  // an item's outputs that are neighbours

typedef struct {
  long first_output;
  int output_lanes;
  int depth_lane, depth_lanes, depth_stride;  // the stride is in items
} Seat;

#define OUTPUT (seat.first_output + i / RUN * RUN * seat.output_lanes + i % RUN)

INLINE element shuffled_element(element value, uint distance) {
#if COMPLEX
  return (element)(shuffled(value.x, distance), shuffled(value.y, distance));
#else
  return shuffled(value, distance);
#endif
}

// The items of depth lane 0 get the sums of their team. Every item must call this.
INLINE void add_across_team(Seat seat, element* sums, local element* shared) {
#if GROUP_SIZE > 1
  local element* const own = shared + ITEM;
  int width = seat.depth_lanes / 2;
  ROLLED for (; width * seat.depth_stride >= (int)SHUFFLE_WIDTH; width /= 2) {
    if (seat.depth_lane >= width && seat.depth_lane < 2 * width) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) own[i * GROUP_SIZE] = sums[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (seat.depth_lane < width) {
      UNROLLED for (int i = 0; i < OUTPUTS; i++) sums[i] += own[i * GROUP_SIZE + width * seat.depth_stride];
    }
  }
  ROLLED for (; SHUFFLE_WIDTH > 1 && width > 0; width /= 2) {
    UNROLLED for (int i = 0; i < OUTPUTS; i++) sums[i] += shuffled_element(sums[i], width * seat.depth_stride);
  }
#endif
}

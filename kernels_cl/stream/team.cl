// The TEAM neighbours in a warp that share a block. Items that are left over at the end of a warp stay idle.

#if SHUFFLES

#define WARP 32

INLINE float from_lane(float value, int lane) {
  float other;
  __asm__ volatile("shfl.sync.idx.b32 %0, %1, %2, 31, -1;" : "=f"(other) : "f"(value), "r"(lane));
  return other;
}

// Every item of the warp must call this. Each step doubles the stretch of the ring that an item has seen.
INLINE float scale_of_team(float scale) {
  const int lane = (int)get_local_id(0) % WARP, seat = lane % TEAM;
  UNROLLED for (int seen = 1; seen < TEAM; seen *= 2) {
    scale = kiln_scale_with_float(scale, from_lane(scale, (lane - seat + (seat + seen) % TEAM) % WARP));
  }
  return scale;
}

#else

#define WARP GROUP_SIZE

INLINE float scale_of_team(float scale) { return scale; }

#endif

// Split-k in one launch. Each warp leaves its sums in the workspace, and of the warps that share a patch of C, the last
// to arrive adds them up in the order of the parts.

// The lane's place in the first part. A block has `size` sums, in chunks that follow one another down its `rows`.
INLINE global real* place_of_chunk(global real* parts, int rows, int2 corner) {
  return parts + (corner.y / 16 * (rows / 32) + corner.x / CHUNK_ROWS) * 32 * CHUNK + LANE * 4;
}

INLINE void leave_chunk(global real* to, const real* sums) {
  UNROLLED for (int s = 0; s < CHUNK; s += 4) {
    *(global JOINED(REAL_NAME, 4)*)(to + 32 * s) =
        (JOINED(REAL_NAME, 4))(sums[s], sums[s + 1], sums[s + 2], sums[s + 3]);
  }
}

INLINE bool warp_arrives_last(volatile global uint* counter, int parts) {
  int is_last = false;
  join_warp();
  if (LANE == 0) is_last = arrives_last(counter, parts);
  __asm__ volatile("shfl.sync.idx.b32 %0, %0, 0, 31, 0xffffffff; bar.warp.sync 0xffffffff;" : "+r"(is_last)::"memory");
  return is_last;
}

// Several parts are read at once, and past the first level of the cache.
INLINE Chunk combined_chunk(global const real* from, int size, int parts) {
  Chunk total = {0};
  ROLLED for (int first = 0; first < parts; first += 4) {
    uint words[4][CHUNK] = {0};
    UNROLLED for (int p = 0; p < 4; p++) UNROLLED for (int s = 0; s < CHUNK; s += 4) {
      __asm__ volatile("{.reg .pred p; setp.ne.s32 p, %5, 0; @p ld.global.cg.v4.b32 {%0,%1,%2,%3}, [%4];}"
                       : "+r"(words[p][s]), "+r"(words[p][s + 1]), "+r"(words[p][s + 2]), "+r"(words[p][s + 3])
                       : "l"(from + (first + p) * size + 32 * s), "r"((int)(first + p < parts))
                       : "memory");
    }
    UNROLLED for (int p = 0; p < 4; p++) UNROLLED for (int s = 0; s < CHUNK; s++) total.sums[s] +=
        JOINED(as_, REAL_NAME)(words[p][s]);
  }
  return total;
}

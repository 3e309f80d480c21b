// A warp leaves its plain chunks of C in local memory, and the copy engine stores them while the next task starts.
//
// The engine stores boxes of 16 columns. Those have 128 bytes each, or 64 if a block would otherwise end within a box.
// A round has as many chunks as the warp's memory holds, which is at least two.

typedef struct {
  global const uchar* map;  // null if the engine cannot address C
  uint start, unused;       // so that there is no padding
  int round, line;          // in chunks, and in bytes of a box's column
} Staging;

// Where the first column of a chunk starts, before the swizzle.
INLINE uint place_in_round(Staging staging, bool has_shorts, int index) {
  const uint slot = index & (staging.round - 1);
  return !has_shorts ? slot * 2048 : staging.line == 64 ? slot * 1024 : slot / 2 * 2048 + slot % 2 * 64;
}

INLINE void stage_chunk(Task task, bool has_shorts, int index, const Chunk* chunk, Staging staging) {
  if ((index & (staging.round - 1)) == 0) {
    await_stores();
    join_warp();
  }
  const uint place = place_in_round(staging, has_shorts, index);
#if NARROW_OUTPUT
  if (has_shorts) {
    const uint column = LANE % 16, swizzle = (staging.line == 64 ? column / 2 % 4 : column % 8) * 16;
    const uint own = (column * staging.line + LANE / 16 * 16) ^ swizzle;
    UNROLLED for (int first = 0; first < CHUNK / 2; first += 4) {
#define WORD(i) "r"(narrowed_pair(chunk->pairs[first + i], task.c.type))
      __asm__ volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};"
                       :
                       : "r"(staging.start + (own ^ (place + 8 * first))), WORD(0), WORD(1), WORD(2), WORD(3)
                       : "memory");
    }
    return;
  }
#endif
  const uint own = (LANE / 4 * 128 + LANE % 4 * 8) ^ LANE / 4 * 16;
  FOR_EACH_PAIR {
    __asm__ volatile("st.shared.v2.b32 [%0], {%1,%2};"
                     :
                     : "r"(staging.start + place + s / 2 % 2 * 1024 + (own ^ s / 4 * 32)), "r"(as_uint(chunk->sums[s])),
                       "r"(as_uint(chunk->sums[s + 1]))
                     : "memory");
  }
}

// If the chunk ends a round, a lane for each box of that round stores it.
INLINE void store_round(Task task, Patch patch, bool has_shorts, int index, int layer, Staging staging) {
  const int first = index & -staging.round, own = first + LANE;
  if ((index + 1 < CHUNKS && index + 1 < first + staging.round) || !has_chunk(task, corner_of_chunk(patch, first)))
    return;
  __asm__ volatile("fence.proxy.async.shared::cta;" ::: "memory");
  join_warp();
  const int2 corner = corner_of_chunk(patch, own);
  const uint place = place_in_round(staging, has_shorts, own);
  if (own > index || place % 1024 != 0 || !has_chunk(task, corner)) return;
  store_box(staging.map, (task.row + corner.x) * (has_shorts ? 1 : (int)sizeof(element) / 2), task.column + corner.y,
            layer, staging.start + place);
}

INLINE void store_simple_sums(Task task, Patch patch, bool has_shorts, int layer, const Sums* sums, Staging staging) {
  ChunkOperands ahead = operands_of_chunk(task, patch, 0);
  UNROLLED for (int index = 0; index < CHUNKS; index++) {
    const Chunk chunk = simple_chunk(task, patch, sums, index, &ahead);
    if (has_chunk(task, corner_of_chunk(patch, index))) stage_chunk(task, has_shorts, index, &chunk, staging);
    if ((index + 1) % (has_shorts ? 4 : 2) == 0 || index + 1 == CHUNKS)
      store_round(task, patch, has_shorts, index, layer, staging);
  }
}

// A warp leaves its part of C in local memory, and the copy engine stores it while the next task starts.

#define SPAN 256  // the bytes of a column that are staged at once
#define STAGING_PITCH (SPAN + 16)
#define STAGING_BYTES (15 * STAGING_PITCH + SPAN)

// A chunk takes `bytes` of each column.
INLINE void begin_chunk(int index, int bytes) {
  if (index * bytes % SPAN != 0) return;
  await_stores();
  join_warp();
}

INLINE void end_chunk(Task task, int index, int bytes, int column, uint staging) {
  const int end = (index + 1) * bytes, first = index * bytes / SPAN * SPAN, lane = get_local_id(0) % 32;
  if (end % SPAN != 0 && index + 1 < STRIP / CHUNK) return;
  __asm__ volatile("fence.proxy.async.shared::cta;" ::: "memory");
  join_warp();
  const int own_column = column - lane / 4 + lane, length = LESSER(end, COLUMN_BYTES) - first;
  if (lane < 16 && own_column < task.b.outer && length > 0) {
    store_run((global uchar*)ADDRESS(address_in_c(task, 0, own_column)) + first, staging + lane * STAGING_PITCH,
              length);
  }
}

INLINE void write_plain_chunk(Task task, int index, int row, int column, const Chunk* chunk, uint staging) {
  const uint lane = get_local_id(0) % 32;
#if NARROW_OUTPUT
  if (HAS_SHORTS) {
    begin_chunk(index, 64);
    UNROLLED for (int first = 0; first < CHUNK / 2; first += 4) {
#define WORD(i) "r"(narrowed_pair(chunk->pairs[first + i], task.c.type))
      __asm__ volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};"
                       :
                       : "r"(staging + lane % 16 * STAGING_PITCH + lane / 16 * 16 + index * 64 % SPAN + 8 * first),
                         WORD(0), WORD(1), WORD(2), WORD(3)
                       : "memory");
    }
    return end_chunk(task, index, 64, column, staging);
  }
#endif
  begin_chunk(index, 128);
  const uint own = staging + lane / 4 * STAGING_PITCH + lane % 4 * 8 + index * 128 % SPAN;
  FOR_EACH_PAIR {
    __asm__ volatile("st.shared.v2.b32 [%0], {%1,%2};"
                     :
                     : "r"(own + s / 2 % 2 * 8 * STAGING_PITCH + s / 4 * 32), "r"(as_uint(chunk->sums[s])),
                       "r"(as_uint(chunk->sums[s + 1]))
                     : "memory");
  }
  end_chunk(task, index, 128, column, staging);
}

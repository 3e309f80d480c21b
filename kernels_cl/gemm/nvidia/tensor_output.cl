// How the sums of the narrow tensor cores become C. A strip is stored in chunks of 32 real rows.

#define CHUNK 16
#define CHUNK_ROWS (32 / REALS)
#define FOR_EACH_VALUE UNROLLED for (int v = 0; v < CHUNK / REALS; v++)
#define ROW_OF(s) (row + (8 * ((s) / 4) + (s) % 2) / REALS)
#define COLUMN_OF(s) (column + 8 * ((s) / 2 % 2))
#define PLACE_OF_VALUE ROW_OF(v* REALS), COLUMN_OF(v* REALS)

typedef union {
  real sums[CHUNK];
  element values[CHUNK / REALS];
  complex_number pairs[CHUNK / 2];
} Chunk;

// A plain block is unmasked, and each of its columns starts and ends at a multiple of 16 bytes, so its pairs move at
// once. Each kernel defines how.
INLINE void write_plain_chunk(Task task, int index, int row, int column, const Chunk* chunk, uint staging);

#if NARROW_OUTPUT

#define HAS_SHORTS (task.c.type != FLOATS)
#define ADDRESS(output) (output).at

INLINE uint narrowed_pair(float2 pair, long type) {
  uint bits;
  __asm__("{.reg .pred p; setp.ne.s32 p, %3, 0; @p cvt.rn.f16x2.f32 %0, %2, %1; @!p cvt.rn.bf16x2.f32 %0, %2, %1;}"
          : "=r"(bits)
          : "f"(pair.x), "f"(pair.y), "r"((int)(type == HALVES)));
  return bits;
}

#else

#define HAS_SHORTS false
#define ADDRESS(output) (output)

#endif

#define COLUMN_BYTES (task.a.outer * (HAS_SHORTS ? 2 : (int)sizeof(element)))
#define FOR_EACH_PAIR UNROLLED for (int s = 0; s < CHUNK; s += 2)
#define PAIR_IN_C(type)    \
  (*(global type*)ADDRESS( \
      address_in_c(task, LESSER(ROW_OF(s), task.a.outer - 2 / REALS), LESSER(COLUMN_OF(s), task.b.outer - 1))))

INLINE Chunk read_plain_chunk(Task task, int row, int column) {
  Chunk old;
#if NARROW_OUTPUT
  if (HAS_SHORTS) {
    uint bits[CHUNK / 2];
    FOR_EACH_PAIR bits[s / 2] = PAIR_IN_C(uint);
    FOR_EACH_PAIR old.pairs[s / 2] = (float2)(decoded(task.c, bits[s / 2]), decoded(task.c, bits[s / 2] >> 16));
    return old;
  }
#endif
  FOR_EACH_PAIR old.pairs[s / 2] = PAIR_IN_C(complex_number);
  return old;
}

INLINE Chunk read_any_chunk(Task task, int row, int column) {
  output_bits bits[CHUNK / REALS];
  Chunk old;
  FOR_EACH_VALUE bits[v] = load_output(nearest_in_c(task, PLACE_OF_VALUE));
  FOR_EACH_VALUE old.values[v] = decoded(task.c, bits[v]);
  return old;
}

INLINE Chunk finished_chunk(Task task, bool is_plain, int row, int column, const real* sums) {
  Chunk chunk;
  UNROLLED for (int s = 0; s < CHUNK; s++) chunk.sums[s] = sums[s];
  FOR_EACH_VALUE chunk.values[v] = scaled(task.alpha, chunk.values[v]);
  if (!is_zero(task.beta)) {
    const Chunk old = is_plain ? read_plain_chunk(task, row, column) : read_any_chunk(task, row, column);
    FOR_EACH_VALUE chunk.values[v] += scaled(task.beta, old.values[v]);
  }
  FOR_EACH_VALUE chunk.values[v] = finished(task, PLACE_OF_VALUE, chunk.values[v]);
  return chunk;
}

#if MASKED_FACTORS
INLINE void mend_sums(Task task, int row, int first_column, Sums* sums) {
  const int column = first_column + get_local_id(0) % 32 / 4;
#define PART(i) sums->at[(i) / STRIP][(i) % STRIP]
#define PLACE_OF_PART(i) ROW_OF(i % STRIP), COLUMN_OF(i % STRIP) + 16 * (i / STRIP), i& COMPLEX
  MEND_NANS(task, real, STRIPS * STRIP, PART, PLACE_OF_PART)
  __asm__ volatile("bar.warp.sync 0xffffffff;");  // the lanes store together
}
#endif

// The warp's sums start at (first_row, first_column) of the block. They do not survive this.
INLINE void store_sums(Task task, int first_row, int first_column, Sums* sums, uint staging) {
  const int lane = get_local_id(0) % 32, rows = task.a.outer - first_row;
#if MASKED_FACTORS
  mend_sums(task, first_row + lane % 4 * 2 / REALS, first_column, sums);
#endif
  const bool is_plain =
      COLUMN_BYTES % 16 == 0 && keeps_all(task.c_mask, TILE_M, TILE_N) && columns_are_aligned(task.c, task.c_stride);
  UNROLLED for (int strip = 0; strip < STRIPS; strip++) {
    if (first_column + 16 * strip >= task.b.outer) return;
    const int column = first_column + 16 * strip + lane / 4;
    int row = first_row + lane % 4 * 2 / REALS;
    real* const next = sums->at[strip];
    if (is_plain) {
      UNROLLED for (int i = 0; i < STRIP / CHUNK; i++, row += CHUNK_ROWS) {
        const Chunk chunk = finished_chunk(task, true, row, column, next + i * CHUNK);
        write_plain_chunk(task, i, row, column, &chunk, staging);
      }
      continue;
    }
    // Registers cannot be indexed, so they move down instead. Unrolled, this would take seconds to compile.
    ROLLED for (int done = 0; done < LESSER(rows, WORKER_M); done += CHUNK_ROWS, row += CHUNK_ROWS) {
      const Chunk chunk = finished_chunk(task, false, row, column, next);
      FOR_EACH_VALUE store_value(task, PLACE_OF_VALUE, chunk.values[v]);
      UNROLLED for (int s = CHUNK; s < STRIP; s++) next[s - CHUNK] = next[s];
    }
  }
}

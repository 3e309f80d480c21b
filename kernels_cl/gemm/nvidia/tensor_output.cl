// How the sums of the narrow tensor cores become C. They are stored in chunks of 32 real rows by 16 columns.

#define CHUNK 16  // the sums of one lane
#define CHUNKS (STRIPS * STRIP / CHUNK)
#define CHUNK_ROWS (32 / REALS)
#define FOR_EACH_VALUE UNROLLED for (int v = 0; v < CHUNK / REALS; v++)
#define LANE ((int)get_local_id(0) % 32)
#define ROW_FROM(corner, s) ((corner).x + (8 * ((s) / 4) + LANE % 4 * 2 + (s) % 2) / REALS)
#define COLUMN_FROM(corner, s) ((corner).y + LANE / 4 + 8 * ((s) / 2 % 2))
#define ROW_OF(s) ROW_FROM(corner, s)
#define COLUMN_OF(s) COLUMN_FROM(corner, s)
#define PLACE_OF_VALUE ROW_OF(v* REALS), COLUMN_OF(v* REALS)

typedef union {
  real sums[CHUNK];
  element values[CHUNK / REALS];
  complex_number pairs[CHUNK / 2];
} Chunk;

// Where the sums of a warp lie in the block.
typedef struct {
  int row, column;
  int chunks_of_strip, strip_distance;
} Patch;

// A warp with one strip of registers may still have two of the block.
INLINE int2 corner_of_chunk(Patch patch, int index) {
  const int strip = STRIPS > 1 ? index / (STRIP / CHUNK) : index >= patch.chunks_of_strip;
  return (int2)(patch.row + (index - strip * patch.chunks_of_strip) * CHUNK_ROWS,
                patch.column + strip * patch.strip_distance);
}

INLINE bool has_chunk(Task task, int2 corner) { return corner.x < task.a.outer && corner.y < task.b.outer; }

// The empty statements keep the compiler from starting on all chunks at once, for which it lacks the registers.
INLINE Chunk chunk_from(const real* sums) {
  Chunk chunk;
  UNROLLED for (int s = 0; s < CHUNK; s++) {
    real sum = sums[s];
    __asm__ volatile("" : SUM_REGISTER(sum));
    chunk.sums[s] = sum;
  }
  return chunk;
}

#define CHUNK_AT(sums, index) chunk_from((sums)->at[(index)*CHUNK / STRIP] + (index)*CHUNK % STRIP)

INLINE Chunk scaled_chunk(element alpha, Chunk chunk) {
  FOR_EACH_VALUE chunk.values[v] = scaled(alpha, chunk.values[v]);
  return chunk;
}

// Registers cannot be indexed.
INLINE Chunk chunk_at(const Sums* sums, int index) {
#define TAKE(i) \
  if (i < CHUNKS && index == i) return CHUNK_AT(sums, i);
  TAKE(7) TAKE(6) TAKE(5) TAKE(4) TAKE(3) TAKE(2) TAKE(1) return CHUNK_AT(sums, 0);
}

#if NARROW_OUTPUT

#define SIZE_IN(output) ((output).type != FLOATS ? 2 : 4)
#define ADDRESS(output) (output).at

#define NARROWED(to) __asm__("cvt.rn." to "x2.f32 %0, %2, %1;" : "=r"(bits) : "f"(pair.x), "f"(pair.y))

INLINE uint narrowed_pair(complex_number results, long type) {
  const float2 pair = as_float2(results);
  uint bits;
  if (type == HALVES) {
    NARROWED("f16");
  } else {
    NARROWED("bf16");
  }
  return bits;
}

#else

#define SIZE_IN(output) (int)sizeof(element)
#define ADDRESS(output) (output)

#endif

#define HAS_SHORTS (SIZE_IN(task.c) == 2)
#define COLUMN_BYTES (task.a.outer * SIZE_IN(task.c))
#define FOR_EACH_PAIR UNROLLED for (int s = 0; s < CHUNK; s += 2)
#define PAIR_IN_C(type)    \
  (*(global type*)ADDRESS( \
      address_in_c(task, LESSER(ROW_OF(s), task.a.outer - 2 / REALS), LESSER(COLUMN_OF(s), task.b.outer - 1))))

// A plain block is unmasked, and each of its columns starts and ends at a multiple of 16 bytes, so its pairs move at
// once.
INLINE bool is_plain_block(Task task) {
  return COLUMN_BYTES % 16 == 0 && keeps_all(task.c_mask, task.a.outer, task.b.outer) &&
         columns_are_aligned(task.c, task.c_stride);
}

INLINE Chunk read_plain_chunk(Task task, int2 corner) {
  Chunk old;
#if NARROW_OUTPUT
  if (HAS_SHORTS) {
    uint bits[CHUNK / 2];
    FOR_EACH_PAIR bits[s / 2] = PAIR_IN_C(uint);
    FOR_EACH_PAIR old.pairs[s / 2] = (complex_number)(decoded(task.c, bits[s / 2]), decoded(task.c, bits[s / 2] >> 16));
    return old;
  }
#endif
  FOR_EACH_PAIR old.pairs[s / 2] = PAIR_IN_C(complex_number);
  return old;
}

INLINE Chunk read_any_chunk(Task task, int2 corner) {
  output_bits bits[CHUNK / REALS];
  Chunk old;
  FOR_EACH_VALUE bits[v] = load_output(nearest_in_c(task, PLACE_OF_VALUE));
  FOR_EACH_VALUE old.values[v] = decoded(task.c, bits[v]);
  return old;
}

INLINE void finish_chunk(Task task, bool is_plain, int2 corner, Chunk* chunk) {
  *chunk = scaled_chunk(task.alpha, *chunk);
  if (!is_zero(task.beta)) {
    const Chunk old = is_plain ? read_plain_chunk(task, corner) : read_any_chunk(task, corner);
    FOR_EACH_VALUE chunk->values[v] += scaled(task.beta, old.values[v]);
  }
  FOR_EACH_VALUE chunk->values[v] = finished(task, PLACE_OF_VALUE, chunk->values[v]);
}

INLINE void write_any_chunk(Task task, int2 corner, const Chunk* chunk) {
  FOR_EACH_VALUE store_value(task, PLACE_OF_VALUE, chunk->values[v]);
}

#if MASKED_FACTORS

INLINE void mend_sums(Task task, Patch patch, Sums* sums) {
#define PART(i) sums->at[(i) / STRIP][(i) % STRIP]
#define CORNER(i) corner_of_chunk(patch, (i) / CHUNK)
#define PLACE_OF_PART(i) ROW_FROM(CORNER(i), i % CHUNK), COLUMN_FROM(CORNER(i), i % CHUNK), i& COMPLEX
  MEND_NANS(task, real, STRIPS * STRIP, PART, PLACE_OF_PART)
  __asm__ volatile("bar.warp.sync 0xffffffff;");  // the lanes store together
}

#else

INLINE void mend_sums(Task task, Patch patch, Sums* sums) {}

#endif

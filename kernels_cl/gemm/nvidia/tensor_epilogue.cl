// The simple case of storing chunks, in which beta is 0. A group has few warps, so it waits for each instruction of a
// loop over chunks. Unrolled, such a loop would take seconds to compile, and so only this case is.
//
// It covers a light epilogue between 16-bit factors and a 16-bit C, if the operands have contiguous columns like C.

#if HAS_LIGHT_EPILOGUE

typedef uint half_pair, bfloat_pair;
typedef float2 float_pair;

// Unlike the codec, this reads the upper half without a shift.
INLINE float2 floats_of_half(half_pair pair) {
  float low, high;
  __asm__("{.reg .b16 low, high; mov.b32 {low, high}, %2; cvt.f32.f16 %0, low; cvt.f32.f16 %1, high;}"
          : "=f"(low), "=f"(high)
          : "r"(pair));
  return (float2)(low, high);
}
INLINE float2 floats_of_bfloat(bfloat_pair pair) { return kiln_bfloat_to_float2((uint2)(pair, pair >> 16)); }
INLINE float2 floats_of_float(float_pair pair) { return pair; }

#define COLUMN_IN(v, column) (task.epilogue.v + (column)*task.epilogue.v##_column_stride)
#define HAS_COLUMNS_AT(bytes, v) \
  (task.epilogue.v##_row_stride == 1 && ((size_t)COLUMN_IN(v, 0) | (size_t)COLUMN_IN(v, 1)) % (bytes) == 0)

#define MOST_STRIDE (1 << 22)  // so that places in a block fit into 32 bits

INLINE bool is_simple(Task task) {
#define AND_HAS_PAIRS(v, type) \
  &&HAS_COLUMNS_AT(sizeof(type##_pair), v) && (ulong)task.epilogue.v##_column_stride < MOST_STRIDE
  return is_zero(task.beta) && HAS_SHORTS && task.a.outer % CHUNK_ROWS == 0 FOR_EACH_OPERAND(AND_HAS_PAIRS);
}

typedef struct {
#define DECLARE(v, type) type##_pair v[CHUNK / 2];
  FOR_EACH_OPERAND(DECLARE)
  uint unused[2];  // a struct cannot be empty, or have padding
} ChunkOperands;

// A chunk past the edge reads those of the last one inside, so that loads need no test.
INLINE ChunkOperands operands_of_chunk(Task task, Patch patch, int index) {
  ChunkOperands loaded;
  int2 corner = corner_of_chunk(patch, index);
  corner.x = LESSER(corner.x, task.a.outer - CHUNK_ROWS);
#define LOAD(v, type)                                                                                              \
  FOR_EACH_PAIR {                                                                                                  \
    const uint first = LESSER(COLUMN_OF(s), task.b.outer - 1) * (uint)task.epilogue.v##_column_stride + ROW_OF(0); \
    loaded.v[s / 2] = ((global const type##_pair*)(task.epilogue.v + first))[s / 4 * 4];                           \
  }
  FOR_EACH_OPERAND(LOAD)
  return loaded;
}

// Takes the operands of this chunk from `ahead`, and starts to load those of the next.
INLINE Chunk simple_chunk(Task task, Patch patch, const Sums* sums, int index, ChunkOperands* ahead) {
  const ChunkOperands loaded = *ahead;
  if (index + 1 < CHUNKS) *ahead = operands_of_chunk(task, patch, index + 1);
  Chunk chunk = CHUNK_AT(sums, index);
  UNROLLED for (int s = 0; s < CHUNK; s++) {
    Values values;
    values.v0_re = task.alpha * chunk.sums[s];
#define TAKE_OPERAND(v, type) \
  values.v##_re = s % 2 == 0 ? floats_of_##type(loaded.v[s / 2]).x : floats_of_##type(loaded.v[s / 2]).y;
    FOR_EACH_OPERAND(TAKE_OPERAND)
    chunk.sums[s] = quick_epilogue(task.epilogue, values);
  }
  return chunk;
}

#else

INLINE bool is_simple(Task task) { return !HAS_EPILOGUE && is_zero(task.beta); }

typedef int ChunkOperands;
INLINE ChunkOperands operands_of_chunk(Task task, Patch patch, int index) { return 0; }

INLINE Chunk simple_chunk(Task task, Patch patch, const Sums* sums, int index, ChunkOperands* ahead) {
  return scaled_chunk(task.alpha, CHUNK_AT(sums, index));
}

#endif

// What the two kernels for narrow tensor cores share: how a stage of their ring becomes sums, and how sums become C.
//
// They count in bytes, so one kernel serves every format. A stage holds LINE bytes of the depth, and an instruction
// takes a step of 32. A complex product has been repacked as a real one, in which a row of A is REALS rows.
//
// The instructions compute the transpose of C, so that a lane's pairs of sums are neighbours in memory. A warp holds
// strips of 16 columns, and sum s of a strip is at row 8 * (s / 4) + 2 * (lane % 4) + s % 2 and column
// lane / 4 + 8 * (s / 2 % 2).

#define REALS (1 + COMPLEX)
#define LINE (TILE_K * (int)sizeof(stored))
#define STEPS (LINE / 32)
#define STRIPS (WORKER_N / 16)
#define STRIP (WORKER_M * REALS / 2)
#define FOR_EACH_SUM UNROLLED for (int strip = 0; strip < STRIPS; strip++) UNROLLED for (int s = 0; s < STRIP; s++)

// In the split format, a step of high parts is followed by one of low parts, and the last two are padded.
#define DEPTH_BYTES(depth) (SPLIT ? CEIL_DIV((depth) * (long)sizeof(stored), 64) * 64 : (depth) * (long)sizeof(stored))

typedef struct {
  real at[STRIPS][STRIP];
} Sums;

// Addresses in local memory.
typedef struct {
  uint a, b;
} Stage;

// Which steps of A and B meet.
typedef enum { ALL_WITH_SAME, HIGH_WITH_HIGH, HIGH_WITH_LOW } Pairing;
#define FOR_EACH_STEP(pairing) UNROLLED for (int step = 0; step < STEPS; step += (pairing) == HIGH_WITH_HIGH ? 2 : 1)
#define STEP_OF_A(pairing) ((pairing) == HIGH_WITH_LOW ? step ^ 1 : step)

// Each kernel defines these. ALL_WITH_SAME adds to the sums, and the other pairings replace them.
INLINE void start_products(Sums* sums, Stage stage, Pairing pairing);
INLINE void await_products(Sums* sums);

INLINE void multiply_stage(Sums* sums, Stage stage) {
#if SPLIT
  // The tensor cores truncate their sums, so only a few terms are added there. Low parts are scaled by 2^11.
  // An infinite factor makes its correction meaningless, and the product of the high parts then says it all.
  Sums part;
  start_products(&part, stage, HIGH_WITH_LOW);
  await_products(&part);
  FOR_EACH_SUM if (fabs(part.at[strip][s]) < INFINITY) sums->at[strip][s] += part.at[strip][s] * 0x1p-11f;
  start_products(&part, stage, HIGH_WITH_HIGH);
  await_products(&part);
  FOR_EACH_SUM sums->at[strip][s] += part.at[strip][s];
#else
  start_products(sums, stage, ALL_WITH_SAME);
#endif
}

// A strip is stored in chunks of 32 real rows.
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

#if NARROW_OUTPUT

INLINE uint narrowed_pair(float2 pair, long type) {
  uint bits;
  __asm__("{.reg .pred p; setp.ne.s32 p, %3, 0; @p cvt.rn.f16x2.f32 %0, %2, %1; @!p cvt.rn.bf16x2.f32 %0, %2, %1;}"
          : "=r"(bits)
          : "f"(pair.x), "f"(pair.y), "r"((int)(type == HALVES)));
  return bits;
}

// Four neighbouring lanes have four words each, and exchange them as in a transpose. Written in OpenCL C, the choice of
// a word would become an index, and put the words in memory.
INLINE void transpose_across_lanes(uint* words) {
  UNROLLED for (int width = 1; width < 4; width *= 2) {
    UNROLLED for (int i = 0; i < 4; i++) {
      if (i & width) continue;
      __asm__ volatile(
          "{.reg .pred p; .reg .b32 word; setp.ne.s32 p, %2, 0; selp.b32 word, %0, %1, p;"
          "shfl.sync.bfly.b32 word, word, %3, 31, -1; selp.b32 %0, word, %0, p; selp.b32 %1, %1, word, p;}"
          : "+r"(words[i]), "+r"(words[i + width])
          : "r"((int)get_local_id(0) & width), "r"(width));
    }
  }
}

// Pairs of 16-bit numbers would fill only half of a sector, so each lane first collects eight rows.
INLINE void write_narrow_chunk(Task task, int row, int column, const Chunk* chunk) {
  UNROLLED for (int s = 0; s < 4; s += 2) {
    uint words[4];
    UNROLLED for (int i = 0; i < 4; i++) words[i] = narrowed_pair(chunk->pairs[2 * i + s / 2], task.c.type);
    transpose_across_lanes(words);
    global ushort* const to = task.c.at + row + 6 * ((int)get_local_id(0) % 4) + COLUMN_OF(s) * task.c_stride;
    if (COLUMN_OF(s) < task.b.outer) *(global uint4*)to = (uint4)(words[0], words[1], words[2], words[3]);
  }
}

#endif

INLINE void write_whole_chunk(Task task, int row, int column, const Chunk* chunk) {
#if NARROW_OUTPUT
  if (task.c.type != FLOATS) return write_narrow_chunk(task, row, column, chunk);
  global float* const c = (global float*)task.c.at;
#else
  global element* const c = task.c;
#endif
  UNROLLED for (int s = 0; s < CHUNK; s += 2) {
    if (COLUMN_OF(s) < task.b.outer)
      *(global complex_number*)(c + ROW_OF(s) + COLUMN_OF(s) * task.c_stride) = chunk->pairs[s / 2];
  }
}

INLINE void store_chunk(Task task, bool is_plain, int row, int column, const real* sums) {
  Chunk chunk;
  UNROLLED for (int s = 0; s < CHUNK; s++) chunk.sums[s] = sums[s];
  FOR_EACH_VALUE chunk.values[v] = scaled(task.alpha, chunk.values[v]);
  if (!is_plain && !is_zero(task.beta)) {
    output_bits old[CHUNK / REALS];
    FOR_EACH_VALUE old[v] = load_output(nearest_in_c(task, PLACE_OF_VALUE));
    FOR_EACH_VALUE chunk.values[v] += scaled(task.beta, decoded(task.c, old[v]));
  }
  FOR_EACH_VALUE chunk.values[v] = finished(task, PLACE_OF_VALUE, chunk.values[v]);
  if (is_plain) {
    write_whole_chunk(task, row, column, &chunk);
  } else {
    FOR_EACH_VALUE store_value(task, PLACE_OF_VALUE, chunk.values[v]);
  }
}

// The warp's sums start at (first_row, first_column) of the block. They do not survive this.
INLINE void store_sums(Task task, int first_row, int first_column, Sums* sums) {
  const int lane = get_local_id(0) % 32, row = first_row + lane % 4 * 2 / REALS, rows = task.a.outer - first_row;
  const bool is_plain = rows >= WORKER_M && is_zero(task.beta) && keeps_all(task.c_cut, TILE_M, TILE_N) &&
                        columns_are_aligned(task.c, task.c_stride);
  UNROLLED for (int strip = 0; strip < STRIPS; strip++) {
    if (first_column + 16 * strip >= task.b.outer) return;
    const int column = first_column + 16 * strip + lane / 4;
    real* const next = sums->at[strip];
    if (is_plain) {
      UNROLLED for (int i = 0; i < STRIP / CHUNK; i++)
          store_chunk(task, true, row + i * CHUNK_ROWS, column, next + i * CHUNK);
      continue;
    }
    // Registers cannot be indexed, so they move down instead. Unrolled, this would take seconds to compile.
    ROLLED for (int done = 0; done < LESSER(rows, WORKER_M); done += CHUNK_ROWS) {
      store_chunk(task, false, row + done, column, next);
      UNROLLED for (int s = CHUNK; s < STRIP; s++) next[s - CHUNK] = next[s];
    }
  }
}

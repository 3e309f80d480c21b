// GEMM on the narrow tensor cores of NVIDIA's compute capability 8.0 and later, by mma.sync.
//
// A ring of STAGES tiles is filled by asynchronous copies of 16 bytes, which need aligned lines. With
// READS_UNALIGNED, others pass through registers.
// Local tiles keep the layout of their factor, but for a swizzle that spreads a warp's reads over the banks.
//
// A tile too small to keep a group busy has DEPTH_WARPS layers of warps, which share the steps of each stage.

#define A_BYTES (ROWS * LINE)
#define STAGE_BYTES (A_BYTES + TILE_N * LINE)
#define WARPS_M (TILE_M / WORKER_M)
#define LAYER_SIZE (GROUP_SIZE / DEPTH_WARPS)
#define LINES(along_depth, outer) ((along_depth) ? (outer) : TILE_K)
#define LENGTH(along_depth, outer) ((along_depth) ? LINE : 2 * (outer))
#define PIECES(along_depth, outer) (LENGTH(along_depth, outer) / 16)
#define PASSES(along_depth, outer) CEIL_DIV(LINES(along_depth, outer) * PIECES(along_depth, outer), GROUP_SIZE)

// Permutes the pieces within each 128 bytes. Padded lines would slow the asynchronous copies by up to a third.
INLINE uint swizzled(uint byte, uint length) {
  return byte ^ byte / GREATER(length, 128) % LESSER(length / 16, 8) * 16;
}

// The 16 bytes of a tile that an item copies in one pass. Zeros stand in for what lies past an edge.
typedef struct {
  bool exists;
  global const uchar* from;
  int bytes;
  uint place;
} Piece;

// Of the tile from step `start` on.
INLINE Piece piece_of(Factor factor, bool along_depth, int outer, int expansion, long start, long depth, int pass) {
  const uint length = LENGTH(along_depth, outer), pieces = PIECES(along_depth, outer);
  const long stride = (along_depth ? factor.outer_stride : factor.depth_stride) * sizeof(stored) / expansion;
  const int steps = (int)LESSER(depth - start, TILE_K), lines = along_depth ? factor.outer * expansion : steps;
  const int line = (uint)get_local_id(0) / pieces + pass * (GROUP_SIZE / pieces);
  const int position = (uint)get_local_id(0) % pieces * 16;
  const int bytes = clamp((along_depth ? (int)DEPTH_BYTES(steps) : 2 * factor.outer) - position, 0, 16);
  const Piece piece = {LINES(along_depth, outer) * pieces % GROUP_SIZE == 0 || line < LINES(along_depth, outer),
                       (global const uchar*)(factor.at + start * factor.depth_stride) + position + line * stride,
                       line < lines ? bytes : 0, swizzled(line * length + position, length)};
  return piece;
}

#define A_PASSES PASSES(A_ALONG_DEPTH, ROWS)
#define STAGE_PASSES (A_PASSES + PASSES(B_ALONG_DEPTH, TILE_N))

INLINE Piece piece_of_stage(Task task, long start, int pass) {
  if (pass < A_PASSES) return piece_of(task.a, A_ALONG_DEPTH, ROWS, REALS, start, task.depth, pass);
  Piece piece = piece_of(task.b, B_ALONG_DEPTH, TILE_N, 1, start, task.depth, pass - A_PASSES);
  piece.place += A_BYTES;
  return piece;
}

// Two stages look so little ahead that it pays to bring the rest of each cache line too.
#if STAGES == 2
#define LOOK_AHEAD ".L2::128B"
#else
#define LOOK_AHEAD
#endif

INLINE void copy_aligned(Task task, long start, uint stage) {
  UNROLLED for (int pass = 0; pass < STAGE_PASSES; pass++) {
    const Piece piece = piece_of_stage(task, start, pass);
    if (!piece.exists) continue;
    __asm__ volatile("cp.async.cg.shared.global" LOOK_AHEAD " [%0], [%1], 16, %2;"
                     :
                     : "r"(stage + piece.place), "l"(piece.from), "r"(piece.bytes)
                     : "memory");
  }
}

// Reads the words that hold the pieces, all before any is used, and shifts them into place. Half of a word may
// lie outside the factor, which cannot fault.
INLINE void copy_unaligned(Task task, long start, uint stage) {
  uint words[STAGE_PASSES][5];
  UNROLLED for (int pass = 0; pass < STAGE_PASSES; pass++) {
    const Piece piece = piece_of_stage(task, start, pass);
    const int skew = (size_t)piece.from % 4, end = piece.bytes == 0 ? 0 : skew + piece.bytes;
    UNROLLED for (int i = 0; i < 5; i++) words[pass][i] =
        4 * i < end ? ((global const uint*)(piece.from - skew))[i] : 0;
  }
  UNROLLED for (int pass = 0; pass < STAGE_PASSES; pass++) {
    const Piece piece = piece_of_stage(task, start, pass);
    uint out[4];
    UNROLLED for (int i = 0; i < 4; i++) {
      const uint mask = piece.bytes > 4 * i + 2 ? 0xffffffff : piece.bytes > 4 * i ? 0xffff : 0;
      out[i] = (uint)(((ulong)words[pass][i + 1] << 32 | words[pass][i]) >> (size_t)piece.from % 4 * 8) & mask;
    }
    if (!piece.exists) continue;
    __asm__ volatile("st.shared.v4.b32 [%0], {%1,%2,%3,%4};"
                     :
                     : "r"(stage + piece.place), "r"(out[0]), "r"(out[1]), "r"(out[2]), "r"(out[3])
                     : "memory");
  }
}

INLINE bool is_aligned(Factor factor, bool along_depth) {
  return ((size_t)factor.at | (along_depth ? factor.outer_stride : factor.depth_stride) * sizeof(stored)) % 16 == 0;
}

// A batch is committed even past the end, so that the waits can count batches.
INLINE void copy_stage(Task task, long start, uint stage) {
  if (start < task.depth) {
    if (!READS_UNALIGNED || (is_aligned(task.a, A_ALONG_DEPTH) && is_aligned(task.b, B_ALONG_DEPTH))) {
      copy_aligned(task, start, stage);
    } else {
      copy_unaligned(task, start, stage);
    }
  }
  COMMIT_COPIES();
}

// The byte of a tile, before the swizzle, at which line `place` has reached the given byte of the depth.
INLINE uint byte_of(bool along_depth, int outer, int place, int depth_byte) {
  return along_depth ? place * LINE + depth_byte : depth_byte * outer + 2 * place;
}

// A fragment is 16 lines by one step, as four squares of 8 x 16 bytes. Each lane names one row of one square.
// An instruction takes its squares from adjacent registers, or the assembler would move them there every time. Of B it
// takes all four, lines first. Of A it takes the two that share their lines.
INLINE uint byte_of_lane(bool is_a, bool along_depth, int outer, int first, int first_byte) {
  const int row = get_local_id(0) % 8, square = get_local_id(0) / 8 % 4;
  const int line = first + 8 * (is_a ? square / 2 : square % 2);
  const int depth_byte = first_byte + 16 * (is_a ? square % 2 : square / 2);
  const uint byte =
      along_depth ? byte_of(true, outer, line + row, depth_byte) : byte_of(false, outer, line, depth_byte + 2 * row);
  return swizzled(byte, LENGTH(along_depth, outer));
}

// The fragment `offset` bytes past the lane's first. The swizzle carries over, because a tile starts at a multiple of
// 128, and an offset moves by 16 lines or along a line, in bits that the lane leaves clear.
INLINE void read_fragment(uint* words, bool along_depth, uint first, uint offset) {
  const uint address = (first ^ offset % 128) + offset / 128 * 128;
#define LOAD_SQUARES(kind)                                                                 \
  __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4" kind ".shared.b16 {%0,%1,%2,%3}, [%4];" \
                   : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])        \
                   : "r"(address)                                                          \
                   : "memory")
  if (along_depth) {
    LOAD_SQUARES("");
  } else {
    LOAD_SQUARES(".trans");
  }
#if TF32
  UNROLLED for (int i = 0; i < 4; i++) __asm__("cvt.rna.tf32.f32 %0, %1;" : "=r"(words[i]) : "f"(as_float(words[i])));
#endif
}

INLINE void mma(real* sums, const uint* columns, const uint* rows) {
  __asm__("mma.sync.aligned.m16n8" INSTRUCTION_DEPTH ".row.col." SUM_TYPE FACTOR_TYPES "." SUM_TYPE
          " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
          : SUM_REGISTER(sums[0]), SUM_REGISTER(sums[1]), SUM_REGISTER(sums[2]), SUM_REGISTER(sums[3])
          : "r"(columns[0]), "r"(columns[1]), "r"(columns[2]), "r"(columns[3]), "r"(rows[0]), "r"(rows[1]));
}

INLINE void start_products(Sums* sums, Stage stage, Pairing pairing) {
  if (pairing != ALL_WITH_SAME) FOR_EACH_SUM sums->at[strip][s] = 0;
  FOR_EACH_STEP(pairing) {
    uint a[STRIP / 8][4], b[STRIPS][4];
    UNROLLED for (int i = 0; i < STRIP / 8; i++) {
      read_fragment(a[i], A_ALONG_DEPTH, stage.a, byte_of(A_ALONG_DEPTH, ROWS, 16 * i, 32 * STEP_OF_A(pairing)));
    }
    UNROLLED for (int j = 0; j < STRIPS; j++) {
      read_fragment(b[j], B_ALONG_DEPTH, stage.b, byte_of(B_ALONG_DEPTH, TILE_N, 16 * j, 32 * step));
    }
    UNROLLED for (int j = 0; j < STRIPS; j++) {
      UNROLLED for (int i = 0; i < STRIP / 4; i++) mma(sums->at[j] + 4 * i, b[j], a[i / 2] + i % 2 * 2);
    }
  }
}

INLINE void multiply_stage(Sums* sums, Stage stage) {
#if SPLIT
  Sums part;
  ADD_SPLIT_STAGE(FOR_EACH_SUM, sums->at[strip][s], part.at[strip][s], &part, start_products, (void))
#else
  start_products(sums, stage, ALL_WITH_SAME);
#endif
}

#define LAYER_SUMS (STRIPS * STRIP * LAYER_SIZE)

// The first layer gets the sums of all. The others hand theirs over in the ring, which is no longer needed.
INLINE void add_layers(Sums* sums, uint layer, local real* ring) {
  local real* const own = ring + get_local_id(0) % LAYER_SIZE;
#define HANDED_OVER(from) own[((from)-1) * LAYER_SUMS + (strip * STRIP + s) * LAYER_SIZE]
  barrier(CLK_LOCAL_MEM_FENCE);
  if (layer != 0) FOR_EACH_SUM HANDED_OVER(layer) = sums->at[strip][s];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (layer != 0) return;
  UNROLLED for (int other = 1; other < DEPTH_WARPS; other++) FOR_EACH_SUM sums->at[strip][s] += HANDED_OVER(other);
}

INLINE void store_sums(Task task, Patch patch, Sums* sums) {
  mend_sums(task, patch, sums);
  const bool is_plain = is_plain_block(task);
  if (is_plain && is_simple(task) && CHUNKS > 1) {
    ChunkOperands ahead = operands_of_chunk(task, patch, 0);
    UNROLLED for (int index = 0; index < CHUNKS; index++) {
      const Chunk chunk = simple_chunk(task, patch, sums, index, &ahead);
      write_plain_chunk(task, corner_of_chunk(patch, index), &chunk);
    }
    return;
  }
  ROLLED for (int index = 0; index < CHUNKS; index++) {
    const int2 corner = corner_of_chunk(patch, index);
    if (!has_chunk(task, corner)) continue;
    Chunk chunk = chunk_at(sums, index);
    finish_chunk(task, is_plain, corner, &chunk);
    is_plain ? write_plain_chunk(task, corner, &chunk) : write_any_chunk(task, corner, &chunk);
  }
}

KERNEL void gemm_narrow_mma(PARAMETERS) {
  local real stages[GREATER(STAGES * STAGE_BYTES / sizeof(real), (DEPTH_WARPS - 1) * LAYER_SUMS)]
      __attribute__((aligned(128)));
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  const uint ring = SHARED_ADDRESS(stages), item = get_local_id(0);
  const uint layer = DEPTH_WARPS > 1 ? item / LAYER_SIZE : 0, warp = (item - layer * LAYER_SIZE) / 32;
  const int warp_row = warp % WARPS_M * WORKER_M, warp_column = warp / WARPS_M * WORKER_N;
  const uint first_a = ring + byte_of_lane(true, A_ALONG_DEPTH, ROWS, warp_row * REALS, layer * STEPS * 32);
  const uint first_b = ring + A_BYTES + byte_of_lane(false, B_ALONG_DEPTH, TILE_N, warp_column, layer * STEPS * 32);

  Sums sums = {0};
  ROLLED for (int i = 0; i < STAGES - 1; i++) copy_stage(task, i * TILE_K, ring + i * STAGE_BYTES);
  uint reading = 0, writing = (STAGES - 1) * STAGE_BYTES;
  ROLLED for (long start = 0; start < task.depth; start += TILE_K) {
    WAIT_FOR_COPIES(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    copy_stage(task, start + (STAGES - 1) * TILE_K, ring + writing);
    const Stage stage = {first_a + reading, first_b + reading};
    multiply_stage(&sums, stage);
    writing = reading;
    reading = reading == (STAGES - 1) * STAGE_BYTES ? 0 : reading + STAGE_BYTES;
  }
  if (DEPTH_WARPS > 1) add_layers(&sums, layer, stages);
  const Patch patch = {warp_row, warp_column, STRIP / CHUNK, 16};
  if (layer == 0) store_sums(task, patch, &sums);
}

// The same job as gemm/staging.cl, for narrow factors that stay as they are stored. In local memory their lines run
// along the depth, whatever the factor's layout. The factor's own lines are aligned, and it has no mask.

#define PACK (16 / (int)sizeof(stored))
#define PITCH (TILE_K + PADDING_BYTES / (int)sizeof(stored))
#define A_TILE (TILE_M * PITCH)
#define B_TILE (TILE_N * PITCH)
#define A_INDEX(row, step) ((row)*PITCH + (step))
#define B_INDEX A_INDEX

typedef stored staged;

typedef struct {
  uint4 a[PASSES(TILE_M)], b[PASSES(TILE_N)];
} Staging;

// Where a pack starts, as (outer, step). If the pack lies across the depth, a pair of items reads 32 adjacent bytes and
// the next pairs take the next steps, so that their stores go to different banks.
INLINE int2 place_of_pack(uint number, bool along_depth) {
  if (along_depth) return (int2)(number / (TILE_K / PACK), number % (TILE_K / PACK) * PACK);
  return (int2)((number / (2 * TILE_K) * 2 + number % 2) * PACK, number / 2 % TILE_K);
}

// `count` elements exist, and zeros stand in for the others.
INLINE uint4 ragged_pack(global const stored* at, int count) {
  if (count >= PACK) return *(global const uint4*)at;
  ulong low = 0, high = 0;
  ROLLED for (int byte = count * (int)sizeof(stored) - 1; byte >= 0; byte--) {
    high = high << 8 | low >> 56;
    low = low << 8 | ((global const uchar*)at)[byte];
  }
  return as_uint4((ulong2)(low, high));
}

// The tile that starts at step `start`, of which `depth` steps exist.
INLINE void fetch(uint4* packs, Factor factor, bool along_depth, int tile_outer, long start, int depth) {
  const long stride = along_depth ? factor.outer_stride : factor.depth_stride;
  global const stored* const corner = factor.at + (along_depth ? start : start * stride);
  const int2 size = (int2)(factor.outer, depth), lines_and_length = along_depth ? size : size.yx;
#define LINE_AND_POSITION (along_depth ? place_of_pack(PACK_OF_PASS, true) : place_of_pack(PACK_OF_PASS, false).yx)
#define START_OF_PACK (corner + LINE_AND_POSITION.x * stride + LINE_AND_POSITION.y)
  if (factor.outer == tile_outer && depth == TILE_K) {
    FOR_EACH_PASS(tile_outer) packs[pass] = *(global const uint4*)START_OF_PACK;
  } else {
    FOR_EACH_PASS(tile_outer) {
      const int2 left = lines_and_length - LINE_AND_POSITION;
      packs[pass] = ragged_pack(START_OF_PACK, left.x > 0 ? left.y : 0);
    }
  }
}

INLINE void publish(local stored* tile, const uint4* packs, bool along_depth, int tile_outer) {
  FOR_EACH_PASS(tile_outer) {
    const int2 place = place_of_pack(PACK_OF_PASS, along_depth);
    local stored* const first = tile + place.x * PITCH + place.y;
    if (along_depth) {
      *(local uint4*)first = packs[pass];
    } else {
      // Only 16-bit factors lie across the depth.
      const ulong2 fours = as_ulong2(packs[pass]);
      UNROLLED for (int i = 0; i < 8; i++) {
        *(local ushort*)(first + i * PITCH) = (ushort)((i < 4 ? fours.x : fours.y) >> 16 * (i % 4));
      }
    }
  }
}

INLINE void fetch_stage(Staging* staging, const Task* task, long start) {
  const int depth = (int)LESSER(task->depth - start, TILE_K);
  fetch(staging->a, task->a, A_ALONG_DEPTH, TILE_M, start, depth);
  fetch(staging->b, task->b, B_ALONG_DEPTH, TILE_N, start, depth);
}

INLINE void fetch_first_stage(Staging* staging, const Task* task) { fetch_stage(staging, task, 0); }

INLINE void publish_stage(const Staging* staging, const Task* task, local staged* tile_a, local staged* tile_b) {
  publish(tile_a, staging->a, A_ALONG_DEPTH, TILE_M);
  publish(tile_b, staging->b, B_ALONG_DEPTH, TILE_N);
}

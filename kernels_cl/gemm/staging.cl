// Brings the tiles of a stage from global memory, through registers, into local memory. There a tile is TILE_K lines of
// widened elements, whatever the factor's layout, alignment and mask.
//
// A pack always runs along such a line. If the factor lies along the depth, an item gathers its pack from several of
// the factor's lines, and its neighbours take the next steps. That needs no alignment and no transposition.

#define A_TILE (TILE_K * A_PITCH)
#define B_TILE (TILE_K * B_PITCH)
#define A_INDEX(row, step) ((step)*A_PITCH + (row))
#define B_INDEX(column, step) ((step)*B_PITCH + (column))

typedef element staged;

typedef struct {
  global const stored *next_a, *next_b;  // this item's first packs of the stage to fetch
  StoredPack a[PASSES(TILE_M)], b[PASSES(TILE_N)], unused[2 - (PASSES(TILE_M) + PASSES(TILE_N)) % 2];
} Staging;

// Where a pack starts, as (outer, step). All sizes are powers of two, so the places of an item and of a pass add up.
INLINE int2 place_of_pack(uint number, bool along_depth, uint tile_outer) {
  if (along_depth) return (int2)(number / TILE_K * PACK, number % TILE_K);
  return (int2)(number % (tile_outer / PACK) * PACK, number / (tile_outer / PACK));
}
#define PLACE_OF_ITEM place_of_pack(get_local_id(0), along_depth, tile_outer)
#define PLACE_OF_PASS place_of_pack(pass* GROUP_SIZE, along_depth, tile_outer)

INLINE long offset_of(const Factor* factor, bool along_depth, int2 place) {
  return along_depth ? place.x * factor->outer_stride + place.y : place.x + place.y * factor->depth_stride;
}

// The tile that starts at step `start` of `depth`.
INLINE void fetch(StoredPack* packs, global const stored* first, const Factor* factor, bool along_depth, int tile_outer,
                  long start, long depth) {
  const Mask mask = mask_from(factor->mask, 0, start);
  const long stride = along_depth ? factor->outer_stride : 1;
#define START_OF_PACK (first + offset_of(factor, along_depth, PLACE_OF_PASS))
  if (factor->outer < tile_outer || depth - start < TILE_K || !keeps_all(mask, tile_outer, TILE_K)) {
    const int steps = (int)LESSER(depth - start, TILE_K);
    FOR_EACH_PASS(tile_outer) {
      const int2 place = PLACE_OF_ITEM + PLACE_OF_PASS;
      const int count = place.y < steps ? factor->outer - place.x : 0;
      packs[pass] = gather_pack_carefully(START_OF_PACK, stride, count, mask, false, place.x, place.y);
    }
  } else if (along_depth) {
    FOR_EACH_PASS(tile_outer) packs[pass] = gather_pack(START_OF_PACK, stride);
  } else if (packs_are_aligned(factor->at, factor->depth_stride)) {
    FOR_EACH_PASS(tile_outer) packs[pass] = read_pack(START_OF_PACK, true);
  } else {
    FOR_EACH_PASS(tile_outer) packs[pass] = read_pack(START_OF_PACK, false);
  }
}

INLINE void publish(local staged* tile, int pitch, const StoredPack* packs, bool along_depth, int tile_outer,
                    bool conjugate) {
  FOR_EACH_PASS(tile_outer) {
    const int2 place = PLACE_OF_ITEM + PLACE_OF_PASS;
    *(local Pack*)(tile + place.y * pitch + place.x) = conjugate_pack_if(conjugate, widened_pack(packs[pass]));
  }
}

// The stages must be fetched in turn, from step 0.
INLINE void fetch_stage(Staging* staging, const Task* task, long start) {
#if PATCHES
  FOR_EACH_PASS(TILE_M) {
    const int2 place = place_of_pack(PACK_OF_PASS, false, TILE_M);
    staging->a[pass] = gather_patches(task, place.x, start + place.y);
  }
#else
  fetch(staging->a, staging->next_a, &task->a, A_ALONG_DEPTH, TILE_M, start, task->depth);
#endif
  fetch(staging->b, staging->next_b, &task->b, B_ALONG_DEPTH, TILE_N, start, task->depth);
  staging->next_a += offset_of(&task->a, A_ALONG_DEPTH, (int2)(0, TILE_K));
  staging->next_b += offset_of(&task->b, B_ALONG_DEPTH, (int2)(0, TILE_K));
}

INLINE void fetch_first_stage(Staging* staging, const Task* task) {
  const uint item = get_local_id(0);
  staging->next_a = task->a.at + offset_of(&task->a, A_ALONG_DEPTH, place_of_pack(item, A_ALONG_DEPTH, TILE_M));
  staging->next_b = task->b.at + offset_of(&task->b, B_ALONG_DEPTH, place_of_pack(item, B_ALONG_DEPTH, TILE_N));
  fetch_stage(staging, task, 0);
}

INLINE void publish_stage(const Staging* staging, const Task* task, local staged* tile_a, local staged* tile_b) {
  publish(tile_a, A_PITCH, staging->a, A_ALONG_DEPTH, TILE_M, false);
  publish(tile_b, B_PITCH, staging->b, B_ALONG_DEPTH, TILE_N, task->conjugate_b);
}

// How the items of a group share the packs of a tile that is `outer` wide: in each pass, every item takes one.

#define PACKS(outer) ((outer)*TILE_K / PACK)
#define PASSES(outer) CEIL_DIV(PACKS(outer), GROUP_SIZE)
#define PACK_OF_PASS (pass * GROUP_SIZE + (int)get_local_id(0))
#define HAS_PACK(outer) (PACKS(outer) % GROUP_SIZE == 0 || PACK_OF_PASS < PACKS(outer))
#define FOR_EACH_PASS(outer) UNROLLED for (int pass = 0; pass < PASSES(outer); pass++) if (HAS_PACK(outer))

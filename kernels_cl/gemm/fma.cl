// What the two portable GPU kernels share: which sums an item holds, how it adds to them and how it stores them.
//
// An item's rows and columns come in packs, spread evenly over the tile.

#define ITEMS_M (TILE_M / WORKER_M)
#define ITEMS_N (TILE_N / WORKER_N)
#define PACKS_M (WORKER_M / PACK)
#define PACKS_N (WORKER_N / PACK)

typedef struct {
  Pack a[PACKS_M], b[PACKS_N];
} Fragments;

typedef struct {
  Pack at[WORKER_N][PACKS_M];
} Sums;

// The item's place in the ITEMS_M x ITEMS_N grid.
INLINE int2 item_place() {
  const uint item = get_local_id(0);
#if ITEMS_M % 8 == 0 && ITEMS_N % 4 == 0
  // Runs of 32 items zigzag over 8 x 4 patches, so that their reads of local memory are few and broadcast.
  const uint patch = item / 32, lane = item % 32;
  return (int2)(patch % (ITEMS_M / 8) * 8 + lane / 2 % 8, patch / (ITEMS_M / 8) * 4 + lane / 16 * 2 + lane % 2);
#else
  return (int2)(item % ITEMS_M, item / ITEMS_M);
#endif
}

INLINE int row_of_pack(int2 place, int i) { return (place.x + i * ITEMS_M) * PACK; }
INLINE int column_of_pack(int2 place, int j) { return (place.y + j * ITEMS_N) * PACK; }

INLINE void clear(Sums* sums) {
  UNROLLED for (int j = 0; j < WORKER_N; j++) {
    UNROLLED for (int i = 0; i < PACKS_M; i++) sums->at[j][i].all = (pack_vector)(0);
  }
}

INLINE void add_outer_product(Sums* sums, const Fragments* fragments) {
  UNROLLED for (int j = 0; j < WORKER_N; j++) {
    const element b = fragments->b[j / PACK].each[j % PACK];
    UNROLLED for (int i = 0; i < WORKER_M; i++) {
      Pack* const sum = &sums->at[j][i / PACK];
      sum->each[i % PACK] = multiply_add(fragments->a[i / PACK].each[i % PACK], b, sum->each[i % PACK]);
    }
  }
}

#if MASKED_FACTORS
INLINE void mend_sums(Task task, int2 place, Sums* sums) {
#define PARTS (PACK << COMPLEX)
#define PART(i) sums->at[(i) / PARTS / PACKS_M][(i) / PARTS % PACKS_M].parts[(i) % PARTS]
#define PLACE_OF_PART(i)                                            \
  row_of_pack(place, i / PARTS % PACKS_M) + (i % PARTS >> COMPLEX), \
      column_of_pack(place, i / PARTS / PACKS_M / PACK) + i / PARTS / PACKS_M % PACK, i& COMPLEX
  MEND_NANS(task, real, WORKER_N * PACKS_M * PARTS, PART, PLACE_OF_PART);
}
#endif

INLINE void store_sums(Task task, int2 place, Sums* sums) {
#if MASKED_FACTORS
  mend_sums(task, place, sums);
#endif
#if HAS_EPILOGUE
  if (task.a.outer == 0) return;  // an idle launch has no operands for the epilogue to read
#endif
#define FOR_EACH_PACK UNROLLED for (int j = first; j < first + PACK; j++) UNROLLED for (int i = 0; i < PACKS_M; i++)
#define FOR_EACH_SUM FOR_EACH_PACK UNROLLED for (int e = 0; e < PACK; e++)
#define SUM sums->at[j][i].each[e]
#define PLACE(e) row_of_pack(place, i) + e, column_of_pack(place, j / PACK) + j % PACK
  UNROLLED for (int first = 0; first < WORKER_N; first += PACK) {
    FOR_EACH_SUM SUM = scaled_product(task, SUM);
    if (!is_zero(task.beta)) {
      FOR_EACH_SUM SUM += scaled(task.beta, old_value(task, PLACE(e)));
    }
    FOR_EACH_SUM SUM = finished(task, PLACE(e), SUM);
    if (is_whole_block(task, TILE_M, TILE_N) && columns_are_aligned(task.c, task.c_stride)) {
      FOR_EACH_PACK write_aligned_pack(address_in_c(task, PLACE(0)), sums->at[j][i]);
    } else {
      FOR_EACH_SUM store_value(task, PLACE(e), SUM);
    }
  }
}

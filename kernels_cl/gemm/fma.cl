// What the two portable GPU kernels share: which sums an item holds, how it adds to them and how it stores them.
//
// An item's rows and columns come in packs, spread evenly over the tile.

#define ITEMS_M (TILE_M / WORKER_M)
#define ITEMS_N (TILE_N / WORKER_N)

typedef struct {
  element a[WORKER_M], b[WORKER_N];
} Fragments;

typedef struct {
  element at[WORKER_N][WORKER_M];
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

#define ROW_OF(i) ((place.x + (i) / PACK * ITEMS_M) * PACK + (i) % PACK)
#define COLUMN_OF(j) ((place.y + (j) / PACK * ITEMS_N) * PACK + (j) % PACK)
#define FOR_EACH_SUM UNROLLED for (int j = 0; j < WORKER_N; j++) UNROLLED for (int i = 0; i < WORKER_M; i++)

INLINE void clear(Sums* sums) { FOR_EACH_SUM sums->at[j][i] = ZERO; }

// Every other column goes upwards, so that each product shares an operand with the one before. NVIDIA's register file
// cannot deliver three new ones in a cycle.
INLINE void add_outer_product(Sums* sums, const Fragments* fragments) {
  FOR_EACH_SUM {
    const int row = j % 2 == 0 ? i : WORKER_M - 1 - i;
    sums->at[j][row] = multiply_add(fragments->a[row], fragments->b[j], sums->at[j][row]);
  }
}

// The neighbouring columns that are finished together, from `column` on.
#ifdef FEW_REGISTERS
#define COLUMNS 1
#else
#define COLUMNS PACK
#endif
#define VALUES (COLUMNS * WORKER_M)
#define FOR_EACH_VALUE UNROLLED for (int v = 0; v < VALUES; v++)
#define PLACE_OF(v) ROW_OF((v) % WORKER_M), column + (v) / WORKER_M

#define VALUE(v) values[v]
#define REAL_PART(v) values[v].x
#define IMAGINARY_PART(v) values[v].y
#define PLACE_OF_REAL(v) PLACE_OF(v), 0
#define PLACE_OF_IMAGINARY(v) PLACE_OF(v), 1

INLINE void store_values(Task task, int2 place, int column, const Sums* sums) {
  element values[VALUES];
  FOR_EACH_VALUE values[v] = sums->at[v / WORKER_M][v % WORKER_M];
#if MASKED_FACTORS && COMPLEX
  MEND_NANS(task, real, VALUES, REAL_PART, PLACE_OF_REAL)
  MEND_NANS(task, real, VALUES, IMAGINARY_PART, PLACE_OF_IMAGINARY)
#elif MASKED_FACTORS
  MEND_NANS(task, real, VALUES, VALUE, PLACE_OF_REAL)
#endif
  FOR_EACH_VALUE values[v] = scaled_product(task, values[v]);
  if (!is_zero(task.beta)) {
    FOR_EACH_VALUE values[v] += scaled(task.beta, old_value(task, PLACE_OF(v)));
  }
  FOR_EACH_VALUE values[v] = finished(task, PLACE_OF(v), values[v]);
  if (is_whole_block(task, TILE_M, TILE_N) && columns_are_aligned(task.c, task.c_stride)) {
    UNROLLED for (int v = 0; v < VALUES; v += PACK) {
      write_aligned_pack(address_in_c(task, PLACE_OF(v)), (Pack)(COMPONENTS(values, v)));
    }
  } else {
    FOR_EACH_VALUE store_value(task, PLACE_OF(v), values[v]);
  }
}

// Registers cannot be indexed, so they move down instead. Unrolled, this would be most of the kernel's code.
INLINE void store_sums(Task task, int2 place, Sums* sums) {
#if HAS_EPILOGUE
  if (task.a.outer == 0) return;  // an idle launch has no operands for the epilogue to read
#endif
  ROLLED for (int first = 0; first < WORKER_N; first += COLUMNS) {
    store_values(task, place, COLUMN_OF(first), sums);
    FOR_EACH_SUM if (j >= COLUMNS) sums->at[j - COLUMNS][i] = sums->at[j][i];
  }
}

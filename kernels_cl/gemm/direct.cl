// GEMM by FMA straight from global memory: for GPUs whose local memory is no faster than their cache, and the last
// resort elsewhere. It also serves the small entries of a batch, with a tile for each item.
// It has no barrier and works with a group of one. TILE_K is one pack.

// PACK x PACK elements of a factor, in its own lines.
typedef struct {
  element lines[PACK][PACK];
} Square;

#define ELEMENT_OF(squares, along_depth, i, step) \
  (squares)[(i) / PACK].lines[(along_depth) ? (i) % PACK : (step)][(along_depth) ? (step) : (i) % PACK]

INLINE void read_square(Square* square, Factor factor, bool along_depth, bool conjugate, int outer, long start,
                        long depth) {
  const long stride = along_depth ? factor.outer_stride : factor.depth_stride;
  global const stored* const at = factor.at + (along_depth ? outer * stride + start : start * stride + outer);
  const int outer_left = factor.outer - outer, depth_left = (int)LESSER(depth - start, PACK);
  const int lines = along_depth ? outer_left : depth_left, length = along_depth ? depth_left : outer_left;

  StoredPack packs[PACK];
  if (lines < PACK || length < PACK || !keeps_all(mask_from(factor.mask, outer, start), PACK, PACK)) {
    UNROLLED for (int i = 0; i < PACK; i++) {
      packs[i] = gather_pack_carefully(at + i * stride, 1, i < lines ? length : 0, factor.mask, along_depth,
                                       outer + (along_depth ? i : 0), start + (along_depth ? 0 : i));
    }
  } else if (packs_are_aligned(factor.at, stride)) {
    UNROLLED for (int i = 0; i < PACK; i++) packs[i] = read_pack(at + i * stride, true);
  } else {
    UNROLLED for (int i = 0; i < PACK; i++) packs[i] = read_pack(at + i * stride, false);
  }
  UNROLLED for (int i = 0; i < PACK; i++)
      unpack(square->lines[i], conjugate_pack_if(conjugate, widened_pack(packs[i])));
}

#if PATCHES
INLINE void read_patches(Square* square, const Task* task, int row, long start) {
  UNROLLED for (int i = 0; i < PACK; i++) unpack(square->lines[i], widened_pack(gather_patches(task, row, start + i)));
}
#endif

// A loop of so large a body would stay rolled on Mesa, and keep the squares in scratch memory.
#define FOUR_TIMES(DO, i) DO((i)) DO((i + 1)) DO((i + 2)) DO((i + 3))
#define SIXTEEN_TIMES(DO) FOUR_TIMES(DO, 0) FOUR_TIMES(DO, 4) FOUR_TIMES(DO, 8) FOUR_TIMES(DO, 12)

INLINE void run_task(Task task, int2 place) {
  Sums sums;
  clear(&sums);

  ROLLED for (long start = 0; start < task.depth; start += PACK) {
    Square a[WORKER_M / PACK], b[WORKER_N / PACK];
#if PATCHES
#define READ_A(i) \
  if (i < WORKER_M / PACK) read_patches(a + i, &task, ROW_OF(i * PACK), start);
#else
#define READ_A(i) \
  if (i < WORKER_M / PACK) read_square(a + i, task.a, A_ALONG_DEPTH, false, ROW_OF(i * PACK), start, task.depth);
#endif
#define READ_B(j)          \
  if (j < WORKER_N / PACK) \
    read_square(b + j, task.b, B_ALONG_DEPTH, task.conjugate_b, COLUMN_OF(j * PACK), start, task.depth);
    SIXTEEN_TIMES(READ_A)
    SIXTEEN_TIMES(READ_B)
    UNROLLED for (int step = 0; step < PACK; step++) {
      Fragments fragments;
      UNROLLED for (int i = 0; i < WORKER_M; i++) fragments.a[i] = ELEMENT_OF(a, A_ALONG_DEPTH, i, step);
      UNROLLED for (int j = 0; j < WORKER_N; j++) fragments.b[j] = ELEMENT_OF(b, B_ALONG_DEPTH, j, step);
      add_outer_product(&sums, &fragments);
    }
  }
  store_sums(task, place, &sums);
}

KERNEL void gemm_direct(PARAMETERS) {
#if BUNCHED
  if ((long)get_global_id(0) < tasks) run_task(task_of(ARGUMENTS, get_global_id(0), TILE_M, TILE_N), (int2)(0));
#else
  run_task(task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N), item_place());
#endif
}

// GEMM by FMA straight from global memory: for GPUs whose local memory is no faster than their cache, and the last
// resort elsewhere. It also serves the small entries of a batch, with a tile for each item.
// It has no barrier and works with a group of one. TILE_K is one pack.

// PACK x PACK elements of a factor, as one pack along `outer` for each step of the depth.
typedef struct {
  Pack step[PACK];
} Square;

INLINE Square read_square(Factor factor, bool along_depth, int outer, long start, long depth) {
  const long stride = along_depth ? factor.outer_stride : factor.depth_stride;
  global const stored* const at = factor.at + (along_depth ? outer * stride + start : start * stride + outer);
  const int outer_left = factor.outer - outer, depth_left = (int)LESSER(depth - start, PACK);
  const int lines = along_depth ? outer_left : depth_left, length = along_depth ? depth_left : outer_left;

  Square read, turned;
  if (lines < PACK || length < PACK || !keeps_all(mask_from(factor.mask, outer, start), PACK, PACK)) {
    UNROLLED for (int i = 0; i < PACK; i++) {
      read.step[i] = read_pack_carefully(at + i * stride, i < lines ? length : 0, factor.mask, along_depth,
                                         outer + (along_depth ? i : 0), start + (along_depth ? 0 : i));
    }
  } else if (packs_are_aligned(factor.at, stride)) {
    UNROLLED for (int i = 0; i < PACK; i++) read.step[i] = read_pack(at + i * stride, true);
  } else {
    UNROLLED for (int i = 0; i < PACK; i++) read.step[i] = read_pack(at + i * stride, false);
  }
  if (!along_depth) return read;
  UNROLLED for (int i = 0; i < PACK * PACK; i++) turned.step[i / PACK].each[i % PACK] =
      read.step[i % PACK].each[i / PACK];
  return turned;
}

INLINE void run_task(Task task, int2 place) {
  Sums sums;
  clear(&sums);

  ROLLED for (long start = 0; start < task.depth; start += PACK) {
    Fragments fragments[PACK];
    UNROLLED for (int i = 0; i < PACKS_M; i++) {
      const Square square = read_square(task.a, A_ALONG_DEPTH, row_of_pack(place, i), start, task.depth);
      UNROLLED for (int step = 0; step < PACK; step++) fragments[step].a[i] = square.step[step];
    }
    UNROLLED for (int j = 0; j < PACKS_N; j++) {
      const Square square = read_square(task.b, B_ALONG_DEPTH, column_of_pack(place, j), start, task.depth);
      UNROLLED for (int i = 0; i < PACK * PACK; i++) {
        fragments[i / PACK].b[j].each[i % PACK] = conjugate_if(task.conjugate_b, square.step[i / PACK].each[i % PACK]);
      }
    }
    UNROLLED for (int step = 0; step < PACK; step++) add_outer_product(&sums, &fragments[step]);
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

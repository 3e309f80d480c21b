// GEMM by FMA from local memory. While one tile is multiplied, the next is on its way from global memory, and the
// next step's fragments are on their way from the tile. Local tiles are TILE_K lines, whatever the factor's layout.

INLINE void fetch_whole(Reader reader, bool aligned, Pack* packs) {
  UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
    if (takes_part(reader, pass)) packs[pass] = read_pack(pack_of_pass(reader, pass), aligned);
  }
}

// The tile that starts at step `start`.
INLINE void fetch(Reader* reader, Mask factor_mask, long start, long factor_depth, Pack* packs) {
  const Mask mask = mask_from(factor_mask, 0, start);
  const int depth = depth_of_tile(factor_depth - start);
  if (!tile_is_whole(*reader, depth) || !keeps_all(mask, reader->tile_outer, TILE_K)) {
    UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
      if (!takes_part(*reader, pass)) continue;
      const int line = line_of_pass(*reader, pass);
      packs[pass] = read_pack_carefully(pack_of_pass(*reader, pass), elements_left(*reader, pass, depth), mask,
                                        reader->along_depth, reader->along_depth ? line : reader->position,
                                        reader->along_depth ? reader->position : line);
    }
  } else if (reader->aligned) {
    fetch_whole(*reader, true, packs);
  } else {
    fetch_whole(*reader, false, packs);
  }
  move_to_next_tile(reader);
}

INLINE void publish(Reader reader, const Pack* packs, bool conjugate, local element* tile, int pitch) {
  UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
    if (!takes_part(reader, pass)) continue;
    Pack pack = packs[pass];
    UNROLLED for (int i = 0; i < PACK; i++) pack.each[i] = conjugate_if(conjugate, pack.each[i]);
    const int line = line_of_pass(reader, pass);
    if (reader.along_depth) {
      UNROLLED for (int i = 0; i < PACK; i++) tile[(reader.position + i) * pitch + line] = pack.each[i];
    } else {
      *(local pack_vector*)(tile + line * pitch + reader.position) = pack.all;
    }
  }
}

INLINE void read_fragments(Fragments* fragments, local const element* a, local const element* b, int2 place, int step) {
  UNROLLED for (int i = 0; i < PACKS_M; i++) {
    fragments->a[i].all = *(local const pack_vector*)(a + step * A_PITCH + row_of_pack(place, i));
  }
  UNROLLED for (int j = 0; j < PACKS_N; j++) {
    fragments->b[j].all = *(local const pack_vector*)(b + step * B_PITCH + column_of_pack(place, j));
  }
}

KERNEL void gemm_local(PARAMETERS) {
  local element tiles_a[2][TILE_K * A_PITCH] __attribute__((aligned(16)));
  local element tiles_b[2][TILE_K * B_PITCH] __attribute__((aligned(16)));
  const Task task = task_of(ARGUMENTS, get_group_id(0), TILE_M, TILE_N);
  const int2 place = item_place();
  Reader reader_a = reader_of(task.a, A_ALONG_DEPTH, TILE_M), reader_b = reader_of(task.b, B_ALONG_DEPTH, TILE_N);
  Pack next_a[MOST_PASSES], next_b[MOST_PASSES];
  Fragments fragments[2];
  Sums sums;
  clear(&sums);

  fetch(&reader_a, task.a.mask, 0, task.depth, next_a);
  fetch(&reader_b, task.b.mask, 0, task.depth, next_b);
  publish(reader_a, next_a, false, tiles_a[0], A_PITCH);
  publish(reader_b, next_b, task.conjugate_b, tiles_b[0], B_PITCH);
  barrier(CLK_LOCAL_MEM_FENCE);
  read_fragments(&fragments[0], tiles_a[0], tiles_b[0], place, 0);

  int stage = 0;
  ROLLED for (long start = 0; start < task.depth; start += TILE_K) {
    fetch(&reader_a, task.a.mask, start + TILE_K, task.depth, next_a);
    fetch(&reader_b, task.b.mask, start + TILE_K, task.depth, next_b);
    UNROLLED for (int step = 0; step < TILE_K - 1; step++) {
      read_fragments(&fragments[(step + 1) % 2], tiles_a[stage], tiles_b[stage], place, step + 1);
      add_outer_product(&sums, &fragments[step % 2]);
    }
    stage ^= 1;
    publish(reader_a, next_a, false, tiles_a[stage], A_PITCH);
    publish(reader_b, next_b, task.conjugate_b, tiles_b[stage], B_PITCH);
    barrier(CLK_LOCAL_MEM_FENCE);
    read_fragments(&fragments[0], tiles_a[stage], tiles_b[stage], place, 0);
    add_outer_product(&sums, &fragments[1]);
  }
  store_sums(task, place, &sums);
}

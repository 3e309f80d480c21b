// Where the sums of wgmma.cl go: to the workspace if the launch combines them, and then by the copy engine if C allows.

// The parts of a split k that another launch adds up are layers of C, like the entries of a batch.
#define LAYER_OF(task) (IS_COMBINED ? (task).entry : (task).entry * (int)parts + (task).part)

INLINE Tensor output_tensor(PARAMETERS) {
  const int size = SIZE_IN(OUTPUT_OF(c, 0));
  const long layer_stride = parts > 1 && !IS_COMBINED ? m * n : c_batch_stride;
  const Tensor tensor = {ADDRESS(OUTPUT_OF(c, 0)),
                         c_column_stride * size,
                         layer_stride * size,
                         m * size / 2,
                         n,
                         layer_stride != 0 ? tasks : 1,
                         block_m * size % 128 == 0 ? 64 : 32,
                         16,
                         true};
  return tensor;
}

INLINE bool can_map(Tensor tensor) {
  const ulong strides = tensor.line_bytes | tensor.entry_bytes;
  return !HAS_TABLES && ((size_t)tensor.at | strides) % 16 == 0 && strides >> 40 == 0;
}

INLINE Staging staging_of(PARAMETERS, uint start, uint bytes) {
  const Tensor tensor = output_tensor(ARGUMENTS);
  if (can_map(tensor)) acquire_maps(MAP(MAPS - 1), 1);
  const Staging staging = {can_map(tensor) ? MAP(MAPS - 1) : 0, start, 0,
                           SIZE_IN(OUTPUT_OF(c, 0)) == 2 ? bytes / 1024 : bytes / 2048, 2 * tensor.box_length};
  return staging;
}

INLINE void store_sums(PARAMETERS, Task task, Patch patch, const Sums* sums, Staging staging) {
  const int size = BLOCK_ROWS * block_n;
  // The parts of the block, which follow the maps of all groups.
  global real* const left = (global real*)START(element, panels) + get_num_groups(0) * MAPS * MAP_BYTES / sizeof(real) +
                            task.block * parts * size;
  const bool is_plain = is_plain_block(task) && (HAS_TABLES || staging.map);
  if (IS_COMBINED) {
    UNROLLED for (int index = 0; index < CHUNKS; index++) {
      const int2 corner = corner_of_chunk(patch, index);
      if (has_chunk(task, corner))
        leave_chunk(place_of_chunk(left + task.part * size, BLOCK_ROWS, corner), sums->at[0] + index * CHUNK);
    }
    if (!warp_arrives_last(counters + task.block * COUNTERS_FOR_BLOCK + get_local_id(0) / 32, parts)) return;
  } else if (!HAS_TABLES && is_plain && is_simple(task)) {
#if NARROW_OUTPUT
    if (task.c.type == TYPE_OF_FACTORS) {
      task.c.type = TYPE_OF_FACTORS;  // as a constant
      return store_simple_sums(task, patch, true, LAYER_OF(task), sums, staging);
    }
#endif
    if (!HAS_EPILOGUE && !HAS_SHORTS) return store_simple_sums(task, patch, false, LAYER_OF(task), sums, staging);
  }

  ROLLED for (int index = 0; index < CHUNKS; index++) {
    const int2 corner = corner_of_chunk(patch, index);
    if (has_chunk(task, corner)) {
      Chunk chunk =
          IS_COMBINED ? combined_chunk(place_of_chunk(left, BLOCK_ROWS, corner), size, parts) : chunk_at(sums, index);
      finish_chunk(task, is_plain, corner, &chunk);
      if (!is_plain) {
        write_any_chunk(task, corner, &chunk);
      } else if (HAS_TABLES) {
        write_plain_chunk(task, corner, &chunk);
      } else {
        stage_chunk(task, HAS_SHORTS, index, &chunk, staging);
      }
    }
    if (is_plain && !HAS_TABLES) store_round(task, patch, HAS_SHORTS, index, LAYER_OF(task), staging);
  }
}

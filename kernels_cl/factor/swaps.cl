// Swaps the rows `first` to `first + count` with those that their pivots name, one after another. `n` does not count
// the `skipped` columns from `first_skipped` on, which stay as they are.

// A pivot that names no row swaps nothing.
INLINE uint partner_of(Indices pivots, long row, long rows) {
  const long pivot = index_at(pivots, row);
  return (uint)(pivot >= 1 && pivot <= rows ? pivot - 1 : row);
}

#define COLUMN_AT(matrix, column) (matrix + ((column) + ((column) < first_skipped ? 0 : skipped)) * a_column_stride)

#if GROUP_SIZE == 1

KERNEL void swap_rows(PARAMETERS) {
  const long tiles = CEIL_DIV(n, COLUMNS), share = CEIL_DIV(tiles * batch, (long)get_num_groups(0));
  const long start = (long)get_group_id(0) * share;
  ROLLED for (long task = start; task < LESSER(start + share, tiles * batch); task++) {
    const long entry = task / tiles, left = task % tiles * COLUMNS;
    global element* const matrix = ENTRY(element, a, entry);
    const Indices partners = INDICES(pivots, entry);
    ROLLED for (long turn = 0; turn < count; turn++) {
      const long row = first + (backwards ? count - 1 - turn : turn), partner = partner_of(partners, row, m);
      ROLLED for (long column = left; column < LESSER(left + COLUMNS, n); column++) {
        global element* const at = COLUMN_AT(matrix, column);
        const element upper = at[row * a_row_stride];
        at[row * a_row_stride] = at[partner * a_row_stride];
        at[partner * a_row_stride] = upper;
      }
    }
  }
}

#else

// A team takes COLUMNS columns, and half as many swaps at a time as it has items. Each item stands for one end of a
// swap. It traces back which row ends up there, so that all elements can move at once.
KERNEL void swap_rows(PARAMETERS) {
  local uint all_ends[GROUP_SIZE];
  const uint item = get_local_id(0), size = GREATER((uint)team, 2u), lane = item % size, most = size / 2;
  const ulong tiles = GREATER(CEIL_DIV(n, COLUMNS), 1),
              task = (ulong)get_group_id(0) * (GROUP_SIZE / size) + item / size;
  const bool has_task = task / tiles < batch;
  const long entry = has_task ? task / tiles : 0, left = task % tiles * COLUMNS;
  global element* const matrix = ENTRY(element, a, entry);
  const Indices partners = INDICES(pivots, entry);
  local const uint* const far_ends = all_ends + item - lane + most;

  ROLLED for (long done = 0; done < count; done += most) {
    const uint swaps = (uint)LESSER(count - done, most), own = lane & (most - 1);
    const uint top = (uint)(first + (backwards ? count - done - swaps : done));
    const bool is_used = has_task && own < swaps;
    const uint to = all_ends[item] = is_used && lane >= most ? partner_of(partners, top + own, m) : top + own;
    barrier(CLK_LOCAL_MEM_FENCE);
    uint from = to;
#pragma unroll 8
    for (uint turn = 0; turn < swaps; turn++) {
      const uint i = backwards ? turn : swaps - 1 - turn, near = top + i, far = far_ends[i];
      from = from == near ? far : from == far ? near : from;
    }
    const int moved = is_used && from != to ? (int)LESSER(n - left, COLUMNS) : 0;
    element values[COLUMNS];
    UNROLLED for (int k = 0; k < COLUMNS; k++) values[k] =
        k < moved ? COLUMN_AT(matrix, left + k)[from * a_row_stride] : ZERO;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    UNROLLED for (int k = 0; k < COLUMNS; k++) {
      if (k < moved) COLUMN_AT(matrix, left + k)[to * a_row_stride] = values[k];
    }
    barrier(CLK_GLOBAL_MEM_FENCE);
  }
}

#endif

// How a CPU multiplies by a block of a band: a few columns at a time, from top to bottom, reading each element once.

#define AT_ONCE 4

// Contiguous scratch vectors of CHUNK elements, which start at the block's first row or column.
typedef struct {
  Range rows, columns;
  global element *x_by_row, *x_by_column;
  global element *sum_by_row, *sum_by_column;
  bool conjugate_across, conjugate_along;
} Block;

INLINE Block block_in(global element* scratch) {
  global element* const mine = scratch + (long)get_group_id(0) * 4 * CHUNK;
  const Block block = {
      .x_by_row = mine, .x_by_column = mine + CHUNK, .sum_by_row = mine + 2 * CHUNK, .sum_by_column = mine + 3 * CHUNK};
  return block;
}

INLINE void gather(global element* to, global const element* x, long increment, Range which) {
  for (long i = which.begin; i < which.end; i++) to[i - which.begin] = x[i * increment];
}

INLINE void clear(global element* sums, Range which) {
  for (long i = 0; i < which.end - which.begin; i++) sums[i] = ZERO;
}

// Adds `count` columns, in rows where all have elements, to the sums by row (across) or by column (along).
INLINE void add_columns(Band a, Block block, bool across, bool along, long column, int count, Range rows) {
  global const element* from[AT_ONCE];
  element factors[AT_ONCE], tails[AT_ONCE];
  real_register sums[AT_ONCE];
  UNROLLED for (int j = 0; j < AT_ONCE; j++) {
    if (j >= count) continue;
    from[j] = column_of(a, column + j) + block.rows.begin;
    factors[j] = across ? block.x_by_column[column + j - block.columns.begin] : ZERO;
    sums[j] = 0;
    tails[j] = ZERO;
  }

  int i = (int)(rows.begin - block.rows.begin);
  const int end = (int)(rows.end - block.rows.begin);
  const bool has_registers = i + REGISTER <= end;
  for (; i + REGISTER <= end; i += REGISTER) {
    const real_register x = along ? read_register(block.x_by_row + i).all : (real_register)(0);
    real_register y = across ? read_register(block.sum_by_row + i).all : (real_register)(0);
    UNROLLED for (int j = 0; j < AT_ONCE; j++) {
      if (j >= count) continue;
      PREFETCH(from[j] + i + 16 * REGISTER);
      const real_register value = read_register(from[j] + i).all;
      if (across) y = add_multiple(y, factors[j], conjugate_register_if(block.conjugate_across, value));
      if (along) sums[j] = add_products(sums[j], conjugate_register_if(block.conjugate_along, value), x);
    }
    if (across) write_register(block.sum_by_row + i, y);
  }
  ROLLED for (; i < end; i++) {
    UNROLLED for (int j = 0; j < AT_ONCE; j++) {
      if (j >= count) continue;
      const element value = from[j][i];
      global element* const y = block.sum_by_row + i;
      if (across) *y = multiply_add(conjugate_if(block.conjugate_across, value), factors[j], *y);
      if (along) tails[j] = multiply_add(conjugate_if(block.conjugate_along, value), block.x_by_row[i], tails[j]);
    }
  }

  UNROLLED for (int j = 0; j < AT_ONCE; j++) {
    if (j >= count || !along) continue;
    block.sum_by_column[column + j - block.columns.begin] +=
        has_registers ? tails[j] + sum_of_register(sums[j]) : tails[j];
  }
}

INLINE Range rows_in_block(Band a, Block block, long column) {
  return overlap(rows_of(a, range(column, column + 1)), block.rows);
}

INLINE void add_block(Band a, Block block, bool across, bool along) {
  const Range columns = overlap(columns_of(a, block.rows), block.columns);
  ROLLED for (long first = columns.begin; first < columns.end; first += AT_ONCE) {
    const long end = LESSER(first + AT_ONCE, columns.end);
    const Range shared = overlap(rows_in_block(a, block, first), rows_in_block(a, block, end - 1));
    const bool together = end - first == AT_ONCE && shared.end - shared.begin >= REGISTER;
    if (together) add_columns(a, block, across, along, first, AT_ONCE, shared);

    // What a column has above and below the shared rows, or all of it.
    ROLLED for (int piece = 0; piece < (together ? 2 : 1); piece++) {
      ROLLED for (long column = first; column < end; column++) {
        Range rows = rows_in_block(a, block, column);
        if (together) rows = piece == 0 ? range(rows.begin, shared.begin) : range(shared.end, rows.end);
        if (rows.begin < rows.end) add_columns(a, block, across, along, column, 1, rows);
      }
    }
  }
}

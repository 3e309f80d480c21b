// The GPU schedule of the tile map family: a group takes group_rows x group_columns elements, LANES x UNROLL for each
// item. Rows are counted from the cache line in which a column's elements start, so that stores fill whole lines.

// The item's elements in part `part` of the rows [begin, end). The count may be zero.
INLINE Span span_in_column(Operands operands, long begin, long end, long part, uint row_lanes) {
  const uint lane = (uint)get_local_id(0) & (row_lanes - 1);
  const uint into_line = (uint)((size_t)(operands.v0 + begin) / sizeof(element)) & (LESSER(row_lanes, 32u) - 1);
  const long start = begin - into_line + part * row_lanes * LANES;
  const int length = (int)clamp(end - start, 0L, (long)(row_lanes * LANES));
  const int first = part == 0 && lane < into_line ? lane + row_lanes : lane;
  return spaced_span(start + first, row_lanes,
                     GREATER(length - first + (int)row_lanes - 1, 0) >> (31 - clz(row_lanes)));
}

KERNEL void tile_map(PARAMETERS) {
  if (parts == 0) return;
  const Operands origin = operands_of(ARGUMENTS, 0);
  if (is_skipped(origin)) return;
  const uint row_lanes = (uint)group_rows / LANES, column_lanes = (uint)group_columns / UNROLL;
  const uint part = (uint)get_group_id(0) % (uint)parts, block = (uint)get_group_id(0) / (uint)parts;
  const long first_column = block * group_columns + ((uint)get_local_id(0) >> (31 - clz(row_lanes)));

  Operands operands[UNROLL];
  Span spans[UNROLL];
  Values values[UNROLL];
  UNROLLED for (int i = 0; i < UNROLL; i++) {
    const long column = first_column + i * column_lanes;
    const long end = column < columns ? LESSER(n, column + v0_below + 1) : 0;
    operands[i] = at_column(ARGUMENTS, origin, column);
    spans[i] = span_in_column(operands[i], GREATER(column - v0_above, 0), end, part, row_lanes);
    if (spans[i].count > 0) values[i] = load(operands[i], spans[i]);
  }

  Sums unused;
  UNROLLED for (int i = 0; i < UNROLL; i++) {
    if (spans[i].count == 0) continue;
    apply(operands[i], spans[i], values[i], &unused);
#if COMPLEX
    const long column = first_column + i * column_lanes, down = column - spans[i].first;
    if (v0_real_diagonal && down >= 0 && down < spans[i].count * row_lanes && (down & (row_lanes - 1)) == 0) {
      operands[i].v0[column].y = 0;
    }
#endif
  }
}

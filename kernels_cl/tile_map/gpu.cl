// The GPU schedule of the tile map family: a group takes group_rows x group_columns elements, LANES of one column for
// each item. If a column has several parts, its rows are counted from the cache line in which its elements start, so
// that stores fill whole lines. Only in short columns are an item's elements adjacent, so that it stores them at once.

// The item's elements in part `part` of the rows [begin, end). The count may be zero.
INLINE Span span_in_column(Operands operands, long begin, long end, long part, long parts, uint row_lanes) {
  const uint lane = (uint)get_local_id(0) & (row_lanes - 1);
  const uint line = parts == 1 ? 1 : LESSER(row_lanes, 32u);
  const uint into_line = (uint)((size_t)(operands.v0 + begin) / sizeof(*operands.v0)) & (line - 1);
  const long start = begin - into_line + part * row_lanes * LANES;
  const int length = (int)clamp(end - start, 0L, (long)(row_lanes * LANES));
  const int first = part == 0 && lane < into_line ? lane + row_lanes : lane;
  return spaced_span(start + first, row_lanes, GREATER(length - first + (int)row_lanes - 1, 0) >> LOG2(row_lanes));
}

INLINE void map_span(Operands operands, Span span) {
  Sums unused;
  apply(operands, span, load(operands, span), &unused);
}

KERNEL void tile_map(PARAMETERS) {
  if (parts == 0) return;
  const uint row_lanes = (uint)group_rows / LANES;
  uint part = (uint)get_group_id(0) % (uint)parts, block = (uint)get_group_id(0) / (uint)parts;

  // Of a triangle, the parts that a block of columns does not need go to the block opposite.
  if (is_folded) {
    const uint opposite = (uint)((columns - 1) >> LOG2(group_columns)) - block;
    const long longest = v0_above == 0 ? n - block * group_columns : (block + 1) * group_columns;
    const uint needed = (uint)((longest + LESSER(row_lanes, 32u) + group_rows - 2) >> LOG2(group_rows));
    if (part >= needed && block == opposite) return;
    if (part >= needed) part -= needed, block = opposite;
  }
  const long line = block * group_columns + ((uint)get_local_id(0) >> LOG2(row_lanes));
  if (line >= columns * batch) return;
  const long entry = batch > 1 ? line / columns : 0, column = line - entry * columns;
  const Operands operands = at_column(ARGUMENTS, operands_of(ARGUMENTS, entry), column);
  if (is_skipped(operands)) return;
  if (has_short_columns && outputs_are_aligned(operands)) {
    const int first = ((uint)get_local_id(0) & (row_lanes - 1)) * LANES;
    if (first < n) map_span(operands, whole_span(first));
    return;
  }
  const Span span =
      span_in_column(operands, GREATER(column - v0_above, 0), LESSER(n, column + v0_below + 1), part, parts, row_lanes);
  if (span.count == 0) return;

  // With a count that the compiler knows, the lanes need no guards.
  if (span.count == LANES) {
    map_span(operands, spaced_span(span.first, row_lanes, LANES));
  } else {
    map_span(operands, span);
  }
#if COMPLEX
  const long down = column - span.first;
  if (v0_real_diagonal && down >= 0 && down < span.count * row_lanes && (down & (row_lanes - 1)) == 0)
    operands.v0[column].y = 0;
#endif
}

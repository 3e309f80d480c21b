// The CPU schedule of the tile map family: an item takes a rectangle, column by column.

#define AHEAD (32 * LANES)

KERNEL void tile_map(PARAMETERS) {
  const long row_blocks = GREATER(parts, 1), column_blocks = CEIL_DIV(columns * batch, GREATER(group_columns, 1));
  const long part = get_group_id(0) % row_blocks, turn = get_group_id(0) / row_blocks;
  if (turn >= column_blocks) return;

  // Blocks from the two ends alternate, so that any run of groups has its fair share of a triangle.
  const long start = (turn % 2 == 0 ? turn / 2 : column_blocks - 1 - turn / 2) * group_columns;
  long entry = start / columns, column = start % columns;
  Operands origin = operands_of(ARGUMENTS, entry);
  if (is_skipped(origin)) return;
  Sums unused;
  for (long line = start; line < LESSER(start + group_columns, columns * batch); line++, column++) {
    if (column == columns) column = 0, origin = operands_of(ARGUMENTS, ++entry);
    const Operands operands = at_column(ARGUMENTS, origin, column);
    const long begin = GREATER(part * group_rows, column - v0_above);
    const long end = LESSER(LESSER((part + 1) * group_rows, n), column + v0_below + 1);
    // As in stream/sweep_cpu.cl, stretches go side by side. Near their ends, those of the next column are fetched.
    const long stretch = GREATER(end - begin, 0) / (UNROLL * LANES) * LANES, lead = LESSER(stretch, AHEAD);
    const long to_next_column = at_column(ARGUMENTS, origin, column + 1).v0 - operands.v0 - stretch;
    for (long done = 0; done < stretch; done += LANES) {
      const long row = begin + done, ahead = done + lead < stretch ? lead : lead + to_next_column;
      Values values[UNROLL];
      UNROLLED for (int i = 0; i < UNROLL; i++) {
        PREFETCH_RUN(operands.v0 + row + i * stretch + ahead, LANES);
        values[i] = load(operands, whole_span(row + i * stretch));
      }
      UNROLLED for (int i = 0; i < UNROLL; i++) apply(operands, whole_span(row + i * stretch), values[i], &unused);
    }
    ROLLED for (long row = begin + UNROLL * stretch; row < end; row += LANES) {
      const Span span = spaced_span(row, 1, (int)LESSER(end - row, LANES));
      apply(operands, span, load(operands, span), &unused);
    }
#if COMPLEX
    if (v0_real_diagonal && begin <= column && column < end) operands.v0[column].y = 0;
#endif
  }
}

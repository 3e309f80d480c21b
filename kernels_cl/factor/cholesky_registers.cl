// Cholesky with a row in each work-item. Every part of a tall panel repeats the first WIDTH rows, so that no group
// needs another's results. Square roots wait until the end, which leaves one division between two steps.

KERNEL void factor_panel(PARAMETERS) {
  local element columns[2][TEAMS][WIDTH] __attribute__((aligned(16)));
  local real inverse_roots[TEAMS][WIDTH];
  local int is_last;
  const Place place = place_of(ARGUMENTS);
  const Panel panel = panel_of(ARGUMENTS, place.entry);
  const bool is_repeated = place.lane < WIDTH;
  const uint own = place.lane + (is_repeated ? 0 : place.part * (TEAM - WIDTH));
  const int length = own < place.rows ? (int)LESSER(n, own + 1L) : 0;

  Row row;
  FOR_WIDTH(k) row.at[k] = k < length ? AT(panel, own, k) : ZERO;

  real own_pivot = 1;
  int failed = 0, start = 0;
  ROLLED for (; start < n; start += STRIDE) {
    UNROLLED for (int turn = 0; turn < STRIDE; turn++) {
      const int step = start + turn;
      local element* const column = columns[turn % 2][place.team];
      if (is_repeated) column[place.lane] = row.at[turn];
      barrier(CLK_LOCAL_MEM_FENCE);
      const real pivot = step < n ? real_part(column[step]) : 1;
      if (place.lane == step) own_pivot = pivot;
      if (failed == 0 && !(pivot > 0)) failed = step + 1;
      const element multiple = -divided(row.at[turn], divisor_of(from_real(pivot)));
      FOR_UNFINISHED(k, turn + 1, n - start)
      row.at[k] = multiply_add(multiple, conjugate(column[start + k]), row.at[k]);
    }
    row = turned(row);
  }

  // The repeated rows are stored by the last group, once all have read them.
  const real root = sqrt(own_pivot);
  if (is_repeated) inverse_roots[place.team][place.lane] = 1 / root;
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_local_id(0) == 0) is_last = parts <= 1 || arrives_last(GUARDED(counters) + place.entry, (uint)parts);
  barrier(CLK_LOCAL_MEM_FENCE);
  const int stored = is_repeated && !is_last ? 0 : length;
  FOR_WIDTH(k) {
    const int column = (start + k) % WIDTH;
    const element below = row.at[k] * inverse_roots[place.team][column];
    if (column < stored) AT(panel, own, column) = column == own ? from_real(root) : below;
  }
  if (own == 0 && stored != 0) report(ARGUMENTS, place.entry, 0, failed);
}

// The kernel of the stream family for short entries, on both schedules. A group takes `share` of them, and each
// belongs to a team of neighbouring items.

INLINE Totals sweep(Operands operands, int n, int seat, int team) {
  const int row = team * LANES;
#if CPU_SCHEDULE || LANES == 1
  const int whole = n - n % LANES;
#else
  const int whole = all_aligned_at(operands, 0) ? n - n % LANES : 0;
#endif
  Sums sums = no_sums();
#define FOR_EACH_SPAN UNROLLED for (int i = 0; i < UNROLL; i++) if (first + i * row < whole)
  ROLLED for (int first = seat * LANES; first < whole; first += UNROLL * row) {
    Values values[UNROLL];
    FOR_EACH_SPAN values[i] = load(operands, whole_span(first + i * row));
    FOR_EACH_SPAN apply(operands, whole_span(first + i * row), values[i], &sums);
  }
  ROLLED for (int first = whole + seat; first < n; first += row) {
    const Span span = spaced_span(first, team, LESSER((n - first + team - 1) >> LOG2(team), LANES));
    apply(operands, span, load(operands, span), &sums);
  }
  return totals_of(sums);
}

#if REDUCES

// Seat 0 gets the totals of its team. Every item must call this.
INLINE Totals team_totals(Totals mine, uint seat, uint team, local Totals* shared) {
#if GROUP_SIZE > 1
  const uint run = LESSER(SHUFFLE_WIDTH, team);
  ROLLED for (uint distance = 1; distance < run; distance *= 2) mine =
      add_totals(mine, shuffled_totals(mine, distance));
  local Totals* const own = shared + ITEM / LEAST_SHUFFLE_WIDTH;
  ROLLED for (uint width = team / 2; width >= run; width /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (seat >= width && seat < 2 * width && (seat & (run - 1)) == 0) *own = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (seat < width && (seat & (run - 1)) == 0) mine = add_totals(mine, own[width / LEAST_SHUFFLE_WIDTH]);
  }
#endif
  return mine;
}

#endif

KERNEL void stream_bunched(PARAMETERS) {
  const int team = GROUP_SIZE > 1 ? GREATER((int)team_size, 1) : 1, seat = ITEM & (team - 1);
  const long begin = get_group_id(0) * share, end = LESSER(begin + share, batch);
#if REDUCES
  local Totals shared[GROUP_SIZE / LEAST_SHUFFLE_WIDTH];
#endif

  ROLLED for (long first = begin; first < end; first += GROUP_SIZE >> LOG2(team)) {
    const long entry = first + (ITEM >> LOG2(team));
    const Operands operands = operands_of(ARGUMENTS, LESSER(entry, end - 1));
    Totals totals = sweep(operands, entry < end && !is_skipped(operands) ? (int)n : 0, seat, team);
#if REDUCES
    totals = team_totals(totals, seat, team, shared);
    if (seat == 0 && entry < end) publish(ARGUMENTS, operands, entry, totals);
#endif
  }
}

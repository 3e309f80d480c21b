// LU with a row in each work-item. Rows never move between items. Each item tracks the position that the swaps would
// have given its row, and stores the row there at the end.

// Registers cannot be indexed, and a loop that is unrolled over all steps compiles slowly. So
// only STRIDE steps are unrolled, and then the row turns by as many places.
#define STRIDE 4

typedef struct {
  element at[WIDTH];
} Row;

INLINE Row turned(Row row) {
  Row next;
  FOR_WIDTH(k) next.at[k] = row.at[(k + STRIDE) % WIDTH];
  return next;
}

// The places of a row from `from` on, of which `left` hold columns that are not finished, rounded up to STRIDE.
#define FOR_UNFINISHED(k, from, left)                                      \
  UNROLLED for (int run = 0; run < WIDTH; run += STRIDE) if (run < (left)) \
      UNROLLED for (int k = GREATER(run, from); k < run + STRIDE; k++)

#if SPANS_GROUPS
// Every part offers its best row. All parts compare the offers, and take the winner's row in place of their own.
INLINE Candidate best_of_parts(Mailbox box, Place place, int step, bool has_pivoting, Candidate best,
                               local element* pivot_row, local Ballot* ballot) {
  const int turn = step % STRIDE;
  if (place.lane < WIDTH) post(box, step, place.part, place.lane, pivot_row[place.lane], (uint)best.row);
  Candidate offer = candidate_of(ZERO, NO_ROW, false);
  int row;
  if (place.lane < box.parts) {
    const element value = awaited(box, step, place.lane, turn, &row);
    offer = candidate_of(value, row, has_pivoting);
  }
  best = best_of_team(offer, ballot);
  if (place.lane < box.parts && offer.row == best.row) ballot->winning_part = place.lane;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (place.lane < WIDTH) pivot_row[place.lane] = awaited(box, step, ballot->winning_part, place.lane, &row);
  barrier(CLK_LOCAL_MEM_FENCE);
  return best;
}
#endif

KERNEL void factor_panel(PARAMETERS) {
  local element pivot_rows[2][TEAMS][WIDTH] __attribute__((aligned(16)));
  local Ballot ballot;
  const Place place = place_of(ARGUMENTS);
  const Panel panel = panel_of(ARGUMENTS, place.entry);
  uint position = place.part * TEAM + place.lane, swapped_with = 0;
  const int width = (int)n, length = position < place.rows ? width : 0;
#if SPANS_GROUPS
  const Mailbox box = emptied_mailbox(ARGUMENTS, place);
#endif

  Row row;
  global element* at = &AT(panel, position, 0);
  FOR_WIDTH(k) row.at[k] = k < length ? *at : ZERO, at += a_column_stride;
#if SPANS_GROUPS
  await_all_parts(box);
#endif
  barrier(CLK_GLOBAL_MEM_FENCE);

  int failed = 0, start = 0;
  ROLLED for (; start < width; start += STRIDE) {
    UNROLLED for (int turn = 0; turn < STRIDE; turn++) {
      const int step = start + turn;
      local element* const pivot_row = pivot_rows[turn % 2][place.team];
      const bool is_open = position >= step && step < length;
      Candidate best =
          best_of_team(candidate_of(row.at[turn], is_open ? position : NO_ROW, pivots_bytes != 0), &ballot);
      if (position == best.row) FOR_UNFINISHED(k, turn, width - start) pivot_row[k] = row.at[k];
      barrier(CLK_LOCAL_MEM_FENCE);
#if SPANS_GROUPS
      if (parts > 1 && step < width)
        best = best_of_parts(box, place, step, pivots_bytes != 0, best, pivot_row, &ballot);
#endif
      if (position == best.row) {
        swapped_with = position, position = step;
      } else if (is_open) {
        if (position == step) position = (uint)best.row;
        row.at[turn] = multiplier(row.at[turn], divisor_of(pivot_row[turn]));
        FOR_UNFINISHED(k, turn + 1, width - start) row.at[k] = multiply_add(-row.at[turn], pivot_row[k], row.at[k]);
      }
      if (failed == 0 && step < length && is_zero(pivot_row[turn])) failed = step + 1;
    }
    row = turned(row);
  }

  ROLLED for (; start < WIDTH; start += STRIDE) row = turned(row);
  at = &AT(panel, position, 0);
  FOR_WIDTH(k) {
    if (k < length) *at = row.at[k];
    at += a_column_stride;
  }
  if (position < length) set_index(INDICES(pivots, place.entry), position, first + swapped_with + 1);
  if (position == 0 && length != 0) report(ARGUMENTS, place.entry, 0, failed);
}

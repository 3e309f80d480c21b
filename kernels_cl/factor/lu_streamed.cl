// LU of a streamed panel. Records hold copies of the two rows that a step swaps, which their owners overwrite.

typedef struct {
  element row[WIDTH];
  Candidate candidate;
} Record;

KERNEL void factor_panel(PARAMETERS) {
  local Ballot ballots[2];
  const Part part = part_of(ARGUMENTS);
  const Panel panel = panel_of(ARGUMENTS, part.entry);
  const int item = get_local_id(0), step = (int)pass - 1;
  global const Record* const surveys = RECORDS(step, part);

  Candidate best = candidate_of(ZERO, NO_ROW, false), next = best;
  ROLLED for (long i = item; i < (step < 0 ? 0 : parts); i += GROUP_SIZE) best = better(best, surveys[i].candidate);
  best = best_of_team(best, ballots);
  global const element* const pivot_row = surveys[step < 0 ? 0 : best.row / part.length].row;
  element factors[WIDTH];
  FOR_WIDTH(k) factors[k] = step >= 0 && step + k < n ? pivot_row[step + k] : ONE;
  const Divisor pivot = divisor_of(factors[0]);

  ROLLED for (long row = part.begin + item; row < part.end; row += GROUP_SIZE) {
    if (step >= 0 && (row == step || row == best.row)) {
      ROLLED for (int k = 0; k < n; k++) AT(panel, row, k) = row == step ? pivot_row[k] : surveys[parts].row[k];
    }
    if (row <= step) continue;
    element own[WIDTH];
    FOR_WIDTH(k) own[k] = (step < 0 ? k == 1 : step + k < n) ? AT(panel, row, step + k) : ZERO;
    if (step >= 0) {
      own[0] = multiplier(own[0], pivot);
      FOR_WIDTH(k) {
        if (k > 0) own[k] = multiply_add(-own[0], factors[k], own[k]);
        if (step + k < n) AT(panel, row, step + k) = own[k];
      }
    }
    next = better(next, candidate_of(own[1], (uint)row, pivots_bytes != 0));
  }
  next = best_of_team(next, ballots + 1);
  barrier(CLK_GLOBAL_MEM_FENCE);

  if (pass < n) {
    global Record* const records = RECORDS(pass, part);
    if (item == 0) records[part.part].candidate = next;
    ROLLED for (int k = item; k < n; k += GROUP_SIZE) {
      if (next.row != NO_ROW) records[part.part].row[k] = AT(panel, (long)next.row, k);
      if (pass / part.length == part.part) records[parts].row[k] = AT(panel, pass, k);
    }
  }
  if (step < 0 || part.part != 0 || item != 0) return;
  set_index(INDICES(pivots, part.entry), step, first + (long)best.row + 1);
  report(ARGUMENTS, part.entry, step, is_zero(pivot.value) ? step + 1 : 0);
}

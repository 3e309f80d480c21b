// Substitution for the many small triangles of a batch. Each entry has a team of neighbouring items, one for each row.
// Rows and columns are numbered in the order of solving, so the triangle is always a lower one.

#define STEPS 8  // the columns whose loads are in flight together
#define PITCH (GROUP_SIZE + 1)
#define FOR_EACH_STEP UNROLLED for (int s = 0; s < STEPS; s++)

KERNEL void vector_solve(PARAMETERS) {
  local element known[GROUP_SIZE], turned[STEPS * PITCH];
  const int n = (int)a_rows, item = get_local_id(0), log_of_team = LOG2(2 * GREATER(n, STEPS) - 1);
  const int row = item & ((1 << log_of_team) - 1), place = row % STEPS, block = row - place;
  const long entry = (long)get_group_id(0) * (GROUP_SIZE >> log_of_team) + (item >> log_of_team);
  const bool has_entry = entry < batch, has_row = has_entry && row < n;
  const bool backward = (a_above == 0) == (transposed != 0);
  const uint width = (uint)LESSER(a_above == 0 ? a_below : a_above, n);
  const int direction = backward ? -1 : 1;
#define STORED(index) (backward ? n - 1 - (index) : (index))
#define EXISTS(row, column) ((row) < n && (uint)((row) - (column)-1) < width)

  Band band = band_of(ARGUMENTS);
  if (has_entry) band.at = ENTRY(element, a, entry);
  global element* const unknown = has_row ? ENTRY(element, x, entry) + STORED(row) * x_increment : 0;
  element value = has_row ? *unknown : ZERO;
  const bool divides = has_row && !unit_diagonal;
  const Divisor divisor =
      divisor_of(divides ? conjugate_if(band.conjugate, column_of(band, STORED(row))[STORED(row)]) : ONE);
  local element* const team = known + (item - row);

  ROLLED for (int column = 0; column < n; column += STEPS) {
    // Neighbours read a block of STEPS x STEPS along its stored columns, and if those are its rows they exchange it.
    element elements[STEPS];
    const bool has_block = has_entry && block >= column && block - column < (int)width + STEPS;
    if (has_block) {
      const int line = STORED(transposed ? block : column), growth = (int)band.stride_growth;
      global const element* at = column_of(band, line) + STORED(transposed ? column + place : row);
      long distance = direction * (band.stride + growth * (backward ? line : line + 1));
      FOR_EACH_STEP {
        const bool exists = transposed ? EXISTS(block + s, column + place) : EXISTS(row, column + s);
        elements[s] = exists ? conjugate_if(band.conjugate, *at) : ZERO;
        at += distance, distance += growth;
      }
      if (transposed) FOR_EACH_STEP turned[place * PITCH + item - place + s] = elements[s];
    } else {
      FOR_EACH_STEP elements[s] = ZERO;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (has_block && transposed) FOR_EACH_STEP elements[s] = turned[s * PITCH + item];

    FOR_EACH_STEP {
      if (row == column + s) team[row] = value = divided(value, divisor);
      barrier(CLK_LOCAL_MEM_FENCE);
      if (has_block && EXISTS(row, column + s)) value = multiply_add(-elements[s], team[column + s], value);
    }
  }
  if (has_row) *unknown = value;
}

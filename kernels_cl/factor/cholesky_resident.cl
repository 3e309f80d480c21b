// Cholesky with a row for each work-item, BLOCK columns at a time. An item first takes the terms of all earlier
// columns, which lie in local memory. It then factors the diagonal block for itself, which is quicker than waiting for
// another item to do so. Likewise every part of a tall panel repeats the first WIDTH rows, so that no group needs
// another.

#define BLOCK (COMPLEX ? 4 : 8)
#define FOR_BLOCK(i) UNROLLED for (int i = 0; i < BLOCK; i++)

typedef struct {
  element at[BLOCK];
} Piece;  // of a row

INLINE Piece fetch(global const element* row, long stride, int start, int length) {
  Piece piece;
  FOR_BLOCK(k) piece.at[k] = start + k < length ? row[(start + k) * stride] : ZERO;
  return piece;
}

// Factors the first `columns` of the block, and solves the item's piece with it. `diagonal` is the place of the
// diagonal in that piece. Returns the first bad pivot, counted from 1, or 0.
INLINE int solve_with_block(local const Piece* shared, int columns, int diagonal, Piece* own) {
  element block[BLOCK][BLOCK];
  FOR_BLOCK(i) FOR_BLOCK(j) if (j <= i) block[i][j] = shared[i].at[j];
  int failed = 0;
  FOR_BLOCK(j) {
    const real pivot = j < columns ? real_part(block[j][j]) : 1, inverse = rsqrt(pivot), root = pivot * inverse;
    if (failed == 0 && !(pivot > 0)) failed = j + 1;
    // A step of Newton's method makes the root of a square exact.
    const real refined = isinf(pivot) ? pivot : root + (pivot - root * root) * (inverse / 2);
    own->at[j] = j == diagonal ? from_real(refined) : own->at[j] * inverse;
    FOR_BLOCK(i) if (i > j) {
      block[i][j] *= inverse;
      own->at[i] = multiply_add(-own->at[j], conjugate(block[i][j]), own->at[i]);
      FOR_BLOCK(k) if (k > j && k <= i) block[i][k] = multiply_add(-block[i][j], conjugate(block[k][j]), block[i][k]);
    }
  }
  return failed;
}

KERNEL void factor_panel(PARAMETERS) {
  local element columns[WIDTH][GROUP_SIZE] __attribute__((aligned(16)));
  local Piece blocks[TEAMS][BLOCK] __attribute__((aligned(16)));
  local int is_last;
  const Place place = place_of(ARGUMENTS);
  const Panel panel = panel_of(ARGUMENTS, place.entry);
  const int item = get_local_id(0), width = (int)n;
  const bool is_repeated = parts > 1 && place.lane < WIDTH;
  const uint own_row = place.lane + (is_repeated ? 0 : place.part * (TEAM - WIDTH));
  const int length = own_row < place.rows ? (int)LESSER(n, own_row + 1L) : 0;
  global element* const row = &AT(panel, own_row, 0);

  int failed = 0;
  Piece next = fetch(row, a_column_stride, 0, length);
  ROLLED for (int start = 0; start < width; start += BLOCK) {
    const int diagonal = place.lane - start;
    Piece own = next;
    next = fetch(row, a_column_stride, start + BLOCK, length);
    ROLLED for (int earlier = 0; earlier < (start < length ? start : 0); earlier += BLOCK) {
      FOR_BLOCK(k) {
        local const element* const column = columns[earlier + k];
        FOR_BLOCK(j)
        own.at[j] = multiply_add(-column[item], conjugate(column[place.team * TEAM + start + j]), own.at[j]);
      }
    }
    if (diagonal >= 0 && diagonal < BLOCK) FOR_BLOCK(j) blocks[place.team][diagonal].at[j] = own.at[j];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (start < length) {
      const int bad = solve_with_block(blocks[place.team], width - start, diagonal, &own);
      if (failed == 0 && bad != 0) failed = start + bad;
    }
    FOR_BLOCK(j) {
      columns[start + j][item] = own.at[j];
      if (start + j < (is_repeated ? 0 : length)) row[(start + j) * a_column_stride] = own.at[j];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (own_row == width - 1 && length != 0 && place.part == 0) report(ARGUMENTS, place.entry, 0, failed);

#if TEAMS == 1 && TEAM > WIDTH
  // The last group stores the repeated rows, because all have read them by then. It reads nothing that they wrote.
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (item == 0) is_last = parts > 1 && arrives_last(GUARDED(counters) + place.entry, (uint)parts);
  barrier(CLK_LOCAL_MEM_FENCE);
  const int repeated = item % WIDTH;
#pragma unroll 4
  for (int k = item / WIDTH; k < (is_last ? LESSER(width, repeated + 1) : 0); k += TEAM / WIDTH)
    AT(panel, repeated, k) = columns[k][repeated];
#endif
}

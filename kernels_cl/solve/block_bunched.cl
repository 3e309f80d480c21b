// Substitution for the many small triangles of a batch. Each item has one right-hand side in local memory, and takes
// STEP of its unknowns at a time. The items of an entry all read the same element of A, which the cache broadcasts.

#define STEP 8
#define PITCH (GROUP_SIZE + 1)
#define FOR_EACH_STEP UNROLLED for (int s = 0; s < STEP; s++)

typedef struct {
  global element* at;  // null past the end of the batch
} Side;

// Moves all the group's right-hand sides. Neighbouring items take neighbouring addresses, whichever way B lies.
INLINE void move_sides(PARAMETERS, bool inwards, local const Side* sides, local element* unknowns) {
  const uint item = get_local_id(0), height = 2u << LOG2(GREATER((uint)m, (uint)STEP) - 1);
  const bool by_columns = abs(b_row_stride) == 1;
  const int first_row = by_columns ? item & (height - 1) : 0, row_step = by_columns ? 0 : 1;
  const int first_side = by_columns ? item >> LOG2(height) : item, side_step = by_columns ? GROUP_SIZE / height : 0;
#define ROW (first_row + (turn + s) * row_step)
#define SIDE (first_side + (turn + s) * side_step)
#define EXISTS (ROW < m && sides[SIDE].at)
  ROLLED for (int turn = 0; turn < height; turn += STEP) {
    element values[STEP];
    FOR_EACH_STEP values[s] = !inwards ? unknowns[ROW * PITCH + SIDE]
                              : EXISTS ? sides[SIDE].at[ROW * b_row_stride]
                                       : ZERO;
    FOR_EACH_STEP {
      if (inwards) unknowns[ROW * PITCH + SIDE] = values[s];
      if (!inwards && EXISTS) sides[SIDE].at[ROW * b_row_stride] = values[s];
    }
  }
}

INLINE void substitute(PARAMETERS, global const element* triangle, local element* x) {
  const element alpha_now = ELEMENT_SCALAR(alpha), factor = is_scaled ? ONE : alpha_now;
  ROLLED for (int first = 0; first < m; first += STEP) {
    // A row past the end repeats the last one.
    global const element* rows[STEP];
    element values[STEP];
    FOR_EACH_STEP rows[s] = triangle + LESSER(first + s, m - 1) * a_row_stride;
    FOR_EACH_STEP values[s] = scaled(factor, x[(first + s) * PITCH]);
#define A(s, column) conjugate_if(a_conjugate, rows[s][(column)*a_column_stride])
#pragma unroll 4
    for (int column = 0; column < first; column++) {
      const element unknown = -x[column * PITCH];
      FOR_EACH_STEP values[s] = multiply_add(A(s, column), unknown, values[s]);
    }
    FOR_EACH_STEP {
      const int column = LESSER(first + s, (int)m - 1);
      if (!unit_diagonal) values[s] = quotient(values[s], A(s, column));
      UNROLLED for (int later = s + 1; later < STEP; later++) {
        values[later] = multiply_add(A(later, column), -values[s], values[later]);
      }
    }
    FOR_EACH_STEP x[(first + s) * PITCH] = is_zero(alpha_now) ? ZERO : values[s];
  }
}

KERNEL void block_solve(PARAMETERS) {
  local element unknowns[ROWS * PITCH];
  local Side sides[GROUP_SIZE];
  const uint item = get_local_id(0);
  const long number = get_global_id(0), entry = number / GREATER(n, 1);
  const bool exists = entry < batch;

  sides[item].at = exists ? ENTRY(element, b, entry) + (number - entry * n) * b_column_stride : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  move_sides(ARGUMENTS, true, sides, unknowns);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (exists) substitute(ARGUMENTS, ENTRY(element, a, entry), unknowns + item);
  barrier(CLK_LOCAL_MEM_FENCE);
  move_sides(ARGUMENTS, false, sides, unknowns);
}

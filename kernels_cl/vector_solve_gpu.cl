// What the two GPU forms of the vector solve share. Rows and columns are numbered in the order of solving, so the
// triangle is always a lower one. It is cut into BLOCK x BLOCK tiles, and SLICES items share each row of a tile.

#define SLICES (GROUP_SIZE / BLOCK)
#define PER_ITEM (BLOCK / SLICES)
#define PITCH (BLOCK + 1)

typedef struct {
  Band band;
  bool transposed, backward, unit_diagonal;
  long n, width;               // diagonals beside the main one
  volatile global element* x;  // volatile, so that a group reads what another wrote
  long increment;
  int row, slice;  // this item's place in a tile
} System;

// The diagonal tile by columns, and the items' sums for their rows.
typedef struct {
  element triangle[BLOCK * PITCH];
  element sums[SLICES][BLOCK];
} Shared;

INLINE System system_of(PARAMETERS) {
  System system;
  system.band = band_of(ARGUMENTS);
  system.transposed = transposed;
  system.backward = (a_above == 0) == system.transposed;
  system.unit_diagonal = unit_diagonal;
  system.n = a_rows;
  system.width = a_above == 0 ? a_below : a_above;
  system.increment = system.backward ? -x_increment : x_increment;
  system.x = x + x_offset + (system.backward ? (a_rows - 1) * x_increment : 0);
  const uint item = get_local_id(0);
  system.row = transposed ? item / SLICES : item % BLOCK;
  system.slice = transposed ? item % SLICES : item / BLOCK;
  return system;
}

INLINE bool is_beside_diagonal(System system, long row, long column) {
  return row < system.n && column < row && row - column <= system.width;
}

INLINE element entry(System system, long row, long column) {
  const long i = system.backward ? system.n - 1 - row : row, j = system.backward ? system.n - 1 - column : column;
  const element stored = column_of(system.band, system.transposed ? i : j)[system.transposed ? j : i];
  return conjugate_if(system.band.conjugate, stored);
}

INLINE void read_tile(System system, long first_row, long first_column, element* values) {
  UNROLLED for (int i = 0; i < PER_ITEM; i++) {
    const long row = first_row + system.row, column = first_column + system.slice + i * SLICES;
    values[i] = is_beside_diagonal(system, row, column) ? entry(system, row, column) : ZERO;
  }
}

// Adds the item's part of a tile times the unknowns that are solved by now.
INLINE element add_tile(System system, long first_row, long first_column, const element* values, element sum) {
  element solved[PER_ITEM];
  UNROLLED for (int i = 0; i < PER_ITEM; i++) {
    solved[i] = system.x[(first_column + system.slice + i * SLICES) * system.increment];
  }
  UNROLLED for (int i = 0; i < PER_ITEM; i++) {
    const bool counts = is_beside_diagonal(system, first_row + system.row, first_column + system.slice + i * SLICES);
    sum = counts ? multiply_add(values[i], solved[i], sum) : sum;
  }
  return sum;
}

INLINE long first_tile_column(System system, long first_row) {
  return GREATER(first_row - system.width, 0) / BLOCK * BLOCK;
}

INLINE void share_diagonal_tile(System system, long first_row, local Shared* shared) {
  element values[PER_ITEM];
  read_tile(system, first_row, first_row, values);
  UNROLLED for (int i = 0; i < PER_ITEM; i++) {
    shared->triangle[(system.slice + i * SLICES) * PITCH + system.row] = values[i];
  }
}

// An unknown while its block is being solved.
typedef struct {
  element value;
  Divisor divisor;
} Unknown;

INLINE Unknown unknown_of(System system, long row) {
  const Unknown unknown = {row < system.n ? system.x[row * system.increment] : ZERO,
                           divisor_of(row < system.n && !system.unit_diagonal ? entry(system, row, row) : ONE)};
  return unknown;
}

INLINE void subtract_sums(Unknown* unknown, int row, local const Shared* shared) {
  UNROLLED for (int slice = 0; slice < SLICES; slice++) unknown->value -= shared->sums[slice][row];
}

// One step of substitution within the diagonal tile, for the unknown of `row`.
INLINE void substitute(Unknown* unknown, int row, int step, int width, element solved, local const Shared* shared) {
  const element reduced = multiply_add(-shared->triangle[step * PITCH + row], solved, unknown->value);
  unknown->value = row == step ? solved : row > step && row - step <= width ? reduced : unknown->value;
}

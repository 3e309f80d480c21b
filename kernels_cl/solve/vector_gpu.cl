// What the two GPU forms of the vector solve share. Rows and columns are numbered in the order of solving, so the
// triangle is always a lower one. It is split into BLOCK x BLOCK tiles, and SLICES items share each row of a tile.

#define SLICES (GROUP_SIZE / BLOCK)
#define PER_ITEM (BLOCK / SLICES)
#define PITCH (BLOCK + 1)

typedef struct {
  Band band;
  int transposed, backward, unit_diagonal, unused;
  long n, width;               // diagonals beside the main one
  volatile global element* x;  // volatile, so that a group reads what another wrote
  long increment;
  int row, slice;  // this item's place in a tile
} System;

// The diagonal tile by columns, the items' sums for their rows, and two blocks of unknowns.
typedef struct {
  element triangle[BLOCK * PITCH];
  element sums[SLICES][BLOCK];
  element solved[2][BLOCK];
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
  system.x = START(element, x) + (system.backward ? (a_rows - 1) * x_increment : 0);
  const uint item = get_local_id(0);
  system.row = transposed ? item / SLICES : item % BLOCK;
  system.slice = transposed ? item % SLICES : item / BLOCK;
  return system;
}

INLINE global const element* address_of(System system, long row, long column) {
  const long i = system.backward ? system.n - 1 - row : row, j = system.backward ? system.n - 1 - column : column;
  return column_of(system.band, system.transposed ? i : j) + (system.transposed ? j : i);
}

// An item's elements of a tile. The first lies `gap` places left of the diagonal, where `width` places exist.
typedef struct {
  element values[PER_ITEM];
  int gap;
  uint width;
  long unused;
} Strip;

#define FOR_EACH_VALUE UNROLLED for (int i = 0; i < PER_ITEM; i++)
#define EXISTS(strip, i) ((uint)((strip)->gap - (i)*SLICES - 1) < (strip)->width)
#define ALL_EXIST(strip) (EXISTS(strip, 0) && EXISTS(strip, PER_ITEM - 1))

// A tile at row n or below has no elements.
INLINE void read_tile(System system, long first_row, long first_column, Strip* strip) {
  const long row = first_row + system.row, column = first_column + system.slice;
  strip->gap = (int)(row - column);
  strip->width = row < system.n ? (uint)LESSER(system.width, INT_MAX / 2) : 0;
  global const element* at = address_of(system, row, column);
  long step = address_of(system, row, column + SLICES) - at;
  const long change =
      system.transposed ? 0 : system.band.stride_growth * (SLICES * SLICES);  // packed columns draw apart
  if (ALL_EXIST(strip) && change == 0) {
    FOR_EACH_VALUE strip->values[i] = *at, at += step;
  } else if (strip->width != 0) {
    FOR_EACH_VALUE strip->values[i] = EXISTS(strip, i) ? *at : ZERO, at += step, step += change;
  }
}

// The item's part of a tile times a block of unknowns.
INLINE element tile_product(System system, const Strip* strip, local const element* solved) {
  element sums[4];  // apart, so that their additions overlap
  sums[0] = sums[1] = sums[2] = sums[3] = ZERO;
#define ADD_TERM                                                                                                       \
  sums[i % 4] = multiply_add(conjugate_if(system.band.conjugate, strip->values[i]), solved[system.slice + i * SLICES], \
                             sums[i % 4])
  if (ALL_EXIST(strip)) {
    FOR_EACH_VALUE ADD_TERM;
  } else if (strip->width != 0) {
    FOR_EACH_VALUE if (EXISTS(strip, i)) ADD_TERM;
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

INLINE long first_tile_column(System system, long first_row) {
  return GREATER(first_row - system.width, 0) / BLOCK * BLOCK;
}

INLINE void share_diagonal_tile(System system, const Strip* strip, local Shared* shared) {
  FOR_EACH_VALUE {
    shared->triangle[(system.slice + i * SLICES) * PITCH + system.row] =
        conjugate_if(system.band.conjugate, strip->width != 0 ? strip->values[i] : ZERO);
  }
}

// An unknown while its block is being solved.
typedef struct {
  element value;
  Divisor divisor;
} Unknown;

INLINE element value_at(System system, long row) { return row < system.n ? system.x[row * system.increment] : ZERO; }

INLINE element diagonal_at(System system, long row) {
  return row < system.n && !system.unit_diagonal ? conjugate_if(system.band.conjugate, *address_of(system, row, row))
                                                 : ONE;
}

INLINE void subtract_sums(Unknown* unknown, int row, local const Shared* shared) {
  UNROLLED for (int slice = 0; slice < SLICES; slice++) unknown->value -= shared->sums[slice][row];
}

// One step of substitution within the diagonal tile, for the unknown of `row`. Its value stays undivided.
INLINE void substitute(Unknown* unknown, int row, int step, int width, element solved, local const Shared* shared) {
  const element entry = shared->triangle[step * PITCH + row];
  if ((uint)(row - step - 1) < (uint)width) unknown->value = multiply_add(-entry, solved, unknown->value);
}

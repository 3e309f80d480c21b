// The GPU schedule of the symmetric product: a group for each tile of the triangle.

#define TILE (SIDE * PER_ITEM)
#define AT_ONCE LESSER(PER_ITEM, 128 / (PER_ITEM * (int)sizeof(element)))  // columns whose loads are in flight

typedef struct {
  long row, column;  // of the item's first element
  element x_by_row[PER_ITEM], sum_by_row[PER_ITEM], sum_by_column[PER_ITEM];
} Share;

INLINE bool is_stored(Band band, long row, long column) {
  return row < band.rows && column < band.rows && (band.above < 0 ? row > column : row < column);
}

INLINE void add_tile(Band band, global const element* x, long increment, bool is_whole, Share* share) {
#define EXISTS(i, j) (is_whole || is_stored(band, ROW(i), COLUMN(j)))
#define ROW(i) (share->row + (i)*SIDE)
#define COLUMN(j) (share->column + (first + (j)) * SIDE)
  UNROLLED for (int first = 0; first < PER_ITEM; first += AT_ONCE) {
    element values[AT_ONCE][PER_ITEM], factors[AT_ONCE];
    UNROLLED for (int j = 0; j < AT_ONCE; j++) {
      global const element* const column = column_of(band, COLUMN(j)) + share->row;
      factors[j] = is_whole || COLUMN(j) < band.rows ? x[COLUMN(j) * increment] : ZERO;
      UNROLLED for (int i = 0; i < PER_ITEM; i++) values[j][i] = EXISTS(i, j) ? column[i * SIDE] : ZERO;
    }
    UNROLLED for (int j = 0; j < AT_ONCE; j++) {
      UNROLLED for (int i = 0; i < PER_ITEM; i++) {
        if (!EXISTS(i, j)) continue;
        element* const by_row = &share->sum_by_row[i];
        element* const by_column = &share->sum_by_column[first + j];
        *by_row = multiply_add(conjugate_if(band.conjugate, values[j][i]), factors[j], *by_row);
        *by_column =
            multiply_add(conjugate_if(mirror_is_conjugate(band), values[j][i]), share->x_by_row[i], *by_column);
      }
    }
  }
}

// Item i < TILE gets the total for line i of the tile. Every item must call this.
// Without volatile, PoCL 7 puts these reads off until the total is used, by when the next call has replaced them.
INLINE element total_of_lines(const element* sums, int line, int lane, volatile local element* shared) {
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int i = 0; i < PER_ITEM; i++) shared[(line + i * SIDE) * (SIDE + 1) + lane] = sums[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  element total = ZERO;
  UNROLLED for (int i = 0; i < SIDE; i++) total += shared[get_local_id(0) % TILE * (SIDE + 1) + i];
  return total;
}

KERNEL void symmetric_matvec(PARAMETERS) {
  local element shared[TILE * (SIDE + 1)];
  const Band band = band_of(ARGUMENTS);
  const long n = band.rows;
  const int item = get_local_id(0), row_lane = item % SIDE, column_lane = item / SIDE;
  const int2 place = tile_in_triangle(band, (int)CEIL_DIV(n, TILE), get_group_id(0));
  const long first_row = (long)place.x * TILE, first_column = (long)place.y * TILE;
  global const element* const vector = START(element, x);

  Share share;
  share.row = first_row + row_lane, share.column = first_column + column_lane;
  UNROLLED for (int i = 0; i < PER_ITEM; i++) {
    share.x_by_row[i] = share.row + i * SIDE < n ? vector[(share.row + i * SIDE) * x_increment] : ZERO;
    share.sum_by_row[i] = share.sum_by_column[i] = ZERO;
  }
  if (place.x != place.y && GREATER(first_row, first_column) + TILE <= n) {
    add_tile(band, vector, x_increment, true, &share);
  } else {
    add_tile(band, vector, x_increment, false, &share);
  }
  const element by_row = total_of_lines(share.sum_by_row, row_lane, column_lane, shared);
  const element by_column = total_of_lines(share.sum_by_column, column_lane, row_lane, shared);

  global element* const parts = START(element, products);
  const long row = first_row + item, column = first_column + item;
  if (item < TILE && place.x == place.y && row < n) {
    parts[place.y * n + row] = multiply_add(diagonal_of(band, row), vector[row * x_increment], by_row + by_column);
  }
  if (item < TILE && place.x != place.y) {
    if (row < n) parts[place.y * n + row] = by_row;
    if (column < n) parts[place.x * n + column] = by_column;
  }
}

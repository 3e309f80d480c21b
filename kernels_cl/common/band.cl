// A matrix with contiguous columns, of which only a band of diagonals exists: general, triangular, banded or packed.

typedef struct {
  global const stored* at;
  long rows, columns;
  long stride, stride_growth;
  long below, above;
  int conjugate, hermitian;
} Band;

typedef struct {
  long begin, end;
} Range;

INLINE Band band_of(PARAMETERS) {
  const Band band = {START(stored, a), a_rows,  a_columns,   a_stride,       a_stride_growth,
                     a_below,          a_above, a_conjugate, a_real_diagonal};
  return band;
}

// Indexed by row, whichever row is the first to exist.
INLINE global const stored* column_of(Band band, long column) {
  return band.at + column * band.stride + band.stride_growth * (column * (column + 1) >> 1);
}

INLINE Range range(long begin, long end) {
  const Range made = {begin, end};
  return made;
}

INLINE Range overlap(Range a, Range b) { return range(GREATER(a.begin, b.begin), LESSER(a.end, b.end)); }

// The rows in which any of these columns has an element, and the other way round.
INLINE Range rows_of(Band band, Range columns) {
  return overlap(range(columns.begin - band.above, columns.end + band.below), range(0, band.rows));
}

INLINE Range columns_of(Band band, Range rows) {
  return overlap(range(rows.begin - band.below, rows.end + band.above), range(0, band.columns));
}

// For the triangle of a symmetric or Hermitian matrix: its diagonal, and whether its mirror image is conjugated.
INLINE element diagonal_of(Band band, long index) {
  return conjugate_if(band.conjugate, real_if(band.hermitian, widened(column_of(band, index)[index])));
}

INLINE bool mirror_is_conjugate(Band band) { return band.conjugate != band.hermitian; }

// Numbers the tiles of such a triangle down each column. Returns (row, column), counted in tiles.
INLINE int2 tile_in_triangle(Band band, int tiles_per_side, uint number) {
  int major = (int)((sqrt(8 * (float)number + 1) - 1) / 2) + 1;
  while ((ulong)major * (major + 1) / 2 > number) major--;
  const int2 upper = (int2)((int)(number - (ulong)major * (major + 1) / 2), major);
  return band.above < 0 ? tiles_per_side - 1 - upper : upper;
}

// The CPU schedule of the symmetric product: a task is one tile of the triangle.

KERNEL void symmetric_matvec(PARAMETERS) {
  const Band band = band_of(ARGUMENTS);
  const long n = band.rows, tiles = CEIL_DIV(n, GREATER(tile, 1));
  global element* const parts = START(element, products);
  Block block = block_in(START(element, scratch));
  block.conjugate_across = band.conjugate;
  block.conjugate_along = mirror_is_conjugate(band);

  const long tasks = tiles * (tiles + 1) / 2;
  ROLLED for (long number = next_task(counters, tasks); number < tasks; number = next_task(counters, tasks)) {
    const int2 place = tile_in_triangle(band, (int)tiles, (uint)number);
    block.rows = range(place.x * tile, LESSER((place.x + 1) * tile, n));
    block.columns = range(place.y * tile, LESSER((place.y + 1) * tile, n));
    block.sum_by_row = parts + place.y * n + block.rows.begin;
    block.sum_by_column = parts + place.x * n + block.columns.begin;  // the same place, on the diagonal
    gather(block.x_by_row, START(element, x), x_increment, block.rows);
    gather(block.x_by_column, START(element, x), x_increment, block.columns);
    clear(block.sum_by_row, block.rows);
    clear(block.sum_by_column, block.columns);
    add_block(band, block, true, true);

    for (long i = 0; place.x == place.y && i < block.rows.end - block.rows.begin; i++) {
      block.sum_by_row[i] =
          multiply_add(diagonal_of(band, block.rows.begin + i), block.x_by_row[i], block.sum_by_row[i]);
    }
  }
}

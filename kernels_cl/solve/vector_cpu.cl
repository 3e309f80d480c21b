// Substitution by one item, a column of the stored triangle at a time.

// x[rows] -= factor * column[rows]
INLINE void subtract_column(global element* x, long increment, global const element* column, bool conjugate, Range rows,
                            element factor) {
  long i = rows.begin;
  for (; increment == 1 && i + REGISTER <= rows.end; i += REGISTER) {
    const real_register value = conjugate_register_if(conjugate, read_register(column + i).all);
    write_register(x + i, add_multiple(read_register(x + i).all, -factor, value));
  }
  ROLLED for (; i < rows.end; i++) {
    x[i * increment] = multiply_add(conjugate_if(conjugate, column[i]), -factor, x[i * increment]);
  }
}

// The sum of column[rows] * x[rows].
INLINE element product_with_column(global const element* x, long increment, global const element* column,
                                   bool conjugate, Range rows) {
  long i = rows.begin;
  element sum = ZERO;
  if (increment == 1 && i + 2 * REGISTER <= rows.end) {
    real_register sums[2] = {0};
    for (; i + 2 * REGISTER <= rows.end; i += 2 * REGISTER) {
      UNROLLED for (int r = 0; r < 2; r++) {
        const real_register value = conjugate_register_if(conjugate, read_register(column + i + r * REGISTER).all);
        sums[r] = add_products(sums[r], value, read_register(x + i + r * REGISTER).all);
      }
    }
    sum = sum_of_register(sums[0] + sums[1]);
  }
  ROLLED for (; i < rows.end; i++) sum = multiply_add(conjugate_if(conjugate, column[i]), x[i * increment], sum);
  return sum;
}

INLINE void run_entry(PARAMETERS, Band band, global element* vector) {
  const bool is_lower = band.above == 0, goes_down = (is_lower != (transposed != 0)) != MULTIPLIES;
  for (long step = 0; step < band.rows; step++) {
    const long j = goes_down ? step : band.rows - 1 - step;
    global const element* const column = column_of(band, j);
    const Range all = rows_of(band, range(j, j + 1));
    const Range off_diagonal = is_lower ? range(j + 1, all.end) : range(all.begin, j);

    const element old = vector[j * x_increment];
    const element others =
        transposed ? product_with_column(vector, x_increment, column, band.conjugate, off_diagonal) : ZERO;
    element value = MULTIPLIES ? old : old - others;
    if (!unit_diagonal) {
      const element diagonal = conjugate_if(band.conjugate, column[j]);
      value = MULTIPLIES ? scaled(diagonal, value) : quotient(value, diagonal);
    }
    vector[j * x_increment] = MULTIPLIES ? value + others : value;
    if (!transposed)
      subtract_column(vector, x_increment, column, band.conjugate, off_diagonal, MULTIPLIES ? -old : value);
  }
}

KERNEL void vector_solve(PARAMETERS) {
  const long share = CEIL_DIV(batch, (long)get_num_groups(0)), first = (long)get_group_id(0) * share;
  Band band = band_of(ARGUMENTS);
  ROLLED for (long entry = first; entry < LESSER(first + share, batch); entry++) {
    band.at = ENTRY(element, a, entry);
    run_entry(ARGUMENTS, band, ENTRY(element, x, entry));
  }
}

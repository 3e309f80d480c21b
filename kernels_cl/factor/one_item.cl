// One work-item factors a whole panel where it lies, for CPUs, whose caches hold it. Columns that are contiguous go
// through vector registers.

#define BUNCH 4  // registers at a time, to cover the latency of a multiply-add
#define FOR_BUNCH(r) UNROLLED for (int r = 0; r < BUNCH; r++)

// Where the loops over so many registers end.
INLINE long end_of_registers(Panel a, long row, long rows, int registers) {
  return a.row_stride == 1 ? rows - (rows - row) % (registers * REGISTER) : row;
}

// From `row` down, adds multiples of `count` columns from `source` on to the column `target`.
OUTLINED void add_columns(Panel a, long row, long rows, int target, int source, int count, const element* factors) {
  ROLLED for (const long end = end_of_registers(a, row, rows, BUNCH); row < end; row += BUNCH * REGISTER) {
    real_register sums[BUNCH];
    FOR_BUNCH(r) sums[r] = read_register(&AT(a, row, target) + r * REGISTER).all;
    ROLLED for (int k = 0; k < count; k++) {
      FOR_BUNCH(r)
      sums[r] = add_multiple(sums[r], factors[k], read_register(&AT(a, row, source + k) + r * REGISTER).all);
    }
    FOR_BUNCH(r) write_register(&AT(a, row, target) + r * REGISTER, sums[r]);
  }
  ROLLED for (const long end = end_of_registers(a, row, rows, 1); row < end; row += REGISTER) {
    real_register sum = read_register(&AT(a, row, target)).all;
    ROLLED for (int k = 0; k < count; k++) sum =
        add_multiple(sum, factors[k], read_register(&AT(a, row, source + k)).all);
    write_register(&AT(a, row, target), sum);
  }
  ROLLED for (; row < rows; row++) {
    element sum = AT(a, row, target);
    ROLLED for (int k = 0; k < count; k++) sum = multiply_add(factors[k], AT(a, row, source + k), sum);
    AT(a, row, target) = sum;
  }
}

OUTLINED void scale_column(Panel a, long row, long rows, int column, element factor) {
  ROLLED for (const long end = end_of_registers(a, row, rows, 1); row < end; row += REGISTER)
      write_register(&AT(a, row, column), scaled_register(factor, read_register(&AT(a, row, column)).all));
  ROLLED for (; row < rows; row++) AT(a, row, column) = scaled(factor, AT(a, row, column));
}

INLINE real_register magnitudes(global const element* at) {
  const real_register parts = fabs(read_register(at).all);
#if COMPLEX
  return parts + swap_parts(parts);
#else
  return parts;
#endif
}

// The first of the largest. Few bunches hold a new best, so only those are looked at one by one.
OUTLINED long row_of_largest(Panel a, long row, long rows, int column) {
  const long end = end_of_registers(a, row, rows, BUNCH);
  long best = row;
  real largest = 0;
  ROLLED for (; row < rows; row += BUNCH * REGISTER) {
    if (row < end) {
      global const element* const at = &AT(a, row, column);
#define BEATS(r) (magnitudes(at + (r)*REGISTER) > largest)
      if (!any(BEATS(0) | BEATS(1) | BEATS(2) | BEATS(3))) continue;
    }
    ROLLED for (long i = row; i < LESSER(row + BUNCH * REGISTER, rows); i++) {
      const real size = magnitude(AT(a, i, column));
      if (size > largest) largest = size, best = i;
    }
  }
  return best;
}

#if IS_CHOLESKY

// Each column takes the terms of all earlier ones at once.
INLINE void factor(PARAMETERS, long entry, Panel panel) {
  int step = 0;
  ROLLED for (; step < n; step++) {
    element factors[WIDTH];
    ROLLED for (int k = 0; k < step; k++) factors[k] = -conjugate(AT(panel, step, k));
    add_columns(panel, step, m, step, 0, step, factors);
    const real pivot = real_part(AT(panel, step, step));
    if (!(pivot > 0)) break;
    AT(panel, step, step) = from_real(sqrt(pivot));
    scale_column(panel, step + 1, m, step, from_real(1 / sqrt(pivot)));
  }
  report(ARGUMENTS, entry, 0, step < n ? step + 1 : 0);
}

#elif IS_LU

// Each column takes the terms of all earlier ones at once.
INLINE void factor(PARAMETERS, long entry, Panel panel) {
  int failed = 0;
  ROLLED for (int step = 0; step < n; step++) {
    element factors[WIDTH];
    ROLLED for (int k = 0; k < step; k++) {
      factors[k] = -AT(panel, k, step);
      add_columns(panel, k + 1, step, step, k, 1, factors + k);
    }
    add_columns(panel, step, m, step, 0, step, factors);

    const long best = pivots_bytes != 0 ? row_of_largest(panel, step, m, step) : step;
    set_index(INDICES(pivots, entry), step, first + best + 1);
    ROLLED for (int k = 0; k < n; k++) {
      const element upper = AT(panel, step, k);
      AT(panel, step, k) = AT(panel, best, k);
      AT(panel, best, k) = upper;
    }
    const Divisor pivot = divisor_of(AT(panel, step, step));
    if (failed == 0 && is_zero(pivot.value)) failed = step + 1;
    long row = step + 1;
#if !COMPLEX
    ROLLED for (const long end = pivot.value != 0 ? end_of_registers(panel, row, m, 1) : 0; row < end; row += REGISTER)
        write_register(&AT(panel, row, step), read_register(&AT(panel, row, step)).all / pivot.value);
#endif
    ROLLED for (; row < m; row++) AT(panel, row, step) = multiplier(AT(panel, row, step), pivot);
  }
  report(ARGUMENTS, entry, 0, failed);
}

#else

// Of two columns from `row` down, with the left one conjugated.
OUTLINED element short_dot(Panel a, long row, long rows, int left, int right) {
  real_register sums[BUNCH];
  FOR_BUNCH(r) sums[r] = 0;
  ROLLED for (const long end = end_of_registers(a, row, rows, BUNCH); row < end; row += BUNCH * REGISTER) {
    FOR_BUNCH(r) {
      sums[r] = add_products(sums[r], conjugate_register_if(true, read_register(&AT(a, row, left) + r * REGISTER).all),
                             read_register(&AT(a, row, right) + r * REGISTER).all);
    }
  }
  element sum = sum_of_register(sums[0] + sums[1] + (sums[2] + sums[3]));
  ROLLED for (; row < rows; row++) sum = multiply_add(conjugate(AT(a, row, left)), AT(a, row, right), sum);
  return sum;
}

// In runs, or the rounding errors of equal terms would grow with the length.
INLINE element dot_of(Panel a, long row, long rows, int left, int right) {
  const long run = 4096;
  element sum = ZERO;
  ROLLED for (; row < rows; row += run) sum += short_dot(a, row, LESSER(row + run, rows), left, right);
  return sum;
}

INLINE void factor(PARAMETERS, long entry, Panel panel) {
  ROLLED for (int step = 0; step < n; step++) {
    const long below = step + 1;
    const int exponent =
        exponent_for(below < m ? magnitude(AT(panel, row_of_largest(panel, below, m, step), step)) : 0);
    scale_column(panel, below, m, step, from_real(power_of_two(-exponent)));
    const Reflector h = reflector_of(AT(panel, step, step), real_part(dot_of(panel, below, m, step, step)), exponent);
    scale_column(panel, below, m, step, h.gain);
    AT(panel, step, step) = h.beta;
    ENTRY(element, tau, entry)[step] = h.tau;
    ROLLED for (int k = step + 1; k < n; k++) {
      const element multiple = -times(conjugate(h.tau), AT(panel, step, k) + dot_of(panel, below, m, step, k));
      AT(panel, step, k) += multiple;
      add_columns(panel, below, m, k, step, 1, &multiple);
    }
  }
}

#endif

KERNEL void factor_panel(PARAMETERS) {
  const long share = CEIL_DIV(batch, (long)get_num_groups(0)), start = (long)get_group_id(0) * share;
  ROLLED for (long entry = start; entry < LESSER(start + share, batch); entry++)
      factor(ARGUMENTS, entry, panel_of(ARGUMENTS, entry));
}

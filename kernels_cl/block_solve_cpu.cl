// Substitution by one item for COLUMNS right-hand sides at a time, one in each lane of its registers.

#define REGISTERS (COLUMNS / REGISTER)

// In the order of B's memory, because lines far apart may compete for one set of the cache.
#define FOR_EACH_UNKNOWN(statement)              \
  if (abs(b_row_stride) == 1) {                  \
    for (int j = 0; j < count; j++)              \
      for (int i = 0; i < m; i++) statement;     \
  } else {                                       \
    for (int i = 0; i < m; i++)                  \
      for (int j = 0; j < count; j++) statement; \
  }

KERNEL void block_solve(PARAMETERS) {
  const element alpha_now = ELEMENT_SCALAR(alpha), factor = is_scaled ? ONE : alpha_now;
  const long blocks = CEIL_DIV(n, COLUMNS), share = CEIL_DIV(blocks * batch, (long)get_num_groups(0));
  const long first_task = (long)get_group_id(0) * share;

  ROLLED for (long task = first_task; task < LESSER(first_task + share, blocks * batch); task++) {
    const long entry = task / blocks, block = task % blocks;
    global const element* const triangle = ENTRY(element, a, entry);
    global element* const sides = ENTRY(element, b, entry) + block * COLUMNS * b_column_stride;
    const int count = (int)LESSER(n - block * COLUMNS, COLUMNS);
    union {
      real_register registers[ROWS][REGISTERS];
      element each[ROWS][COLUMNS];
    } x;
    if (count < COLUMNS) {
      for (int i = 0; i < m * COLUMNS; i++) x.each[i / COLUMNS][i % COLUMNS] = ZERO;
    }
    FOR_EACH_UNKNOWN(x.each[i][j] = sides[i * b_row_stride + j * b_column_stride])

    ROLLED for (int i = 0; i < m; i++) {
      global const element* const row = triangle + i * a_row_stride;
      real_register sums[REGISTERS];
      UNROLLED for (int r = 0; r < REGISTERS; r++) sums[r] = scaled_register(factor, x.registers[i][r]);
      for (int step = 0; step < i; step++) {
        const element multiple = -conjugate_if(a_conjugate, row[step * a_column_stride]);
        UNROLLED for (int r = 0; r < REGISTERS; r++) sums[r] = add_multiple(sums[r], multiple, x.registers[step][r]);
      }
      const element diagonal = unit_diagonal ? ONE : conjugate_if(a_conjugate, row[i * a_column_stride]);
#if COMPLEX
      const Divisor divisor = divisor_of(diagonal);
      UNROLLED for (int r = 0; r < REGISTERS; r++) x.registers[i][r] = sums[r];
      ROLLED for (int j = 0; j < COLUMNS; j++) x.each[i][j] = divided(x.each[i][j], divisor);
#else
      UNROLLED for (int r = 0; r < REGISTERS; r++) x.registers[i][r] = sums[r] / diagonal;
#endif
    }

    FOR_EACH_UNKNOWN(sides[i * b_row_stride + j * b_column_stride] = is_zero(alpha_now) ? ZERO : x.each[i][j])
  }
}

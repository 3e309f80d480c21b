// y = alpha * A * x + beta * y, where y may be x. ACROSS adds up each row. ALONG adds up each column, for which the
// items hand their products over in local memory. A symmetric matrix takes both, and so is read once.

#define PITCH (GROUP_SIZE + ELEMENTS_IN_16_BYTES)

KERNEL void small_matvec(PARAMETERS) {
  const element alpha_now = ELEMENT_SCALAR(alpha);
  const Row row = row_of(ARGUMENTS, !is_zero(alpha_now));
  const int item = get_local_id(0), team = item - row.index;
  const bool has_entry = row.entry < batch, has_x = has_entry && row.index < (ALONG ? a_rows : a_columns);
  Elements next = fetch(ARGUMENTS, row, 0);
  const element own_x = has_x ? *OWN(x) : ZERO;
  element sum = ZERO;

#if ACROSS
  local element xs[GROUP_SIZE] ALIGNED;
  xs[item] = own_x;
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
#if ALONG
  local element products[STEPS * PITCH] ALIGNED;
  local element parts[GROUP_SIZE / STEPS * GROUP_SIZE];  // of each column's sum, by STEPS rows
  const bool conjugates = a_conjugate != (ACROSS && a_real_diagonal);
#endif
#if ACROSS && ALONG
  if (row.at) {
    const element diagonal = row.at[row.index * a_stride + a_stride_growth * (row.index * (row.index + 1) >> 1)];
    sum = scaled(conjugate_if(a_conjugate, real_if(a_real_diagonal, diagonal)), own_x);
  }
#endif

  ROLLED for (int column = 0; column < a_columns; column += STEPS) {
    const Elements now = next;
    next = fetch(ARGUMENTS, row, column + STEPS);
#if ACROSS
    if (HAS_ANY(column)) {
      local const element* const x_part = xs + ((team + column) & -STEPS);
      FOR_EACH_STEP {
        const element added = multiply_add(conjugate_if(a_conjugate, now.at[s]), x_part[s], sum);
        sum = EXISTS(column + s) ? added : sum;
      }
    }
#endif
#if ALONG
    FOR_EACH_STEP {
      const element product = multiply_add(conjugate_if(conjugates, now.at[s]), own_x, ZERO);
      products[s * PITCH + item] = EXISTS(column + s) ? product : ZERO;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    element part = ZERO;
    FOR_EACH_STEP part += products[item % STEPS * PITCH + (item & -STEPS) + s];
    parts[row.index / STEPS * GROUP_SIZE + team + column + item % STEPS] = part;
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
  }

  if (!has_entry || row.index >= (ALONG ? a_columns : a_rows)) return;
#if ALONG
  ROLLED for (int part = 0; part * STEPS < a_rows; part++) sum += parts[part * GROUP_SIZE + item];
#endif
  *OWN(y) = updated(OWN(y), alpha_now, sum, ELEMENT_SCALAR(beta));
}

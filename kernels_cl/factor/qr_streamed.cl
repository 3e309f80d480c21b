// QR of a streamed panel. A survey holds the dot products of the scaled x with itself and with the columns to its
// right.

typedef struct {
  element sums[WIDTH];
  element exponent;  // as a number, which leaves no padding
} Record;

INLINE int exponent_in(Record record) { return (int)real_part(record.exponent); }

INLINE Record no_sums() {
  Record record;
  FOR_WIDTH(k) record.sums[k] = ZERO;
  record.exponent = from_real(LEAST_EXPONENT);
  return record;
}

INLINE Record merged(Record a, Record b) {
  const int common = max(exponent_in(a), exponent_in(b));
  Record both;
  FOR_WIDTH(k) {
    both.sums[k] =
        a.sums[k] * weight_of(exponent_in(a), common, k == 0) + b.sums[k] * weight_of(exponent_in(b), common, k == 0);
  }
  both.exponent = from_real(common);
  return both;
}

INLINE Record merged_in_group(Record own, local Record* shared) {
  const int item = get_local_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  shared[item] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  ROLLED for (int distance = GROUP_SIZE / 2; distance > 0; distance /= 2) {
    if (item < distance) shared[item] = merged(shared[item], shared[item + distance]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return shared[0];
}

// `row` starts with its element of x. The scaled x has a norm below 2, so its dot product with a column cannot overflow
// much sooner than the norm of that column.
INLINE Record with_row(Record survey, const element* row, real root_of_rows) {
  const int exponent = exponent_for(magnitude(row[0]) * root_of_rows);
  if (exponent > exponent_in(survey)) {
    FOR_WIDTH(k) survey.sums[k] *= weight_of(exponent_in(survey), exponent, k == 0);
    survey.exponent = from_real(exponent);
  }
  const element x = row[0] * power_of_two(-exponent_in(survey));
  FOR_WIDTH(k) survey.sums[k] = multiply_add(conjugate(x), k == 0 ? x : row[k], survey.sums[k]);
  return survey;
}

KERNEL void factor_panel(PARAMETERS) {
  local Record shared[GROUP_SIZE];
  const Part part = part_of(ARGUMENTS);
  const Panel panel = panel_of(ARGUMENTS, part.entry);
  const int item = get_local_id(0), step = (int)pass - 1;
  global const Record* const surveys = RECORDS(step, part);
  global Record* const records = RECORDS(pass, part);

  Record totals = no_sums(), survey = no_sums();
  ROLLED for (long i = item; i < (step < 0 ? 0 : parts); i += GROUP_SIZE) totals = merged(totals, surveys[i]);
  totals = merged_in_group(totals, shared);
  const Record tops = step < 0 ? no_sums() : surveys[parts];
  const Reflector h = reflector_of(tops.sums[0], real_part(totals.sums[0]), exponent_in(totals));
  const real scale = power_of_two(-exponent_in(totals)), root_of_rows = sqrt((real)m);
  element multiples[WIDTH];
  FOR_WIDTH(k) multiples[k] = -multiple_of_v(h, tops.sums[k], totals.sums[k]);

  ROLLED for (long row = part.begin + item; row < part.end; row += GROUP_SIZE) {
    if (row < step) continue;
    element own[WIDTH + 1];  // from column `step` on
    UNROLLED for (int k = 0; k <= WIDTH; k++) own[k] = step + k >= 0 && step + k < n ? AT(panel, row, step + k) : ZERO;
    if (step >= 0) {
      const element v = row == step ? ONE : times(h.gain, own[0] * scale);
      FOR_WIDTH(k) {
        own[k] = k > 0 ? multiply_add(v, multiples[k], own[k]) : row == step ? h.beta : v;
        if (step + k < n) AT(panel, row, step + k) = own[k];
      }
    }
    if (row == pass) FOR_WIDTH(k) records[parts].sums[k] = own[k + 1];
    if (row > pass) survey = with_row(survey, own + 1, root_of_rows);
  }
  survey = merged_in_group(survey, shared);

  if (item == 0 && pass < n) records[part.part] = survey;
  if (item == 0 && step >= 0 && part.part == 0) ENTRY(element, tau, part.entry)[step] = h.tau;
}

// Level 2 on the small entries of a batch. Each entry has a team of neighbouring items, one for each row of A as it is
// stored. So neighbours read neighbouring addresses, STEPS columns at a time.

#define STEPS 8
#define FOR_EACH_STEP UNROLLED for (int s = 0; s < STEPS; s++)
#define ALIGNED __attribute__((aligned(16)))

typedef struct {
  global element* at;  // in column 0
  long entry;
  int index, team_size;
  int first;  // the columns in which it has an element
  uint count;
} Row;

INLINE Row row_of(PARAMETERS, bool is_read) {
  const int log_of_team = LOG2(2 * GREATER(GREATER(a_rows, a_columns), STEPS) - 1), item = get_local_id(0);
  const int index = item & ((1 << log_of_team) - 1), first = index - (int)LESSER(a_below, index);
  const long entry = (long)get_group_id(0) * (GROUP_SIZE >> log_of_team) + (item >> log_of_team);
  const int end = (int)LESSER(index + a_above + 1, a_columns);
  const bool exists = is_read && entry < batch && index < a_rows;
  const Row row = {exists ? ENTRY(element, a, entry) + index : 0, entry, index, 1 << log_of_team, first,
                   exists ? GREATER(end - first, 0) : 0};
  return row;
}

#define EXISTS(column) ((uint)((column)-row.first) < row.count)
#define HAS_ANY(column) (row.count != 0 && (uint)((column) + STEPS - 1 - row.first) < row.count + STEPS - 1)

// Runs the statement with `at` on each element of the row from this column on. In packed storage the distance to the
// next column changes as it goes.
#define FOR_EACH_ELEMENT(column, statement)                                            \
  if (HAS_ANY(column)) {                                                               \
    const int growth = (int)a_stride_growth;                                           \
    int offset = (column) * (int)a_stride + growth * ((column) * ((column) + 1) >> 1); \
    int distance = (int)a_stride + growth * (column);                                  \
    FOR_EACH_STEP {                                                                    \
      global element* const at = row.at + offset;                                      \
      if (EXISTS((column) + s)) statement;                                             \
      offset += distance += growth;                                                    \
    }                                                                                  \
  }

typedef struct {
  element at[STEPS];
} Elements;

INLINE Elements fetch(PARAMETERS, Row row, int column) {
  Elements elements;
  FOR_EACH_STEP elements.at[s] = ZERO;
  FOR_EACH_ELEMENT(column, elements.at[s] = *at)
  return elements;
}

// The item's element of a vector.
#define OWN(name) (ENTRY(element, name, row.entry) + row.index * name##_increment)

// Where one vector of the batch lies. The batch has three axes, and fewer than 2^31 entries.

typedef struct {
  uint inner, middle, outer;
} Entry;

INLINE Entry entry_of(PARAMETERS, uint number) {
  Entry entry = {number, 0, 0};
  if (number < inner_size) return entry;
  const uint rest = number / (uint)inner_size;
  entry.inner = number - rest * (uint)inner_size;
  entry.outer = rest / (uint)middle_size;
  entry.middle = rest - entry.outer * (uint)middle_size;
  return entry;
}

#define PLACE(name) \
  (name##_offset + entry.inner * name##_inner + entry.middle * name##_middle + entry.outer * name##_outer)
#define SCALAR_PLACE PLACE

// Of a result with so many reals, after results that have `before` together.
#define RESULT_PLACE(before, reals) (results_offset + (before)*result_count + (first_result + entry) * (reals))

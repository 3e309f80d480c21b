// Stores one part of the arguments that another kernel has no room for. See generator/spill.hpp.

KERNEL void spill(PARAMETERS) {
  const long integers[INTEGERS] = {INTEGER_VALUES};
  const wide_complex scalars[SCALARS] = {SCALAR_VALUES};
  for (int i = 0; i < integer_count; i++) block[FIRST_INTEGER + part * INTEGERS + i] = integers[i];
  for (int i = 0; i < scalar_count; i++) {
    *(global wide_complex*)(block + (part * SCALARS + i) * SCALAR_LONGS) = scalars[i];
  }
}

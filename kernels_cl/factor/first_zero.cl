// `info` gets the place of the first zero on the diagonal of A, counted from 1, or else 0. A group takes an entry.

KERNEL void first_zero(PARAMETERS) {
  local uint found;
  const long entry = get_group_id(0);
  const int item = get_local_id(0);
  if (item == 0) found = UINT_MAX;
  barrier(CLK_LOCAL_MEM_FENCE);
  ROLLED for (long i = item; i < n; i += GROUP_SIZE) {
    if (is_zero(ENTRY(element, a, entry)[i * (a_row_stride + a_column_stride)])) atomic_min(&found, (uint)i);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item == 0 && entry < batch) set_index(INDICES(info, entry), 0, found + 1);
}

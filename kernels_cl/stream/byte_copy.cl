// Copies a batch of vectors of n bytes. Each item takes RUN bytes that follow one another.

KERNEL void byte_copy(PARAMETERS) {
  const long first = (long)get_global_id(0) * RUN, end = min(first + RUN, n * batch);
  for (long index = first; index < end; ++index) {
    const long entry = index / n, i = index % n;
    const char value = ENTRY(char, from, entry)[i * from_increment];
    ENTRY(char, to, entry)[i * to_increment] = (char)((value & kept_bits) ^ flipped_bits);
  }
}

// Pivots and `info` are integers of 4 or 8 bytes, as the caller chose.

typedef struct {
  global void* at;
  long bytes;  // 0 if there are none
} Indices;

INLINE Indices indices_at(global int* narrow, global long* wide, long bytes) {
  const Indices indices = {bytes == 8 ? (global void*)wide : (global void*)narrow, bytes};
  return indices;
}
#define INDICES(name, entry) indices_at(ENTRY(int, name, entry), ENTRY(long, name, entry), name##_bytes)

INLINE long index_at(Indices indices, long i) {
  return indices.bytes == 8 ? ((global long*)indices.at)[i] : ((global int*)indices.at)[i];
}

INLINE void set_index(Indices indices, long i, long value) {
  if (indices.bytes == 8) ((global long*)indices.at)[i] = value;
  if (indices.bytes == 4) ((global int*)indices.at)[i] = (int)value;
}

// ENTRY is where an entry of a batch starts. It needs the kernel's parameters, and an entry that exists.

#define STRIDED_ENTRY(type, name, entry) ((global type*)GUARDED(name) + (entry)*name##_batch_stride)

#define ENTRY_SCALAR(type, name, entry) (name ? *ENTRY(type, name, entry) : name##_value)

#ifdef TABLE_PARAMETERS

#define HAS_TABLES true

// An address that lies in none of the registered buffers is an SVM pointer.
INLINE global char* pointee(PARAMETERS, global const host_pointer* table, long index) {
  const ulong address = table[index];
#define TRY(buffer) \
  if (address - buffer##_address < (ulong)buffer##_bytes) return buffer + (address - buffer##_address);
  if (buffer0) {
    FOR_EACH_BUFFER(TRY)
  }
  return (global char*)(size_t)address;
}

#define LISTED_ENTRY(type, name, entry)                                       \
  (global type*)pointee(ARGUMENTS, (global const host_pointer*)GUARDED(name), \
                        name##_table - 1 + (entry)*name##_batch_stride)
#define ENTRY(type, name, entry) \
  ((name##_table ? LISTED_ENTRY(type, name, entry) : STRIDED_ENTRY(type, name, entry)) + name##_offset)

#else

#define HAS_TABLES false
#define ENTRY(type, name, entry) (STRIDED_ENTRY(type, name, entry) + name##_offset)

#endif

// In every program, after the generated types `real` and `element` and the macros OWN_PARAMETERS and OWN_ARGUMENTS.

#ifdef TABLE_PARAMETERS
#define PARAMETERS OWN_PARAMETERS TABLE_PARAMETERS
#define ARGUMENTS OWN_ARGUMENTS TABLE_ARGUMENTS
#else
#define PARAMETERS OWN_PARAMETERS
#define ARGUMENTS OWN_ARGUMENTS
#endif

// No struct may have padding, so some have a member called `unused`. Compilers copy a padded one as bytes, which keeps
// it out of registers, and which Mesa gets wrong (see common/quirks.cl). Mesa also keeps a union in scratch memory, and
// whatever is initialised with {0}, so the kernels that it runs most have neither.

#define INLINE static __attribute__((always_inline))
#define OVERLOADED INLINE __attribute__((overloadable))
// For a large function that needs no id of its item, and runs long enough to repay a call.
#ifdef COPIES_KERNELS
#define OUTLINED static __attribute__((noinline))
#else
#define OUTLINED INLINE
#endif
// Mesa ignores these, and unrolls what is short enough.
#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("unroll 1")

// A double literal in a float program fails on devices without double.
#if DOUBLE
#define LITERAL(number) number
#else
#define LITERAL(number) number##f
#endif

// Where the memory of a parameter starts.
#define START(type, name) ((global type*)GUARDED(name) + name##_offset)

// The value of a scalar parameter, from the host or from device memory.
#define SCALAR(name) (name ? *START(real, name) : name##_value)
#define COMPLEX_SCALAR(name) complex_scalar(name##_value, (global complex_number*)GUARDED(name), name##_offset)

// The same where each entry of a batch may have its own.
#define STRIDED_SCALAR(name, entry) (name ? START(real, name)[(entry)*name##_batch_stride] : name##_value)
#define STRIDED_COMPLEX_SCALAR(name, entry) \
  complex_scalar(name##_value, (global complex_number*)GUARDED(name), name##_offset + (entry)*name##_batch_stride)

// For a scalar in memory, value.y is the factor on its imaginary part, and 0 if the memory holds only a real.
INLINE complex_number complex_scalar(complex_number value, global const complex_number* memory, long offset) {
  if (!memory) return value;
  if (value.y == 0) return (complex_number)(((global const real*)memory)[offset], 0);
  return (complex_number)(memory[offset].x, value.y * memory[offset].y);
}

// Joins two tokens after expanding them: JOINED(float, LANES).
#define JOINED(a, b) JOINED_AS_THEY_ARE(a, b)
#define JOINED_AS_THEY_ARE(a, b) a##b

// Copies a vector into an array, as `count` equal parts. `count` must expand to a plain number.
#define UNPACK(count, array, vector) JOINED(UNPACK_, count)(array, 0, vector)
#define UNPACK_1(array, i, vector) (array)[i] = (vector)
#define UNPACK_2(array, i, vector) UNPACK_1(array, i, (vector).lo), UNPACK_1(array, i + 1, (vector).hi)
#define UNPACK_4(array, i, vector) UNPACK_2(array, i, (vector).lo), UNPACK_2(array, i + 2, (vector).hi)
#define UNPACK_8(array, i, vector) UNPACK_4(array, i, (vector).lo), UNPACK_4(array, i + 4, (vector).hi)
#define UNPACK_16(array, i, vector) UNPACK_8(array, i, (vector).lo), UNPACK_8(array, i + 8, (vector).hi)

// A vector at any address. PoCL turns vloadn and vstoren into 8-byte pieces; this is one instruction.
#define UNALIGNED(type, at) (((global struct __attribute__((packed)) { type value; }*)(at))->value)

// For CPUs. The built-in `prefetch` does nothing on PoCL.
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#define PREFETCH(at) __builtin_prefetch((const void*)(size_t)(at))
#else
#define PREFETCH(at)
#endif

// Every cache line of so many elements. Leaving lines out is slower than asking for none.
#define PREFETCH_RUN(at, count) \
  UNROLLED for (int byte = 0; byte < (count) * (int)sizeof(*(at)); byte += 64) PREFETCH((size_t)(at) + byte)

// Unlike min and max these take mixed integer types, and are constant expressions.
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))
#define LOG2(power_of_two) (31 - clz((uint)(power_of_two)))
#define CEIL_DIV(a, b) (((a) + (b)-1) / (b))

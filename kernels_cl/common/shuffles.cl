// Exchanges between neighbouring items that need neither local memory nor a barrier. They reach across aligned runs of
// SHUFFLE_WIDTH items, as ITEM numbers them, and every item of a run must take part.
//
// shuffled(value, distance) gives the scalar of the item whose number differs in the bits of `distance`.

#if PTX_SHUFFLES

#define ITEM ((uint)get_local_id(0))
#define SHUFFLE_WIDTH 32u
#define LEAST_SHUFFLE_WIDTH 32

INLINE uint shuffled_word(uint word, uint distance) {
  __asm__ volatile("shfl.sync.bfly.b32 %0, %0, %1, 31, -1;" : "+r"(word) : "r"(distance));
  return word;
}

#elif KHRONOS_SHUFFLES || INTEL_SHUFFLES

#if KHRONOS_SHUFFLES
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#define shuffled_word sub_group_shuffle_xor
#else
#pragma OPENCL EXTENSION cl_intel_subgroups : enable
#define shuffled_word intel_sub_group_shuffle_xor
#endif

// The compiler picks the size of a sub-group, and which items it has.
#define ITEM (get_sub_group_id() * get_max_sub_group_size() + get_sub_group_local_id())
#define SHUFFLE_WIDTH (get_max_sub_group_size() & (0 - get_max_sub_group_size()))
#define LEAST_SHUFFLE_WIDTH 1

#else

#define ITEM ((uint)get_local_id(0))
#define SHUFFLE_WIDTH 1u
#define LEAST_SHUFFLE_WIDTH 1
#define shuffled(value, distance) (value)

#endif

// Everything travels as words, which are all that Intel's drivers are known to shuffle rightly.
#ifndef shuffled
OVERLOADED uint shuffled(uint word, uint distance) { return shuffled_word(word, distance); }
OVERLOADED float shuffled(float value, uint distance) { return as_float(shuffled(as_uint(value), distance)); }
OVERLOADED ulong shuffled(ulong words, uint distance) {
  return as_ulong((uint2)(shuffled(as_uint2(words).x, distance), shuffled(as_uint2(words).y, distance)));
}
#if SHUFFLES_DOUBLES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
OVERLOADED double shuffled(double value, uint distance) { return as_double(shuffled(as_ulong(value), distance)); }
#endif
#endif

// Where the whole spans of a vector lie, and ways to move one of 16 bytes besides WHOLE.

// Of an element in its vector.
#if SPANS
typedef int Index;
#else
typedef long Index;
#endif

// `load_unaligned` reads up to a span too far on each side. So a kernel that uses it leaves a MARGIN of one span at
// each end of its vectors.
INLINE int first_of_whole_spans(global const void* vector, uint element_bytes) {
  return RAGGED ? MARGIN * LANES + (0 - (uint)(size_t)vector) / element_bytes % LANES : 0;
}

#if RAGGED

// By the two aligned spans around it, which is much faster than element by element. `any_span` has the same alignment.
INLINE uint4 load_unaligned(global const void* span, global const void* any_span, uint element_bytes) {
  const uint before = (uint)(size_t)any_span % 16 & (0 - element_bytes);
  global const uchar* const at = (global const uchar*)span - before;
  uint4 low = WHOLE(uint4, at), high = WHOLE(uint4, at + (before != 0 ? 16 : 0));
  if (before & 8) low = (uint4)(low.zw, high.xy), high.xy = high.zw;
  if (before & 4) low = (uint4)(low.yzw, high.x), high.x = high.y;
  return convert_uint4(upsample((uint4)(low.yzw, high.x), low) >> (before & 2) * 8);
}

#endif

#if PTX_SHUFFLES

// These leave the first level of the cache to what will be read again.
#if defined(BEFORE_AMPERE) || defined(BEFORE_PTX_7_4)
#define ONCE ".cs"
#else
#define ONCE ".L1::no_allocate"
#endif

INLINE uint4 load_once(global const void* span) {
  uint x, y, z, w;
  __asm__ volatile("ld.global" ONCE ".v4.u32 {%0,%1,%2,%3}, [%4];" : "=r"(x), "=r"(y), "=r"(z), "=r"(w) : "l"(span));
  return (uint4)(x, y, z, w);
}

INLINE void store_once(global void* span, uint4 words) {
  __asm__ volatile("st.global" ONCE ".v4.u32 [%0], {%1,%2,%3,%4};"
                   :
                   : "l"(span), "r"(words.x), "r"(words.y), "r"(words.z), "r"(words.w)
                   : "memory");
}

// The compiler then knows nothing of how the value came about. It would hold on to every part of every address, and run
// out of registers.
#define SETTLE(value, constraint) __asm__ volatile("" : "+" constraint(value))

#else

#define SETTLE(value, constraint)

#endif

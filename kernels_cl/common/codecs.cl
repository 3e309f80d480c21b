// 16-bit storage: IEEE half, bfloat16 and block-scaled shorts. Users include this file in their own kernels, so it
// stands alone and its names start with kiln_.
//
// Each codec has the widths float, float2, float4, float8 and float16. It keeps a number in the low 16 bits of a uint,
// ignores the high bits when it decodes, and rounds to the nearest, ties to even.

#define KILN_INLINE static __attribute__((always_inline, unused))
#define KILN_BEYOND_PAIRS(DEFINE) DEFINE(4, 2) DEFINE(8, 4) DEFINE(16, 8)
#define KILN_FOR_VECTORS(DEFINE) DEFINE(2, ) KILN_BEYOND_PAIRS(DEFINE)
#define KILN_FOR_WIDTHS(DEFINE) DEFINE(, ) KILN_FOR_VECTORS(DEFINE)

// IEEE half.

#if KILN_PTX

// These instructions work on registers; the built-ins take an address, and so may go through memory.
KILN_INLINE float kiln_half_to_float(uint bits) {
  float value;
  __asm__("{.reg .b16 low, high; mov.b32 {low, high}, %1; cvt.f32.f16 %0, low;}" : "=f"(value) : "r"(bits));
  return value;
}

KILN_INLINE uint kiln_float_to_half(float value) {
  uint bits;
  __asm__("{.reg .b16 low; cvt.rn.f16.f32 low, %1; cvt.u32.u16 %0, low;}" : "=r"(bits) : "f"(value));
  return bits;
}

#define KILN_FROM_HALF(N, HALF_N)                                                                \
  KILN_INLINE float##N kiln_half_to_float##N(uint##N bits) {                                     \
    return (float##N)(kiln_half_to_float##HALF_N(bits.lo), kiln_half_to_float##HALF_N(bits.hi)); \
  }
KILN_FOR_VECTORS(KILN_FROM_HALF)

// One number at a time goes through the slow unit that also computes exp.
KILN_INLINE uint2 kiln_float2_to_half(float2 value) {
#ifdef BEFORE_AMPERE
  return (uint2)(kiln_float_to_half(value.x), kiln_float_to_half(value.y));
#else
  uint pair;
  __asm__("cvt.rn.f16x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(value.x), "f"(value.y));
  return (uint2)(pair & 0xffff, pair >> 16);
#endif
}

#define KILN_TO_HALF(N, HALF_N)                                                                       \
  KILN_INLINE uint##N kiln_float##N##_to_half(float##N value) {                                       \
    return (uint##N)(kiln_float##HALF_N##_to_half(value.lo), kiln_float##HALF_N##_to_half(value.hi)); \
  }
KILN_BEYOND_PAIRS(KILN_TO_HALF)

#elif defined(KILN_PREFERS_HALF_TYPE) && defined(cl_khr_fp16)

// Mesa does take the built-ins through memory.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define KILN_HALF(N, HALF_N)                                            \
  KILN_INLINE float##N kiln_half_to_float##N(uint##N bits) {            \
    return convert_float##N(as_half##N(convert_ushort##N(bits)));       \
  }                                                                     \
  KILN_INLINE uint##N kiln_float##N##_to_half(float##N value) {         \
    return convert_uint##N(as_ushort##N(convert_half##N##_rte(value))); \
  }
KILN_FOR_WIDTHS(KILN_HALF)

#else

#define KILN_HALF(N, HALF_N)                                    \
  KILN_INLINE float##N kiln_half_to_float##N(uint##N bits) {    \
    const ushort##N stored = convert_ushort##N(bits);           \
    return vload_half##N(0, (const half*)&stored);              \
  }                                                             \
  KILN_INLINE uint##N kiln_float##N##_to_half(float##N value) { \
    ushort##N stored;                                           \
    vstore_half##N##_rte(value, 0, (half*)&stored);             \
    return convert_uint##N(stored);                             \
  }
KILN_FOR_WIDTHS(KILN_HALF)

#endif

// bfloat16, the high half of a float. Rounding must not carry a NaN over into something else.

#define KILN_BFLOAT(N, HALF_N)                                                                   \
  KILN_INLINE float##N kiln_bfloat_to_float##N(uint##N bits) { return as_float##N(bits << 16); } \
  KILN_INLINE uint##N kiln_float##N##_to_bfloat(float##N value) {                                \
    const uint##N bits = as_uint##N(value);                                                      \
    return (value != value ? bits | 0x400000u : bits + 0x7fffu + (bits >> 16 & 1u)) >> 16;       \
  }
KILN_FOR_WIDTHS(KILN_BFLOAT)

// Block-scaled shorts. A block's scale is the largest magnitude in it, and a short q stands for q / 32767 * scale.

// A scale, which starts as 0, grown to cover a value. Magnitudes order like their bits, with NaN above infinity.
KILN_INLINE float kiln_scale_with_float(float scale, float value) {
  return as_float(max(as_uint(scale), as_uint(value) & 0x7fffffffu));
}

#define KILN_SCALE_WITH(N, HALF_N)                                                                        \
  KILN_INLINE float kiln_scale_with_float##N(float scale, float##N value) {                               \
    const uint##N bits = as_uint##N(value) & 0x7fffffffu;                                                 \
    return kiln_scale_with_float##HALF_N(scale, as_float##HALF_N(bits.lo > bits.hi ? bits.lo : bits.hi)); \
  }
KILN_FOR_VECTORS(KILN_SCALE_WITH)

// A tiny scale is boosted so that its inverse is finite. Adding 1.5 * 2^23 rounds to an integer and leaves it in the
// low bits, which is faster than any conversion.
#define KILN_SCALED(N, HALF_N)                                                     \
  KILN_INLINE float##N kiln_scaled_to_float##N(uint##N bits, float scale) {        \
    return convert_float##N(as_int##N(bits << 16) >> 16) * (1.0f / 32767) * scale; \
  }                                                                                \
  KILN_INLINE uint##N kiln_float##N##_to_scaled(float##N value, float scale) {     \
    const float boost = scale < 0x1p-64f ? 0x1p64f : 1.0f;                         \
    const float factor = scale > 0 ? 32767 / (scale * boost) : 0;                  \
    return as_uint##N(value * boost * factor + 0x1.8p23f) & 0xffffu;               \
  }
KILN_FOR_WIDTHS(KILN_SCALED)

// The scales of a vector of so many reals. They follow its shorts, at the next multiple of 16 bytes.
KILN_INLINE global float* kiln_scales(global const void* vector, long reals) {
  return (global float*)vector + (reals + 7) / 8 * 4;
}

// Real number `index` of a vector in blocks of `block` reals.
KILN_INLINE float kiln_load_scaled(global const void* vector, long reals, int block, long index) {
  return kiln_scaled_to_float(((global const ushort*)vector)[index], kiln_scales(vector, reals)[index / block]);
}

// Stores block number `index`. Of the last block, only the values that the vector has room for are looked at.
KILN_INLINE void kiln_store_block(global void* vector, long reals, int block, long index, const float* values) {
  global ushort* const shorts = (global ushort*)vector + index * block;
  const long left = reals - index * block;
  float scale = 0;
  for (int i = 0; i < block; i++) scale = kiln_scale_with_float(scale, i < left ? values[i] : 0);
  for (int i = 0; i < block; i++) {
    if (i < left) shorts[i] = (ushort)kiln_float_to_scaled(values[i], scale);
  }
  kiln_scales(vector, reals)[index] = scale;
}

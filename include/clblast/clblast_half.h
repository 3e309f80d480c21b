/* Conversions between float and the bits of an IEEE half, for C and C++. */
#pragma once

#include <stdint.h>
#include <string.h>

typedef unsigned short half;

/* Rounds towards zero, as CLBlast's does. But from 65536 on the result is infinite, and a NaN stays one. */
static inline half FloatToHalf(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof(bits));
  const uint32_t sign = bits >> 16 & 0x8000, size = bits & 0x7fffffff, exponent = size >> 23;
  if (size > 0x7f800000) return (half)(sign | 0x7e00);
  if (exponent >= 127 + 16) return (half)(sign | 0x7c00);
  if (exponent >= 127 - 14) return (half)(sign | (size - ((127 - 15) << 23)) >> 13);
  if (exponent >= 127 - 24) return (half)(sign | ((size & 0x7fffff) | 0x800000) >> (126 - exponent));
  return (half)sign;
}

static inline float HalfToFloat(half value) {
  const uint32_t size = value & 0x7fffU, bits = (size << 13) + (size < 0x7c00 ? 0x38000000 : 0x70000000);
  float wide;
  memcpy(&wide, &bits, sizeof(wide));
  if (size < 0x400) wide = (float)size / 16777216;
  return size == value ? wide : -wide;
}

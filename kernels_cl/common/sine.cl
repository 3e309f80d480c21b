// sin and cos of floats, where the driver's own fail. PoCL's are wrong for the small lanes of a vector that also has a
// huge one. Without an fma instruction, Mesa's do not link.
#if defined(LACKS_FMA) || defined(MIXES_LANES_OF_SINE)

#define BUILT_IN(x) (is_cosine ? cos(x) : sin(x))

#ifdef LACKS_FMA
// The argument is reduced in integers, by the method of Payne and Hanek. This is 1 / (2 pi), with its integer part.
constant uint turns_in_radian[] = {0,          0x28be60db, 0x9391054a, 0x7f09d5f4,
                                   0x7d4d3770, 0x36d8a566, 0x4f10e410, 0x7f9458ea};

INLINE ulong word_at_bit(uint bit) {
  return (uint)(upsample(turns_in_radian[bit / 32], turns_in_radian[bit / 32 + 1]) >> (32 - bit % 32));
}

// The fraction of |x| / (2 pi), in units of 2^-64. The bits of the constant before `first` give only whole turns.
INLINE ulong turns_of(float x) {
  const uint first = (uint)clamp((int)(as_uint(fabs(x)) >> 23) - 150, -23, 104) + 32;
  const ulong digits = (as_uint(x) & 0x7fffff) | 0x800000;
  return (digits * word_at_bit(first) << 32) + digits * word_at_bit(first + 32) +
         (digits * word_at_bit(first + 64) >> 32);
}

OVERLOADED float sine(float x, bool is_cosine) {
  if (fabs(x) < 1) return is_cosine ? cospi(x * M_1_PI_F) : fabs(x) < 0x1p-12f ? x : sinpi(x * M_1_PI_F);
  const ulong quarter = 1UL << 62, turns = turns_of(x) + (is_cosine ? quarter : 0);
  const bool is_negated = ((turns + quarter) >> 63 != 0) != (x < 0 && !is_cosine);
  const float value = sinpi((float)as_long(turns << 1) * 0x1p-64f);
  return !isfinite(x) ? NAN : is_negated ? -value : value;
}

#define BUILT_IN_OR(x, otherwise) otherwise
#else
OVERLOADED float sine(float x, bool is_cosine) { return BUILT_IN(x); }

#define BUILT_IN_OR(x, otherwise) (all(fabs(x) < 0x1p23f) ? BUILT_IN(x) : otherwise)
#endif

#define BY_HALVES(type)                                                          \
  OVERLOADED type sine(type x, bool is_cosine) {                                 \
    return BUILT_IN_OR(x, (type)(sine(x.lo, is_cosine), sine(x.hi, is_cosine))); \
  }
BY_HALVES(float2)
BY_HALVES(float4)
BY_HALVES(float8)
BY_HALVES(float16)

#if WIDE_DOUBLE
#define AS_BUILT_IN(type) \
  OVERLOADED type sine(type x, bool is_cosine) { return BUILT_IN(x); }
AS_BUILT_IN(double)
AS_BUILT_IN(double2)
AS_BUILT_IN(double4)
AS_BUILT_IN(double8)
AS_BUILT_IN(double16)
#endif

#undef sin
#undef cos
#define sin(x) sine(x, false)
#define cos(x) sine(x, true)

#endif

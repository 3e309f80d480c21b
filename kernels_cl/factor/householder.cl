// The reflector H = I - tau * v * v^H for which H^H turns a column (alpha, x) into (beta, 0), as LAPACK defines it. The
// first element of v is 1.
//
// Squares and products of x could overflow or underflow. So kernels divide x by a power of two near its size, and keep
// that exponent beside their sums.

#if DOUBLE
#define FRACTION_BITS 52
#define EXPONENT_BIAS 1023
#else
#define FRACTION_BITS 23
#define EXPONENT_BIAS 127
#endif
#define LEAST_EXPONENT (1 - EXPONENT_BIAS)

// 0 in place of a subnormal number.
INLINE real power_of_two(int exponent) { return REAL_FROM((Bits)max(exponent + EXPONENT_BIAS, 0) << FRACTION_BITS); }

// Its power of two is a normal number, and so is the inverse of that.
INLINE int exponent_for(real size) {
  return clamp((int)(BITS_OF(size) << 1 >> (FRACTION_BITS + 1)) - EXPONENT_BIAS, LEAST_EXPONENT, -LEAST_EXPONENT);
}

// What takes a sum from its own exponent to a common one, which is no smaller.
INLINE real weight_of(int own, int common, bool is_squared) {
  return power_of_two((own - common) * (is_squared ? 2 : 1));
}

typedef struct {
  element beta, tau;
  element gain;  // the rest of v is this times the scaled x
} Reflector;

// `squares` is the squared norm of x over 2^exponent.
INLINE Reflector reflector_of(element alpha, real squares, int exponent) {
  const int common = max(exponent, exponent_for(magnitude(alpha)));
  const real weight = weight_of(exponent, common, false);
  const element top = alpha * power_of_two(-common);
  const real beta = -copysign(sqrt(real_part(times(conjugate(top), top)) + squares * weight * weight), real_part(top));
  const element gap = top - from_real(beta);
#if COMPLEX
  const element gain = conjugate(gap) * (weight / real_part(times(conjugate(gap), gap)));
#else
  const element gain = weight / gap;
#endif
  const bool is_identity = squares == 0 && imaginary_part(alpha) == 0;
  const Reflector h = {is_identity ? alpha : from_real(beta * power_of_two(common)), is_identity ? ZERO : -gap / beta,
                       is_identity ? ZERO : gain};
  return h;
}

// H^H takes v times this from another column. `top` is its element beside alpha, and `dot` its product with the scaled
// x.
INLINE element multiple_of_v(Reflector h, element top, element dot) {
  return times(conjugate(h.tau), multiply_add(conjugate(h.gain), dot, top));
}

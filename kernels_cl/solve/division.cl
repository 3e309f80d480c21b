// Division by the diagonal of a triangle.

#if DOUBLE
#define EPSILON DBL_EPSILON
#define SMALLEST_INVERSE (DBL_MIN / DBL_EPSILON)
#else
#define EPSILON FLT_EPSILON
#define SMALLEST_INVERSE (FLT_MIN / FLT_EPSILON)
#endif

#if COMPLEX

INLINE real size_of(element value) { return fmax(fabs(value.x), fabs(value.y)); }
INLINE bool is_finite(element value) { return isfinite(value.x) && isfinite(value.y); }

INLINE int exponent_of(element value) { return is_finite(value) && !is_zero(value) ? ilogb(size_of(value)) : 0; }

// Smith's method, on operands that are scaled by powers of two if their size is extreme.
INLINE element quotient(element b, element d) {
  const bool is_moderate = size_of(d) > 0x1p-60f && size_of(d) < 0x1p60f && size_of(b) < 0x1p60f;
  int exponent = 0;
  if (!is_moderate) {
    exponent = exponent_of(b) - exponent_of(d);
    b = ldexp(b, -exponent_of(b));
    d = ldexp(d, -exponent_of(d));
  }
  if (fabs(d.x) < fabs(d.y)) b = (element)(b.y, -b.x), d = (element)(d.y, -d.x);
  const real ratio = d.y == 0 ? 0 : d.y / d.x;
  const element result = (d.y == 0 ? b : (element)(b.x + b.y * ratio, b.y - b.x * ratio)) / (d.x + d.y * ratio);
  return is_moderate ? result : ldexp(result, exponent);
}

#else

INLINE real size_of(element value) { return fabs(value); }
INLINE bool is_finite(element value) { return isfinite(value); }
INLINE element quotient(element b, element d) { return b / d; }

#endif

// On a GPU a division takes far longer than the rest of a step of substitution, so an inverse is made ahead. A real
// one has two parts, which keeps a quotient exact where it can be. They have the same sign, so infinities survive.
typedef struct {
  element value, inverse, rest;  // the inverse is zero if it would overflow or lose digits
} Divisor;

INLINE Divisor divisor_of(element value) {
  Divisor divisor = {value, quotient(ONE, value), ZERO};
  const bool is_usable = is_finite(divisor.inverse) && size_of(divisor.inverse) >= SMALLEST_INVERSE;
#if !COMPLEX && defined(LACKS_FMA)
  divisor.inverse = ZERO;  // its second part takes a true fma
#elif !COMPLEX
  const real nearest = divisor.inverse;
  divisor.inverse = nearest - nearest * (4 * EPSILON);
  divisor.rest = fma(-divisor.inverse, value, 1) * nearest;
#endif
  if (!is_usable) divisor.inverse = ZERO;
  return divisor;
}

INLINE bool has_inverse(Divisor divisor) { return !is_zero(divisor.inverse); }

INLINE element times_inverse(element b, Divisor divisor) {
#if COMPLEX || defined(LACKS_FMA)
  return scaled(divisor.inverse, b);
#else
  return fma(b, divisor.inverse, b * divisor.rest);
#endif
}

INLINE element divided(element b, Divisor divisor) {
  return has_inverse(divisor) ? times_inverse(b, divisor) : quotient(b, divisor.value);
}

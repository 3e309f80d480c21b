// Division by the diagonal of a triangle.

#if DOUBLE
#define SMALLEST_NORMAL DBL_MIN
#else
#define SMALLEST_NORMAL FLT_MIN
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

// On a GPU a division takes far longer than the rest of a step of substitution, so its slow part is done ahead.
typedef struct {
  element value, inverse;  // the inverse is zero if it would overflow or lose digits
} Divisor;

INLINE Divisor divisor_of(element value) {
  const element inverse = quotient(ONE, value);
  const Divisor divisor = {value, is_finite(inverse) && size_of(inverse) >= 4 * SMALLEST_NORMAL ? inverse : ZERO};
  return divisor;
}

// One correction makes a quotient exact where it can be.
INLINE element divided(element b, Divisor divisor) {
  if (is_zero(divisor.inverse)) return quotient(b, divisor.value);
  const element rough = scaled(divisor.inverse, b);
  const element corrected = multiply_add(multiply_add(-rough, divisor.value, b), divisor.inverse, rough);
  return is_finite(corrected) ? corrected : rough;
}

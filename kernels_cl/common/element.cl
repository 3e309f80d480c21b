// Arithmetic on `element`, which is `real` or a pair of them.

#define ZERO ((element)(0))

#if DOUBLE && COMPLEX
#define ELEMENTS_IN_16_BYTES 1
#elif DOUBLE || COMPLEX
#define ELEMENTS_IN_16_BYTES 2
#else
#define ELEMENTS_IN_16_BYTES 4
#endif

#if COMPLEX

#define ONE ((element)(1, 0))
#define ELEMENT_SCALAR COMPLEX_SCALAR
#define STRIDED_ELEMENT_SCALAR STRIDED_COMPLEX_SCALAR

INLINE element multiply_add(element a, element b, element sum) {
  sum.x += a.x * b.x;
  sum.y += a.x * b.y;
  sum.x -= a.y * b.y;
  sum.y += a.y * b.x;
  return sum;
}

// A real factor scales each part alone, so that an infinity in one part does not make the other NaN.
INLINE element scaled(element factor, element value) {
  return factor.y == 0 ? factor.x * value : multiply_add(factor, value, ZERO);
}

INLINE element conjugate_if(bool condition, element value) {
  return (element)(value.x, condition ? -value.y : value.y);
}
INLINE element real_if(bool condition, element value) { return (element)(value.x, condition ? 0 : value.y); }
INLINE bool is_one(element value) { return value.x == 1 && value.y == 0; }
INLINE bool is_zero(element value) { return value.x == 0 && value.y == 0; }

#else

#define ONE ((element)(1))
#define ELEMENT_SCALAR SCALAR
#define STRIDED_ELEMENT_SCALAR STRIDED_SCALAR

INLINE element multiply_add(element a, element b, element sum) { return a * b + sum; }
INLINE element scaled(element factor, element value) { return factor * value; }
INLINE element conjugate_if(bool condition, element value) { return value; }
INLINE element real_if(bool condition, element value) { return value; }
INLINE bool is_one(element value) { return value == 1; }
INLINE bool is_zero(element value) { return value == 0; }

#endif

// alpha * product + beta * *old, where the old value is not read if beta is 0.
INLINE element updated(global const element* old, element alpha, element product, element beta) {
  const element result = scaled(alpha, product);
  return is_zero(beta) ? result : result + scaled(beta, *old);
}

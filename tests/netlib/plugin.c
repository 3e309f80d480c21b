/* A library of a program's, which has an error handler and brings its own BLAS. */
#include "model_types.h"

FloatResult sdot_(const Integer* n, const float* x, const Integer* incx, const float* y, const Integer* incy);
void dswap_(const Integer* n, double* x, const Integer* incx, double* y, const Integer* incy);

int illegal_position;

void xerbla_(const char* routine, const Integer* position, size_t length) {
  (void)routine, (void)length;
  illegal_position = (int)*position;
}

float square(float x) {
  const Integer one = 1;
  return (float)sdot_(&one, &x, &one, &x, &one);
}

/* A tail call, once it is optimised. */
void exchange_first(double* x, double* y) {
  static const Integer one = 1;
  dswap_(&one, x, &one, y, &one);
}

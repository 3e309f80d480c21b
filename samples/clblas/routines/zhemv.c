/* y = alpha A x + beta y, where A is Hermitian and given by its upper triangle. */
#include "example.h"

int main(void) {
  enum { n = 2 };
  const DoubleComplex alpha = doubleComplex(2, 0);
  const DoubleComplex beta = doubleComplex(0, 1);
  const double complex a[n][n] = {{2, 1 + I}, {unused, 3}};
  const double complex x[n] = {1, I};
  const double complex y[n] = {10, 20};
  const double complex expected[n] = {2 + 12 * I, 2 + 24 * I};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasZhemv(clblasRowMajor, clblasUpper, n, alpha, device_a, 0, n, device_x, 0, 1, beta, device_y, 0, 1, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_DOUBLES(device_y, expected);
  return example_end();
}

/* y = alpha A x + beta y, where A is Hermitian and its upper triangle is packed row after row.
 *
 *   A =   2  1+i
 *       1-i    3 */
#include "example.h"

int main(void) {
  enum { n = 2 };
  const FloatComplex alpha = floatComplex(2, 0);
  const FloatComplex beta = floatComplex(0, 1);
  const float complex a[n * (n + 1) / 2] = {2, 1 + I, 3};
  const float complex x[n] = {1, I};
  const float complex y[n] = {10, 20};
  const float complex expected[n] = {2 + 12 * I, 2 + 24 * I};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasChpmv(clblasRowMajor, clblasUpper, n, alpha, device_a, 0, device_x, 0, 1, beta, device_y, 0, 1, 1, &queue,
                    0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

/* A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian and its upper triangle is packed row after row.
 *
 *   A =   2  1+i
 *       1-i    3 */
#include "example.h"

int main(void) {
  enum { n = 2 };
  const DoubleComplex alpha = doubleComplex(0, 1);
  const double complex x[n] = {1, I};
  const double complex y[n] = {10, 20};
  const double complex a[n * (n + 1) / 2] = {2, 1 + I, 3};
  const double complex expected[n * (n + 1) / 2] = {2, -9 + 21 * I, -37};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  cl_mem device_a = UPLOAD(a);
  CHECK(clblasZhpr2(clblasRowMajor, clblasUpper, n, alpha, device_x, 0, 1, device_y, 0, 1, device_a, 0, 1, &queue, 0,
                    NULL, NULL));
  EXPECT_DOUBLES(device_a, expected);
  return example_end();
}

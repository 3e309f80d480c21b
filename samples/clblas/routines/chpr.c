/* A = alpha x x^H + A, where A is Hermitian and its upper triangle is packed row after row. alpha is real.
 *
 *   A =   2  1+i
 *       1-i    3 */
#include "example.h"

int main(void) {
  enum { n = 2 };
  const float alpha = 10;
  const float complex x[n] = {1, 2 * I};
  const float complex a[n * (n + 1) / 2] = {2, 1 + I, 3};
  const float complex expected[n * (n + 1) / 2] = {12, 1 - 19 * I, 43};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_a = UPLOAD(a);
  CHECK(clblasChpr(clblasRowMajor, clblasUpper, n, alpha, device_x, 0, 1, device_a, 0, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_a, expected);
  return example_end();
}

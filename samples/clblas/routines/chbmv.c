/* y = alpha A x + beta y, where A is a Hermitian band. Each stored row holds a diagonal element and the k to its
 * right.
 *
 *   A =   1    i    0
 *        -i    2  1+i
 *         0  1-i    3 */
#include "example.h"

int main(void) {
  enum { n = 3, k = 1, lda = k + 1 };
  const FloatComplex alpha = floatComplex(2, 0);
  const FloatComplex beta = floatComplex(1, 0);
  const float complex a[n][lda] = {{1, I}, {2, 1 + I}, {3, unused}};
  const float complex x[n] = {1, I, 2};
  const float complex y[n] = {10, 20, 30};
  const float complex expected[n] = {10, 24 + 6 * I, 44 + 2 * I};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasChbmv(clblasRowMajor, clblasUpper, n, k, alpha, device_a, 0, lda, device_x, 0, 1, beta, device_y, 0, 1, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

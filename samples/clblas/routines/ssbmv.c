/* y = alpha A x + beta y, where A is a symmetric band. Each stored row holds a diagonal element and the k to its
 * right.
 *
 *   A = 1  2  0
 *       2  3  4
 *       0  4  5 */
#include "example.h"

int main(void) {
  enum { n = 3, k = 1, lda = k + 1 };
  const float alpha = 2, beta = 1;
  const float a[n][lda] = {{1, 2}, {3, 4}, {5, unused}};
  const float x[n] = {1, -1, 2};
  const float y[n] = {10, 20, 30};
  const float expected[n] = {8, 34, 42};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSsbmv(clblasRowMajor, clblasUpper, n, k, alpha, device_a, 0, lda, device_x, 0, 1, beta, device_y, 0, 1, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

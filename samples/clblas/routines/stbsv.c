/* Solves A x = b in place, where A is an upper triangular band. Each stored row holds a diagonal element and the k
 * to its right.
 *
 *   A = 1  2  0
 *       0  3  4
 *       0  0  5 */
#include "example.h"

int main(void) {
  enum { n = 3, k = 1, lda = k + 1 };
  const float a[n][lda] = {{1, 2}, {3, 4}, {5, unused}};
  const float b[n] = {5, 18, 15};
  const float expected[n] = {1, 2, 3};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  CHECK(clblasStbsv(clblasRowMajor, clblasUpper, clblasNoTrans, clblasNonUnit, n, k, device_a, 0, lda, device_b, 0, 1,
                    1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_b, expected);
  return example_end();
}

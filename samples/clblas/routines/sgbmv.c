/* y = alpha A x + beta y, where A has kl diagonals below the main one and ku above. Each stored row holds the band
 * of one row of A.
 *
 *   A = 1  2  0
 *       3  4  5
 *       0  6  7 */
#include "example.h"

int main(void) {
  enum { n = 3, kl = 1, ku = 1, lda = kl + 1 + ku };
  const float alpha = 2, beta = 1;
  const float a[n][lda] = {{unused, 1, 2}, {3, 4, 5}, {6, 7, unused}};
  const float x[n] = {1, -1, 2};
  const float y[n] = {10, 20, 30};
  const float expected[n] = {8, 38, 46};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSgbmv(clblasRowMajor, clblasNoTrans, n, n, kl, ku, alpha, device_a, 0, lda, device_x, 0, 1, beta,
                    device_y, 0, 1, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

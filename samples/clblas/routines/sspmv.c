/* y = alpha A x + beta y, where A is symmetric and its upper triangle is packed row after row.
 *
 *   A = 1  2  3
 *       2  4  5
 *       3  5  6 */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float alpha = 2, beta = 1;
  const float a[n * (n + 1) / 2] = {1, 2, 3, 4, 5, 6};
  const float x[n] = {1, -1, 2};
  const float y[n] = {10, 20, 30};
  const float expected[n] = {20, 36, 50};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSspmv(clblasRowMajor, clblasUpper, n, alpha, device_a, 0, device_x, 0, 1, beta, device_y, 0, 1, 1, &queue,
                    0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

/* y = alpha A x + beta y, where A is symmetric and given by its upper triangle. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float alpha = 2, beta = 1;
  const float a[n][n] = {{1, 2, 3}, {unused, 4, 5}, {unused, unused, 6}};
  const float x[n] = {1, -1, 2};
  const float y[n] = {10, 20, 30};
  const float expected[n] = {20, 36, 50};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSsymv(clblasRowMajor, clblasUpper, n, alpha, device_a, 0, n, device_x, 0, 1, beta, device_y, 0, 1, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

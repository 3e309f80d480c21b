/* y = alpha A x + beta y. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 3 };
  const float alpha = 2, beta = 1;
  const float a[m][n] = {{1, 2, 3}, {4, 5, 6}};
  const float x[n] = {1, -1, 2};
  const float y[m] = {10, 20};
  const float expected[m] = {20, 42};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSgemv(clblasRowMajor, clblasNoTrans, m, n, alpha, device_a, 0, n, device_x, 0, 1, beta, device_y, 0, 1, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

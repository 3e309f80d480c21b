/* A = alpha x y^T + A. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 3 };
  const float alpha = 2;
  const float x[m] = {1, 2};
  const float y[n] = {10, 20, 30};
  const float a[m][n] = {{1, 2, 3}, {4, 5, 6}};
  const float expected[m][n] = {{21, 42, 63}, {44, 85, 126}};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  cl_mem device_a = UPLOAD(a);
  CHECK(clblasSger(clblasRowMajor, m, n, alpha, device_x, 0, 1, device_y, 0, 1, device_a, 0, n, 1, &queue, 0, NULL,
                   NULL));
  EXPECT_FLOATS(device_a, expected);
  return example_end();
}

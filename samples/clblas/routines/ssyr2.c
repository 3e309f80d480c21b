/* A = alpha (x y^T + y x^T) + A, on the upper triangle of a symmetric A. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float alpha = 10;
  const float x[n] = {1, 2, 3};
  const float y[n] = {1, 0, 2};
  const float a[n][n] = {{1, 2, 3}, {unused, 4, 5}, {unused, unused, 6}};
  const float expected[n][n] = {{21, 22, 53}, {unused, 4, 45}, {unused, unused, 126}};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  cl_mem device_a = UPLOAD(a);
  CHECK(clblasSsyr2(clblasRowMajor, clblasUpper, n, alpha, device_x, 0, 1, device_y, 0, 1, device_a, 0, n, 1, &queue, 0,
                    NULL, NULL));
  EXPECT_FLOATS(device_a, expected);
  return example_end();
}

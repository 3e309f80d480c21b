/* A = alpha x x^T + A, on the upper triangle of a symmetric A. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float alpha = 10;
  const float x[n] = {1, 2, 3};
  const float a[n][n] = {{1, 2, 3}, {unused, 4, 5}, {unused, unused, 6}};
  const float expected[n][n] = {{11, 22, 33}, {unused, 44, 65}, {unused, unused, 96}};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_a = UPLOAD(a);
  CHECK(clblasSsyr(clblasRowMajor, clblasUpper, n, alpha, device_x, 0, 1, device_a, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_a, expected);
  return example_end();
}

/* C = alpha A B + beta C, where A is symmetric and given by its upper triangle. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 3 };
  const float alpha = 2, beta = 1;
  const float a[m][m] = {{1, 2}, {unused, 3}};
  const float b[m][n] = {{1, 0, 1}, {0, 1, -1}};
  const float c[m][n] = {{10, 20, 30}, {40, 50, 60}};
  const float expected[m][n] = {{12, 24, 28}, {44, 56, 58}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  cl_mem device_c = UPLOAD(c);
  CHECK(clblasSsymm(clblasRowMajor, clblasLeft, clblasUpper, m, n, alpha, device_a, 0, m, device_b, 0, n, beta,
                    device_c, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_c, expected);
  return example_end();
}

/* B = alpha A B, where A is lower triangular. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 3 };
  const float alpha = 10;
  const float a[m][m] = {{2, unused}, {1, 4}};
  const float b[m][n] = {{1, 2, 3}, {4, 5, 6}};
  const float expected[m][n] = {{20, 40, 60}, {170, 220, 270}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  CHECK(clblasStrmm(clblasRowMajor, clblasLeft, clblasLower, clblasNoTrans, clblasNonUnit, m, n, alpha, device_a, 0, m,
                    device_b, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_b, expected);
  return example_end();
}

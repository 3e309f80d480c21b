/* Solves A X = alpha B, where A is lower triangular. X replaces B. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 3 };
  const float alpha = 10;
  const float a[m][m] = {{2, unused}, {1, 4}};
  const float b[m][n] = {{2, 4, 6}, {17, 22, 27}};
  const float expected[m][n] = {{10, 20, 30}, {40, 50, 60}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  CHECK(clblasStrsm(clblasRowMajor, clblasLeft, clblasLower, clblasNoTrans, clblasNonUnit, m, n, alpha, device_a, 0, m,
                    device_b, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_b, expected);
  return example_end();
}

/* C = alpha A B + beta C. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 2, k = 3 };
  const float alpha = 2, beta = 1;
  const float a[m][k] = {{1, 2, 3}, {4, 5, 6}};
  const float b[k][n] = {{1, 0}, {0, 1}, {1, -1}};
  const float c[m][n] = {{10, 20}, {30, 40}};
  const float expected[m][n] = {{18, 18}, {50, 38}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  cl_mem device_c = UPLOAD(c);
  CHECK(clblasSgemm(clblasRowMajor, clblasNoTrans, clblasNoTrans, m, n, k, alpha, device_a, 0, k, device_b, 0, n, beta,
                    device_c, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_c, expected);
  return example_end();
}

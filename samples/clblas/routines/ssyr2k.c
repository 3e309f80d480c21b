/* C = alpha (A B^T + B A^T) + beta C, on the upper triangle of a symmetric C. */
#include "example.h"

int main(void) {
  enum { n = 2, k = 3 };
  const float alpha = 2, beta = 1;
  const float a[n][k] = {{1, 2, 3}, {4, 5, 6}};
  const float b[n][k] = {{1, 0, 1}, {0, 1, -1}};
  const float c[n][n] = {{10, 20}, {unused, 30}};
  const float expected[n][n] = {{26, 38}, {unused, 26}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  cl_mem device_c = UPLOAD(c);
  CHECK(clblasSsyr2k(clblasRowMajor, clblasUpper, clblasNoTrans, n, k, alpha, device_a, 0, k, device_b, 0, k, beta,
                     device_c, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_c, expected);
  return example_end();
}

/* C = alpha A A^H + beta C, on the upper triangle of a Hermitian C. alpha and beta are real. */
#include "example.h"

int main(void) {
  enum { n = 2, k = 2 };
  const float alpha = 2, beta = 1;
  const float complex a[n][k] = {{1, I}, {2, 1 + I}};
  const float complex c[n][n] = {{10, 20}, {unused, 30}};
  const float complex expected[n][n] = {{14, 26 + 2 * I}, {unused, 42}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_c = UPLOAD(c);
  CHECK(clblasCherk(clblasRowMajor, clblasUpper, clblasNoTrans, n, k, alpha, device_a, 0, k, beta, device_c, 0, n, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_c, expected);
  return example_end();
}

/* C = alpha A B^H + conj(alpha) B A^H + beta C, on the upper triangle of a Hermitian C. beta is real. */
#include "example.h"

int main(void) {
  enum { n = 2, k = 2 };
  const FloatComplex alpha = floatComplex(0, 1);
  const float beta = 1;
  const float complex a[n][k] = {{1, I}, {2, 1 + I}};
  const float complex b[n][k] = {{1, 0}, {I, 2}};
  const float complex c[n][n] = {{10, 20}, {unused, 30}};
  const float complex expected[n][n] = {{10, 19 - 2 * I}, {unused, 30}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  cl_mem device_c = UPLOAD(c);
  CHECK(clblasCher2k(clblasRowMajor, clblasUpper, clblasNoTrans, n, k, alpha, device_a, 0, k, device_b, 0, k, beta,
                     device_c, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_c, expected);
  return example_end();
}

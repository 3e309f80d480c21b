/* C = alpha A B + beta C, where A is Hermitian and given by its upper triangle. */
#include "example.h"

int main(void) {
  enum { m = 2, n = 2 };
  const FloatComplex alpha = floatComplex(2, 0);
  const FloatComplex beta = floatComplex(1, 0);
  const float complex a[m][m] = {{2, 1 + I}, {unused, 3}};
  const float complex b[m][n] = {{1, 0}, {I, 2}};
  const float complex c[m][n] = {{10, 20}, {30, 40}};
  const float complex expected[m][n] = {{12 + 2 * I, 24 + 4 * I}, {32 + 4 * I, 52}};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  cl_mem device_c = UPLOAD(c);
  CHECK(clblasChemm(clblasRowMajor, clblasLeft, clblasUpper, m, n, alpha, device_a, 0, m, device_b, 0, n, beta,
                    device_c, 0, n, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_c, expected);
  return example_end();
}

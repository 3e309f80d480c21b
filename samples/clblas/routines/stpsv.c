/* Solves A x = b in place, where A is upper triangular and packed row after row.
 *
 *   A = 1  2  3
 *       0  4  5
 *       0  0  6 */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float a[n * (n + 1) / 2] = {1, 2, 3, 4, 5, 6};
  const float b[n] = {14, 23, 18};
  const float expected[n] = {1, 2, 3};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  CHECK(clblasStpsv(clblasRowMajor, clblasUpper, clblasNoTrans, clblasNonUnit, n, device_a, 0, device_b, 0, 1, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_b, expected);
  return example_end();
}

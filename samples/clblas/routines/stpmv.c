/* x = A x, where A is upper triangular and packed row after row.
 *
 *   A = 1  2  3
 *       0  4  5
 *       0  0  6 */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float a[n * (n + 1) / 2] = {1, 2, 3, 4, 5, 6};
  const float x[n] = {1, -1, 2};
  const float expected[n] = {5, 6, 12};

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_x = UPLOAD(x);
  /* NULL is the scratch buffer, which KilnBLAS does not need. */
  CHECK(clblasStpmv(clblasRowMajor, clblasUpper, clblasNoTrans, clblasNonUnit, n, device_a, 0, device_x, 0, 1, NULL, 1,
                    &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_x, expected);
  return example_end();
}

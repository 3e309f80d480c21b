/* The sum of |x[i]|. */
#include "example.h"

int main(void) {
  enum { n = 4 };
  const float x[n] = {1, -2, 3, -4};
  const float result = 0;
  const float expected = 10;

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_result = UPLOAD(result);
  /* NULL is the scratch buffer, which KilnBLAS does not need. */
  CHECK(clblasSasum(n, device_result, 0, device_x, 0, 1, NULL, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_result, expected);
  return example_end();
}

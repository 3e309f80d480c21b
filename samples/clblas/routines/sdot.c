/* The sum of x[i] y[i]. Like every result, it goes to a buffer. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float x[n] = {1, 2, 3};
  const float y[n] = {10, 20, 30};
  const float result = 0;
  const float expected = 140;

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  cl_mem device_result = UPLOAD(result);
  /* NULL is the scratch buffer, which KilnBLAS does not need. */
  CHECK(clblasSdot(n, device_result, 0, device_x, 0, 1, device_y, 0, 1, NULL, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_result, expected);
  return example_end();
}

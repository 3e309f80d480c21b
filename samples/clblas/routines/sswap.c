/* Exchanges x and y. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float x[n] = {1, 2, 3};
  const float y[n] = {10, 20, 30};
  const float expected_x[n] = {10, 20, 30};
  const float expected_y[n] = {1, 2, 3};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSswap(n, device_x, 0, 1, device_y, 0, 1, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_x, expected_x);
  EXPECT_FLOATS(device_y, expected_y);
  return example_end();
}

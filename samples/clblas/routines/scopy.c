/* y = x. A negative increment walks a vector from its far end, so this copy reverses. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float x[n] = {1, 2, 3};
  const float y[n] = {0, 0, 0};
  const float expected[n] = {3, 2, 1};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasScopy(n, device_x, 0, -1, device_y, 0, 1, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

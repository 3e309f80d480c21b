/* x = alpha x, on a vector that starts at an offset and takes every second element of its buffer. */
#include "example.h"

int main(void) {
  enum { n = 3, offset = 1, increment = 2 };
  const float alpha = 10;
  const float x[] = {unused, 1, unused, 2, unused, 3};
  const float expected[] = {unused, 10, unused, 20, unused, 30};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  CHECK(clblasSscal(n, alpha, device_x, offset, increment, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_x, expected);
  return example_end();
}

/* Rotates each point (x[i], y[i]) to (c x[i] + s y[i], c y[i] - s x[i]). */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float c = 0.6F, s = 0.8F;
  const float x[n] = {5, 0, 3};
  const float y[n] = {0, 5, 4};
  const float expected_x[n] = {3, 4, 5};
  const float expected_y[n] = {-4, 3, 0};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSrot(n, device_x, 0, 1, device_y, 0, 1, c, s, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_x, expected_x);
  EXPECT_FLOATS(device_y, expected_y);
  return example_end();
}

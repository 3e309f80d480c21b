/* y = alpha x + y. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float alpha = 2;
  const float x[n] = {1, 2, 3};
  const float y[n] = {10, 20, 30};
  const float expected[n] = {12, 24, 36};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  CHECK(clblasSaxpy(n, alpha, device_x, 0, 1, device_y, 0, 1, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_y, expected);
  return example_end();
}

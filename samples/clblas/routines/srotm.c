/* Multiplies each column (x[i], y[i]) by a 2 x 2 matrix H. param is a flag, h11, h21, h12 and h22; the flag -1 says
 * that all four are given. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float x[n] = {1, 2, 3};
  const float y[n] = {10, 20, 30};
  const float param[5] = {-1, 1, 3, 2, 4};
  const float expected_x[n] = {21, 42, 63};
  const float expected_y[n] = {43, 86, 129};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  cl_mem device_param = UPLOAD(param);
  CHECK(clblasSrotm(n, device_x, 0, 1, device_y, 0, 1, device_param, 0, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_x, expected_x);
  EXPECT_FLOATS(device_y, expected_y);
  return example_end();
}

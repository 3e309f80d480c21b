/* Finds the H for srotm that takes the point (x, y), whose axes are scaled by the roots of d1 and d2, onto the first
 * axis, and updates d1, d2 and x. param becomes a flag, h11, h21, h12 and h22; the flag 0 stands for h11 = h22 = 1. */
#include "example.h"

int main(void) {
  const float d1 = 5;
  const float d2 = 5;
  const float x = 2;
  const float y = 1;
  const float param[5] = {-1, unused, 0, 0, unused};
  const float expected_d1 = 4;
  const float expected_d2 = 4;
  const float expected_x = 2.5F;
  const float expected_param[5] = {0, unused, -0.5F, 0.5F, unused};

  cl_command_queue queue = example_begin();
  cl_mem device_d1 = UPLOAD(d1);
  cl_mem device_d2 = UPLOAD(d2);
  cl_mem device_x = UPLOAD(x);
  cl_mem device_y = UPLOAD(y);
  cl_mem device_param = UPLOAD(param);
  CHECK(clblasSrotmg(device_d1, 0, device_d2, 0, device_x, 0, device_y, 0, device_param, 0, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_d1, expected_d1);
  EXPECT_FLOATS(device_d2, expected_d2);
  EXPECT_FLOATS(device_x, expected_x);
  EXPECT_FLOATS(device_param, expected_param);
  return example_end();
}

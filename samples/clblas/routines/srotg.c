/* Finds the rotation (c, s) that takes the point (a, b) to (r, 0). a becomes r, and b a number from which the
 * rotation can be rebuilt: s itself, where |a| > |b|. */
#include "example.h"

int main(void) {
  const float a = 4;
  const float b = 3;
  const float c = 0;
  const float s = 0;
  const float expected_a = 5;
  const float expected_b = 0.6F;
  const float expected_c = 0.8F;
  const float expected_s = 0.6F;

  cl_command_queue queue = example_begin();
  cl_mem device_a = UPLOAD(a);
  cl_mem device_b = UPLOAD(b);
  cl_mem device_c = UPLOAD(c);
  cl_mem device_s = UPLOAD(s);
  CHECK(clblasSrotg(device_a, 0, device_b, 0, device_c, 0, device_s, 0, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_a, expected_a);
  EXPECT_FLOATS(device_b, expected_b);
  EXPECT_FLOATS(device_c, expected_c);
  EXPECT_FLOATS(device_s, expected_s);
  return example_end();
}

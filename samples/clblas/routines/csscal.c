/* x = alpha x, for a complex x and a real alpha. */
#include "example.h"

int main(void) {
  enum { n = 3 };
  const float alpha = 2;
  const float complex x[n] = {1 + 2 * I, -3 * I, 4};
  const float complex expected[n] = {2 + 4 * I, -6 * I, 8};

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  CHECK(clblasCsscal(n, alpha, device_x, 0, 1, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(device_x, expected);
  return example_end();
}

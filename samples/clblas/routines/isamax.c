/* The position of the first element of largest magnitude, as a cl_uint that counts from 1. */
#include "example.h"

int main(void) {
  enum { n = 5 };
  const float x[n] = {1, 3, -7, 7, 2};
  const cl_uint expected = 3;
  cl_uint index = 0;

  cl_command_queue queue = example_begin();
  cl_mem device_x = UPLOAD(x);
  cl_mem device_index = UPLOAD(index);
  /* NULL is the scratch buffer, which KilnBLAS does not need. */
  CHECK(clblasiSamax(n, device_index, 0, device_x, 0, 1, NULL, 1, &queue, 0, NULL, NULL));
  sample_download(queue, device_index, &index, sizeof(index));
  return example_end() | sample_verdict("index", index == expected);
}

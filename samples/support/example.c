#include "example.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { max_buffers = 64 };

static cl_command_queue queue;
static cl_mem buffers[max_buffers];
static size_t buffer_count;
static int exit_status = EXIT_SUCCESS;

static double real_at(const void* reals, size_t real_bytes, size_t i) {
  return real_bytes == sizeof(float) ? ((const float*)reals)[i] : ((const double*)reals)[i];
}

cl_command_queue example_begin(void) {
  queue = sample_open();
  CHECK(clblasSetup());
  return queue;
}

int example_end(void) {
  while (buffer_count > 0) CHECK(clReleaseMemObject(buffers[--buffer_count]));
  clblasTeardown();
  sample_close(queue);
  return exit_status;
}

cl_mem example_upload(const void* data, size_t bytes) {
  if (buffer_count == max_buffers) {
    fprintf(stderr, "an example may upload at most %d buffers\n", max_buffers);
    exit(EXIT_FAILURE);
  }
  return buffers[buffer_count++] = sample_upload(queue, data, bytes);
}

void example_expect(const char* name, cl_mem buffer, const void* expected, size_t bytes, size_t real_bytes) {
  const double tolerance = 16 * (real_bytes == sizeof(float) ? FLT_EPSILON : DBL_EPSILON);
  void* actual = sample_allocate(bytes, 1);
  sample_download(queue, buffer, actual, bytes);

  int is_right = 1;
  printf("%s =", name);
  for (size_t i = 0; i < bytes / real_bytes; ++i) {
    const double found = real_at(actual, real_bytes, i);
    const double wanted = real_at(expected, real_bytes, i);
    const int is_close = fabs(found - wanted) <= tolerance * fmax(1, fabs(wanted));
    printf(" %g", found);
    if (!is_close) printf(" (expected %g)", wanted);
    is_right &= is_close;
  }
  printf("\n");
  exit_status |= sample_verdict(name, is_right);
  free(actual);
}

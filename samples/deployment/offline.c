/* A small program for the script `deploy` to ship: it squares a matrix of ones and takes the trace.
 *
 *   sample_offline SIZE [BUNDLE]
 */
#include <kilnblas.h>

#include <stdio.h>
#include <stdlib.h>

#include "example.h"

/* A program could as well have the bytes linked in. */
static void load_bundle(const char* path) {
  enum { most_bytes = 64 << 20 };
  char* bytes = malloc(most_bytes);
  FILE* file = fopen(path, "rb");
  if (bytes == NULL || file == NULL) {
    perror(path);
    exit(EXIT_FAILURE);
  }
  CHECK(kilnblasLoadBundle(bytes, fread(bytes, 1, most_bytes, file)));
  fclose(file);
  free(bytes);
}

int main(int argc, char** argv) {
  const size_t n = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
  if (n < 1 || n > 1000) {
    fprintf(stderr, "usage: sample_offline SIZE [BUNDLE], with a size from 1 to 1000\n");
    return EXIT_FAILURE;
  }
  if (argc > 2) load_bundle(argv[2]);

  static float ones[1000 * 1000];
  for (size_t i = 0; i < n * n; ++i) ones[i] = 1;
  const float zero = 0, expected = (float)(n * n);

  cl_command_queue queue = example_begin();
  cl_mem a = example_upload(ones, n * n * sizeof(float));
  cl_mem square = example_upload(ones, n * n * sizeof(float));
  cl_mem trace = UPLOAD(zero);
  CHECK(clblasSgemm(clblasColumnMajor, clblasNoTrans, clblasNoTrans, n, n, n, 1, a, 0, n, a, 0, n, 0, square, 0, n, 1,
                    &queue, 0, NULL, NULL));
  CHECK(clblasSasum(n, trace, 0, square, 0, (int)n + 1, NULL, 1, &queue, 0, NULL, NULL));
  EXPECT_FLOATS(trace, expected);
  kilnblasUnloadBundles();
  return example_end();
}

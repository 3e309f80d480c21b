/* A clBLAS program from clblasSetup to clblasTeardown: multiplies two matrices, finds the largest entry of the product,
 * checks both results and shows what they cost.
 *
 *   sample_clblas_demo [size] */
#include "sample.h"

#include <clBLAS.h>

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { max_size = 16384 };

/* Small whole numbers, so that every sum is exact and the checks need no tolerance. */
static float* random_matrix(size_t n, uint32_t state) {
  float* matrix = sample_allocate(n * n, sizeof(float));
  for (size_t i = 0; i < n * n; ++i) {
    state = state * 1664525U + 1013904223U;
    matrix[i] = (float)(state >> 29) - 4;
  }
  return matrix;
}

static double* times_vector(size_t n, const float* matrix, const double* x) {
  double* y = sample_allocate(n, sizeof(double));
  for (size_t row = 0; row < n; ++row) {
    for (size_t column = 0; column < n; ++column) y[row] += matrix[row * n + column] * x[column];
  }
  return y;
}

/* Compares C x with A (B x), which involves every entry of C and takes only n^2 steps. */
static int is_product(size_t n, const float* a, const float* b, const float* c) {
  double* x = sample_allocate(n, sizeof(double));
  for (size_t i = 0; i < n; ++i) x[i] = (double)(i + 1);
  double* bx = times_vector(n, b, x);
  double* abx = times_vector(n, a, bx);
  double* cx = times_vector(n, c, x);
  size_t equal = 0;
  while (equal < n && cx[equal] == abx[equal]) ++equal;
  free(cx);
  free(abx);
  free(bx);
  free(x);
  return equal == n;
}

/* From 1, as in BLAS. */
static size_t index_of_largest(size_t count, const float* x) {
  size_t largest = 0;
  for (size_t i = 1; i < count; ++i) {
    if (fabsf(x[i]) > fabsf(x[largest])) largest = i;
  }
  return largest + 1;
}

/* Computes C = A B some times over, and returns the seconds that each took. */
static double multiply(cl_command_queue queue, size_t n, cl_mem a, cl_mem b, cl_mem c, int repeats) {
  const double start = sample_seconds();
  for (int i = 0; i < repeats; ++i) {
    CHECK(clblasSgemm(clblasRowMajor, clblasNoTrans, clblasNoTrans, n, n, n, 1, a, 0, n, b, 0, n, 0, c, 0, n, 1, &queue,
                      0, NULL, NULL));
  }
  CHECK(clFinish(queue));
  return (sample_seconds() - start) / repeats;
}

static int run(cl_command_queue queue, size_t n) {
  const size_t bytes = n * n * sizeof(float);
  float* a = random_matrix(n, 1);
  float* b = random_matrix(n, 2);
  float* c = sample_allocate(n * n, sizeof(float));
  cl_uint index = 0;
  cl_mem device_a = sample_upload(queue, a, bytes);
  cl_mem device_b = sample_upload(queue, b, bytes);
  cl_mem device_c = sample_upload(queue, c, bytes);
  cl_mem device_index = sample_upload(queue, &index, sizeof(index));

  printf("first sgemm, %zu x %zu: %.1f ms\n", n, n, 1e3 * multiply(queue, n, device_a, device_b, device_c, 1));
  const double seconds = multiply(queue, n, device_a, device_b, device_c, 20);
  printf("later calls: %.2f ms, %.1f GFLOP/s\n", 1e3 * seconds, 2e-9 * pow((double)n, 3) / seconds);
  CHECK(clblasiSamax(n * n, device_index, 0, device_c, 0, 1, NULL, 1, &queue, 0, NULL, NULL));

  sample_download(queue, device_c, c, bytes);
  sample_download(queue, device_index, &index, sizeof(index));
  int status = sample_verdict("sgemm", is_product(n, a, b, c));
  status |= sample_verdict("iSamax", index == index_of_largest(n * n, c));

  CHECK(clReleaseMemObject(device_index));
  CHECK(clReleaseMemObject(device_c));
  CHECK(clReleaseMemObject(device_b));
  CHECK(clReleaseMemObject(device_a));
  free(c);
  free(b);
  free(a);
  return status;
}

int main(int argc, char** argv) {
  char* rest = "";
  const long size = argc > 1 ? strtol(argv[1], &rest, 10) : 0;
  if (argc > 2 || (argc == 2 && (*rest != '\0' || size < 1 || size > max_size))) {
    fprintf(stderr, "usage: %s [size], where size is a whole number from 1 to %d\n", argv[0], max_size);
    return EXIT_FAILURE;
  }
  cl_command_queue queue = sample_open();
  const size_t default_size = sample_is_gpu(queue) ? 4096 : 1024;

  const double start = sample_seconds();
  CHECK(clblasSetup());
  printf("clblasSetup: %.1f ms\n", 1e3 * (sample_seconds() - start));
  const int status = run(queue, size != 0 ? (size_t)size : default_size);
  clblasTeardown();

  sample_close(queue);
  return status;
}

/* Fits a cubic through each of many sets of four points, by LU with pivoting. One set has the same point twice, so its
 * matrix is singular: info says so, and the other sets are solved all the same. */
#include <kilnblas.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 4, COUNT = 1000, SINGULAR = 7 };

static void check(kilnblasStatus_t status) {
  if (status == KILNBLAS_STATUS_SUCCESS) return;
  fprintf(stderr, "%s: %s\n", kilnblasStatusToString(status), kilnblasGetLastErrorMessage());
  exit(EXIT_FAILURE);
}

static void* allocate(kilnblasHandle_t handle, size_t bytes) {
  void* memory = NULL;
  check(kilnblasMalloc(handle, &memory, bytes));
  return memory;
}

static float coefficient(int set, int power) { return (float)((set + 3 * power) % 5 - 2); }

int main(void) {
  /* Column j of a matrix holds the j-th powers of its points. */
  static float powers[COUNT][N][N], values[COUNT][N], found[COUNT][N];
  static int infos[COUNT];
  for (int set = 0; set < COUNT; ++set) {
    const float points[N] = {0, set == SINGULAR ? 0 : 1, -1, 2 + (float)set / COUNT};
    for (int i = 0; i < N; ++i) {
      for (int j = 0; j < N; ++j) {
        powers[set][j][i] = powf(points[i], (float)j);
        values[set][i] += coefficient(set, j) * powers[set][j][i];
      }
    }
  }

  kilnblasHandle_t handle = NULL;
  check(kilnblasCreate(&handle, NULL));
  float* const a = allocate(handle, sizeof powers);
  float* const b = allocate(handle, sizeof values);
  int* const pivots = allocate(handle, sizeof(int[COUNT][N]));
  int* const info = allocate(handle, sizeof infos);
  check(kilnblasMemcpy(a, powers, sizeof powers, KILNBLAS_MEMCPY_HOST_TO_DEVICE));
  check(kilnblasMemcpy(b, values, sizeof values, KILNBLAS_MEMCPY_HOST_TO_DEVICE));

  /* Neither call waits. The factors could serve any number of further solves. */
  int bad_argument = 0;
  check(kilnblasSgetrfStridedBatched(handle, N, a, N, N * N, pivots, N, info, COUNT));
  check(
      kilnblasSgetrsStridedBatched(handle, KILNBLAS_OP_N, N, 1, a, N, N * N, pivots, N, b, N, N, &bad_argument, COUNT));
  check(kilnblasMemcpy(found, b, sizeof found, KILNBLAS_MEMCPY_DEVICE_TO_HOST));
  check(kilnblasMemcpy(infos, info, sizeof infos, KILNBLAS_MEMCPY_DEVICE_TO_HOST));

  int fitted = 0;
  for (int set = 0; set < COUNT; ++set) {
    float error = 0;
    for (int j = 0; j < N; ++j) error += fabsf(found[set][j] - coefficient(set, j));
    if (infos[set] != 0) printf("set %d is singular, with a zero pivot in column %d\n", set, infos[set]);
    fitted += infos[set] == 0 && error < 1e-4f;
  }
  printf("%d of %d cubics are found\n", fitted, COUNT);

  check(kilnblasFree(handle, a));
  check(kilnblasFree(handle, b));
  check(kilnblasFree(handle, pivots));
  check(kilnblasFree(handle, info));
  check(kilnblasDestroy(handle));
  return fitted == COUNT - 1 && infos[SINGULAR] != 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Solves many small triangular systems at once through <kilnblas.h>, and measures each residual on the device. */
#include <kilnblas.h>

#include <stdio.h>
#include <stdlib.h>

enum { N = 8, COUNT = 1000 };

static void check(kilnblasStatus_t status) {
  if (status == KILNBLAS_STATUS_SUCCESS) return;
  fprintf(stderr, "%s: %s\n", kilnblasStatusToString(status), kilnblasGetLastErrorMessage());
  exit(EXIT_FAILURE);
}

static float* upload(kilnblasHandle_t handle, const float* values, int count) {
  void* copy = NULL;
  check(kilnblasMalloc(handle, &copy, count * sizeof(float)));
  check(kilnblasSetVector(count, sizeof(float), values, 1, copy, 1));
  return copy;
}

int main(void) {
  static float triangles[COUNT][N][N], sides[COUNT][N], residuals[COUNT];
  for (int entry = 0; entry < COUNT; ++entry) {
    for (int column = 0; column < N; ++column) {
      for (int row = column; row < N; ++row) triangles[entry][column][row] = row == column ? 2 + entry % 5 : 0.25f;
      sides[entry][column] = 1 + (entry + column) % 7;
    }
  }

  kilnblasHandle_t handle = NULL;
  check(kilnblasCreate(&handle, NULL));
  float* const a = upload(handle, (const float*)triangles, COUNT * N * N);
  float* const x = upload(handle, (const float*)sides, COUNT * N);
  float* const b = upload(handle, (const float*)sides, COUNT * N);

  /* x = A^-1 * b, then b = b - A * x. The last call waits, because its results go to the host. */
  const float one = 1, minus_one = -1;
  check(kilnblasStrsmStridedBatched(handle, KILNBLAS_SIDE_LEFT, KILNBLAS_FILL_MODE_LOWER, KILNBLAS_OP_N,
                                    KILNBLAS_DIAG_NON_UNIT, N, 1, &one, a, N, N * N, x, N, N, COUNT));
  check(
      kilnblasSgemvStridedBatched(handle, KILNBLAS_OP_N, N, N, &minus_one, a, N, N * N, x, 1, N, &one, b, 1, N, COUNT));
  check(kilnblasSnrm2StridedBatched(handle, N, b, 1, N, COUNT, residuals));

  int solved = 0;
  for (int entry = 0; entry < COUNT; ++entry) solved += residuals[entry] < 1e-5f;
  printf("%d of %d systems are solved\n", solved, COUNT);

  check(kilnblasFree(handle, a));
  check(kilnblasFree(handle, x));
  check(kilnblasFree(handle, b));
  check(kilnblasDestroy(handle));
  return solved == COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}

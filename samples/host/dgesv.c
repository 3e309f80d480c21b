/* Times LAPACK's dgesv on ordinary host memory. Nothing here knows of KilnBLAS, so run it with and without:
 *
 *   LD_PRELOAD=libkilnblas_netlib.so.0 sample_host_dgesv [n [calls]]
 */
#define _POSIX_C_SOURCE 200809L
#include <time.h>

#include "random_system.h"

void dgesv_(const int* n, const int* nrhs, double* a, const int* lda, int* pivots, double* b, const int* ldb,
            int* info);

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? atoi(argv[1]) : 4096, calls = argc > 2 ? atoi(argv[2]) : 4, one = 1;
  if (n < 1 || calls < 1) {
    fprintf(stderr, "n and the number of calls must be positive\n");
    return EXIT_FAILURE;
  }
  double* const a = allocated((size_t)n * ((size_t)n + 1), sizeof(double));
  double* const b = a + (size_t)n * n;
  int* const pivots = allocated((size_t)n, sizeof(int));

  int info = 0;
  for (int call = 1; call <= calls && info == 0; ++call) {
    for (int j = 0; j <= n; ++j) {
      for (int i = 0; i < n; ++i) a[(size_t)j * n + i] = entry(i, j);
    }
    const double start = now();
    dgesv_(&n, &one, a, &n, pivots, b, &n, &info);
    const double seconds = now() - start;
    printf("Call %d: %.3f s (%.0f GFLOP/s)\n", call, seconds, gigaflops(n) / seconds);
  }

  const double residual = scaled_residual(n, b);
  const int is_solved = info == 0 && residual < MOST_RESIDUAL;
  printf("%s: n = %d, with a scaled residual of %.2g\n", is_solved ? "Solved" : "Wrong", n, residual);
  free(a), free(pivots);
  return is_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Times dgemm_ on ordinary host memory, through libkilnblas_netlib and through the system's BLAS alone.
 *
 *   sample_host_compare [n]
 */
#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef void Gemm(const char* transa, const char* transb, const int* m, const int* n, const int* k, const double* alpha,
                  const double* a, const int* lda, const double* b, const int* ldb, const double* beta, double* c,
                  const int* ldc);
Gemm dgemm_;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static double seconds_of(Gemm* gemm, int n, const double* a, const double* b, double* c, int calls) {
  const double one = 1, zero = 0, start = now();
  for (int call = 0; call < calls; ++call) gemm("N", "N", &n, &n, &n, &one, a, &n, b, &n, &zero, c, &n);
  return (now() - start) / calls;
}

static double median_of_three(Gemm* gemm, int n, const double* a, const double* b, double* c, int calls) {
  const double first = seconds_of(gemm, n, a, b, c, calls), second = seconds_of(gemm, n, a, b, c, calls);
  return fmax(fmin(first, second), fmin(fmax(first, second), seconds_of(gemm, n, a, b, c, calls)));
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? atoi(argv[1]) : 2048;
  const size_t size = (size_t)n * (size_t)n;
  double* const a = n >= 2 && n <= 32768 ? calloc(4 * size, sizeof(double)) : NULL;
  if (a == NULL) {
    fprintf(stderr, "n must be from 2 to 32768, and four such matrices must fit in memory\n");
    return EXIT_FAILURE;
  }
  double *const b = a + size, *const ours = b + size, *const theirs = ours + size;
  for (size_t i = 0; i < 2 * size; ++i) a[i] = 2.0 * rand() / RAND_MAX - 1;

  const char* const chosen = getenv("KILN_HOST_BLAS");
  void* const library = dlopen(chosen != NULL ? chosen : "libblas.so.3", RTLD_LAZY);
  Gemm* system_gemm = NULL;
  if (library != NULL) *(void**)&system_gemm = dlsym(library, "dgemm_");
  if (system_gemm == NULL) {
    fprintf(stderr, "there is no system BLAS: %s\n", dlerror());
    return EXIT_FAILURE;
  }

  const double tiny = median_of_three(dgemm_, 2, a, b, ours, 1000000);
  printf("n = 2: %.1f ns, and %.1f ns without KilnBLAS\n", 1e9 * tiny,
         1e9 * median_of_three(system_gemm, 2, a, b, theirs, 1000000));

  const double first = seconds_of(dgemm_, n, a, b, ours, 1), later = median_of_three(dgemm_, n, a, b, ours, 1);
  const double system_seconds = median_of_three(system_gemm, n, a, b, theirs, 1);
  printf("n = %d: %.1f ms (the first call %.1f), and %.1f ms without KilnBLAS: %.2f times as fast\n", n, 1e3 * later,
         1e3 * first, 1e3 * system_seconds, system_seconds / later);

  size_t wrong = 0;
  for (size_t i = 0; i < size; ++i) wrong += !(fabs(ours[i] - theirs[i]) <= 1e-14 * n);
  if (wrong > 0) fprintf(stderr, "%zu entries differ\n", wrong);
  free(a);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* A system BLAS that only marks its output. With SLOW_BLAS set, its gemm is far slower than any device. */
#define _POSIX_C_SOURCE 199309L
#include <stdlib.h>
#include <time.h>

#include "stand_in_blas.h"

void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const double* alpha,
            const double* a, const int* lda, const double* b, const int* ldb, const double* beta, double* c) {
  (void)transa, (void)transb, (void)alpha, (void)a, (void)lda, (void)b, (void)ldb, (void)beta;
  const long long nanoseconds = getenv("SLOW_BLAS") != NULL ? 20LL * *m * *n * *k : 0;
  const struct timespec pause = {(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
  if (nanoseconds > 0) nanosleep(&pause, NULL);
  *c = STAND_IN_MARK;
}

void dscal_(const int* n, const double* alpha, double* x) {
  (void)n, (void)alpha;
  *x = STAND_IN_MARK;
}

void dgesv_(const int* n, const int* nrhs, const double* a, const int* lda, const int* ipiv, double* b) {
  (void)n, (void)nrhs, (void)a, (void)lda, (void)ipiv;
  *b = STAND_IN_MARK;
}

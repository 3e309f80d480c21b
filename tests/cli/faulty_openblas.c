/* Stands in for OpenBLAS, with a right scopy and strmv, a wrong sscal, sswap, strsv and three
 * factorisations, and no other routine. */
#include <math.h>
#include <stdlib.h>

const char* openblas_get_config(void) { return "faulty"; }
const char* openblas_get_corename(void) { return "none"; }
int openblas_get_num_threads(void) { return 1; }

void scopy_(const int* n, const float* x, const int* incx, float* y, const int* incy) {
  for (long i = 0; i < *n; ++i) y[i * *incy] = x[i * *incx];
}

/* Only for unit increments. Forgets its thousandth call. */
void sswap_(const int* n, float* x, const int* incx, float* y, const int* incy) {
  static int calls = 0;
  if (*incx != 1 || *incy != 1) abort();
  if (++calls == 1000) return;
  for (long i = 0; i < *n; ++i) {
    const float kept = x[i];
    x[i] = y[i];
    y[i] = kept;
  }
}

/* Forgets the last element. */
void sscal_(const int* n, const float* alpha, float* x, const int* incx) {
  for (long i = 0; i < *n - 1; ++i) x[i * *incx] *= *alpha;
}

/* Only for the default form. Ends the program once a value is no longer a normal number. */
void strmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* a, const int* lda,
            float* x, const int* incx) {
  if (*uplo != 'L' || *trans != 'N' || *diag != 'N' || *incx != 1) abort();
  for (long i = *n - 1; i >= 0; --i) {
    float sum = 0;
    for (long j = 0; j <= i; ++j) sum += a[i + j * *lda] * x[j];
    if (!isnormal(sum)) abort();
    x[i] = sum;
  }
}

/* Only for the default form. Forgets the entry in the corner. */
void strsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* a, const int* lda,
            float* x, const int* incx) {
  if (*uplo != 'L' || *trans != 'N' || *diag != 'N' || *incx != 1) abort();
  for (long i = 0; i < *n; ++i) {
    for (long j = i == *n - 1 ? 1 : 0; j < i; ++j) x[i] -= a[i + j * *lda] * x[j];
    x[i] /= a[i + i * *lda];
  }
}

/* Only for a lower triangle. The first column updates no other, and info is not set for n = 1. */
void spotrf_(const char* uplo, const int* n, float* a, const int* lda, int* info) {
  if (*uplo != 'L') abort();
  for (long j = 0; j < *n; ++j) {
    for (long i = j; i < *n; ++i) {
      float sum = a[i + j * *lda];
      for (long l = 1; l < j; ++l) sum -= a[i + l * *lda] * a[j + l * *lda];
      a[i + j * *lda] = i == j ? sqrtf(sum) : sum / a[j + j * *lda];
    }
  }
  if (*n > 1) *info = 0;
}

/* Only for one column. It does not pivot, and names no row if there is just one. */
void sgetrf_(const int* m, const int* n, float* a, const int* lda, int* pivots, int* info) {
  if (*n != 1 || *lda < *m) abort();
  for (long i = 1; i < *m; ++i) a[i] /= a[0];
  pivots[0] = *m > 1;
  *info = 0;
}

/* Only for one column. Q * R is A, but Q is not orthogonal. */
void sgeqrf_(const int* m, const int* n, float* a, const int* lda, float* tau) {
  if (*n != 1 || *lda < *m) abort();
  tau[0] = 2;
  a[0] = -a[0];
  for (long i = 1; i < *m; ++i) a[i] /= -2 * a[0];
}

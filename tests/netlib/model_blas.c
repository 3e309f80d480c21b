/* A little of a system BLAS, which computes. */
#include <complex.h>
#include <math.h>

#include "model_types.h"

/* What the tests look at: the calls of dgemm_, the lengths of the last one's strings, and the calls of dswap_. */
long model_calls, model_swaps;
size_t model_lengths[2];

void xerbla_(const char* routine, const Integer* position, size_t length) {
  (void)routine, (void)position, (void)length;
}

static Integer place(Integer i, Integer n, Integer increment) { return (increment < 0 ? i + 1 - n : i) * increment; }

double cblas_ddot(Integer n, const double* x, Integer incx, const double* y, Integer incy) {
  double sum = 0;
  for (Integer i = 0; i < n; ++i) sum += x[place(i, n, incx)] * y[place(i, n, incy)];
  return sum;
}

FloatResult sdot_(const Integer* n, const float* x, const Integer* incx, const float* y, const Integer* incy) {
  float sum = 0;
  for (Integer i = 0; i < *n; ++i) sum += x[i * *incx] * y[i * *incy];
  return sum;
}

static double complex zdotc(Integer n, const double complex* x, const Integer* incx, const double complex* y,
                            const Integer* incy) {
  double complex sum = 0;
  for (Integer i = 0; i < n; ++i) sum += conj(x[i * *incx]) * y[i * *incy];
  return sum;
}

#ifdef FOREIGN
void zdotc_(double complex* result, const Integer* n, const double complex* x, const Integer* incx,
            const double complex* y, const Integer* incy) {
  *result = zdotc(*n, x, incx, y, incy);
}
#else
double complex zdotc_(const Integer* n, const double complex* x, const Integer* incx, const double complex* y,
                      const Integer* incy) {
  return zdotc(*n, x, incx, y, incy);
}
#endif

/* It passes over NaN, and its scal by 0 stores zeros, as some libraries do. */
Integer idamax_(const Integer* n, const double* x, const Integer* incx) {
  Integer best = 0;
  for (Integer i = 1; i < *n; ++i) best = fabs(x[i * *incx]) > fabs(x[best * *incx]) ? i : best;
  return best + 1;
}

void dscal_(const Integer* n, const double* alpha, double* x, const Integer* incx) {
  for (Integer i = 0; i < *n; ++i) x[i * *incx] = *alpha == 0 ? 0 : *alpha * x[i * *incx];
}

void dcopy_(const Integer* n, const double* x, const Integer* incx, double* y, const Integer* incy) {
  for (Integer i = 0; i < *n; ++i) y[i * *incy] = x[i * *incx];
}

void dswap_(const Integer* n, double* x, const Integer* incx, double* y, const Integer* incy) {
  ++model_swaps;
  for (Integer i = 0; i < *n; ++i) {
    const double old_x = x[i * *incx];
    x[i * *incx] = y[i * *incy];
    y[i * *incy] = old_x;
  }
}

void dgemm_(const char* transa, const char* transb, const Integer* m, const Integer* n, const Integer* k,
            const double* alpha, const double* a, const Integer* lda, const double* b, const Integer* ldb,
            const double* beta, double* c, const Integer* ldc, size_t transa_length, size_t transb_length) {
  const Integer position_of_m = 3;
  ++model_calls;
  model_lengths[0] = transa_length;
  model_lengths[1] = transb_length;
  if (*m < 0) xerbla_("DGEMM ", &position_of_m, 6);
  for (Integer j = 0; j < *n; ++j) {
    for (Integer i = 0; i < *m; ++i) {
      double sum = 0;
      for (Integer l = 0; l < *k; ++l)
        sum += a[*transa == 'N' ? i + l * *lda : l + i * *lda] * b[*transb == 'N' ? l + j * *ldb : j + l * *ldb];
      c[i + j * *ldc] = *alpha * sum + (*beta == 0 ? 0 : *beta * c[i + j * *ldc]);
    }
  }
}

/* Column-major only. Like the reference, it goes through the Fortran symbol. */
void cblas_dgemm(int layout, int transa, int transb, Integer m, Integer n, Integer k, double alpha, const double* a,
                 Integer lda, const double* b, Integer ldb, double beta, double* c, Integer ldc) {
  (void)layout;
  dgemm_(transa == 111 ? "N" : "T", transb == 111 ? "N" : "T", &m, &n, &k, &alpha, a, &lda, b, &ldb, &beta, c, &ldc, 1,
         1);
}

/* From the left, with a lower triangle that is not transposed and has no unit diagonal. */
void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const Integer* m, const Integer* n,
            const double* alpha, const double* a, const Integer* lda, double* b, const Integer* ldb) {
  (void)side, (void)uplo, (void)trans, (void)diag;
  for (double* x = b; x < b + *n * *ldb; x += *ldb) {
    for (Integer i = 0; i < *m; ++i) {
      x[i] *= *alpha;
      for (Integer l = 0; l < i; ++l) x[i] -= a[i + l * *lda] * x[l];
      x[i] /= a[i + i * *lda];
    }
  }
}

/* A LAPACK that computes nothing. It answers workspace queries, and marks the `info` of any other call. */
void dpotrf_(const char* uplo, const Integer* n, const double* a, const Integer* lda, Integer* info) {
  (void)uplo, (void)n, (void)a, (void)lda;
  *info = MODEL_INFO;
}

void dgesv_(const Integer* n, const Integer* nrhs, const double* a, const Integer* lda, const Integer* ipiv,
            const double* b, const Integer* ldb, Integer* info) {
  (void)n, (void)nrhs, (void)a, (void)lda, (void)ipiv, (void)b, (void)ldb;
  *info = MODEL_INFO;
}

void dgetri_(const Integer* n, const double* a, const Integer* lda, const Integer* ipiv, double* work,
             const Integer* lwork, Integer* info) {
  (void)a, (void)lda, (void)ipiv;
  *work = MODEL_BLOCK * (double)*n;
  *info = *lwork == -1 ? 0 : MODEL_INFO;
}

void dorgqr_(const Integer* m, const Integer* n, const Integer* k, const double* a, const Integer* lda,
             const double* tau, double* work, const Integer* lwork, Integer* info) {
  (void)m, (void)k, (void)a, (void)lda, (void)tau;
  *work = MODEL_BLOCK * (double)*n;
  *info = *lwork == -1 ? 0 : MODEL_INFO;
}

void dgels_(const char* trans, const Integer* m, const Integer* n, const Integer* nrhs, const double* a,
            const Integer* lda, const double* b, const Integer* ldb, double* work, const Integer* lwork, Integer* info,
            size_t trans_length) {
  (void)trans, (void)m, (void)nrhs, (void)a, (void)lda, (void)b, (void)ldb;
  *work = MODEL_BLOCK * (double)*n;
  *info = *lwork == -1 && trans_length == 1 ? 0 : MODEL_INFO;
}

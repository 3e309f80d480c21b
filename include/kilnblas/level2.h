/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* Matrix-vector routines. The rules of level3.h hold here too, and no increment may be 0. Bands and packed triangles
 * are stored as in the reference BLAS.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* gemv: y = alpha * op(A) * x + beta * y, where A is m x n. If m or n is 0, y is left alone. */
KILN_API kilnblasStatus_t kilnblasSgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy);
KILN_API kilnblasStatus_t kilnblasCgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasSgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* const A[], int lda, const float* const x[], int incx, const float* beta,
    float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* const A[], int lda, const double* const x[], int incx, const double* beta,
    double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* A, int lda, kilnblasStride stridea, const float* x, int incx,
    kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* A, int lda, kilnblasStride stridea, const double* x, int incx,
    kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasDgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx, const double* beta, double* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasCgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasSgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const float* alpha, const float* const A[], int64_t lda, const float* const x[], int64_t incx,
    const float* beta, float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const double* alpha, const double* const A[], int64_t lda, const double* const x[], int64_t incx,
    const double* beta, double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[],
    int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, const float* x, int64_t incx,
    kilnblasStride stridex, const float* beta, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, const double* x, int64_t incx,
    kilnblasStride stridex, const double* beta, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* gbmv: As gemv, for a band with kl diagonals below the main one and ku above. */
KILN_API kilnblasStatus_t kilnblasSgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta, float* y,
    int incy);
KILN_API kilnblasStatus_t kilnblasDgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta, double* y,
    int incy);
KILN_API kilnblasStatus_t kilnblasCgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasSgbmvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const float* alpha, const float* const A[], int lda, const float* const x[], int incx, const float* beta,
    float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgbmvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const double* alpha, const double* const A[], int lda, const double* const x[], int incx,
    const double* beta, double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgbmvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[],
    int incx, const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgbmvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl,
    int ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgbmvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int kl, int ku, const float* alpha, const float* A, int lda, kilnblasStride stridea, const float* x, int incx,
    kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgbmvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int kl, int ku, const double* alpha, const double* A, int lda, kilnblasStride stridea, const double* x, int incx,
    kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgbmvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int kl, int ku, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgbmvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int kl, int ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx,
    const float* beta, float* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasDgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx,
    const double* beta, double* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasCgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y,
    int64_t incy);

KILN_API kilnblasStatus_t kilnblasSgbmvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const float* alpha, const float* const A[], int64_t lda, const float* const x[],
    int64_t incx, const float* beta, float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgbmvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const double* alpha, const double* const A[], int64_t lda,
    const double* const x[], int64_t incx, const double* beta, double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgbmvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[],
    int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgbmvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int64_t lda, const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSgbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const float* alpha, const float* A, int64_t lda, kilnblasStride stridea,
    const float* x, int64_t incx, kilnblasStride stridex, const float* beta, float* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const double* alpha, const double* A, int64_t lda, kilnblasStride stridea,
    const double* x, int64_t incx, kilnblasStride stridex, const double* beta, double* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta,
    kilnblasComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount);

/* symv: y = alpha * A * x + beta * y, for a symmetric A. */
KILN_API kilnblasStatus_t kilnblasSsymv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDsymv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy);
KILN_API kilnblasStatus_t kilnblasCsymv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZsymv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasSsymvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* const A[], int lda, const float* const x[], int incx, const float* beta,
    float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsymvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* const A[], int lda, const double* const x[], int incx, const double* beta,
    double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsymvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsymvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsymvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* A, int lda, kilnblasStride stridea, const float* x, int incx,
    kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsymvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* A, int lda, kilnblasStride stridea, const double* x, int incx,
    kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsymvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsymvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsymv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasDsymv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx, const double* beta, double* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasCsymv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZsymv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasSsymvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* const A[], int64_t lda, const float* const x[], int64_t incx, const float* beta,
    float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsymvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* const A[], int64_t lda, const double* const x[], int64_t incx,
    const double* beta, double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsymvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsymvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsymvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, const float* x, int64_t incx,
    kilnblasStride stridex, const float* beta, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsymvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, const double* x, int64_t incx,
    kilnblasStride stridex, const double* beta, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsymvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsymvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* hemv: y = alpha * A * x + beta * y, for a Hermitian A. */
KILN_API kilnblasStatus_t kilnblasChemv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZhemv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasChemvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhemvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasChemvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZhemvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasChemv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZhemv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasChemvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhemvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasChemvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhemvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* sbmv: As symv, for a real band with k diagonals beside the main one. */
KILN_API kilnblasStatus_t kilnblasSsbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDsbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy);

KILN_API kilnblasStatus_t kilnblasSsbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const float* alpha, const float* const A[], int lda, const float* const x[], int incx, const float* beta,
    float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const double* alpha, const double* const A[], int lda, const double* const x[], int incx, const double* beta,
    double* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const float* alpha, const float* A, int lda, kilnblasStride stridea, const float* x, int incx,
    kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const double* alpha, const double* A, int lda, kilnblasStride stridea, const double* x, int incx,
    kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasDsbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx, const double* beta, double* y,
    int64_t incy);

KILN_API kilnblasStatus_t kilnblasSsbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const float* alpha, const float* const A[], int64_t lda, const float* const x[], int64_t incx,
    const float* beta, float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const double* alpha, const double* const A[], int64_t lda, const double* const x[], int64_t incx,
    const double* beta, double* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, const float* x, int64_t incx,
    kilnblasStride stridex, const float* beta, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, const double* x, int64_t incx,
    kilnblasStride stridex, const double* beta, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* hbmv: As hemv, for a band with k diagonals beside the main one. */
KILN_API kilnblasStatus_t kilnblasChbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZhbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasChbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasChbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZhbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasChbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZhbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasChbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[],
    int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasChbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* spmv: As symv, for a real packed A. */
KILN_API kilnblasStatus_t kilnblasSspmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* A, const float* x, int incx, const float* beta, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDspmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* A, const double* x, int incx, const double* beta, double* y, int incy);

KILN_API kilnblasStatus_t kilnblasSspmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* const A[], const float* const x[], int incx, const float* beta, float* const y[],
    int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDspmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* const A[], const double* const x[], int incx, const double* beta,
    double* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSspmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* A, kilnblasStride stridea, const float* x, int incx, kilnblasStride stridex,
    const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDspmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* A, kilnblasStride stridea, const double* x, int incx, kilnblasStride stridex,
    const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSspmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* A, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasDspmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* A, const double* x, int64_t incx, const double* beta, double* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasSspmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* const A[], const float* const x[], int64_t incx, const float* beta,
    float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDspmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* const A[], const double* const x[], int64_t incx, const double* beta,
    double* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSspmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* A, kilnblasStride stridea, const float* x, int64_t incx, kilnblasStride stridex,
    const float* beta, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDspmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* A, kilnblasStride stridea, const double* x, int64_t incx, kilnblasStride stridex,
    const double* beta, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* hpmv: As hemv, for a packed A. */
KILN_API kilnblasStatus_t kilnblasChpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZhpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, const kilnblasDoubleComplex* x, int incx,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasChpmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhpmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], const kilnblasDoubleComplex* const x[],
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasChpmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, kilnblasStride stridea, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZhpmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasChpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZhpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, const kilnblasDoubleComplex* x, int64_t incx,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasChpmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], const kilnblasComplex* const x[], int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhpmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], const kilnblasDoubleComplex* const x[],
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const y[], int64_t incy,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasChpmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, kilnblasStride stridea, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhpmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* trmv: x = op(A) * x, for a triangular A. */
KILN_API kilnblasStatus_t kilnblasStrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, int lda, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDtrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, int lda, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCtrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZtrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x, int incx);

KILN_API kilnblasStatus_t kilnblasStrmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* const A[], int lda, float* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* const A[], int lda, double* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* const A[], int lda,
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* const A[], int lda,
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* A, int lda, kilnblasStride stridea,
    float* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* A, int lda, kilnblasStride stridea,
    double* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasDtrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCtrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasZtrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* x,
    int64_t incx);

KILN_API kilnblasStatus_t kilnblasStrmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* const A[], int64_t lda,
    float* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* const A[], int64_t lda,
    double* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* const A[], int64_t lda,
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* const A[], int64_t lda,
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStrmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, kilnblasStride stridea,
    float* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, kilnblasStride stridea,
    double* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);

/* tbmv: As trmv, for a band with k diagonals beside the main one. */
KILN_API kilnblasStatus_t kilnblasStbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const float* A, int lda, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDtbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const double* A, int lda, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCtbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZtbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x, int incx);

KILN_API kilnblasStatus_t kilnblasStbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const float* const A[], int lda, float* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const double* const A[], int lda,
    double* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* const A[], int lda,
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtbmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* const A[], int lda,
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasStbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const float* A, int lda, kilnblasStride stridea,
    float* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const double* A, int lda, kilnblasStride stridea,
    double* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtbmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasStbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasDtbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCtbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x,
    int64_t incx);
KILN_API kilnblasStatus_t kilnblasZtbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasDoubleComplex* x, int64_t incx);

KILN_API kilnblasStatus_t kilnblasStbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const float* const A[], int64_t lda,
    float* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const double* const A[], int64_t lda,
    double* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* const A[],
    int64_t lda, kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtbmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* const A[],
    int64_t lda, kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda,
    kilnblasStride stridea, float* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda,
    kilnblasStride stridea, double* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtbmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    int64_t batchCount);

/* tpmv: As trmv, for a packed A. */
KILN_API kilnblasStatus_t kilnblasStpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDtpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCtpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZtpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int incx);

KILN_API kilnblasStatus_t kilnblasStpmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* const A[], float* const x[], int incx,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDtpmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* const A[], double* const x[], int incx,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCtpmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* const A[],
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtpmvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* const A[],
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasStpmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* A, kilnblasStride stridea, float* x,
    int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtpmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* A, kilnblasStride stridea, double* x,
    int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtpmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* A, kilnblasStride stridea,
    kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtpmvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, kilnblasStride stridea,
    kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasStpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, float* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasDtpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, double* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCtpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, kilnblasComplex* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasZtpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int64_t incx);

KILN_API kilnblasStatus_t kilnblasStpmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* const A[], float* const x[],
    int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtpmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* const A[], double* const x[],
    int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtpmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* const A[],
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtpmvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* const A[],
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStpmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* A, kilnblasStride stridea, float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtpmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* A, kilnblasStride stridea, double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtpmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, kilnblasStride stridea,
    kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtpmvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);

/* trsv: Solves op(A) * x = b by substitution, for a triangular A. x holds b at first. Nothing tests whether A is
 * singular. */
KILN_API kilnblasStatus_t kilnblasStrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, int lda, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDtrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, int lda, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCtrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZtrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x, int incx);

KILN_API kilnblasStatus_t kilnblasStrsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* const A[], int lda, float* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* const A[], int lda, double* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* const A[], int lda,
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* const A[], int lda,
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* A, int lda, kilnblasStride stridea,
    float* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* A, int lda, kilnblasStride stridea,
    double* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasDtrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCtrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasZtrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* x,
    int64_t incx);

KILN_API kilnblasStatus_t kilnblasStrsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* const A[], int64_t lda,
    float* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* const A[], int64_t lda,
    double* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* const A[], int64_t lda,
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* const A[], int64_t lda,
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStrsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, kilnblasStride stridea,
    float* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, kilnblasStride stridea,
    double* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);

/* tbsv: As trsv, for a band with k diagonals beside the main one. */
KILN_API kilnblasStatus_t kilnblasStbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const float* A, int lda, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDtbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const double* A, int lda, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCtbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZtbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x, int incx);

KILN_API kilnblasStatus_t kilnblasStbsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const float* const A[], int lda, float* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtbsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const double* const A[], int lda,
    double* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtbsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* const A[], int lda,
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtbsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* const A[], int lda,
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasStbsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const float* A, int lda, kilnblasStride stridea,
    float* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtbsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const double* A, int lda, kilnblasStride stridea,
    double* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtbsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtbsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasStbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasDtbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCtbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x,
    int64_t incx);
KILN_API kilnblasStatus_t kilnblasZtbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasDoubleComplex* x, int64_t incx);

KILN_API kilnblasStatus_t kilnblasStbsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const float* const A[], int64_t lda,
    float* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtbsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const double* const A[], int64_t lda,
    double* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtbsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* const A[],
    int64_t lda, kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtbsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* const A[],
    int64_t lda, kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStbsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda,
    kilnblasStride stridea, float* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtbsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda,
    kilnblasStride stridea, double* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtbsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtbsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    int64_t batchCount);

/* tpsv: As trsv, for a packed A. */
KILN_API kilnblasStatus_t kilnblasStpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDtpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCtpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZtpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int incx);

KILN_API kilnblasStatus_t kilnblasStpsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* const A[], float* const x[], int incx,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDtpsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* const A[], double* const x[], int incx,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCtpsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* const A[],
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtpsvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* const A[],
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasStpsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const float* A, kilnblasStride stridea, float* x,
    int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtpsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const double* A, kilnblasStride stridea, double* x,
    int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtpsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasComplex* A, kilnblasStride stridea,
    kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtpsvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, kilnblasStride stridea,
    kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasStpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, float* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasDtpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, double* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCtpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, kilnblasComplex* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasZtpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int64_t incx);

KILN_API kilnblasStatus_t kilnblasStpsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* const A[], float* const x[],
    int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtpsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* const A[], double* const x[],
    int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtpsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* const A[],
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtpsvBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* const A[],
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStpsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const float* A, kilnblasStride stridea, float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtpsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const double* A, kilnblasStride stridea, double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtpsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, kilnblasStride stridea,
    kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtpsvStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A,
    kilnblasStride stridea, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);

/* ger: A += alpha * x * y^T, where A is real and m x n. */
KILN_API kilnblasStatus_t kilnblasSger(kilnblasHandle_t handle, int m, int n, const float* alpha, const float* x,
    int incx, const float* y, int incy, float* A, int lda);
KILN_API kilnblasStatus_t kilnblasDger(kilnblasHandle_t handle, int m, int n, const double* alpha, const double* x,
    int incx, const double* y, int incy, double* A, int lda);

KILN_API kilnblasStatus_t kilnblasSgerBatched(kilnblasHandle_t handle, int m, int n, const float* alpha,
    const float* const x[], int incx, const float* const y[], int incy, float* const A[], int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgerBatched(kilnblasHandle_t handle, int m, int n, const double* alpha,
    const double* const x[], int incx, const double* const y[], int incy, double* const A[], int lda, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgerStridedBatched(kilnblasHandle_t handle, int m, int n, const float* alpha,
    const float* x, int incx, kilnblasStride stridex, const float* y, int incy, kilnblasStride stridey, float* A,
    int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgerStridedBatched(kilnblasHandle_t handle, int m, int n, const double* alpha,
    const double* x, int incx, kilnblasStride stridex, const double* y, int incy, kilnblasStride stridey, double* A,
    int lda, kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasSger_64(kilnblasHandle_t handle, int64_t m, int64_t n, const float* alpha,
    const float* x, int64_t incx, const float* y, int64_t incy, float* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasDger_64(kilnblasHandle_t handle, int64_t m, int64_t n, const double* alpha,
    const double* x, int64_t incx, const double* y, int64_t incy, double* A, int64_t lda);

KILN_API kilnblasStatus_t kilnblasSgerBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const float* alpha,
    const float* const x[], int64_t incx, const float* const y[], int64_t incy, float* const A[], int64_t lda,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgerBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, const double* const y[], int64_t incy, double* const A[], int64_t lda,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSgerStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const float* alpha, const float* x, int64_t incx, kilnblasStride stridex, const float* y, int64_t incy,
    kilnblasStride stridey, float* A, int64_t lda, kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgerStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const double* alpha, const double* x, int64_t incx, kilnblasStride stridex, const double* y, int64_t incy,
    kilnblasStride stridey, double* A, int64_t lda, kilnblasStride stridea, int64_t batchCount);

/* geru: A += alpha * x * y^T, where A is complex and m x n. */
KILN_API kilnblasStatus_t kilnblasCgeru(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, kilnblasComplex* A, int lda);
KILN_API kilnblasStatus_t kilnblasZgeru(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* A,
    int lda);

KILN_API kilnblasStatus_t kilnblasCgeruBatched(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[], int incy, kilnblasComplex* const A[],
    int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgeruBatched(kilnblasHandle_t handle, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, kilnblasDoubleComplex* const A[], int lda, int batchCount);

KILN_API kilnblasStatus_t kilnblasCgeruStridedBatched(kilnblasHandle_t handle, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y,
    int incy, kilnblasStride stridey, kilnblasComplex* A, int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgeruStridedBatched(kilnblasHandle_t handle, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasCgeru_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy, kilnblasComplex* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasZgeru_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A, int64_t lda);

KILN_API kilnblasStatus_t kilnblasCgeruBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[],
    int64_t incy, kilnblasComplex* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgeruBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t lda,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCgeruStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgeruStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);

/* gerc: A += alpha * x * y^H, where A is complex and m x n. */
KILN_API kilnblasStatus_t kilnblasCgerc(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, kilnblasComplex* A, int lda);
KILN_API kilnblasStatus_t kilnblasZgerc(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* A,
    int lda);

KILN_API kilnblasStatus_t kilnblasCgercBatched(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[], int incy, kilnblasComplex* const A[],
    int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgercBatched(kilnblasHandle_t handle, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, kilnblasDoubleComplex* const A[], int lda, int batchCount);

KILN_API kilnblasStatus_t kilnblasCgercStridedBatched(kilnblasHandle_t handle, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y,
    int incy, kilnblasStride stridey, kilnblasComplex* A, int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgercStridedBatched(kilnblasHandle_t handle, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasCgerc_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy, kilnblasComplex* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasZgerc_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A, int64_t lda);

KILN_API kilnblasStatus_t kilnblasCgercBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[],
    int64_t incy, kilnblasComplex* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgercBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t lda,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCgercStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgercStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);

/* syr: A += alpha * x * x^T, for a symmetric A. */
KILN_API kilnblasStatus_t kilnblasSsyr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, float* A, int lda);
KILN_API kilnblasStatus_t kilnblasDsyr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, double* A, int lda);
KILN_API kilnblasStatus_t kilnblasCsyr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasComplex* A, int lda);
KILN_API kilnblasStatus_t kilnblasZsyr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* A, int lda);

KILN_API kilnblasStatus_t kilnblasSsyrBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* const x[], int incx, float* const A[], int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* const x[], int incx, double* const A[], int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int incx, kilnblasComplex* const A[], int lda,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const A[], int lda, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* x, int incx, kilnblasStride stridex, float* A, int lda, kilnblasStride stridea,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* x, int incx, kilnblasStride stridex, double* A, int lda, kilnblasStride stridea,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, kilnblasComplex* A,
    int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, float* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasDsyr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, double* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasCsyr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasComplex* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasZsyr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* A,
    int64_t lda);

KILN_API kilnblasStatus_t kilnblasSsyrBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* const x[], int64_t incx, float* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* const x[], int64_t incx, double* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, kilnblasComplex* const A[],
    int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    kilnblasDoubleComplex* const A[], int64_t lda, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, kilnblasStride stridex, float* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, kilnblasStride stridex, double* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea, int64_t batchCount);

/* her: A += alpha * x * x^H, for a Hermitian A and a real alpha. */
KILN_API kilnblasStatus_t kilnblasCher(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const kilnblasComplex* x, int incx, kilnblasComplex* A, int lda);
KILN_API kilnblasStatus_t kilnblasZher(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* A, int lda);

KILN_API kilnblasStatus_t kilnblasCherBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const kilnblasComplex* const x[], int incx, kilnblasComplex* const A[], int lda,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZherBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const kilnblasDoubleComplex* const x[], int incx, kilnblasDoubleComplex* const A[], int lda,
    int batchCount);

KILN_API kilnblasStatus_t kilnblasCherStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, kilnblasComplex* A, int lda,
    kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZherStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasCher_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const kilnblasComplex* x, int64_t incx, kilnblasComplex* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasZher_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* A, int64_t lda);

KILN_API kilnblasStatus_t kilnblasCherBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const kilnblasComplex* const x[], int64_t incx, kilnblasComplex* const A[], int64_t lda,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZherBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const kilnblasDoubleComplex* const x[], int64_t incx, kilnblasDoubleComplex* const A[],
    int64_t lda, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCherStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZherStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, int64_t batchCount);

/* spr: As syr, for a packed A. */
KILN_API kilnblasStatus_t kilnblasSspr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, float* A);
KILN_API kilnblasStatus_t kilnblasDspr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, double* A);
KILN_API kilnblasStatus_t kilnblasCspr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasComplex* A);
KILN_API kilnblasStatus_t kilnblasZspr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* A);

KILN_API kilnblasStatus_t kilnblasSsprBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* const x[], int incx, float* const A[], int batchCount);
KILN_API kilnblasStatus_t kilnblasDsprBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* const x[], int incx, double* const A[], int batchCount);
KILN_API kilnblasStatus_t kilnblasCsprBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int incx, kilnblasComplex* const A[],
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsprBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const A[], int batchCount);

KILN_API kilnblasStatus_t kilnblasSsprStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* x, int incx, kilnblasStride stridex, float* A, kilnblasStride stridea,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDsprStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* x, int incx, kilnblasStride stridex, double* A, kilnblasStride stridea,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCsprStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, kilnblasComplex* A,
    kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsprStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    kilnblasDoubleComplex* A, kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasSspr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, float* A);
KILN_API kilnblasStatus_t kilnblasDspr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, double* A);
KILN_API kilnblasStatus_t kilnblasCspr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasComplex* A);
KILN_API kilnblasStatus_t kilnblasZspr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* A);

KILN_API kilnblasStatus_t kilnblasSsprBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* const x[], int64_t incx, float* const A[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsprBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* const x[], int64_t incx, double* const A[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsprBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, kilnblasComplex* const A[],
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsprBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    kilnblasDoubleComplex* const A[], int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsprStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, kilnblasStride stridex, float* A, kilnblasStride stridea,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsprStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, kilnblasStride stridex, double* A, kilnblasStride stridea,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsprStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, kilnblasComplex* A,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsprStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    kilnblasDoubleComplex* A, kilnblasStride stridea, int64_t batchCount);

/* hpr: As her, for a packed A. */
KILN_API kilnblasStatus_t kilnblasChpr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const kilnblasComplex* x, int incx, kilnblasComplex* A);
KILN_API kilnblasStatus_t kilnblasZhpr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* A);

KILN_API kilnblasStatus_t kilnblasChprBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const kilnblasComplex* const x[], int incx, kilnblasComplex* const A[], int batchCount);
KILN_API kilnblasStatus_t kilnblasZhprBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const kilnblasDoubleComplex* const x[], int incx, kilnblasDoubleComplex* const A[],
    int batchCount);

KILN_API kilnblasStatus_t kilnblasChprStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, kilnblasComplex* A,
    kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhprStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, kilnblasDoubleComplex* A,
    kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasChpr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const kilnblasComplex* x, int64_t incx, kilnblasComplex* A);
KILN_API kilnblasStatus_t kilnblasZhpr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* A);

KILN_API kilnblasStatus_t kilnblasChprBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const kilnblasComplex* const x[], int64_t incx, kilnblasComplex* const A[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhprBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const kilnblasDoubleComplex* const x[], int64_t incx, kilnblasDoubleComplex* const A[],
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasChprStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, kilnblasComplex* A,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhprStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* A,
    kilnblasStride stridea, int64_t batchCount);

/* syr2: A += alpha * (x * y^T + y * x^T), for a symmetric A. */
KILN_API kilnblasStatus_t kilnblasSsyr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, const float* y, int incy, float* A, int lda);
KILN_API kilnblasStatus_t kilnblasDsyr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, const double* y, int incy, double* A, int lda);
KILN_API kilnblasStatus_t kilnblasCsyr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy,
    kilnblasComplex* A, int lda);
KILN_API kilnblasStatus_t kilnblasZsyr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y,
    int incy, kilnblasDoubleComplex* A, int lda);

KILN_API kilnblasStatus_t kilnblasSsyr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* const x[], int incx, const float* const y[], int incy, float* const A[], int lda,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* const x[], int incx, const double* const y[], int incy, double* const A[],
    int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[],
    int incy, kilnblasComplex* const A[], int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, kilnblasDoubleComplex* const A[], int lda, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* x, int incx, kilnblasStride stridex, const float* y, int incy,
    kilnblasStride stridey, float* A, int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* x, int incx, kilnblasStride stridex, const double* y, int incy,
    kilnblasStride stridey, double* A, int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y,
    int incy, kilnblasStride stridey, kilnblasComplex* A, int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasDsyr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasCsyr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy,
    kilnblasComplex* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasZsyr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A, int64_t lda);

KILN_API kilnblasStatus_t kilnblasSsyr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* const x[], int64_t incx, const float* const y[], int64_t incy, float* const A[],
    int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* const x[], int64_t incx, const double* const y[], int64_t incy,
    double* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[],
    int64_t incy, kilnblasComplex* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t lda,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, kilnblasStride stridex, const float* y, int64_t incy,
    kilnblasStride stridey, float* A, int64_t lda, kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, kilnblasStride stridex, const double* y, int64_t incy,
    kilnblasStride stridey, double* A, int64_t lda, kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);

/* her2: A += alpha * x * y^H + conj(alpha) * y * x^H, for a Hermitian A. */
KILN_API kilnblasStatus_t kilnblasCher2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy,
    kilnblasComplex* A, int lda);
KILN_API kilnblasStatus_t kilnblasZher2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y,
    int incy, kilnblasDoubleComplex* A, int lda);

KILN_API kilnblasStatus_t kilnblasCher2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[],
    int incy, kilnblasComplex* const A[], int lda, int batchCount);
KILN_API kilnblasStatus_t kilnblasZher2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, kilnblasDoubleComplex* const A[], int lda, int batchCount);

KILN_API kilnblasStatus_t kilnblasCher2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y,
    int incy, kilnblasStride stridey, kilnblasComplex* A, int lda, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZher2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasCher2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy,
    kilnblasComplex* A, int64_t lda);
KILN_API kilnblasStatus_t kilnblasZher2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A, int64_t lda);

KILN_API kilnblasStatus_t kilnblasCher2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[],
    int64_t incy, kilnblasComplex* const A[], int64_t lda, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZher2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t lda,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCher2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZher2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount);

/* spr2: As syr2, for a real packed A. */
KILN_API kilnblasStatus_t kilnblasSspr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, const float* y, int incy, float* A);
KILN_API kilnblasStatus_t kilnblasDspr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, const double* y, int incy, double* A);

KILN_API kilnblasStatus_t kilnblasSspr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* const x[], int incx, const float* const y[], int incy, float* const A[],
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDspr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* const x[], int incx, const double* const y[], int incy, double* const A[],
    int batchCount);

KILN_API kilnblasStatus_t kilnblasSspr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const float* alpha, const float* x, int incx, kilnblasStride stridex, const float* y, int incy,
    kilnblasStride stridey, float* A, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasDspr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const double* alpha, const double* x, int incx, kilnblasStride stridex, const double* y, int incy,
    kilnblasStride stridey, double* A, kilnblasStride stridea, int batchCount);

KILN_API kilnblasStatus_t kilnblasSspr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* A);
KILN_API kilnblasStatus_t kilnblasDspr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* A);

KILN_API kilnblasStatus_t kilnblasSspr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* const x[], int64_t incx, const float* const y[], int64_t incy, float* const A[],
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDspr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* const x[], int64_t incx, const double* const y[], int64_t incy,
    double* const A[], int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSspr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const float* alpha, const float* x, int64_t incx, kilnblasStride stridex, const float* y, int64_t incy,
    kilnblasStride stridey, float* A, kilnblasStride stridea, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDspr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const double* alpha, const double* x, int64_t incx, kilnblasStride stridex, const double* y, int64_t incy,
    kilnblasStride stridey, double* A, kilnblasStride stridea, int64_t batchCount);

/* hpr2: As her2, for a packed A. */
KILN_API kilnblasStatus_t kilnblasChpr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy,
    kilnblasComplex* A);
KILN_API kilnblasStatus_t kilnblasZhpr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y,
    int incy, kilnblasDoubleComplex* A);

KILN_API kilnblasStatus_t kilnblasChpr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[],
    int incy, kilnblasComplex* const A[], int batchCount);
KILN_API kilnblasStatus_t kilnblasZhpr2Batched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, kilnblasDoubleComplex* const A[], int batchCount);

KILN_API kilnblasStatus_t kilnblasChpr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y,
    int incy, kilnblasStride stridey, kilnblasComplex* A, kilnblasStride stridea, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhpr2StridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, kilnblasDoubleComplex* A, kilnblasStride stridea,
    int batchCount);

KILN_API kilnblasStatus_t kilnblasChpr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy,
    kilnblasComplex* A);
KILN_API kilnblasStatus_t kilnblasZhpr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A);

KILN_API kilnblasStatus_t kilnblasChpr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[],
    int64_t incy, kilnblasComplex* const A[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhpr2Batched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasChpr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, kilnblasStride stridea,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhpr2StridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A,
    kilnblasStride stridea, int64_t batchCount);

#ifdef __cplusplus
}
#endif

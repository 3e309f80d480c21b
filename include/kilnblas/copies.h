/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* Scaled copies and sums of matrices. The rules of level3.h hold here too.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* omatcopy: B = alpha * op(A), where A is m x n. B may be A itself, with the same leading dimension, if A is not
 * transposed. */
KILN_API kilnblasStatus_t kilnblasSomatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* A, int lda, float* B, int ldb);
KILN_API kilnblasStatus_t kilnblasDomatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* A, int lda, double* B, int ldb);
KILN_API kilnblasStatus_t kilnblasComatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb);
KILN_API kilnblasStatus_t kilnblasZomatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb);

KILN_API kilnblasStatus_t kilnblasSomatcopyBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* const A[], int lda, float* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDomatcopyBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* const A[], int lda, double* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasComatcopyBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZomatcopyBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    kilnblasDoubleComplex* const B[], int ldb, int batchCount);

KILN_API kilnblasStatus_t kilnblasSomatcopyStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m,
    int n, const float* alpha, const float* A, int lda, kilnblasStride stridea, float* B, int ldb,
    kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDomatcopyStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m,
    int n, const double* alpha, const double* A, int lda, kilnblasStride stridea, double* B, int ldb,
    kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasComatcopyStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m,
    int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B,
    int ldb, kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasZomatcopyStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m,
    int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb, int batchCount);

KILN_API kilnblasStatus_t kilnblasSomatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, float* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasDomatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, double* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasComatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasComplex* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasZomatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* B,
    int64_t ldb);

KILN_API kilnblasStatus_t kilnblasSomatcopyBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const float* alpha, const float* const A[], int64_t lda, float* const B[], int64_t ldb,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDomatcopyBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const double* alpha, const double* const A[], int64_t lda, double* const B[], int64_t ldb,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasComatcopyBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda, kilnblasComplex* const B[],
    int64_t ldb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZomatcopyBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    kilnblasDoubleComplex* const B[], int64_t ldb, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSomatcopyStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans,
    int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, float* B,
    int64_t ldb, kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDomatcopyStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans,
    int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, double* B,
    int64_t ldb, kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasComatcopyStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans,
    int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    kilnblasComplex* B, int64_t ldb, kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZomatcopyStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans,
    int64_t m, int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb, int64_t batchCount);

/* imatcopy: As omatcopy, in place: the matrix has the leading dimension lda before and ldb after. Whatever else lies
 * within either extent may change, unless the two matrices cover the same elements. If AB is a Fortran section with
 * gaps, lda and ldb count the section's own elements. */
KILN_API kilnblasStatus_t kilnblasSimatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, float* AB, int lda, int ldb);
KILN_API kilnblasStatus_t kilnblasDimatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, double* AB, int lda, int ldb);
KILN_API kilnblasStatus_t kilnblasCimatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, kilnblasComplex* AB, int lda, int ldb);
KILN_API kilnblasStatus_t kilnblasZimatcopy(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, kilnblasDoubleComplex* AB, int lda, int ldb);

KILN_API kilnblasStatus_t kilnblasSimatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const float* alpha, float* AB, int64_t lda, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasDimatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const double* alpha, double* AB, int64_t lda, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasCimatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasComplex* alpha, kilnblasComplex* AB, int64_t lda, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasZimatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, kilnblasDoubleComplex* AB, int64_t lda, int64_t ldb);

/* geam: C = alpha * op(A) + beta * op(B), where C is m x n. C may be A or B itself, with the same leading dimension,
 * if that one is not transposed. In host mode, a matrix whose factor is 0 may be null. */
KILN_API kilnblasStatus_t kilnblasSgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, const float* alpha, const float* A, int lda, const float* beta, const float* B, int ldb, float* C,
    int ldc);
KILN_API kilnblasStatus_t kilnblasDgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, const double* alpha, const double* A, int lda, const double* beta, const double* B, int ldb,
    double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* beta,
    const kilnblasComplex* B, int ldb, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* beta, const kilnblasDoubleComplex* B, int ldb, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasSgeamBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const float* alpha, const float* const A[], int lda, const float* beta,
    const float* const B[], int ldb, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgeamBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const double* alpha, const double* const A[], int lda, const double* beta,
    const double* const B[], int ldb, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgeamBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* beta, const kilnblasComplex* const B[], int ldb, kilnblasComplex* const C[], int ldc,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZgeamBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int lda, const kilnblasDoubleComplex* beta,
    const kilnblasDoubleComplex* const B[], int ldb, kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgeamStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const float* alpha, const float* A, int lda, kilnblasStride stridea,
    const float* beta, const float* B, int ldb, kilnblasStride strideb, float* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDgeamStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const double* alpha, const double* A, int lda, kilnblasStride stridea,
    const double* beta, const double* B, int ldb, kilnblasStride strideb, double* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCgeamStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* beta, const kilnblasComplex* B, int ldb, kilnblasStride strideb,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgeamStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* beta, const kilnblasDoubleComplex* B, int ldb,
    kilnblasStride strideb, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda,
    const float* beta, const float* B, int64_t ldb, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda,
    const double* beta, const double* B, int64_t ldb, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, const kilnblasComplex* beta, const kilnblasComplex* B, int64_t ldb, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* beta, const kilnblasDoubleComplex* B,
    int64_t ldb, kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSgeamBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const float* alpha, const float* const A[], int64_t lda,
    const float* beta, const float* const B[], int64_t ldb, float* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgeamBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const double* alpha, const double* const A[], int64_t lda,
    const double* beta, const double* const B[], int64_t ldb, double* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgeamBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* beta, const kilnblasComplex* const B[], int64_t ldb, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgeamBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* beta,
    const kilnblasDoubleComplex* const B[], int64_t ldb, kilnblasDoubleComplex* const C[], int64_t ldc,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSgeamStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* beta, const float* B, int64_t ldb, kilnblasStride strideb, float* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgeamStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* beta, const double* B, int64_t ldb, kilnblasStride strideb, double* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgeamStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* beta, const kilnblasComplex* B, int64_t ldb,
    kilnblasStride strideb, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgeamStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* beta,
    const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);

/* dgmm: C = diag(x) * A (left) or A * diag(x) (right), where C is m x n. C may be A itself, with the same leading
 * dimension. With an incx of 0, one element serves for all. */
KILN_API kilnblasStatus_t kilnblasSdgmm(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n, const float* A,
    int lda, const float* x, int incx, float* C, int ldc);
KILN_API kilnblasStatus_t kilnblasDdgmm(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n, const double* A,
    int lda, const double* x, int incx, double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCdgmm(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZdgmm(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* C,
    int ldc);

KILN_API kilnblasStatus_t kilnblasSdgmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const float* const A[], int lda, const float* const x[], int incx, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDdgmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const double* const A[], int lda, const double* const x[], int incx, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCdgmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[], int incx, kilnblasComplex* const C[],
    int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZdgmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const kilnblasDoubleComplex* const A[], int lda, const kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSdgmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const float* A, int lda, kilnblasStride stridea, const float* x, int incx, kilnblasStride stridex, float* C,
    int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasDdgmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const double* A, int lda, kilnblasStride stridea, const double* x, int incx, kilnblasStride stridex, double* C,
    int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasCdgmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZdgmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, int m, int n,
    const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSdgmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m, int64_t n,
    const float* A, int64_t lda, const float* x, int64_t incx, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDdgmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m, int64_t n,
    const double* A, int64_t lda, const double* x, int64_t incx, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCdgmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m, int64_t n,
    const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZdgmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m, int64_t n,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* C,
    int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSdgmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const float* const A[], int64_t lda, const float* const x[], int64_t incx, float* const C[], int64_t ldc,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDdgmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const double* const A[], int64_t lda, const double* const x[], int64_t incx, double* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCdgmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const x[], int64_t incx,
    kilnblasComplex* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZdgmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSdgmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const float* A, int64_t lda, kilnblasStride stridea, const float* x, int64_t incx,
    kilnblasStride stridex, float* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDdgmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const double* A, int64_t lda, kilnblasStride stridea, const double* x, int64_t incx,
    kilnblasStride stridex, double* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCdgmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasComplex* x, int64_t incx,
    kilnblasStride stridex, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZdgmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, int64_t m,
    int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);

#ifdef __cplusplus
}
#endif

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

KILN_API kilnblasStatus_t kilnblasSomatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, float* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasDomatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, double* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasComatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasComplex* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasZomatcopy_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* B,
    int64_t ldb);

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

#ifdef __cplusplus
}
#endif

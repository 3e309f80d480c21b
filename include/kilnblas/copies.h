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

/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* Cholesky, LU and QR, and the solvers that use them, with LAPACK's storage. No call waits for its work, the pointer
 * mode changes nothing, and there are no _64 forms.
 *
 * ipiv and tau are device memory, and pivots count from 1. In a Batched form, tau is an array of pointers, but ipiv
 * is one array with n pivots for each entry. A pivot that names no row of the matrix swaps nothing.
 *
 * Except in getrs, geqrf and gels, info is device memory with one int for each entry. It becomes 0 on success.
 * Otherwise it is the order of the first minor that is not positive definite, or the place of the first zero on the
 * diagonal of U or R. The factors of LU and QR are complete even then, but a solution, an inverse and the rest of a
 * Cholesky factor mean nothing. The status is KILNBLAS_STATUS_SUCCESS in either case.
 *
 * In getrs, geqrf and gels, info is one int on the host, which is set before the call returns. It becomes -i if the
 * i-th argument after the handle is the first bad option, size, leading dimension or null pointer, and otherwise 0.
 * Only the status tells of other failures, such as an allocation that is too small.
 *
 * No size or batchCount may be negative. An operand without elements may be null, but its leading dimension must
 * still be valid. An output must not overlap another argument.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* potrf: Factors a positive definite A as L * L^H (lower) or U^H * U (upper), in place of that triangle. */
KILN_API kilnblasStatus_t kilnblasSpotrf(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, float* A, int lda,
    int* info);
KILN_API kilnblasStatus_t kilnblasDpotrf(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, double* A, int lda,
    int* info);
KILN_API kilnblasStatus_t kilnblasCpotrf(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, kilnblasComplex* A,
    int lda, int* info);
KILN_API kilnblasStatus_t kilnblasZpotrf(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    kilnblasDoubleComplex* A, int lda, int* info);

KILN_API kilnblasStatus_t kilnblasSpotrfBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    float* const A[], int lda, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDpotrfBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    double* const A[], int lda, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCpotrfBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    kilnblasComplex* const A[], int lda, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZpotrfBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    kilnblasDoubleComplex* const A[], int lda, int* info, int batchCount);

KILN_API kilnblasStatus_t kilnblasSpotrfStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    float* A, int lda, kilnblasStride stridea, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDpotrfStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    double* A, int lda, kilnblasStride stridea, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCpotrfStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    kilnblasComplex* A, int lda, kilnblasStride stridea, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZpotrfStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, int* info, int batchCount);

/* potrs: Solves A * X = B with the factor from potrf, and stores X in B. */
KILN_API kilnblasStatus_t kilnblasSpotrs(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const float* A, int lda, float* B, int ldb);
KILN_API kilnblasStatus_t kilnblasDpotrs(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const double* A, int lda, double* B, int ldb);
KILN_API kilnblasStatus_t kilnblasCpotrs(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb);
KILN_API kilnblasStatus_t kilnblasZpotrs(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb);

KILN_API kilnblasStatus_t kilnblasSpotrsBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const float* const A[], int lda, float* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDpotrsBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const double* const A[], int lda, double* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasCpotrsBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasZpotrsBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    const kilnblasDoubleComplex* const A[], int lda, kilnblasDoubleComplex* const B[], int ldb, int batchCount);

KILN_API kilnblasStatus_t kilnblasSpotrsStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    int nrhs, const float* A, int lda, kilnblasStride stridea, float* B, int ldb, kilnblasStride strideb,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDpotrsStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    int nrhs, const double* A, int lda, kilnblasStride stridea, double* B, int ldb, kilnblasStride strideb,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCpotrsStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    int nrhs, const kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B, int ldb,
    kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasZpotrsStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    int nrhs, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, kilnblasDoubleComplex* B, int ldb,
    kilnblasStride strideb, int batchCount);

/* posv: As potrf and then potrs. */
KILN_API kilnblasStatus_t kilnblasSposv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs, float* A,
    int lda, float* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasDposv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs, double* A,
    int lda, double* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasCposv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasZposv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb, int* info);

KILN_API kilnblasStatus_t kilnblasSposvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    float* const A[], int lda, float* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDposvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    double* const A[], int lda, double* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCposvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZposvBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    kilnblasDoubleComplex* const A[], int lda, kilnblasDoubleComplex* const B[], int ldb, int* info, int batchCount);

KILN_API kilnblasStatus_t kilnblasSposvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    float* A, int lda, kilnblasStride stridea, float* B, int ldb, kilnblasStride strideb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDposvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    double* A, int lda, kilnblasStride stridea, double* B, int ldb, kilnblasStride strideb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCposvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B, int ldb, kilnblasStride strideb, int* info,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZposvStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int nrhs,
    kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, kilnblasDoubleComplex* B, int ldb,
    kilnblasStride strideb, int* info, int batchCount);

/* getrf: Factors A as P * L * U in place, with partial pivoting. L has a unit diagonal, which is not stored. At step
 * i, row i was swapped with row ipiv(i). Here A is n x n. If ipiv is null, no rows are swapped. */
KILN_API kilnblasStatus_t kilnblasSgetrf(kilnblasHandle_t handle, int n, float* A, int lda, int* ipiv, int* info);
KILN_API kilnblasStatus_t kilnblasDgetrf(kilnblasHandle_t handle, int n, double* A, int lda, int* ipiv, int* info);
KILN_API kilnblasStatus_t kilnblasCgetrf(kilnblasHandle_t handle, int n, kilnblasComplex* A, int lda, int* ipiv,
    int* info);
KILN_API kilnblasStatus_t kilnblasZgetrf(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* A, int lda, int* ipiv,
    int* info);

KILN_API kilnblasStatus_t kilnblasSgetrfBatched(kilnblasHandle_t handle, int n, float* const A[], int lda, int* ipiv,
    int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgetrfBatched(kilnblasHandle_t handle, int n, double* const A[], int lda, int* ipiv,
    int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgetrfBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const A[], int lda,
    int* ipiv, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgetrfBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const A[],
    int lda, int* ipiv, int* info, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgetrfStridedBatched(kilnblasHandle_t handle, int n, float* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgetrfStridedBatched(kilnblasHandle_t handle, int n, double* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgetrfStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgetrfStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, int* info, int batchCount);

/* getrs: Solves op(A) * X = B with the factors from getrf, and stores X in B. A is only read, ipiv must not be null,
 * and info is on the host. */
KILN_API kilnblasStatus_t kilnblasSgetrs(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs, float* A,
    int lda, const int* ipiv, float* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasDgetrs(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs, double* A,
    int lda, const int* ipiv, double* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasCgetrs(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs,
    kilnblasComplex* A, int lda, const int* ipiv, kilnblasComplex* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasZgetrs(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs,
    kilnblasDoubleComplex* A, int lda, const int* ipiv, kilnblasDoubleComplex* B, int ldb, int* info);

KILN_API kilnblasStatus_t kilnblasSgetrsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs,
    float* const A[], int lda, const int* ipiv, float* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgetrsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs,
    double* const A[], int lda, const int* ipiv, double* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgetrsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs,
    kilnblasComplex* const A[], int lda, const int* ipiv, kilnblasComplex* const B[], int ldb, int* info,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZgetrsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n, int nrhs,
    kilnblasDoubleComplex* const A[], int lda, const int* ipiv, kilnblasDoubleComplex* const B[], int ldb, int* info,
    int batchCount);

KILN_API kilnblasStatus_t kilnblasSgetrsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n,
    int nrhs, float* A, int lda, kilnblasStride stridea, const int* ipiv, kilnblasStride strideipiv, float* B, int ldb,
    kilnblasStride strideb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgetrsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n,
    int nrhs, double* A, int lda, kilnblasStride stridea, const int* ipiv, kilnblasStride strideipiv, double* B,
    int ldb, kilnblasStride strideb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgetrsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n,
    int nrhs, kilnblasComplex* A, int lda, kilnblasStride stridea, const int* ipiv, kilnblasStride strideipiv,
    kilnblasComplex* B, int ldb, kilnblasStride strideb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgetrsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int n,
    int nrhs, kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, const int* ipiv, kilnblasStride strideipiv,
    kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb, int* info, int batchCount);

/* gesv: As getrf and then getrs. */
KILN_API kilnblasStatus_t kilnblasSgesv(kilnblasHandle_t handle, int n, int nrhs, float* A, int lda, int* ipiv,
    float* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasDgesv(kilnblasHandle_t handle, int n, int nrhs, double* A, int lda, int* ipiv,
    double* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasCgesv(kilnblasHandle_t handle, int n, int nrhs, kilnblasComplex* A, int lda,
    int* ipiv, kilnblasComplex* B, int ldb, int* info);
KILN_API kilnblasStatus_t kilnblasZgesv(kilnblasHandle_t handle, int n, int nrhs, kilnblasDoubleComplex* A, int lda,
    int* ipiv, kilnblasDoubleComplex* B, int ldb, int* info);

KILN_API kilnblasStatus_t kilnblasSgesvBatched(kilnblasHandle_t handle, int n, int nrhs, float* const A[], int lda,
    int* ipiv, float* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgesvBatched(kilnblasHandle_t handle, int n, int nrhs, double* const A[], int lda,
    int* ipiv, double* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgesvBatched(kilnblasHandle_t handle, int n, int nrhs, kilnblasComplex* const A[],
    int lda, int* ipiv, kilnblasComplex* const B[], int ldb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgesvBatched(kilnblasHandle_t handle, int n, int nrhs,
    kilnblasDoubleComplex* const A[], int lda, int* ipiv, kilnblasDoubleComplex* const B[], int ldb, int* info,
    int batchCount);

KILN_API kilnblasStatus_t kilnblasSgesvStridedBatched(kilnblasHandle_t handle, int n, int nrhs, float* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, float* B, int ldb, kilnblasStride strideb, int* info,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDgesvStridedBatched(kilnblasHandle_t handle, int n, int nrhs, double* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, double* B, int ldb, kilnblasStride strideb, int* info,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCgesvStridedBatched(kilnblasHandle_t handle, int n, int nrhs, kilnblasComplex* A,
    int lda, kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, kilnblasComplex* B, int ldb,
    kilnblasStride strideb, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgesvStridedBatched(kilnblasHandle_t handle, int n, int nrhs,
    kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv,
    kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb, int* info, int batchCount);

/* getri: Replaces the factors from getrf with the inverse of A. Here the inverse goes to C, and A and ipiv are only
 * read. To work in place, pass A and lda as C and ldc too. If ipiv was null in getrf, it must be null here. */
KILN_API kilnblasStatus_t kilnblasSgetri(kilnblasHandle_t handle, int n, float* A, int lda, int* ipiv, float* C,
    int ldc, int* info);
KILN_API kilnblasStatus_t kilnblasDgetri(kilnblasHandle_t handle, int n, double* A, int lda, int* ipiv, double* C,
    int ldc, int* info);
KILN_API kilnblasStatus_t kilnblasCgetri(kilnblasHandle_t handle, int n, kilnblasComplex* A, int lda, int* ipiv,
    kilnblasComplex* C, int ldc, int* info);
KILN_API kilnblasStatus_t kilnblasZgetri(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* A, int lda, int* ipiv,
    kilnblasDoubleComplex* C, int ldc, int* info);

KILN_API kilnblasStatus_t kilnblasSgetriBatched(kilnblasHandle_t handle, int n, float* const A[], int lda, int* ipiv,
    float* const C[], int ldc, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgetriBatched(kilnblasHandle_t handle, int n, double* const A[], int lda, int* ipiv,
    double* const C[], int ldc, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgetriBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const A[], int lda,
    int* ipiv, kilnblasComplex* const C[], int ldc, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgetriBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const A[],
    int lda, int* ipiv, kilnblasDoubleComplex* const C[], int ldc, int* info, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgetriStridedBatched(kilnblasHandle_t handle, int n, float* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, float* C, int ldc, kilnblasStride stridec, int* info,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDgetriStridedBatched(kilnblasHandle_t handle, int n, double* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, double* C, int ldc, kilnblasStride stridec, int* info,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCgetriStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* A, int lda,
    kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, kilnblasComplex* C, int ldc, kilnblasStride stridec,
    int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgetriStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, int* ipiv, kilnblasStride strideipiv, kilnblasDoubleComplex* C, int ldc,
    kilnblasStride stridec, int* info, int batchCount);

/* geqrf: Factors A as Q * R in place. Q is the product of the reflectors I - tau(i) * v * v^H, where v is 1 on the
 * diagonal of column i and is stored below it. Here info is on the host. */
KILN_API kilnblasStatus_t kilnblasSgeqrf(kilnblasHandle_t handle, int m, int n, float* A, int lda, float* tau,
    int* info);
KILN_API kilnblasStatus_t kilnblasDgeqrf(kilnblasHandle_t handle, int m, int n, double* A, int lda, double* tau,
    int* info);
KILN_API kilnblasStatus_t kilnblasCgeqrf(kilnblasHandle_t handle, int m, int n, kilnblasComplex* A, int lda,
    kilnblasComplex* tau, int* info);
KILN_API kilnblasStatus_t kilnblasZgeqrf(kilnblasHandle_t handle, int m, int n, kilnblasDoubleComplex* A, int lda,
    kilnblasDoubleComplex* tau, int* info);

KILN_API kilnblasStatus_t kilnblasSgeqrfBatched(kilnblasHandle_t handle, int m, int n, float* const A[], int lda,
    float* const tau[], int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgeqrfBatched(kilnblasHandle_t handle, int m, int n, double* const A[], int lda,
    double* const tau[], int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgeqrfBatched(kilnblasHandle_t handle, int m, int n, kilnblasComplex* const A[],
    int lda, kilnblasComplex* const tau[], int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgeqrfBatched(kilnblasHandle_t handle, int m, int n, kilnblasDoubleComplex* const A[],
    int lda, kilnblasDoubleComplex* const tau[], int* info, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgeqrfStridedBatched(kilnblasHandle_t handle, int m, int n, float* A, int lda,
    kilnblasStride stridea, float* tau, kilnblasStride stridetau, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgeqrfStridedBatched(kilnblasHandle_t handle, int m, int n, double* A, int lda,
    kilnblasStride stridea, double* tau, kilnblasStride stridetau, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgeqrfStridedBatched(kilnblasHandle_t handle, int m, int n, kilnblasComplex* A,
    int lda, kilnblasStride stridea, kilnblasComplex* tau, kilnblasStride stridetau, int* info, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgeqrfStridedBatched(kilnblasHandle_t handle, int m, int n, kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, kilnblasDoubleComplex* tau, kilnblasStride stridetau, int* info, int batchCount);

/* orgqr: Replaces the k reflectors from geqrf with the first n columns of their Q, where m >= n >= k. */
KILN_API kilnblasStatus_t kilnblasSorgqr(kilnblasHandle_t handle, int m, int n, int k, float* A, int lda,
    const float* tau);
KILN_API kilnblasStatus_t kilnblasDorgqr(kilnblasHandle_t handle, int m, int n, int k, double* A, int lda,
    const double* tau);

KILN_API kilnblasStatus_t kilnblasSorgqrBatched(kilnblasHandle_t handle, int m, int n, int k, float* const A[], int lda,
    const float* const tau[], int batchCount);
KILN_API kilnblasStatus_t kilnblasDorgqrBatched(kilnblasHandle_t handle, int m, int n, int k, double* const A[],
    int lda, const double* const tau[], int batchCount);

KILN_API kilnblasStatus_t kilnblasSorgqrStridedBatched(kilnblasHandle_t handle, int m, int n, int k, float* A, int lda,
    kilnblasStride stridea, const float* tau, kilnblasStride stridetau, int batchCount);
KILN_API kilnblasStatus_t kilnblasDorgqrStridedBatched(kilnblasHandle_t handle, int m, int n, int k, double* A, int lda,
    kilnblasStride stridea, const double* tau, kilnblasStride stridetau, int batchCount);

/* ungqr: As orgqr, for complex matrices. */
KILN_API kilnblasStatus_t kilnblasCungqr(kilnblasHandle_t handle, int m, int n, int k, kilnblasComplex* A, int lda,
    const kilnblasComplex* tau);
KILN_API kilnblasStatus_t kilnblasZungqr(kilnblasHandle_t handle, int m, int n, int k, kilnblasDoubleComplex* A,
    int lda, const kilnblasDoubleComplex* tau);

KILN_API kilnblasStatus_t kilnblasCungqrBatched(kilnblasHandle_t handle, int m, int n, int k,
    kilnblasComplex* const A[], int lda, const kilnblasComplex* const tau[], int batchCount);
KILN_API kilnblasStatus_t kilnblasZungqrBatched(kilnblasHandle_t handle, int m, int n, int k,
    kilnblasDoubleComplex* const A[], int lda, const kilnblasDoubleComplex* const tau[], int batchCount);

KILN_API kilnblasStatus_t kilnblasCungqrStridedBatched(kilnblasHandle_t handle, int m, int n, int k, kilnblasComplex* A,
    int lda, kilnblasStride stridea, const kilnblasComplex* tau, kilnblasStride stridetau, int batchCount);
KILN_API kilnblasStatus_t kilnblasZungqrStridedBatched(kilnblasHandle_t handle, int m, int n, int k,
    kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, const kilnblasDoubleComplex* tau,
    kilnblasStride stridetau, int batchCount);

/* ormqr: C = op(Q) * C (left) or C * op(Q) (right), where Q is the product of k reflectors from geqrf. */
KILN_API kilnblasStatus_t kilnblasSormqr(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasOperation_t trans,
    int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc);
KILN_API kilnblasStatus_t kilnblasDormqr(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasOperation_t trans,
    int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc);

KILN_API kilnblasStatus_t kilnblasSormqrBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const float* const A[], int lda, const float* const tau[],
    float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDormqrBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const double* const A[], int lda, const double* const tau[],
    double* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSormqrStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const float* A, int lda, kilnblasStride stridea, const float* tau,
    kilnblasStride stridetau, float* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasDormqrStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const double* A, int lda, kilnblasStride stridea, const double* tau,
    kilnblasStride stridetau, double* C, int ldc, kilnblasStride stridec, int batchCount);

/* unmqr: As ormqr, for complex matrices. op must not be the plain transpose. */
KILN_API kilnblasStatus_t kilnblasCunmqr(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasOperation_t trans,
    int m, int n, int k, const kilnblasComplex* A, int lda, const kilnblasComplex* tau, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZunmqr(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasOperation_t trans,
    int m, int n, int k, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* tau,
    kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasCunmqrBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const tau[], kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZunmqrBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const tau[], kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasCunmqrStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const kilnblasComplex* A, int lda, kilnblasStride stridea,
    const kilnblasComplex* tau, kilnblasStride stridetau, kilnblasComplex* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZunmqrStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasOperation_t trans, int m, int n, int k, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* tau, kilnblasStride stridetau, kilnblasDoubleComplex* C, int ldc,
    kilnblasStride stridec, int batchCount);

/* gels: Solves op(A) * X = B for an A of full rank: in the least-squares sense if there are more equations than
 * unknowns, and else with the least norm. X replaces the first rows of B, and A gets its QR factors, or its LQ
 * factors if m < n. On a complex A, op must not be the plain transpose. On a real A, op must not be the conjugate
 * transpose. Here info is on the host, and deviceInfo gets what info does in other routines. */
KILN_API kilnblasStatus_t kilnblasSgels(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int nrhs,
    float* A, int lda, float* B, int ldb, int* info, int* deviceInfo);
KILN_API kilnblasStatus_t kilnblasDgels(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int nrhs,
    double* A, int lda, double* B, int ldb, int* info, int* deviceInfo);
KILN_API kilnblasStatus_t kilnblasCgels(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int nrhs,
    kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb, int* info, int* deviceInfo);
KILN_API kilnblasStatus_t kilnblasZgels(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int nrhs,
    kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb, int* info, int* deviceInfo);

KILN_API kilnblasStatus_t kilnblasSgelsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, float* const A[], int lda, float* const B[], int ldb, int* info, int* deviceInfo, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgelsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, double* const A[], int lda, double* const B[], int ldb, int* info, int* deviceInfo, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgelsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb, int* info, int* deviceInfo,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZgelsBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, kilnblasDoubleComplex* const A[], int lda, kilnblasDoubleComplex* const B[], int ldb, int* info,
    int* deviceInfo, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgelsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, float* A, int lda, kilnblasStride stridea, float* B, int ldb, kilnblasStride strideb, int* info,
    int* deviceInfo, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgelsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, double* A, int lda, kilnblasStride stridea, double* B, int ldb, kilnblasStride strideb, int* info,
    int* deviceInfo, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgelsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B, int ldb, kilnblasStride strideb,
    int* info, int* deviceInfo, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgelsStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    int nrhs, kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, kilnblasDoubleComplex* B, int ldb,
    kilnblasStride strideb, int* info, int* deviceInfo, int batchCount);

#ifdef __cplusplus
}
#endif

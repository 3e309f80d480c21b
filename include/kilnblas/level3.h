/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* Matrix-matrix routines. No size or batchCount may be negative. If m, n or batchCount is 0, nothing is read or
 * written, and the pointers may be null, but the leading dimensions and increments must still be valid. An output
 * must not overlap an input.
 *
 * These never reach a result: the inputs if alpha is 0, the old output if beta is 0, the triangle that uplo does not
 * name, a unit diagonal, and the imaginary parts of a Hermitian diagonal.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* gemm: C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n. Hgemm computes in float, and
 * rounds to half when it stores C. */
KILN_API kilnblasStatus_t kilnblasHgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const kilnblasHalf* alpha, const kilnblasHalf* A, int lda, const kilnblasHalf* B, int ldb,
    const kilnblasHalf* beta, kilnblasHalf* C, int ldc);
KILN_API kilnblasStatus_t kilnblasSgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta,
    float* C, int ldc);
KILN_API kilnblasStatus_t kilnblasDgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B,
    int ldb, const kilnblasComplex* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasHgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasHalf* alpha, const kilnblasHalf* const A[], int lda,
    const kilnblasHalf* const B[], int ldb, const kilnblasHalf* beta, kilnblasHalf* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasSgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const float* alpha, const float* const A[], int lda,
    const float* const B[], int ldb, const float* beta, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const double* alpha, const double* const A[], int lda,
    const double* const B[], int ldb, const double* beta, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int lda, const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta, kilnblasComplex* const C[],
    int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int lda, const kilnblasDoubleComplex* const B[], int ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasHgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasHalf* alpha, const kilnblasHalf* A, int lda,
    kilnblasStride stridea, const kilnblasHalf* B, int ldb, kilnblasStride strideb, const kilnblasHalf* beta,
    kilnblasHalf* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasSgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const float* alpha, const float* A, int lda,
    kilnblasStride stridea, const float* B, int ldb, kilnblasStride strideb, const float* beta, float* C, int ldc,
    kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const double* alpha, const double* A, int lda,
    kilnblasStride stridea, const double* B, int ldb, kilnblasStride strideb, const double* beta, double* C, int ldc,
    kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasHgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasHalf* alpha, const kilnblasHalf* A,
    int64_t lda, const kilnblasHalf* B, int64_t ldb, const kilnblasHalf* beta, kilnblasHalf* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasSgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    const float* B, int64_t ldb, const float* beta, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    const double* B, int64_t ldb, const double* beta, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, const kilnblasComplex* B, int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* B, int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasHgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasHalf* alpha,
    const kilnblasHalf* const A[], int64_t lda, const kilnblasHalf* const B[], int64_t ldb, const kilnblasHalf* beta,
    kilnblasHalf* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasSgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* const A[],
    int64_t lda, const float* const B[], int64_t ldb, const float* beta, float* const C[], int64_t ldc,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* const A[],
    int64_t lda, const double* const B[], int64_t ldb, const double* beta, double* const C[], int64_t ldc,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasComplex* alpha,
    const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const B[], int64_t ldb,
    const kilnblasComplex* beta, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasHgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasHalf* alpha, const kilnblasHalf* A,
    int64_t lda, kilnblasStride stridea, const kilnblasHalf* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasHalf* beta, kilnblasHalf* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasSgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* B, int64_t ldb, kilnblasStride strideb, const float* beta, float* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* B, int64_t ldb, kilnblasStride strideb, const double* beta, double* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb,
    kilnblasStride strideb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);

/* GemmEx: As gemm, for the types that the call names. A and B have one type. These are the combinations, and any
 * other gives KILNBLAS_STATUS_NOT_SUPPORTED:
 *
 * R_16F or R_16BF factors: C is R_16F, R_16BF or R_32F, computeType is 32F or 32F_PEDANTIC, and alpha and beta are
 * floats. If all three matrices are R_16F, computeType may be 16F, which makes the call an Hgemm, with alpha and
 * beta as halves.
 *
 * R_8I factors: C is R_32I, computeType is 32I or 32I_PEDANTIC, and alpha and beta are int32_t.
 *
 * R_32F or C_32F factors: C, alpha and beta have that type. computeType 32F follows the handle's math mode, and
 * 32F_PEDANTIC, 32F_FAST_TF32 and 32F_FAST_SPLIT override it.
 *
 * R_64F or C_64F factors: C, alpha and beta have that type, and computeType is 64F or 64F_PEDANTIC.
 *
 * computeType is a kilnblasComputeType_t, or else the kilnblasDataType_t of alpha and beta, which stands for 16F,
 * 32F, 32I or 64F. */
KILN_API kilnblasStatus_t kilnblasGemmEx(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* A, kilnblasDataType_t aType,
    int lda, const void* B, kilnblasDataType_t bType, int ldb, const void* beta, void* C, kilnblasDataType_t cType,
    int ldc, int computeType, kilnblasGemmAlgo_t algo);

KILN_API kilnblasStatus_t kilnblasGemmBatchedEx(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* const A[], kilnblasDataType_t aType,
    int lda, const void* const B[], kilnblasDataType_t bType, int ldb, const void* beta, void* const C[],
    kilnblasDataType_t cType, int ldc, int batchCount, int computeType, kilnblasGemmAlgo_t algo);

KILN_API kilnblasStatus_t kilnblasGemmStridedBatchedEx(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* A, kilnblasDataType_t aType,
    int lda, kilnblasStride stridea, const void* B, kilnblasDataType_t bType, int ldb, kilnblasStride strideb,
    const void* beta, void* C, kilnblasDataType_t cType, int ldc, kilnblasStride stridec, int batchCount,
    int computeType, kilnblasGemmAlgo_t algo);

KILN_API kilnblasStatus_t kilnblasGemmEx_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A,
    kilnblasDataType_t aType, int64_t lda, const void* B, kilnblasDataType_t bType, int64_t ldb, const void* beta,
    void* C, kilnblasDataType_t cType, int64_t ldc, int computeType, kilnblasGemmAlgo_t algo);

KILN_API kilnblasStatus_t kilnblasGemmBatchedEx_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* const A[],
    kilnblasDataType_t aType, int64_t lda, const void* const B[], kilnblasDataType_t bType, int64_t ldb,
    const void* beta, void* const C[], kilnblasDataType_t cType, int64_t ldc, int64_t batchCount, int computeType,
    kilnblasGemmAlgo_t algo);

KILN_API kilnblasStatus_t kilnblasGemmStridedBatchedEx_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A,
    kilnblasDataType_t aType, int64_t lda, kilnblasStride stridea, const void* B, kilnblasDataType_t bType, int64_t ldb,
    kilnblasStride strideb, const void* beta, void* C, kilnblasDataType_t cType, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount, int computeType, kilnblasGemmAlgo_t algo);

/* GemmExWithFlags: As GemmEx. No flag changes anything here. */
KILN_API kilnblasStatus_t kilnblasGemmExWithFlags(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* A, kilnblasDataType_t aType,
    int lda, const void* B, kilnblasDataType_t bType, int ldb, const void* beta, void* C, kilnblasDataType_t cType,
    int ldc, int computeType, kilnblasGemmAlgo_t algo, kilnblasGemmFlags_t flags);

KILN_API kilnblasStatus_t kilnblasGemmBatchedExWithFlags(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* const A[], kilnblasDataType_t aType,
    int lda, const void* const B[], kilnblasDataType_t bType, int ldb, const void* beta, void* const C[],
    kilnblasDataType_t cType, int ldc, int batchCount, int computeType, kilnblasGemmAlgo_t algo,
    kilnblasGemmFlags_t flags);

KILN_API kilnblasStatus_t kilnblasGemmStridedBatchedExWithFlags(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* A, kilnblasDataType_t aType,
    int lda, kilnblasStride stridea, const void* B, kilnblasDataType_t bType, int ldb, kilnblasStride strideb,
    const void* beta, void* C, kilnblasDataType_t cType, int ldc, kilnblasStride stridec, int batchCount,
    int computeType, kilnblasGemmAlgo_t algo, kilnblasGemmFlags_t flags);

KILN_API kilnblasStatus_t kilnblasGemmExWithFlags_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A,
    kilnblasDataType_t aType, int64_t lda, const void* B, kilnblasDataType_t bType, int64_t ldb, const void* beta,
    void* C, kilnblasDataType_t cType, int64_t ldc, int computeType, kilnblasGemmAlgo_t algo,
    kilnblasGemmFlags_t flags);

KILN_API kilnblasStatus_t kilnblasGemmBatchedExWithFlags_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* const A[],
    kilnblasDataType_t aType, int64_t lda, const void* const B[], kilnblasDataType_t bType, int64_t ldb,
    const void* beta, void* const C[], kilnblasDataType_t cType, int64_t ldc, int64_t batchCount, int computeType,
    kilnblasGemmAlgo_t algo, kilnblasGemmFlags_t flags);

KILN_API kilnblasStatus_t kilnblasGemmStridedBatchedExWithFlags_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A,
    kilnblasDataType_t aType, int64_t lda, kilnblasStride stridea, const void* B, kilnblasDataType_t bType, int64_t ldb,
    kilnblasStride strideb, const void* beta, void* C, kilnblasDataType_t cType, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount, int computeType, kilnblasGemmAlgo_t algo, kilnblasGemmFlags_t flags);

/* gemmt: As gemm, on one triangle of the n x n matrix C. */
KILN_API kilnblasStatus_t kilnblasSgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const float* alpha, const float* A, int lda, const float* B, int ldb,
    const float* beta, float* C, int ldc);
KILN_API kilnblasStatus_t kilnblasDgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const double* alpha, const double* A, int lda, const double* B, int ldb,
    const double* beta, double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    const kilnblasComplex* B, int ldb, const kilnblasComplex* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int ldc);

KILN_API kilnblasStatus_t kilnblasSgemmtBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const float* alpha, const float* const A[],
    int lda, const float* const B[], int ldb, const float* beta, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmtBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const double* alpha, const double* const A[],
    int lda, const double* const B[], int ldb, const double* beta, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmtBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const kilnblasComplex* alpha,
    const kilnblasComplex* const A[], int lda, const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta,
    kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmtBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int lda, const kilnblasDoubleComplex* const B[], int ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgemmtStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const float* alpha, const float* A, int lda,
    kilnblasStride stridea, const float* B, int ldb, kilnblasStride strideb, const float* beta, float* C, int ldc,
    kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmtStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const double* alpha, const double* A, int lda,
    kilnblasStride stridea, const double* B, int ldb, kilnblasStride strideb, const double* beta, double* C, int ldc,
    kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmtStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* B, int ldb,
    kilnblasStride strideb, const kilnblasComplex* beta, kilnblasComplex* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmtStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int n, int k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb,
    kilnblasStride strideb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc,
    kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const float* alpha, const float* A,
    int64_t lda, const float* B, int64_t ldb, const float* beta, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const double* alpha, const double* A,
    int64_t lda, const double* B, int64_t ldb, const double* beta, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B, int64_t ldb, const kilnblasComplex* beta,
    kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* B, int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSgemmtBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const float* alpha,
    const float* const A[], int64_t lda, const float* const B[], int64_t ldb, const float* beta, float* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmtBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const double* alpha,
    const double* const A[], int64_t lda, const double* const B[], int64_t ldb, const double* beta, double* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmtBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasComplex* alpha,
    const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const B[], int64_t ldb,
    const kilnblasComplex* beta, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmtBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSgemmtStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const float* alpha, const float* A,
    int64_t lda, kilnblasStride stridea, const float* B, int64_t ldb, kilnblasStride strideb, const float* beta,
    float* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDgemmtStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const double* alpha, const double* A,
    int64_t lda, kilnblasStride stridea, const double* B, int64_t ldb, kilnblasStride strideb, const double* beta,
    double* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCgemmtStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb,
    kilnblasStride strideb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZgemmtStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t transa, kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb,
    kilnblasStride strideb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);

/* symm: C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is m x
 * n. */
KILN_API kilnblasStatus_t kilnblasSsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int m, int n, const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta, float* C,
    int ldc);
KILN_API kilnblasStatus_t kilnblasDsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int m, int n, const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasSsymmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const float* alpha, const float* const A[], int lda, const float* const B[],
    int ldb, const float* beta, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsymmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const double* alpha, const double* const A[], int lda,
    const double* const B[], int ldb, const double* beta, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsymmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta, kilnblasComplex* const C[], int ldc,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsymmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* const B[], int ldb, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsymmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const float* alpha, const float* A, int lda, kilnblasStride stridea,
    const float* B, int ldb, kilnblasStride strideb, const float* beta, float* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDsymmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const double* alpha, const double* A, int lda, kilnblasStride stridea,
    const double* B, int ldb, kilnblasStride strideb, const double* beta, double* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCsymmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsymmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
    const float* beta, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb,
    const double* beta, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int64_t m, int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSsymmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const float* alpha, const float* const A[], int64_t lda,
    const float* const B[], int64_t ldb, const float* beta, float* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsymmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const double* alpha, const double* const A[], int64_t lda,
    const double* const B[], int64_t ldb, const double* beta, double* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsymmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* const B[], int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsymmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsymmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* B, int64_t ldb, kilnblasStride strideb, const float* beta, float* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsymmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* B, int64_t ldb, kilnblasStride strideb, const double* beta, double* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsymmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsymmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);

/* hemm: As symm, for a Hermitian A. */
KILN_API kilnblasStatus_t kilnblasChemm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZhemm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasChemmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta, kilnblasComplex* const C[], int ldc,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZhemmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* const B[], int ldb, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasChemmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhemmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int m, int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasChemm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZhemm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    int64_t m, int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc);

KILN_API kilnblasStatus_t kilnblasChemmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* const B[], int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhemmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasChemmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhemmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);

/* syrk: C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n x k. On a complex A, op must not conjugate. */
KILN_API kilnblasStatus_t kilnblasSsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const float* alpha, const float* A, int lda, const float* beta, float* C, int ldc);
KILN_API kilnblasStatus_t kilnblasDsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const double* alpha, const double* A, int lda, const double* beta, double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasSsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* const A[], int lda, const float* beta,
    float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* const A[], int lda, const double* beta,
    double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* beta, kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* A, int lda, kilnblasStride stridea,
    const float* beta, float* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* A, int lda, kilnblasStride stridea,
    const double* beta, double* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* beta, kilnblasComplex* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc,
    kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* beta, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* beta, double* C,
    int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* const A[], int64_t lda,
    const float* beta, float* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* const A[], int64_t lda,
    const double* beta, double* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* beta, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* beta, float* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* beta, double* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);

/* herk: C = alpha * op(A) * op(A)^H + beta * C, where op(A) is n x k. alpha and beta are real, and op must not be
 * the plain transpose. */
KILN_API kilnblasStatus_t kilnblasCherk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const float* alpha, const kilnblasComplex* A, int lda, const float* beta, kilnblasComplex* C,
    int ldc);
KILN_API kilnblasStatus_t kilnblasZherk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const double* alpha, const kilnblasDoubleComplex* A, int lda, const double* beta,
    kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasCherkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const kilnblasComplex* const A[], int lda,
    const float* beta, kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZherkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const double* beta, kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasCherkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const float* beta, kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZherkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, const double* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec,
    int batchCount);

KILN_API kilnblasStatus_t kilnblasCherk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const kilnblasComplex* A, int64_t lda, const float* beta,
    kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZherk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const kilnblasDoubleComplex* A, int64_t lda, const double* beta,
    kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasCherkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const kilnblasComplex* const A[], int64_t lda,
    const float* beta, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZherkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const kilnblasDoubleComplex* const A[],
    int64_t lda, const double* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCherkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, const float* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZherkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, const double* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);

/* syr2k: C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and op as for syrk. */
KILN_API kilnblasStatus_t kilnblasSsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta, float* C,
    int ldc);
KILN_API kilnblasStatus_t kilnblasDsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasSsyr2kBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* const A[], int lda,
    const float* const B[], int ldb, const float* beta, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2kBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* const A[], int lda,
    const double* const B[], int ldb, const double* beta, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2kBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta, kilnblasComplex* const C[], int ldc,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2kBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* const B[], int ldb, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr2kStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* A, int lda, kilnblasStride stridea,
    const float* B, int ldb, kilnblasStride strideb, const float* beta, float* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2kStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* A, int lda, kilnblasStride stridea,
    const double* B, int ldb, kilnblasStride strideb, const double* beta, double* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2kStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2kStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
    const float* beta, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb,
    const double* beta, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSsyr2kBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* const A[], int64_t lda,
    const float* const B[], int64_t ldb, const float* beta, float* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2kBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* const A[], int64_t lda,
    const double* const B[], int64_t ldb, const double* beta, double* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2kBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* const B[], int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2kBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsyr2kStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* B, int64_t ldb, kilnblasStride strideb, const float* beta, float* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyr2kStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* B, int64_t ldb, kilnblasStride strideb, const double* beta, double* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyr2kStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyr2kStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);

/* her2k: C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes, op and beta as for
 * herk. */
KILN_API kilnblasStatus_t kilnblasCher2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const float* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZher2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const double* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasCher2kBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const float* beta, kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZher2kBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* const B[], int ldb, const double* beta, kilnblasDoubleComplex* const C[],
    int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasCher2kStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const float* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZher2kStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const double* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasCher2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const float* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZher2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const double* beta, kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasCher2kBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* const B[], int64_t ldb, const float* beta, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZher2kBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const double* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCher2kStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb,
    const float* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZher2kStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb,
    const double* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);

/* syrkx: C = alpha * op(A) * op(B)^T + beta * C on one triangle, with shapes and op as for syrk. */
KILN_API kilnblasStatus_t kilnblasSsyrkx(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta, float* C,
    int ldc);
KILN_API kilnblasStatus_t kilnblasDsyrkx(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCsyrkx(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZsyrkx(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasSsyrkxBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* const A[], int lda,
    const float* const B[], int ldb, const float* beta, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkxBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* const A[], int lda,
    const double* const B[], int ldb, const double* beta, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkxBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta, kilnblasComplex* const C[], int ldc,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkxBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* const B[], int ldb, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrkxStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* A, int lda, kilnblasStride stridea,
    const float* B, int ldb, kilnblasStride strideb, const float* beta, float* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkxStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* A, int lda, kilnblasStride stridea,
    const double* B, int ldb, kilnblasStride strideb, const double* beta, double* C, int ldc, kilnblasStride stridec,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkxStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkxStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrkx_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
    const float* beta, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDsyrkx_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb,
    const double* beta, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCsyrkx_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZsyrkx_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc);

KILN_API kilnblasStatus_t kilnblasSsyrkxBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* const A[], int64_t lda,
    const float* const B[], int64_t ldb, const float* beta, float* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkxBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* const A[], int64_t lda,
    const double* const B[], int64_t ldb, const double* beta, double* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkxBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* const B[], int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkxBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSsyrkxStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* B, int64_t ldb, kilnblasStride strideb, const float* beta, float* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDsyrkxStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* B, int64_t ldb, kilnblasStride strideb, const double* beta, double* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsyrkxStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZsyrkxStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount);

/* herkx: C = alpha * op(A) * op(B)^H + beta * C on one triangle, with shapes, op and beta as for herk. */
KILN_API kilnblasStatus_t kilnblasCherkx(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const float* beta, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZherkx(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const double* beta, kilnblasDoubleComplex* C, int ldc);

KILN_API kilnblasStatus_t kilnblasCherkxBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const float* beta, kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZherkxBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[],
    int lda, const kilnblasDoubleComplex* const B[], int ldb, const double* beta, kilnblasDoubleComplex* const C[],
    int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasCherkxStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const float* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZherkxStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const double* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasCherkx_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const float* beta, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZherkx_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const double* beta, kilnblasDoubleComplex* C, int64_t ldc);

KILN_API kilnblasStatus_t kilnblasCherkxBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[],
    int64_t lda, const kilnblasComplex* const B[], int64_t ldb, const float* beta, kilnblasComplex* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZherkxBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const double* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasCherkxStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb,
    const float* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZherkxStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb,
    const double* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);

/* trmm: B = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and B is m x n. Here the
 * product goes to C, and B is only read. To work in place, pass B and ldb as C and ldc too. */
KILN_API kilnblasStatus_t kilnblasStrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda,
    const float* B, int ldb, float* C, int ldc);
KILN_API kilnblasStatus_t kilnblasDtrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
    const double* B, int ldb, double* C, int ldc);
KILN_API kilnblasStatus_t kilnblasCtrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb, kilnblasComplex* C, int ldc);
KILN_API kilnblasStatus_t kilnblasZtrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* B, int ldb, kilnblasDoubleComplex* C,
    int ldc);

KILN_API kilnblasStatus_t kilnblasStrmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha,
    const float* const A[], int lda, const float* const B[], int ldb, float* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha,
    const double* const A[], int lda, const double* const B[], int ldb, double* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const B[], int ldb,
    kilnblasComplex* const C[], int ldc, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const B[], int ldb, kilnblasDoubleComplex* const C[], int ldc, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha,
    const float* A, int lda, kilnblasStride stridea, const float* B, int ldb, kilnblasStride strideb, float* C, int ldc,
    kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha,
    const double* A, int lda, kilnblasStride stridea, const double* B, int ldb, kilnblasStride strideb, double* C,
    int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* B,
    int ldb, kilnblasStride strideb, kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb, kilnblasDoubleComplex* C, int ldc,
    kilnblasStride stridec, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* A,
    int64_t lda, const float* B, int64_t ldb, float* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasDtrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* A,
    int64_t lda, const double* B, int64_t ldb, double* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasCtrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B, int64_t ldb, kilnblasComplex* C, int64_t ldc);
KILN_API kilnblasStatus_t kilnblasZtrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasDoubleComplex* C,
    int64_t ldc);

KILN_API kilnblasStatus_t kilnblasStrmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const float* alpha, const float* const A[], int64_t lda, const float* const B[], int64_t ldb, float* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const double* alpha, const double* const A[], int64_t lda, const double* const B[], int64_t ldb, double* const C[],
    int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const B[],
    int64_t ldb, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* const B[], int64_t ldb, kilnblasDoubleComplex* const C[], int64_t ldc,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStrmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, const float* B, int64_t ldb,
    kilnblasStride strideb, float* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, const double* B, int64_t ldb,
    kilnblasStride strideb, double* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb, kilnblasComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrmmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount);

/* trsm: Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right) by substitution, where A is triangular
 * and B is m x n, and stores X in B. Nothing tests whether A is singular. */
KILN_API kilnblasStatus_t kilnblasStrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda,
    float* B, int ldb);
KILN_API kilnblasStatus_t kilnblasDtrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
    double* B, int ldb);
KILN_API kilnblasStatus_t kilnblasCtrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb);
KILN_API kilnblasStatus_t kilnblasZtrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb);

KILN_API kilnblasStatus_t kilnblasStrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha,
    const float* const A[], int lda, float* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha,
    const double* const A[], int lda, double* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    kilnblasDoubleComplex* const B[], int ldb, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha,
    const float* A, int lda, kilnblasStride stridea, float* B, int ldb, kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha,
    const double* A, int lda, kilnblasStride stridea, double* B, int ldb, kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B,
    int ldb, kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* A,
    int64_t lda, float* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasDtrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* A,
    int64_t lda, double* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasCtrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int64_t lda, kilnblasComplex* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasZtrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* B, int64_t ldb);

KILN_API kilnblasStatus_t kilnblasStrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const float* alpha, const float* const A[], int64_t lda, float* const B[], int64_t ldb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const double* alpha, const double* const A[], int64_t lda, double* const B[], int64_t ldb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda, kilnblasComplex* const B[],
    int64_t ldb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    kilnblasDoubleComplex* const B[], int64_t ldb, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, float* B, int64_t ldb,
    kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, double* B, int64_t ldb,
    kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea, kilnblasComplex* B,
    int64_t ldb, kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb, int64_t batchCount);

/* TrsmEx: As trsm, for the type that computeType names: R_32F, R_64F, C_32F or C_64F. The solve needs no inverted
 * blocks, so invA and the arguments that describe it are not looked at. */
KILN_API kilnblasStatus_t kilnblasTrsmEx(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const void* alpha, const void* A, int lda,
    void* B, int ldb, const void* invA, int invAsize, kilnblasDataType_t computeType);

KILN_API kilnblasStatus_t kilnblasTrsmBatchedEx(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const void* alpha,
    const void* A, int lda, void* B, int ldb, int batchCount, const void* invA, int invAsize,
    kilnblasDataType_t computeType);

KILN_API kilnblasStatus_t kilnblasTrsmStridedBatchedEx(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const void* alpha,
    const void* A, int lda, kilnblasStride stridea, void* B, int ldb, kilnblasStride strideb, int batchCount,
    const void* invA, int invAsize, kilnblasStride strideinva, kilnblasDataType_t computeType);

KILN_API kilnblasStatus_t kilnblasTrsmEx_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const void* alpha, const void* A,
    int64_t lda, void* B, int64_t ldb, const void* invA, int64_t invAsize, kilnblasDataType_t computeType);

KILN_API kilnblasStatus_t kilnblasTrsmBatchedEx_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb, int64_t batchCount, const void* invA,
    int64_t invAsize, kilnblasDataType_t computeType);

KILN_API kilnblasStatus_t kilnblasTrsmStridedBatchedEx_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const void* alpha, const void* A, int64_t lda, kilnblasStride stridea, void* B, int64_t ldb, kilnblasStride strideb,
    int64_t batchCount, const void* invA, int64_t invAsize, kilnblasStride strideinva, kilnblasDataType_t computeType);

/* trtri: B = inverse(A), where A is triangular. The other triangle of B gets zeros. Nothing tests whether A is
 * singular. */
KILN_API kilnblasStatus_t kilnblasStrtri(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int n, const float* A, int lda, float* B, int ldb);
KILN_API kilnblasStatus_t kilnblasDtrtri(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int n, const double* A, int lda, double* B, int ldb);
KILN_API kilnblasStatus_t kilnblasCtrtri(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int n, const kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb);
KILN_API kilnblasStatus_t kilnblasZtrtri(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int n, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb);

KILN_API kilnblasStatus_t kilnblasStrtriBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const float* const A[], int lda, float* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrtriBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const double* const A[], int lda, double* const B[], int ldb, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrtriBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrtriBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* const A[], int lda, kilnblasDoubleComplex* const B[],
    int ldb, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrtriStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const float* A, int lda, kilnblasStride stridea, float* B, int ldb,
    kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasDtrtriStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const double* A, int lda, kilnblasStride stridea, double* B, int ldb,
    kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasCtrtriStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B,
    int ldb, kilnblasStride strideb, int batchCount);
KILN_API kilnblasStatus_t kilnblasZtrtriStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb, int batchCount);

KILN_API kilnblasStatus_t kilnblasStrtri_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int64_t n, const float* A, int64_t lda, float* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasDtrtri_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int64_t n, const double* A, int64_t lda, double* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasCtrtri_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasComplex* B, int64_t ldb);
KILN_API kilnblasStatus_t kilnblasZtrtri_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasDiagType_t diag,
    int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* B, int64_t ldb);

KILN_API kilnblasStatus_t kilnblasStrtriBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const float* const A[], int64_t lda, float* const B[], int64_t ldb,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrtriBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const double* const A[], int64_t lda, double* const B[], int64_t ldb,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrtriBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* const A[], int64_t lda, kilnblasComplex* const B[],
    int64_t ldb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrtriBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* const A[], int64_t lda,
    kilnblasDoubleComplex* const B[], int64_t ldb, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasStrtriStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, kilnblasStride stridea, float* B, int64_t ldb,
    kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDtrtriStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, kilnblasStride stridea, double* B, int64_t ldb,
    kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCtrtriStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    kilnblasComplex* B, int64_t ldb, kilnblasStride strideb, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZtrtriStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb, int64_t batchCount);

#ifdef __cplusplus
}
#endif

/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* Vector routines. With a negative increment a vector is walked from its far end, and the pointer still names its
 * lowest address. With n <= 0 the inputs may be null, and a reduction stores 0 for each entry. With batchCount <= 0
 * nothing is read or written.
 *
 * An Ex function is told its types. Its vectors all hold one of R_32F, R_64F, C_32F, C_64F, R_16F and R_16BF.
 * executionType is that type too, but R_32F for 16-bit vectors. R_16F vectors also accept R_16F, and their
 * arithmetic is in float all the same. Any other combination gives KILNBLAS_STATUS_NOT_SUPPORTED.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* swap: Exchanges x and y. */
KILN_API kilnblasStatus_t kilnblasSswap(kilnblasHandle_t handle, int n, float* x, int incx, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDswap(kilnblasHandle_t handle, int n, double* x, int incx, double* y, int incy);
KILN_API kilnblasStatus_t kilnblasCswap(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZswap(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasSswapBatched(kilnblasHandle_t handle, int n, float* const x[], int incx,
    float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDswapBatched(kilnblasHandle_t handle, int n, double* const x[], int incx,
    double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCswapBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZswapBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const x[],
    int incx, kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSswapStridedBatched(kilnblasHandle_t handle, int n, float* x, int incx,
    kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDswapStridedBatched(kilnblasHandle_t handle, int n, double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasCswapStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasZswapStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSswap_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasDswap_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasCswap_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZswap_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasSswapBatched_64(kilnblasHandle_t handle, int64_t n, float* const x[], int64_t incx,
    float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDswapBatched_64(kilnblasHandle_t handle, int64_t n, double* const x[], int64_t incx,
    double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCswapBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* const x[],
    int64_t incx, kilnblasComplex* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZswapBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount);

/* scal: x = alpha * x. A real alpha scales both parts of a complex x. Does nothing if incx <= 0. */
KILN_API kilnblasStatus_t kilnblasSscal(kilnblasHandle_t handle, int n, const float* alpha, float* x, int incx);
KILN_API kilnblasStatus_t kilnblasDscal(kilnblasHandle_t handle, int n, const double* alpha, double* x, int incx);
KILN_API kilnblasStatus_t kilnblasCscal(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    kilnblasComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasZscal(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* x, int incx);
KILN_API kilnblasStatus_t kilnblasCsscal(kilnblasHandle_t handle, int n, const float* alpha, kilnblasComplex* x,
    int incx);
KILN_API kilnblasStatus_t kilnblasZdscal(kilnblasHandle_t handle, int n, const double* alpha, kilnblasDoubleComplex* x,
    int incx);

KILN_API kilnblasStatus_t kilnblasSscalBatched(kilnblasHandle_t handle, int n, const float* alpha, float* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasDscalBatched(kilnblasHandle_t handle, int n, const double* alpha, double* const x[],
    int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasCscalBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZscalBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsscalBatched(kilnblasHandle_t handle, int n, const float* alpha,
    kilnblasComplex* const x[], int incx, int batchCount);
KILN_API kilnblasStatus_t kilnblasZdscalBatched(kilnblasHandle_t handle, int n, const double* alpha,
    kilnblasDoubleComplex* const x[], int incx, int batchCount);

KILN_API kilnblasStatus_t kilnblasSscalStridedBatched(kilnblasHandle_t handle, int n, const float* alpha, float* x,
    int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasDscalStridedBatched(kilnblasHandle_t handle, int n, const double* alpha, double* x,
    int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCscalStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZscalStridedBatched(kilnblasHandle_t handle, int n,
    const kilnblasDoubleComplex* alpha, kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsscalStridedBatched(kilnblasHandle_t handle, int n, const float* alpha,
    kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount);
KILN_API kilnblasStatus_t kilnblasZdscalStridedBatched(kilnblasHandle_t handle, int n, const double* alpha,
    kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount);

KILN_API kilnblasStatus_t kilnblasSscal_64(kilnblasHandle_t handle, int64_t n, const float* alpha, float* x,
    int64_t incx);
KILN_API kilnblasStatus_t kilnblasDscal_64(kilnblasHandle_t handle, int64_t n, const double* alpha, double* x,
    int64_t incx);
KILN_API kilnblasStatus_t kilnblasCscal_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    kilnblasComplex* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasZscal_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* x, int64_t incx);
KILN_API kilnblasStatus_t kilnblasCsscal_64(kilnblasHandle_t handle, int64_t n, const float* alpha, kilnblasComplex* x,
    int64_t incx);
KILN_API kilnblasStatus_t kilnblasZdscal_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    kilnblasDoubleComplex* x, int64_t incx);

KILN_API kilnblasStatus_t kilnblasSscalBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    float* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDscalBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    double* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCscalBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZscalBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsscalBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZdscalBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    float* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    double* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCscalStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasComplex* alpha, kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZscalStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZdscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount);

/* ScalEx: As scal. alphaType is xType or executionType, or the real type of a complex x. */
KILN_API kilnblasStatus_t kilnblasScalEx(kilnblasHandle_t handle, int n, const void* alpha,
    kilnblasDataType_t alphaType, void* x, kilnblasDataType_t xType, int incx, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasScalBatchedEx(kilnblasHandle_t handle, int n, const void* alpha,
    kilnblasDataType_t alphaType, void* x, kilnblasDataType_t xType, int incx, int batchCount,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasScalStridedBatchedEx(kilnblasHandle_t handle, int n, const void* alpha,
    kilnblasDataType_t alphaType, void* x, kilnblasDataType_t xType, int incx, kilnblasStride stridex, int batchCount,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasScalEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha,
    kilnblasDataType_t alphaType, void* x, kilnblasDataType_t xType, int64_t incx, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasScalBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha,
    kilnblasDataType_t alphaType, void* x, kilnblasDataType_t xType, int64_t incx, int64_t batchCount,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasScalStridedBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha,
    kilnblasDataType_t alphaType, void* x, kilnblasDataType_t xType, int64_t incx, kilnblasStride stridex,
    int64_t batchCount, kilnblasDataType_t executionType);

/* copy: y = x. */
KILN_API kilnblasStatus_t kilnblasScopy(kilnblasHandle_t handle, int n, const float* x, int incx, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDcopy(kilnblasHandle_t handle, int n, const double* x, int incx, double* y, int incy);
KILN_API kilnblasStatus_t kilnblasCcopy(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZcopy(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasScopyBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDcopyBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCcopyBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZcopyBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasScopyStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDcopyStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasCcopyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasZcopyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasScopy_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasDcopy_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y,
    int64_t incy);
KILN_API kilnblasStatus_t kilnblasCcopy_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZcopy_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasScopyBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDcopyBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCcopyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, kilnblasComplex* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZcopyBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy,
    int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasScopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDcopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCcopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZcopyStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount);

/* axpy: y = alpha * x + y. Does nothing if alpha is 0. If alpha is 0 in host mode, x and y may be null. */
KILN_API kilnblasStatus_t kilnblasHaxpy(kilnblasHandle_t handle, int n, const kilnblasHalf* alpha,
    const kilnblasHalf* x, int incx, kilnblasHalf* y, int incy);
KILN_API kilnblasStatus_t kilnblasSaxpy(kilnblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
    float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDaxpy(kilnblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
    double* y, int incy);
KILN_API kilnblasStatus_t kilnblasCaxpy(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZaxpy(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasHaxpyBatched(kilnblasHandle_t handle, int n, const kilnblasHalf* alpha,
    const kilnblasHalf* const x[], int incx, kilnblasHalf* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasSaxpyBatched(kilnblasHandle_t handle, int n, const float* alpha,
    const float* const x[], int incx, float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpyBatched(kilnblasHandle_t handle, int n, const double* alpha,
    const double* const x[], int incx, double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpyBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, kilnblasComplex* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpyBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasHaxpyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasHalf* alpha,
    const kilnblasHalf* x, int incx, kilnblasStride stridex, kilnblasHalf* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasSaxpyStridedBatched(kilnblasHandle_t handle, int n, const float* alpha,
    const float* x, int incx, kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpyStridedBatched(kilnblasHandle_t handle, int n, const double* alpha,
    const double* x, int incx, kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpyStridedBatched(kilnblasHandle_t handle, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasHaxpy_64(kilnblasHandle_t handle, int64_t n, const kilnblasHalf* alpha,
    const kilnblasHalf* x, int64_t incx, kilnblasHalf* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasSaxpy_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x,
    int64_t incx, float* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasDaxpy_64(kilnblasHandle_t handle, int64_t n, const double* alpha, const double* x,
    int64_t incx, double* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasCaxpy_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZaxpy_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* y, int64_t incy);

KILN_API kilnblasStatus_t kilnblasHaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasHalf* alpha,
    const kilnblasHalf* const x[], int64_t incx, kilnblasHalf* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasSaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* const x[], int64_t incx, float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, kilnblasComplex* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpyBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasHaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasHalf* alpha,
    const kilnblasHalf* x, int64_t incx, kilnblasStride stridex, kilnblasHalf* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasSaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* x, int64_t incx, kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* x, int64_t incx, kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);

/* AxpyEx: As axpy. alphaType is xType or executionType. */
KILN_API kilnblasStatus_t kilnblasAxpyEx(kilnblasHandle_t handle, int n, const void* alpha,
    kilnblasDataType_t alphaType, const void* x, kilnblasDataType_t xType, int incx, void* y, kilnblasDataType_t yType,
    int incy, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasAxpyBatchedEx(kilnblasHandle_t handle, int n, const void* alpha,
    kilnblasDataType_t alphaType, const void* x, kilnblasDataType_t xType, int incx, void* y, kilnblasDataType_t yType,
    int incy, int batchCount, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasAxpyStridedBatchedEx(kilnblasHandle_t handle, int n, const void* alpha,
    kilnblasDataType_t alphaType, const void* x, kilnblasDataType_t xType, int incx, kilnblasStride stridex, void* y,
    kilnblasDataType_t yType, int incy, kilnblasStride stridey, int batchCount, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasAxpyEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha,
    kilnblasDataType_t alphaType, const void* x, kilnblasDataType_t xType, int64_t incx, void* y,
    kilnblasDataType_t yType, int64_t incy, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasAxpyBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha,
    kilnblasDataType_t alphaType, const void* x, kilnblasDataType_t xType, int64_t incx, void* y,
    kilnblasDataType_t yType, int64_t incy, int64_t batchCount, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasAxpyStridedBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha,
    kilnblasDataType_t alphaType, const void* x, kilnblasDataType_t xType, int64_t incx, kilnblasStride stridex,
    void* y, kilnblasDataType_t yType, int64_t incy, kilnblasStride stridey, int64_t batchCount,
    kilnblasDataType_t executionType);

/* axpby: y = alpha * x + beta * y. A vector whose factor is 0 does not reach the result. */
KILN_API kilnblasStatus_t kilnblasSaxpby(kilnblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
    const float* beta, float* y, int incy);
KILN_API kilnblasStatus_t kilnblasDaxpby(kilnblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
    const double* beta, double* y, int incy);
KILN_API kilnblasStatus_t kilnblasCaxpby(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* beta, kilnblasComplex* y, int incy);
KILN_API kilnblasStatus_t kilnblasZaxpby(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy);

KILN_API kilnblasStatus_t kilnblasSaxpbyBatched(kilnblasHandle_t handle, int n, const float* alpha,
    const float* const x[], int incx, const float* beta, float* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpbyBatched(kilnblasHandle_t handle, int n, const double* alpha,
    const double* const x[], int incx, const double* beta, double* const y[], int incy, int batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpbyBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* beta, kilnblasComplex* const y[], int incy,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpbyBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount);

KILN_API kilnblasStatus_t kilnblasSaxpbyStridedBatched(kilnblasHandle_t handle, int n, const float* alpha,
    const float* x, int incx, kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpbyStridedBatched(kilnblasHandle_t handle, int n, const double* alpha,
    const double* x, int incx, kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpbyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int incy, kilnblasStride stridey, int batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpbyStridedBatched(kilnblasHandle_t handle, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount);

KILN_API kilnblasStatus_t kilnblasSaxpby_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x,
    int64_t incx, const float* beta, float* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasDaxpby_64(kilnblasHandle_t handle, int64_t n, const double* alpha, const double* x,
    int64_t incx, const double* beta, double* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasCaxpby_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy);
KILN_API kilnblasStatus_t kilnblasZaxpby_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y,
    int64_t incy);

KILN_API kilnblasStatus_t kilnblasSaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* const x[], int64_t incx, const float* beta, float* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, const double* beta, double* const y[], int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[],
    int64_t incy, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpbyBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* x, int64_t incx, kilnblasStride stridex, const float* beta, float* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* x, int64_t incx, kilnblasStride stridex, const double* beta, double* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount);

/* had: The Hadamard product: z = alpha * x * y + beta * z, element by element. What has a factor of 0 does not reach
 * the result. */
KILN_API kilnblasStatus_t kilnblasShad(kilnblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
    const float* y, int incy, const float* beta, float* z, int incz);
KILN_API kilnblasStatus_t kilnblasDhad(kilnblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
    const double* y, int incy, const double* beta, double* z, int incz);
KILN_API kilnblasStatus_t kilnblasChad(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, const kilnblasComplex* beta,
    kilnblasComplex* z, int incz);
KILN_API kilnblasStatus_t kilnblasZhad(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y, int incy,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* z, int incz);

KILN_API kilnblasStatus_t kilnblasShadBatched(kilnblasHandle_t handle, int n, const float* alpha,
    const float* const x[], int incx, const float* const y[], int incy, const float* beta, float* const z[], int incz,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDhadBatched(kilnblasHandle_t handle, int n, const double* alpha,
    const double* const x[], int incx, const double* const y[], int incy, const double* beta, double* const z[],
    int incz, int batchCount);
KILN_API kilnblasStatus_t kilnblasChadBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[], int incy, const kilnblasComplex* beta,
    kilnblasComplex* const z[], int incz, int batchCount);
KILN_API kilnblasStatus_t kilnblasZhadBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* const y[], int incy,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const z[], int incz, int batchCount);

KILN_API kilnblasStatus_t kilnblasShadStridedBatched(kilnblasHandle_t handle, int n, const float* alpha, const float* x,
    int incx, kilnblasStride stridex, const float* y, int incy, kilnblasStride stridey, const float* beta, float* z,
    int incz, kilnblasStride stridez, int batchCount);
KILN_API kilnblasStatus_t kilnblasDhadStridedBatched(kilnblasHandle_t handle, int n, const double* alpha,
    const double* x, int incx, kilnblasStride stridex, const double* y, int incy, kilnblasStride stridey,
    const double* beta, double* z, int incz, kilnblasStride stridez, int batchCount);
KILN_API kilnblasStatus_t kilnblasChadStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y, int incy,
    kilnblasStride stridey, const kilnblasComplex* beta, kilnblasComplex* z, int incz, kilnblasStride stridez,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZhadStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy,
    kilnblasStride stridey, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* z, int incz,
    kilnblasStride stridez, int batchCount);

KILN_API kilnblasStatus_t kilnblasShad_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x,
    int64_t incx, const float* y, int64_t incy, const float* beta, float* z, int64_t incz);
KILN_API kilnblasStatus_t kilnblasDhad_64(kilnblasHandle_t handle, int64_t n, const double* alpha, const double* x,
    int64_t incx, const double* y, int64_t incy, const double* beta, double* z, int64_t incz);
KILN_API kilnblasStatus_t kilnblasChad_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy, const kilnblasComplex* beta,
    kilnblasComplex* z, int64_t incz);
KILN_API kilnblasStatus_t kilnblasZhad_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y, int64_t incy,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* z, int64_t incz);

KILN_API kilnblasStatus_t kilnblasShadBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* const x[], int64_t incx, const float* const y[], int64_t incy, const float* beta, float* const z[],
    int64_t incz, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDhadBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, const double* const y[], int64_t incy, const double* beta, double* const z[],
    int64_t incz, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasChadBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[], int64_t incy,
    const kilnblasComplex* beta, kilnblasComplex* const z[], int64_t incz, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhadBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* const y[], int64_t incy,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const z[], int64_t incz, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasShadStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* x, int64_t incx, kilnblasStride stridex, const float* y, int64_t incy, kilnblasStride stridey,
    const float* beta, float* z, int64_t incz, kilnblasStride stridez, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDhadStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* x, int64_t incx, kilnblasStride stridex, const double* y, int64_t incy, kilnblasStride stridey,
    const double* beta, double* z, int64_t incz, kilnblasStride stridez, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasChadStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, const kilnblasComplex* beta, kilnblasComplex* z,
    int64_t incz, kilnblasStride stridez, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZhadStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* z, int64_t incz, kilnblasStride stridez, int64_t batchCount);

/* dot: The sum of x * y, for real vectors. */
KILN_API kilnblasStatus_t kilnblasHdot(kilnblasHandle_t handle, int n, const kilnblasHalf* x, int incx,
    const kilnblasHalf* y, int incy, kilnblasHalf* result);
KILN_API kilnblasStatus_t kilnblasBfdot(kilnblasHandle_t handle, int n, const kilnblasBfloat16* x, int incx,
    const kilnblasBfloat16* y, int incy, kilnblasBfloat16* result);
KILN_API kilnblasStatus_t kilnblasSdot(kilnblasHandle_t handle, int n, const float* x, int incx, const float* y,
    int incy, float* result);
KILN_API kilnblasStatus_t kilnblasDdot(kilnblasHandle_t handle, int n, const double* x, int incx, const double* y,
    int incy, double* result);

KILN_API kilnblasStatus_t kilnblasHdotBatched(kilnblasHandle_t handle, int n, const kilnblasHalf* const x[], int incx,
    const kilnblasHalf* const y[], int incy, int batchCount, kilnblasHalf* result);
KILN_API kilnblasStatus_t kilnblasBfdotBatched(kilnblasHandle_t handle, int n, const kilnblasBfloat16* const x[],
    int incx, const kilnblasBfloat16* const y[], int incy, int batchCount, kilnblasBfloat16* result);
KILN_API kilnblasStatus_t kilnblasSdotBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    const float* const y[], int incy, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDdotBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    const double* const y[], int incy, int batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasHdotStridedBatched(kilnblasHandle_t handle, int n, const kilnblasHalf* x, int incx,
    kilnblasStride stridex, const kilnblasHalf* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasHalf* result);
KILN_API kilnblasStatus_t kilnblasBfdotStridedBatched(kilnblasHandle_t handle, int n, const kilnblasBfloat16* x,
    int incx, kilnblasStride stridex, const kilnblasBfloat16* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasBfloat16* result);
KILN_API kilnblasStatus_t kilnblasSdotStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, const float* y, int incy, kilnblasStride stridey, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDdotStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, const double* y, int incy, kilnblasStride stridey, int batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasHdot_64(kilnblasHandle_t handle, int64_t n, const kilnblasHalf* x, int64_t incx,
    const kilnblasHalf* y, int64_t incy, kilnblasHalf* result);
KILN_API kilnblasStatus_t kilnblasBfdot_64(kilnblasHandle_t handle, int64_t n, const kilnblasBfloat16* x, int64_t incx,
    const kilnblasBfloat16* y, int64_t incy, kilnblasBfloat16* result);
KILN_API kilnblasStatus_t kilnblasSdot_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    const float* y, int64_t incy, float* result);
KILN_API kilnblasStatus_t kilnblasDdot_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    const double* y, int64_t incy, double* result);

KILN_API kilnblasStatus_t kilnblasHdotBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasHalf* const x[],
    int64_t incx, const kilnblasHalf* const y[], int64_t incy, int64_t batchCount, kilnblasHalf* result);
KILN_API kilnblasStatus_t kilnblasBfdotBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasBfloat16* const x[],
    int64_t incx, const kilnblasBfloat16* const y[], int64_t incy, int64_t batchCount, kilnblasBfloat16* result);
KILN_API kilnblasStatus_t kilnblasSdotBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, const float* const y[], int64_t incy, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDdotBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, const double* const y[], int64_t incy, int64_t batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasHdotStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasHalf* x,
    int64_t incx, kilnblasStride stridex, const kilnblasHalf* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasHalf* result);
KILN_API kilnblasStatus_t kilnblasBfdotStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasBfloat16* x,
    int64_t incx, kilnblasStride stridex, const kilnblasBfloat16* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasBfloat16* result);
KILN_API kilnblasStatus_t kilnblasSdotStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, const float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount,
    float* result);
KILN_API kilnblasStatus_t kilnblasDdotStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, const double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount,
    double* result);

/* dotu: The sum of x * y, for complex vectors. On real ones it is dot. */
KILN_API kilnblasStatus_t kilnblasCdotu(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    const kilnblasComplex* y, int incy, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotu(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotuBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, const kilnblasComplex* const y[], int incy, int batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotuBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, const kilnblasDoubleComplex* const y[], int incy, int batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotuStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotuStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotu_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* y, int64_t incy, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotu_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* y, int64_t incy, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotuBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* const y[], int64_t incy, int64_t batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotuBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* const y[], int64_t incy,
    int64_t batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotuStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotuStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount, kilnblasDoubleComplex* result);

/* DotEx: The sum of x * y. resultType is xType or executionType. */
KILN_API kilnblasStatus_t kilnblasDotEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType,
    int incx, const void* y, kilnblasDataType_t yType, int incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotBatchedEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType,
    int incx, const void* y, kilnblasDataType_t yType, int incy, int batchCount, void* result,
    kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotStridedBatchedEx(kilnblasHandle_t handle, int n, const void* x,
    kilnblasDataType_t xType, int incx, kilnblasStride stridex, const void* y, kilnblasDataType_t yType, int incy,
    kilnblasStride stridey, int batchCount, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotEx_64(kilnblasHandle_t handle, int64_t n, const void* x, kilnblasDataType_t xType,
    int64_t incx, const void* y, kilnblasDataType_t yType, int64_t incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* x,
    kilnblasDataType_t xType, int64_t incx, const void* y, kilnblasDataType_t yType, int64_t incy, int64_t batchCount,
    void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotStridedBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* x,
    kilnblasDataType_t xType, int64_t incx, kilnblasStride stridex, const void* y, kilnblasDataType_t yType,
    int64_t incy, kilnblasStride stridey, int64_t batchCount, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

/* dotc: The sum of conj(x) * y, for complex vectors. On real ones it is dot. */
KILN_API kilnblasStatus_t kilnblasCdotc(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    const kilnblasComplex* y, int incy, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotc(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotcBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, const kilnblasComplex* const y[], int incy, int batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotcBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, const kilnblasDoubleComplex* const y[], int incy, int batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotcStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotcStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotc_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* y, int64_t incy, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotc_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* y, int64_t incy, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotcBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* const y[], int64_t incy, int64_t batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotcBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* const y[], int64_t incy,
    int64_t batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasCdotcStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZdotcStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount, kilnblasDoubleComplex* result);

/* DotcEx: As DotEx, for the sum of conj(x) * y. */
KILN_API kilnblasStatus_t kilnblasDotcEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType,
    int incx, const void* y, kilnblasDataType_t yType, int incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotcBatchedEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType,
    int incx, const void* y, kilnblasDataType_t yType, int incy, int batchCount, void* result,
    kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotcStridedBatchedEx(kilnblasHandle_t handle, int n, const void* x,
    kilnblasDataType_t xType, int incx, kilnblasStride stridex, const void* y, kilnblasDataType_t yType, int incy,
    kilnblasStride stridey, int batchCount, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotcEx_64(kilnblasHandle_t handle, int64_t n, const void* x, kilnblasDataType_t xType,
    int64_t incx, const void* y, kilnblasDataType_t yType, int64_t incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotcBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* x,
    kilnblasDataType_t xType, int64_t incx, const void* y, kilnblasDataType_t yType, int64_t incy, int64_t batchCount,
    void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasDotcStridedBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* x,
    kilnblasDataType_t xType, int64_t incx, kilnblasStride stridex, const void* y, kilnblasDataType_t yType,
    int64_t incy, kilnblasStride stridey, int64_t batchCount, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

/* dsdot: The sum of x * y for float vectors, computed and stored in double. */
KILN_API kilnblasStatus_t kilnblasDsdot(kilnblasHandle_t handle, int n, const float* x, int incx, const float* y,
    int incy, double* result);

KILN_API kilnblasStatus_t kilnblasDsdot_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    const float* y, int64_t incy, double* result);

/* sdsdot: sb plus the sum of x * y for float vectors, computed in double and stored in float. It needs sb even if n
 * <= 0. */
KILN_API kilnblasStatus_t kilnblasSdsdot(kilnblasHandle_t handle, int n, const float* sb, const float* x, int incx,
    const float* y, int incy, float* result);

KILN_API kilnblasStatus_t kilnblasSdsdot_64(kilnblasHandle_t handle, int64_t n, const float* sb, const float* x,
    int64_t incx, const float* y, int64_t incy, float* result);

/* nrm2: The Euclidean norm, as a real number. No intermediate value overflows or underflows. It is 0 if incx <= 0. */
KILN_API kilnblasStatus_t kilnblasSnrm2(kilnblasHandle_t handle, int n, const float* x, int incx, float* result);
KILN_API kilnblasStatus_t kilnblasDnrm2(kilnblasHandle_t handle, int n, const double* x, int incx, double* result);
KILN_API kilnblasStatus_t kilnblasScnrm2(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDznrm2(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    double* result);

KILN_API kilnblasStatus_t kilnblasSnrm2Batched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDnrm2Batched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScnrm2Batched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDznrm2Batched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, int batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasSnrm2StridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDnrm2StridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScnrm2StridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDznrm2StridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, int batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasSnrm2_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDnrm2_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    double* result);
KILN_API kilnblasStatus_t kilnblasScnrm2_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDznrm2_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, double* result);

KILN_API kilnblasStatus_t kilnblasSnrm2Batched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDnrm2Batched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScnrm2Batched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDznrm2Batched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasSnrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDnrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScnrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDznrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result);

/* Nrm2Ex: As nrm2. resultType is xType or executionType. For a complex x, resultType and executionType are its real
 * type. */
KILN_API kilnblasStatus_t kilnblasNrm2Ex(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType,
    int incx, void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasNrm2BatchedEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType,
    int incx, int batchCount, void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasNrm2StridedBatchedEx(kilnblasHandle_t handle, int n, const void* x,
    kilnblasDataType_t xType, int incx, kilnblasStride stridex, int batchCount, void* result,
    kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasNrm2Ex_64(kilnblasHandle_t handle, int64_t n, const void* x, kilnblasDataType_t xType,
    int64_t incx, void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasNrm2BatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* x,
    kilnblasDataType_t xType, int64_t incx, int64_t batchCount, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasNrm2StridedBatchedEx_64(kilnblasHandle_t handle, int64_t n, const void* x,
    kilnblasDataType_t xType, int64_t incx, kilnblasStride stridex, int64_t batchCount, void* result,
    kilnblasDataType_t resultType, kilnblasDataType_t executionType);

/* asum: The sum of |re| + |im|, as a real number. It is 0 if incx <= 0. */
KILN_API kilnblasStatus_t kilnblasSasum(kilnblasHandle_t handle, int n, const float* x, int incx, float* result);
KILN_API kilnblasStatus_t kilnblasDasum(kilnblasHandle_t handle, int n, const double* x, int incx, double* result);
KILN_API kilnblasStatus_t kilnblasScasum(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDzasum(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    double* result);

KILN_API kilnblasStatus_t kilnblasSasumBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDasumBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScasumBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDzasumBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, int batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasSasumStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDasumStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScasumStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDzasumStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, int batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasSasum_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDasum_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    double* result);
KILN_API kilnblasStatus_t kilnblasScasum_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDzasum_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, double* result);

KILN_API kilnblasStatus_t kilnblasSasumBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDasumBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScasumBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDzasumBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount, double* result);

KILN_API kilnblasStatus_t kilnblasSasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasScasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDzasumStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result);

/* sum: The sum of the elements. */
KILN_API kilnblasStatus_t kilnblasSsum(kilnblasHandle_t handle, int n, const float* x, int incx, float* result);
KILN_API kilnblasStatus_t kilnblasDsum(kilnblasHandle_t handle, int n, const double* x, int incx, double* result);
KILN_API kilnblasStatus_t kilnblasCsum(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZsum(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasSsumBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDsumBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasCsumBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, int batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZsumBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, int batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasSsumStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDsumStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasCsumStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, int batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZsumStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, int batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasSsum_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    float* result);
KILN_API kilnblasStatus_t kilnblasDsum_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    double* result);
KILN_API kilnblasStatus_t kilnblasCsum_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZsum_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasSsumBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDsumBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasCsumBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZsumBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount, kilnblasDoubleComplex* result);

KILN_API kilnblasStatus_t kilnblasSsumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result);
KILN_API kilnblasStatus_t kilnblasDsumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result);
KILN_API kilnblasStatus_t kilnblasCsumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasZsumStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount,
    kilnblasDoubleComplex* result);

/* iamax: The index of the first NaN, or else of the first element with the largest |re| + |im|. If n <= 0 or incx <=
 * 0 it is 0, whichever index the first element has. Indices start at 1. */
KILN_API kilnblasStatus_t kilnblasIsamax(kilnblasHandle_t handle, int n, const float* x, int incx, int* result);
KILN_API kilnblasStatus_t kilnblasIdamax(kilnblasHandle_t handle, int n, const double* x, int incx, int* result);
KILN_API kilnblasStatus_t kilnblasIcamax(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    int* result);
KILN_API kilnblasStatus_t kilnblasIzamax(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    int* result);

KILN_API kilnblasStatus_t kilnblasIsamaxBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdamaxBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIcamaxBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIzamaxBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsamaxStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdamaxStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIcamaxStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIzamaxStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsamax_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdamax_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIcamax_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIzamax_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsamaxBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdamaxBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIcamaxBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIzamaxBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount, int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIcamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIzamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);

/* iamin: As iamax, for the smallest |re| + |im|. The first NaN wins here too. */
KILN_API kilnblasStatus_t kilnblasIsamin(kilnblasHandle_t handle, int n, const float* x, int incx, int* result);
KILN_API kilnblasStatus_t kilnblasIdamin(kilnblasHandle_t handle, int n, const double* x, int incx, int* result);
KILN_API kilnblasStatus_t kilnblasIcamin(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    int* result);
KILN_API kilnblasStatus_t kilnblasIzamin(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    int* result);

KILN_API kilnblasStatus_t kilnblasIsaminBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdaminBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIcaminBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[],
    int incx, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIzaminBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[],
    int incx, int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsaminStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdaminStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIcaminStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIzaminStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsamin_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdamin_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIcamin_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIzamin_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsaminBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdaminBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIcaminBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIzaminBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount, int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIcaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIzaminStridedBatched_64(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);

/* imax: As iamax, for the largest element of a real vector, with its sign. */
KILN_API kilnblasStatus_t kilnblasIsmax(kilnblasHandle_t handle, int n, const float* x, int incx, int* result);
KILN_API kilnblasStatus_t kilnblasIdmax(kilnblasHandle_t handle, int n, const double* x, int incx, int* result);

KILN_API kilnblasStatus_t kilnblasIsmaxBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdmaxBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsmaxStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdmaxStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsmax_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdmax_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsmaxBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdmaxBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsmaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdmaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);

/* imin: As iamax, for the smallest element of a real vector, with its sign. */
KILN_API kilnblasStatus_t kilnblasIsmin(kilnblasHandle_t handle, int n, const float* x, int incx, int* result);
KILN_API kilnblasStatus_t kilnblasIdmin(kilnblasHandle_t handle, int n, const double* x, int incx, int* result);

KILN_API kilnblasStatus_t kilnblasIsminBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdminBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsminStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);
KILN_API kilnblasStatus_t kilnblasIdminStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, int* result);

KILN_API kilnblasStatus_t kilnblasIsmin_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdmin_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsminBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdminBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[],
    int64_t incx, int64_t batchCount, int64_t* result);

KILN_API kilnblasStatus_t kilnblasIsminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);
KILN_API kilnblasStatus_t kilnblasIdminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result);

/* rot: (x, y) = (c * x + s * y, c * y - conj(s) * x). c is real, and s may be complex if the vectors are. One c and
 * s serve a whole batch. */
KILN_API kilnblasStatus_t kilnblasSrot(kilnblasHandle_t handle, int n, float* x, int incx, float* y, int incy,
    const float* c, const float* s);
KILN_API kilnblasStatus_t kilnblasDrot(kilnblasHandle_t handle, int n, double* x, int incx, double* y, int incy,
    const double* c, const double* s);
KILN_API kilnblasStatus_t kilnblasCrot(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx, kilnblasComplex* y,
    int incy, const float* c, const kilnblasComplex* s);
KILN_API kilnblasStatus_t kilnblasZrot(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy, const double* c, const kilnblasDoubleComplex* s);
KILN_API kilnblasStatus_t kilnblasCsrot(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasComplex* y, int incy, const float* c, const float* s);
KILN_API kilnblasStatus_t kilnblasZdrot(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy, const double* c, const double* s);

KILN_API kilnblasStatus_t kilnblasSrotBatched(kilnblasHandle_t handle, int n, float* const x[], int incx,
    float* const y[], int incy, const float* c, const float* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotBatched(kilnblasHandle_t handle, int n, double* const x[], int incx,
    double* const y[], int incy, const double* c, const double* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasCrotBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, const float* c, const kilnblasComplex* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasZrotBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const x[],
    int incx, kilnblasDoubleComplex* const y[], int incy, const double* c, const kilnblasDoubleComplex* s,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCsrotBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, const float* c, const float* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasZdrotBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const x[],
    int incx, kilnblasDoubleComplex* const y[], int incy, const double* c, const double* s, int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotStridedBatched(kilnblasHandle_t handle, int n, float* x, int incx,
    kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, const float* c, const float* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotStridedBatched(kilnblasHandle_t handle, int n, double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, const double* c, const double* s,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, const float* c,
    const kilnblasComplex* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasZrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, const double* c,
    const kilnblasDoubleComplex* s, int batchCount);
KILN_API kilnblasStatus_t kilnblasCsrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, const float* c, const float* s,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasZdrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x,
    int incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, const double* c,
    const double* s, int batchCount);

KILN_API kilnblasStatus_t kilnblasSrot_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y,
    int64_t incy, const float* c, const float* s);
KILN_API kilnblasStatus_t kilnblasDrot_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y,
    int64_t incy, const double* c, const double* s);
KILN_API kilnblasStatus_t kilnblasCrot_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy, const float* c, const kilnblasComplex* s);
KILN_API kilnblasStatus_t kilnblasZrot_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy, const double* c, const kilnblasDoubleComplex* s);
KILN_API kilnblasStatus_t kilnblasCsrot_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy, const float* c, const float* s);
KILN_API kilnblasStatus_t kilnblasZdrot_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy, const double* c, const double* s);

KILN_API kilnblasStatus_t kilnblasSrotBatched_64(kilnblasHandle_t handle, int64_t n, float* const x[], int64_t incx,
    float* const y[], int64_t incy, const float* c, const float* s, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotBatched_64(kilnblasHandle_t handle, int64_t n, double* const x[], int64_t incx,
    double* const y[], int64_t incy, const double* c, const double* s, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* const x[],
    int64_t incx, kilnblasComplex* const y[], int64_t incy, const float* c, const kilnblasComplex* s,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, const double* c, const kilnblasDoubleComplex* s,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* const x[],
    int64_t incx, kilnblasComplex* const y[], int64_t incy, const float* c, const float* s, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZdrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, const double* c, const double* s, int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, const float* c, const float* s,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, const double* c, const double* s,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, const float* c,
    const kilnblasComplex* s, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    const double* c, const kilnblasDoubleComplex* s, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCsrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, const float* c,
    const float* s, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZdrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    const double* c, const double* s, int64_t batchCount);

/* RotEx: As rot. csType is xType or executionType, or the real type of a complex x. Of a complex c, only the real
 * part counts. */
KILN_API kilnblasStatus_t kilnblasRotEx(kilnblasHandle_t handle, int n, void* x, kilnblasDataType_t xType, int incx,
    void* y, kilnblasDataType_t yType, int incy, const void* c, const void* s, kilnblasDataType_t csType,
    kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasRotBatchedEx(kilnblasHandle_t handle, int n, void* x, kilnblasDataType_t xType,
    int incx, void* y, kilnblasDataType_t yType, int incy, const void* c, const void* s, kilnblasDataType_t csType,
    int batchCount, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasRotStridedBatchedEx(kilnblasHandle_t handle, int n, void* x, kilnblasDataType_t xType,
    int incx, kilnblasStride stridex, void* y, kilnblasDataType_t yType, int incy, kilnblasStride stridey,
    const void* c, const void* s, kilnblasDataType_t csType, int batchCount, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasRotEx_64(kilnblasHandle_t handle, int64_t n, void* x, kilnblasDataType_t xType,
    int64_t incx, void* y, kilnblasDataType_t yType, int64_t incy, const void* c, const void* s,
    kilnblasDataType_t csType, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasRotBatchedEx_64(kilnblasHandle_t handle, int64_t n, void* x, kilnblasDataType_t xType,
    int64_t incx, void* y, kilnblasDataType_t yType, int64_t incy, const void* c, const void* s,
    kilnblasDataType_t csType, int64_t batchCount, kilnblasDataType_t executionType);

KILN_API kilnblasStatus_t kilnblasRotStridedBatchedEx_64(kilnblasHandle_t handle, int64_t n, void* x,
    kilnblasDataType_t xType, int64_t incx, kilnblasStride stridex, void* y, kilnblasDataType_t yType, int64_t incy,
    kilnblasStride stridey, const void* c, const void* s, kilnblasDataType_t csType, int64_t batchCount,
    kilnblasDataType_t executionType);

/* rotg: Finds the rotation (c, s) that turns (a, b) into (r, 0), and stores r in a. c is real. A real b receives
 * Netlib's z, from which c and s can be recovered, and a complex b is unchanged. All four follow the pointer mode,
 * and so do the arrays of the Batched form. */
KILN_API kilnblasStatus_t kilnblasSrotg(kilnblasHandle_t handle, float* a, float* b, float* c, float* s);
KILN_API kilnblasStatus_t kilnblasDrotg(kilnblasHandle_t handle, double* a, double* b, double* c, double* s);
KILN_API kilnblasStatus_t kilnblasCrotg(kilnblasHandle_t handle, kilnblasComplex* a, kilnblasComplex* b, float* c,
    kilnblasComplex* s);
KILN_API kilnblasStatus_t kilnblasZrotg(kilnblasHandle_t handle, kilnblasDoubleComplex* a, kilnblasDoubleComplex* b,
    double* c, kilnblasDoubleComplex* s);

KILN_API kilnblasStatus_t kilnblasSrotgBatched(kilnblasHandle_t handle, float* const a[], float* const b[],
    float* const c[], float* const s[], int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotgBatched(kilnblasHandle_t handle, double* const a[], double* const b[],
    double* const c[], double* const s[], int batchCount);
KILN_API kilnblasStatus_t kilnblasCrotgBatched(kilnblasHandle_t handle, kilnblasComplex* const a[],
    kilnblasComplex* const b[], float* const c[], kilnblasComplex* const s[], int batchCount);
KILN_API kilnblasStatus_t kilnblasZrotgBatched(kilnblasHandle_t handle, kilnblasDoubleComplex* const a[],
    kilnblasDoubleComplex* const b[], double* const c[], kilnblasDoubleComplex* const s[], int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotgStridedBatched(kilnblasHandle_t handle, float* a, kilnblasStride stridea,
    float* b, kilnblasStride strideb, float* c, kilnblasStride stridec, float* s, kilnblasStride strides,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotgStridedBatched(kilnblasHandle_t handle, double* a, kilnblasStride stridea,
    double* b, kilnblasStride strideb, double* c, kilnblasStride stridec, double* s, kilnblasStride strides,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasCrotgStridedBatched(kilnblasHandle_t handle, kilnblasComplex* a,
    kilnblasStride stridea, kilnblasComplex* b, kilnblasStride strideb, float* c, kilnblasStride stridec,
    kilnblasComplex* s, kilnblasStride strides, int batchCount);
KILN_API kilnblasStatus_t kilnblasZrotgStridedBatched(kilnblasHandle_t handle, kilnblasDoubleComplex* a,
    kilnblasStride stridea, kilnblasDoubleComplex* b, kilnblasStride strideb, double* c, kilnblasStride stridec,
    kilnblasDoubleComplex* s, kilnblasStride strides, int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotg_64(kilnblasHandle_t handle, float* a, float* b, float* c, float* s);
KILN_API kilnblasStatus_t kilnblasDrotg_64(kilnblasHandle_t handle, double* a, double* b, double* c, double* s);
KILN_API kilnblasStatus_t kilnblasCrotg_64(kilnblasHandle_t handle, kilnblasComplex* a, kilnblasComplex* b, float* c,
    kilnblasComplex* s);
KILN_API kilnblasStatus_t kilnblasZrotg_64(kilnblasHandle_t handle, kilnblasDoubleComplex* a, kilnblasDoubleComplex* b,
    double* c, kilnblasDoubleComplex* s);

KILN_API kilnblasStatus_t kilnblasSrotgBatched_64(kilnblasHandle_t handle, float* const a[], float* const b[],
    float* const c[], float* const s[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotgBatched_64(kilnblasHandle_t handle, double* const a[], double* const b[],
    double* const c[], double* const s[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCrotgBatched_64(kilnblasHandle_t handle, kilnblasComplex* const a[],
    kilnblasComplex* const b[], float* const c[], kilnblasComplex* const s[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZrotgBatched_64(kilnblasHandle_t handle, kilnblasDoubleComplex* const a[],
    kilnblasDoubleComplex* const b[], double* const c[], kilnblasDoubleComplex* const s[], int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSrotgStridedBatched_64(kilnblasHandle_t handle, float* a, kilnblasStride stridea,
    float* b, kilnblasStride strideb, float* c, kilnblasStride stridec, float* s, kilnblasStride strides,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotgStridedBatched_64(kilnblasHandle_t handle, double* a, kilnblasStride stridea,
    double* b, kilnblasStride strideb, double* c, kilnblasStride stridec, double* s, kilnblasStride strides,
    int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasCrotgStridedBatched_64(kilnblasHandle_t handle, kilnblasComplex* a,
    kilnblasStride stridea, kilnblasComplex* b, kilnblasStride strideb, float* c, kilnblasStride stridec,
    kilnblasComplex* s, kilnblasStride strides, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasZrotgStridedBatched_64(kilnblasHandle_t handle, kilnblasDoubleComplex* a,
    kilnblasStride stridea, kilnblasDoubleComplex* b, kilnblasStride strideb, double* c, kilnblasStride stridec,
    kilnblasDoubleComplex* s, kilnblasStride strides, int64_t batchCount);

/* rotm: Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22. A flag of 0 implies h11 =
 * h22 = 1, and 1 implies h21 = -1 and h12 = 1. A flag of -1 implies nothing, and -2 the identity. Each entry has its
 * own param, which follows the pointer mode, and so does its array in the Batched form. */
KILN_API kilnblasStatus_t kilnblasSrotm(kilnblasHandle_t handle, int n, float* x, int incx, float* y, int incy,
    const float* param);
KILN_API kilnblasStatus_t kilnblasDrotm(kilnblasHandle_t handle, int n, double* x, int incx, double* y, int incy,
    const double* param);

KILN_API kilnblasStatus_t kilnblasSrotmBatched(kilnblasHandle_t handle, int n, float* const x[], int incx,
    float* const y[], int incy, const float* const param[], int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmBatched(kilnblasHandle_t handle, int n, double* const x[], int incx,
    double* const y[], int incy, const double* const param[], int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotmStridedBatched(kilnblasHandle_t handle, int n, float* x, int incx,
    kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, const float* param, kilnblasStride strideparam,
    int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmStridedBatched(kilnblasHandle_t handle, int n, double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, const double* param,
    kilnblasStride strideparam, int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotm_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y,
    int64_t incy, const float* param);
KILN_API kilnblasStatus_t kilnblasDrotm_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y,
    int64_t incy, const double* param);

KILN_API kilnblasStatus_t kilnblasSrotmBatched_64(kilnblasHandle_t handle, int64_t n, float* const x[], int64_t incx,
    float* const y[], int64_t incy, const float* const param[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmBatched_64(kilnblasHandle_t handle, int64_t n, double* const x[], int64_t incx,
    double* const y[], int64_t incy, const double* const param[], int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSrotmStridedBatched_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, const float* param,
    kilnblasStride strideparam, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmStridedBatched_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, const double* param,
    kilnblasStride strideparam, int64_t batchCount);

/* rotmg: Finds the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1), and updates
 * d1, d2 and x1. param receives it as rotm takes it, but the parts that its flag implies keep their values. All five
 * follow the pointer mode, and so do the arrays of the Batched form. */
KILN_API kilnblasStatus_t kilnblasSrotmg(kilnblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1,
    float* param);
KILN_API kilnblasStatus_t kilnblasDrotmg(kilnblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1,
    double* param);

KILN_API kilnblasStatus_t kilnblasSrotmgBatched(kilnblasHandle_t handle, float* const d1[], float* const d2[],
    float* const x1[], const float* const y1[], float* const param[], int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmgBatched(kilnblasHandle_t handle, double* const d1[], double* const d2[],
    double* const x1[], const double* const y1[], double* const param[], int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotmgStridedBatched(kilnblasHandle_t handle, float* d1, kilnblasStride strided1,
    float* d2, kilnblasStride strided2, float* x1, kilnblasStride stridex1, const float* y1, kilnblasStride stridey1,
    float* param, kilnblasStride strideparam, int batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmgStridedBatched(kilnblasHandle_t handle, double* d1, kilnblasStride strided1,
    double* d2, kilnblasStride strided2, double* x1, kilnblasStride stridex1, const double* y1, kilnblasStride stridey1,
    double* param, kilnblasStride strideparam, int batchCount);

KILN_API kilnblasStatus_t kilnblasSrotmg_64(kilnblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1,
    float* param);
KILN_API kilnblasStatus_t kilnblasDrotmg_64(kilnblasHandle_t handle, double* d1, double* d2, double* x1,
    const double* y1, double* param);

KILN_API kilnblasStatus_t kilnblasSrotmgBatched_64(kilnblasHandle_t handle, float* const d1[], float* const d2[],
    float* const x1[], const float* const y1[], float* const param[], int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmgBatched_64(kilnblasHandle_t handle, double* const d1[], double* const d2[],
    double* const x1[], const double* const y1[], double* const param[], int64_t batchCount);

KILN_API kilnblasStatus_t kilnblasSrotmgStridedBatched_64(kilnblasHandle_t handle, float* d1, kilnblasStride strided1,
    float* d2, kilnblasStride strided2, float* x1, kilnblasStride stridex1, const float* y1, kilnblasStride stridey1,
    float* param, kilnblasStride strideparam, int64_t batchCount);
KILN_API kilnblasStatus_t kilnblasDrotmgStridedBatched_64(kilnblasHandle_t handle, double* d1, kilnblasStride strided1,
    double* d2, kilnblasStride strided2, double* x1, kilnblasStride stridex1, const double* y1, kilnblasStride stridey1,
    double* param, kilnblasStride strideparam, int64_t batchCount);

#ifdef __cplusplus
}
#endif

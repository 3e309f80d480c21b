/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* The names that clBLAS had as AMD's clAmdBlas, for old sources. New code should use <clBLAS.h>, which documents them.
 *
 * clAmdBlasFoo is clblasFoo, except in gemv, symv, gemm, trmm, trsm, syrk and syr2k: there it takes no matrix offsets,
 * and clAmdBlasFooEx is clblasFoo. The library exports none of these names. */
#ifndef CLAMDBLAS_H_
#define CLAMDBLAS_H_

#include <clAmdBlas.version.h>
#include <clBLAS.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef clblasOrder clAmdBlasOrder;
typedef clblasTranspose clAmdBlasTranspose;
typedef clblasUplo clAmdBlasUplo;
typedef clblasDiag clAmdBlasDiag;
typedef clblasSide clAmdBlasSide;
typedef clblasStatus clAmdBlasStatus;

#define clAmdBlasRowMajor clblasRowMajor
#define clAmdBlasColumnMajor clblasColumnMajor
#define clAmdBlasNoTrans clblasNoTrans
#define clAmdBlasTrans clblasTrans
#define clAmdBlasConjTrans clblasConjTrans
#define clAmdBlasUpper clblasUpper
#define clAmdBlasLower clblasLower
#define clAmdBlasUnit clblasUnit
#define clAmdBlasNonUnit clblasNonUnit
#define clAmdBlasLeft clblasLeft
#define clAmdBlasRight clblasRight
#define clAmdBlasSuccess clblasSuccess
#define clAmdBlasInvalidValue clblasInvalidValue
#define clAmdBlasInvalidCommandQueue clblasInvalidCommandQueue
#define clAmdBlasInvalidContext clblasInvalidContext
#define clAmdBlasInvalidMemObject clblasInvalidMemObject
#define clAmdBlasInvalidDevice clblasInvalidDevice
#define clAmdBlasInvalidEventWaitList clblasInvalidEventWaitList
#define clAmdBlasOutOfResources clblasOutOfResources
#define clAmdBlasOutOfHostMemory clblasOutOfHostMemory
#define clAmdBlasInvalidOperation clblasInvalidOperation
#define clAmdBlasCompilerNotAvailable clblasCompilerNotAvailable
#define clAmdBlasBuildProgramFailure clblasBuildProgramFailure
#define clAmdBlasNotImplemented clblasNotImplemented
#define clAmdBlasNotInitialized clblasNotInitialized
#define clAmdBlasInvalidMatA clblasInvalidMatA
#define clAmdBlasInvalidMatB clblasInvalidMatB
#define clAmdBlasInvalidMatC clblasInvalidMatC
#define clAmdBlasInvalidVecX clblasInvalidVecX
#define clAmdBlasInvalidVecY clblasInvalidVecY
#define clAmdBlasInvalidDim clblasInvalidDim
#define clAmdBlasInvalidLeadDimA clblasInvalidLeadDimA
#define clAmdBlasInvalidLeadDimB clblasInvalidLeadDimB
#define clAmdBlasInvalidLeadDimC clblasInvalidLeadDimC
#define clAmdBlasInvalidIncX clblasInvalidIncX
#define clAmdBlasInvalidIncY clblasInvalidIncY
#define clAmdBlasInsufficientMemMatA clblasInsufficientMemMatA
#define clAmdBlasInsufficientMemMatB clblasInsufficientMemMatB
#define clAmdBlasInsufficientMemMatC clblasInsufficientMemMatC
#define clAmdBlasInsufficientMemVecX clblasInsufficientMemVecX
#define clAmdBlasInsufficientMemVecY clblasInsufficientMemVecY

/* ---- The library ---- */

#define clAmdBlasGetVersion clblasGetVersion
#define clAmdBlasSetup clblasSetup
#define clAmdBlasTeardown clblasTeardown

/* These do nothing: no routine uses images. */
cl_ulong clblasAddScratchImage(cl_context context, size_t width, size_t height, clblasStatus* status);
clblasStatus clblasRemoveScratchImage(cl_ulong id);
#define clAmdBlasAddScratchImage clblasAddScratchImage
#define clAmdBlasRemoveScratchImage clblasRemoveScratchImage

/* ---- The routines ---- */

#define clAmdBlasSswap clblasSswap
#define clAmdBlasDswap clblasDswap
#define clAmdBlasCswap clblasCswap
#define clAmdBlasZswap clblasZswap

#define clAmdBlasSscal clblasSscal
#define clAmdBlasDscal clblasDscal
#define clAmdBlasCscal clblasCscal
#define clAmdBlasZscal clblasZscal
#define clAmdBlasCsscal clblasCsscal
#define clAmdBlasZdscal clblasZdscal

#define clAmdBlasScopy clblasScopy
#define clAmdBlasDcopy clblasDcopy
#define clAmdBlasCcopy clblasCcopy
#define clAmdBlasZcopy clblasZcopy

#define clAmdBlasSaxpy clblasSaxpy
#define clAmdBlasDaxpy clblasDaxpy
#define clAmdBlasCaxpy clblasCaxpy
#define clAmdBlasZaxpy clblasZaxpy

#define clAmdBlasSdot clblasSdot
#define clAmdBlasDdot clblasDdot

#define clAmdBlasCdotu clblasCdotu
#define clAmdBlasZdotu clblasZdotu

#define clAmdBlasCdotc clblasCdotc
#define clAmdBlasZdotc clblasZdotc

#define clAmdBlasSnrm2 clblasSnrm2
#define clAmdBlasDnrm2 clblasDnrm2
#define clAmdBlasScnrm2 clblasScnrm2
#define clAmdBlasDznrm2 clblasDznrm2

#define clAmdBlasSasum clblasSasum
#define clAmdBlasDasum clblasDasum
#define clAmdBlasScasum clblasScasum
#define clAmdBlasDzasum clblasDzasum

#define clAmdBlasiSamax clblasiSamax
#define clAmdBlasiDamax clblasiDamax
#define clAmdBlasiCamax clblasiCamax
#define clAmdBlasiZamax clblasiZamax

#define clAmdBlasSrot clblasSrot
#define clAmdBlasDrot clblasDrot
#define clAmdBlasCsrot clblasCsrot
#define clAmdBlasZdrot clblasZdrot

#define clAmdBlasSrotg clblasSrotg
#define clAmdBlasDrotg clblasDrotg
#define clAmdBlasCrotg clblasCrotg
#define clAmdBlasZrotg clblasZrotg

#define clAmdBlasSrotm clblasSrotm
#define clAmdBlasDrotm clblasDrotm

#define clAmdBlasSrotmg clblasSrotmg
#define clAmdBlasDrotmg clblasDrotmg

#define clAmdBlasSgemvEx clblasSgemv
static __inline clblasStatus clAmdBlasSgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N,
    cl_float alpha, cl_mem A, size_t lda, cl_mem X, size_t offx, int incx, cl_float beta, cl_mem Y, size_t offy,
    int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasSgemv(order, trans, M, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDgemvEx clblasDgemv
static __inline clblasStatus clAmdBlasDgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N,
    cl_double alpha, cl_mem A, size_t lda, cl_mem X, size_t offx, int incx, cl_double beta, cl_mem Y, size_t offy,
    int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasDgemv(order, trans, M, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasCgemvEx clblasCgemv
static __inline clblasStatus clAmdBlasCgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N,
    FloatComplex alpha, cl_mem A, size_t lda, cl_mem X, size_t offx, int incx, FloatComplex beta, cl_mem Y, size_t offy,
    int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasCgemv(order, trans, M, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasZgemvEx clblasZgemv
static __inline clblasStatus clAmdBlasZgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N,
    DoubleComplex alpha, cl_mem A, size_t lda, cl_mem X, size_t offx, int incx, DoubleComplex beta, cl_mem Y,
    size_t offy, int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasZgemv(order, trans, M, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}

#define clAmdBlasSgbmv clblasSgbmv
#define clAmdBlasDgbmv clblasDgbmv
#define clAmdBlasCgbmv clblasCgbmv
#define clAmdBlasZgbmv clblasZgbmv

#define clAmdBlasSsymvEx clblasSsymv
static __inline clblasStatus clAmdBlasSsymv(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem A,
    size_t lda, cl_mem X, size_t offx, int incx, cl_float beta, cl_mem Y, size_t offy, int incy,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasSsymv(order, uplo, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDsymvEx clblasDsymv
static __inline clblasStatus clAmdBlasDsymv(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem A,
    size_t lda, cl_mem X, size_t offx, int incx, cl_double beta, cl_mem Y, size_t offy, int incy,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasDsymv(order, uplo, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}

#define clAmdBlasChemv clblasChemv
#define clAmdBlasZhemv clblasZhemv

#define clAmdBlasSsbmv clblasSsbmv
#define clAmdBlasDsbmv clblasDsbmv

#define clAmdBlasChbmv clblasChbmv
#define clAmdBlasZhbmv clblasZhbmv

#define clAmdBlasSspmv clblasSspmv
#define clAmdBlasDspmv clblasDspmv

#define clAmdBlasChpmv clblasChpmv
#define clAmdBlasZhpmv clblasZhpmv

#define clAmdBlasStrmv clblasStrmv
#define clAmdBlasDtrmv clblasDtrmv
#define clAmdBlasCtrmv clblasCtrmv
#define clAmdBlasZtrmv clblasZtrmv

#define clAmdBlasStbmv clblasStbmv
#define clAmdBlasDtbmv clblasDtbmv
#define clAmdBlasCtbmv clblasCtbmv
#define clAmdBlasZtbmv clblasZtbmv

#define clAmdBlasStpmv clblasStpmv
#define clAmdBlasDtpmv clblasDtpmv
#define clAmdBlasCtpmv clblasCtpmv
#define clAmdBlasZtpmv clblasZtpmv

#define clAmdBlasStrsv clblasStrsv
#define clAmdBlasDtrsv clblasDtrsv
#define clAmdBlasCtrsv clblasCtrsv
#define clAmdBlasZtrsv clblasZtrsv

#define clAmdBlasStbsv clblasStbsv
#define clAmdBlasDtbsv clblasDtbsv
#define clAmdBlasCtbsv clblasCtbsv
#define clAmdBlasZtbsv clblasZtbsv

#define clAmdBlasStpsv clblasStpsv
#define clAmdBlasDtpsv clblasDtpsv
#define clAmdBlasCtpsv clblasCtpsv
#define clAmdBlasZtpsv clblasZtpsv

#define clAmdBlasSger clblasSger
#define clAmdBlasDger clblasDger

#define clAmdBlasCgeru clblasCgeru
#define clAmdBlasZgeru clblasZgeru

#define clAmdBlasCgerc clblasCgerc
#define clAmdBlasZgerc clblasZgerc

#define clAmdBlasSsyr clblasSsyr
#define clAmdBlasDsyr clblasDsyr

#define clAmdBlasCher clblasCher
#define clAmdBlasZher clblasZher

#define clAmdBlasSspr clblasSspr
#define clAmdBlasDspr clblasDspr

#define clAmdBlasChpr clblasChpr
#define clAmdBlasZhpr clblasZhpr

#define clAmdBlasSsyr2 clblasSsyr2
#define clAmdBlasDsyr2 clblasDsyr2

#define clAmdBlasCher2 clblasCher2
#define clAmdBlasZher2 clblasZher2

#define clAmdBlasSspr2 clblasSspr2
#define clAmdBlasDspr2 clblasDspr2

#define clAmdBlasChpr2 clblasChpr2
#define clAmdBlasZhpr2 clblasZhpr2

#define clAmdBlasSgemmEx clblasSgemm
static __inline clblasStatus clAmdBlasSgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M,
    size_t N, size_t K, cl_float alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, cl_float beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasSgemm(order, transA, transB, M, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDgemmEx clblasDgemm
static __inline clblasStatus clAmdBlasDgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M,
    size_t N, size_t K, cl_double alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, cl_double beta, cl_mem C,
    size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasDgemm(order, transA, transB, M, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasCgemmEx clblasCgemm
static __inline clblasStatus clAmdBlasCgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M,
    size_t N, size_t K, FloatComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, FloatComplex beta, cl_mem C,
    size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasCgemm(order, transA, transB, M, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasZgemmEx clblasZgemm
static __inline clblasStatus clAmdBlasZgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M,
    size_t N, size_t K, DoubleComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, DoubleComplex beta, cl_mem C,
    size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasZgemm(order, transA, transB, M, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                     commandQueues, numEventsInWaitList, eventWaitList, events);
}

#define clAmdBlasSsymm clblasSsymm
#define clAmdBlasDsymm clblasDsymm
#define clAmdBlasCsymm clblasCsymm
#define clAmdBlasZsymm clblasZsymm

#define clAmdBlasChemm clblasChemm
#define clAmdBlasZhemm clblasZhemm

#define clAmdBlasSsyrkEx clblasSsyrk
static __inline clblasStatus clAmdBlasSsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, cl_float alpha, cl_mem A, size_t lda, cl_float beta, cl_mem C, size_t ldc, cl_uint numCommandQueues,
    cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events) {
  return clblasSsyrk(order, uplo, trans, N, K, alpha, A, 0, lda, beta, C, 0, ldc, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDsyrkEx clblasDsyrk
static __inline clblasStatus clAmdBlasDsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, cl_double alpha, cl_mem A, size_t lda, cl_double beta, cl_mem C, size_t ldc, cl_uint numCommandQueues,
    cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events) {
  return clblasDsyrk(order, uplo, trans, N, K, alpha, A, 0, lda, beta, C, 0, ldc, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasCsyrkEx clblasCsyrk
static __inline clblasStatus clAmdBlasCsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, FloatComplex alpha, cl_mem A, size_t lda, FloatComplex beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasCsyrk(order, uplo, trans, N, K, alpha, A, 0, lda, beta, C, 0, ldc, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasZsyrkEx clblasZsyrk
static __inline clblasStatus clAmdBlasZsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, DoubleComplex alpha, cl_mem A, size_t lda, DoubleComplex beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasZsyrk(order, uplo, trans, N, K, alpha, A, 0, lda, beta, C, 0, ldc, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}

#define clAmdBlasCherk clblasCherk
#define clAmdBlasZherk clblasZherk

#define clAmdBlasSsyr2kEx clblasSsyr2k
static __inline clblasStatus clAmdBlasSsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, cl_float alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, cl_float beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasSsyr2k(order, uplo, trans, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                      commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDsyr2kEx clblasDsyr2k
static __inline clblasStatus clAmdBlasDsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, cl_double alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, cl_double beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasDsyr2k(order, uplo, trans, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                      commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasCsyr2kEx clblasCsyr2k
static __inline clblasStatus clAmdBlasCsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, FloatComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, FloatComplex beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasCsyr2k(order, uplo, trans, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                      commandQueues, numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasZsyr2kEx clblasZsyr2k
static __inline clblasStatus clAmdBlasZsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N,
    size_t K, DoubleComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, DoubleComplex beta, cl_mem C, size_t ldc,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasZsyr2k(order, uplo, trans, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, numCommandQueues,
                      commandQueues, numEventsInWaitList, eventWaitList, events);
}

#define clAmdBlasCher2k clblasCher2k
#define clAmdBlasZher2k clblasZher2k

#define clAmdBlasStrmmEx clblasStrmm
static __inline clblasStatus clAmdBlasStrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, cl_float alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasStrmm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDtrmmEx clblasDtrmm
static __inline clblasStatus clAmdBlasDtrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, cl_double alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasDtrmm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasCtrmmEx clblasCtrmm
static __inline clblasStatus clAmdBlasCtrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, FloatComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasCtrmm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasZtrmmEx clblasZtrmm
static __inline clblasStatus clAmdBlasZtrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, DoubleComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasZtrmm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}

#define clAmdBlasStrsmEx clblasStrsm
static __inline clblasStatus clAmdBlasStrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, cl_float alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasStrsm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasDtrsmEx clblasDtrsm
static __inline clblasStatus clAmdBlasDtrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, cl_double alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasDtrsm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasCtrsmEx clblasCtrsm
static __inline clblasStatus clAmdBlasCtrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, FloatComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasCtrsm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}
#define clAmdBlasZtrsmEx clblasZtrsm
static __inline clblasStatus clAmdBlasZtrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t M, size_t N, DoubleComplex alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb,
    cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
    const cl_event* eventWaitList, cl_event* events) {
  return clblasZtrsm(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, numCommandQueues, commandQueues,
                     numEventsInWaitList, eventWaitList, events);
}

#ifdef __cplusplus
}
#endif

#endif

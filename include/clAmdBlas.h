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

/* ---- Level 1 ---- */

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
#define clAmdBlasSrotg clblasSrotg
#define clAmdBlasDrotg clblasDrotg
#define clAmdBlasCrotg clblasCrotg
#define clAmdBlasZrotg clblasZrotg
#define clAmdBlasSrotmg clblasSrotmg
#define clAmdBlasDrotmg clblasDrotmg
#define clAmdBlasSrot clblasSrot
#define clAmdBlasDrot clblasDrot
#define clAmdBlasCsrot clblasCsrot
#define clAmdBlasZdrot clblasZdrot
#define clAmdBlasSrotm clblasSrotm
#define clAmdBlasDrotm clblasDrotm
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

/* ---- Level 2 ---- */

#define clAmdBlasSgbmv clblasSgbmv
#define clAmdBlasDgbmv clblasDgbmv
#define clAmdBlasCgbmv clblasCgbmv
#define clAmdBlasZgbmv clblasZgbmv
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

/* ---- Level 3 ---- */

#define clAmdBlasSsymm clblasSsymm
#define clAmdBlasDsymm clblasDsymm
#define clAmdBlasCsymm clblasCsymm
#define clAmdBlasZsymm clblasZsymm
#define clAmdBlasChemm clblasChemm
#define clAmdBlasZhemm clblasZhemm
#define clAmdBlasCherk clblasCherk
#define clAmdBlasZherk clblasZherk
#define clAmdBlasCher2k clblasCher2k
#define clAmdBlasZher2k clblasZher2k

/* ---- With matrix offsets ---- */

#define clAmdBlasSgemvEx clblasSgemv
#define clAmdBlasDgemvEx clblasDgemv
#define clAmdBlasCgemvEx clblasCgemv
#define clAmdBlasZgemvEx clblasZgemv
#define clAmdBlasSsymvEx clblasSsymv
#define clAmdBlasDsymvEx clblasDsymv
#define clAmdBlasSgemmEx clblasSgemm
#define clAmdBlasDgemmEx clblasDgemm
#define clAmdBlasCgemmEx clblasCgemm
#define clAmdBlasZgemmEx clblasZgemm
#define clAmdBlasStrmmEx clblasStrmm
#define clAmdBlasDtrmmEx clblasDtrmm
#define clAmdBlasCtrmmEx clblasCtrmm
#define clAmdBlasZtrmmEx clblasZtrmm
#define clAmdBlasStrsmEx clblasStrsm
#define clAmdBlasDtrsmEx clblasDtrsm
#define clAmdBlasCtrsmEx clblasCtrsm
#define clAmdBlasZtrsmEx clblasZtrsm
#define clAmdBlasSsyrkEx clblasSsyrk
#define clAmdBlasDsyrkEx clblasDsyrk
#define clAmdBlasCsyrkEx clblasCsyrk
#define clAmdBlasZsyrkEx clblasZsyrk
#define clAmdBlasSsyr2kEx clblasSsyr2k
#define clAmdBlasDsyr2kEx clblasDsyr2k
#define clAmdBlasCsyr2kEx clblasCsyr2k
#define clAmdBlasZsyr2kEx clblasZsyr2k

/* ---- Without matrix offsets ---- */

#define CLAMDBLAS_QUEUE_PARAMETERS                                                        \
  cl_uint numCommandQueues, cl_command_queue *commandQueues, cl_uint numEventsInWaitList, \
      const cl_event *eventWaitList, cl_event *events
#define CLAMDBLAS_QUEUES numCommandQueues, commandQueues, numEventsInWaitList, eventWaitList, events

/* P is the letter of a precision, and T its type. */
#define CLAMDBLAS_DEFINE_ROUTINES(P, T)                                                                                \
  static __inline clblasStatus clAmdBlas##P##gemv(                                                                     \
      clblasOrder order, clblasTranspose transA, size_t M, size_t N, T alpha, cl_mem A, size_t lda, cl_mem X,          \
      size_t offx, int incx, T beta, cl_mem Y, size_t offy, int incy, CLAMDBLAS_QUEUE_PARAMETERS) {                    \
    return clblas##P##gemv(order, transA, M, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy,                  \
                           CLAMDBLAS_QUEUES);                                                                          \
  }                                                                                                                    \
  static __inline clblasStatus clAmdBlas##P##gemm(                                                                     \
      clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M, size_t N, size_t K, T alpha,        \
      cl_mem A, size_t lda, cl_mem B, size_t ldb, T beta, cl_mem C, size_t ldc, CLAMDBLAS_QUEUE_PARAMETERS) {          \
    return clblas##P##gemm(order, transA, transB, M, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc,               \
                           CLAMDBLAS_QUEUES);                                                                          \
  }                                                                                                                    \
  static __inline clblasStatus clAmdBlas##P##trmm(                                                                     \
      clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose transA, clblasDiag diag, size_t M,          \
      size_t N, T alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, CLAMDBLAS_QUEUE_PARAMETERS) {                     \
    return clblas##P##trmm(order, side, uplo, transA, diag, M, N, alpha, A, 0, lda, B, 0, ldb, CLAMDBLAS_QUEUES);      \
  }                                                                                                                    \
  static __inline clblasStatus clAmdBlas##P##trsm(                                                                     \
      clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose transA, clblasDiag diag, size_t M,          \
      size_t N, T alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, CLAMDBLAS_QUEUE_PARAMETERS) {                     \
    return clblas##P##trsm(order, side, uplo, transA, diag, M, N, alpha, A, 0, lda, B, 0, ldb, CLAMDBLAS_QUEUES);      \
  }                                                                                                                    \
  static __inline clblasStatus clAmdBlas##P##syrk(clblasOrder order, clblasUplo uplo, clblasTranspose transA,          \
                                                  size_t N, size_t K, T alpha, cl_mem A, size_t lda, T beta, cl_mem C, \
                                                  size_t ldc, CLAMDBLAS_QUEUE_PARAMETERS) {                            \
    return clblas##P##syrk(order, uplo, transA, N, K, alpha, A, 0, lda, beta, C, 0, ldc, CLAMDBLAS_QUEUES);            \
  }                                                                                                                    \
  static __inline clblasStatus clAmdBlas##P##syr2k(                                                                    \
      clblasOrder order, clblasUplo uplo, clblasTranspose transAB, size_t N, size_t K, T alpha, cl_mem A, size_t lda,  \
      cl_mem B, size_t ldb, T beta, cl_mem C, size_t ldc, CLAMDBLAS_QUEUE_PARAMETERS) {                                \
    return clblas##P##syr2k(order, uplo, transAB, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc,                  \
                            CLAMDBLAS_QUEUES);                                                                         \
  }

#define CLAMDBLAS_DEFINE_SYMV(P, T)                                                                                 \
  static __inline clblasStatus clAmdBlas##P##symv(clblasOrder order, clblasUplo uplo, size_t N, T alpha, cl_mem A,  \
                                                  size_t lda, cl_mem X, size_t offx, int incx, T beta, cl_mem Y,    \
                                                  size_t offy, int incy, CLAMDBLAS_QUEUE_PARAMETERS) {              \
    return clblas##P##symv(order, uplo, N, alpha, A, 0, lda, X, offx, incx, beta, Y, offy, incy, CLAMDBLAS_QUEUES); \
  }

CLAMDBLAS_DEFINE_ROUTINES(S, cl_float)
CLAMDBLAS_DEFINE_ROUTINES(D, cl_double)
CLAMDBLAS_DEFINE_ROUTINES(C, FloatComplex)
CLAMDBLAS_DEFINE_ROUTINES(Z, DoubleComplex)
CLAMDBLAS_DEFINE_SYMV(S, cl_float)
CLAMDBLAS_DEFINE_SYMV(D, cl_double)

#undef CLAMDBLAS_DEFINE_SYMV
#undef CLAMDBLAS_DEFINE_ROUTINES
#undef CLAMDBLAS_QUEUES
#undef CLAMDBLAS_QUEUE_PARAMETERS

#ifdef __cplusplus
}
#endif

#endif

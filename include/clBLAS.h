/* The interface of clBLAS 2.12, on KilnBLAS. Link with -lclBLAS.
 *
 * Offsets, increments and leading dimensions count elements. A vector with a negative increment is walked from its far
 * end, and its offset still names its lowest address. A size or increment of 0 is an error. Results go to buffers.
 * Scratch buffers are ignored and may be NULL.
 *
 * A routine enqueues its work on the first queue, behind the wait list, and returns without waiting. Unless `events`
 * is NULL, each of its numCommandQueues slots receives an event that covers all the work, for the caller to release.
 * A call that is refused touches neither its outputs nor `events`; KILN_LOG=1 shows the reason.
 *
 * Any thread may call a routine at any time, except during clblasTeardown. */
#ifndef CLBLAS_H_
#define CLBLAS_H_

#if defined(__APPLE__) || defined(__MACOSX)
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif

#include <clBLAS-complex.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum clblasOrder_ { clblasRowMajor, clblasColumnMajor } clblasOrder;
typedef enum clblasTranspose_ { clblasNoTrans, clblasTrans, clblasConjTrans } clblasTranspose;
typedef enum clblasUplo_ { clblasUpper, clblasLower } clblasUplo;
typedef enum clblasDiag_ { clblasUnit, clblasNonUnit } clblasDiag;
typedef enum clblasSide_ { clblasLeft, clblasRight } clblasSide;

/* Any other OpenCL error code is passed on as it is. */
typedef enum clblasStatus_ {
  clblasSuccess = CL_SUCCESS,
  clblasInvalidValue = CL_INVALID_VALUE,
  clblasInvalidCommandQueue = CL_INVALID_COMMAND_QUEUE,
  clblasInvalidContext = CL_INVALID_CONTEXT, /* a buffer or event is from another context than the queue */
  clblasInvalidMemObject = CL_INVALID_MEM_OBJECT,
  clblasInvalidDevice = CL_INVALID_DEVICE, /* the device has no double precision */
  clblasInvalidEventWaitList = CL_INVALID_EVENT_WAIT_LIST,
  clblasOutOfResources = CL_OUT_OF_RESOURCES,
  clblasOutOfHostMemory = CL_OUT_OF_HOST_MEMORY,
  clblasInvalidOperation = CL_INVALID_OPERATION,
  clblasCompilerNotAvailable = CL_COMPILER_NOT_AVAILABLE,
  clblasBuildProgramFailure = CL_BUILD_PROGRAM_FAILURE,

  clblasNotImplemented = -1024,
  clblasNotInitialized, /* clblasSetup has not been called */
  clblasInvalidMatA,    /* the operand is NULL, or not a buffer */
  clblasInvalidMatB,
  clblasInvalidMatC,
  clblasInvalidVecX,
  clblasInvalidVecY,
  clblasInvalidDim,      /* a size is 0 */
  clblasInvalidLeadDimA, /* the leading dimension is less than a stored column or row */
  clblasInvalidLeadDimB,
  clblasInvalidLeadDimC,
  clblasInvalidIncX, /* the increment is 0 */
  clblasInvalidIncY,
  clblasInsufficientMemMatA, /* the operand ends beyond its buffer */
  clblasInsufficientMemMatB,
  clblasInsufficientMemMatC,
  clblasInsufficientMemVecX,
  clblasInsufficientMemVecY
} clblasStatus;

/* ---- The library ---- */

/* Stores the numbers of <clBLAS.version.h>. Needs no clblasSetup. */
clblasStatus clblasGetVersion(cl_uint* major, cl_uint* minor, cl_uint* patch);

/* Must precede every routine but scal and gemm. Further calls do nothing until clblasTeardown.
 * If KILN_PRECOMPILE lists routines (such as "level1,sgemm"), their kernels are built now for kilnblasDefaultDevice(),
 * and a failure leaves the library not set up. Otherwise this makes no OpenCL call. */
clblasStatus clblasSetup(void);

/* Undoes any number of calls of clblasSetup, and frees every program, kernel, buffer and context reference that the
 * routines have kept. Work in flight is unaffected, and clblasSetup may follow again. */
void clblasTeardown(void);

/* ---- Level 1 ---- */

/* Exchanges X and Y. */
clblasStatus clblasSswap(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDswap(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCswap(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZswap(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* X = alpha * X. Does nothing if incx < 0. */
clblasStatus clblasSscal(size_t N, cl_float alpha, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDscal(size_t N, cl_double alpha, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCscal(size_t N, FloatComplex alpha, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZscal(size_t N, DoubleComplex alpha, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCsscal(size_t N, cl_float alpha, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);
clblasStatus clblasZdscal(size_t N, cl_double alpha, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);

/* Y = X. */
clblasStatus clblasScopy(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDcopy(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCcopy(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZcopy(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* Y = alpha * X + Y. */
clblasStatus clblasSaxpy(size_t N, cl_float alpha, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDaxpy(size_t N, cl_double alpha, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCaxpy(size_t N, FloatComplex alpha, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZaxpy(size_t N, DoubleComplex alpha, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy,
                         int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* result = the sum of X * Y, or of conj(X) * Y for dotc. */
clblasStatus clblasSdot(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                        size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                        cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                        cl_event* events);
clblasStatus clblasDdot(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                        size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                        cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                        cl_event* events);
clblasStatus clblasCdotu(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZdotu(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCdotc(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZdotc(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* Finds the rotation (C, S) that turns (A, B) into (r, 0), and stores r in A. C is real. A real B receives Netlib's z;
 * a complex B is unchanged. */
clblasStatus clblasSrotg(cl_mem A, size_t offA, cl_mem B, size_t offB, cl_mem C, size_t offC, cl_mem S, size_t offS,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDrotg(cl_mem A, size_t offA, cl_mem B, size_t offB, cl_mem C, size_t offC, cl_mem S, size_t offS,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCrotg(cl_mem A, size_t offA, cl_mem B, size_t offB, cl_mem C, size_t offC, cl_mem S, size_t offS,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZrotg(cl_mem A, size_t offA, cl_mem B, size_t offB, cl_mem C, size_t offC, cl_mem S, size_t offS,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* Finds the modified rotation that zeroes the second component of (sqrt(D1) * X1, sqrt(D2) * Y1), and updates D1, D2
 * and X1. param receives flag, h11, h21, h12, h22, except for the entries that the flag implies. */
clblasStatus clblasSrotmg(cl_mem D1, size_t offD1, cl_mem D2, size_t offD2, cl_mem X1, size_t offX1, cl_mem Y1,
                          size_t offY1, cl_mem param, size_t offParam, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);
clblasStatus clblasDrotmg(cl_mem D1, size_t offD1, cl_mem D2, size_t offD2, cl_mem X1, size_t offX1, cl_mem Y1,
                          size_t offY1, cl_mem param, size_t offParam, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);

/* (X, Y) = (C * X + S * Y, C * Y - S * X). */
clblasStatus clblasSrot(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_float C,
                        cl_float S, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDrot(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_double C,
                        cl_double S, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCsrot(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_float C,
                         cl_float S, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZdrot(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_double C,
                         cl_double S, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* Applies to X and Y the modified rotation in param. */
clblasStatus clblasSrotm(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_mem param,
                         size_t offParam, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDrotm(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_mem param,
                         size_t offParam, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* result = the Euclidean norm of X, as a real number, or 0 if incx < 0. */
clblasStatus clblasSnrm2(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDnrm2(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasScnrm2(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDznrm2(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* result = the sum of |re| + |im| over X, as a real number, or 0 if incx < 0. */
clblasStatus clblasSasum(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDasum(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasScasum(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDzasum(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* result = a cl_uint: the index, from 1, of the first NaN or else the first largest |re| + |im|, or 0 if incx < 0. */
clblasStatus clblasiSamax(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasiDamax(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasiCamax(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasiZamax(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,
                          cl_mem scratchBuff, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* ---- Level 3 ---- */

/* C = alpha * op(A) * op(B) + beta * C, where op(A) is M x K and op(B) is K x N. K may be 0, and then A and B may be
 * NULL. A and B do not reach the result if alpha is 0, nor does the old C if beta is 0. */
clblasStatus clblasSgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M, size_t N,
                         size_t K, cl_float alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb,
                         cl_float beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M, size_t N,
                         size_t K, cl_double alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, cl_double beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M, size_t N,
                         size_t K, FloatComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, FloatComplex beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZgemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M, size_t N,
                         size_t K, DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, DoubleComplex beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

#ifdef __cplusplus
}
#endif

#endif

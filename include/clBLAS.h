/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* The interface of clBLAS 2.12, on KilnBLAS. Link with -lclBLAS.
 *
 * Offsets, increments and leading dimensions count elements. A vector with a negative increment is walked from its far
 * end, and its offset still names its lowest address. M, N or an increment of 0 is an error. Results go to buffers,
 * and a bad one has the status of X in asum and iamax, and that of Y in dot and nrm2. Scratch buffers are ignored and
 * may be NULL. op(A) is A, A^T or A^H for clblasNoTrans, clblasTrans or clblasConjTrans, also if A is real.
 *
 * A routine enqueues its work on the first queue, behind the wait list, and returns without waiting. Unless `events`
 * is NULL, each of its numCommandQueues slots receives an event that covers all the work, for the caller to release.
 * A call that is refused touches neither its outputs nor `events`; KILN_LOG=1 shows the reason. If the driver
 * or a build fails instead, the outputs are undefined.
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

/* A C caller may pass any int, which is then refused. C++ allows such values only if the type is spelt out. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define CLBLAS_ANY_INT : int
#else
#define CLBLAS_ANY_INT
#endif

typedef enum clblasOrder_ CLBLAS_ANY_INT { clblasRowMajor, clblasColumnMajor } clblasOrder;
typedef enum clblasTranspose_ CLBLAS_ANY_INT { clblasNoTrans, clblasTrans, clblasConjTrans } clblasTranspose;
typedef enum clblasUplo_ CLBLAS_ANY_INT { clblasUpper, clblasLower } clblasUplo;
typedef enum clblasDiag_ CLBLAS_ANY_INT { clblasUnit, clblasNonUnit } clblasDiag;
typedef enum clblasSide_ CLBLAS_ANY_INT { clblasLeft, clblasRight } clblasSide;

/* Any other OpenCL error code is passed on as it is. */
typedef enum clblasStatus_ CLBLAS_ANY_INT {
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

/* Must precede every routine but scal, gemm and a column-major Dtrsm. Further calls do nothing until clblasTeardown.
 * If KILN_PRECOMPILE lists routines (such as "level1,sgemm"), their kernels are built now for kilnblasDefaultDevice().
 * Otherwise this makes no OpenCL call. A failure, or a bad KILN_ variable, leaves the library not set up. */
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

/* Y = alpha * X + Y. Does nothing if alpha is 0. */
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

/* result = the sum of X * Y, for real vectors. */
clblasStatus clblasSdot(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                        size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                        cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                        cl_event* events);
clblasStatus clblasDdot(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                        size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                        cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                        cl_event* events);

/* result = the sum of X * Y, for complex vectors. */
clblasStatus clblasCdotu(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZdotu(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* result = the sum of conj(X) * Y, for complex vectors. */
clblasStatus clblasCdotc(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZdotc(size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,
                         size_t offy, int incy, cl_mem scratchBuff, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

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

/* result = the index, from 1, of the first NaN or else the first largest |re| + |im|, or 0 if incx < 0. It is a
 * cl_uint. */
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

/* Finds the rotation (C, S) that turns (A, B) into (r, 0), and stores r in A. C is real. A real B receives Netlib's
 * z, and a complex B is unchanged. */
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

/* Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22. A flag of 0 implies h11 = h22 =
 * 1, and 1 implies h21 = -1 and h12 = 1. A flag of -1 implies nothing, and -2 the identity. */
clblasStatus clblasSrotm(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_mem param,
                         size_t offParam, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDrotm(size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_mem param,
                         size_t offParam, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* Finds the modified rotation that zeroes the second component of (sqrt(D1) * X1, sqrt(D2) * Y1), and updates D1, D2
 * and X1. param receives it as rotm takes it, but the parts that its flag implies keep their values. */
clblasStatus clblasSrotmg(cl_mem D1, size_t offD1, cl_mem D2, size_t offD2, cl_mem X1, size_t offX1, cl_mem Y1,
                          size_t offY1, cl_mem param, size_t offParam, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);
clblasStatus clblasDrotmg(cl_mem D1, size_t offD1, cl_mem D2, size_t offD2, cl_mem X1, size_t offX1, cl_mem Y1,
                          size_t offY1, cl_mem param, size_t offParam, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);

/* ---- Level 2 ----
 *
 * These never reach a result, here or in level 3: the inputs if alpha is 0, the old output if beta is 0, the triangle
 * that uplo does not name, a unit diagonal, and the imaginary parts of a Hermitian diagonal.
 *
 * Bands and packed triangles are stored as in CBLAS. Element (i, j) of a band is A[KU + i - j + j * lda] in
 * column-major order, and A[KL + j - i + i * lda] in row-major order, so lda is at least KL + KU + 1. K stands for KL
 * or KU, as uplo says, and the other is 0. All three may be 0. A packed triangle is its columns or rows one after
 * another. */

/* Y = alpha * op(A) * X + beta * Y, where A is M x N. */
clblasStatus clblasSgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, cl_float alpha, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_float beta, cl_mem Y, size_t offy,
                         int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, cl_double alpha, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_double beta, cl_mem Y,
                         size_t offy, int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, FloatComplex alpha, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, FloatComplex beta, cl_mem Y,
                         size_t offy, int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZgemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, DoubleComplex alpha, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, DoubleComplex beta, cl_mem Y,
                         size_t offy, int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* As gemv, for a band with KL diagonals below the main one and KU above. */
clblasStatus clblasSgbmv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, size_t KL, size_t KU,
                         cl_float alpha, cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx,
                         cl_float beta, cl_mem Y, size_t offy, int incy, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDgbmv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, size_t KL, size_t KU,
                         cl_double alpha, cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx,
                         cl_double beta, cl_mem Y, size_t offy, int incy, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCgbmv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, size_t KL, size_t KU,
                         FloatComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx,
                         FloatComplex beta, cl_mem Y, size_t offy, int incy, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZgbmv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, size_t KL, size_t KU,
                         DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx,
                         DoubleComplex beta, cl_mem Y, size_t offy, int incy, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* Y = alpha * A * X + beta * Y, for a symmetric A. */
clblasStatus clblasSsymv(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem A, size_t offA,
                         size_t lda, cl_mem X, size_t offx, int incx, cl_float beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDsymv(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem A, size_t offA,
                         size_t lda, cl_mem X, size_t offx, int incx, cl_double beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* Y = alpha * A * X + beta * Y, for a Hermitian A. */
clblasStatus clblasChemv(clblasOrder order, clblasUplo uplo, size_t N, FloatComplex alpha, cl_mem A, size_t offA,
                         size_t lda, cl_mem X, size_t offx, int incx, FloatComplex beta, cl_mem Y, size_t offy,
                         int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZhemv(clblasOrder order, clblasUplo uplo, size_t N, DoubleComplex alpha, cl_mem A, size_t offA,
                         size_t lda, cl_mem X, size_t offx, int incx, DoubleComplex beta, cl_mem Y, size_t offy,
                         int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* As symv, for a real band with K diagonals beside the main one. */
clblasStatus clblasSsbmv(clblasOrder order, clblasUplo uplo, size_t N, size_t K, cl_float alpha, cl_mem A, size_t offA,
                         size_t lda, cl_mem X, size_t offx, int incx, cl_float beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDsbmv(clblasOrder order, clblasUplo uplo, size_t N, size_t K, cl_double alpha, cl_mem A, size_t offA,
                         size_t lda, cl_mem X, size_t offx, int incx, cl_double beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* As hemv, for a band with K diagonals beside the main one. */
clblasStatus clblasChbmv(clblasOrder order, clblasUplo uplo, size_t N, size_t K, FloatComplex alpha, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, FloatComplex beta, cl_mem Y,
                         size_t offy, int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZhbmv(clblasOrder order, clblasUplo uplo, size_t N, size_t K, DoubleComplex alpha, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, DoubleComplex beta, cl_mem Y,
                         size_t offy, int incy, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* As symv, for a real packed AP. */
clblasStatus clblasSspmv(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem AP, size_t offA, cl_mem X,
                         size_t offx, int incx, cl_float beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDspmv(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem AP, size_t offA,
                         cl_mem X, size_t offx, int incx, cl_double beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* As hemv, for a packed AP. */
clblasStatus clblasChpmv(clblasOrder order, clblasUplo uplo, size_t N, FloatComplex alpha, cl_mem AP, size_t offA,
                         cl_mem X, size_t offx, int incx, FloatComplex beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZhpmv(clblasOrder order, clblasUplo uplo, size_t N, DoubleComplex alpha, cl_mem AP, size_t offA,
                         cl_mem X, size_t offx, int incx, DoubleComplex beta, cl_mem Y, size_t offy, int incy,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* X = op(A) * X, for a triangular A. */
clblasStatus clblasStrmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDtrmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCtrmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZtrmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* As trmv, for a band with K diagonals beside the main one. */
clblasStatus clblasStbmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDtbmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCtbmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZtbmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* As trmv, for a packed AP. */
clblasStatus clblasStpmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDtpmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCtpmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZtpmv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_mem scratchBuff,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* Solves op(A) * X = b by substitution, for a triangular A. X holds b at first. Nothing tests whether A is singular. */
clblasStatus clblasStrsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDtrsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCtrsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZtrsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A,
                         size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* As trsv, for a band with K diagonals beside the main one. */
clblasStatus clblasStbsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDtbsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCtbsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZtbsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,
                         cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* As trsv, for a packed AP. */
clblasStatus clblasStpsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDtpsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasCtpsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZtpsv(clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N,
                         cl_mem AP, size_t offA, cl_mem X, size_t offx, int incx, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* A += alpha * X * Y^T, where A is real and M x N. */
clblasStatus clblasSger(clblasOrder order, size_t M, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                        cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                        cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                        cl_event* events);
clblasStatus clblasDger(clblasOrder order, size_t M, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                        cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                        cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                        cl_event* events);

/* A += alpha * X * Y^T, where A is complex and M x N. */
clblasStatus clblasCgeru(clblasOrder order, size_t M, size_t N, FloatComplex alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZgeru(clblasOrder order, size_t M, size_t N, DoubleComplex alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* A += alpha * X * Y^H, where A is complex and M x N. */
clblasStatus clblasCgerc(clblasOrder order, size_t M, size_t N, FloatComplex alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZgerc(clblasOrder order, size_t M, size_t N, DoubleComplex alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* A += alpha * X * X^T, for a symmetric A. */
clblasStatus clblasSsyr(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                        cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDsyr(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                        cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* A += alpha * X * X^H, for a Hermitian A and a real alpha. */
clblasStatus clblasCher(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                        cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZher(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                        cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* As syr, for a packed AP. */
clblasStatus clblasSspr(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                        cl_mem AP, size_t offA, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDspr(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                        cl_mem AP, size_t offA, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* As her, for a packed AP. */
clblasStatus clblasChpr(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                        cl_mem AP, size_t offA, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZhpr(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                        cl_mem AP, size_t offA, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                        cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* A += alpha * (X * Y^T + Y * X^T), for a symmetric A. */
clblasStatus clblasSsyr2(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDsyr2(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* A += alpha * X * Y^H + conj(alpha) * Y * X^H, for a Hermitian A. */
clblasStatus clblasCher2(clblasOrder order, clblasUplo uplo, size_t N, FloatComplex alpha, cl_mem X, size_t offx,
                         int incx, cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZher2(clblasOrder order, clblasUplo uplo, size_t N, DoubleComplex alpha, cl_mem X, size_t offx,
                         int incx, cl_mem Y, size_t offy, int incy, cl_mem A, size_t offA, size_t lda,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* As syr2, for a real packed AP. */
clblasStatus clblasSspr2(clblasOrder order, clblasUplo uplo, size_t N, cl_float alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem AP, size_t offA, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasDspr2(clblasOrder order, clblasUplo uplo, size_t N, cl_double alpha, cl_mem X, size_t offx, int incx,
                         cl_mem Y, size_t offy, int incy, cl_mem AP, size_t offA, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* As her2, for a packed AP. */
clblasStatus clblasChpr2(clblasOrder order, clblasUplo uplo, size_t N, FloatComplex alpha, cl_mem X, size_t offx,
                         int incx, cl_mem Y, size_t offy, int incy, cl_mem AP, size_t offA, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);
clblasStatus clblasZhpr2(clblasOrder order, clblasUplo uplo, size_t N, DoubleComplex alpha, cl_mem X, size_t offx,
                         int incx, cl_mem Y, size_t offy, int incy, cl_mem AP, size_t offA, cl_uint numCommandQueues,
                         cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                         cl_event* events);

/* ---- Level 3 ----
 *
 * K may be 0, and then A and B may be NULL. */

/* C = alpha * op(A) * op(B) + beta * C, where op(A) is M x K and op(B) is K x N. */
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

/* C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is M x N. */
clblasStatus clblasSsymm(clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, cl_float alpha,
                         cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, cl_float beta, cl_mem C,
                         size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDsymm(clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, cl_double alpha,
                         cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, cl_double beta, cl_mem C,
                         size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCsymm(clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, FloatComplex alpha,
                         cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, FloatComplex beta,
                         cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZsymm(clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, DoubleComplex alpha,
                         cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, DoubleComplex beta,
                         cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* As symm, for a Hermitian A. */
clblasStatus clblasChemm(clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, FloatComplex alpha,
                         cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, FloatComplex beta,
                         cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZhemm(clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, DoubleComplex alpha,
                         cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, DoubleComplex beta,
                         cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* C = alpha * op(A) * op(A)^T + beta * C, where op(A) is N x K. On a complex A, op must not conjugate. */
clblasStatus clblasSsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, cl_float alpha,
                         cl_mem A, size_t offA, size_t lda, cl_float beta, cl_mem C, size_t offC, size_t ldc,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, cl_double alpha,
                         cl_mem A, size_t offA, size_t lda, cl_double beta, cl_mem C, size_t offC, size_t ldc,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                         FloatComplex alpha, cl_mem A, size_t offA, size_t lda, FloatComplex beta, cl_mem C,
                         size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZsyrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                         DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, DoubleComplex beta, cl_mem C,
                         size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* C = alpha * op(A) * op(A)^H + beta * C, where op(A) is N x K. alpha and beta are real, and op must not be the
 * plain transpose. */
clblasStatus clblasCherk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, cl_float alpha,
                         cl_mem A, size_t offA, size_t lda, cl_float beta, cl_mem C, size_t offC, size_t ldc,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZherk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, cl_double alpha,
                         cl_mem A, size_t offA, size_t lda, cl_double beta, cl_mem C, size_t offC, size_t ldc,
                         cl_uint numCommandQueues, cl_command_queue* commandQueues, cl_uint numEventsInWaitList,
                         const cl_event* eventWaitList, cl_event* events);

/* C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and op as for syrk. */
clblasStatus clblasSsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, cl_float alpha,
                          cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, cl_float beta, cl_mem C,
                          size_t offC, size_t ldc, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                          cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                          cl_double alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb,
                          cl_double beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);
clblasStatus clblasCsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                          FloatComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb,
                          FloatComplex beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);
clblasStatus clblasZsyr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                          DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb,
                          DoubleComplex beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);

/* C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes, op and beta as for herk. */
clblasStatus clblasCher2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                          FloatComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb,
                          cl_float beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);
clblasStatus clblasZher2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K,
                          DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb,
                          cl_double beta, cl_mem C, size_t offC, size_t ldc, cl_uint numCommandQueues,
                          cl_command_queue* commandQueues, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                          cl_event* events);

/* B = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and B is M x N. */
clblasStatus clblasStrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, cl_float alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDtrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, cl_double alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCtrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, FloatComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B,
                         size_t offB, size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZtrmm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B,
                         size_t offB, size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right) by substitution, where A is triangular and B
 * is M x N, and stores X in B. Nothing tests whether A is singular. */
clblasStatus clblasStrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, cl_float alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasDtrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, cl_double alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB,
                         size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasCtrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, FloatComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B,
                         size_t offB, size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);
clblasStatus clblasZtrsm(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,
                         size_t M, size_t N, DoubleComplex alpha, cl_mem A, size_t offA, size_t lda, cl_mem B,
                         size_t offB, size_t ldb, cl_uint numCommandQueues, cl_command_queue* commandQueues,
                         cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events);

/* ---- Making, moving and filling matrices ----
 *
 * These need no clblasSetup, and treat an element as elemSize bytes. A is the source and B the destination. A window
 * has nx rows and ny columns. It starts in row xA and column yA of A, likewise in B, and must lie within its matrix.
 * Write and Fill demand that even an empty window starts inside. Bad sizes give clblasInvalidValue, and a copy whose
 * source and destination overlap gives CL_MEM_COPY_OVERLAP.
 *
 * The plain form of a function waits for its work. The Async form returns at once and, unless `event` is NULL, stores
 * an event there for the caller to release; its host matrix must stay valid until the work is done. */

/* Stores the leading dimension and the size in bytes of a matrix with `padding` elements after each column or row.
 * Here and below, ld, fullSize and err may be NULL where they are outputs. */
clblasStatus clblasMatrixSizeInfo(clblasOrder order, size_t rows, size_t cols, size_t elemSize, size_t padding,
                                  size_t* ld, size_t* fullSize);

/* Returns a new read-write buffer for a matrix, for the caller to release, or NULL with the status in err. FromHost
 * also uploads a matrix, and waits for that. */
cl_mem clblasCreateMatrix(cl_context context, clblasOrder order, size_t rows, size_t cols, size_t elemSize,
                          size_t padding, size_t* ld, size_t* fullSize, cl_int* err);
cl_mem clblasCreateMatrixWithLd(cl_context context, clblasOrder order, size_t rows, size_t cols, size_t elemSize,
                                size_t ld, size_t* fullSize, cl_int* err);
cl_mem clblasCreateMatrixFromHost(cl_context context, clblasOrder order, size_t rows, size_t cols, size_t elemSize,
                                  size_t ld, void* host, size_t offHost, size_t ldHost, cl_command_queue queue,
                                  cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_int* err);

/* From the host to a buffer: a window, a whole matrix, or contiguous elements. */
clblasStatus clblasWriteSubMatrix(clblasOrder order, size_t elemSize, const void* A, size_t offA, size_t lda,
                                  size_t rowsA, size_t colsA, size_t xA, size_t yA, cl_mem B, size_t offB, size_t ldb,
                                  size_t rowsB, size_t colsB, size_t xB, size_t yB, size_t nx, size_t ny,
                                  cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasWriteSubMatrixAsync(clblasOrder order, size_t elemSize, const void* A, size_t offA, size_t lda,
                                       size_t rowsA, size_t colsA, size_t xA, size_t yA, cl_mem B, size_t offB,
                                       size_t ldb, size_t rowsB, size_t colsB, size_t xB, size_t yB, size_t nx,
                                       size_t ny, cl_command_queue queue, cl_uint numEventsInWaitList,
                                       const cl_event* eventWaitList, cl_event* event);
clblasStatus clblasWriteMatrix(clblasOrder order, size_t rows, size_t cols, size_t elemSize, const void* A, size_t offA,
                               size_t lda, cl_mem B, size_t offB, size_t ldb, cl_command_queue queue,
                               cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasWriteMatrixAsync(clblasOrder order, size_t rows, size_t cols, size_t elemSize, const void* A,
                                    size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, cl_command_queue queue,
                                    cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* event);
clblasStatus clblasWriteVector(size_t count, size_t elemSize, const void* A, size_t offA, cl_mem B, size_t offB,
                               cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasWriteVectorAsync(size_t count, size_t elemSize, const void* A, size_t offA, cl_mem B, size_t offB,
                                    cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                                    cl_event* event);

/* From a buffer to the host: a window, a whole matrix, or contiguous elements. */
clblasStatus clblasReadSubMatrix(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rowsA,
                                 size_t colsA, size_t xA, size_t yA, void* B, size_t offB, size_t ldb, size_t rowsB,
                                 size_t colsB, size_t xB, size_t yB, size_t nx, size_t ny, cl_command_queue queue,
                                 cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasReadSubMatrixAsync(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda,
                                      size_t rowsA, size_t colsA, size_t xA, size_t yA, void* B, size_t offB,
                                      size_t ldb, size_t rowsB, size_t colsB, size_t xB, size_t yB, size_t nx,
                                      size_t ny, cl_command_queue queue, cl_uint numEventsInWaitList,
                                      const cl_event* eventWaitList, cl_event* event);
clblasStatus clblasReadMatrix(clblasOrder order, size_t rows, size_t cols, size_t elemSize, cl_mem A, size_t offA,
                              size_t lda, void* B, size_t offB, size_t ldb, cl_command_queue queue,
                              cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasReadMatrixAsync(clblasOrder order, size_t rows, size_t cols, size_t elemSize, cl_mem A, size_t offA,
                                   size_t lda, void* B, size_t offB, size_t ldb, cl_command_queue queue,
                                   cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* event);
clblasStatus clblasReadVector(size_t count, size_t elemSize, cl_mem A, size_t offA, void* B, size_t offB,
                              cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasReadVectorAsync(size_t count, size_t elemSize, cl_mem A, size_t offA, void* B, size_t offB,
                                   cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                                   cl_event* event);

/* From a buffer to a buffer: a window, a whole matrix, or contiguous elements. */
clblasStatus clblasCopySubMatrix(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rowsA,
                                 size_t colsA, size_t xA, size_t yA, cl_mem B, size_t offB, size_t ldb, size_t rowsB,
                                 size_t colsB, size_t xB, size_t yB, size_t nx, size_t ny, cl_command_queue queue,
                                 cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasCopySubMatrixAsync(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda,
                                      size_t rowsA, size_t colsA, size_t xA, size_t yA, cl_mem B, size_t offB,
                                      size_t ldb, size_t rowsB, size_t colsB, size_t xB, size_t yB, size_t nx,
                                      size_t ny, cl_command_queue queue, cl_uint numEventsInWaitList,
                                      const cl_event* eventWaitList, cl_event* event);
clblasStatus clblasCopyMatrix(clblasOrder order, size_t rows, size_t cols, size_t elemSize, cl_mem A, size_t offA,
                              size_t lda, cl_mem B, size_t offB, size_t ldb, cl_command_queue queue,
                              cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasCopyMatrixAsync(clblasOrder order, size_t rows, size_t cols, size_t elemSize, cl_mem A, size_t offA,
                                   size_t lda, cl_mem B, size_t offB, size_t ldb, cl_command_queue queue,
                                   cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* event);
clblasStatus clblasCopyVector(size_t count, size_t elemSize, cl_mem A, size_t offA, cl_mem B, size_t offB,
                              cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasCopyVectorAsync(size_t count, size_t elemSize, cl_mem A, size_t offA, cl_mem B, size_t offB,
                                   cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                                   cl_event* event);

/* Sets contiguous elements, a whole matrix or a window to the element at `pattern`, which is read before the
 * function returns. elemSize is a power of two, up to 128. */
clblasStatus clblasFillVector(size_t count, size_t elemSize, cl_mem A, size_t offA, const void* pattern,
                              cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasFillVectorAsync(size_t count, size_t elemSize, cl_mem A, size_t offA, const void* pattern,
                                   cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList,
                                   cl_event* event);
clblasStatus clblasFillMatrix(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rows,
                              size_t cols, const void* pattern, cl_command_queue queue, cl_uint numEventsInWaitList,
                              const cl_event* eventWaitList);
clblasStatus clblasFillSubMatrix(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rowsA,
                                 size_t colsA, size_t xA, size_t yA, size_t nx, size_t ny, const void* pattern,
                                 cl_command_queue queue, cl_uint numEventsInWaitList, const cl_event* eventWaitList);
clblasStatus clblasFillSubMatrixAsync(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda,
                                      size_t rowsA, size_t colsA, int xA, int yA, size_t nx, size_t ny,
                                      const void* pattern, cl_command_queue queue, cl_uint numEventsInWaitList,
                                      const cl_event* eventWaitList, cl_event* event);

#ifdef __cplusplus
}
#endif

#endif

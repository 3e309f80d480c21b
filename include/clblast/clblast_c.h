/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* The C interface of CLBlast 1.7, on KilnBLAS.
 *
 * An operand is a buffer, an offset, and an increment or a leading dimension, all in elements. A routine checks its
 * arguments, enqueues its work and returns a status without waiting. If `event` is not null it gets an event that
 * covers all of that work, which the caller must release. With KILN_LOG=1, a refused call says why.
 *
 * A size of 0 is an error. Half is stored as cl_half and computed in float. An index is a cl_uint that counts from
 * 0. The norm and the absolute sum of a complex vector go to the real part of a complex number. */
#pragma once

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#include <kiln/opencl.h>

#define CLBLAST_VERSION_MAJOR 1
#define CLBLAST_VERSION_MINOR 7
#define CLBLAST_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

typedef enum CLBlastStatusCode_ {
  /* OpenCL's own codes. Any other that a driver returns is passed on too. */
  CLBlastSuccess = 0,
  CLBlastOpenCLCompilerNotAvailable = -3,
  CLBlastTempBufferAllocFailure = -4,
  CLBlastOpenCLOutOfResources = -5,
  CLBlastOpenCLOutOfHostMemory = -6,
  CLBlastOpenCLBuildProgramFailure = -11,
  CLBlastInvalidValue = -30,
  CLBlastInvalidCommandQueue = -36,
  CLBlastInvalidMemObject = -38,
  CLBlastInvalidBinary = -42,
  CLBlastInvalidBuildOptions = -43,
  CLBlastInvalidProgram = -44,
  CLBlastInvalidProgramExecutable = -45,
  CLBlastInvalidKernelName = -46,
  CLBlastInvalidKernelDefinition = -47,
  CLBlastInvalidKernel = -48,
  CLBlastInvalidArgIndex = -49,
  CLBlastInvalidArgValue = -50,
  CLBlastInvalidArgSize = -51,
  CLBlastInvalidKernelArgs = -52,
  CLBlastInvalidLocalNumDimensions = -53,
  CLBlastInvalidLocalThreadsTotal = -54,
  CLBlastInvalidLocalThreadsDim = -55,
  CLBlastInvalidGlobalOffset = -56,
  CLBlastInvalidEventWaitList = -57,
  CLBlastInvalidEvent = -58,
  CLBlastInvalidOperation = -59,
  CLBlastInvalidBufferSize = -61,
  CLBlastInvalidGlobalWorkSize = -63,

  /* Bad arguments, in the order in which they are checked. */
  CLBlastInvalidBatchCount = -2049,
  CLBlastInvalidDimension = -1017,
  CLBlastInvalidMatrixA = -1022,
  CLBlastInvalidLeadDimA = -1016,
  CLBlastInsufficientMemoryA = -1011,
  CLBlastInvalidMatrixB = -1021,
  CLBlastInvalidLeadDimB = -1015,
  CLBlastInsufficientMemoryB = -1010,
  CLBlastInvalidMatrixC = -1020,
  CLBlastInvalidLeadDimC = -1014,
  CLBlastInsufficientMemoryC = -1009,
  CLBlastInvalidVectorX = -1019,
  CLBlastInvalidIncrementX = -1013,
  CLBlastInsufficientMemoryX = -1008,
  CLBlastInvalidVectorY = -1018,
  CLBlastInvalidIncrementY = -1012,
  CLBlastInsufficientMemoryY = -1007,
  CLBlastInvalidVectorZ = -2038,
  CLBlastInvalidIncrementZ = -2037,
  CLBlastInsufficientMemoryZ = -2036,
  CLBlastInvalidVectorScalar = -2043,
  CLBlastInsufficientMemoryScalar = -2042,

  /* The device has no double precision. */
  CLBlastNoDoublePrecision = -2044,

  /* No kernel has this name, or one of its parameters is left out. */
  CLBlastDatabaseError = -2041,
  CLBlastMissingOverrideParameter = -2047,

  /* These are never returned. */
  CLBlastNotImplemented = -1024,
  CLBlastNoHalfPrecision = -2045,
  CLBlastInsufficientMemoryTemp = -2050,
  CLBlastInvalidOverrideKernel = -2048,
  CLBlastInvalidLocalMemUsage = -2046,
  CLBlastUnknownError = -2040,
  CLBlastUnexpectedError = -2039
} CLBlastStatusCode;

typedef enum CLBlastLayout_ {
  CLBlastLayoutRowMajor = 101,
  CLBlastLayoutColMajor = 102
} CLBlastLayout;

typedef enum CLBlastTranspose_ {
  CLBlastTransposeNo = 111,
  CLBlastTransposeYes = 112,
  CLBlastTransposeConjugate = 113
} CLBlastTranspose;

typedef enum CLBlastTriangle_ {
  CLBlastTriangleUpper = 121,
  CLBlastTriangleLower = 122
} CLBlastTriangle;

typedef enum CLBlastDiagonal_ {
  CLBlastDiagonalNonUnit = 131,
  CLBlastDiagonalUnit = 132
} CLBlastDiagonal;

typedef enum CLBlastSide_ {
  CLBlastSideLeft = 141,
  CLBlastSideRight = 142
} CLBlastSide;

typedef enum CLBlastKernelMode_ {
  CLBlastKernelModeCrossCorrelation = 151,
  CLBlastKernelModeConvolution = 152
} CLBlastKernelMode;

typedef enum CLBlastPrecision_ {
  CLBlastPrecisionHalf = 16,
  CLBlastPrecisionSingle = 32,
  CLBlastPrecisionDouble = 64,
  CLBlastPrecisionComplexSingle = 3232,
  CLBlastPrecisionComplexDouble = 6464
} CLBlastPrecision;

/* Exchanges x and y. */
CLBlastStatusCode CLBlastSswap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDswap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCswap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZswap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHswap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* x = alpha * x. A real alpha scales both parts of a complex x. */
CLBlastStatusCode CLBlastSscal(size_t n, float alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDscal(size_t n, double alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCscal(size_t n, cl_float2 alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZscal(size_t n, cl_double2 alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHscal(size_t n, cl_half alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* y = x. */
CLBlastStatusCode CLBlastScopy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDcopy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCcopy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZcopy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHcopy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* y = alpha * x + y. Does nothing if alpha is 0. */
CLBlastStatusCode CLBlastSaxpy(size_t n, float alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDaxpy(size_t n, double alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCaxpy(size_t n, cl_float2 alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZaxpy(size_t n, cl_double2 alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHaxpy(size_t n, cl_half alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* A batch in which each entry has its own offsets and scalars, which are arrays on the host. */
CLBlastStatusCode CLBlastSaxpyBatched(size_t n, const float* alphas, cl_mem x_buffer, const size_t* x_offsets,
    size_t x_inc, cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastDaxpyBatched(size_t n, const double* alphas, cl_mem x_buffer, const size_t* x_offsets,
    size_t x_inc, cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastCaxpyBatched(size_t n, const cl_float2* alphas, cl_mem x_buffer, const size_t* x_offsets,
    size_t x_inc, cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastZaxpyBatched(size_t n, const cl_double2* alphas, cl_mem x_buffer, const size_t* x_offsets,
    size_t x_inc, cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastHaxpyBatched(size_t n, const cl_half* alphas, cl_mem x_buffer, const size_t* x_offsets,
    size_t x_inc, cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event);

/* The Hadamard product: z = alpha * x * y + beta * z, element by element. What has a factor of 0 does not reach the
 * result. */
CLBlastStatusCode CLBlastShad(size_t n, float alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, float beta, cl_mem z_buffer, size_t z_offset, size_t z_inc, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastDhad(size_t n, double alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, double beta, cl_mem z_buffer, size_t z_offset, size_t z_inc, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastChad(size_t n, cl_float2 alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_float2 beta, cl_mem z_buffer, size_t z_offset, size_t z_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhad(size_t n, cl_double2 alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_double2 beta, cl_mem z_buffer, size_t z_offset, size_t z_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHhad(size_t n, cl_half alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_half beta, cl_mem z_buffer, size_t z_offset, size_t z_inc,
    cl_command_queue* queue, cl_event* event);

/* The sum of x * y, for real vectors. */
CLBlastStatusCode CLBlastSdot(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDdot(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHdot(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* The sum of x * y, for complex vectors. On real ones it is dot. */
CLBlastStatusCode CLBlastCdotu(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZdotu(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* The sum of conj(x) * y, for complex vectors. On real ones it is dot. */
CLBlastStatusCode CLBlastCdotc(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZdotc(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* The Euclidean norm, as a real number. No intermediate value overflows or underflows. */
CLBlastStatusCode CLBlastSnrm2(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDnrm2(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastScnrm2(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDznrm2(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHnrm2(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* The sum of |re| + |im|, as a real number. */
CLBlastStatusCode CLBlastSasum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDasum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastScasum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDzasum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHasum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* The sum of the elements. */
CLBlastStatusCode CLBlastSsum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastScsum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDzsum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* The index of the first NaN, or else of the first element with the largest |re| + |im|. */
CLBlastStatusCode CLBlastiSamax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiDamax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiCamax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiZamax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiHamax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* As amax, for the smallest |re| + |im|. The first NaN wins here too. */
CLBlastStatusCode CLBlastiSamin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiDamin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiCamin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiZamin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiHamin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* As amax, for the largest element of a real vector, with its sign. On a complex vector it compares |re| + |im|. */
CLBlastStatusCode CLBlastiSmax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiDmax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiCmax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiZmax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiHmax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* As amax, for the smallest element of a real vector, with its sign. On a complex vector it compares |re| + |im|. */
CLBlastStatusCode CLBlastiSmin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiDmin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiCmin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiZmin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastiHmin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_command_queue* queue, cl_event* event);

/* (x, y) = (c * x + s * y, c * y - conj(s) * x). c is real, and s may be complex if the vectors are. */
CLBlastStatusCode CLBlastSrot(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, float c, float s, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDrot(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, double c, double s, cl_command_queue* queue, cl_event* event);

/* Finds the rotation (c, s) that turns (a, b) into (r, 0), and stores r in a. c is real. A real b receives Netlib's
 * z, from which c and s can be recovered, and a complex b is unchanged. */
CLBlastStatusCode CLBlastSrotg(cl_mem a_buffer, size_t a_offset, cl_mem b_buffer, size_t b_offset, cl_mem c_buffer,
    size_t c_offset, cl_mem s_buffer, size_t s_offset, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDrotg(cl_mem a_buffer, size_t a_offset, cl_mem b_buffer, size_t b_offset, cl_mem c_buffer,
    size_t c_offset, cl_mem s_buffer, size_t s_offset, cl_command_queue* queue, cl_event* event);

/* Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22. A flag of 0 implies h11 = h22 =
 * 1, and 1 implies h21 = -1 and h12 = 1. A flag of -1 implies nothing, and -2 the identity. */
CLBlastStatusCode CLBlastSrotm(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_mem param_buffer, size_t param_offset, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDrotm(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_mem param_buffer, size_t param_offset, cl_command_queue* queue, cl_event* event);

/* Finds the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1), and updates d1, d2
 * and x1. param receives it as rotm takes it, but the parts that its flag implies keep their values. */
CLBlastStatusCode CLBlastSrotmg(cl_mem d1_buffer, size_t d1_offset, cl_mem d2_buffer, size_t d2_offset,
    cl_mem x1_buffer, size_t x1_offset, cl_mem y1_buffer, size_t y1_offset, cl_mem param_buffer, size_t param_offset,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDrotmg(cl_mem d1_buffer, size_t d1_offset, cl_mem d2_buffer, size_t d2_offset,
    cl_mem x1_buffer, size_t x1_offset, cl_mem y1_buffer, size_t y1_offset, cl_mem param_buffer, size_t param_offset,
    cl_command_queue* queue, cl_event* event);

/* y = alpha * op(A) * x + beta * y, where A is m x n. */
CLBlastStatusCode CLBlastSgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, float alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, float beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, double alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, double beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_float2 alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_float2 beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_double2 alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_double2 beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_half alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_half beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* As gemv, for a band with kl diagonals below the main one and ku above. */
CLBlastStatusCode CLBlastSgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    float beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    double beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_float2 beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_double2 beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_half beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* y = alpha * A * x + beta * y, for a symmetric A. */
CLBlastStatusCode CLBlastSsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, float beta, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, double beta, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_half beta, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* y = alpha * A * x + beta * y, for a Hermitian A. */
CLBlastStatusCode CLBlastChemv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_float2 alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_float2 beta, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhemv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_double2 alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_double2 beta, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* As symv, for a real band with k diagonals beside the main one. */
CLBlastStatusCode CLBlastSsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, float alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, float beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, double alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, double beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, cl_half alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_half beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* As hemv, for a band with k diagonals beside the main one. */
CLBlastStatusCode CLBlastChbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, cl_float2 alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_float2 beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, cl_double2 alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_double2 beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event);

/* As symv, for a real packed A. */
CLBlastStatusCode CLBlastSspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, float beta, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, double beta, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_half beta, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event);

/* As hemv, for a packed A. */
CLBlastStatusCode CLBlastChpmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_float2 alpha, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_float2 beta, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhpmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_double2 alpha, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_double2 beta, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event);

/* x = op(A) * x, for a triangular A. */
CLBlastStatusCode CLBlastStrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* As trmv, for a band with k diagonals beside the main one. */
CLBlastStatusCode CLBlastStbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* As trmv, for a packed A. */
CLBlastStatusCode CLBlastStpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* Solves op(A) * x = b by substitution, for a triangular A. x holds b at first. Nothing tests whether A is singular. */
CLBlastStatusCode CLBlastStrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* As trsv, for a band with k diagonals beside the main one. */
CLBlastStatusCode CLBlastStbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* As trsv, for a packed A. */
CLBlastStatusCode CLBlastStpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event);

/* A += alpha * x * y^T, where A is real and m x n. */
CLBlastStatusCode CLBlastSger(CLBlastLayout layout, size_t m, size_t n, float alpha, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDger(CLBlastLayout layout, size_t m, size_t n, double alpha, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHger(CLBlastLayout layout, size_t m, size_t n, cl_half alpha, cl_mem x_buffer, size_t x_offset,
    size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event);

/* A += alpha * x * y^T, where A is complex and m x n. */
CLBlastStatusCode CLBlastCgeru(CLBlastLayout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgeru(CLBlastLayout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);

/* A += alpha * x * y^H, where A is complex and m x n. */
CLBlastStatusCode CLBlastCgerc(CLBlastLayout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgerc(CLBlastLayout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);

/* A += alpha * x * x^T, for a symmetric A. */
CLBlastStatusCode CLBlastSsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastDsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastHsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue,
    cl_event* event);

/* A += alpha * x * x^H, for a Hermitian A and a real alpha. */
CLBlastStatusCode CLBlastCher(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastZher(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue,
    cl_event* event);

/* As syr, for a packed A. */
CLBlastStatusCode CLBlastSspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event);

/* As her, for a packed A. */
CLBlastStatusCode CLBlastChpr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhpr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event);

/* A += alpha * (x * y^T + y * x^T), for a symmetric A. */
CLBlastStatusCode CLBlastSsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);

/* A += alpha * x * y^H + conj(alpha) * y * x^H, for a Hermitian A. */
CLBlastStatusCode CLBlastCher2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_float2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZher2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_double2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_command_queue* queue, cl_event* event);

/* As syr2, for a real packed A. */
CLBlastStatusCode CLBlastSspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset,
    cl_command_queue* queue, cl_event* event);

/* As her2, for a packed A. */
CLBlastStatusCode CLBlastChpr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_float2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhpr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_double2 alpha, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset,
    cl_command_queue* queue, cl_event* event);

/* C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n. */
CLBlastStatusCode CLBlastSgemm(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset,
    size_t b_ld, float beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDgemm(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset,
    size_t b_ld, double beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCgemm(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, cl_float2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgemm(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, cl_double2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHgemm(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset,
    size_t b_ld, cl_half beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastSgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, float beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event, cl_mem temp_buffer);
CLBlastStatusCode CLBlastDgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, double beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event, cl_mem temp_buffer);
CLBlastStatusCode CLBlastCgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, cl_float2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld,
    cl_command_queue* queue, cl_event* event, cl_mem temp_buffer);
CLBlastStatusCode CLBlastZgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, cl_double2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld,
    cl_command_queue* queue, cl_event* event, cl_mem temp_buffer);
CLBlastStatusCode CLBlastHgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer,
    size_t b_offset, size_t b_ld, cl_half beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event, cl_mem temp_buffer);

/* A batch in which each entry has its own offsets and scalars, which are arrays on the host. */
CLBlastStatusCode CLBlastSgemmBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, const float* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer,
    const size_t* b_offsets, size_t b_ld, const float* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld,
    size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDgemmBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, const double* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer,
    const size_t* b_offsets, size_t b_ld, const double* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld,
    size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCgemmBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, const cl_float2* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer,
    const size_t* b_offsets, size_t b_ld, const cl_float2* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld,
    size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgemmBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, const cl_double2* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld,
    cl_mem b_buffer, const size_t* b_offsets, size_t b_ld, const cl_double2* betas, cl_mem c_buffer,
    const size_t* c_offsets, size_t c_ld, size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHgemmBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m,
    size_t n, size_t k, const cl_half* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer,
    const size_t* b_offsets, size_t b_ld, const cl_half* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld,
    size_t batch_count, cl_command_queue* queue, cl_event* event);

/* A batch whose entries are a stride apart. */
CLBlastStatusCode CLBlastSgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, size_t b_stride, float beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, size_t c_stride, size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, size_t b_stride, double beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, size_t c_stride, size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, size_t b_stride, cl_float2 beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, size_t c_stride, size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, size_t b_stride, cl_double2 beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, size_t c_stride, size_t batch_count, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, size_t b_stride, cl_half beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, size_t c_stride, size_t batch_count, cl_command_queue* queue, cl_event* event);

/* Gives a small size. A temporary buffer is accepted and never used. */
CLBlastStatusCode CLBlastSGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, size_t* temp_buffer_size);
CLBlastStatusCode CLBlastDGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, size_t* temp_buffer_size);
CLBlastStatusCode CLBlastCGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, size_t* temp_buffer_size);
CLBlastStatusCode CLBlastZGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, size_t* temp_buffer_size);
CLBlastStatusCode CLBlastHGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb,
    size_t m, size_t n, size_t k, size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, size_t* temp_buffer_size);

/* C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is m x n. */
CLBlastStatusCode CLBlastSsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    float beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    double beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_float2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_double2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_half beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);

/* As symm, for a Hermitian A. */
CLBlastStatusCode CLBlastChemm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_float2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZhemm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_double2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);

/* C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n x k. On a complex A, op must not conjugate. */
CLBlastStatusCode CLBlastSsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, float beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, double beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_float2 beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_double2 beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_half beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);

/* C = alpha * op(A) * op(A)^H + beta * C, where op(A) is n x k. alpha and beta are real, and op must not be the
 * plain transpose. */
CLBlastStatusCode CLBlastCherk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, float beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZherk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, double beta, cl_mem c_buffer, size_t c_offset,
    size_t c_ld, cl_command_queue* queue, cl_event* event);

/* C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and op as for syrk. */
CLBlastStatusCode CLBlastSsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    float beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    double beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_float2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_double2 beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_half beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);

/* C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes, op and beta as for herk. */
CLBlastStatusCode CLBlastCher2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    float beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZher2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    double beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event);

/* B = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and B is m x n. */
CLBlastStatusCode CLBlastStrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, cl_half alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);

/* Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right) by substitution, where A is triangular and B
 * is m x n, and stores X in B. Nothing tests whether A is singular. */
CLBlastStatusCode CLBlastStrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, float alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDtrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, double alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastCtrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, cl_float2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZtrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t m, size_t n, cl_double2 alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event);

/* B = alpha * op(A), where A is m x n. B may be A itself, with the same leading dimension, if A is not transposed. */
CLBlastStatusCode CLBlastSomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, float alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastDomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, double alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastComatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_float2 alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastZomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_double2 alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event);
CLBlastStatusCode CLBlastHomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_half alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event);

/* Copies the patches of an image into a matrix. */
CLBlastStatusCode CLBlastSim2col(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem image_buffer, size_t image_offset, cl_mem patches_buffer, size_t patches_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastDim2col(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem image_buffer, size_t image_offset, cl_mem patches_buffer, size_t patches_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastCim2col(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem image_buffer, size_t image_offset, cl_mem patches_buffer, size_t patches_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastZim2col(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem image_buffer, size_t image_offset, cl_mem patches_buffer, size_t patches_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastHim2col(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem image_buffer, size_t image_offset, cl_mem patches_buffer, size_t patches_offset, cl_command_queue* queue,
    cl_event* event);

/* Adds each element of a matrix of patches to the pixel from which im2col would take it. */
CLBlastStatusCode CLBlastScol2im(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem patches_buffer, size_t patches_offset, cl_mem image_buffer, size_t image_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastDcol2im(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem patches_buffer, size_t patches_offset, cl_mem image_buffer, size_t image_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastCcol2im(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem patches_buffer, size_t patches_offset, cl_mem image_buffer, size_t image_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastZcol2im(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem patches_buffer, size_t patches_offset, cl_mem image_buffer, size_t image_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastHcol2im(CLBlastKernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem patches_buffer, size_t patches_offset, cl_mem image_buffer, size_t image_offset, cl_command_queue* queue,
    cl_event* event);

/* Applies kernel_count kernels to image_count images, as a GEMM that stores no matrix of patches. Each kernel is
 * laid out as an image of its taps. For each image in turn, maps gets an image of out_h x out_w with a channel for
 * each kernel. */
CLBlastStatusCode CLBlastSconvgemm(CLBlastKernelMode mode, size_t channels, size_t height, size_t width,
    size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h,
    size_t dilation_w, size_t kernel_count, size_t image_count, cl_mem images_buffer, size_t images_offset,
    cl_mem kernels_buffer, size_t kernels_offset, cl_mem maps_buffer, size_t maps_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastDconvgemm(CLBlastKernelMode mode, size_t channels, size_t height, size_t width,
    size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h,
    size_t dilation_w, size_t kernel_count, size_t image_count, cl_mem images_buffer, size_t images_offset,
    cl_mem kernels_buffer, size_t kernels_offset, cl_mem maps_buffer, size_t maps_offset, cl_command_queue* queue,
    cl_event* event);
CLBlastStatusCode CLBlastHconvgemm(CLBlastKernelMode mode, size_t channels, size_t height, size_t width,
    size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h,
    size_t dilation_w, size_t kernel_count, size_t image_count, cl_mem images_buffer, size_t images_offset,
    cl_mem kernels_buffer, size_t kernels_offset, cl_mem maps_buffer, size_t maps_offset, cl_command_queue* queue,
    cl_event* event);

/* Frees the programs, the workspace and the references to contexts that earlier calls have kept. */
CLBlastStatusCode CLBlastClearCache(void);

/* Builds every kernel that this interface can run on the device, so that no later call compiles. */
CLBlastStatusCode CLBlastFillCache(cl_device_id device);

/* Parameters are checked and remembered, but change nothing: KilnBLAS has other kernels. */
CLBlastStatusCode CLBlastOverrideParameters(cl_device_id device, const char* kernel_name, CLBlastPrecision precision,
    size_t count, const char** names, const size_t* values);

#ifdef __cplusplus
}
#endif

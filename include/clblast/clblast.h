// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// The C++ interface of CLBlast 1.7, on KilnBLAS.
//
// An operand is a buffer, an offset, and an increment or a leading dimension, all in elements. A routine checks its
// arguments, enqueues its work and returns a status without waiting. If `event` is not null it gets an event that
// covers all of that work, which the caller must release. With KILN_LOG=1, a refused call says why.
//
// A size of 0 is an error. Half is stored as cl_half and computed in float. An index is a cl_uint that counts from 0.
// The norm and the absolute sum of a complex vector go to the real part of a complex number. T is float, double, a
// std::complex of either, or cl_half.
#pragma once

#include <cstdlib>
#include <string>
#include <unordered_map>

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#include <kiln/opencl.h>

#define CLBLAST_VERSION_MAJOR 1
#define CLBLAST_VERSION_MINOR 7
#define CLBLAST_VERSION_PATCH 0

namespace clblast {

enum class StatusCode {
  /* OpenCL's own codes. Any other that a driver returns is passed on too. */
  kSuccess = 0,
  kOpenCLCompilerNotAvailable = -3,
  kTempBufferAllocFailure = -4,
  kOpenCLOutOfResources = -5,
  kOpenCLOutOfHostMemory = -6,
  kOpenCLBuildProgramFailure = -11,
  kInvalidValue = -30,
  kInvalidCommandQueue = -36,
  kInvalidMemObject = -38,
  kInvalidBinary = -42,
  kInvalidBuildOptions = -43,
  kInvalidProgram = -44,
  kInvalidProgramExecutable = -45,
  kInvalidKernelName = -46,
  kInvalidKernelDefinition = -47,
  kInvalidKernel = -48,
  kInvalidArgIndex = -49,
  kInvalidArgValue = -50,
  kInvalidArgSize = -51,
  kInvalidKernelArgs = -52,
  kInvalidLocalNumDimensions = -53,
  kInvalidLocalThreadsTotal = -54,
  kInvalidLocalThreadsDim = -55,
  kInvalidGlobalOffset = -56,
  kInvalidEventWaitList = -57,
  kInvalidEvent = -58,
  kInvalidOperation = -59,
  kInvalidBufferSize = -61,
  kInvalidGlobalWorkSize = -63,

  /* Bad arguments, in the order in which they are checked. */
  kInvalidBatchCount = -2049,
  kInvalidDimension = -1017,
  kInvalidMatrixA = -1022,
  kInvalidLeadDimA = -1016,
  kInsufficientMemoryA = -1011,
  kInvalidMatrixB = -1021,
  kInvalidLeadDimB = -1015,
  kInsufficientMemoryB = -1010,
  kInvalidMatrixC = -1020,
  kInvalidLeadDimC = -1014,
  kInsufficientMemoryC = -1009,
  kInvalidVectorX = -1019,
  kInvalidIncrementX = -1013,
  kInsufficientMemoryX = -1008,
  kInvalidVectorY = -1018,
  kInvalidIncrementY = -1012,
  kInsufficientMemoryY = -1007,
  kInvalidVectorZ = -2038,
  kInvalidIncrementZ = -2037,
  kInsufficientMemoryZ = -2036,
  kInvalidVectorScalar = -2043,
  kInsufficientMemoryScalar = -2042,

  /* The device has no double precision. */
  kNoDoublePrecision = -2044,

  /* No kernel has this name, or one of its parameters is left out. */
  kDatabaseError = -2041,
  kMissingOverrideParameter = -2047,

  /* These are never returned. */
  kNotImplemented = -1024,
  kNoHalfPrecision = -2045,
  kInsufficientMemoryTemp = -2050,
  kInvalidOverrideKernel = -2048,
  kInvalidLocalMemUsage = -2046,
  kUnknownError = -2040,
  kUnexpectedError = -2039
};

enum class Layout { kRowMajor = 101, kColMajor = 102 };
enum class Transpose { kNo = 111, kYes = 112, kConjugate = 113 };
enum class Triangle { kUpper = 121, kLower = 122 };
enum class Diagonal { kNonUnit = 131, kUnit = 132 };
enum class Side { kLeft = 141, kRight = 142 };
enum class KernelMode { kCrossCorrelation = 151, kConvolution = 152 };
enum class Precision { kHalf = 16, kSingle = 32, kDouble = 64, kComplexSingle = 3232, kComplexDouble = 6464,
    kAny = -1 };

/// Exchanges x and y. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Swap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// x = alpha * x. A real alpha scales both parts of a complex x. For float, double, std::complex<float>,
/// std::complex<double>, cl_half.
template <typename T>
StatusCode Scal(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// y = x. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Copy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// y = alpha * x + y. Does nothing if alpha is 0. For float, double, std::complex<float>, std::complex<double>,
/// cl_half.
template <typename T>
StatusCode Axpy(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// A batch in which each entry has its own offsets and scalars, which are arrays on the host. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode AxpyBatched(size_t n, const T* alphas, cl_mem x_buffer, const size_t* x_offsets, size_t x_inc,
    cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event = nullptr);

/// The Hadamard product: z = alpha * x * y + beta * z, element by element. What has a factor of 0 does not reach the
/// result. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Had(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, T beta, cl_mem z_buffer, size_t z_offset, size_t z_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// The sum of x * y, for real vectors. For float, double, cl_half.
template <typename T>
StatusCode Dot(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// The sum of x * y, for complex vectors. On real ones it is dot. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Dotu(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// The sum of conj(x) * y, for complex vectors. On real ones it is dot. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Dotc(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// The Euclidean norm, as a real number. No intermediate value overflows or underflows. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Nrm2(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// The sum of |re| + |im|, as a real number. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Asum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// The sum of the elements. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Sum(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// The index of the first NaN, or else of the first element with the largest |re| + |im|. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Amax(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As amax, for the smallest |re| + |im|. The first NaN wins here too. For float, double, std::complex<float>,
/// std::complex<double>, cl_half.
template <typename T>
StatusCode Amin(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As amax, for the largest element of a real vector, with its sign. On a complex vector it compares |re| + |im|. For
/// float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Max(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As amax, for the smallest element of a real vector, with its sign. On a complex vector it compares |re| + |im|. For
/// float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Min(size_t n, cl_mem result_buffer, size_t result_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// (x, y) = (c * x + s * y, c * y - conj(s) * x). c is real, and s may be complex if the vectors are. For float,
/// double.
template <typename T>
StatusCode Rot(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    T c, T s, cl_command_queue* queue, cl_event* event = nullptr);

/// Finds the rotation (c, s) that turns (a, b) into (r, 0), and stores r in a. c is real. A real b receives Netlib's z,
/// from which c and s can be recovered, and a complex b is unchanged. For float, double.
template <typename T>
StatusCode Rotg(cl_mem a_buffer, size_t a_offset, cl_mem b_buffer, size_t b_offset, cl_mem c_buffer, size_t c_offset,
    cl_mem s_buffer, size_t s_offset, cl_command_queue* queue, cl_event* event = nullptr);

/// Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22. A flag of 0 implies h11 = h22 = 1,
/// and 1 implies h21 = -1 and h12 = 1. A flag of -1 implies nothing, and -2 the identity. For float, double.
template <typename T>
StatusCode Rotm(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_mem param_buffer, size_t param_offset, cl_command_queue* queue, cl_event* event = nullptr);

/// Finds the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1), and updates d1, d2
/// and x1. param receives it as rotm takes it, but the parts that its flag implies keep their values. For float,
/// double.
template <typename T>
StatusCode Rotmg(cl_mem d1_buffer, size_t d1_offset, cl_mem d2_buffer, size_t d2_offset, cl_mem x1_buffer,
    size_t x1_offset, cl_mem y1_buffer, size_t y1_offset, cl_mem param_buffer, size_t param_offset,
    cl_command_queue* queue, cl_event* event = nullptr);

/// y = alpha * op(A) * x + beta * y, where A is m x n. For float, double, std::complex<float>, std::complex<double>,
/// cl_half.
template <typename T>
StatusCode Gemv(Layout layout, Transpose trans, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As gemv, for a band with kl diagonals below the main one and ku above. For float, double, std::complex<float>,
/// std::complex<double>, cl_half.
template <typename T>
StatusCode Gbmv(Layout layout, Transpose trans, size_t m, size_t n, size_t kl, size_t ku, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer,
    size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

/// y = alpha * A * x + beta * y, for a symmetric A. For float, double, cl_half.
template <typename T>
StatusCode Symv(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// y = alpha * A * x + beta * y, for a Hermitian A. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Hemv(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As symv, for a real band with k diagonals beside the main one. For float, double, cl_half.
template <typename T>
StatusCode Sbmv(Layout layout, Triangle uplo, size_t n, size_t k, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As hemv, for a band with k diagonals beside the main one. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Hbmv(Layout layout, Triangle uplo, size_t n, size_t k, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As symv, for a real packed A. For float, double, cl_half.
template <typename T>
StatusCode Spmv(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// As hemv, for a packed A. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Hpmv(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem ap_buffer, size_t ap_offset, cl_mem x_buffer,
    size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// x = op(A) * x, for a triangular A. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Trmv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, size_t n, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// As trmv, for a band with k diagonals beside the main one. For float, double, std::complex<float>,
/// std::complex<double>, cl_half.
template <typename T>
StatusCode Tbmv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, size_t n, size_t k, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// As trmv, for a packed A. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Tpmv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, size_t n, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// Solves op(A) * x = b by substitution, for a triangular A. x holds b at first. Nothing tests whether A is singular.
/// For float, double, std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Trsv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, size_t n, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// As trsv, for a band with k diagonals beside the main one. For float, double, std::complex<float>,
/// std::complex<double>.
template <typename T>
StatusCode Tbsv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, size_t n, size_t k, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// As trsv, for a packed A. For float, double, std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Tpsv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, size_t n, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

/// A += alpha * x * y^T, where A is real and m x n. For float, double, cl_half.
template <typename T>
StatusCode Ger(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// A += alpha * x * y^T, where A is complex and m x n. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Geru(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// A += alpha * x * y^H, where A is complex and m x n. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Gerc(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// A += alpha * x * x^T, for a symmetric A. For float, double, cl_half.
template <typename T>
StatusCode Syr(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue, cl_event* event = nullptr);

/// A += alpha * x * x^H, for a Hermitian A and a real alpha. For float, double.
template <typename T>
StatusCode Her(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue, cl_event* event = nullptr);

/// As syr, for a packed A. For float, double, cl_half.
template <typename T>
StatusCode Spr(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event = nullptr);

/// As her, for a packed A. For float, double.
template <typename T>
StatusCode Hpr(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event = nullptr);

/// A += alpha * (x * y^T + y * x^T), for a symmetric A. For float, double, cl_half.
template <typename T>
StatusCode Syr2(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// A += alpha * x * y^H + conj(alpha) * y * x^H, for a Hermitian A. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Her2(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As syr2, for a real packed A. For float, double, cl_half.
template <typename T>
StatusCode Spr2(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

/// As her2, for a packed A. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Hpr2(Layout layout, Triangle uplo, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

/// C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Gemm(Layout layout, Transpose transa, Transpose transb, size_t m, size_t n, size_t k, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta,
    cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr,
    cl_mem temp_buffer = nullptr);

/// A batch in which each entry has its own offsets and scalars, which are arrays on the host. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode GemmBatched(Layout layout, Transpose transa, Transpose transb, size_t m, size_t n, size_t k, const T* alphas,
    cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer, const size_t* b_offsets, size_t b_ld,
    const T* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld, size_t batch_count, cl_command_queue* queue,
    cl_event* event = nullptr);

/// A batch whose entries are a stride apart. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode GemmStridedBatched(Layout layout, Transpose transa, Transpose transb, size_t m, size_t n, size_t k, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    size_t b_stride, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, size_t c_stride, size_t batch_count,
    cl_command_queue* queue, cl_event* event = nullptr);

/// Gives a small size. A temporary buffer is accepted and never used. For float, double, std::complex<float>,
/// std::complex<double>, cl_half.
template <typename T>
StatusCode GemmTempBufferSize(Layout layout, Transpose transa, Transpose transb, size_t m, size_t n, size_t k,
    size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    size_t& temp_buffer_size);

/// C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is m x n. For
/// float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Symm(Layout layout, Side side, Triangle uplo, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// As symm, for a Hermitian A. For std::complex<float>, std::complex<double>.
template <typename T>
StatusCode Hemm(Layout layout, Side side, Triangle uplo, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n x k. On a complex A, op must not conjugate. For float,
/// double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Syrk(Layout layout, Triangle uplo, Transpose trans, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event = nullptr);

/// C = alpha * op(A) * op(A)^H + beta * C, where op(A) is n x k. alpha and beta are real, and op must not be the plain
/// transpose. For float, double.
template <typename T>
StatusCode Herk(Layout layout, Triangle uplo, Transpose trans, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event = nullptr);

/// C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and op as for syrk. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Syr2k(Layout layout, Triangle uplo, Transpose trans, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr);

/// C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes, op and beta as for herk. For
/// std::complex<float> and float, std::complex<double> and double.
template <typename T, typename U>
StatusCode Her2k(Layout layout, Triangle uplo, Transpose trans, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, U beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr);

/// B = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and B is m x n. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Trmm(Layout layout, Side side, Triangle uplo, Transpose trans, Diagonal diag, size_t m, size_t n, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right) by substitution, where A is triangular and B is
/// m x n, and stores X in B. Nothing tests whether A is singular. For float, double, std::complex<float>,
/// std::complex<double>.
template <typename T>
StatusCode Trsm(Layout layout, Side side, Triangle uplo, Transpose trans, Diagonal diag, size_t m, size_t n, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

/// B = alpha * op(A), where A is m x n. B may be A itself, with the same leading dimension, if A is not transposed. For
/// float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Omatcopy(Layout layout, Transpose trans, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event = nullptr);

/// Copies the patches of an image into a matrix. For float, double, std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Im2col(KernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h, size_t kernel_w,
    size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem image_buffer, size_t image_offset, cl_mem patches_buffer, size_t patches_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

/// Adds each element of a matrix of patches to the pixel from which im2col would take it. For float, double,
/// std::complex<float>, std::complex<double>, cl_half.
template <typename T>
StatusCode Col2im(KernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h, size_t kernel_w,
    size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem patches_buffer, size_t patches_offset, cl_mem image_buffer, size_t image_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

/// Applies kernel_count kernels to image_count images, as a GEMM that stores no matrix of patches. Each kernel is laid
/// out as an image of its taps. For each image in turn, maps gets an image of out_h x out_w with a channel for each
/// kernel. For float, double, cl_half.
template <typename T>
StatusCode Convgemm(KernelMode mode, size_t channels, size_t height, size_t width, size_t kernel_h, size_t kernel_w,
    size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    size_t kernel_count, size_t image_count, cl_mem images_buffer, size_t images_offset, cl_mem kernels_buffer,
    size_t kernels_offset, cl_mem maps_buffer, size_t maps_offset, cl_command_queue* queue, cl_event* event = nullptr);

/// Frees the programs, the workspace and the references to contexts that earlier calls have kept.
StatusCode ClearCache();

/// Builds every kernel that this interface can run on the device, so that no later call compiles.
StatusCode FillCache(cl_device_id device);

/// Parameters are checked and remembered, but change nothing: KilnBLAS has other kernels.
StatusCode OverrideParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
    const std::unordered_map<std::string, size_t>& parameters);
StatusCode RetrieveParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
    std::unordered_map<std::string, size_t>& parameters);

/// These measure nothing, and give fixed values. `kiln tune` tunes KilnBLAS.
template <typename T>
StatusCode TuneXaxpy(cl_command_queue* queue, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXdot(cl_command_queue* queue, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXgemv(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXger(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneCopy(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TunePad(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneTranspose(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TunePadtranspose(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXgemm(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXgemmDirect(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneInvert(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    std::unordered_map<std::string, size_t>& parameters);

}  // namespace clblast

/* The types of the C interface, with hipBLAS's names and values. Include <kilnblas.h>. */
#pragma once

#include <kiln/export.h>

#include <stdint.h>

/* A C caller may pass any int, which is then refused. C++ allows such values only if the type is spelt out. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define KILNBLAS_ANY_INT : int
#else
#define KILNBLAS_ANY_INT
#endif

typedef struct kilnblasHandle* kilnblasHandle_t;

/* A distance between the entries of a batch, in elements. */
typedef int64_t kilnblasStride;

/* The bits of an IEEE half. */
typedef uint16_t kilnblasHalf;

/* The upper 16 bits of a float. */
typedef struct {
  uint16_t data;
} kilnblasBfloat16;

typedef int8_t kilnblasInt8;

/* x is the real part. The layout is that of `float _Complex`, `std::complex<float>` and `cl_float2`. */
typedef struct {
  float x, y;
} kilnblasComplex;

typedef struct {
  double x, y;
} kilnblasDoubleComplex;

typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_STATUS_SUCCESS = 0,
  KILNBLAS_STATUS_NOT_INITIALIZED = 1,  /* the handle is null or destroyed, or there is no device */
  KILNBLAS_STATUS_ALLOC_FAILED = 2,     /* the host or the device is out of memory */
  KILNBLAS_STATUS_INVALID_VALUE = 3,    /* an argument or a KILN_ variable breaks a rule */
  KILNBLAS_STATUS_EXECUTION_FAILED = 5, /* the driver failed */
  KILNBLAS_STATUS_INTERNAL_ERROR = 6,
  KILNBLAS_STATUS_NOT_SUPPORTED = 7, /* the device, the queue or the types do not allow the call */
  KILNBLAS_STATUS_INVALID_ENUM = 10,

  /* These are never returned. Code that was written for hipBLAS may name them. */
  KILNBLAS_STATUS_MAPPING_ERROR = 4,
  KILNBLAS_STATUS_ARCH_MISMATCH = 8,
  KILNBLAS_STATUS_HANDLE_IS_NULLPTR = 9,
  KILNBLAS_STATUS_UNKNOWN = 11
} kilnblasStatus_t;

/* Where scalars and results lie. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_POINTER_MODE_HOST = 0,
  KILNBLAS_POINTER_MODE_DEVICE = 1
} kilnblasPointerMode_t;

/* op(A) is A, its transpose, or its conjugate transpose. */
typedef enum KILNBLAS_ANY_INT { KILNBLAS_OP_N = 111, KILNBLAS_OP_T = 112, KILNBLAS_OP_C = 113 } kilnblasOperation_t;

/* The triangle that is stored. No routine accepts FULL. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_FILL_MODE_UPPER = 121,
  KILNBLAS_FILL_MODE_LOWER = 122,
  KILNBLAS_FILL_MODE_FULL = 123
} kilnblasFillMode_t;

/* A unit diagonal counts as ones and is not read. */
typedef enum KILNBLAS_ANY_INT { KILNBLAS_DIAG_NON_UNIT = 131, KILNBLAS_DIAG_UNIT = 132 } kilnblasDiagType_t;

/* The side from which A multiplies. No routine accepts BOTH. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_SIDE_LEFT = 141,
  KILNBLAS_SIDE_RIGHT = 142,
  KILNBLAS_SIDE_BOTH = 143
} kilnblasSideMode_t;

/* What an operand of an Ex function holds: real or complex numbers, with so many bits in each part. The values are
 * those of hipblasDatatype_t, so that none is also a compute type. Operands may have those of hipDataType too. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_R_16F = 150,
  KILNBLAS_R_32F = 151,
  KILNBLAS_R_64F = 152,
  KILNBLAS_C_32F = 154,
  KILNBLAS_C_64F = 155,
  KILNBLAS_R_8I = 160,
  KILNBLAS_R_32I = 162,
  KILNBLAS_R_16BF = 168,

  /* No routine accepts these. */
  KILNBLAS_C_16F = 153,
  KILNBLAS_R_8U = 161,
  KILNBLAS_R_32U = 163,
  KILNBLAS_C_8I = 164,
  KILNBLAS_C_8U = 165,
  KILNBLAS_C_32I = 166,
  KILNBLAS_C_32U = 167,
  KILNBLAS_C_16BF = 169,

  /* As hipBLAS spelt them before ROCm 7. */
  KILNBLAS_R_16B = 168,
  KILNBLAS_C_16B = 169
} kilnblasDataType_t;
typedef kilnblasDataType_t kilnblasDatatype_t;

/* The least precision of GemmEx's arithmetic. It also sets the type of alpha and beta. GemmEx takes
 * it as an int, which may also be the kilnblasDataType_t of alpha and beta, as in hipBLAS before ROCm 7. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_COMPUTE_16F = 0,               /* alpha and beta are halves, but the sums are floats */
  KILNBLAS_COMPUTE_32F = 2,               /* in the handle's math mode */
  KILNBLAS_COMPUTE_32F_PEDANTIC = 3,      /* as in KILNBLAS_DEFAULT_MATH */
  KILNBLAS_COMPUTE_32F_FAST_TF32 = 6,     /* as in KILNBLAS_TF32_TENSOR_OP_MATH */
  KILNBLAS_COMPUTE_32F_FAST_SPLIT = 1000, /* as in KILNBLAS_SPLIT_MATH. Not in hipBLAS */
  KILNBLAS_COMPUTE_64F = 7,
  KILNBLAS_COMPUTE_64F_PEDANTIC = 8,
  KILNBLAS_COMPUTE_32I = 9,
  KILNBLAS_COMPUTE_32I_PEDANTIC = 10,

  /* No routine accepts these. */
  KILNBLAS_COMPUTE_16F_PEDANTIC = 1,
  KILNBLAS_COMPUTE_32F_FAST_16F = 4,
  KILNBLAS_COMPUTE_32F_FAST_16BF = 5
} kilnblasComputeType_t;

typedef enum KILNBLAS_ANY_INT { KILNBLAS_GEMM_DEFAULT = 160 } kilnblasGemmAlgo_t;

/* These choose among AMD's kernels, and change nothing here. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_GEMM_FLAGS_NONE = 0,
  KILNBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 2,
  KILNBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 4,
  KILNBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 8,
  KILNBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 16
} kilnblasGemmFlags_t;

/* It changes nothing: the same call on the same device always gives the same bits. */
typedef enum KILNBLAS_ANY_INT { KILNBLAS_ATOMICS_NOT_ALLOWED = 0, KILNBLAS_ATOMICS_ALLOWED = 1 } kilnblasAtomicsMode_t;

/* A convolution turns its kernel by 180 degrees, and a cross-correlation does not. Not in hipBLAS. */
typedef enum KILNBLAS_ANY_INT { KILNBLAS_CROSS_CORRELATION = 171, KILNBLAS_CONVOLUTION = 172 } kilnblasKernelMode_t;

/* Where the two ends of a copy lie. With DEFAULT, a pointer counts as the host's unless KilnBLAS knows it. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_MEMCPY_HOST_TO_HOST = 0,
  KILNBLAS_MEMCPY_HOST_TO_DEVICE = 1,
  KILNBLAS_MEMCPY_DEVICE_TO_HOST = 2,
  KILNBLAS_MEMCPY_DEVICE_TO_DEVICE = 3,
  KILNBLAS_MEMCPY_DEFAULT = 4
} kilnblasMemcpyKind_t;

/* How level 3 may multiply floats and complex floats. TF32 and SPLIT need NVIDIA's tensor cores, and are used only
 * where they are expected to be faster. All else is computed as with DEFAULT. */
typedef enum KILNBLAS_ANY_INT {
  KILNBLAS_DEFAULT_MATH = 0,        /* at least as accurate as float arithmetic */
  KILNBLAS_TF32_TENSOR_OP_MATH = 3, /* the factors are rounded to 10 bits of fraction, and the sums are floats */
  KILNBLAS_SPLIT_MATH = 1000,       /* three such products, together about as accurate as float. Not in hipBLAS */

  KILNBLAS_XF32_XDL_MATH = 1, /* acts as TF32_TENSOR_OP */

  /* These act as DEFAULT. */
  KILNBLAS_PEDANTIC_MATH = 2,
  KILNBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4,
  KILNBLAS_TENSOR_OP_MATH = 5
} kilnblasMath_t;

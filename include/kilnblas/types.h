/* The types of the C interface, with hipBLAS's names and values. Include <kilnblas.h>. */
#pragma once

#include <kiln/export.h>

#include <stdint.h>

typedef struct kilnblasHandle* kilnblasHandle_t;

/* A distance between the entries of a batch, in elements. */
typedef int64_t kilnblasStride;

/* x is the real part. The layout is that of `float _Complex`, `std::complex<float>` and `cl_float2`. */
typedef struct {
  float x, y;
} kilnblasComplex;

typedef struct {
  double x, y;
} kilnblasDoubleComplex;

typedef enum {
  KILNBLAS_STATUS_SUCCESS = 0,
  KILNBLAS_STATUS_NOT_INITIALIZED = 1,  /* the handle is null, or there is no device */
  KILNBLAS_STATUS_ALLOC_FAILED = 2,     /* the host or the device is out of memory */
  KILNBLAS_STATUS_INVALID_VALUE = 3,    /* an argument or a KILN_ variable breaks a rule */
  KILNBLAS_STATUS_EXECUTION_FAILED = 5, /* the driver failed */
  KILNBLAS_STATUS_INTERNAL_ERROR = 6,
  KILNBLAS_STATUS_NOT_SUPPORTED = 7, /* the device or the queue lacks what the call needs */
  KILNBLAS_STATUS_INVALID_ENUM = 10,

  /* These are never returned. Code that was written for hipBLAS may name them. */
  KILNBLAS_STATUS_MAPPING_ERROR = 4,
  KILNBLAS_STATUS_ARCH_MISMATCH = 8,
  KILNBLAS_STATUS_HANDLE_IS_NULLPTR = 9,
  KILNBLAS_STATUS_UNKNOWN = 11
} kilnblasStatus_t;

/* Where scalars and results lie. */
typedef enum { KILNBLAS_POINTER_MODE_HOST = 0, KILNBLAS_POINTER_MODE_DEVICE = 1 } kilnblasPointerMode_t;

/* op(A) is A, its transpose, or its conjugate transpose. */
typedef enum { KILNBLAS_OP_N = 111, KILNBLAS_OP_T = 112, KILNBLAS_OP_C = 113 } kilnblasOperation_t;

/* The triangle that is stored. No routine accepts FULL. */
typedef enum {
  KILNBLAS_FILL_MODE_UPPER = 121,
  KILNBLAS_FILL_MODE_LOWER = 122,
  KILNBLAS_FILL_MODE_FULL = 123
} kilnblasFillMode_t;

/* A unit diagonal counts as ones and is not read. */
typedef enum { KILNBLAS_DIAG_NON_UNIT = 131, KILNBLAS_DIAG_UNIT = 132 } kilnblasDiagType_t;

/* The side from which A multiplies. No routine accepts BOTH. */
typedef enum { KILNBLAS_SIDE_LEFT = 141, KILNBLAS_SIDE_RIGHT = 142, KILNBLAS_SIDE_BOTH = 143 } kilnblasSideMode_t;

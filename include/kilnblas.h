/* The C interface of libkilnblas. */
#pragma once

#include <kiln/export.h>
#include <kiln/opencl.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  KILNBLAS_STATUS_SUCCESS = 0,
  KILNBLAS_STATUS_ALLOC_FAILED = 2,
  KILNBLAS_STATUS_INVALID_VALUE = 3,
  KILNBLAS_STATUS_INTERNAL_ERROR = 6
} kilnblasStatus_t;

/* The device that KILN_DEVICE names, else the best one. clblasSetup precompiles for this device.
 * Returns NULL if there is none; KILN_LOG=1 shows why. */
KILN_API cl_device_id kilnblasDefaultDevice(void);

/* Copies a bundle that `kiln compile` made, for all the interfaces of KilnBLAS to use. Call it before the first
 * routine. Returns KILNBLAS_STATUS_INVALID_VALUE if the bundle is not whole; KILN_LOG=1 shows why. */
KILN_API kilnblasStatus_t kilnblasLoadBundle(const void* bundle, size_t bytes);

/* Frees the copies that kilnblasLoadBundle made. */
KILN_API void kilnblasUnloadBundles(void);

#ifdef __cplusplus
}
#endif

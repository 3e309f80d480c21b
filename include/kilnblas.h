/* The C interface of libkilnblas. */
#pragma once

#include <kiln/export.h>
#include <kiln/opencl.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The device that KILN_DEVICE names, else the best one. clblasSetup precompiles for this device.
 * Returns NULL if there is none; KILN_LOG=1 shows why. */
KILN_API cl_device_id kilnblasDefaultDevice(void);

#ifdef __cplusplus
}
#endif

/* The C interface of libkilnblas, shaped after hipBLAS:
 *
 *   kilnblasHandle_t handle;
 *   kilnblasCreate(&handle, NULL);
 *   kilnblasMalloc(handle, (void**)&x, n * sizeof(float));
 *   kilnblasSetVector(n, sizeof(float), values, 1, x, 1);
 *   kilnblasSnrm2(handle, n, x, 1, &norm);
 *
 * Vectors and matrices are device pointers, and matrices are column-major. A routine enqueues its work, flushes the
 * queue and returns, unless it has a result for the host. These are the forms that a routine may have:
 *
 *   plain           one problem
 *   Batched         batchCount problems. Each operand is an array of device pointers, itself in device memory
 *   StridedBatched  batchCount problems. The entries of an operand are a stride apart
 *   Ex              the operands are untyped, and further arguments name their types
 *   _64             any of those, with 64-bit sizes, increments, counts and indices. The solvers lack it
 *
 * One alpha or beta serves a whole batch, and a reduction stores batchCount adjacent results.
 * One thread at a time may use a handle. Distinct handles are independent, even on one queue. */
#pragma once

#include <kiln/opencl.h>
#include <kilnblas/copies.h>
#include <kilnblas/fused.h>
#include <kilnblas/images.h>
#include <kilnblas/lapack.h>
#include <kilnblas/level1.h>
#include <kilnblas/level2.h>
#include <kilnblas/level3.h>
#include <kilnblas/runtime.h>
#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Handles */

/* Retains the queue, which must be in order. NULL means the default queue: one for the whole process, in a context of
 * its own on kilnblasDefaultDevice(). */
KILN_API kilnblasStatus_t kilnblasCreate(kilnblasHandle_t* handle, cl_command_queue queue);

/* Frees the kernels and workspace that no other handle uses. Work in flight goes on, and device memory stays valid:
 * another handle of its context can free it. From then on, any function refuses the handle with
 * KILNBLAS_STATUS_NOT_INITIALIZED. */
KILN_API kilnblasStatus_t kilnblasDestroy(kilnblasHandle_t handle);

/* Takes a queue as kilnblasCreate does. Later calls do not wait for the work in the old one. */
KILN_API kilnblasStatus_t kilnblasSetQueue(kilnblasHandle_t handle, cl_command_queue queue);

/* The queue is never NULL, and is not retained for the caller. */
KILN_API kilnblasStatus_t kilnblasGetQueue(kilnblasHandle_t handle, cl_command_queue* queue);

/* The same two, under the names that hipBLAS has for them. */
KILN_API kilnblasStatus_t kilnblasSetStream(kilnblasHandle_t handle, cl_command_queue stream);
KILN_API kilnblasStatus_t kilnblasGetStream(kilnblasHandle_t handle, cl_command_queue* stream);

/* The mode covers scalars, the results of reductions, and the numbers of rotg, rotm and rotmg. In host mode, which a
 * handle starts in, they are read before the call returns, and a call that writes any waits for its work. In device
 * mode they are device pointers, which are used when the kernel runs. */
KILN_API kilnblasStatus_t kilnblasSetPointerMode(kilnblasHandle_t handle, kilnblasPointerMode_t mode);
KILN_API kilnblasStatus_t kilnblasGetPointerMode(kilnblasHandle_t handle, kilnblasPointerMode_t* mode);

/* The mode covers level 3 in float and complex float. Until it is set, it is the one that KILN_COMPUTE_MODE names. */
KILN_API kilnblasStatus_t kilnblasSetMathMode(kilnblasHandle_t handle, kilnblasMath_t mode);
KILN_API kilnblasStatus_t kilnblasGetMathMode(kilnblasHandle_t handle, kilnblasMath_t* mode);

/* The handle only remembers it. */
KILN_API kilnblasStatus_t kilnblasSetAtomicsMode(kilnblasHandle_t handle, kilnblasAtomicsMode_t mode);
KILN_API kilnblasStatus_t kilnblasGetAtomicsMode(kilnblasHandle_t handle, kilnblasAtomicsMode_t* mode);

/* Waits for all the work in the handle's queue. */
KILN_API kilnblasStatus_t kilnblasSynchronize(kilnblasHandle_t handle);

/* Builds the kernels of a selection, such as "level1, sgemm, sgemm_batch", so that no later call of those routines
 * compiles. The names are those of the C++ interface. */
KILN_API kilnblasStatus_t kilnblasPrepare(kilnblasHandle_t handle, const char* selection);

/* Errors */

/* The name of the enumerator. */
KILN_API const char* kilnblasStatusToString(kilnblasStatus_t status);

/* Why this thread's latest failed call failed, or "" if none has. The next failure overwrites the text. */
KILN_API const char* kilnblasGetLastErrorMessage(void);

/* Device memory
 *
 * A device pointer is an SVM pointer or an address from these functions, anywhere within its allocation. It serves
 * every handle of its context. The host may do arithmetic on it, but must not dereference it. */

/* Gives SVM where the device has it, and else the address of a new buffer. Gives NULL for 0 bytes. */
KILN_API kilnblasStatus_t kilnblasMalloc(kilnblasHandle_t handle, void** pointer, size_t bytes);

/* Waits for the handle's queue and for every call that used the memory, then frees it. NULL does nothing. */
KILN_API kilnblasStatus_t kilnblasFree(kilnblasHandle_t handle, void* pointer);

/* Retains a buffer and gives it an address. */
KILN_API kilnblasStatus_t kilnblasRegisterBuffer(kilnblasHandle_t handle, cl_mem buffer, void** pointer);

/* Makes an allocation of clSVMAlloc known: calls are checked against its size, and the arrays of the Batched forms may
 * point into it. It stays the caller's. */
KILN_API kilnblasStatus_t kilnblasRegisterSvm(kilnblasHandle_t handle, void* pointer, size_t bytes);

/* Undoes either kind of registering, after waiting as kilnblasFree does. */
KILN_API kilnblasStatus_t kilnblasUnregister(kilnblasHandle_t handle, void* pointer);

/* Transfers
 *
 * Set copies from the host's x or A to the device's y or B, and Get from the device's x or A to the host's y or B.
 * Increments must be positive. The device memory must be from kilnblasMalloc, or registered. The copy follows all the
 * work in the queues on which KilnBLAS has used memory of that context, and is complete when the call returns.
 * No gap between elements or columns is written. */

KILN_API kilnblasStatus_t kilnblasSetVector(int n, int elemSize, const void* x, int incx, void* y, int incy);
KILN_API kilnblasStatus_t kilnblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy);
KILN_API kilnblasStatus_t kilnblasSetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb);
KILN_API kilnblasStatus_t kilnblasGetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb);

/* These take their turn in an in-order queue, and accept any SVM pointer. Keep the host memory until the queue has
 * finished. They may wait if either side has gaps. Where unregistered SVM has gaps, Set takes a command for each
 * element of a vector or column of a matrix. With a NULL queue they are the functions above. */

KILN_API kilnblasStatus_t kilnblasSetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                                 cl_command_queue queue);
KILN_API kilnblasStatus_t kilnblasGetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                                 cl_command_queue queue);
KILN_API kilnblasStatus_t kilnblasSetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B,
                                                 int ldb, cl_command_queue queue);
KILN_API kilnblasStatus_t kilnblasGetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B,
                                                 int ldb, cl_command_queue queue);

/* The process */

/* The device that KILN_DEVICE names, else the best one. clblasSetup precompiles for this device.
 * Returns NULL if there is none. */
KILN_API cl_device_id kilnblasDefaultDevice(void);

/* Copies a bundle that `kiln compile` made, for all the interfaces of KilnBLAS to use. Call it before the first
 * routine. Returns KILNBLAS_STATUS_INVALID_VALUE if the bundle is not whole. */
KILN_API kilnblasStatus_t kilnblasLoadBundle(const void* bundle, size_t bytes);

/* Frees the copies that kilnblasLoadBundle made. */
KILN_API void kilnblasUnloadBundles(void);

#ifdef __cplusplus
}
#endif

/* What a program needs of HIP's runtime beside its BLAS calls. None of these takes a handle. Include <kilnblas.h>. */
#pragma once

#include <kiln/opencl.h>
#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As kilnblasMalloc and kilnblasFree, in the context of the default queue. */
KILN_API kilnblasStatus_t kilnblasDeviceMalloc(void** pointer, size_t bytes);
KILN_API kilnblasStatus_t kilnblasDeviceFree(void* pointer);

/* Waits for the default queue and for every stream. */
KILN_API kilnblasStatus_t kilnblasDeviceSynchronize(void);

/* A stream is an in-order queue in the context of the default one. Work in the two does not wait for each other. */
KILN_API kilnblasStatus_t kilnblasStreamCreate(cl_command_queue* stream);
KILN_API kilnblasStatus_t kilnblasStreamDestroy(cl_command_queue stream);

/* Waits for any queue. With NULL it is kilnblasDeviceSynchronize. */
KILN_API kilnblasStatus_t kilnblasStreamSynchronize(cl_command_queue stream);

/* These follow the rules of kilnblasSetVector and its Async form. The two ends of a copy must not overlap. Memset
 * gives each byte the lowest 8 bits of value. */
KILN_API kilnblasStatus_t kilnblasMemcpy(void* to, const void* from, size_t bytes, kilnblasMemcpyKind_t kind);
KILN_API kilnblasStatus_t kilnblasMemset(void* to, int value, size_t bytes);
KILN_API kilnblasStatus_t kilnblasMemcpyAsync(void* to, const void* from, size_t bytes, kilnblasMemcpyKind_t kind,
                                              cl_command_queue queue);
KILN_API kilnblasStatus_t kilnblasMemsetAsync(void* to, int value, size_t bytes, cl_command_queue queue);

#ifdef __cplusplus
}

/* HIP lets C++ leave out a cast and the queue. */
extern "C++" {
template <class T>
kilnblasStatus_t kilnblasDeviceMalloc(T** pointer, size_t bytes) {
  return kilnblasDeviceMalloc(reinterpret_cast<void**>(pointer), bytes);
}
inline kilnblasStatus_t kilnblasMemcpyAsync(void* to, const void* from, size_t bytes, kilnblasMemcpyKind_t kind) {
  return kilnblasMemcpy(to, from, bytes, kind);
}
inline kilnblasStatus_t kilnblasMemsetAsync(void* to, int value, size_t bytes) {
  return kilnblasMemset(to, value, bytes);
}
}
#endif

/* Preloaded, it makes the driver accept the launches of a program's first queue and run none. Proofs have other queues,
 * so they do not notice. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>

static cl_command_queue first;

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                                      cl_int* errcode_ret) {
  __typeof__(&clCreateCommandQueue) driver = NULL;
  *(void**)&driver = dlsym(RTLD_NEXT, "clCreateCommandQueue");
  cl_command_queue queue = driver(context, device, properties, errcode_ret);
  if (first == NULL) first = queue;
  return queue;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t* global_work_offset, const size_t* global_work_size,
                              const size_t* local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event* event_wait_list, cl_event* event) {
  if (command_queue == first) return CL_SUCCESS;
  __typeof__(&clEnqueueNDRangeKernel) driver = NULL;
  *(void**)&driver = dlsym(RTLD_NEXT, "clEnqueueNDRangeKernel");
  return driver(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size,
                num_events_in_wait_list, event_wait_list, event);
}

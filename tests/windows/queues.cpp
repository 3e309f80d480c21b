// Wine's loader has only OpenCL 1.2, but Boost.Compute makes its queues by this function if the device is newer.
#include <kiln/opencl.h>

cl_command_queue clCreateCommandQueueWithProperties(cl_context context, cl_device_id device,
                                                    const cl_queue_properties* properties, cl_int* errcode_ret) {
  const bool has_flags = properties != nullptr && properties[0] == CL_QUEUE_PROPERTIES;
  return clCreateCommandQueue(context, device, has_flags ? properties[1] : 0, errcode_ret);
}

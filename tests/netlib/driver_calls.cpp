#include "driver_calls.hpp"

#include <dlfcn.h>
#include <kiln/opencl.h>

namespace {

template <class... Arguments>
cl_int pass_on(const char* name, Arguments... arguments) {
  if (before_driver_call && !before_driver_call()) return CL_OUT_OF_RESOURCES;
  return reinterpret_cast<cl_int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* global, const size_t* local, cl_uint count, const cl_event* after,
                              cl_event* event) {
  ++launches;
  return pass_on(__func__, queue, kernel, dimensions, offset, global, local, count, after, event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t bytes, void* to,
                           cl_uint count, const cl_event* after, cl_event* event) {
  return pass_on(__func__, queue, buffer, blocks, offset, bytes, to, count, after, event);
}

cl_int clWaitForEvents(cl_uint count, const cl_event* events) { return pass_on(__func__, count, events); }
cl_int clFinish(cl_command_queue queue) { return pass_on(__func__, queue); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

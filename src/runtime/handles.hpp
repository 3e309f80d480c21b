// Owning OpenCL handles, and typed forms of the clGet...Info queries.
#pragma once

#include <kiln/opencl.h>

#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "runtime/failure.hpp"

namespace kiln::runtime {

struct Releaser {
  void operator()(cl_context context) const { clReleaseContext(context); }
  void operator()(cl_command_queue queue) const { clReleaseCommandQueue(queue); }
  void operator()(cl_program program) const { clReleaseProgram(program); }
  void operator()(cl_kernel kernel) const { clReleaseKernel(kernel); }
  void operator()(cl_mem buffer) const { clReleaseMemObject(buffer); }
};

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser>;

// Calls one of the clCreate... functions, whose last parameter receives the status.
template <class Function, class... Arguments>
auto create(std::string_view name, Function function, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  const auto handle = function(arguments..., &status);
  check(status, name);
  return Owned<std::remove_const_t<decltype(handle)>>(handle);
}

// One more reference to an object of the caller's.
inline Owned<cl_context> retain(cl_context context) {
  check(clRetainContext(context), "clRetainContext");
  return Owned<cl_context>(context);
}

inline Owned<cl_command_queue> retain(cl_command_queue queue) {
  check(clRetainCommandQueue(queue), "clRetainCommandQueue");
  return Owned<cl_command_queue>(queue);
}

inline Owned<cl_mem> retain(cl_mem buffer) {
  check(clRetainMemObject(buffer), "clRetainMemObject");
  return Owned<cl_mem>(buffer);
}

template <class Value, class Function, class... Keys>
Value query(Function function, Keys... keys) {
  Value value{};
  check(function(keys..., sizeof(Value), &value, nullptr), "a query");  // NOLINT(bugprone-sizeof-expression)
  return value;
}

inline cl_context context_of(cl_command_queue queue) {
  return query<cl_context>(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
}

template <class Value, class Function, class... Keys>
std::vector<Value> query_list(Function function, Keys... keys) {
  std::size_t bytes = 0;
  check(function(keys..., 0, nullptr, &bytes), "a query");
  std::vector<Value> values(bytes / sizeof(Value));  // NOLINT(bugprone-sizeof-expression)
  if (bytes != 0) check(function(keys..., bytes, values.data(), nullptr), "a query");
  return values;
}

template <class Function, class... Keys>
std::string query_text(Function function, Keys... keys) {
  std::vector<char> text = query_list<char>(function, keys...);
  text.push_back('\0');
  return text.data();
}

inline std::string platform_text(cl_device_id device, cl_platform_info key) {
  return query_text(clGetPlatformInfo, query<cl_platform_id>(clGetDeviceInfo, device, CL_DEVICE_PLATFORM), key);
}

}  // namespace kiln::runtime

// Hooks the driver's functions, to count references and to fail calls.
#include "layer.hpp"

#include <CL/cl_layer.h>
#include <dlfcn.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

#include "holding.hpp"
#include "misbehaving.hpp"

namespace kiln::test::layer {
namespace {

cl_icd_dispatch driver, hooks;
std::atomic<std::int64_t> held = 0;

struct Fault {
  int calls_left = -1;
  cl_int status = CL_SUCCESS;
  const char* victim = nullptr;
};
thread_local Fault fault;

// Events come back through an argument.
template <class Argument>
int objects_in(Argument argument) {
  if constexpr (std::is_same_v<Argument, cl_event*>) return argument ? 1 : 0;
  return 0;
}

// `gain` is the change in references if the function succeeds.
template <auto member, int gain, class Result, class... Arguments>
void hook(const char* name, Result (*)(Arguments...)) {
  static const char* const function = name;
  hooks.*member = [](Arguments... arguments) -> Result {
    constexpr bool can_fail = gain == 0 || std::is_pointer_v<Result>;
    if (can_fail && fault.calls_left >= 0 && fault.calls_left-- == 0) {
      fault.victim = function;
      const auto last = std::get<sizeof...(Arguments) - 1>(std::tuple(arguments...));
      if constexpr (std::is_same_v<decltype(last), cl_int* const>) {
        if (last != nullptr) *last = fault.status;
      }
      if constexpr (std::is_same_v<Result, cl_int>) return fault.status;
      return Result();
    }
    if constexpr (std::is_void_v<Result>) {
      held += gain;
      return (driver.*member)(arguments...);
    } else {
      const Result result = (driver.*member)(arguments...);
      if ((result != Result()) == std::is_pointer_v<Result>) held += (gain + ... + objects_in(arguments));
      return result;
    }
  };
}

void hook_all() {
#define HOOK(gain, name) hook<&cl_icd_dispatch::name, gain>(#name, driver.name)
  HOOK(1, clCreateBuffer), HOOK(1, clCreateCommandQueue), HOOK(1, clCreateCommandQueueWithProperties);
  HOOK(1, clCreateContext), HOOK(1, clCreateProgramWithBinary), HOOK(1, clCreateProgramWithSource);
  HOOK(1, clCreateSubBuffer), HOOK(1, clCreateUserEvent), HOOK(1, clSVMAlloc);
  HOOK(1, clRetainCommandQueue), HOOK(1, clRetainContext), HOOK(1, clRetainEvent), HOOK(1, clRetainMemObject);
  HOOK(-1, clReleaseCommandQueue), HOOK(-1, clReleaseContext), HOOK(-1, clReleaseEvent), HOOK(-1, clReleaseKernel);
  HOOK(-1, clReleaseMemObject), HOOK(-1, clReleaseProgram), HOOK(-1, clSVMFree);
  HOOK(0, clBuildProgram), HOOK(1, clCreateKernel);
  HOOK(0, clSetKernelArg), HOOK(0, clSetKernelArgSVMPointer), HOOK(0, clSetKernelExecInfo);
  HOOK(0, clEnqueueBarrierWithWaitList), HOOK(0, clEnqueueMarkerWithWaitList), HOOK(0, clEnqueueNDRangeKernel);
  HOOK(0, clEnqueueCopyBuffer), HOOK(0, clEnqueueCopyBufferRect), HOOK(0, clEnqueueFillBuffer);
  HOOK(0, clEnqueueReadBuffer), HOOK(0, clEnqueueReadBufferRect), HOOK(0, clEnqueueWriteBuffer);
  HOOK(0, clEnqueueWriteBufferRect), HOOK(0, clEnqueueSVMMemcpy);
  HOOK(0, clFinish), HOOK(0, clFlush), HOOK(0, clWaitForEvents);
  HOOK(0, clGetCommandQueueInfo), HOOK(0, clGetContextInfo), HOOK(0, clGetDeviceInfo), HOOK(0, clGetEventInfo);
  HOOK(0, clGetMemObjectInfo), HOOK(0, clGetPlatformInfo), HOOK(0, clGetProgramInfo);
#undef HOOK
}

cl_int answer(const void* value, std::size_t bytes, std::size_t room, void* place, std::size_t* size) {
  if (place != nullptr && room < bytes) return CL_INVALID_VALUE;
  if (place != nullptr) std::memcpy(place, value, bytes);
  if (size != nullptr) *size = bytes;
  return CL_SUCCESS;
}

thread_local std::optional<std::vector<const void*>> named;

void note_named(const void* pointers, std::size_t bytes) {
  if (!named || pointers == nullptr) return;
  const std::size_t known = named->size();
  named->resize(known + bytes / sizeof(void*));
  std::memcpy(named->data() + known, pointers, bytes);
}

void watch_naming() {
  static const auto set_argument = driver.clSetKernelArg;
  driver.clSetKernelArg = [](cl_kernel kernel, cl_uint index, std::size_t bytes, const void* value) {
    if (bytes == sizeof(cl_mem)) note_named(value, bytes);
    return set_argument(kernel, index, bytes, value);
  };
  static const auto set_info = driver.clSetKernelExecInfo;
  driver.clSetKernelExecInfo = [](cl_kernel kernel, cl_kernel_exec_info key, std::size_t bytes, const void* value) {
    if (key == CL_KERNEL_EXEC_INFO_SVM_PTRS) note_named(value, bytes);
    return set_info(kernel, key, bytes, value);
  };
}

void pose_as_version_12() {
  static const auto device_info = driver.clGetDeviceInfo;
  driver.clGetDeviceInfo = [](cl_device_id device, cl_device_info key, std::size_t room, void* place,
                              std::size_t* size) {
    constexpr std::string_view version = "OpenCL 1.2 posed";
    if (key == CL_DEVICE_VERSION) return answer(version.data(), version.size() + 1, room, place, size);
    const bool is_newer =
        key > CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT && key < CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT + 0x30;
    return is_newer ? CL_INVALID_VALUE : device_info(device, key, room, place, size);
  };
  driver.clSVMAlloc = [](cl_context, cl_svm_mem_flags, std::size_t, cl_uint) -> void* { return nullptr; };
}

}  // namespace

void install() {
  Dl_info self{};
  dladdr(&driver, &self);
  setenv("OPENCL_LAYERS", self.dli_fname, /*overwrite=*/1);
}

bool is_active() { return hooks.clFinish != nullptr; }
std::int64_t references() { return held; }
void fail_after(int calls, std::int32_t status) { fault = {calls, status}; }
const char* disarm() { return std::exchange(fault, {}).victim; }

std::vector<const void*> named_during(const std::function<void()>& action) {
  named.emplace();
  action();
  return *std::exchange(named, std::nullopt);
}

}  // namespace kiln::test::layer

using namespace kiln::test::layer;

cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void* param_value,
                      size_t* param_value_size_ret) {
  constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  return answer(&version, sizeof(version), param_value_size, param_value, param_value_size_ret);
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch* target_dispatch, cl_uint* num_entries_ret,
                   const cl_icd_dispatch** layer_dispatch_ret) {
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof(driver) / sizeof(void*));
  std::memcpy(&driver, target_dispatch, *num_entries_ret * sizeof(void*));
  if (std::getenv("KILN_TEST_OPENCL_12") != nullptr) pose_as_version_12();
  watch_naming();
  allow_holding(driver);
  allow_misbehaving(driver);
  hooks = driver;
  hook_all();
  *layer_dispatch_ret = &hooks;
  return CL_SUCCESS;
}

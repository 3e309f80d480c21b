#include "api/c/handle.hpp"

#include <kilnblas.h>

#include <bit>

#include "api/c/status.hpp"
#include "runtime/retain.hpp"

using namespace kiln::c;
namespace runtime = kiln::runtime;

kilnblasHandle& kiln::c::checked(kilnblasHandle_t handle) {
  if (handle == nullptr) refuse<KILNBLAS_STATUS_NOT_INITIALIZED>("handle is null");
  return *handle;
}

void kiln::c::require_in_order(cl_command_queue queue) {
  const auto properties = runtime::query<cl_bitfield>(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    refuse<KILNBLAS_STATUS_NOT_SUPPORTED>("queue is out of order, but must be in order");
  }
}

void kilnblasHandle::set_queue(cl_command_queue queue) {
  if (queue == nullptr) queue = (default_queue_ ? *default_queue_ : default_queue_.emplace()).get();
  require_in_order(queue);
  auto* const context = runtime::query<cl_context>(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
  queue_ = runtime::retain(queue);
  if (context != context_) results_.reset();
  context_ = context;
}

cl_mem kilnblasHandle::result_buffer(std::size_t bytes) {
  if (!results_ || bytes > result_bytes_) {
    const std::size_t room = std::bit_ceil(bytes);
    results_ = runtime::create("clCreateBuffer", clCreateBuffer, context_, CL_MEM_READ_WRITE, room, nullptr);
    result_bytes_ = room;
  }
  return results_.get();
}

kilnblasStatus_t kilnblasCreate(kilnblasHandle_t* handle, cl_command_queue queue) {
  return guarded(__func__, [&] {
    *non_null("handle", handle) = nullptr;
    *handle = new kilnblasHandle(queue);
  });
}

kilnblasStatus_t kilnblasDestroy(kilnblasHandle_t handle) {
  return guarded(__func__, [&] { delete &checked(handle); });
}

kilnblasStatus_t kilnblasSetQueue(kilnblasHandle_t handle, cl_command_queue queue) {
  return guarded(__func__, [&] { checked(handle).set_queue(queue); });
}

kilnblasStatus_t kilnblasGetQueue(kilnblasHandle_t handle, cl_command_queue* queue) {
  return guarded(__func__, [&] { *non_null("queue", queue) = checked(handle).queue().get(); });
}

kilnblasStatus_t kilnblasSetPointerMode(kilnblasHandle_t handle, kilnblasPointerMode_t mode) {
  return guarded(__func__, [&] {
    kilnblasHandle& state = checked(handle);
    if (const auto value = std::bit_cast<int>(mode); value != 0 && value != 1) {
      refuse<KILNBLAS_STATUS_INVALID_ENUM>("mode is {}, but must be KILNBLAS_POINTER_MODE_HOST or _DEVICE", value);
    }
    state.pointer_mode = mode;
  });
}

kilnblasStatus_t kilnblasGetPointerMode(kilnblasHandle_t handle, kilnblasPointerMode_t* mode) {
  return guarded(__func__, [&] { *non_null("mode", mode) = checked(handle).pointer_mode; });
}

kilnblasStatus_t kilnblasSynchronize(kilnblasHandle_t handle) {
  return guarded(__func__, [&] { runtime::check(clFinish(checked(handle).queue().get()), "clFinish"); });
}

kilnblasStatus_t kilnblasPrepare(kilnblasHandle_t handle, const char* selection) {
  return guarded(__func__, [&] {
    const kiln::Queue queue = checked(handle).queue();
    kiln::prepare(queue, non_null("selection", selection));
  });
}

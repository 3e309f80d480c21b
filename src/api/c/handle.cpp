#include "api/c/handle.hpp"

#include <kilnblas.h>

#include <bit>
#include <map>
#include <mutex>

#include "api/c/status.hpp"
#include "platform/shared_mutex.hpp"
#include "routines/call.hpp"
#include "runtime/failure.hpp"
#include "runtime/handles.hpp"
#include "runtime/registry.hpp"

using namespace kiln::c;
using kiln::ComputeMode;
namespace runtime = kiln::runtime;

namespace {

// A kilnblasHandle_t is a serial number, and no address. So a destroyed one never comes to stand for a new handle.
class Handles {
 public:
  kilnblasHandle_t add(std::unique_ptr<Handle> state) {
    const std::lock_guard lock(mutex_);
    return live_.emplace(reinterpret_cast<kilnblasHandle_t>(++serial_), std::move(state)).first->first;
  }

  Handle& at(kilnblasHandle_t handle) {
    const std::shared_lock lock(mutex_);
    return *find(handle)->second;
  }

  // The caller lets it go after unlocking, because a driver may wait for work in flight while it frees.
  std::unique_ptr<Handle> remove(kilnblasHandle_t handle) {
    const std::lock_guard lock(mutex_);
    return std::move(live_.extract(find(handle)).mapped());
  }

 private:
  using Live = std::map<kilnblasHandle_t, std::unique_ptr<Handle>>;

  Live::iterator find(kilnblasHandle_t handle) {
    const auto found = live_.find(handle);
    if (found != live_.end()) return found;
    refuse<KILNBLAS_STATUS_NOT_INITIALIZED>("handle is {}",
                                            handle == nullptr ? "null" : "destroyed, or was never created");
  }

  kiln::platform::SharedMutex mutex_;
  Live live_;
  std::uintptr_t serial_ = 0;
};

// Never destroyed: the driver may be gone by the time static destructors run.
Handles& handles() {
  static auto* const instance = new Handles;
  return *instance;
}

template <class Mode>
Mode one_of_two(Mode mode, const char* choices) {
  const auto value = std::bit_cast<int>(mode);
  if (value != 0 && value != 1) refuse<KILNBLAS_STATUS_INVALID_ENUM>("mode is {}, but must be {}", value, choices);
  return mode;
}

}  // namespace

Handle& kiln::c::checked(kilnblasHandle_t handle) { return handles().at(handle); }

void kiln::c::require_in_order(cl_command_queue queue) {
  const auto properties = runtime::query<cl_bitfield>(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    refuse<KILNBLAS_STATUS_NOT_SUPPORTED>("queue is out of order, but must be in order");
  }
}

void Handle::set_queue(cl_command_queue queue) {
  if (queue == nullptr) queue = (default_queue_ ? *default_queue_ : default_queue_.emplace()).get();
  require_in_order(queue);
  auto* const context = runtime::context_of(queue);
  if (queue != queue_.get()) float_stand_ins_.reset();  // work in the old queue may still need them
  queue_ = runtime::retain(queue);
  if (context != context_) results_.reset();
  context_ = context;
  finish_overlooks_flushed_work_ = runtime::finish_overlooks_flushed_work(queue);
}

cl_mem Handle::result_buffer(std::size_t bytes) {
  if (!results_ || bytes > result_bytes_) {
    const std::size_t room = runtime::host_size("the room for the results", std::bit_ceil<std::uint64_t>(bytes));
    results_ = runtime::create("clCreateBuffer", clCreateBuffer, context_, CL_MEM_READ_WRITE, room, nullptr);
    result_bytes_ = room;
  }
  return results_.get();
}

cl_mem Handle::float_stand_ins() {
  if (!float_stand_ins_) {
    float_stand_ins_ = runtime::create("clCreateBuffer", clCreateBuffer, context_, CL_MEM_READ_WRITE,
                                       float_stand_in_count * sizeof(float), nullptr);
  }
  return float_stand_ins_.get();
}

void Handle::set_math_mode(int mode) {
  const ComputeMode meaning = [mode] {
    switch (mode) {
      case KILNBLAS_DEFAULT_MATH:
      case KILNBLAS_PEDANTIC_MATH:
      case KILNBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION:
      case KILNBLAS_TENSOR_OP_MATH: return ComputeMode::standard;
      case KILNBLAS_TF32_TENSOR_OP_MATH:
      case KILNBLAS_XF32_XDL_MATH: return ComputeMode::tf32;
      case KILNBLAS_SPLIT_MATH: return ComputeMode::split;
      default: refuse<KILNBLAS_STATUS_INVALID_ENUM>("mode is {}, but must be a kilnblasMath_t", mode);
    }
  }();
  math_ = {static_cast<kilnblasMath_t>(mode), meaning};
}

kilnblasMath_t Handle::math_mode() const {
  if (math_) return math_->mode;
  // The environment may have changed since the device's settings were read, so ask what a call would use.
  switch (kiln::routines::Call(queue(), {}).compute_mode()) {
    case ComputeMode::tf32: return KILNBLAS_TF32_TENSOR_OP_MATH;
    case ComputeMode::split: return KILNBLAS_SPLIT_MATH;
    default: return KILNBLAS_DEFAULT_MATH;
  }
}

kilnblasStatus_t kilnblasCreate(kilnblasHandle_t* handle, cl_command_queue queue) {
  return guarded(__func__, [&] {
    *non_null("handle", handle) = nullptr;
    *handle = handles().add(std::make_unique<Handle>(queue));
  });
}

kilnblasStatus_t kilnblasDestroy(kilnblasHandle_t handle) {
  return guarded(__func__, [&] { handles().remove(handle); });
}

kilnblasStatus_t kilnblasSetQueue(kilnblasHandle_t handle, cl_command_queue queue) {
  return guarded(__func__, [&] { checked(handle).set_queue(queue); });
}

kilnblasStatus_t kilnblasGetQueue(kilnblasHandle_t handle, cl_command_queue* queue) {
  return guarded(__func__, [&] { *non_null("queue", queue) = checked(handle).queue().get(); });
}

kilnblasStatus_t kilnblasSetStream(kilnblasHandle_t handle, cl_command_queue stream) {
  return kilnblasSetQueue(handle, stream);
}

kilnblasStatus_t kilnblasGetStream(kilnblasHandle_t handle, cl_command_queue* stream) {
  return kilnblasGetQueue(handle, stream);
}

kilnblasStatus_t kilnblasSetPointerMode(kilnblasHandle_t handle, kilnblasPointerMode_t mode) {
  return guarded(__func__, [&] {
    Handle& state = checked(handle);
    state.pointer_mode = one_of_two(mode, "KILNBLAS_POINTER_MODE_HOST or _DEVICE");
  });
}

kilnblasStatus_t kilnblasGetPointerMode(kilnblasHandle_t handle, kilnblasPointerMode_t* mode) {
  return guarded(__func__, [&] { *non_null("mode", mode) = checked(handle).pointer_mode; });
}

kilnblasStatus_t kilnblasSetAtomicsMode(kilnblasHandle_t handle, kilnblasAtomicsMode_t mode) {
  return guarded(__func__, [&] {
    Handle& state = checked(handle);
    state.atomics_mode = one_of_two(mode, "KILNBLAS_ATOMICS_NOT_ALLOWED or _ALLOWED");
  });
}

kilnblasStatus_t kilnblasGetAtomicsMode(kilnblasHandle_t handle, kilnblasAtomicsMode_t* mode) {
  return guarded(__func__, [&] { *non_null("mode", mode) = checked(handle).atomics_mode; });
}

kilnblasStatus_t kilnblasSetMathMode(kilnblasHandle_t handle, kilnblasMath_t mode) {
  return guarded(__func__, [&] { checked(handle).set_math_mode(std::bit_cast<int>(mode)); });
}

kilnblasStatus_t kilnblasGetMathMode(kilnblasHandle_t handle, kilnblasMath_t* mode) {
  return guarded(__func__, [&] { *non_null("mode", mode) = checked(handle).math_mode(); });
}

kilnblasStatus_t kilnblasSynchronize(kilnblasHandle_t handle) {
  return guarded(__func__, [&] { runtime::finish(checked(handle).queue().get()); });
}

kilnblasStatus_t kilnblasPrepare(kilnblasHandle_t handle, const char* selection) {
  return guarded(__func__, [&] {
    const kiln::Queue queue = checked(handle).queue();
    kiln::prepare(queue, non_null("selection", selection));
  });
}

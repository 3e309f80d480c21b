// Memcpy and Memset.
#include <kilnblas.h>

#include <algorithm>
#include <cstring>

#include "api/c/handle.hpp"
#include "api/c/status.hpp"
#include "api/c/transfers.hpp"
#include "runtime/memory/address_space.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/registry.hpp"

using namespace kiln::c;
namespace runtime = kiln::runtime;

namespace {

// Bytes of device memory. With a queue they may be any SVM, and without one they must be known.
class Range {
 public:
  Range(const char* name, const void* first, std::size_t bytes, cl_command_queue queue)
      : first_(non_null(name, first)), allocation_(find_device_memory(name, first, queue)) {
    if (allocation_ && bytes > allocation_->bytes - offset())
      refuse("{} needs {} bytes, but its allocation ends after {}", name, bytes, allocation_->bytes - offset());
  }

  [[nodiscard]] bool is_svm() const { return !allocation_ || allocation_->buffer == nullptr; }
  [[nodiscard]] cl_context context() const { return allocation_ ? allocation_->context : nullptr; }
  [[nodiscard]] std::size_t offset() const { return reinterpret_cast<std::uintptr_t>(first_) - allocation_->base; }
  [[nodiscard]] cl_mem buffer() const {
    cl_mem buffer = allocation_ ? runtime::buffer_of(*allocation_) : nullptr;
    if (buffer == nullptr)
      refuse<KILNBLAS_STATUS_NOT_SUPPORTED>("the driver cannot copy between this SVM and a buffer");
    return buffer;
  }

 private:
  const void* first_;
  std::optional<runtime::Allocation> allocation_;
};

// Without a queue, the command follows all work on the context's memory and is waited for.
void submit(cl_command_queue queue, cl_context context, const auto& enqueue) {
  if (queue != nullptr) {
    require_in_order(queue);
    enqueue(queue);
    return runtime::flush(queue);
  }
  const runtime::Owned<cl_command_queue> own = runtime::queue_after_users(context);
  enqueue(own.get());
  runtime::finish(own.get());
}

void copy_on_device(void* to, const void* from, std::size_t bytes, cl_command_queue queue) {
  const Range target("to", to, bytes, queue), source("from", from, bytes, queue);
  if (queue == nullptr && target.context() != source.context()) refuse("to and from belong to different contexts");
  submit(queue, target.context(), [&](cl_command_queue in) {
    if (target.is_svm() && source.is_svm()) return runtime::enqueue_svm_copy(in, to, from, bytes);
    auto *const from_buffer = source.buffer(), *const to_buffer = target.buffer();
    runtime::check(
        clEnqueueCopyBuffer(in, from_buffer, to_buffer, source.offset(), target.offset(), bytes, 0, nullptr, nullptr),
        "clEnqueueCopyBuffer");
  });
}

void copy_on_host(void* to, const void* from, std::size_t bytes, cl_command_queue queue) {
  if (queue != nullptr) runtime::finish(queue);  // a transfer may be using either
  std::memcpy(to, from, bytes);
}

void copy(void* to, const void* from, std::size_t bytes, int kind, cl_command_queue queue) {
  if (kind < 0 || kind > KILNBLAS_MEMCPY_DEFAULT)
    refuse<KILNBLAS_STATUS_INVALID_ENUM>("kind is {}, but must be a kilnblasMemcpyKind_t", kind);
  if (bytes == 0) return;
  const auto is_on_device = [&](const char* name, const void* pointer, int crossing_kind) {
    const bool is_known = runtime::find_allocation(non_null(name, pointer), nullptr).has_value();
    if (kind == KILNBLAS_MEMCPY_DEFAULT) return is_known;
    const bool is_said = kind == crossing_kind || kind == KILNBLAS_MEMCPY_DEVICE_TO_DEVICE;
    if (is_known && !is_said) refuse("{} is device memory, but kind says that it is the host's", name);
    return is_said;
  };
  const bool writes_device = is_on_device("to", to, KILNBLAS_MEMCPY_HOST_TO_DEVICE);
  const bool reads_device = is_on_device("from", from, KILNBLAS_MEMCPY_DEVICE_TO_HOST);
  const auto [low, high] = std::minmax({reinterpret_cast<std::uintptr_t>(to), reinterpret_cast<std::uintptr_t>(from)});
  if (!std::in_range<std::int64_t>(bytes)) refuse("bytes is {}, which no memory holds", bytes);
  if (writes_device == reads_device) {
    if (low == high) return;
    if (high - low < bytes) refuse("the {} bytes at to and from overlap", bytes);
    return (writes_device ? copy_on_device : copy_on_host)(to, from, bytes, queue);
  }
  const auto length = static_cast<std::int64_t>(bytes);
  const auto end = [&](const char* name, const void* first) {
    return End{name, starting_at(first, 1), "bytes", length};
  };
  transfer(writes_device ? to_device : to_host, length, 1, end("from", from), end("to", to), queue);
}

void fill(void* to, int value, std::size_t bytes, cl_command_queue queue) {
  if (bytes == 0) return;
  const Range target("to", to, bytes, queue);
  const auto byte = static_cast<std::byte>(value);
  submit(queue, target.context(), [&](cl_command_queue in) {
    if (target.is_svm()) return runtime::enqueue_svm_fill(in, to, byte, bytes);
    runtime::check(clEnqueueFillBuffer(in, target.buffer(), &byte, 1, target.offset(), bytes, 0, nullptr, nullptr),
                   "clEnqueueFillBuffer");
  });
}

}  // namespace

kilnblasStatus_t kilnblasMemcpy(void* to, const void* from, size_t bytes, kilnblasMemcpyKind_t kind) {
  return guarded(__func__, [&] { copy(to, from, bytes, kind, nullptr); });
}

kilnblasStatus_t kilnblasMemcpyAsync(void* to, const void* from, size_t bytes, kilnblasMemcpyKind_t kind,
                                     cl_command_queue queue) {
  return guarded(__func__, [&] { copy(to, from, bytes, kind, queue); });
}

kilnblasStatus_t kilnblasMemset(void* to, int value, size_t bytes) {
  return guarded(__func__, [&] { fill(to, value, bytes, nullptr); });
}

kilnblasStatus_t kilnblasMemsetAsync(void* to, int value, size_t bytes, cl_command_queue queue) {
  return guarded(__func__, [&] { fill(to, value, bytes, queue); });
}

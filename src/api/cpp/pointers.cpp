// Defines <kiln/pointers.hpp>: device pointers on any device, with SVM or without.
#include <kiln/pointers.hpp>

#include <mutex>

#include "runtime/fork.hpp"
#include "runtime/memory/address_space.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/registry.hpp"

namespace kiln {

using runtime::fail;
using runtime::Origin;

void* allocate(const Queue& queue, std::size_t bytes) {
  if (queue.get() == nullptr) fail<InvalidArgument>(CL_INVALID_COMMAND_QUEUE, "allocate: queue is null");
  if (bytes == 0) return nullptr;
  const std::shared_ptr<runtime::Target> target = runtime::state_of(queue.get(), queue.owner())->target;
  if (!target->capabilities().svm) {
    const auto buffer =
        runtime::create("clCreateBuffer", clCreateBuffer, target->context(), CL_MEM_READ_WRITE, bytes, nullptr);
    return runtime::add_buffer(buffer.get(), Origin::allocated);
  }
  // One more byte keeps other memory from starting at the end, so that a pointer to there can be refused.
  auto* const device = runtime::query<cl_device_id>(clGetCommandQueueInfo, queue.get(), CL_QUEUE_DEVICE);
  const auto most = runtime::query<cl_ulong>(clGetDeviceInfo, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  const std::size_t padding = bytes < most ? 1 : 0;
  void* const pointer = runtime::allocate_svm(target->context(), bytes + padding);
  try {
    runtime::add_svm(target->context(), pointer, bytes, Origin::allocated, padding);
  } catch (...) {
    const std::lock_guard alone(runtime::svm_mutex());
    runtime::free_svm(target->context(), pointer);
    throw;
  }
  return pointer;
}

void deallocate(const Queue& queue, void* pointer) {
  if (queue.get() == nullptr) fail<InvalidArgument>(CL_INVALID_COMMAND_QUEUE, "deallocate: queue is null");
  if (pointer == nullptr || runtime::is_stranded_by_fork()) return;
  // Looking it up counts this queue among the users.
  if (!runtime::find_allocation(pointer, queue.get()) || !runtime::remove_allocation(pointer, Origin::allocated)) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "deallocate: pointer is {}, but no allocation of ours starts there",
                          pointer);
  }
}

void* register_buffer(cl_mem buffer) {
  if (buffer == nullptr) fail<InvalidArgument>(CL_INVALID_MEM_OBJECT, "register_buffer: buffer is null");
  if (runtime::query<cl_mem_object_type>(clGetMemObjectInfo, buffer, CL_MEM_TYPE) != CL_MEM_OBJECT_BUFFER) {
    fail<InvalidArgument>(CL_INVALID_MEM_OBJECT, "register_buffer: the memory object is not a buffer");
  }
  return runtime::add_buffer(buffer, Origin::registered);
}

void register_svm(cl_context context, void* pointer, std::size_t bytes) {
  if (context == nullptr) fail<InvalidArgument>(CL_INVALID_CONTEXT, "register_svm: context is null");
  if (pointer == nullptr) fail<InvalidArgument>(CL_INVALID_VALUE, "register_svm: pointer is null");
  if (bytes == 0 || bytes > UINTPTR_MAX - reinterpret_cast<std::uintptr_t>(pointer)) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "register_svm: bytes is {}, but must be the allocation's size", bytes);
  }
  runtime::add_svm(context, pointer, bytes, Origin::registered);
}

void unregister(void* pointer) {
  if (runtime::is_stranded_by_fork()) return;
  if (!runtime::remove_allocation(pointer, Origin::registered)) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "unregister: pointer is {}, but no registered memory starts there",
                          pointer);
  }
}

}  // namespace kiln

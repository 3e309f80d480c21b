// The functions of <kilnblas.h> that allocate, register and free device memory.
#include <kilnblas.h>
#include <kiln/pointers.hpp>

#include "api/c/handle.hpp"
#include "api/c/status.hpp"
#include "runtime/memory/address_space.hpp"

using namespace kiln::c;

namespace {

// The caller's own kernels on this queue may use the memory, so transfers and freeing must wait for it.
void note_use(const Handle& handle, const void* pointer) {
  kiln::runtime::find_allocation(pointer, handle.queue().get());
}

void allocate(const Handle& handle, void** pointer, std::size_t bytes) {
  *non_null("pointer", pointer) = nullptr;
  *pointer = kiln::allocate(handle.queue(), bytes);
  note_use(handle, *pointer);
}

}  // namespace

kilnblasStatus_t kilnblasMalloc(kilnblasHandle_t handle, void** pointer, size_t bytes) {
  return guarded(__func__, [&] { allocate(checked(handle), pointer, bytes); });
}

kilnblasStatus_t kilnblasDeviceMalloc(void** pointer, size_t bytes) {
  return guarded(__func__, [&] { allocate(Handle(nullptr), pointer, bytes); });
}

kilnblasStatus_t kilnblasDeviceFree(void* pointer) {
  return guarded(__func__, [&] {
    if (pointer != nullptr) kiln::deallocate(Handle(nullptr).queue(), pointer);
  });
}

kilnblasStatus_t kilnblasFree(kilnblasHandle_t handle, void* pointer) {
  return guarded(__func__, [&] { kiln::deallocate(checked(handle).queue(), pointer); });
}

kilnblasStatus_t kilnblasRegisterBuffer(kilnblasHandle_t handle, cl_mem buffer, void** pointer) {
  return guarded(__func__, [&] {
    const Handle& state = checked(handle);
    *non_null("pointer", pointer) = nullptr;
    if (kiln::runtime::query<cl_context>(clGetMemObjectInfo, non_null("buffer", buffer), CL_MEM_CONTEXT) !=
        state.context()) {
      refuse("buffer belongs to another context than the queue");
    }
    *pointer = kiln::register_buffer(buffer);
    note_use(state, *pointer);
  });
}

kilnblasStatus_t kilnblasRegisterSvm(kilnblasHandle_t handle, void* pointer, size_t bytes) {
  return guarded(__func__, [&] {
    const Handle& state = checked(handle);
    kiln::register_svm(state.context(), pointer, bytes);
    note_use(state, pointer);
  });
}

kilnblasStatus_t kilnblasUnregister(kilnblasHandle_t handle, void* pointer) {
  return guarded(__func__, [&] {
    note_use(checked(handle), pointer);
    kiln::unregister(pointer);
  });
}

// Shared virtual memory. Its functions are looked up at run time, so that we link only OpenCL 1.2 symbols.
#pragma once

#include <kiln/opencl.h>

#include <cstddef>
#include <shared_mutex>
#include <span>

#include "runtime/handles.hpp"

namespace kiln::runtime {

using SetSvmArgument = cl_int(CL_API_CALL*)(cl_kernel, cl_uint, const void*);

// clSetKernelArgSVMPointer, or null with an OpenCL 1.2 loader.
SetSvmArgument set_svm_argument();

// With NVIDIA's driver 580, clSVMAlloc returns null at random while another thread is in clSVMFree. So this is held
// alone while SVM is freed, and shared during our other calls on SVM.
std::shared_mutex& svm_mutex();

// The rest throw Unsupported with such a loader.

// Coarse-grained, and never null.
void* allocate_svm(cl_context context, std::size_t bytes);

// The caller holds `svm_mutex` alone, and has waited for the work in flight.
void free_svm(cl_context context, void* pointer);

// Either side may be host memory. Does not block.
void enqueue_svm_copy(cl_command_queue queue, void* to, const void* from, std::size_t bytes, cl_event* event = nullptr);

void enqueue_svm_fill(cl_command_queue queue, void* to, std::byte value, std::size_t bytes);

// A buffer whose storage is the allocation that starts here. Null if the driver does not confirm that it is.
Owned<cl_mem> buffer_over_svm(cl_context context, void* pointer, std::size_t bytes);

// Names the allocations that a kernel may reach through pointers that it reads from memory.
void declare_svm(cl_kernel kernel, std::span<const void* const> allocations);

}  // namespace kiln::runtime

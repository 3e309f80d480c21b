// Tells when the allocator of a PyOpenCL array must not be asked for memory.
#pragma once

#include "pyopencl.hpp"

namespace kiln::python {

// PyOpenCL's ImmediateAllocator migrates each new buffer in its own queue, and passes that buffer in a list on the
// stack. If a user event holds up the queue, NVIDIA's driver reads the list only after the event, and crashes.
// A pool tells neither its queue nor whether it needs a new buffer, so this is true if any queue of the context is
// held.
bool allocator_may_crash(nb::handle array, const ContextOwner& context, cl_command_queue queue);

}  // namespace kiln::python

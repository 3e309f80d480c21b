// The driver keeps a buffer for the commands that use it. It does not keep a block from going back to its pool, nor
// SVM or a buffer's host memory from being freed.
#pragma once

#include <nanobind/nanobind.h>
#include <kiln/event.hpp>

namespace kiln::python {

// Holds on to an array's `base_data` until the event has finished, if dropping it sooner could harm the call.
// `is_at_home` says that the array is `queue`'s and the call involves no other. If the context has no other either, a
// pool's next user comes after the call, and a loop that never waits can use the same blocks again and again.
void keep_alive(nanobind::handle memory, const Event& event, cl_command_queue queue, bool is_at_home);

// Lets go of the oldest memory as far as its events have finished. A garbage collection lets go of all such memory,
// and PyOpenCL starts one when an allocation fails.
void drop_finished_memory();

}  // namespace kiln::python

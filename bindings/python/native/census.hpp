// PyOpenCL's objects do not know one another: a view has no link to its base, nor a pool to the queues that use it.
// Python's garbage collector lists them all. A search of its lists may take milliseconds, so its findings are kept.
#pragma once

#include <vector>

#include "pyopencl.hpp"

namespace kiln::python {

// Notes every pyopencl.CommandQueue as living.
void note_all_queues();

// The other queues that the program has in this one's context.
std::vector<cl_command_queue> queues_beside(cl_command_queue queue);
// Whether there is any. It does not search if it knows of one.
bool shares_context(cl_command_queue queue);

// The queues of the arrays that have this list as their `events`, which are a base and its views.
std::vector<cl_command_queue> queues_of_family(nb::handle events);

}  // namespace kiln::python

// This process, and the machine that it runs on.
#pragma once

#include <string>

namespace kiln::platform {

// Either handler may be null. False if they will never run, as on a system that has no fork.
bool on_fork(void (*before)(), void (*in_child)());

// Whether this process came from a fork, and has started no other program since. False where that is not known.
bool is_forked_copy();

// An MPI launcher may have given this process only some of them.
int usable_cores();

// The operating system, its release and the processor, as "Linux 6.1.0 x86_64".
std::string system_description();

// What a user of this system must install if it has no OpenCL device.
const char* driver_advice();

}  // namespace kiln::platform

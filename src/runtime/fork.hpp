// The threads of an OpenCL driver do not survive a fork. If the parent had started one, the child is stranded: work
// that it enqueues never runs, and a lock that another thread held is never freed.
#pragma once

namespace kiln::runtime {

bool is_stranded_by_fork();

// In a stranded child, throws an Error that says what to do.
void refuse_if_stranded();

// The same, and any child from now on is stranded. It costs a warm call one load.
void begin_driver_use();

}  // namespace kiln::runtime

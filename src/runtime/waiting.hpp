// Waits that return a status. A wait can fail while the work goes on, and that work may use host memory which the
// caller is about to free, so these try a second time.
#pragma once

#include <kiln/opencl.h>

namespace kiln::runtime {

inline cl_int wait_for(cl_event event) {
  return clWaitForEvents(1, &event) == CL_SUCCESS ? CL_SUCCESS : clWaitForEvents(1, &event);
}

inline cl_int wait_for(cl_command_queue queue) { return clFinish(queue) == CL_SUCCESS ? CL_SUCCESS : clFinish(queue); }

}  // namespace kiln::runtime

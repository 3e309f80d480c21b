// Waits that return a status. A wait can fail while the work goes on, and that work may use host memory which the
// caller is about to free, so these try a second time.
#pragma once

#include <kiln/opencl.h>

#include <atomic>

namespace kiln::runtime {

// Set once a driver is in use whose clFinish waits only for the commands since the last flush, as in Mesa before 24.
inline std::atomic<bool> finish_overlooks_flushed_work = false;

inline cl_int wait_for(cl_event event) {
  return clWaitForEvents(1, &event) == CL_SUCCESS ? CL_SUCCESS : clWaitForEvents(1, &event);
}

inline cl_int wait_for(cl_command_queue queue) {
  cl_event marker = nullptr;
  if (finish_overlooks_flushed_work && clEnqueueMarkerWithWaitList(queue, 0, nullptr, &marker) == CL_SUCCESS) {
    const cl_int status = wait_for(marker);
    clReleaseEvent(marker);
    return status;
  }
  return clFinish(queue) == CL_SUCCESS ? CL_SUCCESS : clFinish(queue);
}

}  // namespace kiln::runtime

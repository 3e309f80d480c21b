// A driver may hold work for ever, until its queue is flushed or waited for.
#pragma once

#include <span>

#include "runtime/handles.hpp"
#include "runtime/waiting.hpp"

namespace kiln::runtime {

inline void flush(cl_command_queue queue) {
  check(clFlush(queue), "clFlush");
  if (finish_overlooks_flushed_work)  // so that the program's own clFinish still has something to wait for
    check(clEnqueueMarkerWithWaitList(queue, 0, nullptr, nullptr), "clEnqueueMarkerWithWaitList");
}

// Waiting for `queue` flushes only that, so work in it may depend on another's only once that is under way.
inline void flush_other_queues(std::span<const cl_event> wait_list, cl_command_queue queue) {
  for (const cl_event event : wait_list) {
    auto* const own = query<cl_command_queue>(clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE);
    if (own == queue || own == nullptr) continue;
    // The queue of a command that has started may be gone.
    if (query<cl_int>(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS) == CL_QUEUED) flush(own);
  }
}

}  // namespace kiln::runtime

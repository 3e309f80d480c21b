// Flushing queues, and waiting for queues and events. A driver may hold work for ever until one of these happens.
#pragma once

#include <kiln/event.hpp>

#include <algorithm>
#include <chrono>
#include <span>
#include <thread>

#include "runtime/devices/driver_faults.hpp"
#include "runtime/handles.hpp"

namespace kiln::runtime {

// Waits return a status. One can fail while the work goes on, and that work may use host memory which the caller is
// about to free, so they try a second time.
inline cl_int wait_for(cl_event event) {
  return clWaitForEvents(1, &event) == CL_SUCCESS ? CL_SUCCESS : clWaitForEvents(1, &event);
}

inline cl_int wait_for(cl_command_queue queue) {
  cl_event marker = nullptr;
  if (finish_overlooks_flushed_work(queue) && clEnqueueMarkerWithWaitList(queue, 0, nullptr, &marker) == CL_SUCCESS) {
    const cl_int status = wait_for(marker);
    clReleaseEvent(marker);
    return status;
  }
  return clFinish(queue) == CL_SUCCESS ? CL_SUCCESS : clFinish(queue);
}

// Work that failed is over too.
inline bool is_over(const Event& work) {
  cl_int status = CL_COMPLETE;
  if (work.get() != nullptr)
    clGetEventInfo(work.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof(status), &status, nullptr);
  return status <= CL_COMPLETE;
}

// OpenCL has no wait with a time limit, so this polls, ever less often. The work must have been flushed.
inline bool ends_within(std::span<const Event> work, std::chrono::microseconds patience) {
  const auto start = std::chrono::steady_clock::now();
  while (!std::ranges::all_of(work, is_over)) {
    const auto waited = std::chrono::steady_clock::now() - start;
    if (waited > patience) return false;
    std::this_thread::sleep_for(waited / 8);
  }
  return true;
}

// For a thread of ours, while the caller may be in a blocking command on the event's queue.
inline cl_int wait_beside_caller(const Event& work, const Capabilities& can) {
  if (!can.blocking_commands_lock_queue) return wait_for(work.get());
  while (!ends_within({&work, 1}, std::chrono::milliseconds(50))) continue;
  const bool has_failed = query<cl_int>(clGetEventInfo, work.get(), CL_EVENT_COMMAND_EXECUTION_STATUS) < CL_COMPLETE;
  return has_failed ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST : CL_SUCCESS;
}

// For warm calls, which know that capability and so need not ask the driver.
inline void flush(cl_command_queue queue, bool finish_overlooks_flushed_work) {
  check(clFlush(queue), "clFlush");
  if (finish_overlooks_flushed_work)  // so that the program's own clFinish still has something to wait for
    check(clEnqueueMarkerWithWaitList(queue, 0, nullptr, nullptr), "clEnqueueMarkerWithWaitList");
}

inline void flush(cl_command_queue queue) { flush(queue, finish_overlooks_flushed_work(queue)); }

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

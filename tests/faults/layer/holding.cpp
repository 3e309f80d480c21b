// Work is held behind a barrier that waits for a user event, its queue's gate. A flush opens the gate.
#include "holding.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <span>

#include "layer.hpp"

namespace kiln::test::layer {
namespace {

cl_icd_dispatch next;
std::atomic<bool> is_holding = false;
std::mutex mutex;
std::map<cl_command_queue, cl_event> gates;

void hold(cl_command_queue queue) {
  if (!is_holding) return;
  const std::lock_guard lock(mutex);
  if (gates.contains(queue)) return;
  cl_context context = nullptr;
  next.clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, nullptr);
  const cl_event gate = gates[queue] = next.clCreateUserEvent(context, nullptr);
  next.clEnqueueBarrierWithWaitList(queue, 1, &gate, nullptr);
}

void open(cl_event gate) {
  next.clSetUserEventStatus(gate, CL_COMPLETE);
  next.clReleaseEvent(gate);
}

void let_go(cl_command_queue queue) {
  if (!is_holding) return;
  const std::lock_guard lock(mutex);
  if (const auto gate = gates.extract(queue)) open(gate.mapped());
}

template <auto member, class... Arguments>
void hold_command(cl_int (*)(cl_command_queue, Arguments...), cl_icd_dispatch& table) {
  table.*member = [](cl_command_queue queue, Arguments... arguments) {
    hold(queue);
    return (next.*member)(queue, arguments...);
  };
}

template <auto member, class... Arguments>
void hold_unless_blocking(cl_int (*)(cl_command_queue, cl_mem, cl_bool, Arguments...), cl_icd_dispatch& table) {
  table.*member = [](cl_command_queue queue, cl_mem buffer, cl_bool blocks, Arguments... arguments) {
    (blocks == CL_TRUE ? let_go : hold)(queue);
    return (next.*member)(queue, buffer, blocks, arguments...);
  };
}

template <auto member>
void let_go_at(cl_int (*)(cl_command_queue), cl_icd_dispatch& table) {
  table.*member = [](cl_command_queue queue) {
    let_go(queue);
    return (next.*member)(queue);
  };
}

}  // namespace

void allow_holding(cl_icd_dispatch& table) {
  next = table;
#define WRAP(how, name) how<&cl_icd_dispatch::name>(table.name, table)
  WRAP(hold_command, clEnqueueNDRangeKernel), WRAP(hold_command, clEnqueueMarkerWithWaitList);
  WRAP(hold_command, clEnqueueBarrierWithWaitList), WRAP(hold_command, clEnqueueFillBuffer);
  WRAP(hold_command, clEnqueueCopyBuffer), WRAP(hold_command, clEnqueueCopyBufferRect);
  WRAP(hold_unless_blocking, clEnqueueReadBuffer), WRAP(hold_unless_blocking, clEnqueueReadBufferRect);
  WRAP(hold_unless_blocking, clEnqueueWriteBuffer), WRAP(hold_unless_blocking, clEnqueueWriteBufferRect);
  WRAP(let_go_at, clFlush), WRAP(let_go_at, clFinish);
#undef WRAP
  table.clWaitForEvents = [](cl_uint count, const cl_event* events) {
    for (const cl_event event : std::span(events, is_holding ? count : 0)) {
      cl_command_queue queue = nullptr;
      next.clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &queue, nullptr);
      let_go(queue);
    }
    return next.clWaitForEvents(count, events);
  };
}

HoldingWork::HoldingWork() { is_holding = true; }

HoldingWork::~HoldingWork() {
  const std::lock_guard lock(mutex);
  is_holding = false;
  for (const auto& [queue, gate] : gates) open(gate);
  gates.clear();
}

}  // namespace kiln::test::layer

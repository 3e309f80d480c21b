// The markers and barriers that order a call with the other queues of its arrays.
#include "other_queues.hpp"

#include <algorithm>

#include "census.hpp"
#include "runtime/handles.hpp"
#include "runtime/waiting.hpp"

namespace kiln::python {

using runtime::check;

void OtherQueues::join(Operand& operand, nb::handle array, cl_command_queue own, Events& events) {
  if (!is_in_order(own)) join(operand, own, events);

  const nb::object home = array.attr("queue");
  auto* const home_handle = home.is_none() ? nullptr : note_living(home);
  if (home_handle != nullptr && home_handle != own) join(operand, home_handle, events);

  const nb::object list = array.attr("events");
  const bool has_views = Py_REFCNT(list.ptr()) > 2;  // the array has one reference, and we have one
  if (has_views && nb::len(list) == 0) {
    for (auto* const queue : queues_of_family(list)) {
      if (queue != own) join(operand, queue, events);
    }
  }
  for (const nb::handle event : list) {
    auto* const queue = queue_of(handle_of<cl_event>(event));
    if (queue == nullptr || queue == own) continue;
    if (has_views && !living_queues().contains(queue)) note_all_queues();
    if (living_queues().contains(queue)) join(operand, queue, events);
  }
}

void OtherQueues::join(Operand& operand, cl_command_queue queue, Events& events) {
  if (std::ranges::count(operand.other_queues, queue) == 0) operand.other_queues.push_back(queue);
  if (std::ranges::any_of(joined_, [queue](const Joined& each) { return each.queue.get() == queue; })) return;
  joined_.push_back({runtime::retain(queue), {}});
  cl_event marker = nullptr;
  check(clEnqueueMarkerWithWaitList(queue, 0, nullptr, &marker), "clEnqueueMarkerWithWaitList");
  events.wait_for(operand.name, Event(marker));
}

// The library has flushed the queue of `last`, and those of the markers.
void OtherQueues::block_until(const Event& last) {
  const cl_event awaited = last.get();
  for (Joined& each : joined_) {
    cl_event barrier = nullptr;
    check(clEnqueueBarrierWithWaitList(each.queue.get(), 1, &awaited, &barrier), "clEnqueueBarrierWithWaitList");
    each.barrier = wrapper_of(Event(barrier));
    runtime::flush(each.queue.get());  // PyOpenCL may make another queue wait for the barrier
  }
}

void OtherQueues::record_in(const Operand& operand) const {
  for (const Joined& each : joined_) {
    if (std::ranges::count(operand.other_queues, each.queue.get()) == 0) continue;
    const nb::object events = operand.array.attr("events");
    if (PySequence_Contains(events.ptr(), each.barrier.ptr()) == 0) events.attr("append")(each.barrier);
  }
}

}  // namespace kiln::python

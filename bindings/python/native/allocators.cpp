// Finds the queues that a user event holds up, on the driver that cannot migrate memory in them.
#include "allocators.hpp"

#include <algorithm>

#include "census.hpp"
#include "events.hpp"
#include "runtime/registry.hpp"

namespace kiln::python {
namespace {

// NVIDIA's driver submits every other command as it is enqueued. It answers a barrier in half the time of a marker.
bool is_held(cl_command_queue queue) {
  auto* const enqueue = is_in_order(queue) ? clEnqueueBarrierWithWaitList : clEnqueueMarkerWithWaitList;
  cl_event handle = nullptr;
  runtime::check(enqueue(queue, 0, nullptr, &handle), "enqueuing a marker");
  const Event probe(handle);
  return status_of(probe.get()) == CL_QUEUED;
}

}  // namespace

bool allocator_may_crash(nb::handle array, const Queue& queue) {
  return !array.attr("allocator").is_none() &&
         runtime::state_of(queue.get(), queue.owner())->target->capabilities().crashes_on_held_migration &&
         !is_instance(array.attr("base_data"), imports().svm_pointer) &&
         (is_held(queue.get()) || std::ranges::any_of(queues_beside(queue.get()), is_held));
}

}  // namespace kiln::python

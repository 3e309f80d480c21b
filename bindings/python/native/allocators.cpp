// Finds the queues that a user event holds up, on the driver that cannot migrate memory in them.
#include "allocators.hpp"

#include <algorithm>

#include "census.hpp"
#include "events.hpp"
#include "runtime/handles.hpp"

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

bool allocator_may_crash(nb::handle array, const ContextOwner& context, cl_command_queue queue) {
  return context.is_of_nvidia && !array.attr("allocator").is_none() &&
         !is_instance(array.attr("base_data"), imports().svm_pointer) &&
         (is_held(queue) || std::ranges::any_of(queues_beside(queue), is_held));
}

}  // namespace kiln::python

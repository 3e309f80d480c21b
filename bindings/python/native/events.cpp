// Collects the events that a call waits for, and keeps each array's list of events short.
#include "events.hpp"

#include <algorithm>

#include "runtime/handles.hpp"

namespace kiln::python {
namespace {

using runtime::query;

// The event of an asynchronous transfer keeps the host's array alive, so its destructor waits for it.
bool can_be_dropped(nb::handle event) {
  return event.type().is(imports().event) || status_of(handle_of<cl_event>(event)) == CL_COMPLETE;
}

}  // namespace

cl_int status_of(cl_event event) { return query<cl_int>(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS); }

cl_command_queue queue_of(cl_event event) {
  return query<cl_command_queue>(clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE);
}

bool is_in_order(cl_command_queue queue) {
  const auto properties = query<cl_command_queue_properties>(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
  return (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0;
}

void Events::wait_for(const Refusal& routine, const char* name, nb::handle events) {
  for (const nb::handle event : events) {
    if (!is_instance(event, imports().event))
      routine.refuse_type("{} holds an object of type {}, but must hold events", name, nb::inst_name(event).c_str());
    if (!is_awaited(event)) awaited_.push_back({nb::borrow(event), handle_of<cl_event>(event), name});
  }
}

void Events::wait_for(const char* name, const Event& event) {
  awaited_.push_back({wrapper_of(event), event.get(), name});
}

Dependencies Events::dependencies(const Refusal& routine, cl_command_queue queue, cl_context context) {
  const bool keeps_order = is_in_order(queue);
  std::vector<cl_event> events;
  if (!keeps_order && last_.get() != nullptr) events.push_back(last_.get());
  for (; enqueued_ < awaited_.size(); ++enqueued_) {
    const auto& [wrapper, event, name] = awaited_[enqueued_];
    if (query<cl_context>(clGetEventInfo, event, CL_EVENT_CONTEXT) != context)
      routine.refuse("an event of {} belongs to another context than the queue", name);
    auto* const own_queue = queue_of(event);
    has_crossed_queues_ |= own_queue != queue;
    if (own_queue == queue && keeps_order) continue;  // a wait list costs the driver time
    events.push_back(event);
  }
  return events;
}

// Array.add_event would keep the list short by waiting for its oldest events.
void Events::drop_covered(nb::handle array) const {
  auto events = nb::cast<nb::list>(array.attr("events"));
  for (std::size_t i = events.size(); i-- > 0;) {
    const nb::object event = events[i];
    if (event.is(last_wrapper_) || (is_awaited(event) && can_be_dropped(event))) nb::del(events[i]);
  }
}

void Events::record_in(nb::handle array) {
  if (!last_wrapper_.is_valid()) last_wrapper_ = wrapper_of(last_);
  nb::cast<nb::list>(array.attr("events")).append(last_wrapper_);
}

bool Events::is_awaited(nb::handle event) const {
  return std::ranges::any_of(awaited_, [&](const Awaited& awaited) { return awaited.wrapper.is(event); });
}

}  // namespace kiln::python

// Orders the work of a call after the events of its arrays, and their later uses after it.
#pragma once

#include <kiln/event.hpp>

#include <vector>

#include "pyopencl.hpp"
#include "refusal.hpp"

namespace kiln::python {

cl_int status_of(cl_event event);
// Null for a user event.
cl_command_queue queue_of(cl_event event);
bool is_in_order(cl_command_queue queue);

class Events {
 public:
  // `name` is the argument that brought them.
  void wait_for(const Refusal& routine, const char* name, nb::handle events);
  void wait_for(const char* name, const Event& event);

  // What the next step on this queue must wait for. It may be called without the GIL.
  [[nodiscard]] Dependencies dependencies(const Refusal& routine, cl_command_queue queue, cl_context context);
  void follow(Event step) { last_ = std::move(step); }
  [[nodiscard]] const Event& last() const { return last_; }
  // Whether a step has waited for an event that is not of its own queue.
  [[nodiscard]] bool has_crossed_queues() const { return has_crossed_queues_; }

  // Takes the events that the last step covers out of a device array's list.
  void drop_covered(nb::handle array) const;
  // Makes the last step the last of that list.
  void record_in(nb::handle array);

 private:
  struct Awaited {
    nb::object wrapper;
    cl_event event;
    const char* name;
  };

  [[nodiscard]] bool is_awaited(nb::handle event) const;

  std::vector<Awaited> awaited_;
  std::size_t enqueued_ = 0;  // those of `awaited_` that an earlier step has waited for
  bool has_crossed_queues_ = false;
  Event last_;
  nb::object last_wrapper_;
};

}  // namespace kiln::python

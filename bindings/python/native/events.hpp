// Orders the work of a call after the events of its arrays, and their later uses after it.
#pragma once

#include <kiln/event.hpp>

#include <vector>

#include "pyopencl.hpp"
#include "refusal.hpp"

namespace kiln::python {

class Events {
 public:
  // `name` is the argument that brought them.
  void wait_for(const Refusal& routine, const char* name, nb::handle events);

  // What the next step on this queue must wait for. It may be called without the GIL.
  [[nodiscard]] Dependencies dependencies(const Refusal& routine, cl_command_queue queue, cl_context context);
  void follow(Event step) { last_ = std::move(step); }
  [[nodiscard]] const Event& last() const { return last_; }

  // Puts the last step into a device array's list, in the place of the events that it covers.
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
  Event last_;
  nb::object last_wrapper_;
};

}  // namespace kiln::python

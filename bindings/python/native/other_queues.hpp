// PyOpenCL relies on the order of an array's queue: `set` and a program's own kernels ignore the array's events, and
// nothing leaves an event in an array that it only reads. So a call that runs elsewhere also takes a place in that
// queue: it starts after a marker there, and a barrier holds the queue's later commands until it is done. An
// out-of-order queue gets both even for its own calls.
//
// A copy of the inputs cannot stand in for the barrier: an event of `wait_for` may be what says that they are ready.
#pragma once

#include "events.hpp"
#include "operand.hpp"
#include "runtime/handles.hpp"

namespace kiln::python {

class OtherQueues {
 public:
  // Makes the call's next step wait for the queues of a device array: its own, and those of its events, which it
  // shares with its views. If it has no events, its base and views are asked. They count as the operand's.
  void join(Operand& operand, nb::handle array, cl_command_queue own, Events& events);

  // Makes all those queues wait for the call's last step.
  void block_until(const Event& last);

  // Leaves the barriers among the operand's events, so that its next call knows these queues too.
  void record_in(const Operand& operand) const;

 private:
  struct Joined {
    runtime::Owned<cl_command_queue> queue;
    nb::object barrier;
  };

  void join(Operand& operand, cl_command_queue queue, Events& events);

  std::vector<Joined> joined_;
};

}  // namespace kiln::python

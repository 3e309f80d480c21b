// The queue that a handle gets if its caller names none.
#pragma once

#include <kiln/opencl.h>

namespace kiln::c {

// A share in the queue that NULL stands for. The last share releases it, unless its context still has device memory,
// which a later handle must be able to use.
class DefaultQueue {
 public:
  DefaultQueue();
  DefaultQueue(const DefaultQueue&) = delete;
  DefaultQueue& operator=(const DefaultQueue&) = delete;
  ~DefaultQueue();

  [[nodiscard]] cl_command_queue get() const { return queue_; }

 private:
  cl_command_queue queue_;
};

}  // namespace kiln::c

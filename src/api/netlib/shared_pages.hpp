#pragma once

#include <vector>

#include "api/netlib/job.hpp"
#include "runtime/handles.hpp"

namespace kiln::netlib {

// Buffers over the pages on which the operands of a job lie, for a device that works in the host's memory.
class SharedPages {
 public:
  // Whether this device does so. One that only claims to would write back whole pages, with others' data on them.
  static bool are_shared_by(cl_context context, cl_command_queue queue);

  // Gives each operand its place. Nothing if they cannot be used where they lie.
  static std::optional<SharedPages> place(const Job& job, cl_context context, int64_t largest_buffer);

  // Waits for the queue, and makes the results visible to the host.
  void finish(cl_command_queue queue) const;

 private:
  struct Range {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
    bool is_written = false;
    runtime::Owned<cl_mem> buffer{};
  };

  std::vector<Range> ranges_;
};

}  // namespace kiln::netlib

// Zero-copy inputs, on a device that can work in the memory of the program.
#pragma once

#include <vector>

#include "api/netlib/arguments.hpp"
#include "runtime/handles.hpp"

namespace kiln::netlib {

// Buffers over the pages on which the inputs of a job lie, for a device that works in the host's memory.
class SharedPages {
 public:
  // Whether this device does so. One that only claims to would copy whole pages, gaps and all.
  static bool are_shared_by(cl_context context, cl_command_queue queue);

  // Gives each input its place. Nothing if they cannot be used where they lie.
  static std::optional<SharedPages> place(std::vector<Operand*> inputs, cl_context context, int64_t largest_buffer);

 private:
  struct Range {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
    runtime::Owned<cl_mem> buffer{};
  };

  std::vector<Range> ranges_;
};

}  // namespace kiln::netlib

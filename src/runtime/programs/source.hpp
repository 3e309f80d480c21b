// The OpenCL C of a program, with what it takes to launch its kernel.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "runtime/programs/proof.hpp"

namespace kiln::runtime {

// A program with one kernel, which opens a line as KERNEL void name(. Given zero for every argument, the kernel must
// do nothing, on a grid of any size.
struct Source {
  std::string label;  // for people: the log, the benchmark
  std::string text;
  std::size_t group_size = 1;
  std::vector<std::size_t> argument_sizes;  // 0 for a pointer
  bool is_spilled = false;                  // most of its arguments come from a block of memory
  std::function<Proof()> proof{};           // made only for a build from source
};

}  // namespace kiln::runtime

// Runs the proof of a kernel.
#pragma once

#include "runtime/programs/compiler.hpp"

namespace kiln::runtime {

// The driver runs this kernel, but not rightly.
class KernelWrong : public KernelRejected {
 public:
  using KernelRejected::KernelRejected;
};

// Throws KernelWrong, or KernelRejected if the kernel does not launch. It has a queue and memory of its own, so that it
// neither waits behind the caller's events nor touches the caller's data.
void prove(const Compiler& compiler, const Source& source, cl_program program);

}  // namespace kiln::runtime

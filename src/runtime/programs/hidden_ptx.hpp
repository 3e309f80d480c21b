// NVIDIA's OpenCL compiler cannot target sm_90a, but its binaries are PTX text, and the driver loads any. So a kernel
// hides that target's instructions behind a comment marker, and they are uncovered in its binary.
#pragma once

#include <string_view>

#include "runtime/programs/binary.hpp"

namespace kiln::runtime {

bool has_hidden_ptx(std::string_view source);

// Empty if the binary is not PTX for sm_90. With its instructions still hidden, the kernel would give wrong results.
Binary with_hidden_ptx(Binary ptx);

}  // namespace kiln::runtime

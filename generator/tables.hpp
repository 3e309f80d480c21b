// The variant of a kernel that finds the entries of a batch through tables of pointers.
#pragma once

#include <kiln/pointers.hpp>

#include "generator/writer.hpp"

namespace kiln::generator {

// What the variant takes after the kernel's own parameters: for each operand that has entries, 0 or one more than its
// Memory::table; then the buffer, the address and the size of each of most_buffers_behind_tables.
GeneratedKernel with_tables(GeneratedKernel kernel);

constexpr std::uint64_t fingerprint_with_tables(std::uint64_t fingerprint) { return ~fingerprint; }

}  // namespace kiln::generator

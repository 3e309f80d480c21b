// A 64-bit key for each kernel description, by which a warm call finds its kernel.
#pragma once

#include <xxhash.h>

#include <array>
#include <bit>
#include <cstdint>

namespace kiln::generator {

template <class... Fields>
std::uint64_t hash_of(Fields... fields) {
  const std::array words{static_cast<std::uint64_t>(fields)...};
  return XXH3_64bits(words.data(), sizeof(words));
}

// Tells kernel descriptions apart within a process, without generating their text.
template <class Kernel, class... Fields>
std::uint64_t fingerprint_of(const Kernel& /*description*/, Fields... fields) {
  static char which_kind;  // not const, or a linker might give all kinds one address
  return hash_of(std::bit_cast<std::uintptr_t>(&which_kind), fields...);
}

}  // namespace kiln::generator

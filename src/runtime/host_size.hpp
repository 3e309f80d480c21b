#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "runtime/failure.hpp"

namespace kiln::runtime {

// Sizes have 64 bits until they reach OpenCL or the host's memory, where a 32-bit host would wrap them.
template <class Exception = InvalidArgument>
std::size_t host_size(std::string_view what, std::uint64_t size) {
  if (!std::in_range<std::size_t>(size)) {
    fail<Exception>(CL_INVALID_VALUE, "{} is {}, but the limit of this host is {}", what, size, SIZE_MAX);
  }
  return static_cast<std::size_t>(size);
}

}  // namespace kiln::runtime

// Turns errno into the errors of the standard library.
#pragma once

#include <cerrno>
#include <cstdint>
#include <system_error>

namespace kiln::platform {

// For the functions that return a negative number and set errno.
inline std::error_code error_of(std::intmax_t result) {
  return result < 0 ? std::error_code(errno, std::generic_category()) : std::error_code();
}

template <class Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(error_of(result));
  return result;
}

}  // namespace kiln::platform

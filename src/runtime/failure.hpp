#pragma once

#include <fmt/core.h>
#include <kiln/error.hpp>

#include <string>
#include <string_view>

#include "runtime/log.hpp"

namespace kiln::runtime {

// Every exception starts here, so that the log has the reason even where a front returns only a status.
template <class Exception = Error, class... Arguments>
[[noreturn]] void fail(cl_int status, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  const std::string message = fmt::format(format, std::forward<Arguments>(arguments)...);
  log(message);
  throw Exception(status, message);
}

inline void check(cl_int status, std::string_view function) {
  if (status != CL_SUCCESS) fail(status, "{} failed with OpenCL error {}", function, status);
}

}  // namespace kiln::runtime

// BLAS has no status to return, so this front alone prints.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

namespace kiln::netlib {

template <class... Arguments>
void complain(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  std::fprintf(stderr, "kiln: %s\n", fmt::format(format, std::forward<Arguments>(arguments)...).c_str());
}

// For a call that cannot have its right result.
template <class... Arguments>
[[noreturn]] void give_up(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  complain(format, std::forward<Arguments>(arguments)...);
  std::abort();
}

}  // namespace kiln::netlib

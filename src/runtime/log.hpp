#pragma once

#include <string_view>

namespace kiln::runtime {

// Writes one line to standard error if KILN_LOG is on. For cold paths only: it reads the variable each time.
void log(std::string_view message) noexcept;

}  // namespace kiln::runtime

// The log that KILN_LOG turns on.
#pragma once

#include <string_view>

namespace kiln::runtime {

// Whether KILN_LOG is on. For cold paths only: it reads the variable each time.
bool is_logging() noexcept;

// Writes one line to standard error if so.
void log(std::string_view message) noexcept;

}  // namespace kiln::runtime

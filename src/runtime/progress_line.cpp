// Rewrites the line with carriage returns and spaces, because older consoles know no escape sequences.
#include "runtime/progress_line.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "platform/terminal.hpp"
#include "runtime/log.hpp"

namespace kiln::runtime {

void ProgressLine::show(std::size_t step, std::size_t steps, std::string_view text) {
  const int width = platform::terminal_width();
  if (width == 0 || is_logging()) return;  // the log has a line for each build
  std::string line = fmt::format("[{}/{}] {}", step, steps, text).substr(0, width - 1);  // a full line may wrap
  if (line == shown_) return;
  std::fprintf(stderr, "\r%-*s", static_cast<int>(shown_.size()), line.c_str());
  std::fflush(stderr);
  shown_ = std::move(line);
}

void ProgressLine::erase() noexcept {
  if (shown_.empty()) return;
  std::fprintf(stderr, "\r%*s\r", static_cast<int>(shown_.size()), "");
  std::fflush(stderr);
  shown_.clear();
}

}  // namespace kiln::runtime

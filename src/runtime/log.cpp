// Writes the log. The clBLAS and host libraries each compile a copy, so it links to nothing else of ours.
#include "runtime/log.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <locale>

#include "runtime/devices/variable.hpp"

namespace kiln::runtime {

bool is_logging() noexcept {
  const char* variable = std::getenv(Variable{"KILN_LOG"}.name);
  if (variable == nullptr) return false;
  const auto lower = [](char letter) { return std::tolower(letter, std::locale::classic()); };
  for (const std::string_view silent : {"", "0", "off", "no", "false"}) {
    if (std::ranges::equal(std::string_view(variable), silent, {}, lower)) return false;
  }
  return true;
}

void log(std::string_view message) noexcept {
  if (is_logging()) std::fprintf(stderr, "kiln: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace kiln::runtime

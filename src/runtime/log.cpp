// Writes the log. The clBLAS and host libraries each compile a copy, so it depends on nothing else of ours.
#include "runtime/log.hpp"

#include <strings.h>

#include <cstdio>
#include <cstdlib>

namespace kiln::runtime {

bool is_logging() noexcept {
  const char* variable = std::getenv("KILN_LOG");
  for (const char* silent : {"", "0", "off", "no", "false"}) {
    if (variable == nullptr || strcasecmp(variable, silent) == 0) return false;
  }
  return true;
}

void log(std::string_view message) noexcept {
  if (is_logging()) std::fprintf(stderr, "kiln: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace kiln::runtime

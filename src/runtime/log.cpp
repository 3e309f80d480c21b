#include "runtime/log.hpp"

#include <strings.h>

#include <cstdio>
#include <cstdlib>

namespace kiln::runtime {

void log(std::string_view message) noexcept {
  const char* variable = std::getenv("KILN_LOG");
  const std::string_view value = variable != nullptr ? variable : "";
  if (value.empty() || value == "0" || strcasecmp(variable, "off") == 0) return;
  std::fprintf(stderr, "kiln: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace kiln::runtime

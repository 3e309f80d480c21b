// The POSIX environment.
#include "platform/environment.hpp"

#include <cstdlib>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header

namespace kiln::platform {

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

void set_variable(const char* name, const char* value) { setenv(name, value, /*overwrite=*/1); }
void unset_variable(const char* name) { unsetenv(name); }

std::vector<std::string> all_variables() {
  std::vector<std::string> variables;
  for (char** each = environ; *each != nullptr; ++each) variables.emplace_back(*each);
  return variables;
}

}  // namespace kiln::platform

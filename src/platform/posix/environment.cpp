// The POSIX environment, and the folders of the XDG Base Directory Specification.
#include "platform/environment.hpp"

#include <unistd.h>

#include <cstdlib>

namespace kiln::platform {
namespace fs = std::filesystem;
namespace {

fs::path xdg_folder(const char* name, const char* below_home) {
  const auto is_absolute = [](const char* value) { return value != nullptr && value[0] == '/'; };
  if (const char* const chosen = std::getenv(name); is_absolute(chosen)) return chosen;
  const char* const home = std::getenv("HOME");
  return is_absolute(home) ? fs::path(home) / below_home : fs::path();
}

}  // namespace

void set_variable(const char* name, const char* value) { setenv(name, value, /*overwrite=*/1); }
void unset_variable(const char* name) { unsetenv(name); }

std::vector<std::string> all_variables() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
  return variables;
}

fs::path user_cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }
fs::path user_settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace kiln::platform

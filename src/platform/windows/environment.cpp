// The environment of the process itself. Each C runtime in it has only a copy, in the program's code page.
#include "platform/environment.hpp"

#include <cstdlib>
#include <cwchar>

#include "platform/windows/win32.hpp"

namespace kiln::platform {

std::string variable(const char* name) {
  const std::wstring key = wide(name);
  std::wstring value(GetEnvironmentVariableW(key.c_str(), nullptr, 0), L'\0');
  value.resize(GetEnvironmentVariableW(key.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return text_of(value);
}

void set_variable(const char* name, const char* value) { _wputenv_s(wide(name).c_str(), wide(value).c_str()); }
void unset_variable(const char* name) { set_variable(name, ""); }

std::vector<std::string> all_variables() {
  wchar_t* const block = GetEnvironmentStringsW();
  std::vector<std::string> variables;
  for (const wchar_t* each = block; *each != L'\0'; each += std::wcslen(each) + 1) variables.push_back(text_of(each));
  FreeEnvironmentStringsW(block);
  return variables;
}

// Settings follow a user from one machine to another, and caches do not.
std::filesystem::path user_cache_folder() { return path_from(variable("LOCALAPPDATA")); }
std::filesystem::path user_settings_folder() { return path_from(variable("APPDATA")); }

}  // namespace kiln::platform

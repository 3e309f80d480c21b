// The environment of this process, in UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kiln::platform {

// Empty if it is not set.
std::string variable(const char* name);
void set_variable(const char* name, const char* value);
void unset_variable(const char* name);

// Each as NAME=value.
std::vector<std::string> all_variables();

// Where programs keep this user's caches and settings, each in a folder of its own. Empty if the user has no home.
std::filesystem::path user_cache_folder();
std::filesystem::path user_settings_folder();

}  // namespace kiln::platform

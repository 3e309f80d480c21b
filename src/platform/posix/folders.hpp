// Folders that the environment names.
#pragma once

#include "platform/environment.hpp"

namespace kiln::platform {

// Empty unless the variable is an absolute path.
inline std::filesystem::path folder_in(const char* name, const char* below = nullptr) {
  const std::filesystem::path folder = variable(name);
  if (!folder.is_absolute()) return {};
  return below != nullptr ? folder / below : folder;
}

}  // namespace kiln::platform

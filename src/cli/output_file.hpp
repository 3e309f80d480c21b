#pragma once

#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "cli/problems/case.hpp"

namespace kiln::cli {

// So that long work does not end in a file that cannot be written. A link gives its target, or it would be replaced.
inline std::filesystem::path writable(const std::filesystem::path& name) {
  std::filesystem::path file = std::filesystem::is_symlink(name) ? std::filesystem::weakly_canonical(name) : name;
  if (access(std::filesystem::absolute(file).parent_path().c_str(), W_OK) == 0) return file;
  throw UsageError("cannot write {}: {}", file.string(), std::generic_category().message(errno));
}

inline bool has_contents(const std::filesystem::path& file) {
  return std::filesystem::exists(file) && !(std::filesystem::is_regular_file(file) && std::filesystem::is_empty(file));
}

}  // namespace kiln::cli

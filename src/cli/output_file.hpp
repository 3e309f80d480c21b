#pragma once

#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "cli/case.hpp"

namespace kiln::cli {

// So that long work does not end in a file that cannot be written.
inline void require_writable(const std::filesystem::path& file) {
  if (access(std::filesystem::absolute(file).parent_path().c_str(), W_OK) == 0) return;
  throw UsageError("cannot write {}: {}", file.string(), std::generic_category().message(errno));
}

}  // namespace kiln::cli

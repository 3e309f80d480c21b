#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace kiln::runtime {

// The KILN_ variables of docs/configuration.md that shape the work on a device.
struct Settings {
  std::optional<bool> cpu_schedule;
  bool vendor_code = true;
  bool double_precision = true;
  bool svm = true;
  std::optional<std::int64_t> max_group_size;
  std::optional<std::int64_t> max_local_memory;
  std::optional<std::int64_t> workspace_cap;
  std::int64_t max_contexts = 8;
  std::filesystem::path cache_folder;  // empty: no disk cache

  // Throws InvalidArgument, naming the variable, for a value that makes no sense.
  static Settings from_environment();
};

}  // namespace kiln::runtime

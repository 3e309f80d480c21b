// The KILN_ variables of docs/configuration.md that shape the work on a device.
#pragma once

#include <kiln/enums.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace kiln::runtime {

struct Settings {
  std::optional<bool> cpu_schedule;
  bool vendor_code = true;
  bool double_precision = true;
  bool svm = true;
  bool sub_groups = true;
  bool wgmma = true;
  std::string matrix_unit;  // in the place of the device's own
  ComputeMode compute_mode = ComputeMode::standard;
  std::optional<std::int64_t> max_group_size;
  std::optional<std::int64_t> max_local_memory;
  std::optional<std::int64_t> workspace_cap;
  std::int64_t max_contexts = 8;
  std::string precompile;
  bool offline = false;
  std::int64_t cache_limit = 512 << 20;
  // Each is empty if there is none.
  std::filesystem::path cache_folder;
  std::filesystem::path bundle;
  std::filesystem::path recording;
  std::filesystem::path profile;
  std::filesystem::path profile_folder;  // where `kiln tune` leaves its profiles
  bool only_built_in_profiles = false;

  // Throws InvalidArgument, naming the variable, for a value that makes no sense.
  static Settings from_environment();
};

}  // namespace kiln::runtime

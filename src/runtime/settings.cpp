#include "runtime/settings.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <limits>
#include <string>

#include "runtime/failure.hpp"
#include "runtime/words.hpp"

namespace kiln::runtime {
namespace fs = std::filesystem;
namespace {

// An empty variable counts as unset.
std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

[[noreturn]] void refuse(const char* name, std::string_view rule) {
  fail<InvalidArgument>(CL_INVALID_VALUE, "{} is \"{:.80}\", but must be {}", name, variable(name), rule);
}

std::string tidied(const char* name) { return plain_words(variable(name)); }

// A whole number with an optional binary unit: 64, 16K, 256 MiB.
std::optional<std::int64_t> amount(const char* name, std::int64_t least) {
  const std::string text = tidied(name);
  if (text.empty()) return std::nullopt;
  std::int64_t number = 0;
  const auto [unit_start, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  std::string_view unit = unit_start;
  if (unit.starts_with(' ')) unit.remove_prefix(1);
  std::int64_t factor = unit.empty() ? 1 : 0;
  std::int64_t unit_factor = 1;
  for (const std::string prefix : {"k", "m", "g"}) {
    unit_factor *= 1024;
    if (unit == prefix || unit == prefix + "b" || unit == prefix + "ib") factor = unit_factor;
  }
  if (error != std::errc() || factor == 0 || __builtin_mul_overflow(number, factor, &number) || number < least) {
    refuse(name, fmt::format("a whole number of at least {}, which may end in K, M or G", least));
  }
  return number;
}

std::optional<bool> cpu_schedule() {
  const std::string schedule = tidied("KILN_SCHEDULE");
  if (schedule.empty()) return std::nullopt;
  if (schedule != "cpu" && schedule != "gpu") refuse("KILN_SCHEDULE", "gpu or cpu");
  return schedule == "cpu";
}

ComputeMode compute_mode() {
  const std::string mode = tidied("KILN_COMPUTE_MODE");
  if (mode == "tf32") return ComputeMode::tf32;
  if (mode == "split") return ComputeMode::split;
  if (!mode.empty() && mode != "standard") refuse("KILN_COMPUTE_MODE", "standard, tf32 or split");
  return ComputeMode::standard;
}

bool is_on(const char* name, bool usual) {
  const std::string value = tidied(name);
  if (value == "on" || value == "1") return true;
  if (value == "off" || value == "0") return false;
  if (!value.empty()) refuse(name, "on or off");
  return usual;
}

// Absolute, because the program may change its working folder later.
fs::path path_in(const char* name) {
  std::error_code ignored;
  return variable(name).empty() ? fs::path() : fs::absolute(variable(name), ignored);
}

fs::path xdg_folder(const char* name, const char* below_home) {
  const fs::path xdg = variable(name);
  if (xdg.is_absolute()) return xdg / "kilnblas";
  const fs::path home = variable("HOME");
  return home.is_absolute() ? home / below_home / "kilnblas" : fs::path();
}

fs::path cache_folder() {
  if (!is_on("KILN_CACHE", true)) return {};
  for (const char* name : {"KILN_CACHE_DIR", "CLBLAS_CACHE_PATH"}) {
    if (!variable(name).empty()) return path_in(name);
  }
  return xdg_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace

Settings Settings::from_environment() {
  Settings settings;
  settings.cpu_schedule = runtime::cpu_schedule();
  settings.compute_mode = runtime::compute_mode();
  for (const std::string& feature : words(variable("KILN_DISABLE"))) {
    if (feature == "vendor") {
      settings.vendor_code = false;
    } else if (feature == "double") {
      settings.double_precision = false;
    } else if (feature == "svm") {
      settings.svm = false;
    } else if (feature == "subgroups") {
      settings.sub_groups = false;
    } else if (feature == "wgmma") {
      settings.wgmma = false;
    } else {
      refuse("KILN_DISABLE", "a list of vendor, double, svm, subgroups and wgmma");
    }
  }
  settings.max_group_size = amount("KILN_MAX_GROUP_SIZE", 1);
  settings.max_local_memory = amount("KILN_MAX_LOCAL_MEMORY", 0);
  settings.workspace_cap = amount("KILN_MAX_WORKSPACE", 4 << 20);
  settings.max_contexts = amount("KILN_MAX_CONTEXTS", 1).value_or(settings.max_contexts);
  settings.precompile = variable("KILN_PRECOMPILE");
  settings.offline = is_on("KILN_OFFLINE", false);
  settings.cache_limit = amount("KILN_MAX_CACHE", 1).value_or(settings.cache_limit);
  settings.cache_folder = runtime::cache_folder();
  settings.bundle = path_in("KILN_BUNDLE");
  settings.recording = path_in("KILN_RECORD");
  settings.only_built_in_profiles = tidied("KILN_PROFILE") == "off";
  if (!settings.only_built_in_profiles) settings.profile = path_in("KILN_PROFILE");
  settings.profile_folder = xdg_folder("XDG_CONFIG_HOME", ".config");
  return settings;
}

}  // namespace kiln::runtime

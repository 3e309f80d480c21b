// Reads the settings from the environment.
#include "runtime/devices/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/environment.hpp"
#include "runtime/devices/matrix_units.hpp"
#include "runtime/devices/variable.hpp"
#include "runtime/words.hpp"

namespace kiln::runtime {
namespace fs = std::filesystem;
namespace {

std::optional<bool> cpu_schedule() {
  const std::string schedule = Variable{"KILN_SCHEDULE"}.choice({"gpu", "cpu"});
  return schedule.empty() ? std::nullopt : std::optional(schedule == "cpu");
}

ComputeMode compute_mode() {
  const std::string mode = Variable{"KILN_COMPUTE_MODE"}.choice({"standard", "tf32", "split"});
  return mode == "tf32" ? ComputeMode::tf32 : mode == "split" ? ComputeMode::split : ComputeMode::standard;
}

void disable_features(Settings& settings) {
  constexpr Variable variable{"KILN_DISABLE"};
  constexpr auto features = std::to_array<std::string_view>({"vendor", "double", "svm", "subgroups", "wgmma"});
  const std::array<bool*, features.size()> switches{&settings.vendor_code, &settings.double_precision, &settings.svm,
                                                    &settings.sub_groups, &settings.wgmma};
  for (const std::string& word : words(variable.text())) {
    const std::size_t place = std::ranges::find(features, word) - features.begin();
    if (place == features.size()) {
      variable.refuse(
          fmt::format("a list of {} and {}", fmt::join(features.begin(), features.end() - 1, ", "), features.back()),
          suggestion(word, features));
    }
    *switches.at(place) = false;
  }
}

fs::path ours_in(const fs::path& folder) { return folder.empty() ? folder : folder / "kilnblas"; }

fs::path cache_folder() {
  if (!Variable{"KILN_CACHE"}.is_on(true)) return {};
  for (const Variable variable : std::to_array<Variable>({"KILN_CACHE_DIR", "CLBLAS_CACHE_PATH"})) {
    if (!variable.text().empty()) return variable.path();
  }
  return ours_in(platform::user_cache_folder());
}

}  // namespace

Settings Settings::from_environment() {
  Settings settings;
  settings.cpu_schedule = runtime::cpu_schedule();
  settings.compute_mode = runtime::compute_mode();
  disable_features(settings);
  settings.matrix_unit = Variable{"KILN_MATRIX_UNIT"}.choice({matrix_units.begin(), matrix_units.end()});
  settings.max_group_size = Variable{"KILN_MAX_GROUP_SIZE"}.amount(1);
  settings.max_local_memory = Variable{"KILN_MAX_LOCAL_MEMORY"}.amount(0);
  settings.workspace_cap = Variable{"KILN_MAX_WORKSPACE"}.amount(4 << 20);
  settings.max_contexts = Variable{"KILN_MAX_CONTEXTS"}.amount(1).value_or(settings.max_contexts);
  settings.precompile = Variable{"KILN_PRECOMPILE"}.text();
  settings.offline = Variable{"KILN_OFFLINE"}.is_on(false);
  settings.cache_limit = Variable{"KILN_MAX_CACHE"}.amount(1).value_or(settings.cache_limit);
  settings.cache_folder = runtime::cache_folder();
  settings.bundle = Variable{"KILN_BUNDLE"}.path();
  settings.recording = Variable{"KILN_RECORD"}.path();
  settings.only_built_in_profiles = Variable{"KILN_PROFILE"}.tidied() == "off";
  if (!settings.only_built_in_profiles) settings.profile = Variable{"KILN_PROFILE"}.path();
  settings.profile_folder = ours_in(platform::user_settings_folder());
  return settings;
}

}  // namespace kiln::runtime

#include "routines/device_profiles.hpp"

#include <algorithm>

#include "plan/profile_file.hpp"
#include "plan/profile_rules.hpp"
#include "platform/paths.hpp"
#include "runtime/caches/memory_cache.hpp"
#include "runtime/failure.hpp"
#include "runtime/files.hpp"
#include "runtime/words.hpp"

namespace kiln::routines {
namespace {

using plan::Profile;
using runtime::Capabilities;
using runtime::Settings;

std::optional<Profile> profile_in(const std::filesystem::path& path, const Capabilities& device) {
  return profile_from(runtime::read_text(path), platform::text_of(path), device);
}

}  // namespace

std::optional<Profile> profile_from(std::string_view json, const std::string& origin, const Capabilities& device) {
  const std::string name = plan::device_of_profile(json, origin);
  if (!name.empty() && runtime::plain_words(name) != runtime::plain_words(device.name)) {
    runtime::log(fmt::format("passed over {}: it is for {}, not for {}", origin, name, device.name));
    return std::nullopt;
  }
  const Profile built_in = plan::profiles_for(device).front();
  const Profile wanted = plan::parse_profile(json, origin, built_in);
  if (wanted.cpu_schedule != device.cpu_schedule) {
    runtime::log(fmt::format("passed over {}: it is for the other schedule", origin));
    return std::nullopt;
  }
  Profile profile = plan::fitted(wanted, built_in, device);
  if (profile != wanted)
    runtime::log(fmt::format("some values of {} are beyond {}, and give way", origin, device.name));
  return profile;
}

std::filesystem::path saved_profile_path(const Capabilities& device, const Settings& settings) {
  if (settings.profile_folder.empty()) return {};
  std::string name = runtime::plain_words(device.name).substr(0, 100);
  std::ranges::replace_if(
      name, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); }, '-');
  return settings.profile_folder / fmt::format("{}.{}.json", name, device.cpu_schedule ? "cpu" : "gpu");
}

std::optional<Profile> tuned_profile(const Capabilities& device, const Settings& settings) {
  if (settings.only_built_in_profiles) return std::nullopt;
  if (!settings.profile.empty()) {
    if (auto profile = profile_in(settings.profile, device)) return profile;
  }
  // A bundle has the kernels of its own profile, even if that is the built-in one.
  for (const runtime::SharedBundle& bundle : runtime::bundles_with(settings.bundle)) {
    const runtime::Bundle::Device* const part = bundle->part_for(device);
    if (part == nullptr) continue;
    return part->is_tuned ? profile_from(part->profile, "the profile in " + bundle->origin, device) : std::nullopt;
  }
  const std::filesystem::path saved = saved_profile_path(device, settings);
  std::error_code out_of_reach;
  const bool is_saved = std::filesystem::exists(saved, out_of_reach) && !std::filesystem::is_empty(saved, out_of_reach);
  return is_saved ? profile_in(saved, device) : std::nullopt;
}

std::vector<Profile> device_profiles(const Capabilities& device, const Settings& settings) {
  std::vector<Profile> profiles = plan::profiles_for(device);
  if (auto tuned = tuned_profile(device, settings)) profiles.insert(profiles.begin(), std::move(*tuned));
  if (!settings.offline) return profiles;

  std::vector<Profile> with_general;
  for (const Profile& profile : profiles)
    with_general.insert(with_general.end(), {profile, plan::general_form(profile)});
  return with_general;
}

}  // namespace kiln::routines

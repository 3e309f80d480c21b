// Which profiles a device works with: one that the user supplies, then the built-in ones.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <utility>

#include "plan/profile.hpp"
#include "runtime/devices/settings.hpp"

namespace kiln::routines {

// A profile on top of the device's built-in one. Nothing, and a line in the log, if it is for another device.
std::optional<plan::Profile> profile_from(std::string_view json, const std::string& origin,
                                          const runtime::Capabilities& device);

// Where `kiln tune` leaves the device's profile. Empty if there is no such folder.
std::filesystem::path saved_profile_path(const runtime::Capabilities& device, const runtime::Settings& settings);

// That of KILN_PROFILE, else of a bundle, else the saved one.
std::optional<plan::Profile> tuned_profile(const runtime::Capabilities& device, const runtime::Settings& settings);

// The best first, then those to fall back on.
std::vector<plan::Profile> device_profiles(const runtime::Capabilities& device, const runtime::Settings& settings);

// While it lives, the calls of this thread use these profiles in the place of the device's.
class UsingProfiles {
 public:
  explicit UsingProfiles(std::span<const plan::Profile> profiles) : outer_(std::exchange(active_, profiles)) {}
  UsingProfiles(const UsingProfiles&) = delete;
  UsingProfiles& operator=(const UsingProfiles&) = delete;
  ~UsingProfiles() { active_ = outer_; }

  // Empty if there are none.
  static std::span<const plan::Profile> active() { return active_; }

 private:
  static inline thread_local std::span<const plan::Profile> active_;
  std::span<const plan::Profile> outer_;
};

}  // namespace kiln::routines

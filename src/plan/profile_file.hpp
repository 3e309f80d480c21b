// Profiles as JSON, in the format of docs/tuning.md.
#pragma once

#include <string>
#include <string_view>

#include "plan/profile.hpp"

namespace kiln::plan {

// The file's values in the place of those of `base`. Throws InvalidArgument with `origin`, the line and the cause.
Profile parse_profile(std::string_view json, const std::string& origin, const Profile& base);

// Alone, because what the other keys may hold depends on the device. Empty if the profile is for any.
std::string device_of_profile(std::string_view json, const std::string& origin);

std::string to_json(Profile profile, std::string_view device);

}  // namespace kiln::plan

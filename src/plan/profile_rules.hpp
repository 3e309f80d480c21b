// Which tuning values the kernels can work with. The reader of profiles and the tuner both go by these rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plan/profile.hpp"

namespace kiln::plan {

using generator::Knob;

struct Section {
  std::string_view name;
  std::vector<Knob> knobs;
};

// Those that the profile's schedule uses.
std::vector<Section> sections_of(Profile& profile);

// The rule that the tile breaks on any device, or nothing. A tile for native factors has the type half.
std::string flaw_of(generator::GemmTile tile, Type type);

bool fits(const generator::GemmTile& tile, Type type, const runtime::Capabilities& device);

// Shrinks the groups to the device's limits and drops the tiles that it cannot run. A precision that has none left
// gets those of `fallback`.
Profile fitted(Profile profile, const Profile& fallback, const runtime::Capabilities& device);

}  // namespace kiln::plan

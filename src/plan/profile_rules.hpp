// Which tuning values the kernels can work with. The reader of profiles and the tuner both go by these rules.
#pragma once

#include <bit>
#include <string>
#include <string_view>
#include <vector>

#include "plan/profile.hpp"

namespace kiln::plan {

// A whole number of a profile, and its range.
struct Knob {
  enum Values { any, powers_of_two };
  enum Presence { required, optional };  // in a tile of a file

  std::string_view name;
  int* value;
  int least;
  int most;
  Values values = any;
  Presence presence = required;

  [[nodiscard]] bool allows(double number) const {
    return number >= least && number <= most && number == static_cast<int>(number) &&
           (values == any || std::has_single_bit(static_cast<unsigned>(number)));
  }
};

struct Section {
  std::string_view name;
  std::vector<Knob> knobs;
};

// Those that the profile's schedule uses.
std::vector<Section> sections_of(Profile& profile);

// The instruction fixes its other sizes.
generator::GemmTile wgmma_tile(int m, int n, int stages);

// Those that the tile's inner kernel uses.
std::vector<Knob> knobs_of(generator::GemmTile& tile, Type type);

// The rule that the tile breaks on any device, or nothing.
std::string flaw_of(generator::GemmTile tile, Type type);

bool fits(const generator::GemmTile& tile, Type type, const runtime::Capabilities& device);

// Shrinks the groups to the device's limits and drops the tiles that it cannot run. A precision that has none left
// gets those of `fallback`.
Profile fitted(Profile profile, const Profile& fallback, const runtime::Capabilities& device);

}  // namespace kiln::plan

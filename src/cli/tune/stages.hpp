// The parts of a profile, which are tuned one after another.
#pragma once

#include "cli/tune/search.hpp"

namespace kiln::cli {

struct Stage {
  std::string name;
  double weight;                      // its share of the time
  std::vector<std::string> workload;  // on which a proposal must win
  // Searches for at most so many seconds.
  std::function<std::vector<Profile>(Search&, const Profile& current, double seconds, const Stop&)> propose;
  // What a winner must get right besides.
  std::function<std::vector<Trial>(const Profile&)> checks;
  // The first profile, with the values that the second has for this stage.
  std::function<Profile(const Profile&, const Profile&)> with_values_of;
};

// The values of `built_in`, if there is one, are among the starting points.
std::vector<Stage> stages_for(const Device& device, const std::optional<Profile>& built_in);

}  // namespace kiln::cli

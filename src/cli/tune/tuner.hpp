// Changes a profile stage by stage, and saves it each time.
#pragma once

#include "cli/tune/stages.hpp"

namespace kiln::cli {

struct Verdict {
  Profile profile;
  std::vector<Times> times;  // for each call of the workload
  double gain = 1;           // their geometric mean
};

// What the verdicts on a stage add up to.
struct StageOutcome {
  std::vector<Times> times;
  bool is_improved = false;
  bool is_checked = true;
  bool is_cut_short = true;
};

class Tuner {
 public:
  // An interruption ends the search, but what it has found is still judged.
  Tuner(Search& search, std::vector<Stage> stages, Profile start, std::function<void(const Profile&)> save,
        const Stop& is_over, const Stop& is_interrupted);

  // They would run without any profile, so those that win stay unless a proof fails in the time that there is.
  void try_values_of(const Profile& built_in);
  void search_for(double seconds);
  std::string report();

 private:
  void accept(const Stage& stage, const Verdict& verdict);

  Search& search_;
  std::vector<Stage> stages_;
  Profile profile_;
  std::function<void(const Profile&)> save_;
  Stop is_over_;
  Stop stop_;
  std::map<std::string, StageOutcome> outcomes_;
};

}  // namespace kiln::cli

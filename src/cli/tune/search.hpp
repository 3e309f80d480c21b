// Hill climbing over profiles. Nothing is timed before its result has been checked.
#pragma once

#include "cli/workers/pool.hpp"

namespace kiln::cli {

using plan::Profile;

// Seconds for one call; infinite for a profile that fails.
struct Times {
  double before;
  double after;
};

// The neighbour of a profile in each direction, where that is a valid profile. The directions keep their order.
using Moves = std::function<std::vector<std::optional<Profile>>(const Profile&)>;

class Search {
 public:
  // Less is noise.
  static constexpr double least_gain = 1.03;

  explicit Search(WorkerPool& pool) : pool_(pool) {}

  // The fastest profile for the call, from the best of `starts` on.
  Profile climb(const std::string& call, const std::vector<Profile>& starts, const Moves& moves, const Stop& stop);

  void build(const std::vector<Trial>& trials, const Stop& stop);
  // These three need the trials built.
  bool is_right(const Trial& trial, const Stop& stop);
  double seconds_of(const Trial& trial, const Stop& stop);
  Times compare(const std::string& call, const Profile& before, const Profile& after, double seconds, const Stop& stop);

  [[nodiscard]] std::size_t tried() const { return seconds_.size(); }
  [[nodiscard]] int failures() const { return failures_; }

 private:
  // The place of the last of the candidates that took over from `best`.
  std::optional<std::size_t> challenge(const std::string& call, Profile& best, const std::vector<Profile>& candidates,
                                       const Stop& stop);
  Reply noted(const Trial& trial, Reply reply, const Stop& stop);

  WorkerPool& pool_;
  std::map<std::string, double> seconds_;  // by call and profile
  double longest_wait_ = 0;                // for a right result
  int failures_ = 0;
};

}  // namespace kiln::cli

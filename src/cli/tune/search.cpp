// Builds, checks and times the candidates of a search, in worker processes.
#include "cli/tune/search.hpp"

#include <cmath>
#include <limits>

#include "cli/stopwatch.hpp"
#include "plan/profile_file.hpp"

namespace kiln::cli {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double seconds_alone = 0.04;
constexpr double seconds_in_a_duel = 0.15;
constexpr double worth_a_duel = 1.1;

std::string key_of(const Trial& trial) { return trial.call + to_json(trial.profile, ""); }

}  // namespace

Profile Search::climb(const std::string& call, const std::vector<Profile>& starts, const Moves& moves,
                      const Stop& stop) {
  Profile best = starts.front();
  for (std::size_t first = 0; first < starts.size() && !stop(); first += pool_.jobs()) {
    const std::span batch = std::span(starts).subspan(first, std::min(pool_.jobs(), starts.size() - first));
    challenge(call, best, {batch.begin(), batch.end()}, stop);
  }

  // A direction that gains is taken again; otherwise they take turns, until a whole round gains nothing.
  for (std::size_t first_direction = 0; !stop();) {
    const std::vector<std::optional<Profile>> neighbours = moves(best);
    std::vector<Profile> batch;
    std::vector<std::size_t> directions;
    for (std::size_t turn = 0; turn < neighbours.size() && batch.size() < pool_.jobs(); ++turn) {
      const std::size_t direction = (first_direction + turn) % neighbours.size();
      if (!neighbours[direction] || seconds_.contains(key_of({call, *neighbours[direction]}))) continue;
      batch.push_back(*neighbours[direction]);
      directions.push_back(direction);
    }
    if (batch.empty()) break;
    const std::optional<std::size_t> winner = challenge(call, best, batch, stop);
    first_direction = winner ? directions[*winner] : directions.back() + 1;
  }
  return best;
}

std::optional<std::size_t> Search::challenge(const std::string& call, Profile& best,
                                             const std::vector<Profile>& candidates, const Stop& stop) {
  std::vector<Trial> trials;
  trials.reserve(candidates.size());
  for (const Profile& candidate : candidates) trials.push_back({call, candidate});
  build(trials, stop);

  std::optional<std::size_t> winner;
  for (std::size_t i = 0; i < trials.size() && !stop(); ++i) {
    const double alone = seconds_of(trials[i], stop), to_beat = seconds_of({call, best}, stop);
    if (candidates[i] == best || !(alone < worth_a_duel * to_beat)) continue;
    // Speeds drift, so a close match is decided side by side.
    const Times times =
        2 * alone < to_beat ? Times{to_beat, alone} : compare(call, best, candidates[i], seconds_in_a_duel, stop);
    if (!(times.before > least_gain * times.after)) continue;
    best = candidates[i];
    winner = i;
  }
  return winner;
}

void Search::build(const std::vector<Trial>& trials, const Stop& stop) {
  std::vector<runtime::Source> sources;
  for (const Trial& trial : trials) std::ranges::move(pool_.kernels_of(trial), std::back_inserter(sources));
  pool_.try_to_build(sources, stop);
}

// What takes far longer than any right result so far is taken to hang.
bool Search::is_right(const Trial& trial, const Stop& stop) {
  const Stopwatch watch;
  const Stop hangs = after_seconds(longest_wait_ == 0 ? 30 : 3 + 3 * longest_wait_);
  if (!noted(trial, pool_.verify(trial, either(stop, hangs)), stop).is_done()) return false;
  longest_wait_ = std::max(longest_wait_, watch.seconds());
  return true;
}

double Search::seconds_of(const Trial& trial, const Stop& stop) {
  if (const auto known = seconds_.find(key_of(trial)); known != seconds_.end()) return known->second;
  double seconds = never;
  if (is_right(trial, stop)) {
    const Reply reply =
        noted(trial, pool_.time({trial}, seconds_alone, either(stop, after_seconds(3 + 6 * longest_wait_))), stop);
    if (reply.is_done()) seconds = reply.seconds.at(0);
  }
  if (std::isfinite(seconds) || !stop()) seconds_[key_of(trial)] = seconds;
  return seconds;
}

Times Search::compare(const std::string& call, const Profile& before, const Profile& after, double seconds,
                      const Stop& stop) {
  const Times alone{seconds_of({call, before}, stop), seconds_of({call, after}, stop)};
  if (std::isinf(alone.before + alone.after)) return alone;
  const Reply reply = noted(
      {call, after},
      pool_.time({{call, before}, {call, after}}, seconds, either(stop, after_seconds(5 + 10 * longest_wait_))), stop);
  return reply.is_done() ? Times{reply.seconds.at(0), reply.seconds.at(1)} : Times{alone.before, never};
}

Reply Search::noted(const Trial& trial, Reply reply, const Stop& stop) {
  if (reply.is_done() || (reply.status == Reply::Status::stopped && stop())) return reply;
  ++failures_;
  fmt::print(stderr, "  passed over a candidate for {}, with {}: {}\n", trial.call, pool_.kernels_of(trial).at(0).label,
             reply.summary());
  return reply;
}

}  // namespace kiln::cli

// Runs the stages in turn, and keeps a proposal only if it wins on the stage's workload.
#include "cli/tune/tuner.hpp"

#include <algorithm>
#include <cmath>

#include "cli/stopwatch.hpp"
#include "cli/units.hpp"

namespace kiln::cli {
namespace {

constexpr double share_for_searching = 0.55;  // of a stage's time; the rest is for judging and proving
constexpr double seconds_to_judge = 0.25;
constexpr double worst_loss = 1.15;  // on any one call

Verdict judge(Search& search, const Stage& stage, const Profile& current, const Profile& proposal, const Stop& stop) {
  std::vector<Trial> trials;
  for (const std::string& call : stage.workload) trials.insert(trials.end(), {{call, current}, {call, proposal}});
  search.build(trials, stop);

  Verdict verdict{proposal, {}};
  bool fails = false, mends = false, loses = false;
  for (const std::string& call : stage.workload) {
    const Times times = verdict.times.emplace_back(search.compare(call, current, proposal, seconds_to_judge, stop));
    fails |= std::isinf(times.after);
    mends |= std::isinf(times.before);
    loses |= times.after > worst_loss * times.before;
    verdict.gain *= std::pow(std::min(times.before / times.after, 1e6), 1.0 / double(stage.workload.size()));
  }
  if (fails || (loses && !mends)) verdict.gain = 0;
  return verdict;
}

bool passes_checks(Search& search, const Stage& stage, const Profile& profile, const Stop& stop) {
  const std::vector<Trial> checks = stage.checks(profile);
  search.build(checks, stop);
  return std::ranges::all_of(checks, [&](const Trial& trial) { return search.is_right(trial, stop); });
}

// The best proposal that beats the current profile and proves right, or else the current one.
Verdict conclude(Search& search, const Stage& stage, const Profile& current, const std::vector<Profile>& proposals,
                 const std::function<bool(const Profile&)>& is_checked, const Stop& stop) {
  std::vector<Verdict> verdicts;
  for (const Profile& proposal : proposals) {
    if (proposal == current || std::ranges::count(verdicts, proposal, &Verdict::profile) != 0) continue;
    verdicts.push_back(judge(search, stage, current, proposal, stop));
  }
  std::ranges::stable_sort(verdicts, std::greater(), &Verdict::gain);
  for (const Verdict& verdict : verdicts) {
    if (verdict.gain > Search::least_gain && is_checked(verdict.profile)) return verdict;
  }
  Verdict kept = verdicts.empty() ? judge(search, stage, current, current, stop) : verdicts.front();
  for (Times& times : kept.times) times.after = times.before;
  return {current, kept.times};
}

std::string_view summary_of(const StageOutcome& outcome) {
  if (outcome.is_improved) return outcome.is_checked ? "improved" : "improved, not fully checked";
  return outcome.is_cut_short ? "cut short" : "kept";
}

std::string rows_of(const Stage& stage, const StageOutcome& outcome) {
  if (outcome.times.empty()) return fmt::format("{:11}not reached\n", stage.name);
  const auto shown = [](double seconds) { return std::isinf(seconds) ? "-" : in_seconds(seconds); };
  std::string rows;
  for (std::size_t i = 0; i < stage.workload.size(); ++i) {
    rows +=
        fmt::format("{:11}{:26}{:>11}{:>11}  {}\n", i == 0 ? stage.name : "", stage.workload[i],
                    shown(outcome.times[i].before), shown(outcome.times[i].after), i == 0 ? summary_of(outcome) : "");
  }
  return rows;
}

}  // namespace

Tuner::Tuner(Search& search, std::vector<Stage> stages, Profile start, std::function<void(const Profile&)> save,
             const Stop& is_over, const Stop& is_interrupted)
    : search_(search),
      stages_(std::move(stages)),
      profile_(std::move(start)),
      save_(std::move(save)),
      is_over_(is_over),
      stop_(either(is_over, is_interrupted)) {}

// All stages are judged before any is checked, because these are the likeliest gains and checks take long.
void Tuner::try_values_of(const Profile& built_in) {
  const Profile start = profile_;
  for (const Stage& stage : stages_) {
    const Profile proposal = stage.with_values_of(profile_, built_in);
    if (proposal == profile_ || stop_()) continue;
    fmt::print(stderr, "{}: the built-in values\n", stage.name);
    const auto is_taken_on_trust = [](const Profile&) { return true; };
    accept(stage, conclude(search_, stage, profile_, {proposal}, is_taken_on_trust, is_over_));
  }
  for (const Stage& stage : stages_) {
    StageOutcome& outcome = outcomes_[stage.name];
    if (!outcome.is_improved) continue;
    const int failures = search_.failures();
    outcome.is_checked = passes_checks(search_, stage, profile_, stop_);
    if (search_.failures() == failures) continue;
    for (Times& times : outcome.times) times.after = times.before;
    outcome = {outcome.times};
    save_(profile_ = stage.with_values_of(profile_, start));
  }
}

void Tuner::search_for(double seconds) {
  const Stopwatch watch;
  double weight_left = 0;
  for (const Stage& stage : stages_) weight_left += stage.weight;
  for (const Stage& stage : stages_) {
    if (stop_()) break;
    fmt::print(stderr, "{}\n", stage.name);
    const double share = (seconds - watch.seconds()) * stage.weight / weight_left;
    weight_left -= stage.weight;
    const auto proposals = stage.propose(search_, profile_, share_for_searching * share, stop_);
    const auto is_checked = [&](const Profile& winner) { return passes_checks(search_, stage, winner, is_over_); };
    accept(stage, conclude(search_, stage, profile_, proposals, is_checked, is_over_));
    outcomes_[stage.name].is_cut_short = is_over_();
  }
  save_(profile_);
}

std::string Tuner::report() {
  std::string text = fmt::format("{:11}{:26}{:>11}{:>11}\n", "stage", "case", "before", "after");
  for (const Stage& stage : stages_) text += rows_of(stage, outcomes_[stage.name]);
  return text;
}

void Tuner::accept(const Stage& stage, const Verdict& verdict) {
  StageOutcome& outcome = outcomes_[stage.name];
  if (!outcome.is_improved) outcome.times = verdict.times;
  if (verdict.profile == profile_) return;
  for (std::size_t i = 0; i < verdict.times.size(); ++i) outcome.times[i].after = verdict.times[i].after;
  outcome.is_improved = true;
  save_(profile_ = verdict.profile);
}

}  // namespace kiln::cli

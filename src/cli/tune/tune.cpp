#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/stopwatch.hpp"
#include "cli/tune/stages.hpp"
#include "cli/units.hpp"
#include "plan/profile_file.hpp"
#include "routines/device_profiles.hpp"
#include "runtime/files.hpp"

namespace kiln::cli {
namespace {

namespace fs = std::filesystem;

constexpr double share_for_searching = 0.55;  // of a stage's time; the rest is for judging and proving
constexpr double share_for_built_in_proofs = 0.2;
constexpr double seconds_to_judge = 0.25;
constexpr double worst_loss = 1.15;  // on any one call

volatile std::sig_atomic_t interrupted = 0;

// The first Ctrl-C ends the search, and a second one the program.
void catch_interrupt() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = 1; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
}

struct Verdict {
  Profile profile;
  std::vector<Times> times;  // for each call of the workload
  double gain = 1;           // their geometric mean
};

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

bool passes_proofs(Search& search, const Stage& stage, const Profile& profile, const Stop& stop) {
  const std::vector<Trial> proofs = stage.proofs(profile);
  search.build(proofs, stop);
  return std::ranges::all_of(proofs, [&](const Trial& trial) { return search.is_right(trial, stop); });
}

// The best proposal that beats the current profile and proves right, or else the current one.
Verdict conclude(Search& search, const Stage& stage, const Profile& current, const std::vector<Profile>& proposals,
                 const std::function<bool(const Profile&)>& is_proven, const Stop& stop) {
  std::vector<Verdict> verdicts;
  for (const Profile& proposal : proposals) {
    if (proposal == current || std::ranges::count(verdicts, proposal, &Verdict::profile) != 0) continue;
    verdicts.push_back(judge(search, stage, current, proposal, stop));
  }
  std::ranges::stable_sort(verdicts, std::greater(), &Verdict::gain);
  for (const Verdict& verdict : verdicts) {
    if (verdict.gain > Search::least_gain && is_proven(verdict.profile)) return verdict;
  }
  Verdict kept = verdicts.empty() ? judge(search, stage, current, current, stop) : verdicts.front();
  for (Times& times : kept.times) times.after = times.before;
  return {current, kept.times};
}

// They would run without any profile, so they need only pass the proofs that there is time for.
Verdict try_built_in_values(Search& search, const Stage& stage, const Profile& current, const Profile& proposal,
                            double seconds_for_proofs, const Stop& stop) {
  const auto is_proven = [&](const Profile& profile) {
    const int failures = search.failures();
    passes_proofs(search, stage, profile, either(stop, after_seconds(seconds_for_proofs)));
    return search.failures() == failures;
  };
  return conclude(search, stage, current, {proposal}, is_proven, stop);
}

// What the verdicts on a stage add up to.
struct Outcome {
  std::vector<Times> times;
  bool is_improved = false;
  bool is_cut_short = true;

  void add(const Verdict& verdict, const Profile& current) {
    const bool is_better = verdict.profile != current;
    if (!is_improved) times = verdict.times;
    for (std::size_t i = 0; is_better && i < times.size(); ++i) times[i].after = verdict.times[i].after;
    is_improved |= is_better;
  }
};

std::string rows_of(const Stage& stage, const Outcome& outcome) {
  if (outcome.times.empty()) return fmt::format("{:11}not reached\n", stage.name);
  const auto shown = [](double seconds) { return std::isinf(seconds) ? "-" : in_seconds(seconds); };
  const char* const summary = outcome.is_improved ? "improved" : outcome.is_cut_short ? "out of time" : "kept";
  std::string rows;
  for (std::size_t i = 0; i < stage.workload.size(); ++i) {
    rows += fmt::format("{:11}{:26}{:>11}{:>11}  {}\n", i == 0 ? stage.name : "", stage.workload[i],
                        shown(outcome.times[i].before), shown(outcome.times[i].after), i == 0 ? summary : "");
  }
  return rows;
}

fs::path output_for(const TuneOptions& options, const runtime::Capabilities& device,
                    const runtime::Settings& settings) {
  fs::path output = options.output.empty() ? routines::saved_profile_path(device, settings) : options.output;
  if (output.empty()) throw UsageError("there is no home folder, so name the profile to write with -o");
  if (options.output.empty()) fs::create_directories(output.parent_path());
  return writable(output);
}

// A file that is tuned again keeps what earlier runs found, unless KILN_PROFILE names another start.
Profile starting_profile(const fs::path& output, const runtime::Capabilities& device,
                         const runtime::Settings& settings) {
  std::optional<Profile> earlier;
  if (has_contents(output)) {
    try {
      earlier = routines::profile_from(runtime::read_text(output), output.string(), device);
    } catch (const InvalidArgument& error) {
      throw UsageError("{} exists and is not a profile, so it is not replaced: {}", output.string(), error.what());
    }
    if (!earlier) throw UsageError("{} is for another device or schedule, so it is not replaced", output.string());
  }
  const bool is_chosen = !settings.profile.empty() || settings.only_built_in_profiles;
  return earlier && !is_chosen ? *earlier : routines::device_profiles(device, settings).front();
}

}  // namespace

void tune(const TuneOptions& options) {
  const Stopwatch watch;
  const Stop is_over = after_seconds(options.seconds);
  for (const char* name : {"KILN_BUNDLE", "KILN_OFFLINE", "KILN_RECORD"}) unsetenv(name);
  setenv("KILN_CACHE", "off", /*overwrite=*/1);  // most candidates will never be needed again

  const auto device = std::make_shared<Device>();
  const runtime::Capabilities& can = device->capabilities();
  const auto settings = runtime::Settings::from_environment();
  const fs::path output = output_for(options, can, settings);
  Profile profile = starting_profile(output, can, settings);
  const auto built_in = options.ignores_built_in ? std::nullopt : std::optional(plan::profiles_for(can).front());
  std::vector<Stage> stages = stages_for(*device, built_in);
  for (const std::string& name : options.only) {
    if (std::ranges::count(stages, name, &Stage::name) == 0) throw UsageError("{} has no stage {}", can.name, name);
  }
  std::erase_if(stages, [&](const Stage& stage) {
    return !options.only.empty() && std::ranges::count(options.only, stage.name) == 0;
  });

  catch_interrupt();
  fmt::print(stderr, "tuning {} for {:g} s, from the profile \"{}\"; Ctrl-C keeps what has been found\n", can.name,
             options.seconds, profile.name);
  Lab lab(device, options.jobs);
  Search search(lab);
  const Stop stop = either(is_over, [] { return interrupted != 0; });
  std::map<std::string, Outcome> outcomes;
  const auto accept = [&](const Stage& stage, const Verdict& verdict) {
    outcomes[stage.name].add(verdict, profile);
    profile = verdict.profile;
    runtime::replace_file(output, {to_json(profile, can.name)});
  };
  double weight_left = 0;
  for (const Stage& stage : stages) weight_left += stage.weight;

  // These come first, so that a search that overruns its time cannot cost a later stage its likeliest gain.
  for (const Stage& stage : stages) {
    const Profile proposal = stage.with_values_of(profile, built_in.value_or(profile));
    if (proposal == profile || stop()) continue;
    fmt::print(stderr, "{}: the built-in values\n", stage.name);
    const double seconds = share_for_built_in_proofs * options.seconds * stage.weight / weight_left;
    accept(stage, try_built_in_values(search, stage, profile, proposal, seconds, is_over));
  }
  for (const Stage& stage : stages) {
    if (stop()) break;
    fmt::print(stderr, "{}\n", stage.name);
    const double seconds = (options.seconds - watch.seconds()) * stage.weight / weight_left;
    weight_left -= stage.weight;
    const auto proposals = stage.propose(search, profile, share_for_searching * seconds, stop);
    const auto is_proven = [&](const Profile& winner) { return passes_proofs(search, stage, winner, is_over); };
    accept(stage, conclude(search, stage, profile, proposals, is_proven, is_over));
    outcomes[stage.name].is_cut_short = is_over();
  }
  runtime::replace_file(output, {to_json(profile, can.name)});

  std::string report = fmt::format("{:11}{:26}{:>11}{:>11}\n", "stage", "case", "before", "after");
  for (const Stage& stage : stages) report += rows_of(stage, outcomes[stage.name]);
  fmt::print("{}\n{} trials, of which {} failed or hung. The profile is in {}\n", report, search.tried(),
             search.failures(), output.string());
  const bool is_loaded = options.output.empty() && settings.profile.empty() && !settings.only_built_in_profiles;
  fmt::print("{}\n", is_loaded ? "Later runs load it from there." : "Set KILN_PROFILE to that path to use it.");
}

}  // namespace kiln::cli

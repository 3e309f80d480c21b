// `kiln bench`: loads the peers, measures each case and prints the report.
#include <algorithm>

#include "cli/bench/ceiling.hpp"
#include "cli/bench/report.hpp"
#include "cli/bench/sets.hpp"
#include "cli/commands.hpp"
#include "cli/libraries/peers.hpp"

namespace kiln::cli {
namespace {

struct Peer {
  std::string_view name;
  Library (*load)(const std::shared_ptr<Device>&);
  bool has_blas;
  bool has_solvers;
};
constexpr auto known_peers = std::to_array<Peer>({{"cublas", cublas, true, false},
                                                  {"cusolver", cusolver, false, true},
                                                  {"openblas", openblas, true, true},
                                                  {"clblast", clblast, true, false}});

bool has_use_for(const Peer& peer, const std::vector<Case>& cases) {
  return std::ranges::any_of(cases,
                             [&](const Case& each) { return each.is_solver() ? peer.has_solvers : peer.has_blas; });
}

// A peer that was asked for by name must load.
std::vector<Library> load_libraries(const std::shared_ptr<Device>& device, const BenchOptions& options,
                                    const std::vector<Case>& of_sets) {
  const std::vector<std::string>& wanted = options.peers;
  std::vector<Library> libraries{kilnblas(device)};
  for (const Peer& peer : known_peers) {
    const bool is_useful = has_use_for(peer, of_sets) || has_use_for(peer, options.cases);
    if (wanted.empty() ? !is_useful : std::ranges::count(wanted, peer.name) == 0) continue;
    try {
      libraries.push_back(peer.load(device));
    } catch (const std::runtime_error& error) {
      if (!wanted.empty()) throw UsageError("cannot use {}: {}", peer.name, error.what());
      fmt::print(stderr, "without {}: {}\n", peer.name, error.what());
    }
  }
  return libraries;
}

// A set leaves out what the device cannot run, but a case that the user wrote must run.
std::deque<Problem> problems_of(const BenchOptions& options, const std::vector<Case>& of_sets, const Device& device,
                                std::size_t libraries) {
  std::deque<Problem> problems;
  const auto add = [&](const Case& written) {
    if (written.routine->needs_double() && !device.capabilities().double_precision) {
      throw UsageError("{}: the device has no double precision", written.text());
    }
    device.require_room(Problem(written, options.defaults), libraries);
    problems.emplace_back(written, options.defaults);
  };
  for (const Case& written : of_sets) {
    try {
      add(written);
    } catch (const UsageError& error) {
      fmt::print(stderr, "left out: {}\n", error.what());
    }
  }
  std::ranges::for_each(options.cases, add);
  return problems;
}

}  // namespace

bool bench(BenchOptions options) {
  if (options.cases.empty() && options.sets.empty()) options.sets = {"standard"};
  const auto device = std::make_shared<Device>();
  fmt::print(stderr, "on {}\n", device->capabilities().name);
  std::vector<Case> of_sets;
  for (const std::string& set : options.sets)
    std::ranges::move(named_set(set, device->is_cpu(), options.seed), std::back_inserter(of_sets));
  Report report{device->capabilities(), load_libraries(device, options, of_sets), {}, {}};
  const std::deque<Problem> problems = problems_of(options, of_sets, *device, report.libraries.size());
  if (options.list_only) {
    for (const Problem& problem : problems) fmt::print("{}\n", problem.label());
    return true;
  }

  if (std::ranges::any_of(problems, &Problem::is_memory_bound)) {
    fmt::print(stderr, "memory ceiling: ");
    report.memory_ceiling = memory_ceiling(device, options.seconds);
    fmt::print(stderr, "{:.1f} GB/s\n", *report.memory_ceiling / 1e9);
  }
  for (const Problem& problem : problems) {
    fmt::print(stderr, "[{}/{}] {}: ", report.measurements.size() + 1, problems.size(), problem.label());
    report.measurements.push_back(measure(problem, report.libraries, options.seconds));
    fmt::print(stderr, "{}\n", summary(report, report.measurements.back()));
  }
  fmt::print("{}", options.as_json ? to_json(report) : to_table(report));
  return std::ranges::all_of(report.measurements, &Outcome::verified, &Measurement::ours);
}

}  // namespace kiln::cli

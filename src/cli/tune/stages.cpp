// The calls on which each part of a profile is tuned.
#include "cli/tune/stages.hpp"

#include <cmath>

#include "cli/check/check_trials.hpp"
#include "cli/tune/candidates.hpp"
#include "plan/profile_rules.hpp"

namespace kiln::cli {
namespace {

using plan::GemmChoice;

// The side of a float matrix whose product keeps the device busy for some milliseconds.
int side_for(const Device& device) {
  const runtime::Capabilities& can = device.capabilities();
  if (device.is_cpu()) return !can.cpu_schedule ? 512 : can.compute_units > 8 ? 2048 : 1024;
  return can.compute_units >= 32 && can.global_memory >= std::int64_t{7} << 30 ? 4096 : 2048;
}

class GemmStage {
 public:
  GemmStage(const Device& device, Type type, std::optional<Profile> built_in)
      : device_(device),
        type_(type),
        built_in_(std::move(built_in)),
        side_(side_for(device) / (type == Type::complex_float64 ? 2 : 1)) {}

  // Large, small and skinny. The search has a tile for each on a GPU, and one for all on a CPU.
  [[nodiscard]] std::vector<std::string> workload() const {
    const char letter = generator::blas_letter(type_);
    return {fmt::format("{}gemm NN {}", letter, side_), fmt::format("{}gemm NN {}", letter, side_ / 8),
            fmt::format("{}gemm TN {}x16x{}", letter, 2 * side_, side_)};
  }

  std::vector<Profile> operator()(Search& search, const Profile& current, double seconds, const Stop& stop) const {
    const auto best_tile = [&](std::size_t which, std::initializer_list<std::pair<int, int>> shapes, double end) {
      return search
          .climb(workload().at(which), starts(current, shapes), tile_moves(type_, device_.capabilities()),
                 either(stop, after_seconds(end * seconds)))
          .tiles(type_)
          .front();
    };
    if (current.cpu_schedule) return {with_only(current, type_, best_tile(0, {{0, 0}}, 1))};

    std::vector found{best_tile(0, {{64, 64}, {128, 64}, {128, 128}}, 0.5), best_tile(1, {{32, 32}}, 0.2),
                      best_tile(2, {{64, 16}}, 0.2)};
    GemmChoice mirrored = found.back();
    std::swap(mirrored.tile.m, mirrored.tile.n);
    std::swap(mirrored.tile.worker_m, mirrored.tile.worker_n);
    if (plan::flaw_of(mirrored.tile, type_).empty()) found.push_back(mirrored);

    // The tiles that were found, alone and beside the present ones.
    std::vector<Profile> proposals;
    for (const bool keeps_present : {false, true}) {
      if (keeps_present) found.insert(found.end(), current.tiles(type_).begin(), current.tiles(type_).end());
      Profile proposal = current;
      proposal.tiles(type_) = with_measured_rates(search, current, found, either(stop, after_seconds(seconds / 4)));
      if (!proposal.tiles(type_).empty()) proposals.push_back(proposal);
    }
    return proposals;
  }

 private:
  [[nodiscard]] std::vector<Profile> starts(const Profile& current,
                                            std::initializer_list<std::pair<int, int>> shapes) const {
    std::vector<Profile> profiles;
    const auto add = [&](const std::vector<GemmChoice>& choices) {
      for (const GemmChoice& choice : choices) profiles.push_back(with_only(current, type_, choice));
    };
    if (built_in_) add(built_in_->tiles(type_));
    for (const auto& [m, n] : shapes) add(first_tiles(type_, m, n, device_.capabilities()));
    add(current.tiles(type_));
    return profiles;
  }

  // The planner picks among tiles by their rates, so all must be measured alike. Those that fail are left out.
  std::vector<GemmChoice> with_measured_rates(Search& search, const Profile& current,
                                              const std::vector<GemmChoice>& choices, const Stop& stop) const {
    const double megahertz = std::max<cl_uint>(device_.property<cl_uint>(CL_DEVICE_MAX_CLOCK_FREQUENCY), 100);
    std::vector<Trial> trials;
    trials.reserve(choices.size());
    for (const GemmChoice& choice : choices) trials.push_back({workload().front(), with_only(current, type_, choice)});
    search.build(trials, stop);

    std::vector<GemmChoice> measured;
    for (const Trial& trial : trials) {
      GemmChoice choice = trial.profile.tiles(type_).front();
      if (std::ranges::count(measured, choice.tile, &GemmChoice::tile) != 0 || measured.size() == most_tiles) continue;
      const double cycles = search.seconds_of(trial, stop) * megahertz * 1e6 * current.compute_units;
      choice.rate = std::ceil(100 * std::pow(side_, 3) / cycles) / 100;
      if (choice.rate > 0) measured.push_back(choice);
    }
    return measured;
  }

  static constexpr std::size_t most_tiles = 8;  // each costs users up to eight builds

  const Device& device_;
  Type type_;
  std::optional<Profile> built_in_;
  int side_;
};

// `routines` are those whose kernels the section shapes. The first call of the workload guides the search.
Stage section_stage(std::string_view section, const std::vector<std::string>& workload, std::string_view routines,
                    const Device& device, const std::optional<Profile>& built_in) {
  const auto propose = [=, &device](Search& search, const Profile& current, double seconds, const Stop& stop) {
    std::vector<Profile> starts{current};
    if (built_in) starts.push_back(with_section_of(current, *built_in, section));
    return std::vector{search.climb(workload.front(), starts, section_moves(section, device.capabilities()),
                                    either(stop, after_seconds(seconds)))};
  };
  const auto checks = [routines](const Profile& profile) {
    std::vector<Trial> trials = routine_trials(profile, /*double_precision=*/false);
    std::erase_if(trials, [&](const Trial& trial) {
      return routines.find(fmt::format(" {} ", trial.call.substr(0, trial.call.find(' ')))) == std::string_view::npos;
    });
    return trials;
  };
  return {std::string(section), 1, workload, propose, checks, [section](const Profile& profile, const Profile& other) {
            return with_section_of(profile, other, section);
          }};
}

}  // namespace

std::vector<Stage> stages_for(const Device& device, const std::optional<Profile>& built_in) {
  const int side = side_for(device), wide = std::min(4 * side, side == 4096 ? 12288 : 4096), length = 4 * side * side;
  std::vector<Stage> stages;
  const auto add = [&](std::string_view section, const std::vector<std::string>& workload, std::string_view routines) {
    stages.push_back(section_stage(section, workload, routines, device, built_in));
  };
  add("map", {fmt::format("saxpy {}", length), fmt::format("sger {}", wide)}, " saxpy sger ");
  add("reduction", {fmt::format("sdot {}", length), fmt::format("isamax {}", length)}, " sdot isamax ");
  add("matvec",
      {fmt::format("sgemv N {}", wide), fmt::format("sgemv T {}", wide), fmt::format("sgemv T {}x64", wide * 64)},
      " sgemv ssymv ");
  if (!device.capabilities().cpu_schedule) {
    add("solve", {fmt::format("strsv N {}", wide / 2), fmt::format("strsm N {}", side / 2)}, " strsv stbsv strsm ");
  }
  const auto add_gemm = [&](std::string name, Type type, const auto& checks) {
    const GemmStage gemm(device, type, built_in);
    stages.push_back({std::move(name), type == Type::float32 ? 4.0 : 3.0, gemm.workload(), gemm, checks,
                      [type](Profile profile, const Profile& other) {
                        profile.tiles(type) = other.tiles(type);
                        return profile;
                      }});
  };
  for (const Type type : generator::precisions) {
    if (generator::is_double(type) && !device.capabilities().double_precision) continue;
    add_gemm(fmt::format("{}gemm", generator::blas_letter(type)), type,
             [type](const Profile& profile) { return tile_trials(profile, type); });
  }
  const std::vector<GemmChoice> narrow = plan::profiles_for(device.capabilities()).front().gemm.narrow_choices;
  if (const generator::MatrixUnit* unit = narrow.empty() ? nullptr : narrow.front().tile.inner->unit)
    add_gemm("narrow", unit->instructions.front().factors, narrow_tile_trials);
  return stages;
}

}  // namespace kiln::cli

// Tuning values, as data. Plans read nothing else about a device.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "generator/families/gemm/gemm.hpp"
#include "generator/families/stream.hpp"
#include "generator/runs.hpp"
#include "runtime/devices/capabilities.hpp"

namespace kiln::plan {

struct StreamTuning {
  int group_size = 1;
  int vector_bytes = 16;
  int unroll = 1;
  int groups_per_unit = 0;             // 0: a group for each chunk, however many that makes
  std::int64_t least_group_bytes = 0;  // of each vector; less is not worth a group

  bool operator==(const StreamTuning&) const = default;
};

struct MatvecTuning {
  int group_size = 1;
  int groups_per_unit = 1;

  bool operator==(const MatvecTuning&) const = default;
};

// A tile, and what the planner needs to predict its time on one compute unit.
struct GemmChoice {
  generator::GemmTile tile;
  double rate = 1;         // multiply-adds of elements in a cycle, once the unit has enough groups
  double saturation = 1;   // how many groups are enough
  double start_depth = 0;  // starting and finishing a task takes as long as this much of k

  bool operator==(const GemmChoice&) const = default;
};

struct GemmTuning {
  std::array<std::vector<GemmChoice>, generator::precisions.size()> choices;
  std::vector<GemmChoice> narrow_choices;  // for a matrix unit, in each format that it takes, described for halves
  int launch_cycles = 0;                   // the price of the second launch of a split product
  int bytes_per_cycle = 1;                 // for each compute unit, between the launches
  int bunched_side = 24;                   // entries of a batch up to this square get a tile for each item

  bool operator==(const GemmTuning&) const = default;
};

struct Profile {
  std::string name;
  std::int64_t parameter_bytes = 1024;  // for one kernel
  bool cpu_schedule = false;
  int compute_units = 1;
  std::int64_t local_bytes = 0;                    // for one group
  std::int64_t max_steps = std::int64_t{1} << 32;  // of an item's main loop in one launch
  generator::Combining combining = generator::Combining::second_launch;
  generator::Shuffles shuffles = generator::Shuffles::none;
  bool has_unit_variants = true;  // if not, the kernels for any increments serve all calls
  StreamTuning map;
  StreamTuning reduction;
  MatvecTuning matvec;
  int solve_group_size = 1;  // at most; also for symv
  GemmTuning gemm;

  std::vector<GemmChoice>& tiles(Type type) {
    return generator::is_narrow(type) ? gemm.narrow_choices : gemm.choices.at(generator::ordinal(type));
  }
  [[nodiscard]] const std::vector<GemmChoice>& tiles(Type type) const {
    return generator::is_narrow(type) ? gemm.narrow_choices : gemm.choices.at(generator::ordinal(type));
  }
  bool operator==(const Profile&) const = default;
};

// For an item that adds a term in each step. Longer runs of additions into one float lose too much.
inline std::int64_t max_summing_steps(const Profile& profile) {
  return std::min<std::int64_t>(profile.max_steps, 1024);
}

inline int register_reals(const Profile& profile, Type type) {
  return profile.map.vector_bytes / generator::size_of(generator::real_type(type));
}

// With inline PTX, and with groups that see each other's writes.
inline bool is_nvidia(const Profile& profile) { return profile.combining == generator::Combining::last_group_ptx; }

// A GPU has a group for each task, and on a CPU a few groups for each core share them.
inline std::int64_t groups_for_tasks(const Profile& profile, std::int64_t tasks) {
  return profile.cpu_schedule ? std::min(tasks, std::int64_t{profile.matvec.groups_per_unit} * profile.compute_units)
                              : tasks;
}

// On a CPU each launch wakes every core. With many cores, fewer launches are worth leaves that are slower than GEMM.
inline bool has_dear_launches(const Profile& profile) { return profile.cpu_schedule && profile.compute_units >= 8; }

// For a kernel that gives each element an item on a GPU, and a run of elements a group on a CPU.
inline generator::Runs elementwise_runs(const Profile& profile) {
  return profile.cpu_schedule ? generator::Runs{1, 4096} : generator::Runs{profile.map.group_size, 1};
}

inline generator::Shuffles shuffles_for(const Profile& profile, int group_size) {
  const int least = profile.shuffles == generator::Shuffles::ptx ? 32 : 2;
  return group_size >= least ? profile.shuffles : generator::Shuffles::none;
}

// The best built-in profile for the device, then ever plainer ones to fall back on if the driver rejects a kernel.
std::vector<Profile> profiles_for(const runtime::Capabilities& device);

// The same with so few variants that a handful of kernels serves every call.
Profile general_form(Profile profile);

}  // namespace kiln::plan

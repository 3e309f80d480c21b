#include "plan/stream.hpp"

#include <algorithm>
#include <numeric>

#include "generator/formula/totals.hpp"
#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::Formula;

constexpr int widest_vector = 16;  // OpenCL's

// Keeps the number of items within 32 bits.
constexpr std::int64_t max_map_groups = 1 << 22;
// The slots for their totals fit the smallest workspace.
constexpr std::int64_t max_reduction_groups = 4096;
// Longer runs of additions into one float lose too much.
constexpr std::int64_t max_terms_in_lane = 1 << 13;
// More would leave room for few groups on a compute unit.
constexpr std::int64_t max_local_totals = 48 << 10;
// Such a formula needs fewer than 64 registers.
constexpr std::size_t max_light_nodes = 24;
// Beyond so many bytes, adding up the totals of more groups costs more than it gains.
constexpr std::int64_t max_light_totals = 64;
// Of all vectors together. At a ragged end each lane has a branch of its own, and compilers are slow with many.
constexpr int max_lanes = 256;
// Beyond this weight, a formula's arithmetic hides any wait for memory.
constexpr int max_unrolled_weight = 512;
constexpr int warp = 32;

const StreamTuning& tuning_for(const Profile& profile, const Formula& formula) {
  return formula.reductions.empty() ? profile.map : profile.reduction;
}

int smallest_element(const Formula& formula) {
  int bytes = widest_vector;
  for (const auto& vector : formula.vectors) bytes = std::min(bytes, generator::size_of(vector.carrier()));
  return bytes;
}

// A GPU counts the bytes of one access; a CPU those of one register, which holds one part of a complex number.
int lanes_for(const Profile& profile, const Formula& formula, int vector_bytes) {
  const int lane_bytes = profile.cpu_schedule ? generator::size_of(formula.arithmetic) : smallest_element(formula);
  return std::min(vector_bytes / lane_bytes, formula.has_complex_vectors() ? widest_vector / 2 : widest_vector);
}

generator::StreamKernel tuned_kernel(const Profile& profile, const Formula& formula, bool unit_increments) {
  const StreamTuning& tuning = tuning_for(profile, formula);
  return {.formula = &formula,
          .unit_increments = unit_increments,
          .cpu_schedule = profile.cpu_schedule,
          .group_size = tuning.group_size,
          .lanes = unit_increments ? lanes_for(profile, formula, tuning.vector_bytes) : 1,
          .unroll = unit_increments ? tuning.unroll : std::max(tuning.unroll, 4),
          .combining = formula.reductions.empty() ? generator::Combining::second_launch : profile.combining,
          .uses_ptx = is_nvidia(profile) && formula.has_16_bit_storage()};
}

// No span may cross the edge of a block. On a GPU the widest vector takes at most two accesses, to stay coalesced.
void fit_lanes(generator::StreamKernel& kernel, int vector_bytes) {
  const std::int64_t share = power_of_two_within(max_lanes / std::ssize(kernel.formula->vectors));
  kernel.lanes = std::min(kernel.lanes, static_cast<int>(share));
  for (const generator::FormulaVector& vector : kernel.formula->vectors) {
    kernel.lanes = std::gcd(kernel.lanes, vector.block_elements());
    if (!kernel.cpu_schedule)
      kernel.lanes = std::min(kernel.lanes, 2 * vector_bytes / generator::size_of(vector.carrier()));
  }
}

// The tuned unroll is for two vectors of full width, and serves up to four on a CPU. Other formulas keep about as many
// bytes in flight.
void fit_unroll(generator::StreamKernel& kernel, int vector_bytes) {
  const Formula& formula = *kernel.formula;
  const int pieces = kernel.pieces();
  int bytes = 0;
  for (const generator::FormulaVector& vector : formula.vectors) {
    bytes += pieces * (kernel.cpu_schedule ? vector_bytes : kernel.lanes * generator::size_of(vector.carrier()));
  }
  const int most = !formula.has_blocks() ? kernel.unroll : pieces > 1 && !kernel.cpu_schedule ? 1 : 4;
  const int in_flight = (kernel.cpu_schedule != formula.has_blocks() ? 4 : 2) * vector_bytes * kernel.unroll;
  const int least = !kernel.cpu_schedule && formula.fusion->coefficients ? 2 : 1;  // to share their loads
  const int affordable =
      std::max(generator::max_unrolled_totals / std::max(generator::weight_of_totals(formula), 1), 1);
  kernel.unroll =
      static_cast<int>(power_of_two_within(std::min({std::max(in_flight / bytes, least), most, affordable})));
}

generator::StreamKernel fused_kernel(const Profile& profile, const Formula& formula) {
  generator::StreamKernel kernel = tuned_kernel(profile, formula, true);
  if (!formula.reductions.empty()) {
    const std::int64_t room = std::min(profile.local_bytes, max_local_totals) - std::int64_t{sizeof(int)};
    kernel.group_size = static_cast<int>(
        std::min<std::int64_t>(kernel.group_size, power_of_two_within(room / generator::bytes_of_totals(formula))));
  }
  const int vector_bytes = tuning_for(profile, formula).vector_bytes;
  fit_lanes(kernel, vector_bytes);
  const int spans_in_block = formula.rescaled_elements() / kernel.lanes;
  const bool is_worth_a_team = spans_in_block <= warp && kernel.lanes * smallest_element(formula) > 4;
  if (kernel.uses_ptx && kernel.group_size >= warp && is_worth_a_team) kernel.team = std::max(spans_in_block, 1);
  fit_unroll(kernel, vector_bytes);
  // A GPU that both writes and reduces does best with one access to each vector in flight, as measured.
  const bool writes = std::ranges::any_of(formula.vectors, &generator::FormulaVector::is_written);
  if (kernel.combining == generator::Combining::last_group_ptx && writes && !formula.has_16_bit_storage())
    kernel.unroll = 1;
  // Mesa inlines even the stages of a large formula, once for each lane.
  if (formula.weight > max_unrolled_weight || generator::weight_of_totals(formula) > generator::max_unrolled_totals) {
    kernel.unroll = 1;
    if (!kernel.cpu_schedule && !formula.has_blocks()) kernel.lanes = 1;
  }
  return kernel;
}

// A GPU's unit may lack the registers to hold the tuned number of groups of a heavy formula at once, which would leave
// the last to run alone. Three times as many make full waves, however many it holds.
int waves_for(const generator::StreamKernel& kernel) {
  const Formula& formula = *kernel.formula;
  const bool is_heavy = formula.fusion && (formula.has_16_bit_storage() || formula.nodes.size() > max_light_nodes);
  return is_heavy && generator::bytes_of_totals(formula) <= max_light_totals && kernel.group_size > 2 * warp ? 3 : 1;
}

}  // namespace

generator::StreamKernel stream_kernel(const Profile& profile, const Formula& formula, bool unit_increments) {
  auto kernel = formula.fusion ? fused_kernel(profile, formula) : tuned_kernel(profile, formula, unit_increments);
  if (!formula.reductions.empty()) kernel.shuffles = shuffles_for(profile, kernel.group_size);
  return kernel;
}

std::int64_t chunk_of(const generator::StreamKernel& kernel) {
  const int block = kernel.formula->rescaled_elements();
  if (block == 0) return std::int64_t{kernel.group_size} * kernel.lanes * kernel.unroll;
  const int teams = kernel.team == 1 ? kernel.group_size : kernel.group_size / warp * (warp / kernel.team);
  return std::int64_t{teams} * block * kernel.unroll;
}

std::int64_t most_partial_bytes(const Formula& formula, std::int64_t workspace_bytes) {
  const std::int64_t slot = generator::bytes_of_totals(formula);
  return slot * std::min(max_reduction_groups, workspace_bytes / 2 / slot);
}

std::int64_t stream_parts(const Profile& profile, const generator::StreamKernel& kernel, std::int64_t n,
                          std::int64_t batch, std::int64_t workspace_bytes) {
  const Formula& formula = *kernel.formula;
  const StreamTuning& tuning = tuning_for(profile, formula);
  const std::int64_t chunk = chunk_of(kernel);
  const std::int64_t worthwhile = ceil_div(n, std::max(chunk, tuning.least_group_bytes / smallest_element(formula)));

  std::int64_t groups = std::int64_t{tuning.groups_per_unit} * profile.compute_units * waves_for(kernel);
  if (groups == 0) groups = max_map_groups;
  groups = std::max(groups, batch * ceil_div(n, chunk * profile.max_steps));
  if (!formula.reductions.empty()) {
    if (batch > runtime::counter_count) return 1;
    groups = std::min(groups * ceil_div(std::max<std::int64_t>(n, 1), groups * chunk * max_terms_in_lane),
                      most_partial_bytes(formula, workspace_bytes) / generator::bytes_of_totals(formula));
  }
  return std::max<std::int64_t>(std::min(worthwhile, ceil_div(groups, batch)), 1);
}

generator::StreamKernel bunched(generator::StreamKernel kernel) {
  kernel.is_bunched = true;
  kernel.lanes = std::min(kernel.lanes, 8);  // leaves less of a short entry to gather
  if (!kernel.formula->reductions.empty()) kernel.group_size = std::min(kernel.group_size, 2 * warp);
  kernel.combining = generator::Combining::second_launch;
  return kernel;
}

std::optional<generator::Bunching> bunching_for(const Profile& profile, const generator::StreamKernel& kernel,
                                                std::int64_t n, std::int64_t batch) {
  const Formula& formula = *kernel.formula;
  const StreamTuning& tuning = tuning_for(profile, formula);
  const std::int64_t least_elements = tuning.least_group_bytes / smallest_element(formula);
  if (batch == 1 || formula.fusion || n > std::max(4 * chunk_of(kernel), least_elements / 16)) return std::nullopt;

  n = std::max<std::int64_t>(n, 1);
  const int group_size = bunched(kernel).group_size;
  // Adding up a team costs more than a few elements do, and starting a group more than a short entry.
  const bool reduces = !formula.reductions.empty();
  const std::int64_t team =
      power_of_two_for(ceil_div(n, std::int64_t{kernel.lanes} * kernel.unroll * (reduces ? 2 : 1)), group_size);
  const std::int64_t groups = profile.cpu_schedule ? std::int64_t{tuning.groups_per_unit} * profile.compute_units
                              : reduces            ? std::int64_t{256} * profile.compute_units
                                                   : max_map_groups;
  const std::int64_t share =
      std::min(std::max(ceil_div(batch, groups), least_elements / n), profile.max_steps * group_size / team);
  return {{batch, round_up(share, group_size / team), team}};
}

}  // namespace kiln::plan

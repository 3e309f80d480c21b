#include "plan/stream.hpp"

#include <algorithm>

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

const StreamTuning& tuning_for(const Profile& profile, const Formula& formula) {
  return formula.reductions.empty() ? profile.map : profile.reduction;
}

int smallest_element(const Formula& formula) {
  int bytes = widest_vector;
  for (const auto& vector : formula.vectors) bytes = std::min(bytes, generator::size_of(vector.storage));
  return bytes;
}

// A GPU counts the bytes of one access; a CPU those of one register, which holds one part of a complex number.
int lanes_for(const Profile& profile, const Formula& formula, int vector_bytes) {
  const bool any_complex = std::any_of(formula.vectors.begin(), formula.vectors.end(),
                                       [](const auto& vector) { return generator::is_complex(vector.storage); });
  const int lane_bytes = profile.cpu_schedule ? generator::size_of(formula.arithmetic) : smallest_element(formula);
  return std::min(vector_bytes / lane_bytes, any_complex ? widest_vector / 2 : widest_vector);
}

}  // namespace

generator::StreamKernel stream_kernel(const Profile& profile, const Formula& formula, bool unit_increments) {
  const StreamTuning& tuning = tuning_for(profile, formula);
  return {.formula = &formula,
          .unit_increments = unit_increments,
          .cpu_schedule = profile.cpu_schedule,
          .group_size = tuning.group_size,
          .lanes = unit_increments ? lanes_for(profile, formula, tuning.vector_bytes) : 1,
          .unroll = unit_increments ? tuning.unroll : std::max(tuning.unroll, 4),
          .gathering = formula.reductions.empty() ? generator::Gathering::second_launch : profile.gathering};
}

std::int64_t stream_parts(const Profile& profile, const generator::StreamKernel& kernel, std::int64_t n,
                          std::int64_t batch) {
  const Formula& formula = *kernel.formula;
  const StreamTuning& tuning = tuning_for(profile, formula);
  const std::int64_t chunk = std::int64_t{kernel.group_size} * kernel.lanes * kernel.unroll;
  const std::int64_t worthwhile = ceil_div(n, std::max(chunk, tuning.least_group_bytes / smallest_element(formula)));

  std::int64_t groups = std::int64_t{tuning.groups_per_unit} * profile.compute_units;
  if (groups == 0) groups = max_map_groups;
  if (!formula.reductions.empty()) {
    if (batch > runtime::ticket_count) return 1;
    groups = std::min(groups * ceil_div(std::max<std::int64_t>(n, 1), groups * chunk * max_terms_in_lane),
                      max_reduction_groups);
  }
  return std::max<std::int64_t>(std::min(worthwhile, ceil_div(groups, batch)), 1);
}

}  // namespace kiln::plan

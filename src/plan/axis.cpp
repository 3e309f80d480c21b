#include "plan/axis.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::AxisArguments;
using generator::AxisKernel;
using generator::Formula;
using generator::size_of;
using generator::Strided;
using std::int64_t;

constexpr int kept_bytes = 128;  // in an item's registers
constexpr int most_spans = 16;
constexpr int most_weight_to_unroll = 256;
constexpr int64_t warp = 32;
constexpr int64_t most_parts = 4096;
// A group takes about as long for so many elements as the launches that parts need.
constexpr int64_t least_to_split = 1 << 16, least_of_part = 1 << 13;

int lanes_for(const Profile& profile, const Formula& formula) {
  int widest = size_of(profile.cpu_schedule ? formula.arithmetic : Type::float16);
  bool any_complex = false;
  for (const generator::FormulaVector& vector : formula.vectors) {
    if (!profile.cpu_schedule) widest = std::max(widest, size_of(vector.storage));
    any_complex |= generator::is_complex(vector.storage);
  }
  return std::clamp((profile.cpu_schedule ? profile.map.vector_bytes : 16) / widest, 1, any_complex ? 8 : 16);
}

AxisKernel streamed(const Profile& profile, const Formula& formula, bool is_unit) {
  // Large groups have few vectors in hand at a time, so later passes find more of them in the cache.
  const int group_size = profile.cpu_schedule ? 1 : is_nvidia(profile) ? 1024 : std::min(profile.solve_group_size, 512);
  const bool unrolls = !profile.cpu_schedule && formula.weight <= most_weight_to_unroll;
  return {{.formula = &formula,
           .unit_increments = is_unit,
           .cpu_schedule = profile.cpu_schedule,
           .group_size = group_size,
           .lanes = is_unit ? lanes_for(profile, formula) : 1,
           .unroll = !unrolls                     ? 1
                     : formula.vectors.size() > 2 ? 2
                                                  : 4,
           .uses_ptx = is_nvidia(profile) && formula.has_16_bit_storage(),
           .shuffles = shuffles_for(profile, group_size)}};
}

// The registers that one element takes in the pass that has most. Vectors that only a later pass reads come and go.
int bytes_of_element(const Formula& formula) {
  const int at_once = formula.passes == 1 ? (static_cast<int>(formula.vectors.size()) + 1) / 2 : 1;
  return std::max(formula.kept_reals, at_once) * size_of(formula.arithmetic);
}

// Calls visit(kernel) for those that keep their vectors, from the smallest up, until it returns true.
template <class Visit>
bool any_resident(const Profile& profile, const Formula& formula, bool is_unit, const Visit& visit) {
  AxisKernel kernel = streamed(profile, formula, is_unit);
  const int fitting = kept_bytes / (kernel.stream.lanes * bytes_of_element(formula));
  if (kernel.stream.group_size < warp || fitting == 0 || formula.weight > most_weight_to_unroll) return false;
  const auto spans = static_cast<int>(power_of_two_within(std::min(fitting, most_spans)));
  const auto offer = [&](int group_size, int count) {
    kernel.stream.group_size = group_size;
    kernel.spans = count;
    return visit(kernel);
  };
  const int usual = std::min(kernel.stream.group_size, 256);
  return offer(usual, spans) || (is_unit && is_nvidia(profile) && (offer(512, spans) || offer(1024, spans)));
}

// A GPU moves whole spans only at aligned addresses.
bool has_whole_spans(const Profile& profile, const Formula& formula, const AxisArguments& arguments) {
  const int64_t lanes = profile.cpu_schedule ? 1 : lanes_for(profile, formula);
  for (std::size_t i = 0; const auto& [memory, increment, strides] : arguments.vectors) {
    const int64_t size = size_of(formula.vectors[i++].storage);
    const int64_t base =
        memory.is_svm ? static_cast<int64_t>(reinterpret_cast<std::uintptr_t>(memory.handle)) / size : 0;
    const int64_t starts = (base + memory.offset) | strides[0] | strides[1] | strides[2] | arguments.n;
    if (increment != 1 || starts % lanes != 0 || (memory.is_skewed && lanes > 1)) return false;
  }
  return true;
}

// Whether most vectors are columns of a matrix whose rows are contiguous.
bool lie_side_by_side(const AxisArguments& arguments) {
  const auto is_column = [](const Strided& each) {
    return std::abs(each.increment) > 1 && std::abs(each.strides[0]) == 1;
  };
  const auto is_row = [](const Strided& each) { return std::abs(each.increment) == 1 && each.strides[0] != 0; };
  return std::ranges::count_if(arguments.vectors, is_column) > std::ranges::count_if(arguments.vectors, is_row);
}

void divide_streamed(const Profile& profile, const AxisKernel& kernel, int64_t workspace_bytes,
                     AxisArguments& arguments) {
  const generator::StreamKernel& stream = kernel.stream;
  const int64_t n = arguments.n, batch = arguments.batch();
  const int64_t wanted = int64_t{profile.compute_units} * (profile.cpu_schedule ? 8 : 4);
  arguments.team = power_of_two_for(ceil_div(n, stream.lanes), stream.group_size / arguments.across);
  arguments.share = stream.group_size / arguments.team;
  if (profile.cpu_schedule)
    arguments.share = std::max(batch / wanted, ceil_div(least_of_part, std::max<int64_t>(n, 1)));

  const int64_t elements = n * std::min(arguments.share, batch), groups = ceil_div(batch, arguments.share);
  const int64_t filling = elements < least_to_split || 2 * groups > profile.compute_units
                              ? 1
                              : std::min(wanted / groups, elements / least_of_part);
  const int64_t needed = ceil_div(n, arguments.team * stream.lanes * max_summing_steps(profile));
  arguments.parts = std::clamp<int64_t>(std::max(filling, needed), 1, most_parts);
  if (arguments.parts == 1) return;
  const int64_t bytes = batch * generator::Passes(*stream.formula).partial_bytes();
  if (bytes != 0) arguments.parts = std::clamp<int64_t>(workspace_bytes / bytes, 1, arguments.parts);
}

}  // namespace

std::vector<AxisKernel> axis_kernels(const Profile& profile, const Formula& formula) {
  std::vector<AxisKernel> kernels{streamed(profile, formula, false)};
  if (!profile.has_unit_variants) return kernels;
  kernels.push_back(streamed(profile, formula, true));
  for (const bool is_unit : {true, false}) {
    any_resident(profile, formula, is_unit, [&](const AxisKernel& kernel) {
      kernels.push_back(kernel);
      return false;
    });
  }
  return kernels;
}

AxisKernel plan_axis(const Profile& profile, const Formula& formula, int64_t workspace_bytes,
                     AxisArguments& arguments) {
  const bool is_unit = profile.has_unit_variants && has_whole_spans(profile, formula, arguments);
  AxisKernel chosen = streamed(profile, formula, is_unit);
  const int64_t most_across = lie_side_by_side(arguments) ? std::min<int64_t>(warp, chosen.stream.group_size) : 1;
  arguments.across = power_of_two_for(arguments.sizes[0], most_across);
  arguments.parts = 1;
  const auto holds_vector = [&](const AxisKernel& kernel) {
    // Neighbours in a team should fill a sector of the cache.
    const int64_t least = arguments.across > 1 ? 1
                          : is_unit            ? 2
                                               : 8,
                  room = kernel.stream.group_size / arguments.across;
    const int64_t items = std::max(ceil_div(arguments.n, int64_t{kernel.spans} * kernel.stream.lanes), least);
    if (items > room) return false;
    chosen = kernel;
    arguments.team = power_of_two_for(items, room);
    arguments.share = kernel.stream.group_size / arguments.team;
    return true;
  };
  if (arguments.n == 0 || !profile.has_unit_variants || !any_resident(profile, formula, is_unit, holds_vector))
    divide_streamed(profile, chosen, workspace_bytes, arguments);
  return chosen;
}

}  // namespace kiln::plan

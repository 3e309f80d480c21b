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
// A shorter ragged vector is mostly ends.
constexpr int least_spans_to_align = 8;
static_assert(least_spans_to_align >= generator::least_ragged_spans);
constexpr int most_weight_to_unroll = 256;
constexpr int64_t warp = 32;
constexpr int64_t most_parts = 4096;
// Of a vector that is kept only in part. Two groups on a compute unit hide each other's waits, as long as the first
// level of the cache holds the rest of both vectors. The larger limit keeps the indices within 32 bits.
constexpr int64_t most_bytes_of_two_groups = 104 << 10, most_bytes_of_group = 1 << 28;
// A group takes about as long for so many elements as the launches that parts need.
constexpr int64_t least_to_split = 1 << 16, least_of_part = 1 << 13;

enum class Layout { strided, unit, ragged };

int lanes_for(const Profile& profile, const Formula& formula) {
  int widest = size_of(profile.cpu_schedule ? formula.arithmetic : Type::float16);
  for (const generator::FormulaVector& vector : formula.vectors) {
    if (!profile.cpu_schedule) widest = std::max(widest, size_of(vector.storage));
  }
  const int bytes = profile.cpu_schedule ? profile.map.vector_bytes : 16;
  return std::clamp(bytes / widest, 1, formula.has_complex_vectors() ? 8 : 16);
}

AxisKernel streamed(const Profile& profile, const Formula& formula, Layout layout) {
  const bool is_unit = layout != Layout::strided;
  // Large groups have few vectors in hand at a time, so later passes find more of them in the cache.
  const int group_size = profile.cpu_schedule ? 1 : is_nvidia(profile) ? 1024 : std::min(profile.solve_group_size, 512);
  const bool unrolls = !profile.cpu_schedule && formula.weight <= most_weight_to_unroll;
  return {.stream = {.formula = &formula,
                     .unit_increments = is_unit,
                     .cpu_schedule = profile.cpu_schedule,
                     .group_size = group_size,
                     .lanes = is_unit ? lanes_for(profile, formula) : 1,
                     .unroll = !unrolls                     ? 1
                               : formula.vectors.size() > 2 ? 2
                                                            : 4,
                     .uses_ptx = is_nvidia(profile) && formula.has_16_bit_storage(),
                     .shuffles = shuffles_for(profile, group_size)},
          .is_ragged = layout == Layout::ragged};
}

// The registers that one span takes in the pass that has most. Vectors that only a later pass reads come and go.
int bytes_of_span(const Formula& formula, int lanes) {
  int kept = 0, all = 0;
  for (std::size_t i = 0; const generator::FormulaVector& vector : formula.vectors) {
    const int bytes = std::max(lanes * size_of(vector.storage), 4);
    all += bytes;
    if (formula.keeps(i++)) kept += bytes;
  }
  return std::max(kept, formula.passes == 1 ? all / 2 : 4);
}

// Calls visit(kernel) for those that keep their vectors, from the smallest up, until it returns true.
template <class Visit>
bool any_resident(const Profile& profile, const Formula& formula, Layout layout, const Visit& visit) {
  AxisKernel kernel = streamed(profile, formula, layout);
  const int largest = kernel.stream.group_size, fitting = kept_bytes / bytes_of_span(formula, kernel.stream.lanes);
  if (largest < warp || fitting == 0 || formula.weight > most_weight_to_unroll) return false;
  const auto spans = static_cast<int>(power_of_two_within(std::min(fitting, most_spans)));
  for (int size = std::min(largest, AxisKernel::most_items_of_teams); size <= largest; size *= 2) {
    kernel.stream.group_size = size;
    kernel.spans = spans;
    kernel.reads_again = layout != Layout::strided && (size == largest || kernel.is_one_team());
    // The ends and unaligned loads need registers too, and a compute unit should still hold 1024 items.
    if (kernel.is_ragged && kernel.is_one_team()) {
      kernel.stream.unroll = 2;
      if (kernel.has_unaligned_vectors()) kernel.spans -= spans / (size < largest ? 2 : 4);
    }
    if (visit(kernel)) return true;
    if (layout == Layout::strided) break;
  }
  return false;
}

// A GPU moves whole spans only at aligned addresses.
Layout layout_of(const Profile& profile, const Formula& formula, const AxisArguments& arguments) {
  const int64_t lanes = profile.cpu_schedule ? 1 : lanes_for(profile, formula);
  const auto start_of = [&](std::size_t i) {
    const generator::Memory& memory = arguments.vectors[i].memory;
    const auto address = memory.is_svm ? static_cast<int64_t>(reinterpret_cast<std::uintptr_t>(memory.handle)) : 0;
    return address / size_of(formula.vectors[i].storage) + memory.offset;
  };
  const std::size_t leader = generator::leading_vector(formula);
  int64_t starts = arguments.n, differences = 0;  // only their lowest bits matter
  for (std::size_t i = 0; i < arguments.vectors.size(); ++i) {
    const auto& [memory, increment, strides] = arguments.vectors[i];
    if (increment != 1 || (memory.is_skewed && lanes > 1)) return Layout::strided;
    starts |= start_of(i) | strides[0] | strides[1] | strides[2];
    if (!formula.vectors[i].is_written()) continue;
    differences |= start_of(i) ^ start_of(leader);
    for (std::size_t axis = 0; axis < generator::batch_axes; ++axis)
      differences |= strides[axis] ^ arguments.vectors[leader].strides[axis];
  }
  if (starts % lanes == 0) return Layout::unit;
  return differences % lanes == 0 && arguments.n >= least_spans_to_align * lanes ? Layout::ragged : Layout::strided;
}

// Whether most vectors are columns of a matrix whose rows are contiguous.
bool lie_side_by_side(const AxisArguments& arguments) {
  const auto is_column = [](const Strided& each) {
    return std::abs(each.increment) > 1 && std::abs(each.strides[0]) == 1;
  };
  const auto is_row = [](const Strided& each) { return std::abs(each.increment) == 1 && each.strides[0] != 0; };
  return std::ranges::count_if(arguments.vectors, is_column) > std::ranges::count_if(arguments.vectors, is_row);
}

// Neighbours in a team should fill sectors of the cache, unless that leaves them too few spans each.
int64_t least_team(Layout layout, int64_t spans, int64_t across) {
  if (layout == Layout::strided) return across > 1 ? 1 : 8;
  return power_of_two_within(std::clamp<int64_t>(spans / 4, 2, layout == Layout::ragged ? 8 : 4));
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
  if (!profile.has_unit_variants) return {streamed(profile, formula, Layout::strided)};
  std::vector<AxisKernel> kernels;
  for (const Layout layout : {Layout::strided, Layout::unit, Layout::ragged}) {
    if (layout == Layout::ragged && (profile.cpu_schedule || lanes_for(profile, formula) == 1)) break;
    kernels.push_back(streamed(profile, formula, layout));
    any_resident(profile, formula, layout, [&](const AxisKernel& kernel) {
      kernels.push_back(kernel);
      return false;
    });
  }
  return kernels;
}

AxisKernel plan_axis(const Profile& profile, const Formula& formula, int64_t workspace_bytes,
                     AxisArguments& arguments) {
  const Layout layout = profile.has_unit_variants ? layout_of(profile, formula, arguments) : Layout::strided;
  AxisKernel chosen = streamed(profile, formula, layout);
  const int64_t most_across = lie_side_by_side(arguments) ? std::min<int64_t>(warp, chosen.stream.group_size) : 1;
  arguments.across = power_of_two_for(arguments.sizes[0], most_across);
  divide_streamed(profile, chosen, workspace_bytes, arguments);
  if (arguments.n == 0 || !profile.has_unit_variants) return chosen;

  const int64_t spans = ceil_div(arguments.n, chosen.stream.lanes), least = least_team(layout, spans, arguments.across);
  any_resident(profile, formula, layout, [&](const AxisKernel& kernel) {
    const int64_t room = kernel.stream.group_size / arguments.across;
    const int64_t items = std::max(ceil_div(spans, kernel.spans), least);
    const int64_t most_bytes =
        kernel.stream.group_size == chosen.stream.group_size ? most_bytes_of_group : most_bytes_of_two_groups;
    if (items > room && (!kernel.reads_again || arguments.parts > 1 ||
                         spans > most_bytes / bytes_of_span(formula, kernel.stream.lanes)))
      return false;
    chosen = kernel;
    arguments.team = kernel.is_one_team() ? room : power_of_two_for(items, room);
    arguments.share = kernel.stream.group_size / arguments.team;
    arguments.parts = 1;
    return true;
  });
  return chosen;
}

}  // namespace kiln::plan

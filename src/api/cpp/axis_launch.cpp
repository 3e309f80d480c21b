#include "api/cpp/axis_launch.hpp"

#include <fmt/ranges.h>

#include <numeric>

#include "generator/formula/rules.hpp"

namespace kiln::api {
namespace {

using fused::Definition;
using fused::Sizes;
using generator::components;
using generator::size_of;
using std::int64_t;

constexpr double max_reach = 0x1p50, max_vectors = std::numeric_limits<std::int32_t>::max();

std::size_t checked_axis(const Definition& definition, const char* name, int axis, std::size_t rank) {
  const auto count = static_cast<int>(rank);
  if (axis < -count || axis >= count) definition.refuse("{} is {}, but the arrays have {} axes", name, axis, rank);
  return axis < 0 ? axis + count : axis;
}

int64_t checked_count(const Definition& definition, const Sizes& shape, std::size_t axis) {
  if (shape.size() > generator::max_rank)
    definition.refuse("the shape has {} axes, but the limit is {}", shape.size(), generator::max_rank);
  double count = 1, elements = 1;  // which cannot overflow
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] < 0) definition.refuse("the shape is ({}), but no size may be negative", fmt::join(shape, ", "));
    count *= i == axis ? 1 : static_cast<double>(shape[i]);
    elements *= static_cast<double>(std::max<int64_t>(shape[i], 1));
  }
  if (count > max_vectors || elements > max_reach) {
    definition.refuse("the shape is ({}), but the limits are 2^31 - 1 vectors and 2^50 elements",
                      fmt::join(shape, ", "));
  }
  return static_cast<int64_t>(count);
}

// With the last axis contiguous, and 0 for the one that is left out.
Sizes dense_strides(const Sizes& shape, std::optional<std::size_t> left_out = {}) {
  Sizes strides(shape.size());
  int64_t stride = 1;
  for (std::size_t i = shape.size(); i-- > 0;) {
    if (i == left_out || shape[i] == 1) continue;
    strides[i] = stride;
    stride *= shape[i];
  }
  return strides;
}

// No element repeats if each axis steps over all that the finer ones reach.
bool may_repeat(const Sizes& shape, const Sizes& strides) {
  for (std::size_t i = 0; i < shape.size(); ++i) {
    int64_t reach = 1;
    for (std::size_t finer = 0; finer < shape.size(); ++finer) {
      if (finer != i && std::abs(strides[finer]) <= std::abs(strides[i]))
        reach += (shape[finer] - 1) * std::abs(strides[finer]);
    }
    if (shape[i] > 1 && std::abs(strides[i]) < reach) return true;
  }
  return false;
}

}  // namespace

AxisLaunch::AxisLaunch(const Definition& definition, fused::Precision precision, const fused::Along& along,
                       std::span<const fused::AnyArray> arrays, bool has_axis, const Queue& queue,
                       const Dependencies& dependencies)
    : definition_(definition),
      shape_(along.shape),
      axis_(checked_axis(definition, "axis", along.axis, shape_.size())),
      count_(checked_count(definition, shape_, axis_)),
      arrays_(arrays),
      layouts_(layouts()),
      specialised_(specialised_for(queue, definition, types(precision, has_axis))),
      call_(definition.name, specialised_.routine, queue, shape_[axis_], dependencies) {
  for (std::size_t i = 0; i < shape_.size(); ++i) {
    if (i != axis_) batch_.push_back({shape_[i], {}});
  }
  for (const Definition::Vector& vector : definition.vectors)
    add_vector(vector.parameter, vector.is_written() ? Access::write : Access::read);
  for (const int kind : formula().position_kinds) add_position(kind);
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    if (!is_vector(i)) add_scalar(i);
  }
  for (const Definition::Vector& vector : definition.vectors) {
    if (vector.is_written()) require_unshared(vector.parameter);
  }
}

std::vector<AxisLaunch::Layout> AxisLaunch::layouts() const {
  require_arguments(definition_, arrays_.size());
  std::vector<Layout> all;
  all.reserve(arrays_.size());
  while (all.size() < arrays_.size()) all.push_back(layout_of(all.size()));
  return all;
}

AxisLaunch::Layout AxisLaunch::layout_of(std::size_t parameter) const {
  const fused::AnyArray& array = arrays_[parameter];
  const std::string& name = definition_.parameters[parameter].name;
  const bool has_axis = is_vector(parameter);
  if (!array.memory && (has_axis || array.shape)) definition_.refuse("{} is a number, but must be an array", name);
  Layout layout{has_axis ? dense_strides(shape_) : Sizes(shape_.size())};
  if (!array.memory) return layout;
  check_storage(definition_.name, name, array.storage);
  if (array.storage.block != 0)
    definition_.refuse("{} is block-scaled, which rules out an axis, positions and reductions that later steps use",
                       name);

  if (const auto& own = array.shape) {
    Sizes wanted = shape_;
    if (!has_axis) wanted.erase(wanted.begin() + static_cast<int64_t>(axis_));
    const auto fits = [](int64_t size, int64_t whole) { return size == whole || size == 1; };
    if (own->size() > wanted.size() || !std::equal(own->rbegin(), own->rend(), wanted.rbegin(), fits))
      definition_.refuse("{} has shape ({}), which does not broadcast to ({}){}", name, fmt::join(*own, ", "),
                         fmt::join(wanted, ", "), has_axis ? "" : ", the shape without the axis");
    if (!array.strides.empty() && array.strides.size() != own->size())
      definition_.refuse("{} has {} axes, but {} strides", name, own->size(), array.strides.size());
    layout.strides = array.strides.empty() ? dense_strides(*own) : array.strides;
    for (std::size_t i = 0; i < own->size(); ++i) layout.strides[i] *= (*own)[i] > 1 ? 1 : 0;
    layout.strides.insert(layout.strides.begin(), wanted.size() - own->size(), 0);
    if (!has_axis) layout.strides.insert(layout.strides.begin() + static_cast<int64_t>(axis_), 0);
  }
  if (count_ == 0 || (has_axis && shape_[axis_] == 0)) return {Sizes(shape_.size())};

  layout.after = 1;
  for (std::size_t i = 0; const int64_t stride : layout.strides) {
    const int64_t steps = std::max<int64_t>(shape_[i++] - 1, 0);
    if (std::abs(static_cast<double>(stride)) * static_cast<double>(steps) > max_reach)
      definition_.refuse("{} has a stride of {}, with which it reaches beyond 2^50 elements", name, stride);
    (stride < 0 ? layout.before : layout.after) += steps * std::abs(stride);
  }
  const int64_t size = size_of(array.storage.type);
  layout.region = Region::of(*array.memory, layout.after * size);
  layout.region.begin -= layout.before * size;
  return layout;
}

bool AxisLaunch::is_vector(std::size_t parameter) const {
  return definition_.parameters[parameter].role == Definition::Role::vector;
}

bool AxisLaunch::is_same(std::size_t first, std::size_t second) const {
  const Layout &a = layouts_[first], &b = layouts_[second];
  return is_vector(first) && is_vector(second) && a.after != 0 && a.region == b.region && a.strides == b.strides &&
         arrays_[first].storage == arrays_[second].storage;
}

// Blocks of one array lie between each other's lines. They are apart if they are so within the period of some stride.
bool AxisLaunch::may_meet(std::size_t first, std::size_t second) const {
  if (!layouts_[first].region.overlaps(layouts_[second].region)) return false;
  const auto within = [&](std::size_t parameter, int64_t period) {
    const Layout& layout = layouts_[parameter];
    const int64_t size = size_of(arrays_[parameter].storage.type);
    int64_t length = size;
    for (std::size_t i = 0; const int64_t stride : layout.strides)
      length += (shape_[i++] - 1) * (stride * size % period == 0 ? 0 : std::abs(stride) * size);
    return std::pair{static_cast<int64_t>(layout.region.begin % period), length};
  };
  for (const std::size_t parameter : {first, second}) {
    for (const int64_t stride : layouts_[parameter].strides) {
      const int64_t period = std::abs(stride) * size_of(arrays_[parameter].storage.type);
      if (period == 0) continue;
      const auto [a, a_length] = within(first, period);
      const auto [b, b_length] = within(second, period);
      const int64_t distance = (b - a + period) % period;
      if (a_length <= distance && distance + b_length <= period) return false;
    }
  }
  return true;
}

fused::Types AxisLaunch::types(fused::Precision precision, bool has_axis) const {
  const auto parameter = [&](std::size_t vector) { return definition_.vectors[vector].parameter; };
  fused::Types types = types_with(
      definition_, precision, [&](std::size_t i) { return arrays_[parameter(i)].storage; },
      [&](std::size_t i, std::size_t j) { return is_same(parameter(i), parameter(j)); });
  types.has_axis = has_axis;
  return types;
}

void AxisLaunch::require_unshared(std::size_t written) const {
  const std::string& name = definition_.parameters[written].name;
  if (layouts_[written].after != 0 && may_repeat(shape_, layouts_[written].strides))
    definition_.refuse("{} is written, but is broadcast or overlaps itself", name);
  for (std::size_t other = 0; other < arrays_.size(); ++other) {
    if (other == written || !may_meet(other, written)) continue;
    const auto vector = std::ranges::find(definition_.vectors, other, &Definition::Vector::parameter);
    require_same_and_read(definition_, name, definition_.parameters[other].name, is_same(other, written),
                          vector != definition_.vectors.end() && vector->is_written());
  }
}

void AxisLaunch::add_vector(std::size_t parameter, Access access) {
  const Layout& layout = layouts_[parameter];
  const fused::AnyArray& array = arrays_[parameter];
  add_strides(arguments_.vectors,
              call_.memory(definition_.parameters[parameter].name.c_str(), *array.memory, access, array.storage.type,
                           layout.after, layout.before),
              layout.strides);
}

void AxisLaunch::add_position(int kind) {
  Sizes strides = kind == generator::batch_position ? dense_strides(shape_, axis_) : Sizes(shape_.size());
  if (kind == generator::own_position) strides[axis_] = 1;
  if (kind < generator::max_rank) strides[checked_axis(definition_, "the axis of a position", kind, shape_.size())] = 1;
  add_strides(arguments_.positions, {.offset = kind == generator::vector_length ? shape_[axis_] : 0}, strides);
}

void AxisLaunch::add_scalar(std::size_t parameter) {
  const Layout& layout = layouts_[parameter];
  const fused::AnyArray& array = arrays_[parameter];
  const bool is_complex = generator::is_complex(formula().scalars[numbers_.size()]);
  const ScalarOperand& number = numbers_.emplace_back(checked_number(
      call_, definition_.parameters[parameter].name.c_str(), array, is_complex, layout.after, layout.before));
  Sizes strides = layout.strides;
  for (int64_t& stride : strides) stride *= components(array.storage.type);
  add_strides(arguments_.scalars, number.memory, strides);
}

void AxisLaunch::add_strides(std::vector<generator::Strided>& list, const generator::Memory& first,
                             const Sizes& strides) {
  list.push_back({first, strides[axis_]});
  for (std::size_t i = 0; routines::BatchAxis & axis : batch_) axis.strides.push_back(strides[i < axis_ ? i++ : ++i]);
}

// A team reads its scalars before it stores its results, so those may be the same numbers, but not another vector's.
generator::VectorView AxisLaunch::results(const Address& address) const {
  const int64_t reals = count_ * formula().result_reals();
  const generator::VectorView view = checked_reals(call_, "results", address, Access::write, reals);
  const Region region = Region::of(address, reals * size_of(view.type));
  const auto is_own_result = [&](std::size_t parameter) {
    const Layout& layout = layouts_[parameter];
    Region each{region.allocation, region.begin, region.begin};
    for (const generator::Reduction& result : formula().reductions) {
      each = {each.allocation, each.end, each.end + count_ * components(result.result) * size_of(view.type)};
      if (layout.region == each) return layout.strides == dense_strides(shape_, axis_);
    }
    return false;
  };
  for (std::size_t i = 0; i < arrays_.size(); ++i) {
    if (!region.overlaps(layouts_[i].region) || (!is_vector(i) && (count_ == 1 || is_own_result(i)))) continue;
    definition_.refuse("results and {} overlap, but one is written", definition_.parameters[i].name);
  }
  return view;
}

generator::VectorView AxisLaunch::results_in_workspace() {
  const MatrixView shape{{}, formula().fusion->wide, formula().result_reals(), 1};
  return first_column(results_aside_.emplace(call_, shape.rows * size_of(shape.type)).shaped_like(shape));
}

Event AxisLaunch::run(const generator::VectorView& results, bool stores_if_skipped) {
  arguments_.n = shape_[axis_];
  arguments_.numbers = numbers_;
  arguments_.results = results;
  arguments_.result_count = count_;
  arguments_.stores_if_skipped = stores_if_skipped;
  routines::along_axis(call_, formula(), std::move(batch_), std::move(arguments_));
  return call_.finish();
}

}  // namespace kiln::api

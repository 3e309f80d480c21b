#include "routines/axis.hpp"

#include "plan/axis.hpp"
#include "runtime/failure.hpp"

namespace kiln::routines {
namespace {

using generator::AxisArguments;
using generator::batch_axes;
using generator::Strided;
using std::int64_t;

template <class Visit>
void for_each_operand(AxisArguments& arguments, const Visit& visit) {
  std::size_t index = 0;
  for (std::vector<Strided>* const list : {&arguments.vectors, &arguments.positions, &arguments.scalars}) {
    for (Strided& operand : *list) visit(operand, index++);
  }
}

// Axes that continue one another in every operand become one.
std::vector<BatchAxis> merged(std::vector<BatchAxis> axes) {
  std::vector<BatchAxis> fewer;
  for (BatchAxis& axis : axes) {
    if (axis.size == 1) continue;
    const auto continues = [&](int64_t outer, int64_t inner) { return outer == axis.size * inner; };
    if (!fewer.empty() && std::ranges::equal(fewer.back().strides, axis.strides, continues)) {
      axis.size *= fewer.back().size;
      fewer.pop_back();
    }
    fewer.push_back(std::move(axis));
  }
  return fewer;
}

void launch(Call& call, const generator::Formula& formula, AxisArguments& arguments) {
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::AxisKernel kernel = plan::plan_axis(profile, formula, call.workspace_limit(), arguments);
    if (arguments.parts > 1) {
      const int64_t bytes = arguments.batch() * arguments.parts * generator::Passes(formula).partial_bytes();
      arguments.partials = call.workspace(std::max<int64_t>(bytes, 1)).memory;
    }
    return plan::for_each_launch(formula, arguments, [&](const AxisArguments& each, int64_t groups) {
      if (call.launch(kernel, each, groups)) return true;
      // Another profile would update the vectors again.
      if (each.pass == formula.passes)
        runtime::fail(CL_OUT_OF_RESOURCES, "the driver refused the last launch of a formula");
      return false;
    });
  });
}

// The host loops over the axes for which a launch has no room.
void over_outer_axes(Call& call, const generator::Formula& formula, std::span<const BatchAxis> outer,
                     AxisArguments& arguments) {
  if (outer.empty()) {
    launch(call, formula, arguments);
    arguments.first_result += arguments.batch();
    return;
  }
  const auto move = [&](int64_t steps) {
    for_each_operand(
        arguments, [&](Strided& operand, std::size_t i) { operand.memory.offset += steps * outer.front().strides[i]; });
  };
  for (int64_t index = 0; index < outer.front().size; ++index, move(1))
    over_outer_axes(call, formula, outer.subspan(1), arguments);
  move(-outer.front().size);
}

}  // namespace

void along_axis(Call& call, const generator::Formula& formula, std::vector<BatchAxis> axes, AxisArguments arguments) {
  if (std::ranges::count(axes, 0, &BatchAxis::size) != 0 || (arguments.n == 0 && formula.reductions.empty())) return;
  axes = merged(std::move(axes));
  for (std::size_t place = 0; place < batch_axes && !axes.empty(); ++place, axes.pop_back()) {
    arguments.sizes.at(place) = axes.back().size;
    for_each_operand(arguments,
                     [&](Strided& operand, std::size_t i) { operand.strides.at(place) = axes.back().strides[i]; });
  }
  over_outer_axes(call, formula, axes, arguments);
}

void list_along_axis(const Variants& variants, const generator::Formula& formula) {
  for (const generator::AxisKernel& kernel : plan::axis_kernels(variants.profile, formula)) variants.add(kernel);
}

}  // namespace kiln::routines

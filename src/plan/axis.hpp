// Chooses the kernel for a formula along an axis, and divides the vectors among its items.
#pragma once

#include "generator/families/axis.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

// All that `plan_axis` can choose.
std::vector<generator::AxisKernel> axis_kernels(const Profile& profile, const generator::Formula& formula);

// Sets the team, the share and the parts.
generator::AxisKernel plan_axis(const Profile& profile, const generator::Formula& formula, std::int64_t workspace_bytes,
                                generator::AxisArguments& arguments);

// Calls launch(arguments, groups) for each launch, until one returns false.
template <class Launch>
bool for_each_launch(const generator::Formula& formula, generator::AxisArguments& arguments, const Launch& launch) {
  const std::int64_t groups = (arguments.batch() - 1) / arguments.share + 1;
  const std::int64_t launches = arguments.parts == 1 ? 1 : formula.passes + (formula.reductions.empty() ? 0 : 1);
  for (arguments.pass = 0; arguments.pass < launches; ++arguments.pass) {
    if (!launch(arguments, arguments.pass < formula.passes ? groups * arguments.parts : groups)) return false;
  }
  return true;
}

}  // namespace kiln::plan

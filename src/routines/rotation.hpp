// rotg and rotmg, which find a plane rotation for each entry of a batch.
#pragma once

#include "generator/families/rotation.hpp"
#include "plan/arithmetic.hpp"
#include "routines/call.hpp"
#include "routines/level1.hpp"

namespace kiln::routines {

inline constexpr Names rotg_names{"srotg", "drotg", "crotg", "zrotg"};
inline constexpr Names rotmg_names{"srotmg", "drotmg", "", ""};
inline constexpr Names rotg_batch_names{"srotg_batch", "drotg_batch", "crotg_batch", "zrotg_batch"};
inline constexpr Names rotmg_batch_names{"srotmg_batch", "drotmg_batch", "", ""};

template <class Kernel>
Kernel rotation_kernel(const plan::Profile& profile, Type type) {
  return {type, std::min(profile.map.group_size, 32)};
}

// `Kernel` is GivensKernel or ModifiedGivensKernel, and `first` is the first of its arguments.
template <class Kernel, class Arguments>
void find_rotations(Call& call, const VectorView& first, const Arguments& arguments) {
  if (first.batch <= 0) return;
  call.with_best_profile([&](const plan::Profile& profile) {
    const auto kernel = rotation_kernel<Kernel>(profile, first.type);
    return call.launch(kernel, arguments, plan::ceil_div(first.batch, kernel.group_size));
  });
}

}  // namespace kiln::routines

#pragma once

#include "generator/rotation.hpp"
#include "routines/call.hpp"
#include "routines/level1.hpp"

namespace kiln::routines {

inline constexpr Names rotg_names{"srotg", "drotg", "crotg", "zrotg"};
inline constexpr Names rotmg_names{"srotmg", "drotmg", "", ""};

inline void rotg(Call& call, Type type, const generator::GivensArguments& arguments) {
  call.with_best_profile(
      [&](const plan::Profile&) { return call.launch(generator::GivensKernel{type}, arguments, 1); });
}

inline void rotmg(Call& call, Type type, const generator::ModifiedGivensArguments& arguments) {
  call.with_best_profile(
      [&](const plan::Profile&) { return call.launch(generator::ModifiedGivensKernel{type}, arguments, 1); });
}

}  // namespace kiln::routines

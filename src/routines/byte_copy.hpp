// Strided copies of 8-bit integers, for the temporary operands of the Python package and of gemm_bias.
#pragma once

#include "generator/families/byte_copy.hpp"
#include "routines/call.hpp"

namespace kiln::routines {

inline void copy_bytes(Call& call, const generator::ByteCopyArguments& arguments) {
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::ByteCopyKernel kernel{plan::elementwise_runs(profile)};
    return call.launch(kernel, arguments, kernel.groups_for(arguments.n * arguments.to.batch));
  });
}

}  // namespace kiln::routines

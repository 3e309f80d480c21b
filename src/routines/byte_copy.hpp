// Strided copies of 8-bit integers, for the temporary operands of the Python package and of gemm_bias.
#pragma once

#include "generator/families/byte_copy.hpp"
#include "plan/arithmetic.hpp"
#include "routines/call.hpp"

namespace kiln::routines {

inline generator::ByteCopyKernel byte_copy_kernel(const plan::Profile& profile) {
  const auto [group_size, run] = plan::elementwise_runs(profile);
  return {group_size, run};
}

inline void copy_bytes(Call& call, const generator::ByteCopyArguments& arguments) {
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::ByteCopyKernel kernel = byte_copy_kernel(profile);
    const std::int64_t bytes_for_group = std::int64_t{kernel.group_size} * kernel.run;
    return call.launch(kernel, arguments, plan::ceil_div(arguments.n * arguments.to.batch, bytes_for_group));
  });
}

}  // namespace kiln::routines

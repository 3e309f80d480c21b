#include "routines/stream.hpp"

#include <algorithm>

#include "plan/arithmetic.hpp"
#include "plan/stream.hpp"

namespace kiln::routines {
namespace {

// Whether the entries follow one another so closely that they make one long vector.
bool is_seamless(std::int64_t n, const StreamOperands& operands) {
  const auto continues = [n](const VectorView& vector) {
    return !vector.memory.is_table() && vector.batch_stride == n * vector.increment;
  };
  const auto serves_all = [](const ScalarOperand& scalar) {
    return !scalar.memory.is_table() && scalar.batch_stride == 0;
  };
  return operands.results.size() == 0 && std::ranges::all_of(operands.vectors, continues) &&
         std::ranges::all_of(operands.scalars, serves_all);
}

void launch(Call& call, const generator::Formula& formula, const generator::StreamArguments& operands,
            std::int64_t batch) {
  const bool reduces = !formula.reductions.empty();
  const std::int64_t n = operands.n;
  if (batch <= 0 || (n == 0 && !reduces)) return;
  const bool unit_increments = n <= 1 || std::all_of(operands.vectors.begin(), operands.vectors.end(),
                                                     [](const VectorView& vector) { return vector.increment == 1; });

  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::StreamKernel kernel =
        plan::stream_kernel(profile, formula, unit_increments && profile.has_unit_variants);
    generator::StreamArguments arguments = operands;
    if (const auto bunching = plan::bunching_for(profile, kernel, n, batch)) {
      arguments.bunching = *bunching;
      return call.launch(plan::bunched(kernel), arguments, plan::ceil_div(batch, bunching->share));
    }
    arguments.parts = plan::stream_parts(profile, kernel, n, batch, call.workspace_limit());
    const std::int64_t groups = arguments.parts * batch;
    if (!reduces || arguments.parts == 1) return call.launch(kernel, arguments, groups);

    const Call::Workspace workspace = call.workspace(groups * generator::bytes_of_totals(formula));
    arguments.partials = workspace.memory;
    arguments.counters = workspace.counters;
    if (kernel.combining != generator::Combining::second_launch) return call.launch(kernel, arguments, groups);
    return call.launch(kernel, arguments, groups) && call.launch(kernel, arguments.for_combining(), batch);
  });
}

}  // namespace

void stream(Call& call, const generator::Formula& formula, std::int64_t n, const StreamOperands& operands) {
  generator::StreamArguments arguments{std::max<std::int64_t>(n, 0), operands.vectors, operands.scalars,
                                       operands.results};
  std::int64_t batch = operands.vectors.begin()->batch;
  if (batch > 1 && is_seamless(arguments.n, operands)) arguments.n *= std::exchange(batch, 1);
  launch(call, formula, arguments, batch);
}

void stream_arguments(Call& call, const generator::Formula& formula, const generator::StreamArguments& operands) {
  launch(call, formula, operands, operands.vectors.front().batch);
}

void list_stream(const Variants& variants, const generator::Formula& formula) {
  for (const bool is_unit : {variants.profile.has_unit_variants, false}) {
    const generator::StreamKernel kernel = plan::stream_kernel(variants.profile, formula, is_unit);
    variants.add(kernel);
    if (variants.is_batched) variants.add(plan::bunched(kernel));
  }
}

}  // namespace kiln::routines

#include "routines/stream.hpp"

#include <algorithm>

#include "plan/stream.hpp"

namespace kiln::routines {

void stream(Call& call, const generator::Formula& formula, Extent extent, const StreamOperands& operands) {
  const std::int64_t n = std::max<std::int64_t>(extent.n, 0);
  stream_arguments(call, formula, {n, operands.vectors, operands.scalars, operands.results}, extent.batch);
}

void stream_arguments(Call& call, const generator::Formula& formula, const generator::StreamArguments& operands,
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
    arguments.parts = plan::stream_parts(profile, kernel, n, batch);
    const std::int64_t groups = arguments.parts * batch;
    if (!reduces || arguments.parts == 1) return call.launch(kernel, arguments, groups);

    const Call::Workspace workspace = call.workspace(groups * generator::bytes_of_totals(formula));
    arguments.partials = workspace.memory;
    arguments.tickets = workspace.tickets;
    if (kernel.gathering != generator::Gathering::second_launch) return call.launch(kernel, arguments, groups);

    if (!call.launch(kernel, arguments, groups, Step::interim)) return false;
    arguments.n = 0;
    arguments.pending = std::exchange(arguments.parts, 1);
    return call.launch(kernel, arguments, batch);
  });
}

}  // namespace kiln::routines

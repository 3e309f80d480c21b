#include "generator/families/stream.hpp"

#include "generator/formula/functions.hpp"

namespace kiln::generator {
namespace {

Signature stream_signature(const StreamKernel& kernel) {
  const std::vector<VectorView> vectors(kernel.formula->vectors.size());
  const std::vector<ScalarOperand> scalars(kernel.formula->scalars.size());
  const std::vector<VectorView> results(kernel.formula->reductions.size());
  Signature signature;
  list_operands(signature, kernel, {.vectors = vectors, .scalars = scalars, .results = results});
  return signature;
}

}  // namespace

GeneratedKernel generate(const StreamKernel& kernel) {
  const Formula& formula = *kernel.formula;
  Writer out(formula.arithmetic, kernel.group_size, stream_signature(kernel));
  const bool sums_in_double = formula.fusion && formula.fusion->summation == Summation::float64;
  out.include_shuffles(kernel.shuffles, is_double(formula.arithmetic) || sums_in_double);
  write_formula_functions(out, kernel);
  if (kernel.is_bunched) {
    out.include("stream/bunched.cl");
  } else {
    out.include(formula.has_blocks()  ? "stream/sweep_blocks.cl"
                : kernel.cpu_schedule ? "stream/sweep_cpu.cl"
                                      : "stream/sweep_gpu.cl");
    if (kernel.combining != Combining::second_launch) out.include("common/counters.cl");
    out.include("stream/stream.cl");
  }
  return std::move(out).finish(fmt::format("{} stream {} {}{}", formula.name, kernel.cpu_schedule ? "cpu" : "gpu",
                                           kernel.unit_increments ? "unit" : "strided",
                                           kernel.is_bunched ? " bunched" : ""));
}

}  // namespace kiln::generator

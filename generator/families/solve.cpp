#include "generator/families/solve.hpp"

namespace kiln::generator {
namespace {

std::string_view verb_of(bool multiplies) { return multiplies ? "product" : "solve"; }

}  // namespace

GeneratedKernel generate(const VectorSolveKernel& kernel) {
  const int items = kernel.block * (kernel.takes_batch() ? 1 : VectorSolveKernel::items_per_row);
  Writer out(kernel.type, items, signature_of(kernel));
  out.define("MULTIPLIES", kernel.multiplies);
  out.include("common/element.cl");
  out.include("solve/division.cl");
  out.include_storage(kernel.type);
  out.include("common/band.cl");
  if (kernel.solvers == Solvers::one_item) {
    out.include_registers(kernel.type, kernel.register_reals);
    out.include("solve/vector_cpu.cl");
  } else if (kernel.solvers == Solvers::teams) {
    out.include("solve/vector_teams.cl");
  } else {
    out.define("BLOCK", kernel.block);
    out.include("solve/vector_gpu.cl");
    out.include(kernel.solvers == Solvers::chained_groups ? "solve/nvidia/vector_chained.cl"
                                                          : "solve/vector_one_group.cl");
  }
  constexpr std::array names{"one item", "one group", "chained", "teams"};
  return std::move(out).finish(fmt::format("{} vector {} {}", blas_letter(kernel.type), verb_of(kernel.multiplies),
                                           names.at(static_cast<std::size_t>(kernel.solvers))));
}

GeneratedKernel generate(const BlockSolveKernel& kernel) {
  const bool by_one_item = kernel.register_reals != 0;
  const std::string_view schedule = by_one_item ? "cpu" : kernel.is_bunched() ? "bunched" : "gpu";
  Writer out(kernel.type, kernel.group_size(), signature_of(kernel));
  out.define("ROWS", kernel.rows);
  out.define("COLUMNS", kernel.columns);
  out.define("MULTIPLIES", kernel.multiplies);
  out.include("common/element.cl");
  out.include("solve/division.cl");
  if (by_one_item) out.include_registers(kernel.type, kernel.register_reals);
  if (kernel.is_bunched()) {
    out.define("SIDE", kernel.rows);
    out.include("small_entries/tiles.cl");
  } else if (!by_one_item) {
    out.define("STRIP", kernel.strip);
  }
  out.include(fmt::format("solve/block_{}.cl", schedule));
  return std::move(out).finish(
      fmt::format("{} block {} {} {}", blas_letter(kernel.type), verb_of(kernel.multiplies), schedule, kernel.rows));
}

}  // namespace kiln::generator

#include "generator/families/solve.hpp"

namespace kiln::generator {

GeneratedKernel generate(const VectorSolveKernel& kernel) {
  const bool by_one_item = kernel.solvers == Solvers::one_item;
  const bool is_chained = kernel.solvers == Solvers::chained_groups;
  Writer out(kernel.type, by_one_item ? 1 : kernel.block * VectorSolveKernel::items_per_row, signature_of(kernel));
  out.include("common/element.cl");
  out.include("solve/division.cl");
  out.include_storage(kernel.type);
  out.include("common/band.cl");
  if (by_one_item) {
    out.include_registers(kernel.type, kernel.register_reals);
    out.include("solve/vector_cpu.cl");
  } else {
    out.define("BLOCK", kernel.block);
    out.include("solve/vector_gpu.cl");
    out.include(is_chained ? "solve/nvidia/vector_chained.cl" : "solve/vector_one_group.cl");
  }
  constexpr std::array names{"one item", "one group", "chained"};
  return std::move(out).finish(
      fmt::format("{} vector solve {}", blas_letter(kernel.type), names.at(static_cast<std::size_t>(kernel.solvers))));
}

GeneratedKernel generate(const BlockSolveKernel& kernel) {
  const bool by_one_item = kernel.register_reals != 0;
  const std::string_view schedule = by_one_item ? "cpu" : kernel.is_bunched ? "bunched" : "gpu";
  Writer out(kernel.type, by_one_item ? 1 : kernel.columns * (kernel.is_bunched ? 1 : kernel.columns),
             signature_of(kernel));
  out.define("ROWS", kernel.rows);
  out.define("COLUMNS", kernel.columns);
  out.include("common/element.cl");
  out.include("solve/division.cl");
  if (by_one_item) out.include_registers(kernel.type, kernel.register_reals);
  out.include(fmt::format("solve/block_{}.cl", schedule));
  return std::move(out).finish(fmt::format("{} block solve {} {}", blas_letter(kernel.type), schedule, kernel.rows));
}

}  // namespace kiln::generator

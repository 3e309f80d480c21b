#include "generator/solve.hpp"

namespace kiln::generator {

GeneratedKernel generate(const VectorSolveKernel& kernel) {
  const bool by_one_item = kernel.solvers == Solvers::one_item;
  const bool is_chained = kernel.solvers == Solvers::chained_groups;
  Writer out(kernel.type, by_one_item ? 1 : kernel.block * VectorSolveKernel::items_per_row, signature_of(kernel));
  out.include("element.cl");
  out.include("division.cl");
  out.include("band.cl");
  if (by_one_item) {
    out.include_registers(kernel.type, kernel.register_reals);
    out.include("vector_solve_cpu.cl");
  } else {
    out.define("BLOCK", kernel.block);
    out.include("vector_solve_gpu.cl");
    out.include(is_chained ? "vector_solve_chained.cl" : "vector_solve_one_group.cl");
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
  out.include("element.cl");
  out.include("division.cl");
  if (by_one_item) out.include_registers(kernel.type, kernel.register_reals);
  out.include(fmt::format("block_solve_{}.cl", schedule));
  return std::move(out).finish(fmt::format("{} block solve {} {}", blas_letter(kernel.type), schedule, kernel.rows));
}

}  // namespace kiln::generator

#include "generator/families/tile_map.hpp"

#include "generator/formula/functions.hpp"

namespace kiln::generator {
namespace {

// All outputs have one type.
void write_outputs_are_aligned(Writer& out, const Formula& formula) {
  out.open("INLINE bool outputs_are_aligned(Operands operands)");
  out.line("size_t addresses = 0;");
  for (std::size_t i = 0; i < formula.vectors.size(); ++i) {
    if (formula.vectors[i].is_written()) out.line("addresses |= (size_t)operands.v{};", i);
  }
  out.line("return addresses % (LANES * sizeof(*operands.v0)) == 0;");
  out.close();
}

}  // namespace

GeneratedKernel generate(const TileMapKernel& kernel) {
  const StreamKernel& column = kernel.column;
  const Formula& formula = *column.formula;
  const std::vector<VectorView> vectors(formula.vectors.size());
  const std::vector<ScalarOperand> scalars(formula.scalars.size());
  const std::vector<std::int64_t> strides(vectors.size());
  Signature signature;
  list_operands(signature, kernel, {{.vectors = vectors, .scalars = scalars}, strides});

  Writer out(sum_type(formula.vectors.front().storage), column.group_size, std::move(signature));
  write_formula_functions(out, column);
  out.open("INLINE Operands at_column(PARAMETERS, Operands operands, long column)");
  for (std::size_t i = 0; i < vectors.size(); ++i) out.line("operands.v{0} += column * v{0}_column_stride;", i);
  out.line("operands.v0 += stride_growth * (column * (column + 1) / 2);");
  out.line("return operands;");
  out.close();
  if (!column.cpu_schedule) write_outputs_are_aligned(out, formula);
  out.include(column.cpu_schedule ? "tile_map/cpu.cl" : "tile_map/gpu.cl");
  return std::move(out).finish(fmt::format("{} tile map {}{}", formula.name, column.cpu_schedule ? "cpu" : "gpu",
                                           column.unit_increments ? " unit" : ""));
}

}  // namespace kiln::generator

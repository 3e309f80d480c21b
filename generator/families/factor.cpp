#include "generator/families/factor.hpp"

namespace kiln::generator {
namespace {

template <class Kernel>
Writer writer_for(const Kernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.include("common/element.cl");
  out.include("factor/indices.cl");
  return out;
}

}  // namespace

GeneratedKernel generate(const PanelKernel& kernel) {
  const std::string_view kind = std::array{"cholesky", "lu", "qr"}.at(static_cast<std::size_t>(kernel.kind));
  const std::string_view method =
      std::array{"one item", "resident", "streamed"}.at(static_cast<std::size_t>(kernel.method));
  Writer out = writer_for(kernel);
  out.define("IS_CHOLESKY", kernel.kind == Factorisation::cholesky);
  out.define("IS_LU", kernel.kind == Factorisation::lu);
  out.define("IS_QR", kernel.kind == Factorisation::qr);
  out.define("WIDTH", kernel.width);
  out.define("TEAM", kernel.team);
  out.define("SPANS_GROUPS", kernel.spans_groups);
  out.define("PTX_FENCE", kernel.spans_groups);
  out.include("solve/division.cl");
  out.include("factor/panel.cl");
  if (kernel.kind == Factorisation::qr) out.include("factor/householder.cl");
  if (kernel.method == PanelMethod::one_item) {
    out.include_registers(kernel.type, kernel.register_reals);
    out.include("factor/one_item.cl");
  } else {
    out.include("common/counters.cl");
    out.include(kernel.method == PanelMethod::streamed ? "factor/passes.cl" : "factor/teams.cl");
    if (kernel.spans_groups) out.include("factor/nvidia/mailbox.cl");
    if (kernel.kind == Factorisation::lu) {
      out.include_shuffles(kernel.shuffles, /*of_doubles=*/false);
      out.include("factor/pivot_search.cl");
    }
    out.include(fmt::format("factor/{}_{}.cl", kind, method));
  }
  return std::move(out).finish(
      fmt::format("{} {} panel {} {}x{}", blas_letter(kernel.type), kind, method, kernel.team, kernel.width));
}

GeneratedKernel generate(const RowSwapKernel& kernel) {
  Writer out = writer_for(kernel);
  out.define("COLUMNS", RowSwapKernel::columns);
  out.include("factor/swaps.cl");
  return std::move(out).finish(fmt::format("{} row swaps", blas_letter(kernel.type)));
}

GeneratedKernel generate(const UnitTriangleKernel& kernel) {
  Writer out = writer_for(kernel);
  out.define("RUN", kernel.run);
  out.include("factor/unit_triangle.cl");
  return std::move(out).finish(fmt::format("{} unit triangle", blas_letter(kernel.type)));
}

GeneratedKernel generate(const FirstZeroKernel& kernel) {
  Writer out = writer_for(kernel);
  out.include("factor/first_zero.cl");
  return std::move(out).finish(fmt::format("{} first zero", blas_letter(kernel.type)));
}

}  // namespace kiln::generator

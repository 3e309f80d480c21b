#include "generator/families/small_entries.hpp"

namespace kiln::generator {

GeneratedKernel generate(const SmallLevel2Kernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.include("common/element.cl");
  out.include("small_entries/rows.cl");
  if (kernel.is_update()) {
    out.define("RANK", kernel.work == RowWork::rank_1 ? 1 : 2);
    out.include("small_entries/update.cl");
  } else {
    out.define("ACROSS", kernel.work != RowWork::along);
    out.define("ALONG", kernel.work != RowWork::across);
    out.include("small_entries/matvec.cl");
  }
  constexpr std::array names{"matvec N", "matvec T", "symmetric matvec", "rank 1", "rank 2"};
  return std::move(out).finish(
      fmt::format("{} small {}", blas_letter(kernel.type), names.at(static_cast<std::size_t>(kernel.work))));
}

GeneratedKernel generate(const SmallProductKernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.define("SIDE", kernel.side);
  out.include("common/element.cl");
  out.include("small_entries/tiles.cl");
  out.include("small_entries/product.cl");
  return std::move(out).finish(fmt::format("{} small product {}", blas_letter(kernel.type), kernel.side));
}

}  // namespace kiln::generator

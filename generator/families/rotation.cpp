#include "generator/families/rotation.hpp"

namespace kiln::generator {

GeneratedKernel generate(const GivensKernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.include("rotation/givens.cl");
  return std::move(out).finish(fmt::format("{}rotg", blas_letter(kernel.type)));
}

GeneratedKernel generate(const ModifiedGivensKernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.include("rotation/modified_givens.cl");
  return std::move(out).finish(fmt::format("{}rotmg", blas_letter(kernel.type)));
}

}  // namespace kiln::generator

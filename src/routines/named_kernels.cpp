#include "routines/named_kernels.hpp"

#include <kiln/fused/kernels.hpp>

#include "runtime/words.hpp"

namespace kiln::routines {
namespace {

template <class... Kernels>
std::vector<NamedKernel> list_of(const Kernels&... kernels) {
  return {NamedKernel(kernels.any())...};
}

}  // namespace

NamedKernel::NamedKernel(fused::AnyKernel any)
    : name(runtime::lower_case(fused::Internals::definition(any)->name)), kernel(std::move(any)) {
  for (const Type type : generator::precisions)
    typed_names.at(generator::ordinal(type)) = fmt::format("{}.{}", generator::blas_letter(type), name);
}

const generator::Formula& NamedKernel::formula(Type precision, bool has_double) const {
  const fused::Definition& definition = *fused::Internals::definition(kernel);
  const std::vector<fused::Types::Vector> vectors(definition.vectors.size(), {precision});
  return definition.specialised({.vectors = vectors, .has_double = has_double}).formula;
}

std::span<const NamedKernel> named_kernels() {
  using namespace fused::kernels;
  // Never destroyed, so that a caller's static destructor may still call.
  static const auto* const kernels = new std::vector(
      list_of(caxpbypzYmbwcDotProductUYNormY, convert, ax, xpy, mxpy, xpay, axpby, caxpby, cxpaypbz, axpyBzpcx,
              axpyZpbx, caxpbypz, caxpbypczpw, caxpbypzYmbw, cabxpyAx, caxpyXmaz, tripleCGUpdate, axpyNorm, caxpyNorm,
              xmyNorm, caxpyXmazNormX, cabxpyAxNorm, xpaycDotzy, caxpyDotzy, axpyCGNorm, reDotProduct, cDotProduct,
              cDotProductNormA, cDotProductNormB, tripleCGReduction, norm2));
  return *kernels;
}

}  // namespace kiln::routines

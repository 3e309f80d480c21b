#include "generator/families/gemm/rescale.hpp"

namespace kiln::generator {

GeneratedKernel generate(const RescaleKernel& kernel) {
  Writer out(Type::float32, kernel.group_size, signature_of(kernel));
  out.define("RUN", kernel.run);
  out.include("gemm/rescale.cl");
  return std::move(out).finish("igemm rescale");
}

}  // namespace kiln::generator

#include "generator/families/byte_copy.hpp"

namespace kiln::generator {

GeneratedKernel generate(const ByteCopyKernel& kernel) {
  Writer out(Type::float32, kernel.group_size, signature_of(kernel));
  out.define("RUN", kernel.run);
  out.include("stream/byte_copy.cl");
  return std::move(out).finish("byte copy");
}

}  // namespace kiln::generator

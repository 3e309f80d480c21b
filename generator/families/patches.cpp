#include "generator/families/patches.hpp"

namespace kiln::generator {

GeneratedKernel generate(const PatchCopyKernel& kernel) {
  const std::string_view name = kernel.to_image ? "col2im" : "im2col", codec = traits_of(kernel.type).codec;
  Writer out(sum_type(kernel.type), kernel.group_size, signature_of(kernel));
  out.define("RUN", kernel.run);
  out.include("common/element.cl");
  if (!codec.empty()) out.include_codecs(false);
  out.include_storage(kernel.type);
  out.line("#define ENCODE {}{}", codec.empty() ? "" : "kiln_float_to_", codec);
  out.include("patches/geometry.cl");
  out.include(fmt::format("patches/{}.cl", name));
  return std::move(out).finish(fmt::format("{} patches {}", blas_letter(kernel.type), name));
}

}  // namespace kiln::generator

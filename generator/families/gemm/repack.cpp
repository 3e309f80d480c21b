#include "generator/families/gemm/repack.hpp"

namespace kiln::generator {

GeneratedKernel generate(const RepackKernel& kernel) {
  const Type factors = factor_type(kernel.format, kernel.type);
  Writer out(kernel.type, RepackKernel::group_size, signature_of(kernel));
  out.define("LINES", RepackKernel::lines);
  out.define("DEPTH", kernel.depth());
  out.define("SPLIT", kernel.format == Format::split);
  out.define("NARROW_INPUT", factors != kernel.type);
  out.line("typedef {} stored;", opencl_name(factors));
  out.include("common/element.cl");
  out.include("common/mask.cl");
  out.include("gemm/repack.cl");
  return std::move(out).finish(routine_of(kernel.format, kernel.type) + " repack");
}

}  // namespace kiln::generator

#include "generator/families/gemm/repack.hpp"

namespace kiln::generator {

GeneratedKernel generate(const RepackKernel& kernel) {
  const Type factors = kernel.format.storage;
  Writer out(kernel.format.sums(), RepackKernel::group_size, signature_of(kernel));
  out.define("LINES", RepackKernel::lines);
  out.define("DEPTH", kernel.depth());
  out.define("SPLIT", kernel.format.mode == ComputeMode::split);
  out.define("NARROW_INPUT", is_narrow(factors));
  out.line("typedef {} stored;", opencl_name(factors));
  out.include("common/element.cl");
  out.include("common/mask.cl");
  out.include("gemm/repack.cl");
  return std::move(out).finish(kernel.format.routine() + " repack");
}

}  // namespace kiln::generator

#include "generator/families/gemm/gemm.hpp"

namespace kiln::generator {
namespace {

void write_output(Writer& out, Type sums, bool is_narrow_output, bool reads_16_bits, bool uses_ptx,
                  const Formula* epilogue) {
  out.include("common/element.cl");
  out.include("common/mask.cl");
  if (is_narrow_output || reads_16_bits || (epilogue != nullptr && epilogue->has_16_bit_storage()))
    out.include_codecs(uses_ptx);
  out.define("NARROW_OUTPUT", is_narrow_output);
  out.include("common/output.cl");
  write_epilogue(out, epilogue, sums);
}

std::string label_of(const GemmKernel& kernel) {
  const GemmTile& tile = kernel.tile;
  std::string label = fmt::format("{} {} {}x{}x{}", kernel.format.routine(), tile.inner->name, tile.m, tile.n, tile.k);
  if (!tile.inner->is_for_cpu)
    label += fmt::format(" {}{}", kernel.a_along_depth ? 'T' : 'N', kernel.b_along_depth ? 'N' : 'T');
  if (kernel.masks.any())
    label += !kernel.masks.output ? " masked factor" : !kernel.masks.factors ? " masked output" : " masked";
  if (kernel.masks.mirrored != Mirrored::none)
    label += kernel.masks.mirrored == Mirrored::a ? " symmetric A" : " symmetric B";
  if (kernel.has_patches) label += " patches";
  if (kernel.bunch != 0) label += " bunched";
  return kernel.epilogue != nullptr ? label + " epilogue" : label;
}

}  // namespace

GeneratedKernel generate(const GemmKernel& kernel) {
  const GemmTile& tile = kernel.tile;
  Writer out(kernel.format.sums(), kernel.bunch != 0 ? kernel.bunch : tile.group_size(), signature_of(kernel));
  out.define("TILE_M", tile.m);
  out.define("TILE_N", tile.n);
  out.define("TILE_K", tile.k);
  out.define("WORKER_M", tile.worker_m);
  out.define("WORKER_N", tile.worker_n);
  out.define("STAGES", tile.stages);
  out.define("A_ALONG_DEPTH", kernel.a_along_depth);
  out.define("B_ALONG_DEPTH", kernel.b_along_depth);
  out.define("MASKED_FACTORS", kernel.masks.factors);
  out.define("MASKED_OUTPUT", kernel.masks.output);
  out.define("MIRRORS_A", kernel.masks.mirrored == Mirrored::a);
  out.define("MIRRORS_B", kernel.masks.mirrored == Mirrored::b);
  out.define("TENSOR_CORES", tile.inner->is_native());
  out.define("CAN_COMBINE", tile.inner->counters_for_block != 0);
  out.define("BUNCHED", kernel.bunch != 0);
  write_output(out, kernel.format.sums(), kernel.has_narrow_output(), is_16_bit(kernel.format.storage),
               tile.inner->needs.least_ptx_architecture != 0, kernel.epilogue);
  if (tile.inner->is_native()) {
    out.line("typedef {} stored;", vector_name("uchar", kernel.format.step_bytes()));
    out.define("TF32", kernel.format.mode == ComputeMode::tf32);
    out.define("SPLIT", kernel.format.mode == ComputeMode::split);
  } else {
    out.include_storage(kernel.format.storage);
  }
  out.define("PATCHES", kernel.has_patches);
  if (kernel.has_patches) out.include("patches/geometry.cl");
  out.include("gemm/task.cl");
  if (kernel.masks.factors) out.include("gemm/masked.cl");
  tile.inner->write(out, kernel);
  return std::move(out).finish(label_of(kernel));
}

GeneratedKernel generate(const GemmFinishKernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.define("RUN", kernel.run);
  write_output(out, kernel.type, kernel.has_narrow_output, false, false, kernel.epilogue);
  out.include("gemm/finish.cl");
  return std::move(out).finish(fmt::format("{}gemm finish{}{}", blas_letter(kernel.type),
                                           kernel.has_narrow_output ? " narrow" : "",
                                           kernel.epilogue != nullptr ? " epilogue" : ""));
}

}  // namespace kiln::generator

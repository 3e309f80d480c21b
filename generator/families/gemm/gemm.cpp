#include "generator/families/gemm/gemm.hpp"

#include <algorithm>

#include "generator/families/gemm/tensor_cores.hpp"

namespace kiln::generator {
namespace {

constexpr int warp_size = 32;
constexpr int staging_for_column = 271, barriers_of_stage = 16;  // for wgmma
// The driver keeps a byte of local memory for itself, so aligning a ring costs a whole period.
constexpr int wgmma_alignment = 1024, narrow_mma_alignment = 128;

struct LocalTile {
  int lines;
  int pitch;  // elements from line to line, padded so that a warp's accesses spread over the banks
};

LocalTile local_tile(const GemmTile& tile, Type type, int outer, bool along_depth) {
  if (tile.inner == InnerKernel::local) return {tile.k, outer + pack_size(type)};
  return along_depth ? LocalTile{outer, tile.k + 4} : LocalTile{tile.k, outer + 2 * pack_size(type)};
}

void define_local_tile(Writer& out, const GemmKernel& kernel, char factor, int outer, bool along_depth) {
  const LocalTile local = local_tile(kernel.tile, kernel.type, outer, along_depth);
  out.define(fmt::format("{}_LINES", factor), local.lines);
  out.define(fmt::format("{}_PITCH", factor), local.pitch);
}

void write_output(Writer& out, bool is_narrow, bool reads_16_bits, bool uses_ptx, const Formula* epilogue) {
  out.include("common/element.cl");
  out.include("common/mask.cl");
  if (is_narrow || reads_16_bits || (epilogue != nullptr && epilogue->has_16_bit_storage()))
    out.include_codecs(uses_ptx);
  out.define("NARROW_OUTPUT", is_narrow);
  out.include("common/output.cl");
  write_epilogue(out, epilogue);
}

// All that the file of the inner kernel needs between gemm/task.cl and itself.
void write_parts(Writer& out, const GemmKernel& kernel) {
  const GemmTile& tile = kernel.tile;
  if (tile.inner == InnerKernel::panels) {
    out.include_registers(kernel.type, tile.vector);
    return out.include("gemm/packing.cl");
  }
  out.define("STAGES", tile.stages);
  out.define("A_ALONG_DEPTH", kernel.a_along_depth);
  out.define("B_ALONG_DEPTH", kernel.b_along_depth);
  if (is_narrow(tile.inner)) {
    out.define("DEPTH_WARPS", tile.depth_warps);
    if (tile.inner == InnerKernel::narrow_mma) out.define("READS_UNALIGNED", tile.reads_unaligned(kernel.format));
    out.include("gemm/nvidia/ptx.cl");
    if (tile.inner == InnerKernel::wgmma) out.include("gemm/nvidia/hopper_tensor_copy.cl");
    out.include("gemm/nvidia/tensor_sums.cl");
    out.include("gemm/nvidia/tensor_output.cl");
    if (tile.inner == InnerKernel::wgmma) out.include("gemm/nvidia/hopper_staged_output.cl");
    return;
  }
  define_local_tile(out, kernel, 'A', tile.m, kernel.a_along_depth);
  define_local_tile(out, kernel, 'B', tile.n, kernel.b_along_depth);
  out.include("gemm/pack.cl");
  if (tile.inner != InnerKernel::direct) out.include("gemm/tile_reader.cl");
  if (tile.inner != InnerKernel::mma) return out.include("gemm/fma.cl");
  out.include("gemm/nvidia/ptx.cl");
  out.include("gemm/nvidia/tile_copy.cl");
}

std::string label_of(const GemmKernel& kernel) {
  const GemmTile& tile = kernel.tile;
  std::string label = fmt::format("{} {} {}x{}x{}", routine_of(kernel.format, kernel.type), name_of(tile.inner), tile.m,
                                  tile.n, tile.k);
  if (tile.inner != InnerKernel::panels)
    label += fmt::format(" {}{}", kernel.a_along_depth ? 'T' : 'N', kernel.b_along_depth ? 'N' : 'T');
  if (kernel.masks.any())
    label += !kernel.masks.output ? " masked factor" : !kernel.masks.factors ? " masked output" : " masked";
  if (kernel.bunch != 0) label += " bunched";
  return kernel.epilogue != nullptr ? label + " epilogue" : label;
}

}  // namespace

int GemmTile::group_size() const {
  if (inner == InnerKernel::panels) return 1;
  const int workers = (m / worker_m) * (n / worker_n) * depth_warps;
  if (inner == InnerKernel::wgmma) return (workers + 4) * warp_size;
  return inner == InnerKernel::mma || inner == InnerKernel::narrow_mma ? workers * warp_size : workers;
}

std::int64_t GemmTile::local_bytes(Type type, Format format) const {
  if (is_narrow(inner)) {
    const std::int64_t rows = std::int64_t{m} * components(type), line = std::int64_t{k} * step_bytes(format, type);
    if (inner == InnerKernel::wgmma)
      return stages * ((rows + n) * line + barriers_of_stage) + std::int64_t{n} * staging_for_column + wgmma_alignment;
    const std::int64_t handed_over = (depth_warps - 1) * rows * n * size_of(real_type(type));
    return std::max(stages * (rows + n) * line, handed_over) + narrow_mma_alignment;
  }
  if (inner != InnerKernel::local && inner != InnerKernel::mma) return 0;
  const auto largest = [&](int outer) {
    const LocalTile across = local_tile(*this, type, outer, false);
    const LocalTile along = local_tile(*this, type, outer, true);
    return std::max(across.lines * across.pitch, along.lines * along.pitch);
  };
  return std::int64_t{stages} * (largest(m) + largest(n)) * size_of(type);
}

GeneratedKernel generate(const GemmKernel& kernel) {
  const GemmTile& tile = kernel.tile;
  Writer out(kernel.type, kernel.bunch != 0 ? kernel.bunch : tile.group_size(), signature_of(kernel));
  out.define("TILE_M", tile.m);
  out.define("TILE_N", tile.n);
  out.define("TILE_K", tile.k);
  out.define("WORKER_M", tile.worker_m);
  out.define("WORKER_N", tile.worker_n);
  out.define("MASKED_FACTORS", kernel.masks.factors);
  out.define("MASKED_OUTPUT", kernel.masks.output);
  out.define("TENSOR_CORES", is_narrow(tile.inner));
  out.define("BUNCHED", kernel.bunch != 0);
  write_output(out, kernel.has_narrow_output(), has_16_bits(kernel.format),
               is_narrow(tile.inner) || tile.inner == InnerKernel::mma, kernel.epilogue);
  if (is_narrow(tile.inner)) {
    write_tensor_format(out, kernel);
  } else {
    out.include_storage(factor_type(kernel.format, kernel.type));
  }
  out.include("gemm/task.cl");
  if (kernel.masks.factors) out.include("gemm/masked.cl");
  write_parts(out, kernel);
  out.include(fmt::format("gemm/{}{}.cl", tile.inner >= InnerKernel::mma ? "nvidia/" : "", name_of(tile.inner)));
  return std::move(out).finish(label_of(kernel));
}

GeneratedKernel generate(const GemmFinishKernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.define("RUN", kernel.run);
  write_output(out, kernel.has_narrow_output, false, false, kernel.epilogue);
  out.include("gemm/finish.cl");
  return std::move(out).finish(fmt::format("{}gemm finish{}{}", blas_letter(kernel.type),
                                           kernel.has_narrow_output ? " narrow" : "",
                                           kernel.epilogue != nullptr ? " epilogue" : ""));
}

}  // namespace kiln::generator

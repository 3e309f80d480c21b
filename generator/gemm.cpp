#include "generator/gemm.hpp"

#include <algorithm>

namespace kiln::generator {
namespace {

constexpr int warp_size = 32;

struct LocalTile {
  int lines;
  int pitch;  // elements from line to line, padded so that a warp's accesses spread over the banks
};

LocalTile local_tile(const GemmTile& tile, Type type, int outer, bool along_depth) {
  if (tile.inner == InnerKernel::local) return {tile.k, outer + pack_size(type)};
  return along_depth ? LocalTile{outer, tile.k + 4} : LocalTile{tile.k, outer + 2 * pack_size(type)};
}

void define_factor(Writer& out, const GemmKernel& kernel, char factor, int outer, bool along_depth) {
  const LocalTile local = local_tile(kernel.tile, kernel.type, outer, along_depth);
  out.define(fmt::format("{}_ALONG_DEPTH", factor), along_depth);
  out.define(fmt::format("{}_LINES", factor), local.lines);
  out.define(fmt::format("{}_PITCH", factor), local.pitch);
}

}  // namespace

int GemmTile::group_size() const {
  if (inner == InnerKernel::panels) return 1;
  return (m / worker_m) * (n / worker_n) * (inner == InnerKernel::mma ? warp_size : 1);
}

std::int64_t GemmTile::local_bytes(Type type) const {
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
  out.define("CUTS_FACTORS", kernel.cuts.factors);
  out.define("CUTS_OUTPUT", kernel.cuts.output);
  if (kernel.bunch != 0) out.define("RUN", kernel.run);
  out.include("element.cl");
  out.include("cut.cl");
  out.include("gemm_task.cl");

  std::string label =
      fmt::format("{}gemm {} {}x{}x{}", blas_letter(kernel.type), name_of(tile.inner), tile.m, tile.n, tile.k);
  if (tile.inner == InnerKernel::panels) {
    out.include_registers(kernel.type, tile.vector);
    out.include("gemm_packing.cl");
  } else {
    out.define("STAGES", tile.stages);
    define_factor(out, kernel, 'A', tile.m, kernel.a_along_depth);
    define_factor(out, kernel, 'B', tile.n, kernel.b_along_depth);
    out.include("pack.cl");
    if (tile.inner != InnerKernel::direct) out.include("tile_reader.cl");
    if (tile.inner == InnerKernel::mma) {
      out.include("nvidia_ptx.cl");
      out.include("nvidia_tile_copy.cl");
    } else {
      out.include("gemm_fma.cl");
    }
    label += fmt::format(" {}{}", kernel.a_along_depth ? 'T' : 'N', kernel.b_along_depth ? 'N' : 'T');
  }
  if (kernel.cuts.any()) label += !kernel.cuts.output ? " cut factor" : !kernel.cuts.factors ? " cut output" : " cut";
  if (kernel.bunch != 0) label += " bunched";
  out.include(fmt::format("gemm_{}.cl", name_of(tile.inner)));
  return std::move(out).finish(std::move(label));
}

GeneratedKernel generate(const GemmFinishKernel& kernel) {
  Writer out(kernel.type, kernel.group_size, signature_of(kernel));
  out.define("RUN", kernel.run);
  out.include("element.cl");
  out.include("gemm_finish.cl");
  return std::move(out).finish(fmt::format("{}gemm finish", blas_letter(kernel.type)));
}

}  // namespace kiln::generator

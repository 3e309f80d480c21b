// The inner kernel for the narrow tensor cores of compute capability 8.0 and later, by mma.sync.
#include "generator/families/gemm/inner/nvidia/tensor_cores.hpp"

namespace kiln::generator::inner {
namespace {

// The driver keeps a byte of local memory for itself, so aligning the stages costs a whole period.
constexpr int alignment = 128;

// In the end, the warps that share sums hand them over through the same memory.
std::int64_t local_bytes(const GemmTile& tile, Format format) {
  const std::int64_t handed_over = std::int64_t{tile.depth_warps - 1} * tile.m * tile.n * size_of(format.sums());
  return std::max(tile.stages * stage_bytes(tile, format), handed_over) + alignment;
}

// Larger workers have no registers to spare for it.
bool reads_unaligned(const GemmTile& tile, Format format) {
  return is_16_bit(format.storage) && tile.worker_m * tile.worker_n <= 512;
}

std::vector<Knob> knobs(GemmTile& tile, Type /*type*/) {
  return {{"m", &tile.m, 32, 256, binary},
          {"n", &tile.n, 16, 256, binary},
          {"k", &tile.k, 32, 512, binary},
          {"worker_m", &tile.worker_m, 32, 128, binary},
          {"worker_n", &tile.worker_n, 16, 128, binary},
          {"stages", &tile.stages, 2, 16},
          {"depth_warps", &tile.depth_warps, 1, 16, binary, Knob::optional}};
}

std::string flaw(const GemmTile& tile, Type type) {
  if (std::string of_warp = flaw_of_warp(tile, type); !of_warp.empty()) return of_warp;
  const int warp_depth = tile.k / tile.depth_warps;
  if (warp_depth < 32 || warp_depth > 128)
    return fmt::format("k is {}, but must be 32 to 128 times depth_warps", tile.k);
  return flaw_of_group(tile);
}

void write(Writer& out, const GemmKernel& kernel) {
  define_instruction(out, kernel);
  out.define("READS_UNALIGNED", reads_unaligned(kernel.tile, kernel.format));
  for (const char* file :
       {"ptx", "tensor_sums", "tensor_output", "tensor_epilogue", "tensor_direct_output", "narrow_mma"})
    out.include(fmt::format("gemm/nvidia/{}.cl", file));
}

}  // namespace

constinit const InnerKernel narrow_mma{
    .name = "narrow_mma",
    .factors = InnerKernel::Factors::native,
    .needs = {.least_ptx_architecture = 80},
    .group_size = warp_for_each_worker,
    .local_bytes = local_bytes,
    .reads_unaligned = reads_unaligned,
    .knobs = knobs,
    .flaw = flaw,
    .write = write,
};

}  // namespace kiln::generator::inner

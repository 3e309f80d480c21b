// The inner kernel for the double-precision tensor cores of compute capability 9.0, which serve float too.
#include "generator/families/gemm/inner/nvidia/tensor_cores.hpp"

namespace kiln::generator::inner {
namespace {

LocalTile as_in_global_memory(const GemmTile& tile, Type type, int outer, bool along_depth) {
  return along_depth ? LocalTile{outer, tile.k + 4} : LocalTile{tile.k, outer + 2 * pack_size(type)};
}

std::vector<Knob> knobs(GemmTile& tile, Type /*type*/) {
  return {{"m", &tile.m, 1, 256, binary},
          {"n", &tile.n, 1, 256, binary},
          {"k", &tile.k, 8, 64, binary},
          {"worker_m", &tile.worker_m, 16, 128, binary},
          {"worker_n", &tile.worker_n, 8, 128, binary},
          {"stages", &tile.stages, 2, 8}};
}

std::string flaw(const GemmTile& tile, Type type) {
  const std::string of_warp = flaw_of_warp(tile, type);
  // A group reads a whole line of a tile at once.
  return of_warp.empty() ? flaw_of_group(tile, std::max({tile.m, tile.n, tile.k})) : of_warp;
}

GemmTile first_tile(const InnerKernel& self, int m, int n, Type /*type*/) {
  return {&self, m, n, 16, std::max(m / 2, 16), std::clamp(n / 2, 16, 32), 3};
}

void write(Writer& out, const GemmKernel& kernel) {
  write_local_tiles(out, kernel, as_in_global_memory);
  for (const char* file : {"ptx", "tile_reader", "tile_copy", "mirror_copy", "mma"})
    out.include(fmt::format("gemm/nvidia/{}.cl", file));
}

}  // namespace

constinit const InnerKernel mma{
    .name = "mma",
    .factors = InnerKernel::Factors::plain,
    .needs = {.least_ptx_architecture = 90, .most_ptx_architecture = 90, .double_precision = true},
    .has_variant_for_each_mask = true,
    .can_mirror = true,
    .group_size = warp_for_each_worker,
    .local_bytes = bytes_of_local_tiles<as_in_global_memory>,
    .knobs = knobs,
    .flaw = flaw,
    .first_tile = first_tile,
    .write = write,
};

}  // namespace kiln::generator::inner

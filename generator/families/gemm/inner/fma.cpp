// The two inner kernels that any GPU can run: FMA straight from global memory, and from tiles in local memory.
#include "generator/families/gemm/inner/gpu.hpp"

namespace kiln::generator::inner {
namespace {

int item_for_each_worker(const GemmTile& tile) { return tile.workers(); }

std::vector<Knob> knobs_with_depths(GemmTile& tile, Type type, int least, int most) {
  return {{"m", &tile.m, 1, 256, binary},
          {"n", &tile.n, 1, 256, binary},
          {"k", &tile.k, least, most, binary},
          {"worker_m", &tile.worker_m, pack_size(type), 16, binary},
          {"worker_n", &tile.worker_n, pack_size(type), 16, binary}};
}

int side_of_worker(int side, Type type) { return std::clamp(side / 16, std::max(pack_size(type), 2), 8); }

}  // namespace

constinit const InnerKernel direct{
    .name = "direct",
    .group_size = item_for_each_worker,
    .knobs = [](GemmTile& tile, Type type) { return knobs_with_depths(tile, type, pack_size(type), pack_size(type)); },
    .flaw = [](const GemmTile& tile, Type) { return flaw_of_group(tile); },
    .first_tile = [](const InnerKernel& self, int m, int n, Type type) -> GemmTile {
      return {&self, m, n, pack_size(type), side_of_worker(m, type), side_of_worker(n, type)};
    },
    .write =
        [](Writer& out, const GemmKernel&) {
          for (const char* file : {"gemm/pack.cl", "gemm/fma.cl", "gemm/direct.cl"}) out.include(file);
        },
};

constinit const InnerKernel local{
    .name = "local",
    .group_size = item_for_each_worker,
    .local_bytes = bytes_of_local_tiles<across_the_depth>,
    .knobs = [](GemmTile& tile, Type type) { return knobs_with_depths(tile, type, std::max(pack_size(type), 2), 64); },
    .flaw = [](const GemmTile& tile, Type) { return flaw_of_group(tile); },
    .first_tile = [](const InnerKernel& self, int m, int n, Type type) -> GemmTile {
      return {&self, m, n, 8, side_of_worker(m, type), side_of_worker(n, type)};
    },
    .write =
        [](Writer& out, const GemmKernel& kernel) {
          write_staging(out, kernel);
          for (const char* file : {"gemm/fma.cl", "gemm/local.cl"}) out.include(file);
        },
};

}  // namespace kiln::generator::inner

// What the descriptors of the inner kernels for GPUs share.
#pragma once

#include "generator/families/gemm/gemm.hpp"

namespace kiln::generator::inner {

inline constexpr Knob::Values binary = Knob::powers_of_two;

// Nothing if the tile's groups have from `least` items to as many as any device allows.
inline std::string flaw_of_group(const GemmTile& tile, int least = 1) {
  if (tile.group_size() >= least && tile.group_size() <= largest_group) return "";
  return fmt::format("the tile makes groups of {} items, but needs {} to {}", tile.group_size(), least, largest_group);
}

// One factor's tile in local memory.
struct LocalTile {
  int lines;
  int pitch;  // elements from line to line, padded so that a warp's accesses spread over the banks
};
using LocalLayout = LocalTile (*)(const GemmTile& tile, Type type, int outer, bool along_depth);

// For the largest of the layouts, so that a tile that fits a device does so in all.
template <LocalLayout layout>
std::int64_t bytes_of_local_tiles(const GemmTile& tile, Format format) {
  const auto largest = [&](int outer) {
    const LocalTile across = layout(tile, format.sums(), outer, false),
                    along = layout(tile, format.sums(), outer, true);
    return std::max(across.lines * across.pitch, along.lines * along.pitch);
  };
  return std::int64_t{tile.stages} * (largest(tile.m) + largest(tile.n)) * size_of(format.sums());
}

inline void write_local_tiles(Writer& out, const GemmKernel& kernel, LocalLayout layout) {
  const LocalTile a = layout(kernel.tile, kernel.format.sums(), kernel.tile.m, kernel.a_along_depth);
  const LocalTile b = layout(kernel.tile, kernel.format.sums(), kernel.tile.n, kernel.b_along_depth);
  out.define("A_LINES", a.lines);
  out.define("A_PITCH", a.pitch);
  out.define("B_LINES", b.lines);
  out.define("B_PITCH", b.pitch);
}

// The layout of gemm/staging.cl.
inline LocalTile across_the_depth(const GemmTile& tile, Type type, int outer, bool /*along_depth*/) {
  return {tile.k, outer + pack_size(type)};
}

inline void write_staging(Writer& out, const GemmKernel& kernel) {
  write_local_tiles(out, kernel, across_the_depth);
  for (const char* file : {"gemm/pack.cl", "gemm/passes.cl", "gemm/staging.cl"}) out.include(file);
}

}  // namespace kiln::generator::inner

// What the descriptors of NVIDIA's inner kernels share: warps, and how PTX spells each format.
#pragma once

#include "generator/families/gemm/inner/gpu.hpp"

namespace kiln::generator::inner {

inline constexpr int warp_size = 32;

inline int warp_for_each_worker(const GemmTile& tile) { return tile.workers() * warp_size; }

// Nothing if the sums of a warp fit into its registers.
std::string flaw_of_warp(const GemmTile& tile, Type type);

// The matrix instruction for one narrow format. It multiplies 32 bytes of the depth.
struct Instruction {
  Format format;
  std::string_view factors;  // as PTX names them
  int map_type;              // of tensormap.replace; that of tf32 rounds floats on their way
};

// A complex product is repacked as a real one, so it has the instruction of its parts.
const Instruction& instruction_for(Format format);

// The constants that gemm/nvidia/tensor_sums.cl and the kernels after it expect.
void define_instruction(Writer& out, const GemmKernel& kernel);

// Of a stage in local memory, in which a complex row of A is two real ones.
inline std::int64_t stage_bytes(const GemmTile& tile, Format format) {
  return (std::int64_t{tile.m} * components(format.storage) + tile.n) * tile.k * format.step_bytes();
}

}  // namespace kiln::generator::inner

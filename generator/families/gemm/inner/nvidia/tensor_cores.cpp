#include "generator/families/gemm/inner/nvidia/tensor_cores.hpp"

namespace kiln::generator::inner {
namespace {

constexpr int most_sums_of_a_warp = 4096;  // reals; 256 registers for each item

constexpr auto instructions = std::to_array<Instruction>({
    {{Type::float16}, "f16", 6},
    {{Type::bfloat16}, "bf16", 10},
    {{Type::int8}, "s8", 0},
    {{Type::float32, ComputeMode::tf32}, "tf32", 11},
    {{Type::float32, ComputeMode::split}, "tf32", 2},
});

}  // namespace

std::string flaw_of_warp(const GemmTile& tile, Type type) {
  const int most = most_sums_of_a_warp / components(type);
  return tile.worker_m * tile.worker_n <= most ? "" : fmt::format("worker_m times worker_n must be at most {}", most);
}

const Instruction& instruction_for(Format format) {
  if (is_complex(format.storage)) format.storage = real_type(format.storage);
  return instructions.at(std::ranges::find(instructions, format, &Instruction::format) - instructions.begin());
}

void define_instruction(Writer& out, const GemmKernel& kernel) {
  const Instruction& instruction = instruction_for(kernel.format);
  const Type sums = instruction.format.sums();
  write_light_epilogue(
      out, is_16_bit(kernel.format.storage) && !is_complex(kernel.format.storage) ? kernel.epilogue : nullptr);
  out.define("DEPTH_WARPS", kernel.tile.depth_warps);
  out.line(R"(#define INSTRUCTION_DEPTH "k{}")", 32 / size_of(instruction.format.storage));
  out.line(R"(#define FACTOR_TYPES ".{0}.{0}")", instruction.factors);
  out.line(R"(#define SUM_TYPE "{}")", is_integer(sums) ? "s32" : "f32");
  out.line("#define REAL_NAME {}", opencl_name(sums));
  out.line(R"(#define SUM_CONSTRAINT "{}")", is_integer(sums) ? 'r' : 'f');
}

}  // namespace kiln::generator::inner

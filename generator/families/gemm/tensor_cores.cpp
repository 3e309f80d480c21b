#include "generator/families/gemm/tensor_cores.hpp"

#include <fmt/format.h>

namespace kiln::generator {
namespace {

struct Spelling {
  std::string_view factors;
  int unit_bytes;
  int map_type;  // of tensormap.replace; that of tf32 rounds floats on their way
};

Spelling spelling_of(Format format) {
  switch (format) {
    case Format::half: return {"f16", 2, 6};
    case Format::bfloat16: return {"bf16", 2, 10};
    case Format::int8: return {"s8", 1, 0};
    case Format::tf32: return {"tf32", 4, 11};
    default: return {"tf32", 4, 2};
  }
}

// The instruction names each of its sums, so no macro of a kernel file could serve every width.
void write_wgmma(Writer& out, const GemmKernel& kernel) {
  const int rows = kernel.tile.m * components(kernel.type), count = rows / 2;
  std::vector<std::string> places, operands;
  for (int i = 0; i < count; ++i) {
    places.push_back(fmt::format("%{}", i));
    operands.push_back(fmt::format("SUM_REGISTER((sums)[{}])", i));
  }
  std::string options = kernel.format == Format::int8 ? "" : ", 1, 1";
  if (has_16_bits(kernel.format)) options += fmt::format(", {:d}, {:d}", !kernel.b_along_depth, !kernel.a_along_depth);

  out.line("#define WGMMA(sums, columns, rows, adds) \\");
  out.line(R"(  __asm__ volatile(HOPPER "{{.reg .pred p; setp.ne.s32 p, %{}, 0; " \)", count + 2);
  out.line(R"(    "wgmma.mma_async.sync.aligned.m64n{}" INSTRUCTION_DEPTH "." SUM_TYPE FACTOR_TYPES \)", rows);
  out.line(R"(    " {{{}}}, %{}, %{}, p{};}}" \)", fmt::join(places, ","), count, count + 1, options);
  out.line(R"(    : {} \)", fmt::join(operands, ", "));
  out.line(R"(    : "l"(columns), "l"(rows), "r"(adds)))");
}

}  // namespace

void write_tensor_format(Writer& out, const GemmKernel& kernel) {
  const auto [factors, unit_bytes, map_type] = spelling_of(kernel.format);
  const int bytes = step_bytes(kernel.format, kernel.type);
  const bool is_integer = kernel.format == Format::int8;
  out.line("typedef {} stored;", vector_name("uchar", bytes));
  out.define("TF32", kernel.format == Format::tf32);
  out.define("SPLIT", kernel.format == Format::split);
  out.line(R"(#define INSTRUCTION_DEPTH "k{}")", 32 / unit_bytes);
  out.line(R"(#define FACTOR_TYPES ".{0}.{0}")", factors);
  out.line(R"(#define SUM_TYPE "{}")", is_integer ? "s32" : "f32");
  out.line(R"(#define SUM_REGISTER "+{}")", is_integer ? 'r' : 'f');
  if (kernel.tile.inner != InnerKernel::wgmma) return;

  out.define("MAP_UNIT", unit_bytes);
  out.line(R"(#define MAP_TYPE "{}")", map_type);
  write_wgmma(out, kernel);
}

}  // namespace kiln::generator

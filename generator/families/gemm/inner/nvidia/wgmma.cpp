// The inner kernel for the narrow tensor cores of compute capability 9.0, by wgmma and the copy engine.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/families/gemm/inner/nvidia/tensor_cores.hpp"

namespace kiln::generator::inner {
namespace {

constexpr int copying_warps = 4;
constexpr int tensor_maps = 5, bytes_of_map = 128;  // two for each factor, and one for C
constexpr int most_stages = 32, barriers_of_stage = 16, staging_for_warp = 4096;
// The driver keeps a byte of local memory for itself, so aligning the stages costs a whole period.
constexpr int alignment = 1024;
constexpr Block grain{32, 64}, largest{256, 128};  // in real rows

int rows_of(const GemmTile& tile, Format format) { return tile.m * components(format.storage); }

bool folds(const GemmTile& tile, Format format) { return rows_of(tile, format) == largest.m && tile.n == largest.n; }

Block block_grain(Format format) { return {grain.m / components(format.storage), grain.n}; }

int most_block_m(const GemmTile& tile, Format format, int block_n) {
  if (block_n <= tile.n) return tile.m;
  return folds(tile, format) && block_n <= 2 * tile.n ? tile.m / 2 : 0;
}

std::int64_t pool_bytes(const GemmTile& tile, Format format) {
  return tile.stages * stage_bytes(tile, format) + std::int64_t{tile.workers()} * staging_for_warp;
}

std::int64_t local_bytes(const GemmTile& tile, Format format) {
  return pool_bytes(tile, format) + std::int64_t{most_stages} * barriers_of_stage + alignment;
}

std::vector<Knob> knobs(GemmTile& tile, Type /*type*/) {
  return {{"m", &tile.m, grain.m, largest.m},
          {"n", &tile.n, grain.n, largest.n, binary},
          {"stages", &tile.stages, 2, most_stages}};
}

// The instruction fixes these.
void complete(GemmTile& tile) {
  tile.k = 64;
  tile.worker_m = tile.m;
  tile.worker_n = 16;
}

std::string flaw(const GemmTile& tile, Type /*type*/) {
  return tile.m % grain.m == 0 ? "" : fmt::format("m is {}, but must be a multiple of {}", tile.m, grain.m);
}

// The instruction names each of its sums, so no macro of a kernel file could serve every height.
void define_wgmma(Writer& out, const GemmKernel& kernel, int rows) {
  const int count = rows / 2;
  std::vector<std::string> places, operands;
  for (int i = 0; i < count; ++i) {
    places.push_back(fmt::format("%{}", i));
    operands.push_back(fmt::format("SUM_REGISTER((sums)[{}])", i));
  }
  std::string options = is_index(kernel.format.sums()) ? "" : ", 1, 1";
  if (is_16_bit(kernel.format.storage))
    options += fmt::format(", {:d}, {:d}", !kernel.b_along_depth, !kernel.a_along_depth);

  out.line("#define WGMMA_{}(sums, columns, rows, adds) \\", rows);
  out.line(R"(  __asm__ volatile(HOPPER "{{.reg .pred p; setp.ne.s32 p, %{}, 0; " \)", count + 2);
  out.line(R"(    "wgmma.mma_async.sync.aligned.m64n{}" INSTRUCTION_DEPTH "." SUM_TYPE FACTOR_TYPES \)", rows);
  out.line(R"(    " {{{}}}, %{}, %{}, p{};}}" \)", fmt::join(places, ","), count, count + 1, options);
  out.line(R"(    : {} \)", fmt::join(operands, ", "));
  out.line(R"(    : "l"(columns), "l"(rows), "r"(adds)))");
}

void write_main_loops(Writer& out, const GemmKernel& kernel) {
  std::string shapes;
  for (int rows = grain.m; rows <= rows_of(kernel.tile, kernel.format); rows += grain.m) {
    define_wgmma(out, kernel, rows);
    const int most_strips = folds(kernel.tile, kernel.format) && 2 * rows <= largest.m ? 2 : 1;
    for (int strips = 1; strips <= most_strips; ++strips) {
      out.define("HEIGHT", rows);
      out.define("STRIP_COUNT", strips);
      out.include("gemm/nvidia/wgmma_shape.cl");
      shapes += fmt::format(" DO({}, {})", rows, strips);
    }
  }
  out.line("#define FOR_EACH_SHAPE(DO){}", shapes);
}

void write(Writer& out, const GemmKernel& kernel) {
  define_instruction(out, kernel);
  out.define("MAP_UNIT", size_of(instruction_for(kernel.format).format.storage));
  out.line(R"(#define MAP_TYPE "{}")", instruction_for(kernel.format).map_type);
  out.define("MAPS", tensor_maps);
  out.define("MAP_BYTES", bytes_of_map);
  out.define("COUNTERS_FOR_BLOCK", kernel.tile.inner->counters_for_block);
  if (kernel.has_narrow_output())
    out.line("#define TYPE_OF_FACTORS {}", kernel.format.storage == Type::float16 ? "HALVES" : "BFLOATS");
  out.define("FOLDS", folds(kernel.tile, kernel.format));
  out.define("POOL_BYTES", pool_bytes(kernel.tile, kernel.format));
  out.define("STAGING_BYTES", staging_for_warp);
  out.define("MOST_STAGES", most_stages);
  out.define("PTX_FENCE", true);
  out.include("common/counters.cl");
  for (const char* file :
       {"ptx", "hopper_tensor_copy", "tensor_sums", "tensor_output", "tensor_epilogue", "tensor_direct_output",
        "hopper_staged_output", "tensor_parts", "wgmma_ring", "wgmma_output"})
    out.include(fmt::format("gemm/nvidia/{}.cl", file));
  write_main_loops(out, kernel);
  out.include("gemm/nvidia/wgmma.cl");
}

}  // namespace

constinit const InnerKernel wgmma{
    .name = "wgmma",
    .factors = InnerKernel::Factors::native,
    .needs = {.least_ptx_architecture = 90, .hidden_ptx = true},
    .is_persistent = true,
    .scratch_bytes = std::int64_t{tensor_maps} * bytes_of_map,
    .counters_for_block = largest.n / 16,  // one for each warp
    .group_size = [](const GemmTile& tile) { return (tile.workers() + copying_warps) * warp_size; },
    .local_bytes = local_bytes,
    .block_grain = block_grain,
    .most_block_m = most_block_m,
    .knobs = knobs,
    .complete = complete,
    .flaw = flaw,
    .write = write,
};

}  // namespace kiln::generator::inner

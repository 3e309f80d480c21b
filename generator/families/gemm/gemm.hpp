// The gemm family: C = alpha * A * B + beta * C on views, where the columns of C are contiguous.
#pragma once

#include "generator/families/gemm/epilogue.hpp"
#include "generator/families/gemm/formats.hpp"
#include "generator/fingerprint.hpp"

namespace kiln::generator {

enum class InnerKernel {
  panels,  // CPU: a group is one item, which packs its own panels
  direct,  // GPU: FMA straight from global memory
  local,   // GPU: FMA from tiles in local memory
  mma,     // NVIDIA, compute capability 9.0: the double-precision tensor cores
  // For every format but the plain one.
  narrow_mma,  // NVIDIA, compute capability 8.0 and later
  wgmma,       // NVIDIA, compute capability 9.0
};

constexpr bool is_narrow(InnerKernel inner) { return inner == InnerKernel::narrow_mma || inner == InnerKernel::wgmma; }

inline constexpr auto inner_kernel_names =
    std::to_array<std::string_view>({"panels", "direct", "local", "mma", "narrow_mma", "wgmma"});
constexpr std::string_view name_of(InnerKernel inner) { return inner_kernel_names.at(static_cast<std::size_t>(inner)); }

// In the workspace, for each group of wgmma.
inline constexpr std::int64_t bytes_of_maps = 256;

// The elements in one 16-byte access.
constexpr int pack_size(Type type) { return 16 / size_of(type); }

// A group takes m x n of C at a time and steps through the depth by k. Each worker of the group (a warp on the
// tensor cores, the register tile for panels, else an item) holds worker_m x worker_n sums.
struct GemmTile {
  InnerKernel inner = InnerKernel::direct;
  int m = 4;
  int n = 4;
  int k = 4;
  int worker_m = 4;
  int worker_n = 4;
  int stages = 2;       // tiles of A and B in local memory
  int vector = 1;       // panels: reals in a register
  int depth_warps = 1;  // narrow_mma: the warps that share a worker's sums, each with a part of every stage

  [[nodiscard]] int group_size() const;
  // Whether it takes narrow factors at any address. Larger workers have no registers to spare for that.
  [[nodiscard]] bool reads_unaligned(Format format) const {
    return inner == InnerKernel::narrow_mma && has_16_bits(format) && worker_m * worker_n <= 512;
  }
  [[nodiscard]] std::int64_t local_bytes(Type type,
                                         Format format = Format::half) const;  // only narrow ones have a format
  bool operator==(const GemmTile&) const = default;
};

// Which matrices may be triangles.
struct Masks {
  bool factors = false;
  bool output = false;

  [[nodiscard]] bool any() const { return factors || output; }
};

struct GemmKernel {
  Type type = Type::float32;  // of the sums
  GemmTile tile;
  // Whether the elements along k are the contiguous ones. The panel kernel looks at the strides instead.
  bool a_along_depth = false;
  bool b_along_depth = false;
  Masks masks{};
  // For the direct kernel on the small entries of a batch. If not 0, a tile is one item's, and a group has so many.
  int bunch = 0;
  Format format = Format::plain;
  const Formula* epilogue = nullptr;

  // C may then hold floats or either 16-bit type. The panel kernel keeps unfinished sums in C, so it needs floats.
  [[nodiscard]] bool has_narrow_output() const { return has_16_bits(format) && tile.inner != InnerKernel::panels; }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(Family::gemm, type, tile.inner, tile.m, tile.n, tile.k, tile.worker_m, tile.worker_n,
                          tile.stages, tile.vector, tile.depth_warps, a_along_depth, b_along_depth, masks.factors,
                          masks.output, bunch, format, digest_of(epilogue));
  }
};

// How the work is dealt out. A task is one block of C, one part of k and one entry of the batch.
struct GemmDivision {
  std::int64_t block_m = 0;
  std::int64_t block_n = 0;
  std::int64_t parts = 1;  // part p writes its product p * m * n elements past C
  std::int64_t part_depth = 0;
  std::int64_t tasks = 0;
  std::int64_t panel_columns = 0;  // panels: the columns of B that are packed at once
};

struct GemmArguments {
  ScalarOperand alpha;
  MatrixView a;
  MatrixView b;
  ScalarOperand beta;
  MatrixView c;
  Epilogue epilogue{};
  GemmDivision division{};
  Memory panels{};  // for wgmma, its tensor maps
};

// The parameters of common/output.cl.
template <class List>
void list_output(List& list, Type type, bool is_narrow, const MatrixView& c) {
  list_matrix(list, "c", is_narrow ? Type::float16 : type, Access::write, c);
  if (is_narrow) list_output_type(list, "c", c.type);
}

template <class List>
void list_operands(List& list, const GemmKernel& kernel, const GemmArguments& arguments) {
  list.integer("m", arguments.c.rows);
  list.integer("n", arguments.c.columns);
  list.integer("k", arguments.a.columns);
  list_scalar(list, "alpha", kernel.type, arguments.alpha);
  list_matrix(list, "a", factor_type(kernel.format, kernel.type), Access::read, arguments.a);
  list_matrix(list, "b", factor_type(kernel.format, kernel.type), Access::read, arguments.b);
  list_scalar(list, "beta", kernel.type, arguments.beta);
  list_output(list, kernel.type, kernel.has_narrow_output(), arguments.c);
  list_epilogue(list, kernel.epilogue, arguments.epilogue);
  if (is_complex(kernel.type)) {
    list.integer("a_conjugate", arguments.a.conjugate);
    list.integer("b_conjugate", arguments.b.conjugate);
  }
  if (kernel.masks.factors) {
    list_mask(list, "a", arguments.a);
    list_mask(list, "b", arguments.b);
  }
  if (kernel.masks.output) list_mask(list, "c", arguments.c);
  list.integer("parts", arguments.division.parts);
  list.integer("part_depth", arguments.division.part_depth);
  const bool has_panels = kernel.tile.inner == InnerKernel::panels, has_maps = kernel.tile.inner == InnerKernel::wgmma;
  if (kernel.bunch != 0 || has_panels || has_maps) list.integer("tasks", arguments.division.tasks);
  if (has_panels || has_maps) list_memory(list, "panels", kernel.type, Access::write, arguments.panels);
  if (!has_panels) return;

  list.integer("block_m", arguments.division.block_m);
  list.integer("block_n", arguments.division.block_n);
  list.integer("panel_columns", arguments.division.panel_columns);
}

// C = alpha * (the sum of the parts' products, in order) + beta * C. With no parts it only scales C.
struct GemmFinishKernel {
  Type type = Type::float32;
  int group_size = 1;
  int run = 1;  // consecutive elements for each item
  bool has_narrow_output = false;
  const Formula* epilogue = nullptr;

  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(Family::gemm_finish, type, group_size, run, has_narrow_output, digest_of(epilogue));
  }
};

struct GemmFinishArguments {
  ScalarOperand alpha;
  Memory products;
  std::int64_t parts = 0;
  ScalarOperand beta;
  MatrixView c;
  Epilogue epilogue{};
};

template <class List>
void list_operands(List& list, const GemmFinishKernel& kernel, const GemmFinishArguments& arguments) {
  list.integer("m", arguments.c.rows);
  list.integer("n", arguments.c.columns);
  list.integer("batch", arguments.c.batch);
  list.integer("parts", arguments.parts);
  list_scalar(list, "alpha", kernel.type, arguments.alpha);
  list_memory(list, "products", kernel.type, Access::read, arguments.products);
  list_scalar(list, "beta", kernel.type, arguments.beta);
  list_output(list, kernel.type, kernel.has_narrow_output, arguments.c);
  list_mask(list, "c", arguments.c);
  list_epilogue(list, kernel.epilogue, arguments.epilogue);
}

GeneratedKernel generate(const GemmKernel& kernel);
GeneratedKernel generate(const GemmFinishKernel& kernel);

}  // namespace kiln::generator

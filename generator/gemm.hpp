// The gemm family: C = alpha * A * B + beta * C on views, where the columns of C are contiguous.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

enum class InnerKernel {
  panels,  // CPU: a group is one item, which packs its own panels
  direct,  // GPU: FMA straight from global memory
  local,   // GPU: FMA from tiles in local memory
  mma,     // NVIDIA, compute capability 9.0: the double-precision tensor cores
};

inline constexpr std::array<std::string_view, 4> inner_kernel_names{"panels", "direct", "local", "mma"};
constexpr std::string_view name_of(InnerKernel inner) { return inner_kernel_names.at(static_cast<std::size_t>(inner)); }

// The elements in one 16-byte access.
constexpr int pack_size(Type type) { return 16 / size_of(type); }

// A group takes m x n of C at a time and steps through the depth by k. Each worker of the group (a warp for mma, the
// register tile for panels, else an item) holds worker_m x worker_n sums.
struct GemmTile {
  InnerKernel inner = InnerKernel::direct;
  int m = 4;
  int n = 4;
  int k = 4;
  int worker_m = 4;
  int worker_n = 4;
  int stages = 2;  // tiles of A and B in local memory
  int vector = 1;  // panels: reals in a register

  [[nodiscard]] int group_size() const;
  [[nodiscard]] std::int64_t local_bytes(Type type) const;
  bool operator==(const GemmTile&) const = default;
};

// Which matrices may be triangles.
struct Cuts {
  bool factors = false;
  bool output = false;

  [[nodiscard]] bool any() const { return factors || output; }
};

struct GemmKernel {
  Type type = Type::float32;
  GemmTile tile;
  // Whether the elements along k are the contiguous ones. The panel kernel looks at the strides instead.
  bool a_along_depth = false;
  bool b_along_depth = false;
  Cuts cuts{};
  // For the direct kernel on the small entries of a batch. If not 0, a tile is one item's, a group has so many items,
  // and each of them takes `run` tasks.
  int bunch = 0;
  int run = 1;

  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(Family::gemm, type, tile.inner, tile.m, tile.n, tile.k, tile.worker_m, tile.worker_n,
                          tile.stages, tile.vector, a_along_depth, b_along_depth, cuts.factors, cuts.output, bunch,
                          run);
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
  GemmDivision division{};
  Memory panels{};
};

template <class List>
void list_operands(List& list, const GemmKernel& kernel, const GemmArguments& arguments) {
  list.integer("m", arguments.c.rows);
  list.integer("n", arguments.c.columns);
  list.integer("k", arguments.a.columns);
  list_scalar(list, "alpha", kernel.type, arguments.alpha);
  list_matrix(list, "a", kernel.type, Access::read, arguments.a);
  list_matrix(list, "b", kernel.type, Access::read, arguments.b);
  list_scalar(list, "beta", kernel.type, arguments.beta);
  list_matrix(list, "c", kernel.type, Access::write, arguments.c);
  if (is_complex(kernel.type)) {
    list.integer("a_conjugate", arguments.a.conjugate);
    list.integer("b_conjugate", arguments.b.conjugate);
  }
  if (kernel.cuts.factors) {
    list_cut(list, "a", arguments.a);
    list_cut(list, "b", arguments.b);
  }
  if (kernel.cuts.output) list_cut(list, "c", arguments.c);
  list.integer("parts", arguments.division.parts);
  list.integer("part_depth", arguments.division.part_depth);
  if (kernel.bunch != 0) list.integer("tasks", arguments.division.tasks);
  if (kernel.tile.inner != InnerKernel::panels) return;

  list.integer("block_m", arguments.division.block_m);
  list.integer("block_n", arguments.division.block_n);
  list.integer("tasks", arguments.division.tasks);
  list.integer("panel_columns", arguments.division.panel_columns);
  list_memory(list, "panels", kernel.type, Access::write, arguments.panels);
}

// C = alpha * (the sum of the parts' products, in order) + beta * C. With no parts it only scales C.
struct GemmFinishKernel {
  Type type = Type::float32;
  int group_size = 1;
  int run = 1;  // consecutive elements for each item

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(Family::gemm_finish, type, group_size, run); }
};

struct GemmFinishArguments {
  ScalarOperand alpha;
  Memory products;
  std::int64_t parts = 0;
  ScalarOperand beta;
  MatrixView c;
  std::int64_t batch = 1;
};

template <class List>
void list_operands(List& list, const GemmFinishKernel& kernel, const GemmFinishArguments& arguments) {
  list.integer("m", arguments.c.rows);
  list.integer("n", arguments.c.columns);
  list.integer("batch", arguments.batch);
  list.integer("parts", arguments.parts);
  list_scalar(list, "alpha", kernel.type, arguments.alpha);
  list_memory(list, "products", kernel.type, Access::read, arguments.products);
  list_scalar(list, "beta", kernel.type, arguments.beta);
  list_matrix(list, "c", kernel.type, Access::write, arguments.c);
  list_cut(list, "c", arguments.c);
}

GeneratedKernel generate(const GemmKernel& kernel);
GeneratedKernel generate(const GemmFinishKernel& kernel);

}  // namespace kiln::generator

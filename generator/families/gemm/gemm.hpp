// The gemm family: C = alpha * A * B + beta * C on views, where the columns of C are contiguous.
#pragma once

#include "generator/families/gemm/epilogue.hpp"
#include "generator/families/gemm/inner_kernel.hpp"
#include "generator/families/patches.hpp"
#include "generator/fingerprint.hpp"
#include "generator/runs.hpp"

namespace kiln::generator {

// The factor whose triangle stands for a real symmetric matrix. Both factors then have contiguous columns.
enum class Mirrored : std::uint8_t { none, a, b };

// Which matrices may be triangles.
struct Masks {
  bool factors = false;
  bool output = false;
  Mirrored mirrored = Mirrored::none;  // which has no zeros, and so counts as whole

  [[nodiscard]] bool any() const { return factors || output; }
};

struct GemmKernel {
  Format format{};
  GemmTile tile{};
  // Whether the elements along k are the contiguous ones. A CPU's kernel looks at the strides instead.
  bool a_along_depth = false;
  bool b_along_depth = false;
  Masks masks{};
  // The small entries of a batch are bunched: a tile is then one item's, and a group has so many. Otherwise 0.
  int bunch = 0;
  const Formula* epilogue = nullptr;
  bool has_patches = false;  // A is the matrix of an image's patches

  [[nodiscard]] bool converts_integers() const { return epilogue != nullptr && format.sums() == Type::int32; }
  // C may then hold floats or either 16-bit type. A CPU keeps unfinished sums in C, so it needs floats.
  [[nodiscard]] bool has_narrow_output() const {
    return (is_16_bit(format.storage) || converts_integers()) && !tile.inner->is_for_cpu;
  }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, format.storage, format.mode, std::bit_cast<std::uintptr_t>(tile.inner), tile.m, tile.n,
                          tile.k, tile.worker_m, tile.worker_n, tile.stages, tile.vector, tile.depth_warps,
                          a_along_depth, b_along_depth, masks.factors, masks.output, masks.mirrored, bunch,
                          digest_of(epilogue), has_patches);
  }
};

// How the work is dealt out. A task is one block of C, one part of k and one entry of the batch.
struct GemmDivision {
  std::int64_t block_m = 0;
  std::int64_t block_n = 0;
  std::int64_t parts = 1;  // unless the launch adds them up, part p writes its product p * m * n elements past C
  std::int64_t part_depth = 0;
  std::int64_t tasks = 0;
  std::int64_t panel_columns = 0;  // on a CPU: the columns of B that are packed at once
};

struct GemmArguments {
  ScalarOperand alpha;
  MatrixView a;
  MatrixView b;
  ScalarOperand beta;
  MatrixView c;
  Epilogue epilogue{};
  GemmDivision division{};
  Memory panels{};                   // or a persistent group's scratch memory
  const Patches* patches = nullptr;  // then `a` starts at the image, and its row and column strides are 0
  // For a CPU's tasks, or if the launch adds up its own parts, whose products then follow the scratch memory.
  Memory counters{};
};

// The parameters of common/output.cl.
template <class List>
void list_output(List& list, Type type, bool is_narrow_output, const MatrixView& c) {
  list_matrix(list, "c", is_narrow_output ? Type::float16 : type, Access::write, c);
  if (is_narrow_output) list_output_type(list, "c", c.type);
}

template <class List>
void list_operands(List& list, const GemmKernel& kernel, const GemmArguments& arguments) {
  list.integer("m", arguments.c.rows);
  list.integer("n", arguments.c.columns);
  list.integer("k", arguments.a.columns);
  const Type sums = kernel.format.sums();
  list_strided_scalar(list, "alpha", sums, arguments.alpha);
  list_matrix(list, "a", kernel.format.storage, Access::read, arguments.a);
  list_matrix(list, "b", kernel.format.storage, Access::read, arguments.b);
  list_strided_scalar(list, "beta", sums, arguments.beta);
  list_output(list, sums, kernel.has_narrow_output(), arguments.c);
  list_epilogue(list, kernel.epilogue, arguments.epilogue);
  if (is_complex(sums)) {
    list.integer("a_conjugate", arguments.a.conjugate);
    list.integer("b_conjugate", arguments.b.conjugate);
  }
  if (kernel.masks.factors) {
    list_mask(list, "a", arguments.a);
    list_mask(list, "b", arguments.b);
  }
  if (kernel.masks.mirrored != Mirrored::none)
    list.integer("is_lower", (kernel.masks.mirrored == Mirrored::a ? arguments.a : arguments.b).is_lower());
  if (kernel.masks.output) list_mask(list, "c", arguments.c);
  if (kernel.has_patches) {
    const Patches patches = arguments.patches != nullptr ? *arguments.patches : Patches();
    list_patches(list, patches);
    list.integer("first_patch", patches.first_row);
    list.integer("first_tap", patches.first_column);
  }
  list.integer("parts", arguments.division.parts);
  list.integer("part_depth", arguments.division.part_depth);
  const InnerKernel& inner = *kernel.tile.inner;
  if (kernel.bunch != 0 || inner.is_for_cpu || inner.is_persistent) list.integer("tasks", arguments.division.tasks);
  if (inner.is_for_cpu || inner.scratch_bytes != 0) list_memory(list, "panels", sums, Access::write, arguments.panels);
  if (inner.is_for_cpu || inner.counters_for_block != 0)
    list.pointer("counters", "uint", Access::write, arguments.counters);
  if (!inner.is_for_cpu && !inner.chooses_blocks()) return;

  list.integer("block_m", arguments.division.block_m);
  list.integer("block_n", arguments.division.block_n);
  if (inner.is_for_cpu) list.integer("panel_columns", arguments.division.panel_columns);
}

// C = alpha * (the sum of the parts' products, in order) + beta * C. With no parts it only scales C.
struct GemmFinishKernel : Runs {
  Type type = Type::float32;
  bool has_narrow_output = false;
  const Formula* epilogue = nullptr;

  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, type, group_size, run, has_narrow_output, digest_of(epilogue));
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
  list_strided_scalar(list, "alpha", kernel.type, arguments.alpha);
  list_memory(list, "products", kernel.type, Access::read, arguments.products);
  list_strided_scalar(list, "beta", kernel.type, arguments.beta);
  list_output(list, kernel.type, kernel.has_narrow_output, arguments.c);
  list_mask(list, "c", arguments.c);
  list_epilogue(list, kernel.epilogue, arguments.epilogue);
}

GeneratedKernel generate(const GemmKernel& kernel);
GeneratedKernel generate(const GemmFinishKernel& kernel);

}  // namespace kiln::generator

// The matvec family. The matrix always has contiguous columns; its storage, its band and the way it is walked are
// arguments, so one kernel serves every general, triangular and banded product.
#pragma once

#include <optional>

#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

enum class Walk {
  across = 1,  // y = A * x
  along = 2,   // y = transpose(A) * x
  both = 3,    // A is one triangle of a symmetric or Hermitian matrix, without the diagonal, which is added once
};

// What Walk::both takes of a symmetric or Hermitian matrix. Its kernels add the diagonal apart.
inline MatrixView off_diagonal(const MatrixView& triangle) {
  MatrixView view = triangle.has_contiguous_columns() ? triangle.without_diagonal() : triangle.mirrored();
  view.real_diagonal = triangle.real_diagonal;
  return view;
}

struct MatvecKernel {
  Type type = Type::float32;  // of A and x
  int group_size = 1;
  int register_reals = 0;    // not 0 for the CPU schedule
  bool can_combine = false;  // NVIDIA: given counters, the last group of a block adds up its parts
  Shuffles shuffles = Shuffles::none;
  std::optional<Walk> packed_walk{};  // GPU: the only walk of a kernel for general matrices of whole, aligned packs

  // GPU: the outputs of an item. CPU: the bytes of each of an item's scratch vectors.
  static constexpr int outputs_per_item = 4;
  static constexpr int chunk_bytes = 16 << 10;
  static constexpr int part_grain = 32;  // a part of the depth is a multiple of this, and so of whole cache lines

  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, type, group_size, register_reals, can_combine, shuffles,
                          packed_walk.value_or(Walk::both));
  }
};

// A task is one block of outputs, one part of their depth and one entry of the batch.
struct MatvecDivision {
  std::int64_t block = 1;
  std::int64_t parts = 1;
  std::int64_t blocks = 0;  // of an entry
  std::int64_t tasks = 0;
  std::int64_t depth_lanes = 1;  // GPU: the items that share an output
  std::int64_t run = 1;          // CPU: the tasks that an item draws at once
};

struct MatvecArguments {
  Walk walk = Walk::across;
  ScalarOperand alpha{};
  MatrixView a{};
  VectorView x{};
  ScalarOperand beta{};
  VectorView y{};
  MatvecDivision division{};
  Memory scratch{};
  Memory products{};  // if given, each part leaves a whole vector of sums here
  Memory counters{};
};

template <class List>
void list_operands(List& list, const MatvecKernel& kernel, const MatvecArguments& arguments) {
  const Type sums = sum_type(kernel.type);
  list.integer("walk", static_cast<std::int64_t>(arguments.walk));
  list_scalar(list, "alpha", sums, arguments.alpha);
  list_band(list, kernel.type, arguments.a);
  list_vector(list, "x", kernel.type, Access::read, arguments.x);
  list_scalar(list, "beta", sums, arguments.beta);
  list_vector(list, "y", kernel.type, Access::write, arguments.y);
  if (is_16_bit(kernel.type)) list_output_type(list, "y", arguments.y.type);
  list_entries(list, "a", arguments.a.memory, arguments.a.batch_stride);
  list_entries(list, "x", arguments.x.memory, arguments.x.batch_stride);
  list_entries(list, "y", arguments.y.memory, arguments.y.batch_stride);
  list.integer("blocks", arguments.division.blocks);
  list.integer("block", arguments.division.block);
  list.integer("parts", arguments.division.parts);
  list.integer("tasks", arguments.division.tasks);
  list_memory(list, "products", sums, Access::write, arguments.products);
  if (kernel.can_combine || kernel.register_reals != 0)
    list.pointer("counters", "uint", Access::write, arguments.counters);
  if (kernel.register_reals == 0) {
    list.integer("depth_lanes", arguments.division.depth_lanes);
  } else {
    list.integer("run", arguments.division.run);
    list_memory(list, "scratch", sums, Access::write, arguments.scratch);
  }
}

// Reads each square tile of a triangle once, for the rows and for the columns that it touches. The products of tile
// (I, J) go to part J of rows I and part I of rows J, so every part of every row is written exactly once.
struct SymmetricMatvecKernel {
  Type type = Type::float32;
  int side = 1;            // GPU: a group is side x side items
  int per_item = 1;        // GPU: each takes per_item x per_item elements
  int register_reals = 0;  // not 0 for the CPU schedule

  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, type, side, per_item, register_reals);
  }
};

struct SymmetricMatvecArguments {
  MatrixView a{};  // as for Walk::both
  VectorView x{};
  Memory products{};
  std::int64_t tile = 1;
  Memory scratch{};
  Memory counters{};
};

template <class List>
void list_operands(List& list, const SymmetricMatvecKernel& kernel, const SymmetricMatvecArguments& arguments) {
  list_band(list, kernel.type, arguments.a);
  list_vector(list, "x", kernel.type, Access::read, arguments.x);
  list_memory(list, "products", kernel.type, Access::write, arguments.products);
  if (kernel.register_reals == 0) return;
  list.integer("tile", arguments.tile);
  list.pointer("counters", "uint", Access::write, arguments.counters);
  list_memory(list, "scratch", kernel.type, Access::write, arguments.scratch);
}

GeneratedKernel generate(const MatvecKernel& kernel);
GeneratedKernel generate(const SymmetricMatvecKernel& kernel);

}  // namespace kiln::generator

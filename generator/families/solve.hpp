// The triangular solve family. Every kernel substitutes and none inverts a block, which keeps the backward error small
// in each component however ill-conditioned the triangle is.
//
// A product with a triangle can work in place too, if it goes the other way round. So the kernels that serve batches
// have a variant that multiplies.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

enum class Solvers {
  one_item,        // CPUs, and the last resort
  one_group,       // solves a panel of rows, while other groups update the rows below it
  chained_groups,  // NVIDIA: a group for each block of rows, which waits for the blocks before it. A batch of x shares
                   // one A
  teams,           // for a batch on a GPU: each entry has an item for each row, and a group has whole entries
};

// One right-hand side, and any storage.
struct VectorSolveKernel {
  Type type = Type::float32;
  Solvers solvers = Solvers::one_item;
  int block = 1;  // the rows that a group solves together
  int register_reals = 4;
  bool multiplies = false;  // only one_item does

  static constexpr int items_per_row = 4;

  [[nodiscard]] bool takes_batch() const { return solvers == Solvers::one_item || solvers == Solvers::teams; }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, type, solvers, block, register_reals, multiplies);
  }
};

struct VectorSolveArguments {
  MatrixView a{};  // with contiguous columns
  bool transposed = false;
  bool unit_diagonal = false;
  VectorView x{};
  Memory counters{};
  // For one_group, in the order of solving: the launch solves the rows from `first` to `end`. The unknowns from
  // `pending` to `first` are known, but have not yet been taken out of any later row.
  std::int64_t pending = 0;
  std::int64_t first = 0;
  std::int64_t end = 0;
};

template <class List>
void list_operands(List& list, const VectorSolveKernel& kernel, const VectorSolveArguments& arguments) {
  list_band(list, kernel.type, arguments.a);
  list.integer("transposed", arguments.transposed);
  list.integer("unit_diagonal", arguments.unit_diagonal);
  list_vector(list, "x", kernel.type, Access::write, arguments.x);
  if (kernel.takes_batch()) {
    list_entries(list, "a", arguments.a.memory, arguments.a.batch_stride);
    list_entries(list, "x", arguments.x.memory, arguments.x.batch_stride);
    list.integer("batch", arguments.x.batch);
  }
  if (kernel.solvers == Solvers::chained_groups) {
    list.integer("x_stride", arguments.x.batch_stride);
    list.integer("chains", arguments.x.batch);
    list.pointer("counters", "uint", Access::write, arguments.counters);
  }
  if (kernel.solvers != Solvers::one_group) return;
  list.integer("pending", arguments.pending);
  list.integer("first", arguments.first);
  list.integer("end", arguments.end);
}

// Many right-hand sides, and a lower triangle of at most `rows` rows with any strides.
struct BlockSolveKernel {
  Type type = Type::float32;
  int rows = 1;
  int columns = 1;         // of B, at a time
  int register_reals = 0;  // not 0 if a group is one item
  int strip = 0;           // on a GPU: the rows of one column that an item keeps
  bool multiplies = false;

  // An item has a whole column, and a group the columns of several entries.
  [[nodiscard]] bool is_bunched() const { return strip == rows; }
  [[nodiscard]] int group_size() const { return strip == 0 ? 1 : rows / strip * columns; }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, type, rows, columns, register_reals, strip, multiplies);
  }
};

// If alpha is 0 the solution is 0, even where B has been scaled already.
struct BlockSolveArguments {
  ScalarOperand alpha{};
  bool is_scaled = false;
  MatrixView a{};
  bool unit_diagonal = false;
  MatrixView b{};
  bool inverts = false;  // B counts as the identity, whose zeros above the diagonal stay out of the arithmetic
};

template <class List>
void list_operands(List& list, const BlockSolveKernel& kernel, const BlockSolveArguments& arguments) {
  list.integer("m", arguments.b.rows);
  list.integer("n", arguments.b.columns);
  list.integer("batch", arguments.b.batch);
  list_scalar(list, "alpha", kernel.type, arguments.alpha);
  list.integer("is_scaled", arguments.is_scaled);
  list_matrix(list, "a", kernel.type, Access::read, arguments.a);
  list.integer("a_conjugate", arguments.a.conjugate);
  list.integer("unit_diagonal", arguments.unit_diagonal);
  list_matrix(list, "b", kernel.type, Access::write, arguments.b);
  list.integer("inverts", arguments.inverts);
}

GeneratedKernel generate(const VectorSolveKernel& kernel);
GeneratedKernel generate(const BlockSolveKernel& kernel);

}  // namespace kiln::generator

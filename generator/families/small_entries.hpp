// Kernels for the many small entries of a batch on a GPU, where the usual work-group would be mostly idle. Each entry
// has a team of neighbouring items, which reads its operands once.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// The three walks of a matrix-vector product, and the two updates.
enum class RowWork { across, along, both, rank_1, rank_2 };

// Level 2, with an item for each row of A.
struct SmallLevel2Kernel {
  Type type = Type::float32;
  RowWork work = RowWork::across;
  int group_size = 8;  // and the most rows or columns

  static constexpr int least_team = 8;
  // Places within an entry have 32 bits.
  static constexpr std::int64_t max_stride = 1 << 22;

  [[nodiscard]] bool is_update() const { return work == RowWork::rank_1 || work == RowWork::rank_2; }
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, work, group_size); }
};

// A has contiguous columns. A symmetric product takes it as `off_diagonal` gives it.
struct SmallLevel2Arguments {
  ScalarOperand alpha{};
  MatrixView a{};
  VectorView x{};
  VectorView y{};
  ScalarOperand beta{};       // of a product
  bool conjugates_x = false;  // of an update
  bool conjugates_y = false;
};

template <class List>
void list_operands(List& list, const SmallLevel2Kernel& kernel, const SmallLevel2Arguments& arguments) {
  const auto& [alpha, a, x, y, beta, conjugates_x, conjugates_y] = arguments;
  list.integer("batch", a.batch);
  list_scalar(list, "alpha", kernel.type, alpha);
  list_band(list, kernel.type, a, kernel.is_update() ? Access::write : Access::read);
  list_entries(list, "a", a.memory, a.batch_stride);
  list_vector(list, "x", kernel.type, Access::read, x);
  list_entries(list, "x", x.memory, x.batch_stride);
  list_vector(list, "y", kernel.type, kernel.is_update() ? Access::read : Access::write, y);
  list_entries(list, "y", y.memory, y.batch_stride);
  if (!kernel.is_update()) return list_scalar(list, "beta", kernel.type, beta);
  list.integer("conjugates_x", conjugates_x);
  list.integer("conjugates_y", conjugates_y);
}

// Level 3, with an item for each column of C.
struct SmallProductKernel {
  Type type = Type::float32;
  int side = 8;  // the most rows of C, and the items of a team
  int group_size = 8;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, side, group_size); }
};

// A triangular C has no more columns than rows.
struct SmallProductArguments {
  ScalarOperand alpha{};
  MatrixView a{};
  MatrixView b{};
  ScalarOperand beta{};
  MatrixView c{};
  bool mirrors_a = false;    // A is one triangle of a symmetric or Hermitian matrix
  bool adds_mirror = false;  // C also gets the transpose of alpha * A * B, or its adjoint if C is Hermitian
};

template <class List>
void list_operands(List& list, const SmallProductKernel& kernel, const SmallProductArguments& arguments) {
  const auto& [alpha, a, b, beta, c, mirrors_a, adds_mirror] = arguments;
  list.integer("m", c.rows);
  list.integer("n", c.columns);
  list.integer("k", a.columns);
  list.integer("batch", c.batch);
  list_scalar(list, "alpha", kernel.type, alpha);
  list_matrix(list, "a", kernel.type, Access::read, a);
  list_mask(list, "a", a);
  list.integer("a_conjugate", a.conjugate);
  list_matrix(list, "b", kernel.type, Access::read, b);
  list.integer("b_conjugate", b.conjugate);
  list_scalar(list, "beta", kernel.type, beta);
  list_matrix(list, "c", kernel.type, Access::write, c);
  list_mask(list, "c", c);
  list.integer("mirrors_a", mirrors_a);
  list.integer("adds_mirror", adds_mirror);
}

GeneratedKernel generate(const SmallLevel2Kernel& kernel);
GeneratedKernel generate(const SmallProductKernel& kernel);

}  // namespace kiln::generator

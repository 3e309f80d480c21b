// Views: the vectors, matrices and scalars that kernels work on, as places in device memory.
//
// A view stands for a whole batch. All operands of a routine have the same `batch`, which is 1 for a plain call, and
// one that all entries share has a `batch_stride` of 0.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <utility>

#include "generator/types.hpp"

namespace kiln::generator {

struct Memory {
  const void* handle = nullptr;  // a cl_mem or an SVM pointer
  bool is_svm = false;
  std::int64_t offset = 0;  // offsets and strides count elements
  // If not negative, `handle` holds a pointer to each entry of a batch, from this one on. The batch stride then counts
  // pointers, and `offset` starts where they lead.
  std::int64_t table = -1;
  bool is_skewed = false;  // a buffer on the caller's host memory, which starts at no multiple of 16 bytes

  [[nodiscard]] bool is_table() const { return table >= 0; }
  [[nodiscard]] Memory operator+(std::int64_t elements) const {
    return {handle, is_svm, offset + elements, table, is_skewed};
  }
  [[nodiscard]] Memory of_entry(std::int64_t entry, std::int64_t batch_stride) const {
    Memory moved = *this;
    (is_table() ? moved.table : moved.offset) += entry * batch_stride;
    return moved;
  }
};

// `memory` is the first element, so it is the highest address if the increment is negative.
struct VectorView {
  Memory memory;
  Type type = Type::float32;
  std::int64_t increment = 1;
  std::int64_t batch_stride = 0;
  std::int64_t batch = 1;

  [[nodiscard]] VectorView from(std::int64_t first) const {
    return {memory + first * increment, type, increment, batch_stride, batch};
  }
  [[nodiscard]] VectorView entries(std::int64_t first, std::int64_t count = 1) const {
    return {memory.of_entry(first, batch_stride), type, increment, batch_stride, count};
  }
};

// More diagonals than any matrix has, with room to shift.
inline constexpr std::int64_t all_diagonals = std::int64_t{1} << 60;

// Every kind of BLAS matrix. Element (i, j) lies at
//   i * row_stride + row_stride_growth * i * (i + 1) / 2 + j * column_stride + column_stride_growth * j * (j + 1) / 2
// and exists if -above <= i - j <= below; the others count as zero. So a triangle has `above` or `below` 0, band
// storage is a stride one less than the leading dimension, and in packed storage the stride grows by 1 or -1 with each
// column.
struct MatrixView {
  Memory memory;
  Type type = Type::float32;
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  std::int64_t row_stride = 1;
  std::int64_t column_stride = 1;
  std::int64_t batch_stride = 0;
  std::int64_t batch = 1;
  bool conjugate = false;
  bool real_diagonal = false;  // the triangle of a Hermitian matrix
  std::int64_t below = all_diagonals;
  std::int64_t above = all_diagonals;
  std::int64_t row_stride_growth = 0;
  std::int64_t column_stride_growth = 0;

  [[nodiscard]] bool has_contiguous_columns() const { return row_stride == 1 && row_stride_growth == 0; }
  [[nodiscard]] bool is_empty() const { return rows == 0 || columns == 0 || batch <= 0; }
  [[nodiscard]] bool is_masked() const { return below < rows - 1 || above < columns - 1 || real_diagonal; }
  [[nodiscard]] bool has_elements() const { return !is_empty() && below > -columns && above > -rows; }
  [[nodiscard]] bool is_lower() const { return above <= 0; }
  [[nodiscard]] std::int64_t diagonals() const { return std::min(below, rows - 1) + std::min(above, columns - 1) + 1; }

  // Whether it is unmasked, its strides count upwards, and every line of every entry starts at a multiple of 16 bytes.
  [[nodiscard]] bool has_aligned_lines() const {
    const std::uintptr_t base = memory.is_svm ? reinterpret_cast<std::uintptr_t>(memory.handle) : 0;
    const std::int64_t strides = (row_stride == 1 ? column_stride : row_stride) | batch_stride;
    const std::uint64_t size = size_of(type), starts = (base + memory.offset * size) | strides * size;
    return !memory.is_table() && !memory.is_skewed && !is_masked() && strides >= 0 && starts % 16 == 0;
  }

  [[nodiscard]] MatrixView transposed() const {
    MatrixView view = *this;
    std::swap(view.rows, view.columns);
    std::swap(view.row_stride, view.column_stride);
    std::swap(view.below, view.above);
    std::swap(view.row_stride_growth, view.column_stride_growth);
    return view;
  }

  [[nodiscard]] MatrixView conjugated() const {
    MatrixView view = *this;
    view.conjugate = is_complex(type) && !conjugate;
    return view;
  }

  [[nodiscard]] MatrixView adjoint() const { return transposed().conjugated(); }

  [[nodiscard]] MatrixView triangle(Uplo uplo) const {
    MatrixView view = *this;
    (uplo == Uplo::lower ? view.above : view.below) = 0;
    return view;
  }

  // Of a square matrix with contiguous columns: the strides that it has if only that triangle takes memory.
  [[nodiscard]] MatrixView packed(Uplo uplo) const {
    MatrixView view = *this;
    view.column_stride = uplo == Uplo::lower ? rows : 0;
    view.column_stride_growth = uplo == Uplo::lower ? -1 : 1;
    return view;
  }

  [[nodiscard]] MatrixView hermitian() const {
    MatrixView view = *this;
    view.real_diagonal = is_complex(type);
    return view;
  }

  // Of a triangle.
  [[nodiscard]] MatrixView without_diagonal() const {
    MatrixView view = *this;
    (is_lower() ? view.above : view.below) = -1;
    view.real_diagonal = false;
    return view;
  }

  // Of a symmetric or Hermitian matrix: the triangle that is not stored, without the diagonal.
  [[nodiscard]] MatrixView mirrored() const {
    return real_diagonal ? without_diagonal().adjoint() : without_diagonal().transposed();
  }

  [[nodiscard]] MatrixView block(std::int64_t row, std::int64_t column, std::int64_t height, std::int64_t width) const {
    MatrixView view = *this;
    view.memory.offset += row * row_stride + column * column_stride + row_stride_growth * row * (row + 1) / 2 +
                          column_stride_growth * column * (column + 1) / 2;
    view.rows = height;
    view.columns = width;
    view.row_stride += row_stride_growth * row;
    view.column_stride += column_stride_growth * column;
    view.below -= row - column;
    view.above += row - column;
    return view;
  }

  [[nodiscard]] MatrixView rows_from(std::int64_t first, std::int64_t count) const {
    return block(first, 0, count, columns);
  }
  [[nodiscard]] MatrixView columns_from(std::int64_t first, std::int64_t count) const {
    return block(0, first, rows, count);
  }

  [[nodiscard]] MatrixView entries(std::int64_t first, std::int64_t count = 1) const {
    MatrixView view = *this;
    view.memory = memory.of_entry(first, batch_stride);
    view.batch = count;
    return view;
  }

  // Of plain storage: the same elements with both indices counting down.
  [[nodiscard]] MatrixView reversed() const {
    MatrixView view = *this;
    view.memory.offset += (rows - 1) * row_stride + (columns - 1) * column_stride;
    view.row_stride = -row_stride;
    view.column_stride = -column_stride;
    std::swap(view.below, view.above);
    return view;
  }
};

// The triangle that the lines of a matrix make if they are taken for columns.
inline Uplo as_columns(Layout layout, Uplo uplo) {
  return (layout == Layout::column_major) == (uplo == Uplo::lower) ? Uplo::lower : Uplo::upper;
}

inline MatrixView applied(Op op, const MatrixView& view) {
  if (op == Op::none) return view;
  return op == Op::transpose ? view.transposed() : view.adjoint();
}

// Routines multiply from the left, and B * A is the transpose of A^T * B^T.
inline MatrixView from_the_left(Side side, const MatrixView& view) {
  return side == Side::left ? view : view.transposed();
}

// The second factor in an update of a symmetric or Hermitian C.
inline MatrixView counterpart(const MatrixView& factor, const MatrixView& c) {
  return c.real_diagonal ? factor.adjoint() : factor.transposed();
}

inline MatrixView as_row(const VectorView& vector, std::int64_t length) {
  return {vector.memory, vector.type, 1, length, 1, vector.increment, vector.batch_stride, vector.batch};
}

// One general matrix, as a batch of rows.
inline MatrixView columns_as_entries(const MatrixView& matrix) {
  return {matrix.memory,  matrix.type,     1, matrix.rows, 1, matrix.row_stride, matrix.column_stride,
          matrix.columns, matrix.conjugate};
}

inline VectorView first_column(const MatrixView& matrix) {
  return {matrix.memory, matrix.type, matrix.row_stride, matrix.batch_stride, matrix.batch};
}

// `value`, unless there is `memory`. Kernels take both, so where a scalar lives makes no new variant.
struct ScalarOperand {
  std::complex<double> value;
  Memory memory{};
  // For complex kernels, the factor on the imaginary part in `memory`: -1 conjugates, and 0 says that it holds a real.
  double imaginary_factor = 1;
  // For fused kernels, what `memory` holds. Its offset then counts reals.
  Type held = Type::float32;
  std::int64_t batch_stride = 0;  // only level 1 and GEMM take a scalar for each entry

  [[nodiscard]] bool is_known(double number) const { return memory.handle == nullptr && value == number; }
  [[nodiscard]] bool is_fraction() const {
    return memory.handle == nullptr && std::abs(value.real() - std::trunc(value.real())) > 0;
  }
  [[nodiscard]] ScalarOperand conjugated() const { return {std::conj(value), memory, -imaginary_factor}; }
  [[nodiscard]] ScalarOperand from_entry(std::int64_t first) const {
    return {value, memory.of_entry(first, batch_stride), imaginary_factor, held, batch_stride};
  }
};

}  // namespace kiln::generator

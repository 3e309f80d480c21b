// Every way in which BLAS stores a matrix, in one description. A vector is a matrix with one column.
#pragma once

#include <kiln/enums.hpp>

#include <functional>

#include "reference/numbers.hpp"

namespace kiln::reference {

enum class Packing { full, band, packed };
enum class Structure { general, triangular, symmetric, hermitian };

struct Range {
  int64_t begin = 0;
  int64_t end = 0;
};

// Which elements of a matrix are stored, and where. A line is a column of a column-major matrix, or a row of a
// row-major one.
struct Form {
  int64_t rows = 0;
  int64_t columns = 0;
  Layout layout = Layout::column_major;
  int64_t ld = 1;        // if negative, the first line has the highest address
  int64_t below = rows;  // the diagonals that are stored on each side of the main one
  int64_t above = columns;
  Packing packing = Packing::full;
  Structure structure = Structure::general;
  Diag diag = Diag::non_unit;

  // Its lines are single elements, so its leading dimension is its increment.
  static Form vector(int64_t n, int64_t inc = 1) { return {n, 1, Layout::row_major, inc}; }
  // With a leading dimension that leaves so many elements between the lines.
  [[nodiscard]] Form padded(int64_t padding) const;

  [[nodiscard]] bool by_columns() const { return layout == Layout::column_major; }
  [[nodiscard]] bool is_mirrored() const {
    return structure == Structure::symmetric || structure == Structure::hermitian;
  }
  [[nodiscard]] bool stores(int64_t row, int64_t column) const {
    return row - column <= below && column - row <= above;
  }
  [[nodiscard]] int64_t lines() const { return by_columns() ? columns : rows; }
  [[nodiscard]] int64_t line_length() const;
  [[nodiscard]] int64_t stored_elements() const;
  // From the lowest address to the highest, in elements.
  [[nodiscard]] int64_t extent() const;
  // Of a stored element, from the lowest address.
  [[nodiscard]] int64_t place(int64_t row, int64_t column) const;
  [[nodiscard]] Range stored_in_row(int64_t row) const;
  [[nodiscard]] Range stored_in_column(int64_t column) const;

  // Visits (row, column) line by line.
  void for_each_stored(const std::function<void(int64_t, int64_t)>& visit) const;
};

// An operand as the reference sees it. Its elements come from a function, so a huge one needs no memory on the host.
struct Matrix {
  Type type = Type::float32;
  Form form;
  std::function<Number(int64_t row, int64_t column)> stored{};
  // If its elements repeat after so many rows or columns, a longer sum costs no more than that.
  int64_t period = std::numeric_limits<int64_t>::max();
  int64_t planted_row = 0;  // one that does not repeat, which only a search looks at

  // The element of the matrix that the memory stands for, whether it is stored or implied.
  [[nodiscard]] Number at(int64_t row, int64_t column = 0) const;
};

}  // namespace kiln::reference

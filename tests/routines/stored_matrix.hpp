// Every way in which BLAS stores a matrix, in one description.
#pragma once

#include <functional>

#include "support/array.hpp"

namespace kiln::test {

enum class Format { full, band, packed };
enum class Structure { general, triangular, symmetric, hermitian };

struct Range {
  int64_t begin = 0;
  int64_t end = 0;
};

// A line is a column of a column-major matrix, or a row of a row-major one.
struct Form {
  int64_t rows = 0;
  int64_t columns = 0;
  Layout layout = Layout::column_major;
  int64_t ld = 1;        // if negative, the first line has the highest address
  int64_t below = rows;  // the diagonals that are stored on each side of the main one
  int64_t above = columns;
  Format format = Format::full;
  Structure structure = Structure::general;
  Diag diag = Diag::non_unit;

  static Form vector(int64_t n, int64_t inc) { return {n, 1, Layout::row_major, inc}; }

  [[nodiscard]] bool by_columns() const { return layout == Layout::column_major; }
  [[nodiscard]] bool is_mirrored() const {
    return structure == Structure::symmetric || structure == Structure::hermitian;
  }
  [[nodiscard]] int64_t lines() const { return by_columns() ? columns : rows; }
  [[nodiscard]] int64_t line_length() const;
  [[nodiscard]] int64_t extent() const;
  [[nodiscard]] int64_t place(int64_t row, int64_t column) const;
  [[nodiscard]] Range stored_in_row(int64_t row) const;
  [[nodiscard]] Range stored_in_column(int64_t column) const;

  // Visits (row, column) line by line.
  void for_each_stored(const std::function<void(int64_t, int64_t)>& visit) const;
};

// A copy of an operand's memory, guards included.
struct HostMatrix {
  Type type;
  Form form;
  int64_t start;
  std::vector<std::byte> bytes;

  [[nodiscard]] std::size_t byte_of(int64_t place) const { return (start + place) * generator::size_of(type); }
  [[nodiscard]] Number stored(int64_t row, int64_t column) const;
  void set(int64_t row, int64_t column, Number value);

  // The element of the matrix that the memory stands for.
  [[nodiscard]] Number at(int64_t row, int64_t column) const;
};

// A matrix in device memory. All is NaN until it is filled, and what BLAS must not use stays so.
class StoredMatrix {
 public:
  // The memory has room for `extent` elements even if the form needs fewer.
  StoredMatrix(Device& device, Type type, const Form& form, const Placement& placement, int64_t extent = 0);

  void fill(const std::function<Number(int64_t, int64_t)>& element);
  // For libraries that compute with what they should ignore.
  void replace_nans_with_zeros();
  void restore() { array_.write(initial_.bytes); }

  [[nodiscard]] const Array& array() const { return array_; }
  [[nodiscard]] int64_t ld() const { return initial_.form.ld; }
  [[nodiscard]] const HostMatrix& initial() const { return initial_; }
  [[nodiscard]] HostMatrix read(const Form& form) const;

  // All but the elements that `result` stores has kept its bits.
  Verdict is_unchanged_around(HostMatrix result) const;

 private:
  Array array_;
  HostMatrix initial_;
};

}  // namespace kiln::test

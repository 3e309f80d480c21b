// An array of Fortran, which may be a section with gaps or negative steps.
//
// Increments, leading dimensions and strides count its elements, in Fortran's order, as they would in a copy without
// gaps. The exception is one that matches the section: counted in memory, it leads from column to column.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln::c {

struct Spacing {
  std::int64_t columns = 0;  // a leading dimension or an increment, or 0 if there is none
  std::int64_t entries = 0;  // the stride of a batch
};

// kilnblas.f90 declares it too. An array of rank 1 is one row, and so is a vector. A bare pointer has no extents.
struct Section {
  std::byte* first = nullptr;
  std::int64_t element_bytes = 0;
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  std::byte* second_row = first;  // these two are `first` if there is no second
  std::byte* second_column = first;

  [[nodiscard]] std::int64_t size() const { return rows * columns; }
  // In bytes.
  [[nodiscard]] std::int64_t row_step() const { return second_row - first; }
  [[nodiscard]] std::int64_t column_step() const { return second_column - first; }
  [[nodiscard]] std::byte* at(std::int64_t index) const {
    if (is_contiguous()) return first + index * element_bytes;
    return first + index % rows * row_step() + index / rows * column_step();
  }

  [[nodiscard]] bool is_contiguous() const;

  // These take what the caller gave for a matrix with `height` rows.

  // For a copy without gaps.
  [[nodiscard]] Spacing in_elements(std::int64_t height, Spacing given) const;
  // For the memory from `first` on. None if the matrix does not lie there as BLAS needs it to.
  [[nodiscard]] std::optional<Spacing> in_memory(std::int64_t height, Spacing given) const;
  [[nodiscard]] bool is_matched_by(std::int64_t height, Spacing given) const;

 private:
  [[nodiscard]] bool has_adjacent_rows() const { return rows == 1 || row_step() == element_bytes; }
};

}  // namespace kiln::c

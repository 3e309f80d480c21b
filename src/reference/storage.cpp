// Full, band and packed storage, as the reference BLAS and CBLAS define them.
#include "reference/storage.hpp"

#include <algorithm>

namespace kiln::reference {
namespace {

int64_t triangle_number(int64_t side) { return side > 0 ? side * (side + 1) / 2 : 0; }

}  // namespace

Form Form::padded(int64_t padding) const {
  Form form = *this;
  form.ld = std::max<int64_t>(line_length(), 1) + padding;
  return form;
}

int64_t Form::line_length() const {
  if (packing == Packing::band) return below + 1 + above;
  return by_columns() ? rows : columns;
}

int64_t Form::stored_elements() const {
  const auto corner = [](int64_t side, int64_t depth) { return triangle_number(side) - triangle_number(side - depth); };
  return rows * columns - corner(rows - 1 - below, columns) - corner(columns - 1 - above, rows);
}

int64_t Form::extent() const {
  if (rows == 0 || columns == 0) return 0;
  if (packing == Packing::packed) return triangle_number(rows);
  return (lines() - 1) * std::abs(ld) + line_length();
}

int64_t Form::place(int64_t row, int64_t column) const {
  const int64_t line = by_columns() ? column : row, along = by_columns() ? row : column;
  const int64_t before_diagonal = by_columns() ? above : below;
  if (packing == Packing::full) return (ld < 0 ? line - (lines() - 1) : line) * ld + along;
  if (packing == Packing::band) return line * ld + before_diagonal + along - line;
  return along + (before_diagonal > 0 ? triangle_number(line) : line * rows - triangle_number(line));
}

Range Form::stored_in_row(int64_t row) const {
  return {std::clamp<int64_t>(row - below, 0, columns), std::min(row + above + 1, columns)};
}

Range Form::stored_in_column(int64_t column) const {
  return {std::clamp<int64_t>(column - above, 0, rows), std::min(column + below + 1, rows)};
}

void Form::for_each_stored(const std::function<void(int64_t, int64_t)>& visit) const {
  for (int64_t line = 0; line < lines(); ++line) {
    const auto [begin, end] = by_columns() ? stored_in_column(line) : stored_in_row(line);
    for (int64_t i = begin; i < end; ++i) by_columns() ? visit(i, line) : visit(line, i);
  }
}

Number Matrix::at(int64_t row, int64_t column) const {
  const bool is_hermitian = form.structure == Structure::hermitian;
  if (row == column && form.diag == Diag::unit) return 1;
  if (row == column && is_hermitian) return stored(row, column).real();
  if (form.stores(row, column)) return stored(row, column);
  std::swap(row, column);
  if (!form.is_mirrored() || !form.stores(row, column)) return 0;
  return is_hermitian ? std::conj(stored(row, column)) : stored(row, column);
}

}  // namespace kiln::reference

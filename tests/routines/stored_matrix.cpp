#include "routines/stored_matrix.hpp"

#include <cmath>
#include <cstring>

namespace kiln::test {

int64_t Form::line_length() const {
  if (format == Format::band) return below + 1 + above;
  return by_columns() ? rows : columns;
}

int64_t Form::extent() const {
  if (rows == 0 || columns == 0) return 0;
  if (format == Format::packed) return rows * (rows + 1) / 2;
  return (lines() - 1) * std::abs(ld) + line_length();
}

int64_t Form::place(int64_t row, int64_t column) const {
  const int64_t line = by_columns() ? column : row, along = by_columns() ? row : column;
  const int64_t before_diagonal = by_columns() ? above : below;
  if (format == Format::full) return (ld < 0 ? line - (lines() - 1) : line) * ld + along;
  if (format == Format::band) return line * ld + before_diagonal + along - line;
  if (before_diagonal > 0) return line * (line + 1) / 2 + along;
  return line * rows - line * (line - 1) / 2 + along - line;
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

Number HostMatrix::stored(int64_t row, int64_t column) const {
  return load(type, &bytes[byte_of(form.place(row, column))]);
}

void HostMatrix::set(int64_t row, int64_t column, Number value) {
  store(type, value, &bytes[byte_of(form.place(row, column))]);
}

Number HostMatrix::at(int64_t row, int64_t column) const {
  const bool hermitian = form.structure == Structure::hermitian;
  if (row == column && form.diag == Diag::unit) return 1;
  if (row == column && hermitian) return stored(row, column).real();
  if (row - column <= form.below && column - row <= form.above) return stored(row, column);
  if (!form.is_mirrored() || std::abs(row - column) > form.below + form.above) return 0;
  const int64_t mirror_row = column, mirror_column = row;
  const Number mirror = stored(mirror_row, mirror_column);
  return hermitian ? std::conj(mirror) : mirror;
}

StoredMatrix::StoredMatrix(Device& device, Type type, const Form& form, const Placement& placement, int64_t extent)
    : array_(Array::blank(device, type, Shape::vector(std::max(form.extent(), extent)), placement)),
      initial_{type, form, static_cast<int64_t>(array_.offset()), array_.bytes()} {}

void StoredMatrix::fill(const std::function<Number(int64_t, int64_t)>& element) {
  const Form& form = initial_.form;
  form.for_each_stored([&](int64_t row, int64_t column) {
    if (row == column && form.diag == Diag::unit) return;
    Number value = element(row, column);
    if (row == column && form.structure == Structure::hermitian) value.imag(nan);
    initial_.set(row, column, value);
  });
  restore();
}

void StoredMatrix::replace_nans_with_zeros() {
  const Type part = real_type(initial_.type);
  for (std::size_t byte = 0; byte < initial_.bytes.size(); byte += generator::size_of(part)) {
    if (std::isnan(load(part, &initial_.bytes[byte]).real())) store(part, 0, &initial_.bytes[byte]);
  }
  restore();
}

HostMatrix StoredMatrix::read(const Form& form) const { return {initial_.type, form, initial_.start, array_.bytes()}; }

Verdict StoredMatrix::is_unchanged_around(HostMatrix result) const {
  result.form.for_each_stored([&](int64_t row, int64_t column) {
    const std::size_t byte = result.byte_of(result.form.place(row, column));
    std::memcpy(&result.bytes[byte], &initial_.bytes[byte], generator::size_of(result.type));
  });
  return array_.compare_bits(result.bytes);
}

}  // namespace kiln::test

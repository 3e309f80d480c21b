#include "routines/stored_matrix.hpp"

#include <cmath>
#include <cstring>

namespace kiln::test {

Number HostMatrix::stored(int64_t row, int64_t column) const {
  return load(type, &bytes[byte_of(form.place(row, column))]);
}

void HostMatrix::set(int64_t row, int64_t column, Number value) {
  store(type, value, &bytes[byte_of(form.place(row, column))]);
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

// Reads sizes off each form of array, and words the errors of those that do not fit.
#include "sizes.hpp"

#include <cmath>

namespace kiln::python {
namespace {

bool fits(int64_t found, int64_t& size) {
  if (size == unknown) size = found;
  return size == found;
}

// `entry` is the shape that its last axes must have.
void refuse_shape(const ArrayCall& call, const Operand& array, std::initializer_list<int64_t> entry) {
  Shape shape = array.shape();
  std::ranges::copy_backward(entry, shape.end());
  call.require_shape(array, shape);
}

}  // namespace

void fit_vector(const ArrayCall& call, const Operand& vector, int64_t& length) {
  if (!fits(vector.columns().size, length)) refuse_shape(call, vector, {length});
}

void fit_matrix(const ArrayCall& call, const Operand& matrix, int64_t& rows, int64_t& columns) {
  const bool rows_fit = fits(matrix.rows().size, rows), columns_fit = fits(matrix.columns().size, columns);
  if (!rows_fit || !columns_fit) refuse_shape(call, matrix, {rows, columns});
}

void fit_square(const ArrayCall& call, const Operand& matrix, int64_t& order) {
  if (order == unknown && matrix.rows().size != matrix.columns().size)
    call.refuse("{} has shape {}, but must be square", matrix.name, text_of(matrix.shape()));
  fit_matrix(call, matrix, order, order);
}

void fit_band(const ArrayCall& call, const Operand& band, int64_t& order, int64_t& outer_diagonals) {
  if (band.rows().size == 0) call.refuse("{} has no rows, but must have one for each diagonal", band.name);
  if (outer_diagonals == unknown) outer_diagonals = band.rows().size - 1;
  int64_t rows = outer_diagonals + 1;
  fit_matrix(call, band, rows, order);
}

void fit_packed(const ArrayCall& call, const Operand& packed, int64_t& order) {
  const int64_t length = packed.columns().size;
  const auto found = static_cast<int64_t>(std::sqrt(2 * static_cast<double>(length)));
  if (packed_length(found) != length)
    call.refuse("{} has {} elements, but must have n * (n + 1) / 2", packed.name, length);
  if (!fits(found, order)) refuse_shape(call, packed, {packed_length(order)});
}

}  // namespace kiln::python

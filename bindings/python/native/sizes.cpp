// Reads sizes off each form of array, and words the errors of those that do not fit.
#include "sizes.hpp"

#include <cmath>

namespace kiln::python {
namespace {

bool fits(int64_t found, int64_t& size) {
  if (size == unknown) size = found;
  return size == found;
}

}  // namespace

void fit_vector(const ArrayCall& call, const Operand& vector, int64_t& length) {
  if (!fits(vector.length(), length)) call.require_shape(vector, {length});
}

void fit_matrix(const ArrayCall& call, const Operand& matrix, int64_t& rows, int64_t& columns) {
  const bool rows_fit = fits(matrix.rows().size, rows), columns_fit = fits(matrix.columns().size, columns);
  if (!rows_fit || !columns_fit) call.require_shape(matrix, {rows, columns});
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
  const auto found = static_cast<int64_t>(std::sqrt(2 * static_cast<double>(packed.length())));
  if (packed_length(found) != packed.length())
    call.refuse("{} has {} elements, but must have n * (n + 1) / 2", packed.name, packed.length());
  if (!fits(found, order)) call.require_shape(packed, {packed_length(order)});
}

}  // namespace kiln::python

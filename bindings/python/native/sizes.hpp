// Takes the sizes of a BLAS call from its arrays. Each function sets those of its sizes that are still unknown, and
// refuses an array that does not agree with the others. They look at its last axes, and not at its stack.
#pragma once

#include "call.hpp"

namespace kiln::python {

inline constexpr int64_t unknown = -1;

void fit_vector(const ArrayCall& call, const Operand& vector, int64_t& length);
inline void require_length(const ArrayCall& call, const Operand& vector, int64_t length) {
  fit_vector(call, vector, length);
}
void fit_matrix(const ArrayCall& call, const Operand& matrix, int64_t& rows, int64_t& columns);

// The three ways to store a triangle. Bands and packed triangles are LAPACK's, which are column-major.
void fit_square(const ArrayCall& call, const Operand& matrix, int64_t& order);
void fit_band(const ArrayCall& call, const Operand& band, int64_t& order, int64_t& outer_diagonals);
void fit_packed(const ArrayCall& call, const Operand& packed, int64_t& order);

constexpr int64_t packed_length(int64_t order) { return order * (order + 1) / 2; }

}  // namespace kiln::python

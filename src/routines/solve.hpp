// Triangular solves, with one right-hand side or many.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// x = inverse(A) * x, for a triangle in any storage.
void vector_solve(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x);

// B = alpha * inverse(A) * B.
void matrix_solve(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b);

void list_vector_solve(const Variants& variants);
void list_matrix_solve(const Variants& variants);

}  // namespace kiln::routines

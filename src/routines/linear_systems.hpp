// Solves, inverses and least squares by the factorisations of factor.hpp. Pivots without memory stand for no swaps.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// B = inverse(A) * B or inverse(op(A)) * B, for an A that is factored.
void cholesky_solve(Call& call, const MatrixView& triangle, const MatrixView& b);
void lu_solve(Call& call, Op op, const MatrixView& a, const VectorView& pivots, const MatrixView& b);

// The same after factoring A.
void definite_solve(Call& call, const MatrixView& triangle, const MatrixView& b, const VectorView& info);
void general_solve(Call& call, const MatrixView& a, const VectorView& pivots, const MatrixView& b,
                   const VectorView& info);

// The factors of A become its inverse. `info` gets the place of U's first zero pivot.
void lu_invert(Call& call, const MatrixView& a, const VectorView& pivots, const VectorView& info);

// As LAPACK's gels. B has as many rows as the longer side of A.
void least_squares(Call& call, Op op, const MatrixView& a, const MatrixView& b, const VectorView& info);

void list_cholesky_solve(const Variants& variants);
void list_lu_solve(const Variants& variants);
void list_definite_solve(const Variants& variants);
void list_general_solve(const Variants& variants);
void list_lu_invert(const Variants& variants);
void list_least_squares(const Variants& variants);

}  // namespace kiln::routines

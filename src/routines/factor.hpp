// Cholesky, LU and QR in place, with LAPACK's storage. Pivots and `info` count from 1, and hold int32 or int64.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// A = L * L^H or U^H * U, whichever triangle the view has. `info` gets the order of the first minor that is not
// positive definite, or 0.
void cholesky(Call& call, const MatrixView& triangle, const VectorView& info);

// P * A = L * U, where P is the identity if the pivots have no memory. `info` gets the place of U's first zero pivot.
void lu(Call& call, const MatrixView& a, const VectorView& pivots, const VectorView& info);

// A = Q * R, with Q as the reflectors of reflectors.hpp.
void qr(Call& call, const MatrixView& a, const VectorView& tau);

// B = P * B for the P of so many pivots, or P^T * B if `backwards`.
void swap_rows(Call& call, const MatrixView& b, const VectorView& pivots, std::int64_t count, bool backwards);

// `info` gets the place of the first zero on the diagonal of A, or 0.
void find_zero_pivot(Call& call, const MatrixView& a, const VectorView& info);

void list_cholesky(const Variants& variants);
void list_lu(const Variants& variants);
void list_qr(const Variants& variants);
void list_swap_rows(const Variants& variants);
void list_find_zero_pivot(const Variants& variants);

}  // namespace kiln::routines

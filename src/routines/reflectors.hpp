// Products of Householder reflectors, as QR leaves them: Q = H(1) * ... * H(k), where H(j) = I - tau(j) * v * v^H. The
// vector v is 1 on the diagonal of column j, and is stored below it. If the view of the vectors conjugates them, tau
// counts as conjugated too.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// C = op(Q) * C or C * op(Q). Any op but `none` is the adjoint.
void multiply_by_q(Call& call, Side side, Op op, const MatrixView& vectors, const VectorView& tau, const MatrixView& c);

// The first `count` columns of A hold the vectors, and Q^H is applied to the others.
void reflect_the_rest(Call& call, const MatrixView& a, std::int64_t count, const VectorView& tau);

// The first `count` columns of A hold the vectors, and A becomes the first columns of Q.
void form_q(Call& call, const MatrixView& a, std::int64_t count, const VectorView& tau);

// B gets the elements of A that exist, and those of the identity elsewhere.
void complete_with_identity(Call& call, const MatrixView& a, const MatrixView& b);

void list_multiply_by_q(const Variants& variants);
void list_form_q(const Variants& variants);
void list_complete_with_identity(const Variants& variants);

}  // namespace kiln::routines

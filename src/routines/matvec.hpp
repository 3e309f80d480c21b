// The matrix-vector products of level 2, for every kind of storage.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// y = alpha * A * x + beta * y, on the elements of A that exist. Does nothing if A is empty.
void matvec(Call& call, const ScalarOperand& alpha, const MatrixView& a, const VectorView& x, const ScalarOperand& beta,
            const VectorView& y);

// The same for a batch of small entries, where y may be x. False, having done nothing, if the call is no such batch.
[[nodiscard]] bool small_matvec(Call& call, const ScalarOperand& alpha, const MatrixView& a, const VectorView& x,
                                const ScalarOperand& beta, const VectorView& y);

// The same for the symmetric or Hermitian matrix of which `triangle` is one half.
void symmetric_matvec(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const VectorView& x,
                      const ScalarOperand& beta, const VectorView& y);

// x = A * x.
void triangular_matvec(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x);

void list_matvec(const Variants& variants);
void list_symmetric_matvec(const Variants& variants);
void list_triangular_matvec(const Variants& variants);

}  // namespace kiln::routines

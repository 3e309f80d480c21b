// The level-3 products that are not one GEMM. Each multiplies from the left; for the right, transpose everything.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// C = alpha * A * B + beta * C, for the symmetric or Hermitian A of which `triangle` is one half.
void symm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const MatrixView& b,
          const ScalarOperand& beta, const MatrixView& c);

// C = alpha * A * A^T + beta * C on the triangle C; with A^H if C is Hermitian.
void rank_k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const ScalarOperand& beta,
                   const MatrixView& c);

// The same with B^T or B^H as the second factor.
void mirrored_product(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                      const ScalarOperand& beta, const MatrixView& c);

// C = alpha * A * B^T + alpha * B * A^T + beta * C on the triangle C; with adjoints and conj(alpha) if C is Hermitian.
void rank_2k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                    const ScalarOperand& beta, const MatrixView& c);

// B = alpha * A * B.
void trmm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b);

void list_symm(const Variants& variants);
void list_rank_k_update(const Variants& variants);
void list_mirrored_product(const Variants& variants);
void list_rank_2k_update(const Variants& variants);
void list_trmm(const Variants& variants);

}  // namespace kiln::routines

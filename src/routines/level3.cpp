#include "routines/level3.hpp"

#include "plan/arithmetic.hpp"
#include "routines/gemm.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

MatrixView counterpart(const MatrixView& factor, const MatrixView& c) {
  return c.real_diagonal ? factor.adjoint() : factor.transposed();
}

}  // namespace

void symm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const MatrixView& b,
          const ScalarOperand& beta, const MatrixView& c) {
  {
    const Call::Interim more_follows(call);
    gemm(call, alpha, triangle, b, beta, c);
  }
  gemm(call, alpha, triangle.mirrored(), b, {1}, c);
}

void rank_k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const ScalarOperand& beta,
                   const MatrixView& c, std::int64_t batch) {
  gemm(call, alpha, a, counterpart(a, c), beta, c, batch);
}

void rank_2k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                    const ScalarOperand& beta, const MatrixView& c) {
  {
    const Call::Interim more_follows(call);
    gemm(call, alpha, a, counterpart(b, c), beta, c);
  }
  gemm(call, c.real_diagonal ? alpha.conjugated() : alpha, b, counterpart(a, c), {1}, c);
}

// GEMM cannot work in place, so B moves aside panel by panel. A unit diagonal is the B that stays behind.
void trmm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  if (b.is_empty()) return;
  if (alpha.is_known(0)) return scale(call, {0}, b);
  const std::int64_t column_bytes = b.rows * generator::size_of(b.type);
  const std::int64_t most = plan::power_of_two_within(call.workspace_limit() / 2 / column_bytes);
  const std::int64_t width = std::min(most, b.columns);
  const Call::Temporary aside(call, width * column_bytes);

  for (std::int64_t first = 0; first < b.columns; first += width) {
    const MatrixView panel = b.block(0, first, b.rows, std::min(width, b.columns - first));
    const MatrixView copy = aside.shaped_like(panel);
    {
      const Call::Interim more_follows(call);
      scaled_copy(call, {1}, panel, copy);
    }
    if (diag == Diag::unit) {
      gemm(call, alpha, triangle.without_diagonal(), copy, alpha, panel);
    } else {
      gemm(call, alpha, triangle, copy, {0}, panel);
    }
  }
}

}  // namespace kiln::routines

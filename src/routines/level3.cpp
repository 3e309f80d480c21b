#include "routines/level3.hpp"

#include "plan/arithmetic.hpp"
#include "routines/gemm.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

using std::int64_t;

// GEMM cannot work in place, so B moves aside. A unit diagonal is the B that stays behind.
void multiply_in_place(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag,
                       const MatrixView& b, const Call::Temporary& aside) {
  const MatrixView copy = aside.shaped_like(b);
  scaled_copy(call, {1}, b, copy);
  if (diag == Diag::unit) {
    gemm(call, alpha, triangle.without_diagonal(), copy, alpha, b);
  } else {
    gemm(call, alpha, triangle, copy, {0}, b);
  }
}

}  // namespace

void symm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const MatrixView& b,
          const ScalarOperand& beta, const MatrixView& c) {
  const auto both_triangles = [&] {
    gemm(call, alpha, triangle, b, beta, c);
    gemm(call, alpha, triangle.mirrored(), b, {1}, c);
  };
  call.all_or_nothing(both_triangles, alpha.is_known(0), triangle, b, c);
}

void rank_k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const ScalarOperand& beta,
                   const MatrixView& c) {
  gemm(call, alpha, a, counterpart(a, c), beta, c);
}

void rank_2k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                    const ScalarOperand& beta, const MatrixView& c) {
  const auto both_products = [&] {
    gemm(call, alpha, a, counterpart(b, c), beta, c);
    gemm(call, c.real_diagonal ? alpha.conjugated() : alpha, b, counterpart(a, c), {1}, c);
  };
  call.all_or_nothing(both_products, alpha.is_known(0), a, b, c);
}

// As many whole entries at a time as the workspace holds, or else panels of one.
void trmm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  if (b.is_empty()) return;
  if (alpha.is_known(0)) return scale(call, {0}, b);
  const int64_t column_bytes = b.rows * generator::size_of(b.type), columns = call.temporary_limit() / column_bytes;
  const int64_t width = std::min(plan::power_of_two_within(columns), b.columns);
  const int64_t entries = std::clamp<int64_t>(columns / width, 1, b.batch);
  const Call::Temporary aside(call, entries * width * column_bytes);

  const auto all_panels = [&] {
    for (int64_t entry = 0; entry < b.batch; entry += entries) {
      const int64_t count = std::min(entries, b.batch - entry);
      for (int64_t first = 0; first < b.columns; first += width) {
        const MatrixView panel = b.entries(entry, count).block(0, first, b.rows, std::min(width, b.columns - first));
        multiply_in_place(call, alpha, triangle.entries(entry, count), diag, panel, aside);
      }
    }
  };
  call.all_or_nothing(all_panels, triangle, diag == Diag::unit, b);
}

void list_symm(const Variants& variants) { list_gemm(variants); }
void list_rank_k_update(const Variants& variants) {
  (variants.is_batched ? list_gemm_by_transpose : list_gemm)(variants);
}
void list_rank_2k_update(const Variants& variants) { list_gemm(variants); }

void list_trmm(const Variants& variants) {
  list_scaled_copy(variants);
  list_gemm(variants);
}

}  // namespace kiln::routines

#include "routines/linear_systems.hpp"

#include "plan/arithmetic.hpp"
#include "plan/solve.hpp"
#include "routines/factor.hpp"
#include "routines/gemm.hpp"
#include "routines/level3.hpp"
#include "routines/reflectors.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

using generator::size_of;
using std::int64_t;

// X * U = I is solved row by row, so that X * A - I comes out small, as it does in LAPACK.
void invert_upper(Call& call, const MatrixView& u) {
  const int64_t n = u.rows;
  if (n <= plan::usual_block_rows) {
    const auto through_copy = [&](int64_t first, int64_t count, const Call::Temporary& aside) {
      const MatrixView lower = u.entries(first, count).transposed(), inverse = aside.shaped_like(lower);
      invert(call, lower, Diag::non_unit, inverse);
      scaled_copy(call, {1}, inverse, lower);
    };
    return with_temporary(call, u.batch, n * n * size_of(u.type), through_copy);
  }
  const int64_t split = plan::split_of_triangle(n, plan::usual_block_rows), rest = n - split;
  const MatrixView early = u.block(0, 0, split, split), late = u.block(split, split, rest, rest);
  const MatrixView corner = u.block(0, split, split, rest);
  invert_upper(call, early);
  trmm(call, {-1}, early, Diag::non_unit, corner);
  matrix_solve(call, {1}, late.transposed(), Diag::non_unit, corner.transposed());
  invert_upper(call, late);
}

// Solves X * L = inverse(U) in place of both, from the right. Each block of L's columns moves aside first.
void divide_by_lower(Call& call, const MatrixView& a) {
  const int64_t n = a.rows, column_bytes = n * size_of(a.type);
  const int64_t width = std::min({plan::power_of_two_within(call.temporary_limit() / column_bytes), n, int64_t{512}});
  with_temporary(call, a.batch, width * column_bytes, [&](int64_t entry, int64_t count, const Call::Temporary& aside) {
    const MatrixView x = a.entries(entry, count);
    for (int64_t first = (n - 1) / width * width; first >= 0; first -= width) {
      const int64_t columns = std::min(width, n - first), later = n - first - columns;
      const MatrixView stored = x.block(first, first, n - first, columns).triangle(Uplo::lower).without_diagonal();
      const MatrixView l = aside.shaped_like(stored), own = x.columns_from(first, columns);
      complete_with_identity(call, stored, l);
      fill(call, 0, stored);
      gemm(call, {-1}, x.columns_from(first + columns, later), l.rows_from(columns, later), {1}, own);
      matrix_solve(call, {1}, l.rows_from(0, columns).triangle(Uplo::lower).transposed(), Diag::unit, own.transposed());
    }
  });
}

// `tall` is A or A^H, as Q * R. With it as the matrix, there are too many equations; with its adjoint, too few.
void solve_by_qr(Call& call, bool is_by_adjoint, const MatrixView& tall, const VectorView& tau, const MatrixView& b) {
  const int64_t n = tall.columns;
  const MatrixView r = tall.rows_from(0, n).triangle(Uplo::upper), top = b.rows_from(0, n);
  if (is_by_adjoint) {
    matrix_solve(call, {1}, r.adjoint(), Diag::non_unit, top);
    fill(call, 0, b.rows_from(n, b.rows - n));
    multiply_by_q(call, Side::left, Op::none, tall, tau, b);
  } else {
    multiply_by_q(call, Side::left, Op::conjugate_transpose, tall, tau, b);
    matrix_solve(call, {1}, r, Diag::non_unit, top);
  }
}

MatrixView placement_of(const VectorView& vector) { return as_row(vector, vector.memory.handle != nullptr ? 1 : 0); }

}  // namespace

void cholesky_solve(Call& call, const MatrixView& triangle, const MatrixView& b) {
  MatrixView lower = triangle.is_lower() ? triangle : triangle.adjoint();
  lower.real_diagonal = false;
  const auto both_triangles = [&] {
    matrix_solve(call, {1}, lower, Diag::non_unit, b);
    matrix_solve(call, {1}, lower.adjoint(), Diag::non_unit, b);
  };
  call.all_or_nothing(both_triangles, lower, b);
}

void lu_solve(Call& call, Op op, const MatrixView& a, const VectorView& pivots, const MatrixView& b) {
  const MatrixView l = applied(op, a.triangle(Uplo::lower)), u = applied(op, a.triangle(Uplo::upper));
  const auto all_factors = [&] {
    if (op == Op::none) {
      swap_rows(call, b, pivots, a.rows, /*backwards=*/false);
      matrix_solve(call, {1}, l, Diag::unit, b);
      matrix_solve(call, {1}, u, Diag::non_unit, b);
    } else {
      matrix_solve(call, {1}, u, Diag::non_unit, b);
      matrix_solve(call, {1}, l, Diag::unit, b);
      swap_rows(call, b, pivots, a.rows, /*backwards=*/true);
    }
  };
  call.all_or_nothing(all_factors, op == Op::none, l, placement_of(pivots), b);
}

void definite_solve(Call& call, const MatrixView& triangle, const MatrixView& b, const VectorView& info) {
  const auto factor_and_solve = [&] {
    cholesky(call, triangle, info);
    cholesky_solve(call, triangle, b);
  };
  call.all_or_nothing(factor_and_solve, triangle, b);
}

void general_solve(Call& call, const MatrixView& a, const VectorView& pivots, const MatrixView& b,
                   const VectorView& info) {
  const auto factor_and_solve = [&] {
    lu(call, a, pivots, info);
    lu_solve(call, Op::none, a, pivots, b);
  };
  call.all_or_nothing(factor_and_solve, a, placement_of(pivots), b);
}

void lu_invert(Call& call, const MatrixView& a, const VectorView& pivots, const VectorView& info) {
  const auto all_factors = [&] {
    find_zero_pivot(call, a, info);
    if (a.is_empty()) return;
    invert_upper(call, a.triangle(Uplo::upper));
    divide_by_lower(call, a);
    swap_rows(call, a.transposed(), pivots, a.rows, /*backwards=*/true);
  };
  call.all_or_nothing(all_factors, a, placement_of(pivots));
}

// The QR of a wide matrix's transpose leaves in it what LAPACK's LQ does.
void least_squares(Call& call, Op op, const MatrixView& a, const MatrixView& b, const VectorView& info) {
  if (b.columns == 0) return find_zero_pivot(call, a.columns_from(0, 0), info);
  const bool is_wide = a.rows < a.columns;
  const MatrixView stored = is_wide ? a.transposed() : a;
  const auto some_entries = [&](int64_t first, int64_t count, const Call::Temporary& aside) {
    const MatrixView tall = stored.entries(first, count);
    const VectorView tau = first_column(aside.matrix(a.type, tall.columns, 1, count));
    qr(call, tall, tau);
    solve_by_qr(call, is_wide == (op == Op::none), is_wide ? tall.conjugated() : tall, tau, b.entries(first, count));
  };
  const auto factor_and_solve = [&] {
    const int64_t size = size_of(a.type), room = 4 * size * stored.rows * (stored.columns + b.columns) * a.batch;
    a.is_empty() ? fill(call, 0, b) : with_temporary(call, a.batch, stored.columns * size, some_entries, room);
    find_zero_pivot(call, a, info);
  };
  call.all_or_nothing(factor_and_solve, op == Op::none, a, b);
}

void list_cholesky_solve(const Variants& variants) { list_matrix_solve(variants.unmasked()); }

void list_lu_solve(const Variants& variants) {
  list_swap_rows(variants);
  list_matrix_solve(variants.unmasked());
}

void list_definite_solve(const Variants& variants) { list_cholesky(variants); }
void list_general_solve(const Variants& variants) { list_lu(variants); }

void list_lu_invert(const Variants& variants) {
  list_lu_solve(variants);
  list_find_zero_pivot(variants);
  list_complete_with_identity(variants);
  Variants by_triangle = variants.unmasked();
  by_triangle.masks.factors = true;
  list_invert(by_triangle);
  list_trmm(by_triangle);
}

void list_least_squares(const Variants& variants) {
  list_qr(variants);
  list_fill(variants);
  list_find_zero_pivot(variants);
}

}  // namespace kiln::routines

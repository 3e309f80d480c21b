// The factorisations and solvers on the host, for a process with no system LAPACK. They go column by column, and have
// the names and the arguments of those in src/routines. `info` is 0 on entry.
#pragma once

#include <limits>

#include "api/netlib/fallback/matrices.hpp"
#include "api/netlib/fallback/vectors.hpp"

namespace kiln::netlib::fallback {

inline MatrixView from_diagonal(const MatrixView& a, int64_t j) { return a.block(j, j, a.rows - j, 1); }
inline MatrixView after_first_row(const MatrixView& a) { return a.rows_from(1, a.rows - 1); }
inline MatrixView right_of_diagonal(const MatrixView& a, int64_t j) {
  return a.block(j, j + 1, a.rows - j, a.columns - j - 1);
}

template <class T>
void for_each_element(const MatrixView& a, auto visit) {
  for (int64_t j = 0; j < a.columns; ++j) for_each<T>(a.columns_from(j, 1), visit);
}

template <class T>
void clear(const MatrixView& a) {
  for_each_element<T>(a, [](T& each) { each = 0; });
}

template <class T>
void scale(auto factor, const MatrixView& a) {
  for_each_element<T>(a, [=](T& each) { each = scaled(factor, each); });
}

template <class T>
void divide(const MatrixView& x, T divisor) {
  for_each<T>(x, [=](T& each) { each = quotient(each, divisor); });
}

// Among the real and imaginary parts.
template <class T>
Real<T> largest_part(const MatrixView& a) {
  Real<T> largest = 0;
  for_each_element<T>(a, [&](T each) {
    largest = std::max({largest, std::abs(std::real(each)), std::abs(std::imag(each))});
  });
  return largest;
}

// The power of two that keeps a matrix a factor of 1 / epsilon away from overflow and underflow. It is usually 1.
template <class T>
Real<T> safe_scale(const MatrixView& a) {
  using Limits = std::numeric_limits<Real<T>>;
  const Real<T> largest = largest_part<T>(a);
  if (largest == 0 || std::isinf(largest)) return 1;
  const int exponent = std::ilogb(largest);
  const int safe = std::clamp(exponent, Limits::min_exponent + Limits::digits, Limits::max_exponent - Limits::digits);
  return std::ldexp(Real<T>{1}, safe - exponent);
}

template <class T>
int first_zero_pivot(const MatrixView& a) {
  for (int j = 0; j < std::min(a.rows, a.columns); ++j) {
    if (equals(stored<T>(a, j, j), 0)) return j + 1;
  }
  return 0;
}

// Cholesky

// The transpose of U^H * U is L * L^H for L = U^T.
template <class T>
void cholesky(const MatrixView& triangle, int* info) {
  MatrixView lower = triangle.is_lower() ? triangle : triangle.transposed();
  lower.real_diagonal = false;
  for (int j = 0; j < lower.rows; ++j) {
    const MatrixView done = lower.block(j, 0, lower.rows - j, j), column = from_diagonal(lower, j);
    add_product<T>(Real<T>{-1}, done, done.rows_from(0, 1).adjoint(), column);
    const Real<T> square = std::real(stored<T>(column, 0));
    if (!(square > 0)) {
      *info = j + 1;
      return;
    }
    stored<T>(column, 0) = std::sqrt(square);
    divide<T>(after_first_row(column), stored<T>(column, 0));
  }
}

template <class T>
void cholesky_solve(const MatrixView& triangle, const MatrixView& b) {
  const MatrixView lower = triangle.is_lower() ? triangle : triangle.adjoint();
  matrix_solve<T>(1, lower, Diag::non_unit, b);
  matrix_solve<T>(1, lower.adjoint(), Diag::non_unit, b);
}

template <class T>
void definite_solve(const MatrixView& triangle, const MatrixView& b, int* info) {
  cholesky<T>(triangle, info);
  if (*info == 0) cholesky_solve<T>(triangle, b);
}

// LU

// As on the device, a pivot that names no row swaps nothing.
template <class T>
void swap_with_pivot(const MatrixView& a, const MatrixView& pivots, int64_t i) {
  const int64_t other = int64_t{stored<int>(pivots, i)} - 1;
  if (other >= 0 && other < a.rows) swap<T>(a.rows_from(i, 1).transposed(), a.rows_from(other, 1).transposed());
}

template <class T>
void swap_rows(const MatrixView& a, const MatrixView& pivots, bool backwards) {
  for (int64_t i = 0; i < pivots.rows; ++i) swap_with_pivot<T>(a, pivots, backwards ? pivots.rows - 1 - i : i);
}

template <class T>
void lu(const MatrixView& a, const MatrixView& pivots, int* info) {
  for (int j = 0; j < pivots.rows; ++j) {
    const MatrixView column = from_diagonal(a, j), rest = right_of_diagonal(a, j);
    stored<int>(pivots, j) = j + iamax<T>(column, IndexBase::one);
    swap_with_pivot<T>(a, pivots, j);
    if (!equals(stored<T>(column, 0), 0)) divide<T>(after_first_row(column), stored<T>(column, 0));
    add_product<T>(Real<T>{-1}, after_first_row(column), rest.rows_from(0, 1), after_first_row(rest));
  }
  *info = first_zero_pivot<T>(a);
}

template <class T>
void lu_solve(Op op, const MatrixView& a, const MatrixView& pivots, const MatrixView& b) {
  const MatrixView l = applied(op, a.triangle(Uplo::lower)), u = applied(op, a.triangle(Uplo::upper));
  if (op == Op::none) {
    swap_rows<T>(b, pivots, /*backwards=*/false);
    matrix_solve<T>(1, l, Diag::unit, b);
    matrix_solve<T>(1, u, Diag::non_unit, b);
  } else {
    matrix_solve<T>(1, u, Diag::non_unit, b);
    matrix_solve<T>(1, l, Diag::unit, b);
    swap_rows<T>(b, pivots, /*backwards=*/true);
  }
}

template <class T>
void general_solve(const MatrixView& a, const MatrixView& pivots, const MatrixView& b, int* info) {
  lu<T>(a, pivots, info);
  if (*info == 0) lu_solve<T>(Op::none, a, pivots, b);
}

// Inverts U, and then solves X * L = inverse(U) from the right. Each column of L moves aside first.
template <class T>
void lu_invert(const MatrixView& a, const MatrixView& pivots, int* info, const Array& spare) {
  *info = first_zero_pivot<T>(a);
  if (*info != 0) return;
  for (int64_t j = 0; j < a.rows; ++j) {
    T& diagonal = stored<T>(a, j, j);
    diagonal = quotient(T(1), diagonal);
    trmm<T>(-diagonal, a.block(0, 0, j, j).triangle(Uplo::upper), Diag::non_unit, a.block(0, j, j, 1));
  }
  for (int64_t j = a.rows - 2; j >= 0; --j) {
    const MatrixView l = after_first_row(from_diagonal(a, j)), aside = vector(spare, l.rows);
    copy<T>(l, aside);
    clear<T>(l);
    add_product<T>(Real<T>{-1}, a.columns_from(j + 1, l.rows), aside, a.columns_from(j, 1));
  }
  swap_rows<T>(a.transposed(), pivots, /*backwards=*/true);
}

// QR

// Replaces x with the first element of H^H * x and the rest of H's vector, and returns its tau.
template <class T>
T make_reflector(const MatrixView& x) {
  T& head = stored<T>(x, 0);
  if (std::imag(head) == 0 && asum<T>(after_first_row(x)) == 0) return 0;
  const Real<T> factor = safe_scale<T>(x);
  scale<T>(factor, x);
  const Real<T> beta = -std::copysign(nrm2<T>(x), std::real(head));
  divide<T>(after_first_row(x), head - beta);
  return (beta - std::exchange(head, beta / factor)) / beta;
}

// C = (I - tau * v * v^H) * C, where the first element of v counts as 1.
template <class T>
void reflect(const MatrixView& v, T tau, const MatrixView& c) {
  if (equals(tau, 0)) return;
  const MatrixView tail = after_first_row(v);
  for (int64_t j = 0; j < c.columns; ++j) {
    const MatrixView head = c.block(0, j, 1, 1), rest = after_first_row(c.columns_from(j, 1));
    const T share = times(tau, combined<T>(Real<T>{1}, tail.adjoint(), rest, Real<T>{1}, head, 0, 0));
    stored<T>(head, 0) -= share;
    for (int64_t i = 0; i < rest.rows; ++i) stored<T>(rest, i) -= times(element<T>(tail, i, 0), share);
  }
}

template <class T>
void qr(const MatrixView& a, const MatrixView& tau) {
  for (int64_t j = 0; j < tau.rows; ++j) {
    stored<T>(tau, j) = make_reflector<T>(from_diagonal(a, j));
    reflect<T>(from_diagonal(a, j), conjugate(stored<T>(tau, j)), right_of_diagonal(a, j));
  }
}

// The transpose of C * Q is conj(Q)^H * C^T. If the view of the vectors conjugates them, tau counts as conjugated too.
template <class T>
void multiply_by_q(Side side, Op op, const MatrixView& vectors, const MatrixView& tau, const MatrixView& c) {
  const bool is_adjoint = op != Op::none;
  if (side == Side::right)
    return multiply_by_q<T>(Side::left, is_adjoint ? Op::none : Op::conjugate_transpose, vectors.conjugated(), tau,
                            c.transposed());
  const MatrixView factors = is_adjoint != vectors.conjugate ? tau.conjugated() : tau;
  for (int64_t step = 0; step < tau.rows; ++step) {
    const int64_t j = is_adjoint ? step : tau.rows - 1 - step;
    reflect<T>(from_diagonal(vectors, j), element<T>(factors, j, 0), c.rows_from(j, c.rows - j));
  }
}

template <class T>
void form_q(const MatrixView& a, int64_t count, const MatrixView& tau) {
  for (int64_t j = a.columns - 1; j >= 0; --j) {
    const MatrixView v = from_diagonal(a, j);
    const T factor = j < count ? stored<T>(tau, j) : T();
    reflect<T>(v, factor, right_of_diagonal(a, j));
    clear<T>(a.block(0, j, j < count ? j : a.rows, 1));
    scale<T>(-factor, after_first_row(v));
    stored<T>(v, 0) = T(1) - factor;
  }
}

// As in LAPACK, gels scales a matrix whose norm is extreme, and takes that back in X alone.
template <class T>
struct LeastSquaresScales {
  LeastSquaresScales(Op op, const MatrixView& a, const MatrixView& b)
      : equations(applied(op, a).rows),
        unknowns(applied(op, a).columns),
        of_a(safe_scale<T>(a)),
        of_b(safe_scale<T>(b.rows_from(0, equations))) {}

  int64_t equations, unknowns;
  Real<T> of_a, of_b, of_x = of_a / of_b;
};

// The QR of a wide matrix's transpose leaves in it what LAPACK's LQ does.
template <class T>
void least_squares(Op op, const MatrixView& a, const MatrixView& b, int* info, const Array& spare) {
  if (b.is_empty() || largest_part<T>(a) == 0) return clear<T>(b);
  const LeastSquaresScales<T> scales(op, a, b);
  const bool is_wide = a.rows < a.columns;
  const MatrixView tall = is_wide ? a.adjoint() : a, tau = vector(spare, tall.columns);
  scale<T>(scales.of_a, a);
  qr<T>(is_wide ? a.transposed() : a, tau);
  *info = first_zero_pivot<T>(a);
  if (*info != 0) return;

  const MatrixView r = tall.rows_from(0, tau.rows).triangle(Uplo::upper), top = b.rows_from(0, tau.rows);
  scale<T>(scales.of_b, b.rows_from(0, scales.equations));
  if (is_wide == (op == Op::none)) {
    matrix_solve<T>(1, r.adjoint(), Diag::non_unit, top);
    clear<T>(b.rows_from(top.rows, b.rows - top.rows));
    multiply_by_q<T>(Side::left, Op::none, tall, tau, b);
  } else {
    multiply_by_q<T>(Side::left, Op::conjugate_transpose, tall, tau, b);
    matrix_solve<T>(1, r, Diag::non_unit, top);
  }
  scale<T>(scales.of_x, b.rows_from(0, scales.unknowns));
}

}  // namespace kiln::netlib::fallback

// Levels 2 and 3 on the host, for a process with no system BLAS. The routines have the names and the arguments of those
// in src/routines, so one row of the table defines both. They need no memory of their own.
#pragma once

#include "api/netlib/fallback/arithmetic.hpp"
#include "api/netlib/fallback/views.hpp"

namespace kiln::netlib::fallback {

template <class T>
T element(const MatrixView& a, int64_t i, int64_t j) {
  const T number = stored<T>(a, i, j);
  if (a.real_diagonal && i == j) return std::real(number);
  return a.conjugate ? conjugate(number) : number;
}

// Visits the columns in which row i has an element, so the zeros around a triangle or a band never meet an infinity.
void for_each_in_row(const MatrixView& a, int64_t i, auto visit) {
  const int64_t end = std::min(i + a.above + 1, a.columns);
  for (int64_t j = std::max<int64_t>(i - a.below, 0); j < end; ++j) visit(j);
}

// Element (i, j) of alpha * a * b + beta * c. What has a factor of 0 is not read.
template <class T>
T combined(auto alpha, const MatrixView& a, const MatrixView& b, auto beta, const MatrixView& c, int64_t i, int64_t j) {
  T sum = equals(beta, 0) ? T() : scaled(beta, element<T>(c, i, j));
  if (equals(alpha, 0)) return sum;
  for_each_in_row(a, i, [&](int64_t l) { sum += times(element<T>(a, i, l), scaled(alpha, element<T>(b, l, j))); });
  return sum;
}

template <class T>
void gemm(auto alpha, const MatrixView& a, const MatrixView& b, auto beta, const MatrixView& c) {
  if ((equals(alpha, 0) || a.columns == 0) && equals(beta, 1)) return;
  for (int64_t i = 0; i < c.rows; ++i) {
    for_each_in_row(c, i, [&](int64_t j) {
      const T sum = combined<T>(alpha, a, b, beta, c, i, j);
      stored<T>(c, i, j) = c.real_diagonal && i == j ? std::real(sum) : sum;
    });
  }
}

template <class T>
void add_product(auto alpha, const MatrixView& a, const MatrixView& b, const MatrixView& c) {
  gemm<T>(alpha, a, b, Real<T>{1}, c);
}

template <class T>
void symm(T alpha, const MatrixView& triangle, const MatrixView& b, T beta, const MatrixView& c) {
  gemm<T>(alpha, triangle, b, beta, c);
  add_product<T>(alpha, triangle.mirrored(), b, c);
}

template <class T>
void rank_k_update(auto alpha, const MatrixView& a, auto beta, const MatrixView& c) {
  gemm<T>(alpha, a, counterpart(a, c), beta, c);
}

template <class T>
void rank_2k_update(T alpha, const MatrixView& a, const MatrixView& b, auto beta, const MatrixView& c) {
  gemm<T>(alpha, a, counterpart(b, c), beta, c);
  add_product<T>(c.real_diagonal ? conjugate(alpha) : alpha, b, counterpart(a, c), c);
}

// Gives each element of b its new value, column by column.
template <class T>
void replace(const MatrixView& b, bool upwards, auto value_at) {
  for (int64_t j = 0; j < b.columns; ++j) {
    for (int64_t step = 0; step < b.rows; ++step) {
      const int64_t i = upwards ? b.rows - 1 - step : step;
      stored<T>(b, i, j) = value_at(i, j);
    }
  }
}

// Each row needs only those that are still old.
template <class T>
void trmm(T alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  const MatrixView a = diag == Diag::unit ? triangle.without_diagonal() : triangle;
  const T beta = diag == Diag::unit ? alpha : T();
  replace<T>(b, triangle.is_lower(), [&](int64_t i, int64_t j) { return combined<T>(alpha, a, b, beta, b, i, j); });
}

// Each row needs only those that are already solved.
template <class T>
void matrix_solve(T alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  const MatrixView a = triangle.without_diagonal();
  replace<T>(b, !triangle.is_lower(), [&](int64_t i, int64_t j) {
    if (equals(alpha, 0)) return T();
    const T rest = combined<T>(Real<T>{-1}, a, b, alpha, b, i, j);
    return diag == Diag::unit ? rest : quotient(rest, element<T>(triangle, i, i));
  });
}

// Level 2 is level 3 with a single column.

template <class T>
void matvec(T alpha, const MatrixView& a, const MatrixView& x, T beta, const MatrixView& y) {
  gemm<T>(alpha, a, x, beta, y);
}

template <class T>
void symmetric_matvec(T alpha, const MatrixView& triangle, const MatrixView& x, T beta, const MatrixView& y) {
  symm<T>(alpha, triangle, x, beta, y);
}

template <class T>
void triangular_matvec(const MatrixView& triangle, Diag diag, const MatrixView& x) {
  trmm<T>(1, triangle, diag, x);
}

template <class T>
void vector_solve(const MatrixView& triangle, Diag diag, const MatrixView& x) {
  matrix_solve<T>(1, triangle, diag, x);
}

template <class T>
void rank_1_update(auto alpha, const MatrixView& x, const MatrixView& y, bool conjugate, const MatrixView& a) {
  add_product<T>(alpha, x, conjugate ? y.adjoint() : y.transposed(), a);
}

template <class T>
void rank_2_update(T alpha, const MatrixView& x, const MatrixView& y, const MatrixView& a) {
  rank_2k_update<T>(alpha, x, y, Real<T>{1}, a);
}

}  // namespace kiln::netlib::fallback

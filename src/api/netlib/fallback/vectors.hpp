// Level 1 on the host, for a process with no system BLAS. Elements are taken in order, which gives an increment of 0
// and overlapping vectors the meaning that they have in the reference BLAS.
#pragma once

#include <cmath>

#include "api/netlib/fallback/arithmetic.hpp"
#include "api/netlib/fallback/views.hpp"

namespace kiln::netlib::fallback {

template <class T>
void for_each(const MatrixView& x, auto visit) {
  for (int64_t i = 0; i < x.rows; ++i) visit(stored<T>(x, i));
}

template <class T>
void for_each(const MatrixView& x, const MatrixView& y, auto visit) {
  for (int64_t i = 0; i < x.rows; ++i) visit(stored<T>(x, i), stored<T>(y, i));
}

template <class T>
void swap(const MatrixView& x, const MatrixView& y) {
  for_each<T>(x, y, [](T& xi, T& yi) { std::swap(xi, yi); });
}

template <class T>
void scal(auto alpha, const MatrixView& x) {
  for_each<T>(x, [=](T& xi) { xi = scaled(alpha, xi); });
}

template <class T>
void copy(const MatrixView& x, const MatrixView& y) {
  for_each<T>(x, y, [](T xi, T& yi) { yi = xi; });
}

template <class T>
void axpy(T alpha, const MatrixView& x, const MatrixView& y) {
  if (!equals(alpha, 0)) for_each<T>(x, y, [=](T xi, T& yi) { yi += times(alpha, xi); });
}

template <class T, class Sum = T>
Sum dot(const MatrixView& x, const MatrixView& y, Sum sum = {}) {
  for_each<T>(x, y, [&](Sum xi, Sum yi) { sum += times(xi, yi); });
  return sum;
}

template <class T>
T dotu(const MatrixView& x, const MatrixView& y) {
  return dot<T>(x, y);
}

template <class T>
T dotc(const MatrixView& x, const MatrixView& y) {
  T sum{};
  for_each<T>(x, y, [&](T xi, T yi) { sum += times(conjugate(xi), yi); });
  return sum;
}

template <class T>
double dsdot(const MatrixView& x, const MatrixView& y) {
  return dot<T, double>(x, y);
}

template <class T>
T sdsdot(T sb, const MatrixView& x, const MatrixView& y) {
  return static_cast<T>(dot<T, double>(x, y, sb));
}

// A power of two keeps the squares that matter within the range of a double.
template <class T>
Real<T> nrm2(const MatrixView& x) {
  double largest = 0, squares = 0;
  for_each<T>(x, [&](std::complex<double> xi) {
    largest = std::fmax(largest, std::fmax(std::abs(xi.real()), std::abs(xi.imag())));
  });
  const double scale = largest > 0x1p400 ? 0x1p-600 : largest < 0x1p-400 ? 0x1p600 : 1;
  for_each<T>(x, [&](std::complex<double> xi) {
    xi *= scale;
    squares += xi.real() * xi.real() + xi.imag() * xi.imag();
  });
  return static_cast<Real<T>>(std::sqrt(squares) / scale);
}

template <class T>
Real<T> asum(const MatrixView& x) {
  Real<T> sum = 0;
  for_each<T>(x, [&](T xi) { sum += magnitude(xi); });
  return sum;
}

// By |re| + |im|, even where that sum overflows.
template <class T>
bool is_larger(T x, T y) {
  const Real<T> scale = std::isinf(magnitude(x)) && std::isinf(magnitude(y)) ? 0.5 : 1;
  return magnitude(x * scale) > magnitude(y * scale);
}

// A NaN wins only if it is the first element.
template <class T>
int iamax(const MatrixView& x, IndexBase base) {
  int best = 0;
  for (int i = 1; i < x.rows; ++i) {
    if (is_larger(stored<T>(x, i), stored<T>(x, best))) best = i;
  }
  return base == IndexBase::one ? best + 1 : best;
}

}  // namespace kiln::netlib::fallback

// Plane rotations on the host, for a process with no system BLAS.
#pragma once

#include "api/netlib/fallback/vectors.hpp"
#include "reference/rotations.hpp"

namespace kiln::netlib::fallback {

template <class T>
void transform(const MatrixView& x, const MatrixView& y, Real<T> h11, Real<T> h21, Real<T> h12, Real<T> h22) {
  for_each<T>(x, y, [=](T& xi, T& yi) {
    const T new_x = h11 * xi + h12 * yi;
    yi = h21 * xi + h22 * yi;
    xi = new_x;
  });
}

template <class T>
void rot(const MatrixView& x, const MatrixView& y, Real<T> c, Real<T> s) {
  transform<T>(x, y, c, -s, s, c);
}

template <class T>
void rotm(const MatrixView& x, const MatrixView& y, const T* param) {
  const T flag = param[0];
  if (flag == -2) return;
  if (flag < 0) return transform<T>(x, y, param[1], param[2], param[3], param[4]);
  if (flag == 0) return transform<T>(x, y, 1, param[2], param[3], 1);
  transform<T>(x, y, param[1], -1, 1, param[4]);
}

// A real b receives the one number from which c and s can be recovered.
template <class T>
void rotg(T* a, T* b, Real<T>* c, T* s) {
  constexpr bool is_real = std::floating_point<T>;
  const reference::Givens found = reference::givens(is_real ? Type::float64 : Type::complex_float64, *a, *b);
  *c = static_cast<Real<T>>(found.c);
  if constexpr (is_real) {
    *s = static_cast<T>(found.s.real());
    *b = *b == 0 || std::abs(*a) > std::abs(*b) ? *s : *c != 0 ? 1 / *c : 1;
    *a = static_cast<T>(found.r.real());
  } else {
    *s = static_cast<T>(found.s);
    *a = static_cast<T>(found.r);
  }
}

template <class T>
void rotmg(T* d1, T* d2, T* x1, T y1, T* param) {
  const reference::ModifiedGivens h = reference::modified_givens({*d1, *d2, *x1, y1});
  const auto store = [](bool is_stored, T* place, reference::Real value) {
    if (is_stored) *place = static_cast<T>(value);
  };
  *d1 = static_cast<T>(h.d1);
  *d2 = static_cast<T>(h.d2);
  *x1 = static_cast<T>(h.x1);
  param[0] = static_cast<T>(h.flag);
  store(h.stores_diagonal(), &param[1], h.h11);
  store(h.stores_off_diagonal(), &param[2], h.h21);
  store(h.stores_off_diagonal(), &param[3], h.h12);
  store(h.stores_diagonal(), &param[4], h.h22);
}

}  // namespace kiln::netlib::fallback

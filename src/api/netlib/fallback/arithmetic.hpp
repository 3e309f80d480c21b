// What the fallback does alike with real and complex numbers.
#pragma once

#include <complex>
#include <concepts>

namespace kiln::netlib::fallback {

template <class T>
using Real = decltype(std::real(T()));

template <class T>
T conjugate(T number) {
  if constexpr (std::floating_point<T>) {
    return number;
  } else {
    return std::conj(number);
  }
}

// |re| + |im|, which BLAS uses in place of the modulus.
auto magnitude(auto number) { return std::abs(std::real(number)) + std::abs(std::imag(number)); }

auto times(auto a, auto b) { return a * b; }
auto quotient(auto a, auto b) { return a / b; }

// These two spread NaN as Fortran does. The operators of C++ turn some NaNs into infinities or zeros.
template <class Part>
std::complex<Part> times(std::complex<Part> a, std::complex<Part> b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// Smith's method, which forms no square that could overflow.
template <class Part>
std::complex<Part> quotient(std::complex<Part> a, std::complex<Part> b) {
  if (std::abs(b.real()) < std::abs(b.imag()))
    return quotient(std::complex(a.imag(), -a.real()), std::complex(b.imag(), -b.real()));
  const Part slope = b.imag() / b.real(), divisor = b.real() + b.imag() * slope;
  return {(a.real() + a.imag() * slope) / divisor, (a.imag() - a.real() * slope) / divisor};
}

template <class Factor>
bool equals(Factor factor, Real<Factor> number) {
  return factor == number;
}

// A complex product with 1 would spoil an infinity.
template <class T>
T scaled(auto factor, T number) {
  return equals(factor, 1) ? number : times(factor, number);
}

}  // namespace kiln::netlib::fallback

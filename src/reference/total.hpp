// A running total that does not lose the roundings of its additions.
#pragma once

#include <cmath>
#include <complex>
#include <limits>

namespace kiln::reference {

// If Real is no wider than double, as long double is with MSVC and on Apple's processors, it also adds up those
// roundings, by Neumaier's method. A plain sum would then be as wrong as the one that it judges.
template <class Real>
class Total {
 public:
  using Number = std::complex<Real>;

  explicit Total(Number start = {}) : sum_(start) {}

  void add(Number term) {
    if constexpr (std::numeric_limits<Real>::digits <= std::numeric_limits<double>::digits)
      lost_ += Number(lost_in_sum(sum_.real(), term.real()), lost_in_sum(sum_.imag(), term.imag()));
    sum_ += term;
  }

  [[nodiscard]] Number value() const { return lost_ == Number() ? sum_ : sum_ + lost_; }

 private:
  static Real lost_in_sum(Real a, Real b) {
    const Real sum = a + b;
    if (!std::isfinite(sum)) return 0;
    return std::abs(a) >= std::abs(b) ? (a - sum) + b : (b - sum) + a;
  }

  Number sum_;
  Number lost_;
};

}  // namespace kiln::reference

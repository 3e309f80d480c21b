#pragma once

#include <cmath>

#include "support/numbers.hpp"

namespace kiln::test {

// A 16-bit floating-point format.
struct ShortFloat {
  explicit ShortFloat(Type type) : digits(generator::is_half(type) ? 10 : 7), bias((1 << (14 - digits)) - 1) {}

  [[nodiscard]] std::uint16_t encode(Real value) const {
    const int top = (2 * bias + 1) << digits;
    if (std::isnan(value)) return top + 1;
    const int exponent = std::clamp(std::ilogb(value), 1 - bias, bias + 1);
    const Real steps = std::nearbyint(std::ldexp(std::abs(value), digits - exponent));
    return (std::signbit(value) ? 0x8000 : 0) +
           static_cast<int>(std::min<Real>(((exponent + bias - 1) << digits) + steps, top));
  }

  [[nodiscard]] Real decode(std::uint16_t bits) const {
    const int exponent = (bits & 0x7fff) >> digits, fraction = bits % (1 << digits);
    Real size = std::ldexp(Real(fraction + (exponent > 0 ? 1 << digits : 0)), std::max(exponent, 1) - bias - digits);
    if (exponent == 2 * bias + 1) size = fraction == 0 ? infinity : nan;
    return bits >= 0x8000 ? -size : size;
  }

  int digits;  // after the point
  int bias;
};

}  // namespace kiln::test

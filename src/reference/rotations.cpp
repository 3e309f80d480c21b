// Givens rotations and modified Givens rotations, from their definitions.
#include "reference/rotations.hpp"

#include <cmath>

#include "generator/types.hpp"

namespace kiln::reference {
namespace {

// A real r has the sign of the larger input, and of b in a tie.
Givens real_givens(Real a, Real b) {
  if (b == 0) return {a, 1, 0};
  const Real r = std::copysign(std::hypot(a, b), std::abs(a) > std::abs(b) ? a : b);
  return {r, a / r, b / r};
}

// A complex r has the phase of a, so c is never negative.
Givens complex_givens(Number a, Number b) {
  if (b == Number()) return {a, 1, 0};
  const Real length = std::hypot(std::abs(a), std::abs(b));
  const Number phase = a == Number() ? 1 : a / std::abs(a);
  return {phase * length, std::abs(a) / length, phase * std::conj(b) / length};
}

ModifiedGivens unscaled_modified_givens(const Weighted& given) {
  const auto [d1, d2, x, y] = given;
  if (d1 < 0) return {};
  if (d2 * y == 0) return {-2, 1, 0, 0, 1, d1, d2, x};
  const Real first = d1 * x * x, second = d2 * y * y;
  if (std::abs(first) > std::abs(second)) {
    const Real growth = 1 + second / first;
    return {0, 1, -y / x, d2 * y / (d1 * x), 1, d1 / growth, d2 / growth, x * growth};
  }
  if (second < 0) return {};
  const Real growth = 1 + first / second;
  return {1, d1 * x / (d2 * y), -1, 1, x / y, d2 / growth, d1 / growth, y * growth};
}

}  // namespace

Givens givens(Type type, Number a, Number b) {
  return generator::is_complex(type) ? complex_givens(a, b) : real_givens(a.real(), b.real());
}

// Each weight is brought between 2^-24 and 2^24 by powers of 2^24, and its row of H makes up for it.
ModifiedGivens modified_givens(const Weighted& given) {
  ModifiedGivens h = unscaled_modified_givens(given);
  const auto rescale = [&h](Real& weight, std::initializer_list<Real*> row) {
    while (h.flag != -2 && weight != 0 && std::isfinite(weight) &&
           (std::abs(weight) <= 0x1p-24 || std::abs(weight) >= 0x1p24)) {
      const Real factor = std::abs(weight) < 1 ? 0x1p-12 : 0x1p12;
      weight /= factor * factor;
      for (Real* entry : row) *entry *= factor;
      h.flag = -1;
    }
  };
  rescale(h.d1, {&h.h11, &h.h12, &h.x1});
  rescale(h.d2, {&h.h21, &h.h22});
  return h;
}

}  // namespace kiln::reference

// The plane rotations that rotg and rotmg find, with the conventions of Netlib 3.10.
#pragma once

#include "reference/numbers.hpp"

namespace kiln::reference {

// How far each number of a rotation may be from its true value.
inline constexpr Real rotation_epsilons = 8;

// (c, s) turns (a, b) into (r, 0).
struct Givens {
  Number r;
  Real c;
  Number s;
};
Givens givens(Type type, Number a, Number b);

// The vector (sqrt(d1) * x1, sqrt(d2) * y1).
struct Weighted {
  Real d1, d2, x1, y1;
};

// H turns (x1, y1) into (the new x1, 0). The flag says which of its elements are implied, and so are not stored.
struct ModifiedGivens {
  int flag = -1;
  Real h11 = 0, h21 = 0, h12 = 0, h22 = 0;
  Real d1 = 0, d2 = 0, x1 = 0;

  [[nodiscard]] bool stores_diagonal() const { return flag == -1 || flag == 1; }
  [[nodiscard]] bool stores_off_diagonal() const { return flag == -1 || flag == 0; }
};
ModifiedGivens modified_givens(const Weighted& given);

}  // namespace kiln::reference

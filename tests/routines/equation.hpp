// Every routine of levels 2 and 3 is defined by an equation between sums of matrix products. This checks one.
#pragma once

#include <optional>

#include "routines/stored_matrix.hpp"

namespace kiln::test {

// op(matrix)
struct Factor {
  const HostMatrix* matrix = nullptr;
  Op op = Op::none;

  [[nodiscard]] int64_t columns() const { return op == Op::none ? matrix->form.columns : matrix->form.rows; }
  [[nodiscard]] Number at(int64_t row, int64_t column) const;
  [[nodiscard]] Range nonzeros_in_row(int64_t row) const;
};

// scale * left * right, or scale * left.
struct Term {
  Number scale;
  Factor left;
  std::optional<Factor> right = {};
};

// An element of the sum of the terms, none of which may have a scale of 0.
Sum evaluate(const std::vector<Term>& terms, int64_t row, int64_t column);

// Wherever `matrix` stores an element, scale * matrix is finite and equals the sum of the terms within Sum's bound.
// A term with a scale of 0 is not used. Large products are compared through their product with a random vector.
Verdict equals(Number scale, const HostMatrix& matrix, std::vector<Term> terms);

}  // namespace kiln::test

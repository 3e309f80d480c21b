// Sums of scaled matrices and of products of two, such as `alpha * op(transa, a) * b + beta * c`. An expression only
// points to its matrices, and is evaluated one element at a time.
#pragma once

#include <vector>

#include "reference/storage.hpp"
#include "reference/sum.hpp"

namespace kiln::reference {

// A matrix as an expression reads it.
struct Factor {
  const Matrix* matrix = nullptr;
  bool is_transposed = false;
  bool is_conjugated = false;
  bool is_diagonal = false;  // the matrix is a vector, and gives the diagonal

  [[nodiscard]] int64_t columns() const;
  [[nodiscard]] Number at(int64_t row, int64_t column) const;
  [[nodiscard]] Range nonzeros_in_row(int64_t row) const;
  [[nodiscard]] int64_t nonzeros() const;
};

Factor transposed(Factor factor);
Factor conjugated(Factor factor);
Factor adjoint(Factor factor);
Factor op(Op which, Factor factor);
Factor diagonal(Factor vector);

// scale * left * right, or scale * left.
struct Term {
  Number scale;
  Factor left;
  std::optional<Factor> right{};
};

struct Expression {
  Expression() = default;  // 0
  Expression(Factor factor) : terms{{1, factor}} {}

  [[nodiscard]] Sum at(int64_t row, int64_t column) const;
  [[nodiscard]] bool reads(const Matrix& matrix) const;
  // The same, with one matrix in the place of another.
  [[nodiscard]] Expression replacing(const Matrix& old, const Matrix& replacement) const;

  std::vector<Term> terms;
  bool has_real_diagonal = false;  // whatever the terms add up to there
};

Expression with_real_diagonal(Expression expression);

// As in BLAS, what has a scale of 0 is not read.
Expression operator*(Number scale, Expression expression);
// The terms must not be products already.
Expression operator*(Expression expression, Factor right);
Expression operator+(Expression first, const Expression& second);

}  // namespace kiln::reference

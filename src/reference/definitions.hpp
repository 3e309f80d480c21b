// BLAS by its definitions, in long double. The tests and the `kiln` program judge results by these.
#pragma once

#include "reference/expression.hpp"
#include "reference/signature.hpp"

namespace kiln::reference {

// What one output of a routine holds after the call, in terms of the operands before it.
struct Equation {
  const Matrix* output;
  Expression right_side;
  // For what no expression can state, by the row. The right side then only names the operands that it reads.
  std::function<Sum(int64_t)> formula{};
  // A solve is stated the other way round: its output before the call equals the right side after it.
  bool is_solve = false;
  bool solves_for_identity = false;  // in place of the old output, which is not read

  // Of a solve: what the right side must come to.
  [[nodiscard]] Number given(int64_t row, int64_t column) const {
    return solves_for_identity ? Number(row == column ? 1 : 0) : output->at(row, column);
  }
  [[nodiscard]] Sum at(int64_t row, int64_t column) const {
    return formula ? formula(row) : right_side.at(row, column);
  }
};

// The arguments of a call on the host, each list in the order of the signature.
struct Arguments {
  Options options;
  std::vector<Number> scalars;
  std::vector<const Matrix*> operands;
};

// One equation for each output. They point to the operands, and read no vector or matrix until they are evaluated.
std::vector<Equation> definition(Routine routine, const Arguments& arguments);

}  // namespace kiln::reference

#include "cli/problems/arguments.hpp"

#include <algorithm>

namespace kiln::cli {
namespace {

// Adds up term(place) over the places at which a stored row, or else column, can differ from 0.
Sum along(const Matrix& matrix, bool is_row, std::int64_t line, const Line& term) {
  const Operand& stored = *matrix.operand;
  std::int64_t before = is_row ? stored.below : stored.above;
  std::int64_t after = is_row ? stored.above : stored.below;
  if (matrix.mirror != Mirror::none) before = after = matrix.width();
  const std::int64_t first = std::max<std::int64_t>(line - before, 0);
  const std::int64_t end = std::min(line + after + 1, is_row ? stored.columns : stored.rows);
  return Sum::over(end - first, [&](std::int64_t step) { return term(first + step); });
}

}  // namespace

Exact Matrix::entry(Op op, std::int64_t i, std::int64_t j) const {
  if (op == Op::transpose) return entry(Op::none, j, i);
  if (op == Op::conjugate_transpose) return std::conj(entry(Op::none, j, i));
  if (i == j && diag == Diag::unit) return 1;
  if (i == j && mirror == Mirror::hermitian) return (*this)(i, j).real();
  if (operand->holds(i, j)) return (*this)(i, j);
  if (mirror == Mirror::none || !operand->holds(j, i)) return 0;
  return mirror == Mirror::hermitian ? std::conj((*this)(j, i)) : (*this)(j, i);
}

Sum Matrix::row_times(Op op, std::int64_t i, const Line& vector) const {
  return along(*this, op == Op::none, i, [&](std::int64_t j) { return entry(op, i, j) * vector(j); });
}

Sum Matrix::column_times(Op op, std::int64_t j, const Line& vector) const {
  return along(*this, op != Op::none, j, [&](std::int64_t i) { return entry(op, i, j) * vector(i); });
}

}  // namespace kiln::cli

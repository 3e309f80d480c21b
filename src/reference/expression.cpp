// The evaluation of expressions, at a cost in proportion to the elements that can differ from 0.
#include "reference/expression.hpp"

namespace kiln::reference {
namespace {

Sum product_at(const Factor& left, const Factor& right, int64_t row, int64_t column) {
  const Range across = left.nonzeros_in_row(row), down = transposed(right).nonzeros_in_row(column);
  const int64_t begin = std::max(across.begin, down.begin), end = std::min(across.end, down.end);
  Sum sum;
  for_each_distinct(end - begin, std::max(left.matrix->period, right.matrix->period), [&](int64_t i, int64_t times) {
    sum.add(left.at(row, begin + i) * right.at(begin + i, column), times);
  });
  return sum;
}

}  // namespace

int64_t Factor::columns() const { return is_transposed || is_diagonal ? matrix->form.rows : matrix->form.columns; }

Number Factor::at(int64_t row, int64_t column) const {
  if (is_diagonal && row != column) return 0;
  if (is_transposed) std::swap(row, column);
  const Number element = matrix->at(row, is_diagonal ? 0 : column);
  return is_conjugated ? std::conj(element) : element;
}

Range Factor::nonzeros_in_row(int64_t row) const {
  if (is_diagonal) return {row, row + 1};
  const Range across = matrix->form.stored_in_row(row), down = matrix->form.stored_in_column(row);
  if (matrix->form.is_mirrored()) return {std::min(across.begin, down.begin), std::max(across.end, down.end)};
  return is_transposed ? down : across;
}

int64_t Factor::nonzeros() const {
  const int64_t stored = matrix->form.stored_elements();
  return matrix->form.is_mirrored() ? stored + (stored - matrix->form.rows) : stored;
}

Factor transposed(Factor factor) {
  factor.is_transposed = !factor.is_transposed;
  return factor;
}

Factor conjugated(Factor factor) {
  factor.is_conjugated = !factor.is_conjugated;
  return factor;
}

Factor adjoint(Factor factor) { return conjugated(transposed(factor)); }

Factor op(Op which, Factor factor) {
  return which == Op::none ? factor : which == Op::transpose ? transposed(factor) : adjoint(factor);
}

Factor diagonal(Factor vector) {
  vector.is_diagonal = true;
  return vector;
}

Sum Expression::at(int64_t row, int64_t column) const {
  const bool is_copy = terms.size() == 1 && terms[0].scale == Number(1) && !terms[0].right;
  if (is_copy) return Sum(Expected{terms[0].left.at(row, column)});
  Sum sum;
  for (const auto& [scale, left, right] : terms) {
    right ? sum.add(product_at(left, *right, row, column).scale(scale)) : sum.add(scale * left.at(row, column));
  }
  if (has_real_diagonal && row == column) sum.drop_imaginary_part();
  return sum;
}

bool Expression::reads(const Matrix& matrix) const {
  return std::ranges::any_of(terms, [&](const Term& term) {
    return term.left.matrix == &matrix || (term.right && term.right->matrix == &matrix);
  });
}

Expression Expression::replacing(const Matrix& old, const Matrix& replacement) const {
  Expression replaced = *this;
  for (Term& term : replaced.terms) {
    if (term.left.matrix == &old) term.left.matrix = &replacement;
    if (term.right && term.right->matrix == &old) term.right->matrix = &replacement;
  }
  return replaced;
}

Expression with_real_diagonal(Expression expression) {
  expression.has_real_diagonal = true;
  return expression;
}

Expression operator*(Number scale, Expression expression) {
  if (scale == Number()) return {};
  for (Term& term : expression.terms) term.scale *= scale;
  return expression;
}

Expression operator*(Expression expression, Factor right) {
  for (Term& term : expression.terms) term.right = right;
  return expression;
}

Expression operator+(Expression first, const Expression& second) {
  first.terms.insert(first.terms.end(), second.terms.begin(), second.terms.end());
  return first;
}

}  // namespace kiln::reference

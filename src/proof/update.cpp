#include "proof/update.hpp"

namespace kiln::proof {

// Integer sums cannot take in a C of floating-point numbers.
Update::Update(Problem& problem, const MatrixView& c, bool has_beta, const generator::Formula* formula, Type sums)
    : alpha(problem.scalar("alpha", sums, {2, -1})),
      beta(problem.scalar("beta", sums, has_beta && sums == generator::sum_type(c.type) ? Complex(-3, 2) : 0)),
      epilogue{formula},
      c_(c) {
  if (formula == nullptr) return;
  evaluator_.emplace(*formula);
  for (const generator::FormulaVector& vector : std::span(formula->vectors).subspan(1)) {
    MatrixView shape = dense(vector.storage, c.rows, c.columns, problem.strided());
    if (problem.is_awkward() && epilogue.matrices.size() % 2 == 0) shape.column_stride = 0;  // as a bias has
    epilogue.matrices.push_back(problem.matrix("an operand of the epilogue", shape, problem.placement()));
  }
  for (std::size_t i = 0; const Type type : formula->scalars)
    scalars_.push_back(problem.fused_scalar(type, evaluator_->scalars[i++] = problem.draw(type)));
  epilogue.scalars = scalars_;
}

Number Update::after_epilogue(int64_t entry, int64_t row, int64_t column, const Number& value) {
  if (!evaluator_) return value;
  evaluator_->elements.front() = value;
  for (std::size_t i = 1; const MatrixView& matrix : epilogue.matrices)
    evaluator_->elements[i++] = Cell(matrix, entry, row, column).value();
  evaluator_->run();
  return (*evaluator_)[epilogue.formula->vectors.front().stored];
}

void Update::expect(int64_t entry, const Matrix& product, int64_t past_c) {
  MatrixView c = c_;
  c.memory.offset += past_c;
  for_each_element(c, [&](int64_t row, int64_t column) {
    const Cell cell(c, entry, row, column);
    const Complex value = alpha.value * product(row, column) + beta.value * cell.value();
    Number result = after_epilogue(entry, row, column, {value, radius});
    if (c_.real_diagonal && row == column) result.im = {};
    cell.expect(result);
  });
}

int64_t affordable_columns(const generator::Formula* epilogue, int64_t rows, int64_t wanted) {
  if (epilogue == nullptr) return wanted;
  return std::min(std::max<int64_t>(Evaluator(*epilogue).affordable_elements() / rows, 2), wanted);
}

}  // namespace kiln::proof

// The last step of every product: C = alpha * the product + beta * C, and then the epilogue if there is one.
#pragma once

#include <optional>

#include "generator/families/gemm/epilogue.hpp"
#include "proof/evaluator.hpp"
#include "proof/matrix.hpp"
#include "proof/problem.hpp"

namespace kiln::proof {

class Update {
 public:
  // Gives the problem its scalars and the operands of the epilogue.
  Update(Problem& problem, const MatrixView& c, bool has_beta, const generator::Formula* formula, Type sums);
  Update(Problem& problem, const MatrixView& c, bool has_beta)
      : Update(problem, c, has_beta, nullptr, generator::sum_type(c.type)) {}
  Update(const Update&) = delete;
  Update& operator=(const Update&) = delete;

  // A part of a split k lies so many elements past C.
  void expect(int64_t entry, const Matrix& product, int64_t past_c = 0);

  ScalarOperand alpha;
  ScalarOperand beta;
  generator::Epilogue epilogue;
  double radius = 0;  // of each element, before the epilogue

 private:
  Number after_epilogue(int64_t entry, int64_t row, int64_t column, const Number& value);

  MatrixView c_;
  std::vector<ScalarOperand> scalars_;
  std::optional<Evaluator> evaluator_;
};

// No more than `wanted`, and fewer if the host would take long over their epilogue.
int64_t affordable_columns(const generator::Formula* epilogue, int64_t rows, int64_t wanted);

}  // namespace kiln::proof

// Problems for the stream and tile map families, whose kernels apply a formula.
#include "plan/stream.hpp"
#include "plan/tile_map.hpp"
#include "proof/block_scaled.hpp"
#include "proof/evaluator.hpp"
#include "proof/families/families.hpp"

namespace kiln::proof {
namespace {

using generator::Formula;
using generator::FormulaVector;
using generator::no_node;
using generator::StreamKernel;

// Whether the formula is sure not to skip its work.
bool runs(const Formula& formula, Evaluator& evaluator) {
  if (formula.skip_condition == no_node) return true;
  evaluator.run();
  const Ball skips = evaluator[formula.skip_condition].re;
  return skips.is_exact() && skips.middle == 0;
}

}  // namespace

// At first they avoid 0 and 1, for which BLAS has shortcuts.
std::optional<std::vector<ScalarOperand>> draw_scalars(Problem& problem, const Formula& formula, Evaluator& evaluator) {
  constexpr int attempts = 32;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::ranges::transform(formula.scalars, evaluator.scalars.begin(), [&](Type type) {
      const Complex drawn = problem.draw(type);
      return attempt == 0 ? 2.0 * drawn : drawn - problem.draw(type);
    });
    if (!runs(formula, evaluator)) continue;
    std::vector<ScalarOperand> scalars;
    for (std::size_t i = 0; const Type type : formula.scalars) {
      const Complex value = evaluator.scalars[i++];
      scalars.push_back(formula.fusion ? problem.fused_scalar(type, value) : problem.scalar("a scalar", type, value));
    }
    return scalars;
  }
  return std::nullopt;
}

namespace {

class StreamProblem {
 public:
  StreamProblem(Problem& problem, const StreamKernel& kernel)
      : problem_(problem), kernel_(kernel), formula_(*kernel.formula), evaluator_(formula_) {}

  void pose() {
    // One NaN would leave a whole sum unknown.
    problem_.has_negative_numbers = problem_.is_awkward() || !formula_.needs_positive_numbers();
    const auto scalars = draw_scalars(problem_, formula_, evaluator_);
    if (!scalars) return;
    arguments_.scalars = *scalars;
    const int64_t groups = kernel_.is_bunched ? divide_bunched() : divide();
    add_vectors();
    add_coefficients();
    add_results();
    launch(groups);
    for (int64_t entry = 0; entry < problem_.batch; ++entry) expect(entry);
  }

 private:
  // These two return the number of groups.
  int64_t divide() {
    const int64_t chunk = std::max<int64_t>(plan::chunk_of(kernel_), 256);
    const int64_t head = 64;  // at most so many elements come before the first chunk
    arguments_.n = std::min(chunk + (problem_.is_awkward() ? head : chunk), evaluator_.affordable_elements()) + 5;
    arguments_.parts = problem_.is_awkward() ? 1 : 2;
    return arguments_.parts * problem_.batch;
  }

  int64_t divide_bunched() {
    const int team = std::min(kernel_.group_size, problem_.is_awkward() ? 2 : 8), teams = kernel_.group_size / team;
    problem_.batch = 2 * teams + 1;
    arguments_.n = int64_t{team} * kernel_.lanes + 5;
    arguments_.bunching = {problem_.batch, int64_t{2} * teams, team};
    return 2;
  }

  void add_vectors() {
    for (std::size_t i = 0; const FormulaVector& vector : formula_.vectors) {
      const int64_t increment = !kernel_.is_strided(i) ? 1 : problem_.is_awkward() && i % 2 == 0 ? -3 : 2;
      vectors_.push_back(vector.block != 0 ? BlockScaled::add_to(problem_, vector, arguments_.n)
                                           : problem_.vector(fmt::format("vector {}", i), vector.storage, arguments_.n,
                                                             increment, problem_.placement()));
      ++i;
    }
    arguments_.vectors = vectors_;
    // Among drawn numbers alone, a search would end at the first few.
    if (std::ranges::none_of(formula_.reductions, generator::finds_index, &generator::Reduction::reducer)) return;
    for (int64_t entry = 0; entry < problem_.batch; ++entry) {
      const int64_t place = arguments_.n * 3 / 4 - entry % 2;
      Cell(vectors_.front(), entry, place - 1).set(8);
      Cell(vectors_.front(), entry, place).set(0);
      Cell(vectors_.front(), entry, place + 1).set(-9);
    }
  }

  void add_coefficients() {
    if (!formula_.fusion || !formula_.fusion->coefficients) return;
    const Type type = *formula_.fusion->coefficients;
    const VectorView table =
        problem_.vector("the coefficients", type, std::ssize(evaluator_.coefficients), 1, problem_.strided());
    for (int64_t i = 0; Complex & coefficient : evaluator_.coefficients) coefficient = Cell(table, 0, i++).value();
    arguments_.coefficients = table.memory;
    arguments_.coefficients.offset *= generator::components(type);
  }

  void add_results() {
    const auto add = [&](Type type, int count) {
      results_.push_back(problem_.vector("the results", type, count, 1, problem_.strided()));
    };
    for (const generator::Reduction& reduction : formula_.reductions) {
      if (!formula_.fusion) add(problem_.is_awkward() ? formula_.narrowest_result(reduction) : reduction.result, 1);
    }
    if (formula_.fusion && !formula_.reductions.empty()) add(formula_.fusion->wide, formula_.result_reals());
    arguments_.results = results_;
  }

  void launch(int64_t groups) {
    generator::StreamArguments arguments = arguments_;
    const bool has_partials = !formula_.reductions.empty() && arguments.parts > 1;
    if (has_partials) {
      arguments.partials = problem_.scratch(groups * generator::bytes_of_totals(formula_));
      arguments.counters = problem_.counters();
    }
    problem_.launch(kernel_, arguments, groups);
    if (has_partials && kernel_.combining == generator::Combining::second_launch)
      problem_.launch(kernel_, arguments.for_combining(), problem_.batch);
  }

  void expect(int64_t entry) {
    const int64_t n = arguments_.n;
    std::vector<std::vector<Number>> stored(vectors_.size()), terms(formula_.reductions.size());
    for (int64_t index = 0; index < n; ++index) {
      for (std::size_t i = 0; i < vectors_.size(); ++i) evaluator_.elements[i] = element(i, entry, index);
      evaluator_.run();
      for (std::size_t i = 0; i < stored.size(); ++i) {
        if (formula_.vectors[i].is_written()) stored[i].push_back(evaluator_[formula_.vectors[i].stored]);
      }
      for (std::size_t i = 0; i < terms.size(); ++i) terms[i].push_back(evaluator_[formula_.reductions[i].input]);
    }
    for (std::size_t i = 0; i < stored.size(); ++i) expect_stored(i, entry, stored[i]);
    expect_results(entry, terms);
  }

  [[nodiscard]] Number element(std::size_t vector, int64_t entry, int64_t index) const {
    if (formula_.vectors[vector].block == 0) return Cell(vectors_[vector], entry, index).value();
    return BlockScaled(formula_.vectors[vector], arguments_.n, vectors_[vector], entry).element(index);
  }

  void expect_stored(std::size_t vector, int64_t entry, std::span<const Number> elements) const {
    if (formula_.vectors[vector].is_rescaled())
      return BlockScaled(formula_.vectors[vector], arguments_.n, vectors_[vector], entry).expect(elements);
    for (int64_t index = 0; const Number& number : elements) Cell(vectors_[vector], entry, index++).expect(number);
  }

  void expect_results(int64_t entry, std::span<const std::vector<Number>> terms) const {
    int64_t next_real = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const Number total = evaluator_.reduce(formula_.reductions[i], terms[i]);
      if (!formula_.fusion) {
        Cell(results_[i], entry, 0).expect(total);
        continue;
      }
      Cell(results_.front(), entry, next_real++).expect(total.re);
      if (generator::is_complex(formula_.reductions[i].result))
        Cell(results_.front(), entry, next_real++).expect(total.im);
    }
  }

  Problem& problem_;
  const StreamKernel& kernel_;
  const Formula& formula_;
  Evaluator evaluator_;
  generator::StreamArguments arguments_;
  std::vector<VectorView> vectors_;
  std::vector<VectorView> results_;
};

// `shape` is that of the first operand, which is written.
void pose_map(Problem& problem, const generator::TileMapKernel& kernel, const MatrixView& shape) {
  const Formula& formula = *kernel.column.formula;
  Evaluator evaluator(formula);
  const std::vector<ScalarOperand> scalars = draw_scalars(problem, formula, evaluator).value();
  std::vector<MatrixView> operands;
  std::vector<VectorView> columns;
  std::vector<int64_t> column_strides;
  for (std::size_t i = 0; i < formula.vectors.size(); ++i) {
    MatrixView operand = i == 0 ? shape : dense(shape.type, shape.rows, shape.columns, problem.strided());
    if (kernel.column.is_constant(i)) operand.row_stride = 0;
    if (kernel.column.is_strided(i) && problem.is_awkward())
      operand = dense(shape.type, shape.columns, shape.rows, Placement::odd).transposed();
    operands.push_back(problem.matrix(fmt::format("matrix {}", i), operand, problem.placement()));
    columns.push_back(first_column(operands.back()));
    column_strides.push_back(operand.column_stride);
  }
  generator::TileMapArguments arguments{{shape.rows, columns, scalars}, column_strides, operands.front()};
  const int64_t groups = plan::divide_tile_map(small_device(kernel.column.cpu_schedule), kernel, arguments);
  problem.launch(kernel, arguments, groups);

  for (int64_t entry = 0; entry < problem.batch; ++entry) {
    for_each_element(shape, [&](int64_t row, int64_t column) {
      std::ranges::transform(operands, evaluator.elements.begin(),
                             [&](const MatrixView& operand) { return Cell(operand, entry, row, column).value(); });
      evaluator.run();
      for (std::size_t i = 0; i < operands.size(); ++i) {
        if (!formula.vectors[i].is_written()) continue;
        Number result = evaluator[formula.vectors[i].stored];
        if (i == 0 && shape.real_diagonal && row == column) result.im = {};
        Cell(operands[i], entry, row, column).expect(result);
      }
    });
  }
}

}  // namespace

void pose(Problems& problems, const StreamKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) StreamProblem(problem, kernel).pose();
}

void pose(Problems& problems, const generator::TileMapKernel& kernel) {
  const Type type = kernel.column.formula->vectors.front().storage;
  // A CPU's work-group takes 16,384 elements at least.
  const int64_t columns = kernel.column.cpu_schedule ? 57 : 19;
  pose_map(problems.add(Style::plain), kernel, dense(type, 299, columns, Placement::aligned));
  pose_map(problems.add(Style::awkward), kernel, dense(type, 37, 9, Placement::odd));
  pose_map(problems.add(Style::plain), kernel, dense(type, kernel.column.lanes, 9, Placement::aligned));
  for (const Uplo uplo : {Uplo::lower, Uplo::upper}) {
    Problem& problem = problems.add(Style::awkward);
    problem.batch = 1;
    pose_map(problem, kernel, packed(type, 41, uplo).hermitian());
  }
  pose_map(problems.add(Style::awkward), kernel, packed(type, 13, Uplo::lower).hermitian());
}

}  // namespace kiln::proof

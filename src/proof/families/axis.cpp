// Problems for the axis family. The host makes the same passes, in ball arithmetic.
#include "plan/axis.hpp"

#include "proof/evaluator.hpp"
#include "proof/families/families.hpp"

namespace kiln::proof {
namespace {

using generator::AxisKernel;
using generator::NodeId;
using generator::Strided;

class AxisProblem {
 public:
  AxisProblem(Problem& problem, const AxisKernel& kernel)
      : problem_(problem), kernel_(kernel), formula_(*kernel.stream.formula), passes_(formula_), evaluator_(formula_) {}

  void pose() {
    problem_.has_negative_numbers = problem_.is_awkward() || !formula_.needs_positive_numbers();
    const auto numbers = draw_scalars(problem_, formula_, evaluator_);
    if (!numbers) return;
    arguments_.numbers = *numbers;
    for (const ScalarOperand& number : *numbers) arguments_.scalars.push_back({number.memory});
    divide();
    add_operands();
    plan::for_each_launch(formula_, arguments_, [&](const generator::AxisArguments& each, int64_t groups) {
      problem_.launch(kernel_, each, groups);
      return true;
    });
    for (int64_t entry = 0; entry < problem_.batch; ++entry) expect(entry);
  }

 private:
  // A plain problem has a team that is wider than a warp. An awkward one has several small teams, and parts if it can.
  void divide() {
    const generator::StreamKernel& stream = kernel_.stream;
    const bool is_awkward = problem_.is_awkward();
    const int small_team = kernel_.is_ragged ? 4 : 2;
    arguments_.team = std::min(stream.group_size, is_awkward ? small_team : 128);
    if (kernel_.is_one_team()) arguments_.team = stream.group_size;
    arguments_.across = is_awkward && stream.group_size >= 2 * arguments_.team ? 2 : 1;
    arguments_.share = stream.cpu_schedule ? 2 : stream.group_size / arguments_.team;
    arguments_.parts = is_awkward && kernel_.spans == 0 ? 2 : 1;
    const int spans_read_again = kernel_.spans == 0 ? 2 * stream.unroll + 3 : stream.unroll + 1;
    const int64_t spans = arguments_.team * (kernel_.spans + (kernel_.reads_again ? spans_read_again : 0));
    // Only a long vector reaches all the spans of a large team.
    const bool is_long = !is_awkward && arguments_.team > 128;
    const int64_t elements = is_long ? 8 * evaluator_.affordable_elements() : evaluator_.affordable_elements() / 8;
    const int64_t affordable = elements / (formula_.passes * stream.lanes);
    const int64_t least = kernel_.is_ragged ? generator::least_ragged_spans : 1;
    arguments_.n = std::max(std::min(spans - 1, affordable), least) * stream.lanes;
    if (stream.cpu_schedule || kernel_.is_ragged) ++arguments_.n;
    arguments_.sizes = is_awkward ? generator::BatchSizes{2, 2, 2} : generator::BatchSizes{is_long ? 1 : 3, 1, 1};
    problem_.batch = arguments_.batch();
  }

  [[nodiscard]] Strided strided(const Memory& first, int64_t increment, int64_t stride) const {
    return {
        first, increment, {stride, stride * arguments_.sizes[0], stride * arguments_.sizes[0] * arguments_.sizes[1]}};
  }

  // The elements by which a vector starts after an aligned address.
  [[nodiscard]] int64_t skew_of(std::size_t vector) const {
    if (!kernel_.is_ragged) return 0;
    return (problem_.is_awkward() ? 1 : 0) + (kernel_.is_unaligned(vector) ? 7 * static_cast<int64_t>(vector) : 0);
  }

  void add_operands() {
    const bool is_unit = kernel_.stream.unit_increments;
    const Placement placement = is_unit && !kernel_.stream.cpu_schedule ? Placement::aligned : problem_.strided();
    for (const generator::FormulaVector& vector : formula_.vectors) {
      const int64_t increment = is_unit ? 1 : vectors_.size() % 2 == 0 ? -3 : 2;
      const int64_t skew = skew_of(vectors_.size());
      VectorView& view = vectors_.emplace_back(problem_.vector(
          fmt::format("vector {}", vectors_.size()), vector.storage, arguments_.n + skew, increment, placement));
      view.memory.offset += skew;
      arguments_.vectors.push_back(strided(view.memory, increment, view.batch_stride));
    }
    for (const int kind : formula_.position_kinds) {
      const bool is_length = kind == generator::vector_length, is_own = kind == generator::own_position;
      arguments_.positions.push_back(strided({.offset = is_length ? arguments_.n : 0}, is_own, !is_length && !is_own));
    }
    const Type wide = formula_.fusion->wide;
    arguments_.result_count = problem_.batch;
    arguments_.results = {
        problem_.blank("the results", problem_.batch * formula_.result_reals() * generator::size_of(wide)), wide};
    arguments_.partials = problem_.scratch(problem_.batch * arguments_.parts * passes_.partial_bytes());
  }

  void run_at(int64_t entry, int64_t index) {
    for (std::size_t i = 0; i < vectors_.size(); ++i) evaluator_.elements[i] = Cell(vectors_[i], entry, index).value();
    for (std::size_t i = 0; const auto& [first, increment, strides] : arguments_.positions)
      evaluator_.positions[i++] = static_cast<double>(first.offset + index * increment + entry * strides[0]);
    evaluator_.run();
  }

  void make_pass(int64_t entry, const generator::Passes::Pass& pass) {
    std::vector<NodeId> totals = pass.sums;
    totals.insert(totals.end(), pass.maxima.begin(), pass.maxima.end());
    std::vector<std::vector<Number>> terms(totals.size());
    for (int64_t index = 0; index < arguments_.n && !totals.empty(); ++index) {
      run_at(entry, index);
      for (std::size_t i = 0; i < totals.size(); ++i)
        terms[i].push_back(evaluator_[formula_.nodes[totals[i]].inputs[0]]);
    }
    for (std::size_t i = 0; i < totals.size(); ++i) evaluator_.set_total(totals[i], terms[i]);
  }

  void expect(int64_t entry) {
    for (const generator::Passes::Pass& pass : passes_.each) make_pass(entry, pass);
    for (int64_t index = 0; index < arguments_.n; ++index) {
      run_at(entry, index);
      for (std::size_t i = 0; i < vectors_.size(); ++i) {
        const NodeId stored = formula_.vectors[i].stored;
        if (stored != generator::no_node) Cell(vectors_[i], entry, index).expect(evaluator_[stored]);
      }
    }
    for (int64_t first = 0; const generator::Reduction& result : formula_.reductions) {
      const int reals = generator::components(result.result);
      const Number& value = evaluator_[result.input];
      for (int part = 0; part < reals; ++part)
        Cell(arguments_.results, 0, first + entry * reals + part).expect(part == 0 ? value.re : value.im);
      first += reals * problem_.batch;
    }
  }

  Problem& problem_;
  const AxisKernel& kernel_;
  const generator::Formula& formula_;
  generator::Passes passes_;
  Evaluator evaluator_;
  generator::AxisArguments arguments_;
  std::vector<VectorView> vectors_;
};

}  // namespace

void pose(Problems& problems, const AxisKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) AxisProblem(problem, kernel).pose();
}

}  // namespace kiln::proof

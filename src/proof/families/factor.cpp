// Problems for the factor family. The host factors each panel itself, column by column.
#include "plan/factor.hpp"

#include <numeric>

#include "proof/families/families.hpp"

namespace kiln::proof {
namespace {

using generator::Factorisation;
using generator::PanelMethod;

// One element in each column dominates, so that rounding errors do not grow and no pivot is in doubt. In float, the
// tolerance is then an eighth of what one missing product would change.
constexpr double dominant = 512, tolerance_in_epsilons = 512;

class HostPanel {
 public:
  HostPanel(const MatrixView& view, int64_t entry) : m_(view.rows), n_(view.columns), elements_(m_ * n_) {
    for_each_element(view, [&](int64_t i, int64_t j) { at(i, j) = Cell(view, entry, i, j).value(); });
  }

  Complex& at(int64_t row, int64_t column) { return elements_[row + column * m_]; }

  // These return the step's pivot or tau, if it has one.
  Complex cholesky(int64_t step) {
    at(step, step) = std::sqrt(at(step, step).real());
    divide_below(step, at(step, step));
    for (int64_t j = step + 1; j < n_; ++j) subtract_below(step, j, std::conj(at(j, step)));
    return 0;
  }

  Complex lu(int64_t step) {
    int64_t best = step;
    for (int64_t i = step; i < m_; ++i) best = std::norm(at(i, step)) > std::norm(at(best, step)) ? i : best;
    for (int64_t j = 0; j < n_; ++j) std::swap(at(step, j), at(best, j));
    divide_below(step, at(step, step));
    for (int64_t j = step + 1; j < n_; ++j) subtract_below(step, j, at(step, j));
    return static_cast<double>(best + 1);
  }

  Complex qr(int64_t step) {
    const Complex alpha = at(step, step);
    if (step == m_ - 1 && alpha.imag() == 0) return 0;
    const double beta = -std::copysign(std::sqrt(std::norm(alpha) + dot_below(step, step).real()), alpha.real());
    const Complex tau = (beta - alpha) / beta;
    at(step, step) = beta;
    divide_below(step, alpha - beta);
    for (int64_t j = step + 1; j < n_; ++j) {
      const Complex multiple = std::conj(tau) * (at(step, j) + dot_below(step, j));
      at(step, j) -= multiple;
      subtract_below(step, j, multiple);
    }
    return tau;
  }

 private:
  void divide_below(int64_t step, Complex divisor) {
    for (int64_t i = step + 1; i < m_; ++i) at(i, step) /= divisor;
  }
  void subtract_below(int64_t step, int64_t column, Complex multiple) {
    for (int64_t i = step + 1; i < m_; ++i) at(i, column) -= multiple * at(i, step);
  }
  Complex dot_below(int64_t step, int64_t column) {
    Complex sum = 0;
    for (int64_t i = step + 1; i < m_; ++i) sum += std::conj(at(i, step)) * at(i, column);
    return sum;
  }

  int64_t m_, n_;
  std::vector<Complex> elements_;
};

VectorView indices(Problem& problem, const char* name, int64_t count) {
  return problem.vector(name, problem.is_awkward() ? Type::int64 : Type::int32, count, 1, problem.placement());
}

MatrixView matrix_of(Problem& problem, const char* name, Type type, int64_t rows, int64_t columns) {
  const MatrixView shape = problem.is_awkward() ? dense(type, columns, rows, Placement::odd).transposed()
                                                : dense(type, rows, columns, Placement::aligned);
  return problem.matrix(name, shape, problem.placement());
}

// An awkward problem has fewer columns than the kernel takes, and several parts if it can.
plan::PanelPlan plan_for(const generator::PanelKernel& kernel, bool is_awkward) {
  const int64_t columns = std::min(kernel.width, 64) - (is_awkward ? 3 : 0), team = kernel.team;
  if (kernel.method == PanelMethod::one_item) return {kernel, 13, 13 + 9 * kernel.register_reals};
  if (kernel.method == PanelMethod::streamed) return {kernel, columns, 3 * team + 11, is_awkward ? 2 : 3};
  const bool repeats_rows = kernel.kind == Factorisation::cholesky && team == kernel.group_size && team > kernel.width;
  if (is_awkward && (repeats_rows || kernel.spans_groups)) return {kernel, columns, team + 9, 2};
  return {kernel, columns, team - (is_awkward ? 1 : 0)};
}

void expect_factors(const generator::PanelKernel& kernel, const generator::PanelArguments& panel, int64_t entry) {
  const MatrixView& a = panel.a;
  const bool is_lu = kernel.kind == Factorisation::lu, is_qr = kernel.kind == Factorisation::qr;
  for (int64_t j = 0; j < a.columns; ++j) {
    const int64_t row = is_lu ? a.rows - 1 - j * (a.rows / a.columns) : j;
    Cell(a, entry, row, j)
        .set(dominant * (kernel.kind == Factorisation::cholesky ? 1 : Complex(j % 2 == 0 ? 1 : -1, 1)));
  }
  const auto nearly = [&](Complex value, double size) {
    return Number(value, tolerance_in_epsilons * Arithmetic(a.type).epsilon() * (std::abs(value) + size));
  };
  HostPanel host(a, entry);
  for (int64_t step = 0; step < a.columns; ++step) {
    const Complex own = is_lu ? host.lu(step) : is_qr ? host.qr(step) : host.cholesky(step);
    if (is_lu || is_qr) Cell(panel.per_column, entry, step).expect(is_lu ? own : nearly(own, 0));
  }
  for_each_element(a, [&](int64_t i, int64_t j) {
    const double size = i <= j ? 1 : kernel.kind == Factorisation::cholesky ? 1 / std::sqrt(dominant) : 1 / dominant;
    Cell(a, entry, i, j).expect(nearly(host.at(i, j), size));
  });
  if (!is_qr) Cell(panel.info, entry, 0).expect(Complex(0));
}

}  // namespace

void pose(Problems& problems, const generator::PanelKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const plan::PanelPlan plan = plan_for(kernel, problem.is_awkward());
    // Groups that wait for each other must all be running, and the smallest GPU has room for two.
    problem.batch = kernel.spans_groups ? 1 : problem.is_awkward() ? kernel.group_size / kernel.team + 1 : 1;
    generator::PanelArguments panel{matrix_of(problem, "A", kernel.type, plan.rows, plan.columns)};
    if (kernel.kind == Factorisation::cholesky) panel.a = panel.a.triangle(Uplo::lower);
    if (kernel.kind == Factorisation::lu) panel.per_column = indices(problem, "ipiv", plan.columns);
    if (kernel.kind == Factorisation::qr)
      panel.per_column = problem.vector("tau", kernel.type, plan.columns, 1, problem.placement());
    panel.info = indices(problem, "info", 1);
    panel.parts = plan.parts;
    panel.mailbox = problem.scratch(kernel.mailbox_bytes(plan.parts) * problem.batch);
    panel.counters = problem.counters();
    for (; panel.pass <= (kernel.method == PanelMethod::streamed ? plan.columns : 0); ++panel.pass)
      problem.launch(kernel, panel, plan.groups(small_device(kernel.method == PanelMethod::one_item), problem.batch));
    for (int64_t entry = 0; entry < problem.batch; ++entry) expect_factors(kernel, panel, entry);
  }
}

// Some pivots name the same row, and one names none.
void pose(Problems& problems, const generator::RowSwapKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const bool is_awkward = problem.is_awkward();
    const int64_t count = is_awkward ? 5 : kernel.group_size / 2 + 5, rows = count + 9, first = 2;
    generator::RowSwapArguments swaps{matrix_of(problem, "A", kernel.type, rows, 21),
                                      indices(problem, "ipiv", first + count),
                                      first,
                                      count,
                                      is_awkward,
                                      /*first_skipped=*/5,
                                      /*skipped=*/2};
    const int64_t groups = plan::divide_row_swaps(small_device(kernel.group_size == 1), kernel, swaps);
    problem.launch(kernel, swaps, groups);
    for (int64_t entry = 0; entry < problem.batch; ++entry) {
      std::vector<int64_t> source(rows);
      std::iota(source.begin(), source.end(), 0);
      for (int64_t turn = 0; turn < count; ++turn) {
        const int64_t row = first + (is_awkward ? count - 1 - turn : turn);
        const int64_t pivot = turn == 3 ? rows + 1 : (row * row + entry) % rows + 1;
        Cell(swaps.pivots, entry, row).set(static_cast<double>(pivot));
        if (pivot <= rows) std::swap(source[row], source[pivot - 1]);
      }
      for_each_element(swaps.a, [&](int64_t i, int64_t j) {
        if (j >= swaps.first_skipped && j < swaps.first_skipped + swaps.skipped) return;
        Cell(swaps.a, entry, i, j).expect(Cell(swaps.a, entry, source[i], j).value());
      });
    }
  }
}

void pose(Problems& problems, const generator::UnitTriangleKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const int64_t columns = 7, rows = int64_t{kernel.group_size} * kernel.run / columns + 9;
    const MatrixView a = matrix_of(problem, "A", kernel.type, rows, columns).triangle(Uplo::lower).without_diagonal();
    const MatrixView b = matrix_of(problem, "B", kernel.type, rows, columns);
    problem.launch(kernel, generator::UnitTriangleArguments{a, b}, kernel.groups(b));
    for (int64_t entry = 0; entry < problem.batch; ++entry) {
      for_each_element(b, [&](int64_t i, int64_t j) {
        Cell(b, entry, i, j).expect(i > j ? Cell(a, entry, i, j).value() : Complex(i == j ? 1 : 0));
      });
    }
  }
}

// The first entry has two zeros, and the second none.
void pose(Problems& problems, const generator::FirstZeroKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const int64_t n = kernel.group_size + 5, zero = problem.is_awkward() ? 2 : n - 3;
    const generator::FirstZeroArguments search{matrix_of(problem, "A", kernel.type, n, n), indices(problem, "info", 1)};
    problem.launch(kernel, search, problem.batch);
    for (const int64_t i : {zero, n - 1}) Cell(search.a, 0, i, i).set(0);
    for (int64_t entry = 0; entry < problem.batch; ++entry)
      Cell(search.info, entry, 0).expect(Complex(entry == 0 ? static_cast<double>(zero + 1) : 0));
  }
}

}  // namespace kiln::proof

// Problems for the solve family. The host draws the solution, and multiplies it to get the right-hand side.
#include "plan/solve.hpp"

#include "proof/families/families.hpp"
#include "proof/matrix.hpp"

namespace kiln::proof {
namespace {

// Substitution is exact with a unit diagonal. Any other dominates its row, so that the errors of the divisions stay
// within the tolerance. In float, that is a quarter of what one missing product would change.
constexpr double dominant = 2048, tolerance_in_epsilons = 1024;

// Solving with A must turn `b` into what it holds now, and so it becomes A times that, over alpha.
void pose_system(bool multiplies, const MatrixView& a, Diag diag, Complex alpha, const MatrixView& b) {
  const bool is_unit = diag == Diag::unit;
  const double tolerance = tolerance_in_epsilons * Arithmetic(a.type).epsilon();
  for (int64_t entry = 0; entry < b.batch; ++entry) {
    for (int64_t i = 0; i < a.rows && !is_unit && !multiplies; ++i)
      Cell(a, entry, i, i).set(dominant * Complex(i % 2 == 0 ? 1 : -1, 1));
    const Matrix drawn(b, entry);
    Matrix multiplied = product({is_unit ? a.without_diagonal() : a, entry}, drawn);
    if (is_unit) multiplied += drawn;
    for_each_element(b, [&](int64_t row, int64_t column) {
      const Cell cell(b, entry, row, column);
      if (multiplies) return cell.expect(alpha * multiplied(row, column));
      cell.set(multiplied(row, column) / alpha);
      cell.expect({drawn(row, column), tolerance});
    });
  }
}

void pose_vector(Problem& problem, const generator::VectorSolveKernel& kernel, Uplo uplo, bool is_transposed) {
  using generator::Solvers;
  const bool is_awkward = problem.is_awkward(), has_panels = kernel.solvers == Solvers::one_group;
  int64_t n = (has_panels ? 2 * kernel.block : std::max(kernel.block, 32)) + 35;
  if (kernel.solvers == Solvers::teams) n = is_transposed ? kernel.block / 2 - 3 : kernel.block - 1;
  problem.batch = kernel.takes_batch() ? 3 : 1;
  const Placement placement = kernel.takes_batch() ? problem.placement() : problem.strided();
  const MatrixView shape =
      is_awkward ? packed(kernel.type, n, uplo) : dense(kernel.type, n, n, Placement::aligned).triangle(uplo);
  MatrixView a = problem.matrix("A", shape, placement);
  a.conjugate = is_awkward && generator::is_complex(kernel.type);
  // Chained groups take several vectors for one triangle. Here two of them are interleaved.
  const int64_t chains = kernel.solvers == Solvers::chained_groups && is_awkward ? 2 : 1;
  VectorView x = problem.vector("x", kernel.type, chains * n, is_awkward ? -2 : 1, placement);
  MatrixView b = as_column(x, n);
  if (chains > 1) {
    x = {x.memory, x.type, chains * x.increment, x.increment, chains};
    b = {x.memory, x.type, n, chains, x.increment, x.batch_stride};
  }

  generator::VectorSolveArguments system{a, is_transposed, is_awkward, x, problem.counters()};
  if (kernel.takes_batch()) {
    problem.launch(kernel, system, plan::groups_of_batch(small_device(kernel.solvers == Solvers::one_item), kernel, a));
  } else {
    // Panels of one block reach the groups that only update, and larger ones the loop over blocks.
    const int64_t rows = !has_panels ? n : (uplo == Uplo::lower ? 1 : 2) * int64_t{kernel.block};
    while (const int64_t groups = plan::next_panel(kernel, system, rows)) problem.launch(kernel, system, groups);
  }
  pose_system(kernel.multiplies, is_transposed ? a.transposed() : a, is_awkward ? Diag::unit : Diag::non_unit, 1, b);
}

}  // namespace

void pose(Problems& problems, const generator::VectorSolveKernel& kernel) {
  for (const Uplo uplo : {Uplo::lower, Uplo::upper}) {
    for (const bool is_transposed : {false, true}) {
      const Style style = (uplo == Uplo::upper) != is_transposed ? Style::awkward : Style::plain;
      pose_vector(problems.add(style), kernel, uplo, is_transposed);
    }
  }
}

void pose(Problems& problems, const generator::BlockSolveKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const bool is_awkward = problem.is_awkward();
    const int64_t m = kernel.rows - (is_awkward ? 3 : 0), n = kernel.columns + 3;
    MatrixView a = dense(kernel.type, m, m, problem.strided()), b = dense(kernel.type, m, n, problem.strided());
    if (is_awkward) a = a.adjoint(), b = dense(kernel.type, n, m, Placement::odd).transposed();
    a = problem.matrix("A", a.triangle(is_awkward ? Uplo::upper : Uplo::lower), problem.placement());
    b = problem.matrix("B", b, problem.placement());
    if (is_awkward) a = a.reversed(), b = b.reversed();
    const generator::BlockSolveArguments system{problem.scalar("alpha", kernel.type, {2, 2}), false, a, is_awkward, b};
    problem.launch(kernel, system, plan::block_solve_groups(small_device(kernel.register_reals != 0), kernel, system));
    pose_system(kernel.multiplies, a, is_awkward ? Diag::unit : Diag::non_unit, system.alpha.value, b);
  }
}

}  // namespace kiln::proof

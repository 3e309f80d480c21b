// Problems for the kernels of small entries. Each has a last group that is only partly filled.
#include "plan/small_entries.hpp"

#include "generator/families/matvec.hpp"
#include "proof/families/families.hpp"
#include "proof/update.hpp"

namespace kiln::proof {
namespace {

using generator::RowWork;
using generator::SmallLevel2Arguments;

void expect_sum(const MatrixView& output, int64_t entry, const std::function<Complex(int64_t, int64_t)>& added,
                Complex beta) {
  for_each_element(output, [&](int64_t row, int64_t column) {
    const Cell cell(output, entry, row, column);
    const bool is_real = output.real_diagonal && row == column;
    const Complex value = added(row, column) + beta * (is_real ? cell.value().real() : cell.value());
    cell.expect(is_real ? value.real() : value);
  });
}

void expect_update(const SmallLevel2Arguments& update, bool adds_mirror) {
  const MatrixView& a = update.a;
  MatrixView y = as_row(update.y, a.columns);
  y.conjugate = update.conjugates_y;
  for (int64_t entry = 0; entry < a.batch; ++entry) {
    const Matrix outer = product({as_column(update.x, a.rows), entry}, {y, entry});
    const auto added = [&](int64_t row, int64_t column) {
      const Complex mirror = adds_mirror ? update.alpha.value * outer(column, row) : 0;
      return update.alpha.value * outer(row, column) + (a.real_diagonal ? std::conj(mirror) : mirror);
    };
    expect_sum(a, entry, added, 1);
  }
}

}  // namespace

void pose(Problems& problems, const generator::SmallLevel2Kernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const bool is_awkward = problem.is_awkward(), is_complex = generator::is_complex(kernel.type);
    const int64_t n = is_awkward ? 13 : kernel.group_size - 1;
    problem.batch = is_awkward ? kernel.group_size / 16 + 1 : 2;
    const MatrixView shape = is_awkward ? packed(kernel.type, n, Uplo::upper).hermitian()
                                        : dense(kernel.type, n, n, Placement::aligned).triangle(Uplo::lower);
    const bool has_real_diagonal = kernel.work == RowWork::both || kernel.is_update();
    MatrixView a = problem.matrix("A", shape, problem.placement());
    a.real_diagonal &= has_real_diagonal;
    const VectorView x = problem.vector("x", kernel.type, n, is_awkward ? -2 : 1, problem.placement());
    const VectorView y = problem.vector("y", kernel.type, n, is_awkward ? 3 : 1, problem.placement());
    Update update(problem, as_column(y, n), is_awkward);
    const SmallLevel2Arguments arguments{update.alpha,
                                         kernel.work == RowWork::both ? off_diagonal(a) : a,
                                         x,
                                         y,
                                         update.beta,
                                         false,
                                         is_awkward && is_complex};
    problem.launch(kernel, arguments, plan::groups_of_teams(kernel.group_size, a));
    if (kernel.is_update()) {
      expect_update(arguments, kernel.work == RowWork::rank_2);
      continue;
    }
    for (int64_t entry = 0; entry < problem.batch; ++entry) {
      const Matrix left = kernel.work == RowWork::both
                              ? both_triangles(a, entry)
                              : Matrix(kernel.work == RowWork::along ? a.transposed() : a, entry);
      update.expect(entry, product(left, {as_column(x, n), entry}));
    }
  }
}

// A symm with more columns than a team has, and a her2k with more depth.
void pose(Problems& problems, const generator::SmallProductKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const bool is_symm = !problem.is_awkward();
    const Type type = kernel.type;
    const int64_t m = kernel.side - (is_symm ? 0 : 3), n = is_symm ? m + 3 : m, k = is_symm ? m : m + 5;
    problem.batch = kernel.group_size / kernel.side + 1;
    const auto operand = [&](const char* name, const MatrixView& shape) {
      return problem.matrix(name, shape, problem.placement());
    };
    const MatrixView left = dense(type, m, k, problem.strided()), output = dense(type, m, n, problem.strided());
    const generator::SmallProductArguments given{
        problem.scalar("alpha", type, {2, -1}),
        operand("A", is_symm ? left.triangle(Uplo::lower).hermitian() : left),
        is_symm ? operand("B", dense(type, k, n, Placement::aligned))
                : operand("B", dense(type, n, k, Placement::odd)).adjoint(),
        problem.scalar("beta", type, is_symm ? 0 : -3),
        operand("C", is_symm ? output : output.triangle(Uplo::upper).hermitian()),
        is_symm,
        !is_symm};
    problem.launch(kernel, given, plan::groups_of_tiles(kernel.side, kernel.group_size, given.c));
    for (int64_t entry = 0; entry < problem.batch; ++entry) {
      const Matrix sums = product(is_symm ? both_triangles(given.a, entry) : Matrix(given.a, entry), {given.b, entry});
      const auto added = [&](int64_t row, int64_t column) {
        return given.alpha.value * sums(row, column) + (is_symm ? 0 : std::conj(given.alpha.value * sums(column, row)));
      };
      expect_sum(given.c, entry, added, given.beta.value);
    }
  }
}

}  // namespace kiln::proof

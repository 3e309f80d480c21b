// Problems for the matvec family.
#include "plan/matvec.hpp"

#include "plan/arithmetic.hpp"
#include "proof/families/families.hpp"
#include "proof/update.hpp"

namespace kiln::proof {
namespace {

using generator::MatvecKernel;
using generator::size_of;
using generator::Walk;

// Each part of the depth leaves a whole vector of sums.
void expect_parts(const Memory& first, Type type, const Matrix& a, const Matrix& x, int64_t length, int64_t parts,
                  int64_t part_depth) {
  for (int64_t part = 0; part < parts; ++part) {
    const Matrix sums = product(a, x, part * part_depth, part_depth);
    for (int64_t i = 0; i < length; ++i) Cell(first + (part * length + i), type).expect(sums(i, 0));
  }
}

// Only a general matrix may be deep enough for the plan to split it.
void pose_product(Problem& problem, const MatvecKernel& kernel, Walk walk, const MatrixView& shape) {
  const Placement placement = kernel.packed_walk ? Placement::aligned : problem.placement();
  const Type sums = generator::sum_type(kernel.type);
  MatrixView a = problem.matrix("A", shape, placement);
  a.conjugate = problem.is_awkward() && generator::is_complex(kernel.type);
  const MatrixView factor = walk == Walk::along ? a.transposed() : a;
  const bool is_x_strided = problem.is_awkward() && kernel.packed_walk != Walk::along;
  const VectorView x = problem.vector("x", kernel.type, factor.columns, is_x_strided ? -2 : 1, placement);
  const VectorView y = problem.is_awkward() ? problem.vector("y", sums, factor.rows, 3, placement)
                                            : problem.vector("y", kernel.type, factor.rows, 1, placement);
  Update update(problem, as_column(y, factor.rows), problem.is_awkward());

  const bool is_for_cpu = kernel.register_reals != 0;
  generator::MatvecArguments arguments{walk, update.alpha, walk == Walk::both ? off_diagonal(a) : a, x, update.beta, y};
  const plan::MatvecPlan plan = plan::divide_matvec(small_device(is_for_cpu), kernel, arguments, ample_workspace);
  const int64_t parts = plan.division.parts, product_bytes = problem.batch * parts * factor.rows * size_of(sums);
  arguments.division = plan.division;
  if (is_for_cpu) arguments.scratch = problem.scratch(plan.scratch_elements * size_of(sums));
  if (is_for_cpu || plan.combines) arguments.counters = problem.counters();
  if (parts > 1)
    arguments.products = plan.combines ? problem.scratch(product_bytes) : problem.blank("the sums", product_bytes);
  problem.launch(kernel, arguments, plan.groups);

  for (int64_t entry = 0; entry < problem.batch; ++entry) {
    const Matrix left = walk == Walk::both ? both_triangles(a, entry) : Matrix(factor, entry);
    const Matrix right(as_column(x, factor.columns), entry);
    if (parts == 1 || plan.combines) {
      update.expect(entry, product(left, right));
    } else {
      expect_parts(arguments.products + entry * parts * factor.rows, sums, left, right, factor.rows, parts,
                   plan::round_up(plan::ceil_div(factor.columns, parts), MatvecKernel::part_grain));
    }
  }
}

}  // namespace

void pose(Problems& problems, const MatvecKernel& kernel) {
  // Both are whole packs, and the matrix is worth two of a CPU's work-groups.
  const int64_t deep = 1104, short_side = std::max(160 / size_of(kernel.type), 40);
  for (const Walk walk : {Walk::across, Walk::along}) {
    if (kernel.packed_walk.value_or(walk) != walk) continue;
    const bool is_across = walk == Walk::across;
    pose_product(problems.add(Style::plain), kernel, walk,
                 dense(kernel.type, is_across ? short_side : deep, is_across ? deep : short_side, Placement::aligned));
    MatrixView shape = kernel.packed_walk ? dense(kernel.type, 152, 29, Placement::aligned)
                                          : dense(kernel.type, 151, 143, Placement::odd);
    if (!kernel.packed_walk) shape.below = 9, shape.above = 14;
    pose_product(problems.add(Style::awkward), kernel, walk, shape);
  }
  if (kernel.packed_walk) return;
  pose_product(problems.add(Style::awkward), kernel, Walk::both, packed(kernel.type, 29, Uplo::upper).hermitian());
  pose_product(problems.add(Style::plain), kernel, Walk::across, dense(kernel.type, 37, 29, Placement::aligned));
}

void pose(Problems& problems, const generator::SymmetricMatvecKernel& kernel) {
  const int64_t n = int64_t{kernel.side} * kernel.per_item + 35;
  const bool is_for_cpu = kernel.register_reals != 0;
  const auto plan = plan::divide_symmetric_matvec(small_device(is_for_cpu), kernel, n, ample_workspace);
  for (Problem& problem : problems.add_both_styles()) {
    problem.batch = 1;
    const MatrixView shape = problem.is_awkward() ? packed(kernel.type, n, Uplo::upper).hermitian()
                                                  : dense(kernel.type, n, n, Placement::aligned).triangle(Uplo::lower);
    const MatrixView a = problem.matrix("A", shape, problem.strided());
    const VectorView x = problem.vector("x", kernel.type, n, problem.is_awkward() ? -2 : 1, problem.strided());
    const Memory sums = problem.blank("the sums", plan.parts * n * size_of(kernel.type));
    problem.launch(kernel,
                   generator::SymmetricMatvecArguments{off_diagonal(a), x, sums, plan.tile,
                                                       problem.scratch(plan.scratch_elements * size_of(kernel.type)),
                                                       problem.counters()},
                   plan.groups);
    expect_parts(sums, kernel.type, both_triangles(a, 0), {as_column(x, n), 0}, n, plan.parts, plan.tile);
  }
}

}  // namespace kiln::proof

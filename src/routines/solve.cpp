// A triangle is split in two: one half is solved, a product takes its unknowns out of the other, and that is solved.
#include "routines/solve.hpp"

#include "plan/solve.hpp"
#include "routines/gemm.hpp"
#include "routines/matvec.hpp"
#include "runtime/failure.hpp"

namespace kiln::routines {
namespace {

using generator::BlockSolveArguments;
using std::int64_t;

struct Rows {
  int64_t first;
  int64_t count;
};

struct Halves {
  Halves(const MatrixView& triangle, int64_t leaf) {
    const int64_t n = triangle.rows, split = plan::split_of_triangle(n, leaf);
    early = {triangle.is_lower() ? 0 : n - split, split};
    late = {triangle.is_lower() ? split : 0, n - split};
  }

  Rows early{};
  Rows late{};
};

MatrixView block_of(const MatrixView& a, Rows rows, Rows columns) {
  return a.block(rows.first, columns.first, rows.count, columns.count);
}

MatrixView rows_of(const MatrixView& b, Rows rows) { return b.block(rows.first, 0, rows.count, b.columns); }

// Of a band, only the corner next to the diagonal couples the halves.
void take_out(Call& call, const MatrixView& triangle, Halves halves, const VectorView& x) {
  const auto keep = [&](Rows& rows, bool is_above_split) {
    const int64_t kept = std::min(rows.count, triangle.diagonals() - 1);
    rows = {is_above_split ? rows.first + rows.count - kept : rows.first, kept};
  };
  keep(halves.early, triangle.is_lower());
  keep(halves.late, !triangle.is_lower());
  matvec(call, {-1}, block_of(triangle, halves.late, halves.early), x.from(halves.early.first), {1},
         x.from(halves.late.first));
}

bool solve_block(Call& call, const plan::Profile& profile, const generator::BlockSolveKernel& kernel,
                 BlockSolveArguments system) {
  if (!system.a.is_lower()) {
    system.a = system.a.reversed();
    system.b = system.b.reversed();
  }
  return call.launch(kernel, system, plan::block_solve_groups(profile, kernel, system));
}

// The profile is chosen at every step, because after the first leaf it is too late to start again with another.
void solve(Call& call, const BlockSolveArguments& system) {
  int64_t leaf = 0;
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::BlockSolveKernel kernel = plan::block_solve_kernel(profile, system);
    leaf = kernel.rows;
    return system.a.rows > leaf || solve_block(call, profile, kernel, system);
  });
  if (system.a.rows <= leaf) return;

  const Halves halves(system.a, leaf);
  const Rows early = halves.early, late = halves.late;
  const auto half = [&](Rows rows, bool is_scaled) {
    return BlockSolveArguments{system.alpha, is_scaled, block_of(system.a, rows, rows), system.unit_diagonal,
                               rows_of(system.b, rows)};
  };
  const auto both_halves = [&] {
    solve(call, half(early, system.is_scaled));
    gemm(call, {-1}, block_of(system.a, late, early), rows_of(system.b, early),
         system.is_scaled ? ScalarOperand{1} : system.alpha, rows_of(system.b, late));
    solve(call, half(late, true));
  };
  call.all_or_nothing(both_halves, system.a, system.b);
}

void solve_entry(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x) {
  bool is_solved = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::VectorSolveKernel kernel = plan::vector_solve_kernel(profile, triangle.type);
    const int64_t rows = plan::rows_of_panel(profile, kernel, triangle);
    is_solved = rows != 0;
    if (!is_solved) return true;
    const bool is_transposed = !triangle.has_contiguous_columns();
    generator::VectorSolveArguments system{is_transposed ? triangle.transposed() : triangle, is_transposed,
                                           diag == Diag::unit, x};
    if (kernel.solvers == generator::Solvers::chained_groups) system.counters = call.workspace(1).counters;
    while (const int64_t groups = plan::next_panel(kernel, system, rows)) {
      if (call.launch(kernel, system, groups)) continue;
      if (system.first == 0) return false;
      // Another profile would solve the earlier panels again.
      runtime::fail(CL_OUT_OF_RESOURCES, "the driver refused a launch in the middle of a triangular solve");
    }
    return true;
  });
  if (is_solved) return;

  const Halves halves(triangle, 64);
  const auto both_halves = [&] {
    solve_entry(call, block_of(triangle, halves.early, halves.early), diag, x.from(halves.early.first));
    take_out(call, triangle, halves, x);
    solve_entry(call, block_of(triangle, halves.late, halves.late), diag, x.from(halves.late.first));
  };
  call.all_or_nothing(both_halves, triangle, as_row(x, triangle.rows));
}

}  // namespace

void vector_solve(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x) {
  if (triangle.is_empty()) return;
  for_each_entry([&](const MatrixView& a, const VectorView& b) { solve_entry(call, a, diag, b); }, triangle, x);
}

void matrix_solve(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  if (b.is_empty()) return;
  if (alpha.is_known(0)) return scale(call, {0}, b);
  solve(call, {alpha, false, triangle, diag == Diag::unit, b});
}

void list_vector_solve(const Variants& variants) {
  const generator::VectorSolveKernel kernel = plan::vector_solve_kernel(variants.profile, variants.type);
  variants.add(kernel);
  if (kernel.solvers == generator::Solvers::one_item) list_matvec(variants);
}

void list_matrix_solve(const Variants& variants) {
  variants.add(plan::block_solve_kernel(variants.profile, variants.type));
  if (variants.is_batched) variants.add(plan::bunched_solve_kernel(variants.profile, variants.type));
  Variants beside_the_diagonal = variants;
  beside_the_diagonal.masks = {};
  list_gemm(beside_the_diagonal);
}

}  // namespace kiln::routines

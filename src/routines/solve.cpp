// A triangle is split in two: one half is solved, a product takes its unknowns out of the other, and that is solved.
// A product in place goes the other way round.
#include "routines/solve.hpp"

#include "plan/small_entries.hpp"
#include "plan/solve.hpp"
#include "routines/gemm.hpp"
#include "routines/matvec.hpp"
#include "routines/tile_map.hpp"
#include "runtime/failure.hpp"

namespace kiln::routines {
namespace {

using generator::BlockSolveArguments;
using generator::BlockSolveKernel;
using generator::VectorSolveKernel;
using std::int64_t;

enum class Action { solve, multiply };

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

// Adds a multiple of the early half's terms to the late half. Of a band, only the corner next to the diagonal has any.
void couple(Call& call, double factor, const MatrixView& triangle, Halves halves, const VectorView& x) {
  const auto keep = [&](Rows& rows, bool is_above_split) {
    const int64_t kept = std::min(rows.count, triangle.diagonals() - 1);
    rows = {is_above_split ? rows.first + rows.count - kept : rows.first, kept};
  };
  keep(halves.early, triangle.is_lower());
  keep(halves.late, !triangle.is_lower());
  matvec(call, {factor}, block_of(triangle, halves.late, halves.early), x.from(halves.early.first), {1},
         x.from(halves.late.first));
}

BlockSolveKernel acting(Action action, BlockSolveKernel kernel) {
  kernel.multiplies = action == Action::multiply;
  return kernel;
}

bool launch_block(Call& call, const plan::Profile& profile, const BlockSolveKernel& kernel,
                  BlockSolveArguments system) {
  if (!system.a.is_lower()) {
    system.a = system.a.reversed();
    system.b = system.b.reversed();
  }
  return call.launch(kernel, system, plan::block_solve_groups(profile, kernel, system));
}

// False if the driver rejects the kernel.
bool launch_panels(Call& call, const VectorSolveKernel& kernel, generator::VectorSolveArguments system, int64_t rows) {
  if (kernel.solvers == generator::Solvers::chained_groups) system.counters = call.workspace(1).counters;
  while (const int64_t groups = plan::next_panel(kernel, system, rows)) {
    if (call.launch(kernel, system, groups)) continue;
    if (system.first == 0) return false;
    // Another profile would solve the earlier panels again.
    runtime::fail(CL_OUT_OF_RESOURCES, "the driver refused a launch in the middle of a triangular solve");
  }
  return true;
}

generator::VectorSolveArguments by_columns(const MatrixView& triangle, bool is_unit, const VectorView& x) {
  const bool is_transposed = !triangle.has_contiguous_columns();
  return {is_transposed ? triangle.transposed() : triangle, is_transposed, is_unit, x};
}

// Returns the rows of the largest triangle that one kernel takes, and launches that kernel if the system has no more.
// The profile is chosen at every step, because after the first leaf it is too late to start again with another.
int64_t try_as_leaf(Call& call, Action action, const BlockSolveArguments& system) {
  int64_t leaf = 0;
  call.with_best_profile([&](const plan::Profile& profile) {
    leaf = action == Action::solve && !system.inverts ? plan::rows_of_chains(profile, system) : 0;
    if (leaf != 0) {
      const MatrixView& b = system.b;
      const VectorView columns{b.memory, b.type, b.row_stride, b.column_stride, b.columns};
      return b.rows > leaf || launch_panels(call, plan::vector_solve_kernel(profile, b.type),
                                            by_columns(system.a, system.unit_diagonal, columns), b.rows);
    }
    const BlockSolveKernel kernel = acting(action, plan::block_solve_kernel(profile, system));
    leaf = kernel.rows;
    return system.a.rows > leaf || launch_block(call, profile, kernel, system);
  });
  return leaf;
}

void on_matrix(Call& call, Action action, const BlockSolveArguments& system) {
  const int64_t leaf = try_as_leaf(call, action, system);
  if (system.a.rows <= leaf) return;

  const Halves halves(system.a, leaf);
  const Rows early = halves.early, late = halves.late;
  const auto on_half = [&](Rows rows, bool is_scaled) {
    on_matrix(call, action,
              {system.alpha, is_scaled, block_of(system.a, rows, rows), system.unit_diagonal, rows_of(system.b, rows)});
  };
  const auto add_to_late = [&](const ScalarOperand& alpha, const ScalarOperand& beta) {
    gemm(call, alpha, block_of(system.a, late, early), rows_of(system.b, early), beta, rows_of(system.b, late));
  };
  const auto both_halves = [&] {
    if (action == Action::solve) {
      on_half(early, system.is_scaled);
      add_to_late({-1}, system.is_scaled ? ScalarOperand{1} : system.alpha);
      on_half(late, true);
    } else {
      on_half(late, false);
      add_to_late(system.alpha, {1});
      on_half(early, false);
    }
  };
  call.all_or_nothing(both_halves, action == Action::solve, system.a, system.b);
}

bool is_batch(const MatrixView& triangle, const VectorView& x) {
  return x.batch > 1 || x.memory.is_table() || triangle.memory.is_table();
}

// These two return false, with nothing launched, if the triangle must be split.

bool solve_whole(Call& call, const MatrixView& triangle, bool is_unit, const VectorView& x) {
  const bool has_entries = is_batch(triangle, x);
  int64_t rows = 0;
  call.with_best_profile([&](const plan::Profile& profile) {
    const VectorSolveKernel kernel = has_entries ? plan::batched_vector_kernel(profile, triangle.type, false)
                                                 : plan::vector_solve_kernel(profile, triangle.type);
    rows = plan::rows_of_panel(profile, kernel, triangle);
    if (rows == 0) return true;
    const generator::VectorSolveArguments system = by_columns(triangle, is_unit, x);
    return has_entries ? call.launch(kernel, system, plan::groups_of_batch(profile, kernel, triangle))
                       : launch_panels(call, kernel, system, rows);
  });
  return rows != 0;
}

bool multiply_whole(Call& call, const MatrixView& triangle, bool is_unit, const VectorView& x) {
  if (small_matvec(call, {1}, is_unit ? triangle.without_diagonal() : triangle, x, {is_unit ? 1 : 0}, x)) return true;
  bool fits = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    const VectorSolveKernel kernel = plan::batched_vector_kernel(profile, triangle.type, true);
    const auto small = plan::small_level_2_kernel(profile, triangle.type, {});
    fits = (!small || triangle.rows <= small->group_size) && plan::rows_of_panel(profile, kernel, triangle) != 0;
    return !fits ||
           call.launch(kernel, by_columns(triangle, is_unit, x), plan::groups_of_batch(profile, kernel, triangle));
  });
  return fits;
}

void on_vector(Call& call, Action action, const MatrixView& triangle, Diag diag, const VectorView& x) {
  const bool multiplies = action == Action::multiply;
  if ((multiplies ? multiply_whole : solve_whole)(call, triangle, diag == Diag::unit, x)) return;

  const Halves halves(triangle, multiplies || is_batch(triangle, x) ? 32 : 64);
  const auto on_half = [&](Rows rows) {
    on_vector(call, action, block_of(triangle, rows, rows), diag, x.from(rows.first));
  };
  const auto both_halves = [&] {
    on_half(multiplies ? halves.late : halves.early);
    couple(call, multiplies ? 1 : -1, triangle, halves, x);
    on_half(multiplies ? halves.early : halves.late);
  };
  call.all_or_nothing(both_halves, multiplies, triangle, as_row(x, triangle.rows));
}

void list_on_matrix(const Variants& variants, Action action) {
  for (const int rows : {plan::usual_block_rows, plan::tall_block_rows})
    variants.add(acting(action, plan::block_solve_kernel(variants.profile, variants.type, rows)));
  for (const int side : plan::tile_sides) {
    const auto bunched = plan::bunched_solve_kernel(variants.profile, variants.type, side);
    if ((variants.is_batched || side == plan::tile_sides.back()) && bunched) variants.add(acting(action, *bunched));
  }
  list_gemm(variants.unmasked());
}

}  // namespace

void vector_solve(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x) {
  if (!triangle.is_empty()) on_vector(call, Action::solve, triangle, diag, x);
}

void matrix_solve(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  if (b.is_empty()) return;
  if (alpha.is_known(0)) return scale(call, {0}, b);
  if (!plan::has_few_columns(call.target().capabilities().compute_units, alpha, triangle, b))
    return on_matrix(call, Action::solve, {alpha, false, triangle, diag == Diag::unit, b});
  const auto scale_and_solve = [&] {
    scale(call, alpha, b);
    if (b.columns == 1) return vector_solve(call, triangle, diag, first_column(b));
    on_matrix(call, Action::solve, {{1}, true, triangle, diag == Diag::unit, b});
  };
  call.all_or_nothing(scale_and_solve, alpha.is_known(1), triangle, b);
}

// Substitution for the identity, in which its zeros take no part.
void invert(Call& call, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  if (b.is_empty()) return;
  const int64_t leaf = try_as_leaf(call, Action::solve, {{1}, true, triangle, diag == Diag::unit, b, /*inverts=*/true});
  if (b.rows <= leaf) return;

  const Halves halves(triangle, leaf);
  const Rows early = halves.early, late = halves.late;
  const auto both_halves = [&] {
    for (const Rows rows : {early, late}) invert(call, block_of(triangle, rows, rows), diag, block_of(b, rows, rows));
    const MatrixView inverse = block_of(b, early, early).triangle(triangle.is_lower() ? Uplo::lower : Uplo::upper);
    gemm(call, {1}, block_of(triangle, late, early), inverse, {0}, block_of(b, late, early));
    matrix_solve(call, {-1}, block_of(triangle, late, late), diag, block_of(b, late, early));
    fill(call, 0, block_of(b, early, late));
  };
  call.all_or_nothing(both_halves, triangle, b);
}

void vector_product_in_place(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x) {
  on_vector(call, Action::multiply, triangle, diag, x);
}

void matrix_product_in_place(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag,
                             const MatrixView& b) {
  on_matrix(call, Action::multiply, {alpha, false, triangle, diag == Diag::unit, b});
}

bool is_one_launch_in_place(Call& call, const MatrixView& triangle, const MatrixView& b) {
  bool is_one = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    is_one = plan::is_short_launch(profile, {{1}, false, triangle, false, b});
    return true;
  });
  return is_one;
}

void list_vector_solve(const Variants& variants) {
  const VectorSolveKernel kernel = plan::vector_solve_kernel(variants.profile, variants.type);
  Variants{variants.profile, variants.sources}.add(kernel);
  if (variants.is_batched) variants.add(plan::batched_vector_kernel(variants.profile, variants.type, false));
  if (variants.is_batched || kernel.solvers == generator::Solvers::one_item) list_matvec(variants);
}

void list_matrix_solve(const Variants& variants) {
  list_on_matrix(variants, Action::solve);
  list_vector_solve({variants.profile, variants.sources, variants.type, false, false, variants.masks});
}

void list_invert(const Variants& variants) {
  list_fill(variants);
  list_gemm(variants);
  list_matrix_solve(variants);
}

void list_vector_product_in_place(const Variants& variants) {
  if (!plan::small_level_2_kernel(variants.profile, variants.type, {}))
    variants.add(plan::batched_vector_kernel(variants.profile, variants.type, true));
  list_matvec(variants);
}

void list_matrix_product_in_place(const Variants& variants) { list_on_matrix(variants, Action::multiply); }

}  // namespace kiln::routines

#include "plan/solve.hpp"

#include <utility>

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::size_of;
using generator::Solvers;
using generator::VectorSolveKernel;
using std::int64_t;

// Wider than this, the rest of the device would be idle for longer than a launch takes.
constexpr int64_t most_diagonals_alone = 256;
// One block takes less time than a launch, and with more the group that solves them has too much to read.
constexpr int blocks_of_panel = 2;

}  // namespace

VectorSolveKernel vector_solve_kernel(const Profile& profile, Type type) {
  const bool can_chain = profile.gathering == generator::Gathering::last_group_ptx;
  for (const int block : {128, 64, 32, 16}) {
    const int64_t local_bytes = int64_t{block} * (block + VectorSolveKernel::items_per_row + 8) * size_of(type);
    const bool fits =
        block * VectorSolveKernel::items_per_row <= profile.solve_group_size && local_bytes <= profile.local_bytes;
    if (profile.cpu_schedule || !fits) continue;
    return {type, can_chain && block >= 32 ? Solvers::chained_groups : Solvers::one_group, block};
  }
  return {type, Solvers::one_item, 1, register_reals(profile, type)};
}

int64_t rows_of_panel(const Profile& profile, const VectorSolveKernel& kernel, const generator::MatrixView& triangle) {
  const bool is_narrow = triangle.diagonals() <= most_diagonals_alone && triangle.rows <= profile.max_steps;
  if (kernel.solvers == Solvers::chained_groups || is_narrow) return triangle.rows;
  return kernel.solvers == Solvers::one_group ? int64_t{blocks_of_panel} * kernel.block : 0;
}

int64_t next_panel(const VectorSolveKernel& kernel, generator::VectorSolveArguments& system, int64_t rows) {
  const int64_t n = system.a.rows;
  system.pending = std::exchange(system.first, system.end);
  system.end = std::min(system.first + rows, n);
  if (system.first == n) return 0;
  if (kernel.solvers == Solvers::chained_groups) return ceil_div(n, kernel.block);
  const int64_t reach = system.first == 0 ? 0 : std::min(system.first + system.a.diagonals() - 1, n);
  return 1 + ceil_div(std::max<int64_t>(reach - system.end, 0), kernel.block);
}

generator::BlockSolveKernel block_solve_kernel(const Profile& profile, Type type) {
  for (const int columns : {16, 8}) {
    for (const int rows : {4 * columns, 2 * columns}) {
      const int64_t local_bytes = (int64_t{rows} * (rows + 4) + int64_t{2} * columns) * size_of(type);
      const bool fits = columns * columns <= profile.solve_group_size && local_bytes <= profile.local_bytes;
      if (!profile.cpu_schedule && fits) return {type, rows, columns};
    }
  }
  const int reals = register_reals(profile, type);
  return {type, 32, 4 * reals / generator::components(type), reals};
}

std::optional<generator::BlockSolveKernel> bunched_solve_kernel(const Profile& profile, Type type) {
  const int rows = size_of(type) == 16 ? 16 : 32, columns = 64;
  const int64_t local_bytes = int64_t{rows} * (columns + 1) * size_of(type) + int64_t{8} * columns;
  if (profile.cpu_schedule || columns > profile.solve_group_size || local_bytes > profile.local_bytes)
    return std::nullopt;
  return {{type, rows, columns, 0, true}};
}

generator::BlockSolveKernel block_solve_kernel(const Profile& profile, const generator::BlockSolveArguments& system) {
  const auto bunched = system.b.batch > 1 ? bunched_solve_kernel(profile, system.a.type) : std::nullopt;
  const bool fills_device =
      bunched && system.b.columns * system.b.batch >= int64_t{bunched->columns} * profile.compute_units;
  return fills_device ? *bunched : block_solve_kernel(profile, system.a.type);
}

int64_t block_solve_groups(const Profile& profile, const generator::BlockSolveKernel& kernel,
                           const generator::BlockSolveArguments& system) {
  if (kernel.is_bunched) return ceil_div(system.b.columns * system.b.batch, kernel.columns);
  const int64_t blocks = ceil_div(system.b.columns, kernel.columns) * system.b.batch;
  return profile.cpu_schedule ? std::min(blocks, int64_t{profile.matvec.groups_per_unit} * profile.compute_units)
                              : blocks;
}

int64_t split_of_triangle(int64_t n, int64_t leaf) { return leaf * power_of_two_within((n - 1) / leaf); }

}  // namespace kiln::plan

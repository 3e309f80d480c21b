#include "plan/solve.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::size_of;
using generator::Solvers;
using generator::VectorSolveKernel;
using std::int64_t;

// Wider than this, the rest of the device would be idle for longer than a launch takes.
constexpr int64_t most_diagonals_alone = 256;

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

bool solves_at_once(const VectorSolveKernel& kernel, const generator::MatrixView& triangle) {
  return kernel.solvers == Solvers::chained_groups || triangle.diagonals() <= most_diagonals_alone;
}

int64_t vector_solve_groups(const VectorSolveKernel& kernel, int64_t n) {
  return kernel.solvers == Solvers::chained_groups ? ceil_div(n, kernel.block) : 1;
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

int64_t block_solve_groups(const Profile& profile, const generator::BlockSolveKernel& kernel, int64_t columns) {
  const int64_t blocks = ceil_div(columns, kernel.columns);
  return profile.cpu_schedule ? std::min(blocks, int64_t{profile.matvec.groups_per_unit} * profile.compute_units)
                              : blocks;
}

int64_t cut_of_triangle(int64_t n, int64_t leaf) { return leaf * power_of_two_within((n - 1) / leaf); }

}  // namespace kiln::plan

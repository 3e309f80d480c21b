#include "plan/solve.hpp"

#include <utility>

#include "plan/arithmetic.hpp"
#include "plan/small_entries.hpp"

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
// The largest triangle of a team. Only half of its items have work at a time.
constexpr int most_rows_of_team = 128;

struct BlockShape {
  int rows, columns, strip;
};
// The best first. Each has several strips, or it would be a bunched kernel.
constexpr auto block_shapes = std::to_array<BlockShape>(
    {{tall_block_rows, 32, 16}, {usual_block_rows, 32, 8}, {usual_block_rows, 16, 8}, {32, 16, 8}, {32, 8, 4}});
constexpr int most_bytes_of_strip = 128;      // in an item's registers
constexpr int most_row_bytes_for_tall = 512;  // of B, for each compute unit: two waves of groups

}  // namespace

VectorSolveKernel vector_solve_kernel(const Profile& profile, Type type) {
  for (const int block : {128, 64, 32, 16}) {
    const int64_t local_bytes = int64_t{block} * (block + VectorSolveKernel::items_per_row + 8) * size_of(type);
    const bool fits =
        block * VectorSolveKernel::items_per_row <= profile.solve_group_size && local_bytes <= profile.local_bytes;
    if (profile.cpu_schedule || !fits) continue;
    return {type, is_nvidia(profile) && block >= 32 ? Solvers::chained_groups : Solvers::one_group, block};
  }
  return {type, Solvers::one_item, 1, register_reals(profile, type)};
}

VectorSolveKernel batched_vector_kernel(const Profile& profile, Type type, bool multiplies) {
  const auto rows = static_cast<int>(power_of_two_within(
      std::min<int64_t>({most_rows_of_team, profile.solve_group_size, profile.local_bytes / (10 * size_of(type))})));
  if (!profile.cpu_schedule && !multiplies && rows >= 32) return {type, Solvers::teams, rows, 0};
  return {type, Solvers::one_item, 1, register_reals(profile, type), multiplies};
}

int64_t groups_of_batch(const Profile& profile, const VectorSolveKernel& kernel,
                        const generator::MatrixView& triangle) {
  if (kernel.solvers == Solvers::teams) return groups_of_teams(kernel.block, triangle);
  return groups_for_tasks(profile, triangle.batch);
}

int64_t rows_of_panel(const Profile& profile, const VectorSolveKernel& kernel, const generator::MatrixView& triangle) {
  if (kernel.solvers == Solvers::teams) return triangle.rows <= kernel.block ? triangle.rows : 0;
  const bool is_narrow = triangle.diagonals() <= most_diagonals_alone && triangle.rows <= profile.max_steps;
  if (kernel.solvers == Solvers::chained_groups || is_narrow) return triangle.rows;
  return kernel.solvers == Solvers::one_group ? int64_t{blocks_of_panel} * kernel.block : 0;
}

int64_t next_panel(const VectorSolveKernel& kernel, generator::VectorSolveArguments& system, int64_t rows) {
  const int64_t n = system.a.rows;
  system.pending = std::exchange(system.first, system.end);
  system.end = std::min(system.first + rows, n);
  if (system.first == n) return 0;
  if (kernel.solvers == Solvers::chained_groups) return ceil_div(n, kernel.block) * system.x.batch;
  const int64_t reach = system.first == 0 ? 0 : std::min(system.first + system.a.diagonals() - 1, n);
  return 1 + ceil_div(std::max<int64_t>(reach - system.end, 0), kernel.block);
}

generator::BlockSolveKernel block_solve_kernel(const Profile& profile, Type type, int most_rows) {
  for (const auto& [rows, columns, strip] : block_shapes) {
    const generator::BlockSolveKernel kernel{type, rows, columns, 0, strip};
    // For each row, with padding: the tile of B, two panels and a divisor.
    const int64_t local_bytes = int64_t{rows + 4} * (columns + 2 * strip + 4) * size_of(type);
    const bool fits = kernel.group_size() <= profile.solve_group_size && local_bytes <= profile.local_bytes &&
                      strip * size_of(type) <= most_bytes_of_strip;
    if (!profile.cpu_schedule && rows <= most_rows && fits) return kernel;
  }
  const int reals = register_reals(profile, type);
  const int rows = !profile.cpu_schedule ? 32 : has_dear_launches(profile) ? tall_block_rows : usual_block_rows;
  return {type, rows, 4 * reals / generator::components(type), reals};
}

std::optional<generator::BlockSolveKernel> bunched_solve_kernel(const Profile& profile, Type type, int64_t rows) {
  const auto tiles = small_product_kernel(profile, type, rows);
  if (!tiles) return std::nullopt;
  return {{type, tiles->side, tiles->group_size, 0, tiles->side}};
}

// The leaves of a bunched kernel take more launches, which only a full device repays. A tall block takes fewer, but its
// registers leave room for few groups at once.
generator::BlockSolveKernel block_solve_kernel(const Profile& profile, const generator::BlockSolveArguments& system) {
  const generator::MatrixView& b = system.b;
  const int64_t columns_for_unit = b.columns * b.batch / profile.compute_units;
  const bool is_bunch = b.batch >= least_bunch, fills_device = columns_for_unit >= 64;
  if (const auto bunched = bunched_solve_kernel(profile, b.type, is_bunch ? b.rows : tile_sides.back())) {
    const bool fits = b.rows <= bunched->rows;
    if (is_bunch ? fits || fills_device : fits && fills_device && b.batch == 1 && !system.inverts) return *bunched;
  }
  const bool is_tall = b.rows > usual_block_rows && columns_for_unit * size_of(b.type) < most_row_bytes_for_tall;
  return block_solve_kernel(profile, b.type, is_tall ? tall_block_rows : usual_block_rows);
}

// One wave of groups. Beyond that, GEMM's rate repays its copy of B.
bool is_short_launch(const Profile& profile, const generator::BlockSolveArguments& system) {
  const generator::BlockSolveKernel kernel = block_solve_kernel(profile, system);
  const int64_t groups_for_unit = kernel.rows > usual_block_rows ? 1 : 3;
  return !profile.cpu_schedule && system.b.rows <= kernel.rows &&
         (kernel.is_bunched() || system.b.columns <= groups_for_unit * kernel.columns * profile.compute_units);
}

bool has_few_columns(int compute_units, const generator::ScalarOperand& alpha, const generator::MatrixView& triangle,
                     const generator::MatrixView& b) {
  const bool is_one_system = b.batch == 1 && !b.memory.is_table() && !triangle.memory.is_table();
  return is_one_system && alpha.memory.handle == nullptr && b.rows > usual_block_rows &&
         b.columns <= std::min<int64_t>(compute_units, runtime::counter_count - 1);
}

// Every chain reads the whole triangle, so with more of them GEMM should do more of the work.
int64_t rows_of_chains(const Profile& profile, const generator::BlockSolveArguments& system) {
  if (!system.is_scaled || !has_few_columns(profile.compute_units, system.alpha, system.a, system.b)) return 0;
  const VectorSolveKernel kernel = vector_solve_kernel(profile, system.b.type);
  return kernel.solvers == Solvers::chained_groups ? 4 * profile.compute_units / system.b.columns * kernel.block : 0;
}

int64_t block_solve_groups(const Profile& profile, const generator::BlockSolveKernel& kernel,
                           const generator::BlockSolveArguments& system) {
  if (kernel.is_bunched()) return groups_of_tiles(kernel.rows, kernel.columns, system.b);
  return groups_for_tasks(profile, ceil_div(system.b.columns, kernel.columns) * system.b.batch);
}

int64_t split_of_triangle(int64_t n, int64_t leaf) { return leaf * power_of_two_within((n - 1) / leaf); }

}  // namespace kiln::plan

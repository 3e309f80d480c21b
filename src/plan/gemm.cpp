#include "plan/gemm.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::Cuts;
using generator::GemmDivision;
using generator::GemmKernel;
using generator::GemmTile;
using generator::InnerKernel;
using generator::size_of;

constexpr double cycles_to_add_a_part = 140;  // the finishing kernel adds an element's parts one after another
constexpr double cycles_to_pack_an_element = 1;
constexpr std::int64_t max_block_side = 1 << 30;  // kernels index within a block by int

struct Candidate {
  GemmPlan plan;
  double cycles = std::numeric_limits<double>::infinity();
};

// Only the tensor cores' kernel is so short of registers that each kind of cut is worth a variant.
GemmKernel kernel_for(const GemmTile& tile, Type type, bool a_along_depth, bool b_along_depth, Cuts cuts) {
  if (tile.inner != InnerKernel::mma) cuts = {cuts.any(), cuts.any()};
  if (tile.inner == InnerKernel::panels) return {type, tile, false, false, cuts};
  return {type, tile, a_along_depth, b_along_depth, cuts};
}

GemmPlan divide(const GemmProblem& problem, const GemmTile& tile, std::int64_t block_m, std::int64_t block_n,
                std::int64_t wanted_parts) {
  GemmDivision division{.block_m = block_m, .block_n = block_n};
  division.part_depth = round_up(ceil_div(problem.k, wanted_parts), tile.k);
  division.parts = ceil_div(problem.k, division.part_depth);
  division.tasks = ceil_div(problem.m, block_m) * ceil_div(problem.n, block_n) * division.parts * problem.batch;
  return {.kernel = kernel_for(tile, problem.type, problem.a_along_depth, problem.b_along_depth, problem.cuts),
          .division = division,
          .groups = division.tasks,
          .product_elements = division.parts > 1 ? problem.m * problem.n * division.parts * problem.batch : 0};
}

double finishing_cycles(const Profile& profile, const GemmPlan& plan) {
  if (plan.division.parts == 1) return 0;
  const auto bytes = static_cast<double>(2 * plan.product_elements * size_of(plan.kernel.type));
  return profile.gemm.launch_cycles + bytes / (profile.gemm.bytes_per_cycle * profile.compute_units) +
         cycles_to_add_a_part * static_cast<double>(plan.division.parts);
}

std::int64_t workspace_bytes(const Profile& profile, const GemmProblem& problem) {
  return std::min(profile.workspace_bytes, problem.workspace_bytes);
}

void consider(Candidate& best, const Profile& profile, const GemmProblem& problem, const GemmPlan& plan,
              double product_cycles) {
  if ((plan.panel_elements + plan.product_elements) * size_of(plan.kernel.type) > workspace_bytes(profile, problem))
    return;
  const double cycles = product_cycles + finishing_cycles(profile, plan);
  if (cycles < best.cycles) best = {plan, cycles};
}

// Those of a triangular C are half of all, and half of the ones that its diagonal crosses.
std::int64_t blocks_with_work(const GemmProblem& problem, const GemmTile& tile) {
  const std::int64_t down = ceil_div(problem.m, tile.m), across = ceil_div(problem.n, tile.n);
  return (problem.cuts.output ? (down * across + std::max(down, across)) / 2 : down * across) * problem.batch;
}

// Tries the splits that give each compute unit a whole number of groups.
void consider_gpu_tile(Candidate& best, const Profile& profile, const GemmProblem& problem, const GemmChoice& choice) {
  const GemmTile& tile = choice.tile;
  const std::int64_t blocks = blocks_with_work(problem, tile);
  std::int64_t last_parts = 0;
  for (const int rounds : {0, 1, 2, 3, 4, 6, 8}) {
    const std::int64_t parts = std::max<std::int64_t>(std::int64_t{rounds} * profile.compute_units / blocks, 1);
    if (parts == std::exchange(last_parts, parts)) continue;
    const GemmPlan plan = divide(problem, tile, tile.m, tile.n, parts);
    const auto tasks = static_cast<double>(ceil_div(blocks * plan.division.parts, profile.compute_units));
    const auto depth = static_cast<double>(plan.division.part_depth);
    // With a triangular factor, the average task is half as deep as the deepest, and half a tile.
    const double average = problem.cuts.factors ? std::min(depth, (depth + std::max(tile.m, tile.n)) / 2) : depth;
    const double steps =
        std::max(tasks * (average + choice.start_depth), choice.saturation * (depth + choice.start_depth));
    consider(best, profile, problem, plan, steps * tile.m * tile.n / choice.rate);
  }
}

// Fits the panels into half the workspace: by narrower strips of B, and then by fewer groups.
void reserve_panels(GemmPlan& plan, const Profile& profile, const GemmProblem& problem) {
  const GemmTile& tile = plan.kernel.tile;
  const std::int64_t room = workspace_bytes(profile, problem) / 2 / size_of(plan.kernel.type) / tile.k;
  const std::int64_t lines_of_a = std::int64_t{tile.m} * generator::components(plan.kernel.type);
  plan.groups = std::min({plan.division.tasks, std::int64_t{profile.compute_units},
                          std::max<std::int64_t>(room / (lines_of_a + tile.worker_n), 1)});
  const std::int64_t fitting = std::max<std::int64_t>((room / plan.groups - lines_of_a) / tile.worker_n, 1);
  const std::int64_t strips = ceil_div(plan.division.block_n, std::min<std::int64_t>(tile.n, fitting * tile.worker_n));
  plan.division.panel_columns = round_up(ceil_div(plan.division.block_n, strips), tile.worker_n);
  plan.panel_elements = plan.groups * (lines_of_a + plan.division.panel_columns) * tile.k;
}

// Tries the ways to deal one block to each core. Square blocks pack least; a split k helps where C is small.
// With a triangle each core gets two blocks, opposite ones.
void consider_cpu_tile(Candidate& best, const Profile& profile, const GemmProblem& problem, const GemmChoice& choice) {
  const GemmTile& tile = choice.tile;
  const std::int64_t cores = ceil_div(profile.compute_units, problem.batch) * (problem.cuts.any() ? 2 : 1);
  const auto block = [](std::int64_t size, std::int64_t count, int step) {
    return round_up(std::min(ceil_div(size, count), max_block_side), step);
  };
  for (std::int64_t parts = 1; parts <= cores; parts = parts < cores ? std::min(2 * parts, cores) : cores + 1) {
    const std::int64_t blocks = cores / parts;
    for (std::int64_t down = 1; down <= blocks; ++down) {
      if (blocks % down != 0) continue;
      GemmPlan plan = divide(problem, tile, block(problem.m, down, tile.worker_m),
                             block(problem.n, blocks / down, tile.worker_n), parts);
      reserve_panels(plan, profile, problem);
      const auto rows = static_cast<double>(plan.division.block_m);
      const auto columns = static_cast<double>(plan.division.block_n);
      const double step = rows * columns / choice.rate + (rows + columns) * cycles_to_pack_an_element;
      const auto steps = ceil_div(plan.division.tasks, plan.groups) * std::min(problem.k, plan.division.part_depth);
      consider(best, profile, problem, plan, step * static_cast<double>(steps));
    }
  }
}

// An item of a CPU has more registers to fill, and its group costs more to start.
GemmKernel bunched_kernel(const Profile& profile, Type type, bool a_along_depth, bool b_along_depth, Cuts cuts) {
  const int pack = generator::pack_size(type);
  const int rows = profile.cpu_schedule ? 2 * pack : std::min(4, 2 * pack), columns = 4;
  const GemmTile tile{InnerKernel::direct, rows, columns, pack, rows, columns};
  GemmKernel kernel = kernel_for(tile, type, a_along_depth, b_along_depth, cuts);
  kernel.bunch = profile.map.group_size;
  kernel.run = profile.cpu_schedule ? 256 : 1;
  return kernel;
}

// With few items, or a long k, the tiles do better, because they share and split the depth.
std::optional<GemmPlan> plan_bunched(const Profile& profile, const GemmProblem& problem) {
  const std::int64_t side = profile.gemm.bunched_side;
  if (problem.batch == 1 || problem.m * problem.n > side * side || problem.k > 4 * side) return std::nullopt;
  const GemmKernel kernel =
      bunched_kernel(profile, problem.type, problem.a_along_depth, problem.b_along_depth, problem.cuts);
  GemmPlan plan = divide(problem, kernel.tile, kernel.tile.m, kernel.tile.n, 1);
  if (plan.division.tasks > std::numeric_limits<std::int32_t>::max()) return std::nullopt;
  plan.kernel = kernel;
  plan.groups = ceil_div(plan.division.tasks, std::int64_t{kernel.bunch} * kernel.run);
  return plan;
}

}  // namespace

GemmPlan plan_gemm(const Profile& profile, const GemmProblem& problem) {
  if (const auto bunched = plan_bunched(profile, problem)) return *bunched;
  Candidate best;
  for (const GemmChoice& choice : profile.tiles(problem.type)) {
    (choice.tile.inner == InnerKernel::panels ? consider_cpu_tile : consider_gpu_tile)(best, profile, problem, choice);
  }
  return best.plan;
}

std::vector<GemmKernel> gemm_kernels(const Profile& profile, Type type, Cuts cuts) {
  std::vector<GemmKernel> kernels;
  for (const GemmChoice& choice : profile.tiles(type)) {
    const int layouts = choice.tile.inner == InnerKernel::panels ? 1 : 4;
    for (int layout = 0; layout < layouts; ++layout) {
      kernels.push_back(kernel_for(choice.tile, type, layout % 2 != 0, layout / 2 != 0, cuts));
    }
  }
  return kernels;
}

std::vector<GemmKernel> bunched_gemm_kernels(const Profile& profile, Type type, Cuts cuts) {
  std::vector<GemmKernel> kernels;
  for (int layout = 0; layout < 4 && profile.gemm.bunched_side != 0; ++layout) {
    kernels.push_back(bunched_kernel(profile, type, layout % 2 != 0, layout / 2 != 0, cuts));
  }
  return kernels;
}

generator::GemmFinishKernel gemm_finish_kernel(const Profile& profile, Type type) {
  if (profile.cpu_schedule) return {type, 1, 4096};
  return {type, std::min(profile.map.group_size, 64), 1};
}

}  // namespace kiln::plan

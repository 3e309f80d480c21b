#include "plan/gemm_search.hpp"

#include <algorithm>
#include <utility>

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::GemmTile;
using generator::size_of;

constexpr double cycles_to_add_a_part = 140;  // the finishing kernel adds an element's parts one after another
constexpr double cycles_to_pack_an_element = 1;
constexpr std::int64_t max_block_side = 1 << 30;  // kernels index within a block by int

double finishing_cycles(const Profile& profile, const GemmPlan& plan) {
  if (plan.product_bytes == 0) return 0;
  const auto bytes = static_cast<double>(2 * plan.product_bytes);
  return profile.gemm.launch_cycles + bytes / (profile.gemm.bytes_per_cycle * profile.compute_units) +
         cycles_to_add_a_part * static_cast<double>(plan.division.parts);
}

void keep_if_best(GemmSearch& search, const GemmPlan& plan, double product_cycles) {
  const double cycles = product_cycles + finishing_cycles(search.profile, plan);
  if (plan.workspace_bytes() > search.room || cycles >= search.cycles) return;
  search.best = plan;
  search.cycles = cycles;
}

// Those of a triangular C are half of all, and half of the ones that its diagonal crosses.
std::int64_t blocks_with_work(const GemmProblem& problem, const GemmTile& tile) {
  const std::int64_t down = ceil_div(problem.m, tile.m), across = ceil_div(problem.n, tile.n);
  return (problem.masks.output ? (down * across + std::max(down, across)) / 2 : down * across) * problem.batch;
}

// Tries the splits that give each compute unit a whole number of groups.
void consider_gpu_tile(GemmSearch& search, const GemmChoice& choice) {
  const Profile& profile = search.profile;
  const GemmProblem& problem = search.problem;
  const GemmTile& tile = choice.tile;
  const std::int64_t blocks = blocks_with_work(problem, tile);
  std::int64_t last_parts = 0;
  for (const int rounds : {0, 1, 2, 3, 4, 6, 8}) {
    const std::int64_t parts = std::max<std::int64_t>(std::int64_t{rounds} * profile.compute_units / blocks, 1);
    if (parts == std::exchange(last_parts, parts)) continue;
    GemmPlan plan = divide(problem, tile, tile.m, tile.n, parts);
    if (tile.inner->is_persistent) {
      plan.groups = std::min<std::int64_t>(plan.groups, profile.compute_units);
      plan.panel_bytes = plan.groups * tile.inner->scratch_bytes;
    }
    const auto tasks = static_cast<double>(ceil_div(blocks * plan.division.parts, profile.compute_units));
    const auto depth = static_cast<double>(plan.division.part_depth);
    // With a triangular factor, the average task is half as deep as the deepest, and half a tile.
    const double average = problem.masks.factors ? std::min(depth, (depth + std::max(tile.m, tile.n)) / 2) : depth;
    const double steps =
        std::max(tasks * (average + choice.start_depth), choice.saturation * (depth + choice.start_depth));
    keep_if_best(search, plan, steps * tile.m * tile.n / choice.rate);
  }
}

// Fits the panels into half the workspace: by narrower strips of B, and then by fewer groups.
void reserve_panels(GemmPlan& plan, const GemmSearch& search) {
  const GemmTile& tile = plan.kernel.tile;
  const std::int64_t room = search.room / 2 / size_of(plan.kernel.format.sums()) / tile.k;
  const std::int64_t lines_of_a = std::int64_t{tile.m} * generator::components(plan.kernel.format.sums());
  plan.groups = std::min({plan.division.tasks, std::int64_t{search.profile.compute_units},
                          std::max<std::int64_t>(room / (lines_of_a + tile.worker_n), 1)});
  const std::int64_t fitting = std::max<std::int64_t>((room / plan.groups - lines_of_a) / tile.worker_n, 1);
  const std::int64_t strips = ceil_div(plan.division.block_n, std::min<std::int64_t>(tile.n, fitting * tile.worker_n));
  plan.division.panel_columns = round_up(ceil_div(plan.division.block_n, strips), tile.worker_n);
  plan.panel_bytes =
      plan.groups * (lines_of_a + plan.division.panel_columns) * tile.k * size_of(plan.kernel.format.sums());
}

// Tries the ways to deal one block to each core. Square blocks pack least; a split k helps where C is small.
// With a triangle each core gets two blocks, opposite ones.
void consider_cpu_tile(GemmSearch& search, const GemmChoice& choice) {
  const Profile& profile = search.profile;
  const GemmProblem& problem = search.problem;
  const GemmTile& tile = choice.tile;
  const std::int64_t cores = ceil_div(profile.compute_units, problem.batch) * (problem.masks.any() ? 2 : 1);
  const auto block = [](std::int64_t size, std::int64_t count, int step) {
    return round_up(std::min(ceil_div(size, count), max_block_side), step);
  };
  for (std::int64_t parts = 1; parts <= cores; parts = parts < cores ? std::min(2 * parts, cores) : cores + 1) {
    const std::int64_t blocks = cores / parts;
    for (std::int64_t down = 1; down <= blocks; ++down) {
      if (blocks % down != 0) continue;
      GemmPlan plan = divide(problem, tile, block(problem.m, down, tile.worker_m),
                             block(problem.n, blocks / down, tile.worker_n), parts);
      reserve_panels(plan, search);
      const auto rows = static_cast<double>(plan.division.block_m);
      const auto columns = static_cast<double>(plan.division.block_n);
      const double step = rows * columns / choice.rate + (rows + columns) * cycles_to_pack_an_element;
      const auto steps = ceil_div(plan.division.tasks, plan.groups) * std::min(problem.k, plan.division.part_depth);
      keep_if_best(search, plan, step * static_cast<double>(steps));
    }
  }
}

// Large halves stay multiples of any tile.
std::int64_t half_of(std::int64_t size) { return round_up(ceil_div(size, 2), size > 512 ? 256 : 1); }

}  // namespace

generator::GemmKernel gemm_kernel(const GemmTile& tile, const GemmKind& kind, bool a_along_depth, bool b_along_depth) {
  const bool has_layouts = !tile.inner->is_for_cpu, is_masked = kind.masks.any();
  return {.format = tile.inner->is_native() ? kind.format : generator::Format{kind.format.storage},
          .tile = tile,
          .a_along_depth = has_layouts && a_along_depth,
          .b_along_depth = has_layouts && b_along_depth,
          .masks = tile.inner->has_variant_for_each_mask ? kind.masks : generator::Masks{is_masked, is_masked},
          .epilogue = kind.epilogue,
          .has_patches = kind.has_patches};
}

GemmPlan divide(const GemmProblem& problem, const GemmTile& tile, std::int64_t block_m, std::int64_t block_n,
                std::int64_t wanted_parts) {
  generator::GemmDivision division{.block_m = block_m, .block_n = block_n};
  division.part_depth = round_up(ceil_div(problem.k, wanted_parts), tile.k);
  division.parts = ceil_div(problem.k, division.part_depth);
  division.tasks = ceil_div(problem.m, block_m) * ceil_div(problem.n, block_n) * division.parts * problem.batch;
  GemmPlan plan{gemm_kernel(tile, problem, problem.a.along_depth, problem.b.along_depth), division, division.tasks};
  if (division.parts > 1 || (tile.inner->is_for_cpu && !problem.c_can_hold_sums())) {
    plan.product_bytes = problem.m * problem.n * division.parts * problem.batch * size_of(problem.format.sums());
    plan.kernel.epilogue = nullptr;
  }
  return plan;
}

void GemmSearch::consider(const GemmChoice& choice) {
  (choice.tile.inner->is_for_cpu ? consider_cpu_tile : consider_gpu_tile)(*this, choice);
}

std::optional<GemmSizes> GemmSearch::slab_of_sums(std::int64_t batch) const {
  return slab_within({problem.m, problem.n, problem.k, batch}, {}, room / 2, [&](const GemmSizes& sizes) {
    return static_cast<double>(sizes.m * sizes.n * sizes.batch) * size_of(problem.format.sums());
  });
}

GemmPlan GemmSearch::summing_apart() const {
  return {.kernel = {}, .division = {}, .slab = slab_of_sums(1), .sums_apart = true};
}

std::optional<GemmSizes> slab_within(GemmSizes sizes, Divisible divisible, std::int64_t room,
                                     const std::function<double(const GemmSizes&)>& bytes) {
  while (bytes(sizes) > static_cast<double>(room)) {
    std::int64_t* largest = &sizes.batch;
    for (const auto& [may_divide, size] :
         {std::pair{divisible.k, &sizes.k}, {divisible.m, &sizes.m}, {divisible.n, &sizes.n}}) {
      if (may_divide && sizes.batch == 1 && *size > *largest) largest = size;
    }
    if (*largest == 1) return std::nullopt;
    *largest = half_of(*largest);
  }
  return sizes;
}

}  // namespace kiln::plan

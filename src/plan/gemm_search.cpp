#include "plan/gemm_search.hpp"

#include <algorithm>
#include <utility>

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::Block;
using generator::GemmTile;
using generator::size_of;

constexpr double cycles_to_add_a_part = 60;  // the finishing kernel adds an element's parts one after another
constexpr double least_with_a_finish = 2.5;  // in launch_cycles: the host takes as long for two launches
constexpr double cycles_to_pack_an_element = 1;
constexpr double lag_of_last_core = 0.05;         // in tasks
constexpr std::int64_t max_block_side = 1 << 30;  // kernels index within a block by int

double finishing_cycles(const Profile& profile, const GemmPlan& plan) {
  if (plan.product_bytes == 0) return 0;
  const auto bytes = static_cast<double>(2 * plan.product_bytes);
  return profile.gemm.launch_cycles + bytes / (profile.gemm.bytes_per_cycle * profile.compute_units) +
         cycles_to_add_a_part * static_cast<double>(plan.division.parts);
}

void keep_if_best(GemmSearch& search, const GemmPlan& plan, double product_cycles) {
  double cycles = product_cycles + finishing_cycles(search.profile, plan);
  if (plan.product_bytes != 0 && !search.profile.cpu_schedule)
    cycles = std::max(cycles, least_with_a_finish * search.profile.gemm.launch_cycles);
  if (plan.workspace_bytes() > search.room) return;
  if (search.all != nullptr) search.all->emplace_back(plan, cycles);
  if (cycles >= search.cycles) return;
  search.best = plan;
  search.cycles = cycles;
}

std::int64_t depth_of_part(const GemmSizes& sizes, const GemmTile& tile, std::int64_t wanted_parts) {
  return round_up(ceil_div(sizes.k, wanted_parts), tile.k);
}

// Of the square in a masked C, those are half of all, and half of the ones that its diagonal crosses.
std::int64_t blocks_with_work(const GemmProblem& problem, Block block) {
  const std::int64_t side = problem.masks.output ? std::min(problem.m, problem.n) : 0;
  const std::int64_t down = ceil_div(side, block.m), across = ceil_div(side, block.n);
  const std::int64_t idle = down * across - (down * across + std::max(down, across)) / 2;
  return (ceil_div(problem.m, block.m) * ceil_div(problem.n, block.n) - idle) * problem.batch;
}

// Where a launch chooses its block, the tile's rate holds only for the largest. These were fitted on an H200.
constexpr double bytes_into_unit = 62;          // in a cycle, from the cache
constexpr double half_line_slowdown = 1.8;      // of columns of A that the block cuts at an odd multiple of 64 bytes
constexpr double least_cycles_for_byte = 1.35;  // of the depth, in which a warp only issues its instructions
constexpr double cycles_to_change_task = 1800;
constexpr double cycles_to_start_combining = 1750, combined_bytes_per_cycle = 23;

// What one task takes on a compute unit: `step` for each element of k, and `start` once.
struct TaskCycles {
  double step;
  double start;
};

TaskCycles task_cycles(const GemmProblem& problem, const GemmChoice& choice, Block block) {
  const double products = block.m * block.n / choice.rate, start = choice.start_depth * products;
  if (!choice.tile.inner->chooses_blocks()) return {products, start};
  const int bytes = problem.format.step_bytes();
  const bool cuts_lines = !problem.a.along_depth && block.m * bytes % 128 != 0;
  const double lines = block.m * generator::components(problem.format.storage) * (cuts_lines ? half_line_slowdown : 1) +
                       static_cast<double>(std::min<std::int64_t>(block.n, problem.n));
  return {std::max({products, lines * bytes / bytes_into_unit, least_cycles_for_byte * bytes}),
          start + cycles_to_change_task};
}

// The same plan, with the parts added up by its own launch.
void consider_combining(GemmSearch& search, GemmPlan plan, double product_cycles) {
  const generator::GemmDivision& division = plan.division;
  const int counters = plan.kernel.tile.inner->counters_for_block;
  if (counters == 0 || division.tasks / division.parts * counters > runtime::counter_count) return;
  const std::int64_t bytes = division.block_m * division.block_n * size_of(search.problem.format.sums());
  plan.combines = true;
  plan.kernel.epilogue = search.problem.epilogue;
  plan.product_bytes = 0;
  plan.panel_bytes += division.tasks * bytes;
  const auto combined = static_cast<double>((division.parts + 1) * bytes);
  keep_if_best(search, plan, product_cycles + cycles_to_start_combining + combined / combined_bytes_per_cycle);
}

// Tries the splits that give each compute unit a whole number of groups.
void consider_gpu_block(GemmSearch& search, const GemmChoice& choice, Block block) {
  const GemmProblem& problem = search.problem;
  const GemmTile& tile = choice.tile;
  const std::int64_t units = search.profile.compute_units, blocks = blocks_with_work(problem, block);
  const auto [step, start] = task_cycles(problem, choice, block);
  // A kernel for a matrix unit goes through whole stages.
  const std::int64_t whole_depth = round_up(problem.k, tile.inner->is_native() ? tile.k : std::min(tile.k, 8));
  std::int64_t last_parts = 0;
  for (const int rounds : {0, 1, 2, 3, 4, 6, 8}) {
    if (tile.inner->is_persistent && rounds > 2) break;
    const std::int64_t wanted = rounds * units < 2 * blocks ? 1 : rounds * units / blocks;
    if (wanted == std::exchange(last_parts, wanted)) continue;
    const std::int64_t part_depth =
        wanted == 1 ? whole_depth : std::min(depth_of_part(problem, tile, wanted), whole_depth);
    const auto tasks = static_cast<double>(ceil_div(blocks * ceil_div(problem.k, part_depth), units));
    const auto depth = static_cast<double>(part_depth);
    // With a triangular factor, the average task is half as deep as the deepest, and half a block.
    const double average = problem.masks.factors ? std::min(depth, (depth + std::max(block.m, block.n)) / 2) : depth;
    const double cycles = std::max(tasks * (average * step + start), choice.saturation * (depth * step + start));
    if (cycles >= search.cycles && search.all == nullptr) continue;

    GemmPlan plan = divide(problem, tile, block.m, block.n, wanted);
    if (tile.inner->is_persistent) {
      plan.groups = std::min(plan.groups, units);
      plan.panel_bytes = plan.groups * tile.inner->scratch_bytes;
    }
    keep_if_best(search, plan, cycles);
    if (plan.division.parts > 1) consider_combining(search, plan, cycles);
  }
}

void consider_gpu_tile(GemmSearch& search, const GemmChoice& choice) {
  const GemmTile& tile = choice.tile;
  const GemmProblem& problem = search.problem;
  if (!tile.inner->chooses_blocks()) return consider_gpu_block(search, choice, {tile.m, tile.n});
  const Block grain = tile.inner->block_grain(problem.format);
  for (int n = grain.n; n - grain.n < problem.n; n += grain.n) {
    const int most = tile.inner->most_block_m(tile, problem.format, n);
    if (most == 0) break;
    for (int m = grain.m; m <= most && m - grain.m < problem.m; m += grain.m)
      consider_gpu_block(search, choice, {m, n});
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

// Tries the ways to make so many tasks of each entry. Square blocks pack least; a split k helps where C is small.
void consider_cpu_tasks(GemmSearch& search, const GemmChoice& choice, std::int64_t tasks) {
  const GemmProblem& problem = search.problem;
  const GemmTile& tile = choice.tile;
  const auto block = [](std::int64_t size, std::int64_t count, int step) {
    return round_up(std::min(ceil_div(size, count), max_block_side), step);
  };
  for (std::int64_t parts = 1; parts <= tasks; parts = parts < tasks ? std::min(2 * parts, tasks) : tasks + 1) {
    const std::int64_t blocks = tasks / parts;
    for (std::int64_t down = 1; down <= blocks; ++down) {
      if (blocks % down != 0) continue;
      GemmPlan plan = divide(problem, tile, block(problem.m, down, tile.worker_m),
                             block(problem.n, blocks / down, tile.worker_n), parts);
      reserve_panels(plan, search);
      const auto rows = static_cast<double>(plan.division.block_m);
      const auto columns = static_cast<double>(plan.division.block_n);
      const double step = rows * columns / choice.rate + (rows + columns) * cycles_to_pack_an_element;
      const double turns = static_cast<double>(ceil_div(plan.division.tasks, plan.groups)) + lag_of_last_core;
      keep_if_best(search, plan, turns * step * static_cast<double>(std::min(problem.k, plan.division.part_depth)));
    }
  }
}

// Cores draw their tasks, so smaller ones make up for a slow core. Those of a triangle differ in length, too.
void consider_cpu_tile(GemmSearch& search, const GemmChoice& choice) {
  const std::int64_t cores = ceil_div(search.profile.compute_units, search.problem.batch);
  for (const int for_each_core : {1, 2, 4})
    consider_cpu_tasks(search, choice, cores * for_each_core * (search.problem.masks.any() ? 2 : 1));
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
  division.part_depth = depth_of_part(problem, tile, wanted_parts);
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

#include "plan/matvec.hpp"

#include <cmath>

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::MatrixView;
using generator::MatvecKernel;
using generator::size_of;
using generator::sum_type;
using generator::Walk;
using std::int64_t;

constexpr int64_t outputs_per_item = MatvecKernel::outputs_per_item;
constexpr int64_t max_part_depth = 1 << 30;    // kernels count a part's steps by int
constexpr int64_t depth_of_step = 4;           // the least that a GPU's item takes at once
constexpr int64_t least_cpu_bytes = 64 << 10;  // of the matrix; less is not worth a task
constexpr int64_t least_gpu_steps = 16;        // for each item; fewer are not worth a second launch
constexpr int64_t least_tiled_rows = 256;

struct Shape {
  int64_t outputs;
  int64_t depth;  // the most elements that one output depends on
  int64_t bytes;  // of an element
  int64_t batch;
};

int64_t elements_in_half(int64_t workspace_bytes, Type type) { return workspace_bytes / 2 / size_of(sum_type(type)); }

int64_t chunk_elements(Type type) { return MatvecKernel::chunk_bytes / size_of(sum_type(type)); }

int64_t cpu_groups(const Profile& profile, Type type, int64_t tasks, int64_t workspace_bytes) {
  const int64_t fitting = std::max<int64_t>(elements_in_half(workspace_bytes, type) / (4 * chunk_elements(type)), 1);
  return std::min({tasks, int64_t{profile.compute_units}, fitting});
}

// Long runs down each column matter more than a second launch, so the outputs are split no finer than that allows.
// Returns the parts that would give every core its tasks.
int64_t choose_cpu_block(MatvecPlan& plan, const Profile& profile, Shape shape, Walk walk) {
  const int64_t tasks =
      std::clamp<int64_t>(shape.outputs * shape.depth * shape.bytes / least_cpu_bytes, 1,
                          ceil_div(int64_t{profile.matvec.groups_per_unit} * profile.compute_units, shape.batch));
  const int64_t chunk = chunk_elements(plan.kernel.type);
  const int64_t least = walk == Walk::along ? 64 : std::min(chunk, 4 * shape.depth);
  const int64_t blocks = ceil_div(shape.outputs, std::clamp(ceil_div(shape.outputs, tasks), least, chunk));
  plan.division.block = round_up(ceil_div(shape.outputs, blocks), 16);
  return ceil_div(tasks, blocks);
}

// Without a batch, neighbouring teams use up the sectors that a team leaves.
int64_t lanes_for_sectors(Shape shape) {
  const int64_t least = shape.batch > 1 ? std::min(32 / shape.bytes, ceil_div(shape.depth, 4)) : 1;
  return std::clamp<int64_t>(ceil_div(shape.depth, 32), least, 32);
}

bool has_whole_packs(const generator::MatvecArguments& product) {
  const MatrixView& a = product.a;
  const generator::VectorView& x = product.x;
  const bool is_general = std::min(a.below, a.above) == generator::all_diagonals;
  const bool x_has_packs =
      x.increment == 1 && MatrixView{x.memory, x.type, a.rows, 1, 1, 0, x.batch_stride}.has_aligned_lines();
  const bool has_tables = x.memory.is_table() || product.y.memory.is_table();
  return is_general && !has_tables && a.has_aligned_lines() && a.rows * size_of(a.type) % 16 == 0 &&
         (product.walk == Walk::across || x_has_packs);
}

// A team's lanes lie along a column as far as that is useful. An item has much to set up, so the depth is shared
// only as far as it takes to fill the device: first within a group, then by parts.
int64_t choose_gpu_team(MatvecPlan& plan, const Profile& profile, Shape shape, Walk walk, bool is_band) {
  const int64_t group = plan.kernel.group_size;
  // One wave of groups does best, and the widest elements leave registers for half as many.
  const int64_t wanted_items =
      ceil_div(group * profile.matvec.groups_per_unit * profile.compute_units / (shape.bytes > 8 ? 2 : 1), shape.batch);
  const int64_t lines = ceil_div(shape.outputs, outputs_per_item);
  const bool by_packs = plan.kernel.packed_walk == Walk::along;
  const int64_t steps = by_packs ? shape.depth * shape.bytes / 16 : shape.depth;
  // The entries of a batch come in many waves anyway, and shorter ones leave a shorter tail.
  // Otherwise lanes are rounded up to a power of two, which from the whole wave would often start a second one.
  const int64_t sharing_items = shape.batch > 1   ? 4 * wanted_items
                                : shape.bytes > 8 ? wanted_items
                                                  : wanted_items * 3 / 4;
  const int64_t wanted_lanes = std::min(ceil_div(sharing_items, lines), ceil_div(steps, by_packs ? 2 : 4));
  const int64_t least_lanes = power_of_two_for(ceil_div(shape.depth, depth_of_step * profile.max_steps), group);
  int64_t output_lanes = 0;
  int64_t depth_lanes = 0;
  if (walk == Walk::along) {
    const int64_t coalescing = by_packs ? std::min<int64_t>(ceil_div(steps, 2), 8) : lanes_for_sectors(shape);
    depth_lanes = power_of_two_for(
        std::max({wanted_lanes, least_lanes, coalescing, ceil_div(steps, by_packs ? 32 : 512)}), group);
    output_lanes = power_of_two_for(lines, is_band ? 1 : group / depth_lanes);
  } else {
    // A team walks every column that any of its rows has, so a narrow band needs few rows.
    const int64_t rows = is_band ? std::min(shape.outputs, shape.depth / (walk == Walk::both ? 16 : 8)) : shape.outputs;
    // Where the blocks are few, shorter ones leave fewer parts to add up.
    const int64_t most_lanes = shape.batch == 1 && lines < 16 * profile.compute_units ? 16 : 32;
    output_lanes = power_of_two_for(ceil_div(rows, outputs_per_item), std::min(group / least_lanes, most_lanes));
    depth_lanes = power_of_two_for(std::max(wanted_lanes, least_lanes), group / output_lanes);
  }
  plan.division.block = output_lanes * outputs_per_item;
  plan.division.depth_lanes = depth_lanes;

  const int64_t items = ceil_div(shape.outputs, plan.division.block) * output_lanes * depth_lanes;
  // The last group of a block combines all its parts alone, which sets a limit to them.
  return std::min(
      {wanted_items / items, int64_t{4} * profile.compute_units, shape.depth / (depth_lanes * least_gpu_steps)});
}

}  // namespace

MatvecKernel matvec_kernel(const Profile& profile, Type type) {
  if (profile.cpu_schedule) return {type, 1, register_reals(profile, type)};
  const int64_t fitting = profile.local_bytes / (outputs_per_item * size_of(sum_type(type)));
  const auto group_size = static_cast<int>(power_of_two_within(std::min<int64_t>(profile.matvec.group_size, fitting)));
  return {type, group_size, 0, is_nvidia(profile), shuffles_for(profile, group_size)};
}

std::optional<MatvecKernel> packed_matvec_kernel(const Profile& profile, Type type, Walk walk) {
  if (profile.cpu_schedule || !profile.has_unit_variants || (walk == Walk::along && size_of(type) == 16))
    return std::nullopt;
  MatvecKernel kernel = matvec_kernel(profile, type);
  kernel.packed_walk = walk;
  return kernel;
}

MatvecPlan plan_matvec(const Profile& profile, const generator::MatvecArguments& product, int64_t workspace_bytes) {
  const Type type = product.a.type;
  // Along a column, wide elements gain only the shorter setup, which only a batch feels.
  const bool packs_pay = product.walk == Walk::across || size_of(type) <= 4 || product.y.batch > 1;
  const auto packed =
      packs_pay && has_whole_packs(product) ? packed_matvec_kernel(profile, type, product.walk) : std::nullopt;
  return divide_matvec(profile, packed.value_or(matvec_kernel(profile, type)), product, workspace_bytes);
}

MatvecPlan divide_matvec(const Profile& profile, const MatvecKernel& kernel, const generator::MatvecArguments& product,
                         int64_t workspace_bytes) {
  const MatrixView& a = product.a;
  const int64_t batch = product.y.batch;
  const Walk walk = product.walk;
  const int64_t length = walk == Walk::along ? a.rows : a.columns;
  const Shape shape{walk == Walk::along ? a.columns : a.rows, std::clamp<int64_t>(a.diagonals(), 1, length),
                    size_of(a.type), batch};
  MatvecPlan plan{kernel, {}};
  const int64_t wanted_parts = profile.cpu_schedule
                                   ? choose_cpu_block(plan, profile, shape, walk)
                                   : choose_gpu_team(plan, profile, shape, walk, 2 * shape.depth < length);

  generator::MatvecDivision& division = plan.division;
  const int64_t part_depth = std::min(max_part_depth, division.depth_lanes * depth_of_step * profile.max_steps);
  division.parts = std::max(std::min(wanted_parts, elements_in_half(workspace_bytes, a.type) / shape.outputs / batch),
                            ceil_div(shape.depth, part_depth));
  division.blocks = ceil_div(shape.outputs, division.block);
  division.tasks = division.blocks * division.parts * batch;
  if (profile.cpu_schedule) {
    if (batch > 1) division.run = ceil_div(least_cpu_bytes, shape.outputs * shape.depth * shape.bytes);
    plan.groups = cpu_groups(profile, a.type, ceil_div(division.tasks, division.run), workspace_bytes);
    plan.scratch_elements = plan.groups * 4 * chunk_elements(a.type);
  } else {
    const int64_t team = division.block / outputs_per_item * division.depth_lanes;
    plan.groups = ceil_div(division.tasks * team, plan.kernel.group_size);
    plan.combines = plan.kernel.can_combine && division.parts > 1 && team == plan.kernel.group_size &&
                    division.blocks * batch <= runtime::counter_count;
  }
  return plan;
}

std::optional<generator::SymmetricMatvecKernel> symmetric_matvec_kernel(const Profile& profile, Type type) {
  if (generator::is_narrow(type)) return std::nullopt;
  if (profile.cpu_schedule) return {{type, 1, 1, register_reals(profile, type)}};
  const int per_item = size_of(type) == 16 ? 4 : 8;
  for (const int side : {16, 8}) {
    if (side * side <= profile.solve_group_size &&
        side * per_item * (side + 1) * size_of(type) <= profile.local_bytes) {
      return {{type, side, per_item}};
    }
  }
  return std::nullopt;
}

SymmetricMatvecPlan divide_symmetric_matvec(const Profile& profile, const generator::SymmetricMatvecKernel& kernel,
                                            int64_t n, int64_t workspace_bytes) {
  SymmetricMatvecPlan plan{kernel, int64_t{kernel.side} * kernel.per_item};
  if (profile.cpu_schedule) {
    // About four tiles for each core.
    const auto per_side = static_cast<int64_t>(std::sqrt(8.0 * profile.compute_units));
    plan.tile = round_up(ceil_div(n, std::max(per_side, ceil_div(n, chunk_elements(kernel.type)))), 16);
  }
  plan.parts = ceil_div(n, plan.tile);
  plan.groups = plan.parts * (plan.parts + 1) / 2;
  if (profile.cpu_schedule) {
    plan.groups = cpu_groups(profile, kernel.type, plan.groups, workspace_bytes);
    plan.scratch_elements = plan.groups * 4 * chunk_elements(kernel.type);
  }
  return plan;
}

std::optional<SymmetricMatvecPlan> plan_symmetric_matvec(const Profile& profile, const MatrixView& triangle,
                                                         int64_t workspace_bytes) {
  const auto kernel = symmetric_matvec_kernel(profile, triangle.type);
  const int64_t n = triangle.rows;
  if (!kernel || n < least_tiled_rows || triangle.diagonals() < n - 1 || triangle.batch > 1) return std::nullopt;
  const SymmetricMatvecPlan plan = divide_symmetric_matvec(profile, *kernel, n, workspace_bytes);
  if ((plan.scratch_elements + plan.parts * n) * size_of(triangle.type) > workspace_bytes) return std::nullopt;
  return plan;
}

}  // namespace kiln::plan

#include "plan/gemm.hpp"

#include <algorithm>

#include "plan/arithmetic.hpp"
#include "plan/gemm_narrow.hpp"

namespace kiln::plan {
namespace {

using generator::Format;
using generator::GemmKernel;
using generator::GemmTile;
using generator::InnerKernel;

// Narrow factors are widened on their way into the tiles of float, unless the tensor cores can take them as they are.
bool widens(const GemmKind& kind) { return kind.format != Format::plain && !is_compute_mode(kind.format); }

bool serves(const GemmChoice& choice, const GemmKind& kind) {
  return !widens(kind) || choice.tile.inner != InnerKernel::mma;
}

const std::vector<GemmChoice>& wide_choices(const Profile& profile, const GemmKind& kind) {
  return profile.tiles(widens(kind) ? Type::float32 : kind.type);
}

// An item of a CPU has more registers to fill, and its group costs more to start.
GemmKernel bunched_kernel(const Profile& profile, const GemmKind& kind, bool a_along_depth, bool b_along_depth) {
  const int pack = generator::pack_size(kind.type);
  const int rows = profile.cpu_schedule ? 2 * pack : std::min(4, 2 * pack), columns = 4;
  const GemmTile tile{InnerKernel::direct, rows, columns, pack, rows, columns};
  GemmKernel kernel = gemm_kernel(tile, kind, a_along_depth, b_along_depth);
  kernel.bunch = profile.map.group_size;
  kernel.run = profile.cpu_schedule ? 256 : 1;
  return kernel;
}

// With few items, or a long k, the tiles do better, because they share and split the depth.
std::optional<GemmPlan> plan_bunched(const Profile& profile, const GemmProblem& problem) {
  const std::int64_t side = profile.gemm.bunched_side;
  if (problem.batch == 1 || problem.m * problem.n > side * side || problem.k > 4 * side) return std::nullopt;
  const GemmKernel kernel = bunched_kernel(profile, problem, problem.a.along_depth, problem.b.along_depth);
  GemmPlan plan = divide(problem, kernel.tile, kernel.tile.m, kernel.tile.n, 1);
  if (plan.division.tasks > std::numeric_limits<std::int32_t>::max()) return std::nullopt;
  plan.kernel = kernel;
  plan.groups = ceil_div(plan.division.tasks, std::int64_t{kernel.bunch} * kernel.run);
  return plan;
}

// The CPU's kernel leaves the sums for a narrow C in the half of the workspace that its panels do not take.
std::optional<GemmSizes> slab_for_cpu(const GemmSearch& search) {
  if (!search.profile.cpu_schedule || !search.problem.is_c_narrow) return std::nullopt;
  const auto slab = slab_within(search.problem, {}, search.room / 2, [](const GemmSizes& sizes) {
    return static_cast<double>(sizes.m * sizes.n * sizes.batch) * sizeof(float);
  });
  return slab != search.problem ? slab : std::nullopt;
}

}  // namespace

std::optional<GemmPlan> plan_gemm(const Profile& profile, const GemmProblem& problem) {
  if (const auto bunched = plan_bunched(profile, problem)) return bunched;
  GemmSearch search(profile, problem);
  if (const auto slab = slab_for_cpu(search)) return GemmPlan{.kernel = {}, .division = {}, .slab = slab};
  if (problem.format != Format::plain) consider_narrow_tiles(search);
  if (search.best && widens(problem)) return search.best;
  for (const GemmChoice& choice : wide_choices(profile, problem)) {
    if (serves(choice, problem)) search.consider(choice);
  }
  return search.best;
}

std::vector<GemmKernel> gemm_kernels(const Profile& profile, const GemmKind& kind) {
  std::vector<GemmKernel> kernels;
  const auto add = [&](const GemmChoice& choice, bool has_layouts) {
    for (int layout = has_layouts ? 0 : 3; layout < 4; ++layout)
      kernels.push_back(gemm_kernel(choice.tile, kind, layout % 2 != 0, layout / 2 != 0));
  };
  if (kind.format != Format::plain) {
    for (const GemmChoice& choice : narrow_choices(profile, kind)) add(choice, has_16_bits(kind.format));
  }
  if (!kernels.empty() && widens(kind)) return kernels;
  for (const GemmChoice& choice : wide_choices(profile, kind)) {
    if (serves(choice, kind)) add(choice, choice.tile.inner != InnerKernel::panels);
  }
  return kernels;
}

std::vector<GemmKernel> bunched_gemm_kernels(const Profile& profile, const GemmKind& kind) {
  std::vector<GemmKernel> kernels;
  for (int layout = 0; layout < 4 && profile.gemm.bunched_side != 0; ++layout) {
    kernels.push_back(bunched_kernel(profile, kind, layout % 2 != 0, layout / 2 != 0));
  }
  return kernels;
}

generator::GemmFinishKernel gemm_finish_kernel(const Profile& profile, Type type, const generator::Formula* epilogue) {
  return {generator::sum_type(type), profile.cpu_schedule ? 1 : std::min(profile.map.group_size, 64),
          profile.cpu_schedule ? 4096 : 1, generator::is_16_bit(type), epilogue};
}

}  // namespace kiln::plan

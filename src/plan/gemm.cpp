#include "plan/gemm.hpp"

#include <algorithm>

#include "plan/arithmetic.hpp"
#include "plan/gemm_narrow.hpp"

namespace kiln::plan {
namespace {

using generator::GemmKernel;
using generator::is_16_bit;
using generator::size_of;

// Narrow factors are widened on their way into the tiles of float, unless a matrix unit can take them as they are.
bool widens(const GemmKind& kind) { return generator::is_narrow(kind.format.storage); }

// The kernels for narrow types and compute modes read no patches, and no triangles of a narrow type.
bool suits_narrow_tiles(const GemmKind& kind) {
  return !kind.format.is_plain() && !kind.has_patches && !(widens(kind) && kind.masks.any());
}

// These serve where no tile of the profile can: some kernels read only plain factors, and some need workspace.
constexpr GemmChoice stand_in{{&generator::inner::local, 64, 64, 8, 4, 4}, 64, 2.5, 32};
constexpr GemmChoice last_resort{{&generator::inner::direct, 32, 16, 4, 4, 4}};

bool has_room_for(const Profile& profile, const generator::GemmTile& tile, const GemmKind& kind) {
  return tile.group_size() <= profile.solve_group_size && tile.local_bytes(kind.format) <= profile.local_bytes;
}

template <class Visit>
void for_each_wide_choice(const Profile& profile, const GemmKind& kind, Visit visit) {
  bool has_any = false, has_square = false, has_passed_over = false;
  for (const GemmChoice& choice : profile.tiles(widens(kind) ? Type::float32 : kind.format.sums())) {
    const bool reads_any_factor = choice.tile.inner->factors == generator::InnerKernel::Factors::widened;
    if ((widens(kind) || kind.has_patches) && !reads_any_factor) {
      has_passed_over = true;
      continue;
    }
    visit(choice);
    has_any = true;
    has_square |= choice.tile.m < 8 * choice.tile.n;
  }
  // A tile for a few columns cannot stand for the others.
  if (!has_any || (has_passed_over && !has_square))
    visit(has_room_for(profile, stand_in.tile, kind) ? stand_in : last_resort);
}

template <class Visit>
void for_each_mirroring_choice(const Profile& profile, const GemmKind& kind, Visit visit) {
  if (!kind.format.is_plain() || generator::is_complex(kind.format.storage)) return;
  for (const GemmChoice& choice : profile.tiles(kind.format.storage)) {
    if (choice.tile.inner->can_mirror) visit(choice);
  }
}

// For the small entries of a batch on a CPU: tiles of one register of rows, and of half a register.
template <class Visit>
void for_each_short_choice(const Profile& profile, const GemmKind& kind, Visit visit) {
  if (!profile.cpu_schedule || profile.gemm.bunched_side == 0) return;
  const int parts = generator::components(kind.format.storage);
  const int least =
      std::max(16 / size_of(generator::real_type(kind.format.sums())), 2 * parts);  // 16 bytes, and two rows
  const int widest = register_reals(profile, kind.format.sums());
  for (int reals = widest; reals >= std::max(widest / 2, least); reals /= 2) {
    const int rows = reals / parts;
    visit({{&generator::inner::panels, 8 * rows, 256, 128, rows, 8, 2, reals}, 1.5 * rows / parts});
  }
}

GemmKernel bunched_kernel(const Profile& profile, const GemmKind& kind, bool a_along_depth, bool b_along_depth) {
  const int pack = generator::pack_size(kind.format.sums()), rows = std::min(4, 2 * pack), columns = 4;
  GemmKernel kernel =
      gemm_kernel({&generator::inner::direct, rows, columns, pack, rows, columns}, kind, a_along_depth, b_along_depth);
  kernel.bunch = profile.map.group_size;
  return kernel;
}

// With few items, or a long k, the tiles do better, because they share and split the depth.
std::optional<GemmPlan> plan_bunched(const Profile& profile, const GemmProblem& problem) {
  // An item's load holds fewer wide elements, so those do better in a tile sooner.
  const Type sums = problem.format.sums();
  const int sixths = sums == Type::complex_float64 ? 2 : sums == Type::float64 ? 5 : 6;
  const std::int64_t side = profile.gemm.bunched_side * sixths / 6;
  if (profile.cpu_schedule || problem.m * problem.n > side * side || problem.k > 4 * side) return std::nullopt;
  const GemmKernel kernel = bunched_kernel(profile, problem, problem.a.along_depth, problem.b.along_depth);
  GemmPlan plan = divide(problem, kernel.tile, kernel.tile.m, kernel.tile.n, 1);
  if (plan.division.tasks > std::numeric_limits<std::int32_t>::max()) return std::nullopt;
  plan.kernel = kernel;
  plan.groups = ceil_div(plan.division.tasks, kernel.bunch);
  return plan;
}

// The CPU's kernel leaves the sums that C cannot hold in the half of the workspace that its panels do not take.
std::optional<GemmSizes> slab_for_cpu(const GemmSearch& search) {
  if (!search.profile.cpu_schedule || search.problem.c_can_hold_sums()) return std::nullopt;
  const auto slab = search.slab_of_sums(search.problem.batch);
  return slab != search.problem ? slab : std::nullopt;
}

std::optional<GemmPlan> plan_short_loops(const GemmSearch& search) {
  const GemmProblem& problem = search.problem;
  const std::int64_t most = search.profile.max_steps * generator::pack_size(problem.format.sums());
  if (problem.k <= most) return std::nullopt;
  if (!problem.is_k_divisible()) return search.summing_apart();
  return {{.kernel = {}, .division = {}, .slab = GemmSizes{problem.m, problem.n, most, problem.batch}}};
}

}  // namespace

GemmPlan plan_gemm(const Profile& profile, const GemmProblem& problem) {
  GemmSearch search(profile, problem);
  const auto consider = [&](const GemmChoice& choice) { search.consider(choice); };
  if (problem.masks.mirrored != generator::Mirrored::none) {
    for_each_mirroring_choice(profile, problem, consider);
    return search.best.value_or(GemmPlan());
  }
  if (const auto slabs = plan_short_loops(search)) return *slabs;
  const bool may_bunch = problem.batch > 1 && !problem.has_patches;
  if (const auto bunched = may_bunch ? plan_bunched(profile, problem) : std::nullopt) return *bunched;
  if (const auto slab = slab_for_cpu(search)) return {.kernel = {}, .division = {}, .slab = slab};
  if (suits_narrow_tiles(problem)) consider_narrow_tiles(search);
  if (!search.best || !widens(problem)) for_each_wide_choice(profile, problem, consider);
  if (may_bunch) for_each_short_choice(profile, problem, consider);
  if (!search.best) consider(last_resort);
  return search.best.value();
}

std::vector<GemmKernel> mirrored_gemm_kernels(const Profile& profile, Type type) {
  std::vector<GemmKernel> kernels;
  for (const generator::Mirrored mirrored : {generator::Mirrored::a, generator::Mirrored::b}) {
    const GemmKind kind{{type}, {.mirrored = mirrored}};
    for_each_mirroring_choice(profile, kind, [&](const GemmChoice& choice) {
      kernels.push_back(gemm_kernel(choice.tile, kind, false, true));
    });
  }
  return kernels;
}

std::vector<GemmKernel> gemm_kernels(const Profile& profile, const GemmKind& kind) {
  std::vector<GemmKernel> kernels;
  const auto add = [&](const GemmChoice& choice) {
    if (kind.has_patches) return kernels.push_back(gemm_kernel(choice.tile, kind, false, true));
    const generator::InnerKernel& inner = *choice.tile.inner;
    const bool has_layouts = inner.is_native() ? is_16_bit(kind.format.storage) : !inner.is_for_cpu;
    for (int layout = has_layouts ? 0 : 3; layout < 4; ++layout)
      kernels.push_back(gemm_kernel(choice.tile, kind, layout % 2 != 0, layout / 2 != 0));
  };
  if (suits_narrow_tiles(kind)) std::ranges::for_each(narrow_choices(profile, kind), add);
  if (kernels.empty() || !widens(kind)) for_each_wide_choice(profile, kind, add);
  return kernels;
}

std::vector<GemmKernel> bunched_gemm_kernels(const Profile& profile, const GemmKind& kind) {
  std::vector<GemmKernel> kernels;
  for_each_short_choice(profile, kind, [&](const GemmChoice& choice) {
    kernels.push_back(gemm_kernel(choice.tile, kind, false, false));
  });
  for (int layout = 0; layout < 4 && !profile.cpu_schedule && profile.gemm.bunched_side != 0; ++layout) {
    kernels.push_back(bunched_kernel(profile, kind, layout % 2 != 0, layout / 2 != 0));
  }
  return kernels;
}

generator::GemmFinishKernel gemm_finish_kernel(const Profile& profile, Type type, const generator::Formula* epilogue) {
  const auto [group_size, run] = elementwise_runs(profile);
  const Type sums = generator::sum_type(type);
  const bool has_narrow_output = is_16_bit(type) || (sums == Type::int32 && epilogue != nullptr);
  return {{std::min(group_size, 64), run}, sums, has_narrow_output, epilogue};
}

}  // namespace kiln::plan

#include "plan/factor.hpp"

#include <limits>

#include "plan/arithmetic.hpp"
#include "plan/small_entries.hpp"

namespace kiln::plan {
namespace {

using generator::Factorisation;
using generator::MatrixView;
using generator::PanelKernel;
using generator::PanelMethod;
using generator::Shuffles;
using generator::size_of;
using std::int64_t;

constexpr int least_team = 8, least_group = 64;
constexpr int widest_streamed = 8;  // every pass reads and writes the columns that are left
constexpr int widest_for_one_item = 128;
constexpr int64_t cache_bytes = 2 << 20;

// Only NVIDIA's have a width that is known when the kernel is compiled.
Shuffles shuffles_of(const Profile& profile, Factorisation kind) {
  return kind == Factorisation::lu && profile.shuffles == Shuffles::ptx ? Shuffles::ptx : Shuffles::none;
}

// An item of LU or QR keeps up to 64 registers of the panel. Cholesky keeps it in local memory, and leaves some of that
// for other uses.
int widest_resident(const Profile& profile, Factorisation kind, Type type, int group_size) {
  if (kind != Factorisation::cholesky) return std::min(32, 256 / size_of(type));
  const int64_t bytes = std::min<int64_t>(profile.local_bytes * 3 / 4, 64 << 10);
  return static_cast<int>(std::min<int64_t>(power_of_two_within(bytes / (group_size * size_of(type))), 64));
}

// 0 if the groups are too small. Cholesky's parts exchange nothing, so they can be smaller. For each item, it needs
// local memory for a dozen elements, and QR for half as many.
int largest_team(const Profile& profile, Factorisation kind, Type type) {
  const int64_t team = std::min<int64_t>(
      {kind == Factorisation::cholesky ? 128 : 256, profile.solve_group_size,
       power_of_two_within(profile.local_bytes / (kind == Factorisation::cholesky ? 12 : 6) / size_of(type))});
  return profile.cpu_schedule || team < least_group ? 0 : static_cast<int>(team);
}

PanelKernel resident(const Profile& profile, Factorisation kind, Type type, int team) {
  const int group_size = std::max(team, least_group);
  return {.type = type,
          .kind = kind,
          .method = PanelMethod::resident,
          .width = std::min(team, widest_resident(profile, kind, type, group_size)),
          .team = team,
          .group_size = group_size,
          .shuffles = shuffles_of(profile, kind),
          .spans_groups =
              is_nvidia(profile) && kind != Factorisation::cholesky && team == largest_team(profile, kind, type)};
}

// For the panels that the chip cannot hold.
PanelKernel in_memory(const Profile& profile, Factorisation kind, Type type) {
  if (profile.cpu_schedule || kind == Factorisation::cholesky)
    return {type, kind, PanelMethod::one_item, widest_for_one_item, 1, 1, register_reals(profile, type)};
  const int items = std::min(profile.solve_group_size, 128);
  return {type, kind, PanelMethod::streamed, widest_streamed, items, items, 0, shuffles_of(profile, kind)};
}

// One core factors a panel while the others wait, unless they have entries of their own. It reads the panel once for
// each column, so that should stay in its cache.
PanelPlan on_one_item(const Profile& profile, const PanelKernel& kernel, const MatrixView& rest) {
  if (!profile.cpu_schedule) return {kernel, 16, std::min<int64_t>(rest.rows, 16)};  // keeps its loops short
  if (rest.batch >= profile.compute_units && rest.rows <= kernel.width) return {kernel, kernel.width, rest.rows};
  if (kernel.kind == Factorisation::cholesky) return {kernel, 64, std::min<int64_t>(rest.rows, 64)};
  const int64_t cached = power_of_two_within(cache_bytes / (rest.rows * size_of(rest.type)));
  return {kernel, std::clamp<int64_t>(cached, 8, has_dear_launches(profile) ? 64 : 32), rest.rows};
}

}  // namespace

int64_t PanelPlan::groups(const Profile& profile, int64_t batch) const {
  if (profile.cpu_schedule) return groups_for_tasks(profile, batch);
  return ceil_div(batch * parts * kernel.team, kernel.group_size);
}

PanelPlan plan_panel(const Profile& profile, Factorisation kind, const MatrixView& rest) {
  if (const int largest = largest_team(profile, kind, rest.type)) {
    // A few matrices gain nothing from smaller teams, and each would cost a compile.
    const auto team =
        rest.batch < least_bunch ? largest : power_of_two_for(std::max<int64_t>(rest.rows, least_team), largest);
    const PanelKernel kernel = resident(profile, kind, rest.type, static_cast<int>(team));
    if (rest.rows <= team) return {kernel, kernel.width, rest.rows};
    if (kind == Factorisation::cholesky) {
      if (rest.batch > runtime::counter_count || team == kernel.width) return {kernel, kernel.width, team};
      return {kernel, kernel.width, rest.rows, ceil_div(rest.rows - kernel.width, team - kernel.width)};
    }
    const int64_t parts = ceil_div(rest.rows, team);
    if (kernel.spans_groups && parts <= team && parts * rest.batch <= profile.compute_units)
      return {kernel, kernel.width, rest.rows, parts};
  }
  const PanelKernel kernel = in_memory(profile, kind, rest.type);
  if (kernel.method == PanelMethod::one_item) return on_one_item(profile, kernel, rest);
  // Every group reads the records of all parts, so there are no more than fill the device.
  const int64_t turns = ceil_div(rest.rows, kernel.team),
                filling = ceil_div(int64_t{4} * profile.compute_units, rest.batch);
  const int64_t needed = ceil_div(turns, kind == Factorisation::qr ? max_summing_steps(profile) : profile.max_steps);
  return {kernel, kernel.width, rest.rows, std::max(std::min(turns, filling), needed)};
}

std::vector<PanelKernel> panel_kernels(const Profile& profile, Factorisation kind, Type type, bool is_batched) {
  std::vector<PanelKernel> kernels;
  const int largest = largest_team(profile, kind, type);
  for (int team = largest; team >= (is_batched ? least_team : std::max(largest, 1)); team /= 2)
    kernels.push_back(resident(profile, kind, type, team));
  if (kind != Factorisation::cholesky || largest == 0) kernels.push_back(in_memory(profile, kind, type));
  return kernels;
}

// Wider blocks make deeper products. But LU solves with a block's triangle, and QR also multiplies it by itself.
int64_t widest_block(bool cpu_schedule, Factorisation kind) {
  if (kind == Factorisation::cholesky) return std::numeric_limits<int64_t>::max();
  if (kind == Factorisation::lu) return 512;
  return cpu_schedule ? 128 : 256;
}

generator::RowSwapKernel row_swap_kernel(const Profile& profile, Type type) {
  return {type, std::min(profile.solve_group_size, 128)};
}

int64_t divide_row_swaps(const Profile& profile, const generator::RowSwapKernel& kernel,
                         generator::RowSwapArguments& swaps) {
  const int64_t tasks = ceil_div(swaps.a.columns - swaps.skipped, generator::RowSwapKernel::columns) * swaps.a.batch;
  if (profile.cpu_schedule) return groups_for_tasks(profile, tasks);
  swaps.team = power_of_two_for(2 * swaps.count, kernel.group_size);
  return ceil_div(tasks * swaps.team, kernel.group_size);
}

generator::UnitTriangleKernel unit_triangle_kernel(const Profile& profile, Type type) {
  return {elementwise_runs(profile), type};
}

generator::FirstZeroKernel first_zero_kernel(const Profile& profile, Type type) {
  return {type, std::min(profile.solve_group_size, 64)};
}

}  // namespace kiln::plan

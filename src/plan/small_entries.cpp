#include "plan/small_entries.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::size_of;
using generator::SmallLevel2Kernel;
using std::int64_t;

constexpr int largest_group = 128;
constexpr int most_bytes_of_column = 256;  // which an item keeps in registers

}  // namespace

std::optional<SmallLevel2Kernel> small_level_2_kernel(const Profile& profile, Type type, generator::RowWork work) {
  if (profile.cpu_schedule || !generator::is_precision(type)) return std::nullopt;
  for (int items = largest_group; items >= 32; items /= 2) {
    const int64_t local_bytes = int64_t{items} * (items / SmallLevel2Kernel::least_team + 10) * size_of(type);
    if (items <= profile.solve_group_size && local_bytes <= profile.local_bytes) return {{type, work, items}};
  }
  return std::nullopt;
}

bool fits(const SmallLevel2Kernel& kernel, const generator::MatrixView& a) {
  return std::max(a.rows, a.columns) <= kernel.group_size && std::abs(a.column_stride) <= SmallLevel2Kernel::max_stride;
}

int64_t groups_of_teams(int group_size, const generator::MatrixView& a) {
  const int64_t team =
      power_of_two_for(std::max<int64_t>({a.rows, a.columns, SmallLevel2Kernel::least_team}), group_size);
  return ceil_div(a.batch, group_size / team);
}

std::optional<generator::SmallProductKernel> small_product_kernel(const Profile& profile, Type type, int64_t rows) {
  std::optional<generator::SmallProductKernel> kernel;
  if (profile.cpu_schedule || !generator::is_precision(type)) return kernel;
  for (const int side : tile_sides) {
    const int64_t bytes_for_item = int64_t{2 * side + 9} * size_of(type);  // with the divisor of a solve
    const auto items = static_cast<int>(
        power_of_two_within(std::min<int64_t>({side < 32 ? largest_group : largest_group / 2, profile.solve_group_size,
                                               profile.local_bytes / bytes_for_item})));
    if (items < 32 || side * size_of(type) > most_bytes_of_column) break;
    kernel = {type, side, items};
    if (side >= rows) break;
  }
  return kernel;
}

int64_t groups_of_tiles(int side, int group_size, const generator::MatrixView& output) {
  return ceil_div(output.batch * ceil_div(output.columns, side), group_size / side);
}

}  // namespace kiln::plan

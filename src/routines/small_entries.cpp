#include "routines/small_entries.hpp"

#include "plan/small_entries.hpp"

namespace kiln::routines {
namespace {

// Beyond this, GEMM's split of k keeps more of the device busy.
constexpr std::int64_t most_depth = 256;

}  // namespace

bool on_small_rows(Call& call, RowWork work, const generator::SmallLevel2Arguments& arguments) {
  const MatrixView& a = arguments.a;
  if (a.batch < plan::least_bunch || a.is_empty()) return false;
  bool is_small = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    const auto kernel = plan::small_level_2_kernel(profile, a.type, work);
    is_small = kernel && plan::fits(*kernel, a);
    return !is_small || call.launch(*kernel, arguments, plan::groups_of_teams(kernel->group_size, a));
  });
  return is_small;
}

bool on_small_tiles(Call& call, const generator::SmallProductArguments& product) {
  const MatrixView& c = product.c;
  if (c.batch < plan::least_bunch || c.is_empty() || product.a.columns == 0 || product.a.columns > most_depth)
    return false;
  bool is_small = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    const auto kernel = plan::small_product_kernel(profile, product.a.type, c.rows);
    is_small = kernel && c.rows <= kernel->side;
    return !is_small || call.launch(*kernel, product, plan::groups_of_tiles(kernel->side, kernel->group_size, c));
  });
  return is_small;
}

void list_small_rows(const Variants& variants, std::initializer_list<RowWork> works) {
  if (!variants.is_batched) return;
  for (const RowWork work : works) variants.add(plan::small_level_2_kernel(variants.profile, variants.type, work));
}

void list_small_tiles(const Variants& variants) {
  if (!variants.is_batched) return;
  for (const int side : plan::tile_sides)
    variants.add(plan::small_product_kernel(variants.profile, variants.type, side));
}

}  // namespace kiln::routines

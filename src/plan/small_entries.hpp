// Chooses the kernels for the small entries of a batch. There are none on a CPU, or on a GPU that is too small.
#pragma once

#include <optional>

#include "generator/families/small_entries.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

// With fewer entries, a call is too short to gain what another kernel costs to compile.
inline constexpr std::int64_t least_bunch = 16;

std::optional<generator::SmallLevel2Kernel> small_level_2_kernel(const Profile& profile, Type type,
                                                                 generator::RowWork work);
bool fits(const generator::SmallLevel2Kernel& kernel, const generator::MatrixView& a);
// For an item for each row or column.
std::int64_t groups_of_teams(int group_size, const generator::MatrixView& a);

inline constexpr std::array tile_sides{8, 16, 32};
// The one with the least side for so many rows, or else with the largest side that the device allows.
std::optional<generator::SmallProductKernel> small_product_kernel(const Profile& profile, Type type, std::int64_t rows);
// For a team for each `side` columns.
std::int64_t groups_of_tiles(int side, int group_size, const generator::MatrixView& output);

}  // namespace kiln::plan

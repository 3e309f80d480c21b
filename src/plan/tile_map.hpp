// Chooses the kernel for a formula on the elements of a matrix, and divides the work.
#pragma once

#include "generator/families/tile_map.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

// `constant` has a bit for each vector of the formula that has one element for each column.
generator::TileMapKernel tile_map_kernel(const Profile& profile, const generator::Formula& formula,
                                         std::uint32_t constant, bool unit_increments);

// Completes the arguments with the division of `arguments.shape` among groups, and returns their number.
std::int64_t divide_tile_map(const Profile& profile, const generator::TileMapKernel& kernel,
                             generator::TileMapArguments& arguments);

}  // namespace kiln::plan

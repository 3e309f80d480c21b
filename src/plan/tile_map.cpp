#include "plan/tile_map.hpp"

#include "plan/arithmetic.hpp"
#include "plan/stream.hpp"

namespace kiln::plan {
namespace {

constexpr std::int64_t cache_line_elements = 32;  // as tile_map/gpu.cl counts them
constexpr std::int64_t transposed_rows = 128;     // their cache lines last until the next columns use the rest
constexpr std::int64_t sector_bytes = 32;         // the least that a GPU's cache reads or writes
constexpr std::int64_t least_cpu_elements = 1 << 14;

bool reads_transposed(const generator::TileMapArguments& arguments) {
  for (std::size_t i = 0; i < arguments.column_strides.size(); ++i) {
    if (arguments.column_strides[i] == 1 && arguments.column.vectors[i].increment > 1) return true;
  }
  return false;
}

void divide_on_cpu(const Profile& profile, generator::TileMapArguments& arguments) {
  const generator::MatrixView& shape = arguments.shape;
  const std::int64_t groups = std::int64_t{profile.map.groups_per_unit} * profile.compute_units;
  const std::int64_t elements =
      std::max(ceil_div(shape.rows * shape.columns * arguments.shape.batch, groups), least_cpu_elements);
  arguments.group_rows =
      std::min(shape.rows, reads_transposed(arguments) ? transposed_rows : round_up(elements, cache_line_elements));
  arguments.group_columns = ceil_div(elements, arguments.group_rows);
  arguments.column.parts = ceil_div(shape.rows, arguments.group_rows);
}

void divide_on_gpu(const generator::StreamKernel& kernel, generator::TileMapArguments& arguments) {
  const std::int64_t rows = arguments.shape.rows;
  // To transpose, a warp takes a patch of several columns, so that both its loads and its stores share sectors.
  const int most_lanes = std::min(kernel.group_size, reads_transposed(arguments) ? 8 : 32);
  const std::int64_t row_lanes = power_of_two_for(ceil_div(rows, kernel.lanes), most_lanes);
  arguments.group_rows = row_lanes * kernel.lanes;
  arguments.group_columns = kernel.group_size / row_lanes;
  const generator::MatrixView& shape = arguments.shape;
  const bool is_triangle = shape.is_masked() && rows == shape.columns && std::min(shape.below, shape.above) == 0;
  arguments.is_folded = is_triangle && shape.batch == 1;
  const bool is_one_part = rows <= arguments.group_rows && !arguments.is_folded;
  arguments.has_short_columns = is_one_part && !shape.is_masked() && rows % kernel.lanes == 0 &&
                                row_lanes * generator::size_of(shape.type) < sector_bytes;
  const std::int64_t misalignment = is_one_part ? 0 : std::min(row_lanes, cache_line_elements) - 1;
  arguments.column.parts = arguments.is_folded
                               ? ceil_div(rows + 2 * (arguments.group_columns + misalignment), arguments.group_rows) + 1
                               : ceil_div(rows + misalignment, arguments.group_rows);
}

}  // namespace

generator::TileMapKernel tile_map_kernel(const Profile& profile, const generator::Formula& formula,
                                         std::uint32_t constant, bool unit_increments) {
  generator::StreamKernel column = stream_kernel(profile, formula, true);
  for (std::size_t i = 0; i < formula.vectors.size(); ++i) {
    if (formula.vectors[i].is_written()) column.always_unit |= std::uint64_t{1} << i;
  }
  column.constant = constant;
  // A GPU reads element by element anyway, so it needs no second variant.
  column.unit_increments = profile.cpu_schedule && profile.has_unit_variants && unit_increments;
  column.unroll = profile.cpu_schedule ? 4 : 1;
  if (!profile.cpu_schedule) column.lanes = std::clamp(2 * column.lanes, 4, 8);
  return {column};
}

std::int64_t divide_tile_map(const Profile& profile, const generator::TileMapKernel& kernel,
                             generator::TileMapArguments& arguments) {
  if (profile.cpu_schedule) {
    divide_on_cpu(profile, arguments);
  } else {
    divide_on_gpu(kernel.column, arguments);
  }
  return arguments.column.parts * ceil_div(arguments.shape.columns * arguments.shape.batch,
                                           arguments.group_columns * (arguments.is_folded ? 2 : 1));
}

}  // namespace kiln::plan

#include "plan/tile_map.hpp"

#include "plan/arithmetic.hpp"
#include "plan/stream.hpp"

namespace kiln::plan {
namespace {

constexpr std::int64_t cache_line_elements = 32;  // as tile_map/gpu.cl counts them
constexpr std::int64_t transposed_rows = 128;     // their cache lines last until the next columns use the rest
constexpr std::int64_t least_cpu_elements = 1 << 14;

void divide_on_cpu(const Profile& profile, generator::TileMapArguments& arguments) {
  const generator::MatrixView& shape = arguments.shape;
  const std::int64_t groups = std::int64_t{profile.map.groups_per_unit} * profile.compute_units;
  const std::int64_t elements =
      std::max(ceil_div(shape.rows * shape.columns * arguments.shape.batch, groups), least_cpu_elements);
  bool transposes = false;
  for (std::size_t i = 0; i < arguments.column_strides.size(); ++i) {
    transposes |= arguments.column_strides[i] == 1 && arguments.column.vectors[i].increment > 1;
  }
  arguments.group_rows = std::min(shape.rows, transposes ? transposed_rows : round_up(elements, cache_line_elements));
  arguments.group_columns = ceil_div(elements, arguments.group_rows);
  arguments.column.parts = ceil_div(shape.rows, arguments.group_rows);
}

void divide_on_gpu(const generator::StreamKernel& kernel, generator::TileMapArguments& arguments) {
  const std::int64_t rows = arguments.shape.rows;
  const std::int64_t row_lanes = power_of_two_for(ceil_div(rows, kernel.lanes), std::min(kernel.group_size, 32));
  arguments.group_rows = row_lanes * kernel.lanes;
  arguments.group_columns = kernel.group_size / row_lanes;
  const std::int64_t misalignment = std::min(row_lanes, cache_line_elements) - 1;
  arguments.is_folded = arguments.shape.is_masked();
  arguments.column.parts = arguments.is_folded
                               ? ceil_div(rows + 2 * (arguments.group_columns + misalignment), arguments.group_rows) + 1
                               : ceil_div(rows + misalignment, arguments.group_rows);
}

}  // namespace

generator::TileMapKernel tile_map_kernel(const Profile& profile, const generator::Formula& formula,
                                         std::uint32_t constant, bool unit_increments) {
  generator::StreamKernel column = stream_kernel(profile, formula, true);
  column.always_unit = 1;
  column.constant = constant;
  // A GPU reads element by element anyway, so it needs no second variant.
  column.unit_increments = profile.cpu_schedule && profile.has_unit_variants && unit_increments;
  column.unroll = profile.cpu_schedule ? 4 : 1;
  if (!profile.cpu_schedule) column.lanes = std::max(2 * column.lanes, 4);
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

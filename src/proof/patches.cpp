#include "proof/patches.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::proof {

generator::Patches patches_for(int64_t rows, int64_t columns, bool is_flipped) {
  generator::Patches patches{.down = {.taps = 2, .pad = 2, .dilation = 3},
                             .across = {.size = 13, .taps = 3, .pad = 1, .stride = 2},
                             .is_flipped = is_flipped};
  patches.down.size = plan::ceil_div(rows, patches.across.positions());
  patches.channels = plan::ceil_div(columns, patches.taps());
  return patches;
}

std::optional<int64_t> pixel_at(const generator::Patches& patches, int64_t row, int64_t column) {
  const auto& [channels, down, across, is_flipped, first_row, first_column] = patches;
  const int64_t taps = patches.taps(), tap = is_flipped ? taps - 1 - column % taps : column % taps;
  const int64_t y = row / across.positions() * down.stride + tap / across.taps * down.dilation - down.pad;
  const int64_t x = row % across.positions() * across.stride + tap % across.taps * across.dilation - across.pad;
  if (y < 0 || y >= down.size || x < 0 || x >= across.size) return std::nullopt;
  return (column / taps * down.size + y) * across.size + x;
}

Matrix block_of_patches(const generator::Patches& patches, const VectorView& images, int64_t entry, int64_t rows,
                        int64_t columns) {
  Matrix block(rows, columns, generator::is_complex(images.type));
  for (int64_t column = 0; column < columns; ++column) {
    for (int64_t row = 0; row < rows; ++row) {
      if (const auto pixel = pixel_at(patches, patches.first_row + row, patches.first_column + column))
        block.set(row, column, Cell(images, entry, *pixel).value());
    }
  }
  return block;
}

}  // namespace kiln::proof

// The matrix of an image's patches, on the host.
#pragma once

#include <optional>

#include "generator/families/patches.hpp"
#include "proof/matrix.hpp"

namespace kiln::proof {

// A geometry whose matrix has at least so many rows and columns, and in which no two sizes play the same part.
generator::Patches patches_for(int64_t rows, int64_t columns, bool is_flipped);

// The index in the image of an element of the whole matrix. Nothing in the padding.
std::optional<int64_t> pixel_at(const generator::Patches& patches, int64_t row, int64_t column);

// The block of the matrix at which `patches` starts.
Matrix block_of_patches(const generator::Patches& patches, const VectorView& images, int64_t entry, int64_t rows,
                        int64_t columns);

}  // namespace kiln::proof

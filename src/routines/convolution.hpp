// Convolutions of images, as products with the matrix of their patches.
#pragma once

#include "generator/families/patches.hpp"
#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

using generator::Patches;

// These take contiguous vectors.
void im2col(Call& call, const Patches& patches, const VectorView& image, const VectorView& matrix);
void col2im(Call& call, const Patches& patches, const VectorView& matrix, const VectorView& image);

// For each of `batch` images that follow one another: the matrix of its patches, times a column for each kernel.
void convgemm(Call& call, const Patches& patches, std::int64_t kernel_count, std::int64_t batch,
              const VectorView& images, const VectorView& kernels, const VectorView& result);

void list_im2col(const Variants& variants);
void list_col2im(const Variants& variants);
void list_convgemm(const Variants& variants);

}  // namespace kiln::routines

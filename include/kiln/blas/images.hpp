// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Convolutions of images. An image is its channels one after another, each of them height rows of width elements.
//
// A kernel has kernel_h x kernel_w taps in each channel, which are dilation_h rows and dilation_w columns apart. It
// moves in steps of stride_h and stride_w over the image, which has pad_h rows and pad_w columns of zeros on each side.
// So it has out_h x out_w positions, where out_h = max(height + 2 * pad_h - dilation_h * (kernel_h - 1) - 1, 0) /
// stride_h + 1, and out_w is found likewise.
//
// The patches are a matrix with a row for each tap of each channel and a column for each position. It is stored row by
// row, with no gaps. The mode of a convolution reverses the taps of each channel, and that of a cross-correlation does
// not.
//
// Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::blas {

/// Copies the patches of an image into a matrix.
KILN_API Event im2col(const Queue& queue, KernelMode mode, std::int64_t channels, std::int64_t height,
                      std::int64_t width, std::int64_t kernel_h, std::int64_t kernel_w, std::int64_t pad_h,
                      std::int64_t pad_w, std::int64_t stride_h, std::int64_t stride_w, std::int64_t dilation_h,
                      std::int64_t dilation_w, In image, Out patches, const Dependencies& dependencies = {});

/// Adds each element of a matrix of patches to the pixel from which im2col would take it.
KILN_API Event col2im(const Queue& queue, KernelMode mode, std::int64_t channels, std::int64_t height,
                      std::int64_t width, std::int64_t kernel_h, std::int64_t kernel_w, std::int64_t pad_h,
                      std::int64_t pad_w, std::int64_t stride_h, std::int64_t stride_w, std::int64_t dilation_h,
                      std::int64_t dilation_w, In patches, Out image, const Dependencies& dependencies = {});

/// Applies kernel_count kernels to image_count images, as a GEMM that stores no matrix of patches. Each kernel is laid
/// out as an image of its taps. For each image in turn, maps gets an image of out_h x out_w with a channel for each
/// kernel.
KILN_API Event convgemm(const Queue& queue, KernelMode mode, std::int64_t channels, std::int64_t height,
                        std::int64_t width, std::int64_t kernel_h, std::int64_t kernel_w, std::int64_t pad_h,
                        std::int64_t pad_w, std::int64_t stride_h, std::int64_t stride_w, std::int64_t dilation_h,
                        std::int64_t dilation_w, std::int64_t kernel_count, std::int64_t image_count, In images,
                        In kernels, Out maps, const Dependencies& dependencies = {});

}  // namespace kiln::blas

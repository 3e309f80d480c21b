/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* Convolutions of images. An image is its channels one after another, each of them height rows of width elements.
 *
 * A kernel has kernel_h x kernel_w taps in each channel, which are dilation_h rows and dilation_w columns apart. It
 * moves in steps of stride_h and stride_w over the image, which has pad_h rows and pad_w columns of zeros on each
 * side. So it has out_h x out_w positions, where out_h = max(height + 2 * pad_h - dilation_h * (kernel_h - 1) - 1,
 * 0) / stride_h + 1, and out_w is found likewise.
 *
 * The patches are a matrix with a row for each tap of each channel and a column for each position. It is stored row
 * by row, with no gaps. The mode of a convolution reverses the taps of each channel, and that of a cross-correlation
 * does not.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* im2col: Copies the patches of an image into a matrix. */
KILN_API kilnblasStatus_t kilnblasSim2col(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const float* image, float* patches);
KILN_API kilnblasStatus_t kilnblasDim2col(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const double* image, double* patches);
KILN_API kilnblasStatus_t kilnblasCim2col(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const kilnblasComplex* image, kilnblasComplex* patches);
KILN_API kilnblasStatus_t kilnblasZim2col(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const kilnblasDoubleComplex* image, kilnblasDoubleComplex* patches);

KILN_API kilnblasStatus_t kilnblasSim2col_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const float* image, float* patches);
KILN_API kilnblasStatus_t kilnblasDim2col_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const double* image, double* patches);
KILN_API kilnblasStatus_t kilnblasCim2col_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const kilnblasComplex* image, kilnblasComplex* patches);
KILN_API kilnblasStatus_t kilnblasZim2col_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const kilnblasDoubleComplex* image,
    kilnblasDoubleComplex* patches);

/* col2im: Adds each element of a matrix of patches to the pixel from which im2col would take it. */
KILN_API kilnblasStatus_t kilnblasScol2im(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const float* patches, float* image);
KILN_API kilnblasStatus_t kilnblasDcol2im(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const double* patches, double* image);
KILN_API kilnblasStatus_t kilnblasCcol2im(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const kilnblasComplex* patches, kilnblasComplex* image);
KILN_API kilnblasStatus_t kilnblasZcol2im(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels, int height,
    int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, const kilnblasDoubleComplex* patches, kilnblasDoubleComplex* image);

KILN_API kilnblasStatus_t kilnblasScol2im_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const float* patches, float* image);
KILN_API kilnblasStatus_t kilnblasDcol2im_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const double* patches, double* image);
KILN_API kilnblasStatus_t kilnblasCcol2im_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const kilnblasComplex* patches, kilnblasComplex* image);
KILN_API kilnblasStatus_t kilnblasZcol2im_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, const kilnblasDoubleComplex* patches,
    kilnblasDoubleComplex* image);

/* convgemm: Applies kernel_count kernels to image_count images, as a GEMM that stores no matrix of patches. Each
 * kernel is laid out as an image of its taps. For each image in turn, maps gets an image of out_h x out_w with a
 * channel for each kernel. */
KILN_API kilnblasStatus_t kilnblasSconvgemm(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels,
    int height, int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, int kernel_count, int image_count, const float* images, const float* kernels, float* maps);
KILN_API kilnblasStatus_t kilnblasDconvgemm(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int channels,
    int height, int width, int kernel_h, int kernel_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h,
    int dilation_w, int kernel_count, int image_count, const double* images, const double* kernels, double* maps);

KILN_API kilnblasStatus_t kilnblasSconvgemm_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t kernel_count, int64_t image_count,
    const float* images, const float* kernels, float* maps);
KILN_API kilnblasStatus_t kilnblasDconvgemm_64(kilnblasHandle_t handle, kilnblasKernelMode_t mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h,
    int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t kernel_count, int64_t image_count,
    const double* images, const double* kernels, double* maps);

#ifdef __cplusplus
}
#endif

"""The convolution of images, and the matrix of their patches. src/api/cpp/images.cpp defines these routines."""

from model import Batch, Family, Group, Kind, Operand, Routine
from table.words import *

INTRODUCTION = """
    Convolutions of images. An image is its channels one after another, each of them height rows of width elements.

    A kernel has kernel_h x kernel_w taps in each channel, which are dilation_h rows and dilation_w columns apart. It
    moves in steps of stride_h and stride_w over the image, which has pad_h rows and pad_w columns of zeros on each
    side. So it has out_h x out_w positions, where
    out_h = max(height + 2 * pad_h - dilation_h * (kernel_h - 1) - 1, 0) / stride_h + 1, and out_w is found likewise.

    The patches are a matrix with a row for each tap of each channel and a column for each position. It is stored row by
    row, with no gaps. The mode of a convolution reverses the taps of each channel, and that of a cross-correlation does
    not."""

axes = [f"{name}_{axis}" for name in ["kernel", "pad", "stride", "dilation"] for axis in "hw"]
geometry = [
    Operand("mode", Kind.OPTION, option="mode"),
    *(Operand(name, Kind.SIZE) for name in ["channels", "height", "width", *axes]),
]
kernel_count, image_count = Operand("kernel_count", Kind.SIZE), Operand("image_count", Kind.SIZE)
image, patches, images, kernels, maps = (
    Operand(name, Kind.ARRAY, rank=1) for name in ["image", "patches", "images", "kernels", "maps"]
)

# fmt: off

IMAGES = Group("images", Family.IMAGE, INTRODUCTION, INTRODUCTION, [
    Routine("im2col", ALL, [*geometry, image, out(patches)],
            "Copies the patches of an image into a matrix.",
            narrow="H", batch=Batch.NONE, fronts=AS_IN_CLBLAST),
    Routine("col2im", ALL, [*geometry, patches, out(image)],
            "Adds each element of a matrix of patches to the pixel from which im2col would take it.",
            narrow="H", batch=Batch.NONE, fronts=AS_IN_CLBLAST),
    Routine("convgemm", REAL, [*geometry, kernel_count, image_count, images, kernels, out(maps)],
            "Applies kernel_count kernels to image_count images, as a GEMM that stores no matrix of patches. Each "
            "kernel is laid out as an image of its taps. For each image in turn, maps gets an image of out_h x out_w "
            "with a channel for each kernel.",
            narrow="H", batch=Batch.NONE, fronts=AS_IN_CLBLAST),
])

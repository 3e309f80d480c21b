"""Convolutions of images, whose axes are channels, rows and columns."""

from . import _native
from ._types import Array, ArrayT, Events, OutputT, Queue

Pair = int | tuple[int, int]  # for rows and for columns, or one number for both


def convgemm(
    images: ArrayT,
    kernels: ArrayT,
    maps: ArrayT | None = None,
    *,
    pad: Pair = 0,
    stride: Pair = 1,
    dilation: Pair = 1,
    flip: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """Applies each of a stack of kernels to each of a stack of images, as a layer of a neural network does.

    maps[i, j] is the cross-correlation of images[i] with kernels[j], summed over their channels. With `flip` it is the
    convolution. The image has `pad` zeros on each side, the kernel moves in steps of `stride`, and its taps are
    `dilation` apart.
    """
    return _native.convgemm(queue, wait_for, maps, images, kernels, (pad, stride, dilation, flip))


def im2col(
    image: ArrayT,
    kernel_shape: Pair,
    patches: ArrayT | None = None,
    *,
    pad: Pair = 0,
    stride: Pair = 1,
    dilation: Pair = 1,
    flip: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """The pixels that `convgemm` multiplies: a row for each tap of each channel, and a column for each position."""
    return _native.im2col(queue, wait_for, patches, image, kernel_shape, (pad, stride, dilation, flip))


def col2im(
    patches: Array,
    kernel_shape: Pair,
    image: OutputT,
    *,
    pad: Pair = 0,
    stride: Pair = 1,
    dilation: Pair = 1,
    flip: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """Adds each element of patches to the pixel from which `im2col` would take it."""
    return _native.col2im(queue, wait_for, image, patches, kernel_shape, (pad, stride, dilation, flip))

"""Convolutions, and the routines that other libraries have beyond BLAS."""

import numpy as np
import pyopencl.array as cl_array
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import kilnblas as kb


def whole(*shape, dtype=np.float32, seed=0):
    return np.random.default_rng(seed).integers(-3, 4, shape).astype(dtype)


def windows(images, taps, pad, stride, dilation):
    """Its last four axes are those of the positions and those of the taps."""
    padded = np.pad(images, [(0, 0)] * (images.ndim - 2) + [(each, each) for each in pad])
    spans = [step * (count - 1) + 1 for count, step in zip(taps, dilation, strict=True)]
    return sliding_window_view(padded, spans, (-2, -1))[..., :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("flip", [False, True])
def test_convgemm_applies_each_kernel_to_each_image(queue, dtype, flip):
    images, kernels = whole(2, 9, 11, 3, dtype=dtype).transpose(0, 3, 1, 2), whole(4, 3, 2, 3, dtype=dtype, seed=1)
    seen = windows(images, (2, 3), (1, 2), (2, 2), (3, 1))
    expected = np.einsum("ncyxij,kcij->nkyx", seen, kernels[..., ::-1, ::-1] if flip else kernels)
    options = {"pad": (1, 2), "stride": 2, "dilation": [3, 1], "flip": flip}
    assert np.array_equal(kb.convgemm(images, kernels, **options), expected)
    on_device = [cl_array.to_device(queue, np.ascontiguousarray(each)) for each in (images, kernels)]
    assert np.array_equal(kb.convgemm(*on_device, **options).get(), expected)


def test_col2im_is_the_adjoint_of_im2col():
    image = whole(3, 6, 7)
    patches = kb.im2col(image, 3, pad=1)
    assert np.array_equal(
        patches, windows(image, (3, 3), (1, 1), (1, 1), (1, 1)).transpose(0, 3, 4, 1, 2).reshape(27, 42)
    )
    other = whole(27, 42, seed=1)
    added = kb.col2im(other, 3, np.ones_like(image), pad=1) - 1
    assert np.vdot(added, image) == np.vdot(other, patches)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: kb.im2col(whole(4, 4), 2), "must have 3 axes"),
        (lambda: kb.im2col(whole(1, 4, 4), 5), "has no position"),
        (lambda: kb.im2col(whole(1, 4, 4), 2, stride=0), "stride is 0"),
        (lambda: kb.im2col(whole(1, 4, 4), (2, 2, 2)), "kernel_shape has 3 numbers"),
        (lambda: kb.convgemm(whole(1, 2, 4, 4), whole(1, 3, 2, 2)), "kernels has shape"),
    ],
)
def test_bad_shapes_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_had_sum_imax_and_imin():
    x, y = np.float32([1, -5, 3]), np.float32([2, 2, -1])
    assert np.array_equal(kb.had(2, x, y, 1, np.ones(3, np.float32)), 2 * x * y + 1)
    assert (kb.sum(x), kb.imax(x), kb.imin(x), kb.imax(x[::-1])) == (-1, 2, 1, 0)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("output_order", "CF")
def test_trtri_syrkx_and_herkx_in_any_order(order, output_order):
    a, b = (
        np.asarray(whole(5, 5, seed=seed) + 1j * whole(5, 5, seed=seed + 2), np.complex64, order) for seed in (0, 1)
    )

    def output():
        return np.zeros((5, 5), np.complex64, output_order)

    inverse = kb.trtri(a, output(), lower=True, unit_diagonal=True)
    assert np.array_equal(inverse @ (np.tril(a, -1) + np.eye(5)), np.eye(5))
    assert np.array_equal(kb.syrkx(a, b, output()), np.triu(a @ b.T))
    assert np.array_equal(np.triu(kb.herkx(a, b, output()), 1), np.triu(a @ b.conj().T, 1))
    assert np.array_equal(kb.herkx(a.real, b.real), np.triu(a.real @ b.real.T))

"""The named kernels, sets of vectors and block-scaled storage."""

import inspect
import re

import numpy as np
import pytest
from support import COMPLEX, REAL, assert_close

from kilnblas import fused
from kilnblas.fused import BlockScaled, In, InOut, Real, kernels


def test_a_named_kernel_is_called_as_any_other(arrays):
    x, y = arrays.values(REAL, 2, 37)
    py = arrays.place(y)
    yy = kernels.axpyNorm(2, y=py, x=arrays.place(x))
    arrays.check(py, y + 2 * x, yy, np.vdot(y + 2 * x, y + 2 * x))
    assert list(inspect.signature(kernels.xpay).parameters) == ["x", "a", "y"]
    assert {"tripleCGReduction", "block_dot"} <= set(dir(kernels))
    assert not hasattr(kernels, "axpynorm")


def test_its_steps_run_in_order_inside_another_formula(arrays):
    @fused.define
    def both(a: Real, x: In, y: InOut, z: InOut):
        kernels.axpyZpbx.steps(1 / a, y, z, 2 * x, b=3)
        return kernels.axpyCGNorm.steps(-a, x, z)

    x, y, z = arrays.values(REAL, 3, 37)
    new_y, old_z = 2 * x + 3 * y, z + y / 4
    results = both(4, x, y, z)
    assert_close([y, z], [new_y, old_z - 4 * x])
    assert_close(results, [z @ z, z @ (z - old_z)])


@pytest.mark.parametrize("dtype", [REAL, COMPLEX])
def test_a_set_is_a_matrix_or_a_list(arrays, rounds, dtype):
    def place(rows):
        return arrays.place(rows) if arrays.choose(True, False) else [arrays.place(row) for row in rows]

    for _ in rounds:
        n = arrays.choose(0, 1, 37)
        x, y, (value, alpha) = arrays.values(dtype, 3, n), arrays.values(dtype, 2, n), arrays.number(dtype)
        px, py, given = place(x), place(y), arrays.output(arrays.values(dtype, 3, 2))[1]
        a = kernels.block_dot(px, py, results=given)
        assert kernels.block_axpy(a, px, py, alpha=alpha) is py
        dots = x.conj() @ y.T
        y = y + value * dots.T @ x
        arrays.check(a, dots, *((py[0], y[0], py[1], y[1]) if isinstance(py, list) else (py, y)))


def test_sets_take_a_precision(arrays):
    x, small = np.array([[2**12 + 1]], REAL), np.array([[-(2**24)]], REAL)
    dots = kernels.block_dot(x, x, results=np.zeros((1, 1)), arithmetic="float64", sums="float64")
    assert dots.item() == 2**24 + 2**13 + 1
    assert kernels.block_axpy(x, x, small, arithmetic="float64").item() == 2**13 + 1
    with pytest.raises(ValueError, match="block_dot: sums is 'half', but must be one of automatic, float32"):
        kernels.block_dot(x, x, sums="half")


def test_block_scaled_vectors_have_the_documented_layout(arrays):
    x = arrays.values(np.complex64, 37)
    packed, back = BlockScaled.empty(arrays.queue, 37, np.complex64, block=24), np.empty_like(x)
    kernels.convert(x, packed)
    memory = packed.memory.get()
    assert list(memory[40:]) == [abs(x.view(REAL)[i : i + 24]).max() for i in range(0, 74, 24)]
    kernels.convert(BlockScaled(memory, 37, np.complex64, block=24), back)
    assert 0 < abs((back - x).view(REAL)).max() < 1 / 65000
    assert_close(kernels.block_dot([packed], [packed]), [[np.vdot(back, back)]])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x, y: kernels.block_dot(x, 1), TypeError, "block_dot: y is of type int"),
        (lambda x, y: kernels.block_dot(x, [y[0], y[1, 1:]]), ValueError, "y[1] has shape (3,), but must have"),
        (lambda x, y: kernels.block_dot(x, y[:, 1:]), ValueError, "y has shape (3, 3), but must have shape (3, 4)"),
        (lambda x, y: kernels.block_axpy(x, x, y), ValueError, "a has shape (3, 4), but must have shape (3, 3)"),
        (lambda x, y: kernels.block_axpy(x[:, :3], x, y, alpha=1j), TypeError, "alpha is complex"),
        (lambda x, y: kernels.block_axpy(x[:, :2], x, [y[0], y[0]]), ValueError, "y[0] and y[1] overlap"),
        (lambda x, y: kernels.convert(x[0], BlockScaled(y[0], 4, REAL, block=4)), ValueError, "must have shape (5,)"),
        (lambda x, y: kernels.ax(2, BlockScaled(y[0], 4, REAL, block=4), axis=0), TypeError, "x is of type"),
        (lambda x, y: BlockScaled.empty(x.queue, 4, REAL, block=5), ValueError, "has blocks of 5 reals"),
        (lambda x, y: BlockScaled.empty(x.queue, 4, float, block=4), TypeError, "dtype is float64"),
    ],
)
def test_a_bad_call_is_refused(arrays, call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call(*(arrays.place(each, "C", on_device=True) for each in arrays.values(REAL, 2, 3, 4)))
    arrays.check()

import math
import re

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest
from support import COMPLEX, REAL, assert_close

from kilnblas import fused
from kilnblas.fused import In, InOut, Real, Scalar


@fused.define
def softmax(x: In, y: InOut):
    e = fused.exp(x - fused.max(x))
    y[...] = e / fused.sum(e)


@fused.define
def shift(stop: Real, a: Scalar, x: In, y: InOut):
    fused.skip_if(stop > 0)
    y += a * x
    return fused.norm2(y), fused.dot(x, y)


@fused.define
def scale(a: Scalar, x: InOut):
    x *= a
    return fused.sum(x)


def softmax_of(x, axis):
    e = np.exp(x - x.max(axis, keepdims=True))
    return e / e.sum(axis, keepdims=True)


def any_shape(arrays):
    return tuple(arrays.choose(1, 2, 5, 9) for _ in range(arrays.choose(1, 2, 3, 4)))


def broadcasting_to(arrays, shape):
    return tuple(arrays.choose(size, size, 1) for size in shape[arrays.choose(0, 0, 1, len(shape)) :])


def test_vectors_lie_along_any_axis_of_any_array(arrays, rounds):
    for _ in rounds:
        shape = any_shape(arrays)
        axis = arrays.choose(*range(-len(shape), len(shape)))
        x, y = arrays.values(REAL, *broadcasting_to(arrays, shape)), arrays.place(arrays.values(REAL, *shape))
        assert softmax(arrays.place(x), y, axis=axis) is None
        arrays.check(y, softmax_of(np.broadcast_to(x, shape), axis))


def test_an_input_may_be_the_output_or_overlap_it(arrays):
    values = arrays.values(REAL, 5, 5)
    for view in lambda a: a, lambda a: a.T, lambda a: a[1]:
        y = arrays.place(values, on_device=True)
        softmax(view(y), y, axis=0)
        arrays.check(y, softmax_of(np.broadcast_to(view(values), (5, 5)), 0))


def test_a_reduction_is_a_value_without_an_axis_too(arrays):
    x, y = arrays.values(REAL, 37), arrays.place(np.zeros(37, REAL))
    softmax(arrays.place(x), y)
    arrays.check(y, softmax_of(x, 0))


@pytest.mark.parametrize("dtype", [REAL, COMPLEX])
def test_scalars_results_and_skipping_are_for_each_vector(arrays, rounds, dtype):
    for _ in rounds:
        shape = any_shape(arrays)
        axis = arrays.choose(*range(len(shape)))
        batch = shape[:axis] + shape[axis + 1 :]
        stop, a = arrays.values(REAL, *batch), arrays.values(dtype, *broadcasting_to(arrays, batch))
        x, y = arrays.values(dtype, 2, *shape)
        py = arrays.place(y)
        yy, xy = shift(arrays.place(stop), arrays.place(a), arrays.place(x), py, axis=axis)
        assert (yy.dtype, xy.dtype) == (x.real.dtype, dtype)
        runs = stop <= 0
        y = y + np.expand_dims(runs * a, axis) * x
        arrays.check(py, y, yy, runs * (abs(y) ** 2).sum(axis), xy, runs * (x.conj() * y).sum(axis))


def test_results_go_to_rows_that_a_skipped_vector_leaves_alone(arrays, rounds):
    for _ in rounds:
        (x, y), stop, old = arrays.values(REAL, 2, 2, 3, 5), arrays.values(REAL, 2, 3), arrays.values(REAL, 2, 2, 3)
        results = arrays.place(old)
        assert shift(stop, 0, x, y, axis=-1, results=results) is results
        arrays.check(results, np.where(stop > 0, old, [(y * y).sum(-1), (x * y).sum(-1)]))


@pytest.mark.parametrize("dtype", [REAL, COMPLEX])
def test_a_result_may_overwrite_its_own_scalar(arrays, dtype):
    for arrangement in "C", "F block", "reversed":
        a, x = arrays.values(dtype, 2, 3), arrays.values(dtype, 2, 5, 3)
        pa = arrays.place(a, arrangement, on_device=True)
        scale(pa, x.copy(), axis=1, results=pa)
        arrays.check(pa, a * x.sum(1))


def test_a_complex_result_after_a_real_one_is_a_scalar_of_the_next_call(arrays):
    x, y = arrays.values(COMPLEX, 2, 3, 5)
    _, xy = shift(0, 0, *(cl_array.to_device(arrays.queue, each) for each in (x, y)), axis=-1)
    assert_close(scale(xy, x.copy(), axis=-1), (x.conj() * y).sum(-1) * x.sum(-1))


def test_a_call_on_the_device_does_not_wait(queue):
    a, x = (cl_array.to_device(queue, np.full(shape, 2, REAL)) for shape in [(3,), (3, 4)])
    gate = cl.UserEvent(queue.context)
    try:
        scale(a, x, axis=-1, results=a, wait_for=[gate])
        total = scale(a, x, axis=-1)
    finally:
        gate.set_status(cl.command_execution_status.COMPLETE)
    assert_close(total, [256] * 3)


def test_arrays_may_be_empty(arrays):
    for on_device in False, True:
        for shape in (0, 3), (3, 0):
            x = arrays.place(np.ones(shape, REAL), "C", on_device)
            arrays.check(scale(np.ones(shape[0], REAL), x, axis=-1), np.zeros(shape[0]))


def test_every_function_and_position(arrays):
    @fused.define
    def everything(x: In, y: InOut):
        y[...] = fused.log(x) + 2 * fused.log1p(x) + 3 * fused.expm1(x) + 4 * fused.erf(x) + 5 * fused.rsqrt(x)
        y += 6 * fused.sin(x) + 7 * fused.cos(x) + fused.pow(x, x + 1) + x**0.3 + 3**x - fused.mean(x)
        y += fused.position() + 10 * fused.position(-1) + 100 * fused.batch_position()
        return fused.min(fused.where(fused.position() > 0, x, np.inf)), fused.max(x) / fused.length()

    x = 1.5 + arrays.values(np.float64, 2, 5, 3)
    y, (i, j, k) = np.empty_like(x), np.indices(x.shape)
    expected = np.log(x) + 2 * np.log1p(x) + 3 * np.expm1(x) + 4 * np.vectorize(math.erf)(x) + 5 / np.sqrt(x)
    expected += 6 * np.sin(x) + 7 * np.cos(x) + x ** (x + 1) + x**0.3 + 3**x - x.mean(1, keepdims=True)
    assert_close(everything(x, y, axis=1), [x[:, 1:].min(1), x.max(1) / 5])
    assert_close(y, expected + j + 10 * k + 100 * (3 * i + k))


def restrided(array, *strides):
    return cl_array.Array(array.queue, array.shape, array.dtype, data=array.base_data, strides=strides)


def test_results_may_overwrite_an_input(arrays):
    x, y = arrays.values(REAL, 4), arrays.values(REAL, 4, 4)
    placed = arrays.place(x, "C", on_device=True)
    arrays.check(fused.kernels.reDotProduct(placed, y, axis=1, results=placed), y @ x)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x, y: softmax(x[:, 1:], y, axis=0), ValueError, "x has shape (3, 3), which does not broadcast with"),
        (lambda x, y: softmax(x, y[:1], axis=0), ValueError, "y has shape (1, 4), but is written and so cannot be"),
        (lambda x, y: softmax(x, y[0], axis=0), ValueError, "y has shape (4,), but is written and so cannot be"),
        (lambda x, y: softmax(x, restrided(y, 0, 4), axis=0), ValueError, "y is written, but its elements overlap"),
        (lambda x, y: softmax(x, restrided(y, 8, 4), axis=0), ValueError, "y is written, but its elements overlap"),
        (lambda x, y: softmax(x, y, axis=2), ValueError, "softmax: axis is 2, but the arrays have 2 axes"),
        (lambda x, y: softmax(x, y, axis=-(2**70)), ValueError, f"axis is {-(2**70)}, but the arrays have 2 axes"),
        (lambda x, y: softmax(x, y, axis=1.0), TypeError, "axis is of type float"),
        (
            lambda x, y: softmax(x, y),
            ValueError,
            "x has shape (3, 4), but must have one dimension unless axis is given",
        ),
        (lambda x, y: scale(x[0], y, axis=1), ValueError, "(4), which does not broadcast to (3), the shape without"),
        (
            lambda x, y: scale(2, y, axis=1, results=x[0]),
            ValueError,
            "results has shape (4,), but must have shape (3,)",
        ),
        (lambda x, y: scale(2, y, axis=0, results=y[0]), ValueError, "x and results overlap"),
        (lambda x, y: scale(x[0, 1], y, axis=0, results=x[0]), ValueError, "results and a overlap"),
        (lambda x, y: shift(0, 1, x, y, axis=0, results=x[0]), ValueError, "but must have shape (2, 4)"),
        (lambda x, y: softmax.prepare(np.int32), TypeError, "softmax: a dtype is int32"),
        (lambda x, y: softmax.prepare(), ValueError, "0 storages are given"),
    ],
)
def test_a_bad_call_is_refused(arrays, call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call(*(arrays.place(each, "C", on_device=True) for each in arrays.values(REAL, 2, 3, 4)))
    arrays.check()

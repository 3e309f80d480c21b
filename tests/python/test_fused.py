import re

import numpy as np
import pyopencl.array as cl_array
import pytest
from support import COMPLEX, REAL, assert_close, on_host

import kilnblas as kb
from kilnblas import fused
from kilnblas.fused import In, InOut, Real, Scalar


@fused.define
def step(a: Scalar, x: In, y: InOut, z: InOut):
    y += a * x
    z[...] = y - x
    return fused.norm2(y), fused.dot(x, z)


@fused.define
def divide(goal: "Real", by: "Real", x: "InOut"):
    fused.skip_if(by <= goal)
    x /= by
    return fused.sum(x)


@pytest.mark.parametrize("dtype", [REAL, COMPLEX])
def test_one_formula_serves_real_and_complex_vectors(arrays, rounds, dtype):
    for _ in rounds:
        (x, y, z), (value, a) = arrays.values(dtype, 3, arrays.choose(0, 1, 37)), arrays.number(dtype)
        px, py, pz = map(arrays.place, (x, y, z))
        yy, xz = step(a, px, z=pz, y=py)
        assert (yy.dtype, xz.dtype) == (x.real.dtype, dtype)
        y = y + value * x
        arrays.check(py, y, pz, y - x, yy, np.vdot(y, y), xz, np.vdot(x, y - x))


def test_results_are_scalars_of_later_calls(arrays):
    values = arrays.values(COMPLEX, 3, 9)
    x, y, z = (cl_array.to_device(arrays.queue, each) for each in values)
    _, product = step(0, x, y, z)
    expected = np.vdot(values[0], values[1] - values[0])
    step(product, x, y, z)
    assert_close(y, values[1] + expected * values[0])
    assert_close(kb.scal(product, x), expected * values[0])


def test_results_go_where_they_are_told_and_a_skipped_call_leaves_them(arrays):
    x, total = arrays.place(np.full(4, 6, REAL), on_device=True), arrays.place(np.array([2.0]), on_device=True)
    assert divide(0, total[0], x, results=total) is total
    divide(100, total[0], x, results=total)
    arrays.check(x, np.full(4, 3), total, [12], divide(1, 1, x), 0)


def test_a_vector_may_be_read_under_another_name(arrays):
    for on_device in (False, True):
        x, z = (arrays.place(np.ones(4, REAL), "stepped", on_device) for _ in range(2))
        step(2, x, x, z)
        arrays.check(x, np.full(4, 3), z, np.zeros(4))


def test_an_exponent_may_have_more_bits_than_python_has_frames():
    @fused.define
    def power(x: InOut):
        x **= 2**1500 + 1

    x = np.array([-1, 0.5, 1], REAL)
    power(x)
    assert list(x) == [-1, 0, 1]


def test_every_operation(arrays):
    def expected(x, z, s):
        picked = np.where((x > 0) & ~(x >= 0.5) | (x == s) | (x != x), np.sqrt(abs(x)), -np.exp(x))
        bounded = np.maximum(np.minimum(np.tanh(x), 0.25), -0.25) + np.where(x < 0, 1 - x**3, 2 / (1 + x) ** -2)
        return (picked + 1j * bounded) * z.conj() + 2j * z.real - z.imag / 3 * abs(z) ** 2

    @fused.define
    def everything(x: In, z: InOut, s: Real = 0.5):
        old = z[:]
        picked = fused.where((x > 0) & ~(x >= 0.5) | (x == s) | (x != x), fused.sqrt(abs(x)), -fused.exp(+x))
        bounded = fused.maximum(fused.minimum(fused.tanh(x), np.float32(0.25)), -0.25)
        z[:] = fused.make_complex(picked, bounded + fused.where(x < 0, 1 - x**3, 2 / (1 + x) ** -2))
        z *= old.conj()
        z -= old.imag / 3 * fused.abs2(old) - np.complex64(2j) * old.real
        return fused.max(x), fused.re_dot(old, z), 2 * s

    x, z = arrays.values(np.float64, 37), arrays.values(COMPLEX, 37)
    updated = z.copy()
    results = everything(x, updated)
    assert_close(updated, expected(x, z, 0.5))
    assert_close(results, [x.max(), np.vdot(z, updated).real, 1])


def test_storage_and_precision(arrays):
    @fused.define
    def total(x: In, y: InOut):
        y[...] = (x + 1e-10) - x
        return fused.sum(y)

    x, y = np.ones(4, np.float16), np.ones(4, REAL)
    assert total(x, y) == 0
    assert on_host(total.with_precision(arithmetic="float64")(x, y)) == pytest.approx(4e-10, rel=1e-5, abs=0)


def unannotated(x):
    x += 1


def rebinds(x: In, y: InOut):
    y = x + y


def writes_input(x: In):
    x *= 2


def branches(x: InOut):
    x += 1 if x > 0 else 2


def indexes(x: InOut):
    x[0] = 1


def adds_text(x: InOut):
    x += "1"


def calls_numpy(x: InOut):
    x[...] = np.exp(x)


def sums_with_numpy(x: In):
    return np.sum(x)


def returns_element(x: In):
    return x


def takes_queue(queue: InOut):
    queue += 1


@pytest.mark.parametrize(
    ("steps", "error", "message"),
    [
        (unannotated, TypeError, "unannotated: x must be annotated"),
        (rebinds, ValueError, "rebinds: y is InOut, but is never assigned to"),
        (writes_input, TypeError, "x is assigned to, so it must be annotated InOut"),
        (branches, TypeError, "cannot branch"),
        (indexes, TypeError, "its index must be ... or :"),
        (adds_text, TypeError, "not with str"),
        (calls_numpy, TypeError, "use those of kilnblas.fused"),
        (sums_with_numpy, TypeError, "use those of kilnblas.fused"),
        (returns_element, ValueError, "a result depends on a vector"),
        (takes_queue, TypeError, "cannot be named queue"),
    ],
)
def test_a_bad_formula_is_refused(steps, error, message):
    with pytest.raises(error, match=re.escape(message)):
        fused.define(steps)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x, y, z: step(1, x, y), TypeError, "step: missing a required argument: 'z'"),
        (lambda x, y, z: step(1j, x, y, z), TypeError, "step: a is complex"),
        (lambda x, y, z: step(1, 2, y, z), TypeError, "step: x is of type int"),
        (lambda x, y, z: step(1, x, y, z[1:]), ValueError, "step: z has shape (3,), but must have shape (4,)"),
        (lambda x, y, z: step(1, x, y, y), ValueError, "step: y and z overlap"),
        (
            lambda x, y, z: step(1, x, y, z, results=x[:3]),
            ValueError,
            "results has shape (3,), but must have shape (2,)",
        ),
        (lambda x, y, z: step(1, np.ones(4, COMPLEX), y, z), ValueError, "y is real, but is assigned a complex number"),
        (lambda x, y, z: step.with_precision(sums="half"), ValueError, "step: sums is 'half'"),
    ],
)
def test_a_bad_call_is_refused(arrays, call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call(*(arrays.place(each, "C", on_device=True) for each in arrays.values(REAL, 3, 4)))
    arrays.check()

import numpy as np
import pytest
from scipy.linalg import blas
from support import COMPLEX, REAL, assert_close, on_host

import kilnblas as kb


def two_vectors(arrays, dtype):
    x, y = arrays.values(dtype, 2, arrays.choose(0, 1, 2, 37))
    return x, y, arrays.place(x), arrays.place(y)


def test_updates(arrays, rounds):
    for _ in rounds:
        (a, alpha), (b, beta) = arrays.number(COMPLEX), arrays.number(COMPLEX)
        x, y, px, py = two_vectors(arrays, COMPLEX)
        assert kb.axpy(alpha, px, py) is py
        arrays.check(py, a * x + y)
        x, y, px, py = two_vectors(arrays, COMPLEX)
        arrays.check(kb.axpby(alpha, px, beta, py), a * x + b * y)
        x, y, px, py = two_vectors(arrays, COMPLEX)
        arrays.check(kb.scal(alpha, px), a * x)
        x, y, px, py = two_vectors(arrays, COMPLEX)
        arrays.check(kb.copy(px, arrays.choose(py, None)), x)
        x, y, px, py = two_vectors(arrays, COMPLEX)
        first, second = kb.swap(px, py)
        arrays.check(first, y, second, x)


@pytest.mark.parametrize(
    ("routine", "dtype", "result", "reference"),
    [
        (kb.dot, REAL, REAL, np.dot),
        (kb.dotu, COMPLEX, COMPLEX, np.dot),
        (kb.dotc, COMPLEX, COMPLEX, np.vdot),
        (kb.dotc, REAL, REAL, np.dot),
        (kb.dsdot, REAL, np.float64, lambda x, y: x.astype(float) @ y),
        (lambda *vectors: kb.sdsdot(3, *vectors), REAL, REAL, lambda x, y: 3 + x @ y),
        (lambda x, _, out: kb.nrm2(x, out), COMPLEX, np.float64, lambda x, _: np.linalg.norm(x)),
        (lambda x, _, out: kb.asum(x, out), COMPLEX, np.float64, lambda x, _: np.sum(abs(x.real) + abs(x.imag))),
    ],
)
def test_reductions(arrays, rounds, routine, dtype, result, reference):
    for _ in rounds:
        x, y, px, py = two_vectors(arrays, dtype)
        found = routine(px, py, arrays.output(arrays.values(result))[1])
        assert found.dtype == result
        arrays.check(found, reference(x, y))


def test_an_index_is_of_the_first_such_element_and_counts_from_zero(arrays, rounds):
    x = np.array([2, -1, -7, 1, 7, 3, 2], REAL)
    for _ in rounds:
        arrays.check(kb.iamax(arrays.place(x)), blas.isamax(x))
        arrays.check(kb.iamin(arrays.place(x), arrays.output(np.zeros((), np.int32))[1]), 1)
    assert x[kb.iamax(x)] == -7


def test_rotations(arrays, rounds):
    for _ in rounds:
        a, b = arrays.values(REAL, 2, 1)
        pa, pb = arrays.place(a), arrays.place(b)
        c, s = kb.rotg(pa, pb)
        expected_c, expected_s = blas.srotg(a[0], b[0])
        arrays.check(c, expected_c, s, expected_s, pa, expected_c * a + expected_s * b, pb, on_host(pb))

        x, y, px, py = two_vectors(arrays, REAL)
        kb.rot(px, py, c, s)
        arrays.check(px, expected_c * x + expected_s * y, py, expected_c * y - expected_s * x)


def test_modified_rotations(arrays, rounds):
    for _ in rounds:
        d1, d2, x1, y1 = 1 + abs(arrays.values(REAL, 4))
        numbers = [arrays.place(np.array(each)) for each in (d1, d2, x1)]
        param = kb.rotmg(*numbers, y1)
        assert_close(on_host(numbers[0]) * on_host(numbers[2]) ** 2, d1 * x1**2 + d2 * y1**2)
        arrays.placed.clear()

        x, y = arrays.values(REAL, 2, 9)
        px, py = kb.rotm(arrays.place(x), arrays.place(y), param)
        expected_x, expected_y = blas.srotm(x, y, blas.srotmg(d1, d2, x1, y1))
        arrays.check(px, expected_x, py, expected_y)

import ml_dtypes
import numpy as np
import pytest
from support import COMPLEX, REAL, applied

import kilnblas as kb


@pytest.mark.parametrize(
    ("shape_a", "shape_b"),
    [
        ((5, 6), (6, 7)),
        ((3, 5, 6), (3, 6, 7)),
        ((3, 5, 6), (6, 7)),
        ((2, 1, 5, 6), (3, 6, 7)),
        ((2, 3, 4, 5, 6), (2, 1, 4, 6, 7)),
        ((6,), (6,)),
        ((6,), (2, 3, 6, 7)),
        ((3, 5, 6), (6,)),
        ((3, 1, 6), (3, 6, 1)),
        ((0, 5, 6), (6, 7)),
        ((3, 5, 0), (3, 0, 7)),
        ((0,), (0,)),
    ],
)
def test_it_is_numpys(arrays, rounds, shape_a, shape_b):
    a, b = arrays.values(REAL, *shape_a), arrays.values(REAL, *shape_b)
    for _ in rounds:
        out = arrays.output(np.full_like(a @ b, np.nan))[1]
        arrays.check(kb.matmul(arrays.place(a), arrays.place(b), out), a @ b)


def test_gemm_takes_stacks(arrays, rounds):
    a, b = arrays.values(COMPLEX, 3, 6, 5), arrays.values(COMPLEX, 2, 1, 6, 7)
    for _ in rounds:
        old, c, beta = arrays.weighted(arrays.values(COMPLEX, 2, 3, 5, 7))
        found = kb.gemm(arrays.place(a), arrays.place(b), c, alpha=2j, beta=beta, trans_a="C")
        arrays.check(found, 2j * applied("C", a) @ b + old)


def test_half(arrays, rounds):
    a, b = arrays.values(np.float16, 2, 5, 6), arrays.values(np.float16, 6, 7)
    exact = a.astype(float) @ b
    for _ in rounds:
        out = arrays.output(np.zeros(exact.shape, arrays.choose(np.float16, np.float32)))[1]
        found = kb.matmul(arrays.place(a), arrays.place(b), out)
        assert found.dtype == (np.float16 if out is None else out.dtype)
        arrays.check(found, exact)


@pytest.mark.parametrize(("dtype", "sums"), [(np.float16, REAL), (ml_dtypes.bfloat16, REAL), (np.int8, np.int32)])
def test_narrow_factors_have_wide_sums(arrays, dtype, sums):
    a = np.full((3, 5001), 3, dtype)
    c = arrays.place(np.ones((3, 3), sums), "stepped", on_device=True)
    arrays.check(kb.gemm(arrays.place(a, "C", True), a.T, c, alpha=2, beta=1), np.full((3, 3), 2 * 9 * 5001 + 1))


def test_int8_may_have_any_strides(arrays, rounds):
    a, b = (arrays.random.integers(-128, 128, shape, np.int8) for shape in ((2, 5, 1700), (1700, 3)))
    for _ in rounds:
        arrays.check(kb.matmul(arrays.place(a), arrays.place(b)), a.astype(np.int32) @ b)

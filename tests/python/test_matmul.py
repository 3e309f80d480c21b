import ml_dtypes
import numpy as np
import pytest
from support import COMPLEX, REAL, applied, run_program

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


def test_dtype_is_that_of_the_output():
    a = np.full((1, 5001), 3, np.float16)
    assert kb.matmul(a, a.T, dtype=np.float32).item() == 45009
    assert kb.gemv(a, a[0], dtype="float32").item() == 45009
    assert kb.dot(a[0], a[0], dtype=np.float16) == np.float16(45009)
    assert kb.iamax(np.ones(3, REAL), dtype=np.int32).dtype == np.int32
    assert kb.gemm(a.astype(np.int8), a.T.astype(np.int8), alpha=0.5, dtype=REAL).item() == 22504.5
    with pytest.raises(TypeError, match="dtype is float64, but must be float32, float16 or bfloat16"):
        kb.matmul(a, a.T, dtype=float)
    with pytest.raises(TypeError, match="dtype is 'wide', which NumPy does not know"):
        kb.matmul(a, a.T, dtype="wide")
    with pytest.raises(TypeError, match="out has dtype float16, but must have float32"):
        kb.matmul(a, a.T, np.ones((1, 1), np.float16), dtype=REAL)


def test_compute_modes(arrays):
    a = arrays.values(REAL, 5, 6)
    arrays.check(kb.matmul(a, a.T, compute="split"), a @ a.T, kb.syrk(a, compute="standard"), np.triu(a @ a.T))
    with pytest.raises(ValueError, match="syrk: compute is 'fast', but must be 'standard', 'tf32' or 'split'"):
        kb.syrk(a, compute="fast")


@pytest.mark.parametrize(
    ("view", "routine"), [("a", "sgemm"), ("a[:, :, :1]", "sgemm"), ("a[:, :, :4]", "sgemm_batch")]
)
def test_a_stack_times_one_matrix_is_one_product(tmp_path, view, routine):
    program = f"""
        import pyopencl.array
        a = pyopencl.array.to_device(kb.default_queue(), np.ones((2, 3, 5, 6), np.float32))
        kb.matmul({view}, np.ones((6, 7), np.float32)).finish()
    """
    run_program(program, KILN_RECORD=str(tmp_path / "manifest"))
    assert f"{routine}:" in (tmp_path / "manifest").read_text().split()

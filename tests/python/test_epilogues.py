import numpy as np
import pytest
from support import REAL

import kilnblas as kb
from kilnblas import fused
from kilnblas.fused import In, InOut, Real


@fused.define
def layer(c: InOut, bias: In, slope: Real, skip: In):
    biased = c + bias
    c[...] = fused.where(biased > 0, biased, slope * biased) + skip


def expected_of(product, bias, slope, skip):
    return np.where(product + bias > 0, product + bias, slope * (product + bias)) + skip


def broadcast_values(arrays, dtype, shape):
    """Lacks some leading axes, and has 1 for some of the others."""
    kept = shape[arrays.choose(0, *range(len(shape) + 1)) :]
    return arrays.values(dtype, *(arrays.choose(size, size, 1) for size in kept))


@pytest.mark.parametrize(
    ("shape_a", "shape_b"),
    [
        ((5, 6), (6, 7)),
        ((2, 3, 5, 6), (6, 7)),
        ((2, 1, 5, 6), (3, 6, 7)),
        ((2, 3, 1, 6), (6, 7)),
        ((1, 6), (6, 7)),
        ((6,), (3, 6, 7)),
        ((3, 5, 6), (6,)),
        ((6,), (6,)),
        ((3, 5, 0), (0, 7)),
        ((0, 5, 6), (6, 7)),
    ],
)
def test_operands_broadcast(arrays, rounds, shape_a, shape_b):
    a, b = arrays.values(REAL, *shape_a), arrays.values(REAL, *shape_b)
    product = np.asarray(a @ b)
    for _ in rounds:
        bias = broadcast_values(arrays, REAL, product.shape)
        slope, given_slope = arrays.number(REAL)
        skip, out = arrays.output(arrays.values(REAL, *product.shape))
        operands = (arrays.place(bias), given_slope, 0 if out is None else out)
        found = kb.matmul(arrays.place(a), arrays.place(b), out, epilogue=layer, operands=operands)
        arrays.check(found, expected_of(product, bias, slope, skip))


@pytest.mark.parametrize("rows", [1, 5])
def test_a_contiguous_stack_with_any_operand(arrays, rounds, rows):
    a, b = arrays.values(REAL, 2, 3, rows, 6), arrays.values(REAL, 6, 7)
    for _ in rounds:
        bias, skip = (broadcast_values(arrays, REAL, (2, 3, rows, 7)) for _ in range(2))
        operands = [arrays.place(bias, "C", True), 0.5, arrays.place(skip, "C", True)]
        found = kb.matmul(arrays.place(a, "C", True), b, epilogue=layer, operands=operands)
        arrays.check(found, expected_of(a @ b, bias, 0.5, skip))


def test_it_follows_alpha_and_beta(arrays, rounds):
    a, b, bias = arrays.values(REAL, 3, 6, 5), arrays.values(REAL, 6, 7), arrays.values(REAL, 5, 1)
    for _ in rounds:
        old, c, beta = arrays.weighted(arrays.values(REAL, 3, 5, 7))
        options = dict(alpha=2, beta=beta, trans_a="T", epilogue=layer, operands=(arrays.place(bias), 0.5, 3))
        found = kb.gemm(arrays.place(a), arrays.place(b), c, **options)
        arrays.check(found, expected_of(2 * a.swapaxes(1, 2) @ b + old, bias, 0.5, 3))


def test_an_operand_may_overlap_the_output(arrays):
    a, b, old = arrays.values(REAL, 5, 6), arrays.values(REAL, 6, 5), arrays.values(REAL, 5, 5)
    out = arrays.place(old, "C", on_device=True)
    kb.matmul(a, b, out, epilogue=layer, operands=(out[1], 0.5, out.T))
    arrays.check(out, expected_of(a @ b, old[1], 0.5, old.T))


@pytest.mark.parametrize("rows", [1, 5])
def test_half(arrays, rows):
    a, b, bias, skip = (arrays.values(np.float16, *shape) for shape in [(2, rows, 6), (6, 7), (7,), (2, rows, 7)])
    out = arrays.place(skip, "C block", on_device=True)
    kb.matmul(a, b, out, epilogue=layer, operands=(bias, 0.5, out))
    arrays.check(out, expected_of(a.astype(float) @ b, bias, 0.5, skip))


@fused.define
def dequantise(c: InOut, of_rows: In, of_columns: In, bias: In):
    c[...] = c * of_rows * of_columns + bias


@pytest.mark.parametrize("dtype", [None, np.float16])
def test_int8(arrays, dtype):
    a, b = (arrays.random.integers(-128, 128, shape, np.int8) for shape in ((2, 5, 1700), (1700, 7)))
    operands = arrays.values(REAL, 2, 5, 1) / 512, arrays.values(REAL, 7) / 512, arrays.values(REAL, 7)
    found = kb.matmul(arrays.place(a), b, epilogue=dequantise, operands=operands, dtype=dtype)
    assert found.dtype == (dtype or REAL)
    arrays.check(found, (a.astype(int) @ b) * operands[0] * operands[1] + operands[2])


def test_a_real_operand_may_be_spelt_as_a_complex_number(arrays):
    a = np.eye(2, dtype=REAL)
    arrays.check(kb.matmul(a, a, epilogue=layer, operands=(1 + 0j, 1, 0)), a + 1)


@fused.define
def two_outputs(c: InOut, other: InOut):
    c += 1
    other += 1


@pytest.mark.parametrize(
    ("epilogue", "operands", "error", "message"),
    [
        (
            layer,
            (np.ones(4, REAL), 1, 1),
            ValueError,
            r"bias has shape \(4,\), which does not broadcast to .* \(2, 3\)",
        ),
        (layer, (1, 1, np.ones((1, 2, 3), REAL)), ValueError, r"skip has shape \(1, 2, 3\)"),
        (layer, (1, 1), ValueError, "operands has length 2, but must have length 3"),
        (layer, np.ones(3, REAL), TypeError, "operands is of type ndarray, but must be a tuple"),
        (layer, (np.ones(3, np.int32), 1, 1), TypeError, "bias has dtype int32"),
        (layer, ("1", 1, 1), TypeError, "bias is of type str"),
        (None, (1,), ValueError, "operands is given, but epilogue is not"),
        (layer.steps, (), TypeError, "epilogue is of type function, but must be made by fused.define"),
        (two_outputs, (1,), ValueError, "must write its first vector"),
    ],
)
def test_refusals_write_nothing(arrays, epilogue, operands, error, message):
    out = arrays.place(np.ones((2, 3), REAL), on_device=True)
    with pytest.raises(error, match=message):
        kb.matmul(np.ones((2, 4), REAL), np.ones((4, 3), REAL), out, epilogue=epilogue, operands=operands)
    arrays.check()

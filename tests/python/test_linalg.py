"""kilnblas.linalg, judged by NumPy and SciPy. Most matrices are small, because large ones compile GEMM's kernels."""

import contextlib
import threading

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pyopencl.tools as cl_tools
import pytest
import scipy.linalg
from pyopencl.characterize import has_coarse_grain_buffer_svm
from support import COMPLEX, REAL, applied, assert_close, on_host

from kilnblas import linalg

STACKS = (), (1,), (3,), (2, 3)
each_dtype = pytest.mark.parametrize("dtype", [REAL, COMPLEX], ids=str)


def general(arrays, dtype, *shape):
    """Well conditioned, with its large elements off the diagonal, so that rows must be swapped."""
    m, n = shape[-2:]
    return arrays.values(dtype, *shape) / max(m, n, 1) ** 0.5 + 3 * np.eye(m, n, dtype=dtype)[::-1]


def definite(arrays, dtype, *shape):
    a = general(arrays, dtype, *shape)
    return a @ applied("C", a) / 9


def refusal(message, exception=np.linalg.LinAlgError):
    return pytest.raises(exception, match=message)


def check(arrays, found, expected, *arguments):
    """The values, dtypes and places of the results, and that no argument has changed."""
    is_on_device = any(isinstance(each, cl_array.Array) for each in arguments)
    for actual, wanted in zip(found, expected, strict=True):
        assert isinstance(actual, cl_array.Array if is_on_device else np.ndarray)
        assert actual.dtype == wanted.dtype
        assert actual.flags.c_contiguous or actual.size == 0
        assert_close(actual, wanted)
    arrays.check()


@each_dtype
def test_cholesky_reads_only_its_triangle(arrays, rounds, dtype):
    for _ in rounds:
        n, upper = arrays.choose(1, 2, 7, 20), arrays.choose(False, True)
        a = definite(arrays, dtype, *arrays.choose(*STACKS), n, n)
        placed = arrays.place(np.where(np.tri(n, dtype=bool).T if upper else np.tri(n, dtype=bool), a, np.nan))
        check(arrays, [linalg.cholesky(placed, upper=upper)], [np.linalg.cholesky(a, upper=upper)], placed)


@each_dtype
def test_inv(arrays, rounds, dtype):
    for _ in rounds:
        n = arrays.choose(1, 2, 7, 20)
        a = general(arrays, dtype, *arrays.choose(*STACKS), n, n)
        placed = arrays.place(a)
        check(arrays, [linalg.inv(placed)], [np.linalg.inv(a)], placed)


@each_dtype
@pytest.mark.parametrize(
    ("shape_a", "shape_b"),
    [
        ((1, 1), (1,)),
        ((7, 7), (7,)),
        ((7, 7), (7, 3)),
        ((3, 3, 3), (3,)),
        ((3, 3, 3), (3, 3)),
        ((7, 7), (4, 7, 1)),
        ((2, 1, 7, 7), (3, 7, 9)),
        ((2, 3, 7, 7), (2, 1, 7, 2)),
    ],
)
def test_solve_broadcasts(arrays, dtype, shape_a, shape_b):
    a, b = general(arrays, dtype, *shape_a), arrays.values(dtype, *shape_b)
    for _ in range(10):
        placed = arrays.place(a), arrays.place(b)
        check(arrays, [linalg.solve(*placed)], [np.linalg.solve(a, b)], *placed)


@each_dtype
@pytest.mark.parametrize("mode", ["reduced", "complete", "r", "raw"])
def test_qr(arrays, rounds, dtype, mode):
    for _ in rounds:
        a = general(arrays, dtype, *arrays.choose(*STACKS), arrays.choose(1, 4, 9), arrays.choose(1, 4, 9))
        placed = arrays.place(a)
        found, expected = linalg.qr(placed, mode), np.linalg.qr(a, mode)
        assert getattr(found, "_fields", None) == getattr(expected, "_fields", None)
        check(arrays, *(([found], [expected]) if mode == "r" else (found, expected)), placed)


@each_dtype
def test_lstsq(arrays, rounds, dtype):
    for _ in rounds:
        m, n = arrays.choose(1, 4, 9), arrays.choose(1, 4, 9)
        a, b = general(arrays, dtype, m, n), arrays.values(dtype, m, *arrays.choose((), (1,), (3,)))
        placed = arrays.place(a), arrays.place(b)
        found, expected = linalg.lstsq(*placed), np.linalg.lstsq(a, b)
        check(arrays, found[:2], expected[:2], *placed)
        assert found[2:] == (expected[2], None)


@pytest.mark.parametrize(("m", "n"), [(9, 4), (4, 9)])
def test_lstsq_broadcasts(arrays, rounds, m, n):
    a, b = general(arrays, COMPLEX, 2, 1, m, n), arrays.values(COMPLEX, 3, m, 2)
    x = np.linalg.pinv(a) @ b
    residuals = (abs(b - a @ x) ** 2).sum(-2) if m > n else np.empty((2, 3, 0))
    for _ in rounds:
        placed = arrays.place(a), arrays.place(b)
        check(arrays, linalg.lstsq(*placed)[:2], (x, residuals), *placed)


@each_dtype
def test_lu_factors_are_scipys(arrays, rounds, dtype):
    for _ in rounds:
        a = general(arrays, dtype, *arrays.choose(*STACKS), arrays.choose(1, 4, 9), arrays.choose(1, 4, 9))
        placed = arrays.place(a)
        check(arrays, linalg.lu_factor(placed), scipy.linalg.lu_factor(a), placed)


@each_dtype
def test_lu_solve_takes_scipys_factors(arrays, rounds, dtype):
    for _ in rounds:
        a, trans = general(arrays, dtype, *arrays.choose((), (3,), (2, 1)), 7, 7), arrays.choose(0, 1, 2)
        b = arrays.values(dtype, *arrays.choose((7,), (7, 2), (3, 7, 2)))
        lu, piv = scipy.linalg.lu_factor(a)
        placed = arrays.place(lu), arrays.place(piv.astype(arrays.choose(np.int32, np.int64))), arrays.place(b)
        found = linalg.lu_solve(placed[:2], placed[2], arrays.choose(trans, "NTC"[trans]))
        check(arrays, [found], [np.linalg.solve(applied("NTC"[trans], a), b)], *placed)


@each_dtype
def test_cholesky_factors_pass_to_and_from_scipy(arrays, rounds, dtype):
    for _ in rounds:
        a, lower = definite(arrays, dtype, *arrays.choose((), (3,), (2, 1)), 7, 7), arrays.choose(False, True)
        b = arrays.values(dtype, *arrays.choose((7,), (7, 2), (3, 7, 2)))
        c, flag = scipy.linalg.cho_factor(a, lower)
        placed = arrays.place(c), arrays.place(b)
        check(arrays, [linalg.cho_solve((placed[0], flag), placed[1])], [np.linalg.solve(a, b)], *placed)
        c, flag = linalg.cho_factor(arrays.place(a), lower)
        assert_close(scipy.linalg.cho_solve((on_host(c), flag), b), np.linalg.solve(a, b))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("lower", [False, True])
def test_contiguous_device_arrays_are_overwritten_on_request(arrays, queue, order, lower):
    a, b = definite(arrays, COMPLEX, 7, 7)[::-1], arrays.values(COMPLEX, 7, 2)
    lu, c, x, y = (cl_array.to_device(queue, np.array(each, order=order)) for each in (a, a[::-1], b, b))
    factors = linalg.lu_factor(lu, overwrite_a=True)
    assert factors[0] is lu
    assert linalg.lu_solve(factors, x, overwrite_b=True) is x
    assert_close(x, np.linalg.solve(a, b))
    assert linalg.cho_factor(c, lower, overwrite_a=True)[0] is c
    assert linalg.cho_solve((c, lower), y, overwrite_b=True) is y
    assert_close(y, np.linalg.solve(a[::-1], b))


def test_b_is_overwritten_only_if_the_solution_fits_it(arrays, queue):
    a = general(arrays, COMPLEX, 3, 4, 4)
    for matrices, b in (a, arrays.values(COMPLEX, 4)), (a[0], arrays.values(REAL, 4)):
        given = cl_array.to_device(queue, b)
        assert_close(linalg.lu_solve(linalg.lu_factor(matrices), given, overwrite_b=True), np.linalg.solve(matrices, b))
        assert_close(given, b)


def test_matrices_that_take_several_panels(arrays):
    n = 150
    a, tall, b = general(arrays, REAL, n, n), general(arrays, REAL, 2 * n, n), arrays.values(REAL, 2 * n, 3)
    positive = definite(arrays, REAL, n, n)
    assert_close(linalg.cholesky(positive, upper=True), np.linalg.cholesky(positive, upper=True))
    assert_close(linalg.solve(a, b[:n]), np.linalg.solve(a, b[:n]))
    assert_close(linalg.inv(a), np.linalg.inv(a))
    assert_close(np.matmul(*linalg.qr(tall, "complete")), tall)
    assert_close(linalg.lstsq(tall, b)[0], np.linalg.lstsq(tall, b)[0])
    assert_close(linalg.lstsq(tall.T, b[:n])[0], np.linalg.lstsq(tall.T, b[:n])[0])


@pytest.mark.parametrize(
    ("of_a", "of_b"), [("i2", "?"), ("f4", "u1"), ("f4", "f8"), ("c8", "f8"), ("i8", "c16"), (">f4", "f4")]
)
def test_dtypes_are_promoted(arrays, of_a, of_b):
    a, b = np.array([[1, 2, 0], [5, 1, 1], [0, 1, 4]], of_a), np.array([1, 0, 1], of_b)
    for _ in range(10):
        placed = arrays.place(a), arrays.place(b)
        check(arrays, [linalg.solve(*placed)], [np.linalg.solve(a, b)], *placed)


@pytest.mark.parametrize("on_device", [False, True])
def test_empty_arrays(arrays, on_device):
    def compare(function, *shapes, **options):
        given = [general(arrays, REAL, *shape) if len(shape) > 1 else np.ones(shape, REAL) for shape in shapes]
        placed = [arrays.place(each, on_device=on_device) for each in given]
        results = getattr(linalg, function)(*placed, **options), getattr(np.linalg, function)(*given, **options)
        check(arrays, *(each[:2] if isinstance(each, tuple) else [each] for each in results), *placed)

    for shape in (0, 0), (2, 0, 0), (0, 3, 3), (2, 0, 3, 3):
        compare("cholesky", shape)
        compare("inv", shape)
        compare("solve", shape, shape[-1:])
        compare("solve", shape, (*shape[:-1], 2))
    compare("solve", (3, 3), (3, 0))
    compare("solve", (3, 3), (0, 3, 2))
    for shape in (0, 0), (0, 3), (3, 0), (2, 3, 0), (0, 3, 2):
        for mode in "reduced", "complete", "r", "raw":
            compare("qr", shape, mode=mode)
    for m, n, count in (0, 0, 1), (0, 3, 2), (3, 0, 2), (3, 2, 0), (2, 3, 0):
        compare("lstsq", (m, n), (m, count))
    nothing = arrays.place(np.empty((0, 0), REAL), on_device=on_device)
    assert linalg.lu_solve(linalg.lu_factor(nothing), np.empty((0, 2), REAL)).shape == (0, 2)
    assert linalg.cho_solve(linalg.cho_factor(nothing), np.empty(0, REAL)).shape == (0,)


def ones_beside(a):
    return np.ones(a.shape[-2], a.dtype)


CALLS = {
    "cholesky": linalg.cholesky,
    "cho_factor": lambda a, **options: linalg.cho_factor(a, **options)[0],
    "cho_solve": lambda a, **options: linalg.cho_solve((a, True), ones_beside(a), **options),
    "solve": lambda a, **options: linalg.solve(a, ones_beside(a), **options),
    "inv": linalg.inv,
    "lu_factor": lambda a, **options: linalg.lu_factor(a, **options)[0],
    "lu_solve": lambda a, **options: linalg.lu_solve((a, np.zeros(a.shape[:-1], int)), ones_beside(a), **options),
    "qr": lambda a, **options: linalg.qr(a, **options).R,
    "lstsq": lambda a, **options: linalg.lstsq(a, ones_beside(a), **options)[0],
}


def identities_but(value, dtype=REAL):
    a = np.tile(np.eye(4, dtype=dtype), (2, 3, 1, 1))
    a[1, 0, 2, 2] = a[1, 2, 0, 0] = value
    return a


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        *((each, "a is not positive definite.* order 3 ") for each in ("cholesky", "cho_factor")),
        *((each, "a is singular.* number 3 ") for each in ("solve", "inv", "lu_factor")),
        *((each, "the solution is not finite.* zero on its diagonal") for each in ("lu_solve", "cho_solve")),
        ("lstsq", "a does not have full rank"),
    ],
)
def test_the_first_singular_entry_is_named(arrays, function, cause):
    with refusal(rf"^{function}: in entry \(1, 0\) of the stack, {cause}"):
        CALLS[function](arrays.place(identities_but(0)))
    with refusal(rf"^{function}: in entry 1 of the stack, {cause}"):
        CALLS[function](arrays.place(identities_but(0)[:, 0]))
    with refusal(f"^{function}: {cause}"):
        CALLS[function](arrays.place(identities_but(0)[1, 0]))
    arrays.check()


@pytest.mark.parametrize("function", CALLS)
@pytest.mark.parametrize(("value", "dtype"), [(np.nan, REAL), (np.inf, REAL), (complex(1, -np.inf), COMPLEX)])
def test_a_matrix_must_be_finite(arrays, function, value, dtype):
    with refusal(rf"^{function}: in entry \(1, 0\) of the stack, (a|c|lu) holds NaN or infinity"):
        CALLS[function](arrays.place(identities_but(value, dtype)))


def test_b_must_be_finite(queue):
    a, b = np.eye(3, dtype=REAL), np.array([1, 1, np.inf], REAL)
    factors = linalg.lu_factor(a)
    for function, first in (linalg.solve, a), (linalg.lstsq, a[:, :2]), (linalg.lu_solve, factors):
        with refusal("b holds NaN or infinity"):
            function(first, b)
    with refusal("the solution is not finite"):
        linalg.lu_solve(factors, b, check_finite=False)


def test_only_an_overflow_is_refused(queue):
    huge, tiny = np.array([[3e38, 3e38], [-3e38, 3e38]], REAL), np.array([[1e-30, 1], [0, 1e-30]], REAL)
    assert np.array_equal(linalg.lu_factor(np.triu(huge))[0], np.triu(huge))
    for function in "solve", "qr", "lstsq":
        with refusal("the factorisation is not finite in float32"):
            CALLS[function](huge)
    with refusal("the inverse is not finite"):
        linalg.inv(tiny)
    with refusal("the solution is not finite"):
        CALLS["solve"](tiny)
    with refusal("the solution is not finite"):
        linalg.lstsq(tiny[:, :1], np.full(2, 1e30, REAL))


@each_dtype
def test_lstsq_finds_a_rank_that_rounding_has_hidden(arrays, rounds, dtype):
    for _ in rounds:
        m, n = arrays.choose((3, 2), (8, 8), (30, 20), (2000, 5))
        a = arrays.values(dtype, m, n - 1) @ arrays.values(dtype, n - 1, n) * arrays.choose(1e-25, 1, 1e25)
        with refusal("full rank"):
            CALLS["lstsq"](arrays.choose(a, a.T))


def test_lstsq_allows_for_the_errors_of_long_sums(queue):
    a = np.tile(np.array([1.7, 0.3], REAL), (5_000_000, 1))
    with refusal("full rank"):
        CALLS["lstsq"](a)
    a[::2, 1] = 0
    assert CALLS["lstsq"](a) == pytest.approx([1 / 1.7, 0], abs=0.05)


def test_a_given_rcond_limits_the_allowance_for_rounding(queue):
    a = np.vander(np.linspace(0, 1, 1_000_000), 6).astype(REAL)
    with refusal("full rank"):
        CALLS["lstsq"](a)
    assert linalg.lstsq(a, a.sum(1), 1e-5)[0] == pytest.approx(np.ones(6), abs=0.02)


def test_lstsq_takes_no_right_hand_sides(queue):
    assert linalg.lstsq(np.array([[0, 1], [1, 0], [1, 1]], REAL), np.zeros((3, 0), REAL))[0].shape == (2, 0)


@pytest.mark.parametrize("solve", [linalg.lu_solve, linalg.cho_solve])
def test_a_matrix_is_not_taken_for_a_pair_of_factors(solve):
    with pytest.raises(TypeError, match="must be the pair that"):
        solve(np.eye(2, dtype=REAL), np.ones(2, REAL))


def test_lstsq_looks_beyond_the_diagonal_of_r(queue):
    a = np.eye(30, dtype=REAL) - np.tri(30, k=-1, dtype=REAL).T  # its inverse has elements of 2 ** 28
    with refusal("full rank"):
        CALLS["lstsq"](a)


@pytest.mark.parametrize("scale", [1e-30, 1, 1e30])
def test_lstsq_takes_columns_of_any_length_within_rcond(arrays, scale):
    lengths = np.array([1e-4, 1, 1e4], REAL) * scale
    a, x = general(arrays, REAL, 20, 3), arrays.values(REAL, 3)
    for rcond in None, -1, 1e-9:
        assert_close(linalg.lstsq(a * lengths, a @ x, rcond)[0] * lengths, x)
    with refusal("full rank"):
        linalg.lstsq(a * lengths, a @ x, 1e-7)


def test_the_default_rcond_is_numpys(queue):
    a = np.eye(20, 2, dtype=COMPLEX)
    for length, rank in (1e-14, 2), (1e-15, 1):
        assert np.linalg.lstsq(a * [1, length], ones_beside(a))[2] == rank
        with refusal("full rank") if rank < 2 else contextlib.nullcontext():
            CALLS["lstsq"](a * [1, length])


def test_bad_arguments(queue):
    a, b = np.eye(3, dtype=REAL), np.ones(3, REAL)
    foreign = cl.CommandQueue(cl.Context([queue.device]))
    beyond = cl_array.Array(queue, (4, 4), REAL, data=cl_array.to_device(queue, a).data)
    for call, exception, message in [
        (lambda: linalg.inv(a[:2]), linalg.LinAlgError, r"inv: a has shape \(2, 3\), but its last two"),
        (lambda: linalg.qr(b), linalg.LinAlgError, "qr: .* at least two dimensions"),
        (lambda: linalg.lstsq(a, b[:2]), linalg.LinAlgError, "lstsq: .* equally many rows"),
        (lambda: linalg.solve(a, b[0]), ValueError, "solve: .* equally many rows"),
        (lambda: linalg.solve([a, a], [a, a, a]), ValueError, "solve: .* do not broadcast"),
        (lambda: linalg.solve(a, b.astype(np.float16)), TypeError, "solve: b has dtype float16"),
        (lambda: linalg.qr(a, "economic"), ValueError, "qr: mode is 'economic'"),
        (lambda: linalg.cho_factor(a, "U"), TypeError, "cho_factor: lower is of type str"),
        (lambda: linalg.cho_solve((a, "U"), b), TypeError, "cho_solve: lower is of type str"),
        (lambda: linalg.lu_solve((a, np.arange(3)), b, 3), ValueError, "lu_solve: trans is 3"),
        (lambda: linalg.lu_solve((a, np.arange(1, 4)), b), ValueError, "lu_solve: piv must hold rows from 0 to 2"),
        (lambda: linalg.lu_solve((a, np.arange(-1, 2)), b), ValueError, "lu_solve: piv must hold rows from 0 to 2"),
        (lambda: linalg.lu_solve((a, np.arange(2)), b), ValueError, r"lu_solve: piv has shape \(2,\)"),
        (lambda: linalg.lu_solve((a, b), b), TypeError, "lu_solve: piv has dtype float32"),
        (lambda: linalg.inv(beyond), ValueError, "inv: a reaches from byte 0 to byte 64"),
        (lambda: linalg.inv(a, wait_for=3), TypeError, "inv: wait_for is of type int"),
        (lambda: linalg.inv(cl_array.to_device(queue, a).with_queue(None)), ValueError, "inv: a has no queue"),
        (lambda: linalg.solve(a, cl_array.to_device(queue, b), queue=foreign), ValueError, "solve: b belongs to"),
    ]:
        with refusal(f"^{message}", exception):
            call()


@pytest.mark.parametrize("function", CALLS)
@pytest.mark.parametrize("route", ["events", "wait_for", "another queue", "conversion"])
def test_a_function_waits_for_its_input(arrays, queue, unordered_queue, function, route):
    a = definite(arrays, REAL, 5, 5).astype(">f4" if route == "conversion" else REAL)
    expected = CALLS[function](a)
    home = cl.CommandQueue(queue.context)
    source, late = cl_array.to_device(home, a), cl_array.to_device(home, np.zeros_like(a))
    gate = cl.UserEvent(queue.context)
    copied = cl.enqueue_copy(home, late.data, source.data, wait_for=[gate])
    home.flush()
    if route in ("events", "wait_for"):  # as an array that knows nothing of that queue
        late = cl_array.Array(unordered_queue, a.shape, a.dtype, data=late.data)
    if route == "events":
        late.add_event(copied)
    threading.Timer(0.05, gate.set_status, [cl.command_execution_status.COMPLETE]).start()
    found = CALLS[function](late, queue=unordered_queue, wait_for=iter([copied] if route == "wait_for" else []))
    assert found.queue == unordered_queue
    assert_close(found.get(), expected)


@pytest.mark.parametrize("memory", ["pool", "SVM"])
def test_results_come_from_the_allocator_of_the_first_device_array(arrays, queue, memory):
    if memory == "SVM" and not has_coarse_grain_buffer_svm(queue.device):
        pytest.skip(f"{queue.device.name} has no SVM")
    pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(queue))
    allocator = pool if memory == "pool" else cl_tools.SVMAllocator(queue.context, queue=queue)
    a, b = general(arrays, REAL, 5, 5), arrays.values(REAL, 5)
    factors = linalg.lu_factor(cl_array.to_device(queue, a, allocator=allocator))
    x = linalg.lu_solve(factors, cl_array.to_device(queue, b))
    assert [each.allocator for each in (*factors, x)] == [allocator] * 3
    assert_close(x.get(), np.linalg.solve(a, b))

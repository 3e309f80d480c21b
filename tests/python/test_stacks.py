"""A routine on stacks does what it does on each entry, which the tests of its level judge."""

import numpy as np
import pytest
from support import REAL

import kilnblas as kb

STACK = (2, 3)


def read(*entry):
    return entry, False


def written(*entry):
    return entry, True


# One routine for each way in which arguments are passed. What is not a tuple is a scalar.
CASES = {
    "axpy": ([2, read(5), written(5)], {}),
    "scal": ([2, written(5)], {}),
    "copy": ([read(5)], {}),
    "rot": ([written(5), written(5), 0.6, 0.8], {}),
    "dot": ([read(5), read(5)], {}),
    "nrm2": ([read(5), written()], {}),
    "iamax": ([read(5)], {}),
    "gemv": ([read(4, 5), read(4), written(5)], dict(beta=2, trans="T")),
    "gbmv": ([read(3, 5), read(5), written(4)], dict(kl=1, ku=1)),
    "spmv": ([read(10), read(4)], {}),
    "syr": ([read(4)], dict(lower=True)),
    "symm": ([read(4, 4), read(4, 5)], {}),
    "trmm": ([read(4, 4), written(4, 5)], {}),
    "omatcopy": ([read(4, 5)], dict(trans="T")),
}


def stack_of(arrays, entry, is_whole):
    stack = STACK if is_whole else arrays.choose(STACK, (3,), (2, 1), ())
    return arrays.values(REAL, *stack, *entry)


def entry_of(values, kind, index):
    return np.array(np.broadcast_to(values, (*STACK, *kind[0]))[index]) if isinstance(kind, tuple) else values


@pytest.mark.parametrize("name", CASES)
def test_each_entry_is_a_call(arrays, name):
    routine, (kinds, options) = getattr(kb, name), CASES[name]
    arrays_at = [i for i, kind in enumerate(kinds) if isinstance(kind, tuple)]
    outputs_at = [i for i in arrays_at if kinds[i][1]]
    for _ in range(12):
        values = list(kinds)
        for i in arrays_at:
            values[i] = stack_of(arrays, kinds[i][0], i == arrays_at[0] or i in outputs_at)
        calls = [[entry_of(*each, index) for each in zip(values, kinds, strict=True)] for index in np.ndindex(STACK)]
        results = [routine(*each, **options) for each in calls]

        given = [arrays.place(each) if i in arrays_at else each for i, each in enumerate(values)]
        found = routine(*given, **options)
        pairs = [(given[i], [each[i] for each in calls]) for i in outputs_at] or [(found, results)]
        stacked = [(output, np.reshape(entries, (*STACK, *entries[0].shape))) for output, entries in pairs]
        arrays.check(*(each for pair in stacked for each in pair))


def test_inputs_broadcast_to_the_stack_of_an_optional_output(arrays):
    a, x = arrays.values(REAL, 3, 5, 5), arrays.values(REAL, 5)
    for call, entries in [
        (lambda out: kb.copy(x, out), x),
        (lambda out: kb.gemv(a, x, out), a @ x),
        (lambda out: kb.matmul(a, x, out), a @ x),
        (lambda out: kb.gemm(a, a[0], out), a @ a[0]),
        (lambda out: kb.ger(x, x, out), np.outer(x, x)[None]),
    ]:
        expected = np.broadcast_to(entries, (*STACK, *entries.shape[-1 if entries.ndim < 3 else -2 :]))
        out = arrays.place(np.zeros(expected.shape, REAL))
        arrays.check(call(out), expected)


def test_indices_go_to_any_view(arrays):
    x = arrays.values(REAL, 2, 3, 9)
    for dtype in (np.int64, np.uint32):
        out = arrays.place(np.zeros(STACK, dtype), "reversed", on_device=True)
        arrays.check(kb.iamax(x, out), abs(x).argmax(-1))


def test_empty_entries_and_stacks(arrays, rounds):
    for _ in rounds:
        y = arrays.values(REAL, 2, 3, 4)
        arrays.check(kb.gemv(np.ones((4, 0), REAL), np.ones((2, 3, 0), REAL), arrays.place(y), beta=2), 2 * y)
    arrays.check(kb.nrm2(np.ones((3, 0), REAL)), np.zeros(3))
    assert kb.nrm2(np.ones((0, 3), REAL)).shape == (0,)


def test_rotations(arrays):
    a, b = arrays.place(np.array([3, 5], REAL)), arrays.place(np.array([4, 12], REAL))
    c, s = kb.rotg(a, b)
    arrays.check(a, [5, 13], b, [5 / 3, 13 / 5], c, [3 / 5, 5 / 13], s, [4 / 5, 12 / 13])

    x, y = np.array([[1], [2]], REAL), np.array([[3], [1]], REAL)
    kb.rotm(x, y, kb.rotmg(np.ones(2, REAL), np.ones(2, REAL), x[:, 0].copy(), y[:, 0]))
    np.testing.assert_allclose(y, 0, atol=1e-6)


def test_refusals_write_nothing(arrays):
    x, y = arrays.place(np.ones((3, 5), REAL)), arrays.place(np.ones((2, 5), REAL))
    with pytest.raises(ValueError, match=r"x has shape \(3, 5\) and y has shape \(2, 5\), whose stacks do not"):
        kb.axpy(2, x, y)
    with pytest.raises(ValueError, match=r"y has shape \(5,\), but is written, so it cannot be broadcast"):
        kb.axpy(2, x, arrays.place(np.ones(5, REAL)))
    with pytest.raises(ValueError, match=r"y has shape \(3, 4\), but must have shape \(3, 5\)"):
        kb.axpy(2, x, arrays.place(np.ones((3, 4), REAL)))
    with pytest.raises(ValueError, match=r"out has shape \(2,\), but must have shape \(3,\)"):
        kb.nrm2(x, arrays.place(np.ones(2, REAL)))
    with pytest.raises(ValueError, match="y is written, but its elements overlap"):
        kb.axpy(2, x, np.lib.stride_tricks.as_strided(np.ones(7, REAL), (3, 5), (4, 4)))
    arrays.check()

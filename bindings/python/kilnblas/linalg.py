"""Factorisations and linear systems, as in numpy.linalg and scipy.linalg.

Every function takes a matrix or a stack of them, with any strides. Integers count as float64, and mixed dtypes are
promoted. Results are on the device if any argument is.

A function waits for the device, so that it can raise `LinAlgError` in place of a result that means nothing. It does so
too if an input holds NaN or infinity, or if a result overflows. The exception is NumPy's own.
"""

import math
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.linalg import LinAlgError
from numpy.typing import NDArray

from . import _native
from ._arrays import Shape
from ._solver import Solver, as_array
from ._types import Array, ArrayT, Events, Queue, Trans
from ._views import as_columns, as_vectors, broadcast, corner, is_in_c_order, sliced, transposed

__all__ = [
    "LinAlgError", "QRResult", "cho_factor", "cho_solve", "cholesky", "inv", "lstsq", "lu_factor", "lu_solve", "qr",
    "solve",
]  # fmt: skip

_SINGULAR = "a is singular, because pivot number {} is zero"
_DEFICIENT = "a does not have full rank, as far as rcond and rounding errors can tell"


class QRResult(NamedTuple):
    """The factors from `qr`."""

    Q: Any
    R: Any


def cholesky(a: ArrayT, /, *, upper: bool = False, queue: Queue = None, wait_for: Events = None) -> ArrayT:
    """The lower triangle l of a = l @ l.conj().T, or with `upper` the upper triangle u of a = u.conj().T @ u.

    Only that triangle of a is read. a must be positive definite.
    """
    matrix = as_array(a)
    call = Solver("cholesky", queue, wait_for, a=matrix)
    factor: ArrayT = _cholesky(call, matrix, not _flag(call, "upper", upper), overwrite=False, check_finite=True)
    return factor


def solve(a: ArrayT, b: ArrayT, *, queue: Queue = None, wait_for: Events = None) -> ArrayT:
    """The x of a @ x = b, for a square a. b is a vector if it has one dimension, and otherwise stacks broadcast."""
    matrix, given = as_array(a), as_array(b)
    call = Solver("solve", queue, wait_for, a=matrix, b=given)
    call.require_square("a", matrix)
    x = call.stage(call.right_sides("a", matrix, given))
    call.require_finite_input("b", x)
    lu, pivots = _lu(call, matrix)
    call.run(_native.getrs, x, lu, pivots, "N")
    call.require_finite_result("the solution", x)
    solution: ArrayT = call.solution(x, given)
    return solution


def inv(a: ArrayT, *, queue: Queue = None, wait_for: Events = None) -> ArrayT:
    """The inverse of a square matrix."""
    matrix = as_array(a)
    call = Solver("inv", queue, wait_for, a=matrix)
    call.require_square("a", matrix)
    work, pivots = _lu(call, matrix)
    call.run_with_info(_native.getri, work, pivots, cause=_SINGULAR)
    call.require_finite_result("the inverse", work)
    inverse: ArrayT = call.result(work)
    return inverse


@overload
def qr(
    a: Array, mode: Literal["reduced", "complete"] = ..., *, queue: Queue = ..., wait_for: Events = ...
) -> QRResult: ...
@overload
def qr(a: ArrayT, mode: Literal["r"], *, queue: Queue = ..., wait_for: Events = ...) -> ArrayT: ...
@overload
def qr(a: ArrayT, mode: Literal["raw"], *, queue: Queue = ..., wait_for: Events = ...) -> tuple[ArrayT, ArrayT]: ...
def qr(a: Array, mode: str = "reduced", *, queue: Queue = None, wait_for: Events = None) -> Any:
    """Factors an m x n matrix as Q @ R, where Q has orthonormal columns and R is upper triangular.

    Q has min(m, n) columns if `mode` is "reduced", and m if it is "complete". "r" returns the reduced R alone. "raw"
    returns the transpose of what LAPACK's geqrf leaves in a, and its tau.
    """
    if mode not in ("reduced", "complete", "r", "raw"):
        raise ValueError(f"qr: mode is {mode!r}, but must be 'reduced', 'complete', 'r' or 'raw'")
    a = as_array(a)
    call = Solver("qr", queue, wait_for, a=a)
    m, n = call.sizes_of("a", a)
    inner = m if mode == "complete" else min(m, n)
    work, tau = call.empty((*a.shape[:-1], max(n, inner))), call.empty((*a.shape[:-2], min(m, n), 1))
    factors = corner(work, m, n)
    call.load(factors, a)
    call.require_finite_input("a", factors)
    call.run(_native.geqrf, factors, tau)
    call.require_finite_result("the factorisation", factors)
    if mode == "raw":
        return call.result(transposed(factors)), call.result(as_vectors(tau))

    r = call.stage(corner(work, inner, n))
    call.run(_native.keep_lower, transposed(r))
    if mode == "r":
        return call.result(r)
    q = corner(work, m, inner)
    call.run(_native.orgqr, q, tau)
    return QRResult(call.result(q), call.result(r))


def lstsq(
    a: ArrayT, b: ArrayT, rcond: float | None = None, *, queue: Queue = None, wait_for: Events = None
) -> tuple[ArrayT, ArrayT, int, None]:
    """The x that minimises the norm of b - a @ x, and the shortest such x if a has fewer rows than columns.

    Returns x, the squared norm of each column's residual, the rank and None. The residuals are empty unless a has more
    rows than columns. None stands for NumPy's singular values, because this function uses QR.

    So a must have full rank. It raises `LinAlgError` if rounding errors could hide a lower one, or if a's smallest
    singular value is estimated at less than `rcond` times its largest. As in NumPy, `rcond` defaults to the epsilon of
    float64 times the longer side of a. One that is given also limits the allowance for rounding errors.
    """
    matrix, given = as_array(a), as_array(b)
    call = Solver("lstsq", queue, wait_for, a=matrix, b=given)
    m, n = call.sizes_of("a", matrix)
    sides = call.right_sides("a", matrix, given)
    stack: Shape = sides.shape[:-2]
    count = sides.shape[-1]

    # A wide matrix is factored as its transpose, whose columns should be contiguous.
    work = call.stage(broadcast(matrix, stack), by_columns=m >= n)
    x = call.empty((*stack, max(m, n), count), by_columns=m >= n)
    call.load(corner(x, m, count), sides)
    call.require_finite_input("a", work)
    call.require_finite_input("b", corner(x, m, count))
    tall = work if m >= n else transposed(work)
    norms = call.column_norms(tall)
    if n > 0:  # or else b is its own residual, which gels would clear
        call.run_with_info(_native.gels, work, x, cause=_DEFICIENT)
    call.require_finite_result("the factorisation", work)
    if count > 0:  # or else gels has not factored a
        _require_full_rank(call, tall, norms, rcond)
    call.require_finite_result("the solution", x)

    with np.errstate(over="ignore", under="ignore"):
        residuals = call.column_norms(sliced(x, n, None, axis=-2)) ** 2 if m > n else np.empty((*stack, 0), norms.dtype)
    return call.solution(corner(x, n, count), given), call.result(residuals), min(m, n), None


def lu_factor(
    a: ArrayT, overwrite_a: bool = False, check_finite: bool = True, *, queue: Queue = None, wait_for: Events = None
) -> tuple[ArrayT, ArrayT]:
    """Returns lu and piv, for `lu_solve`. Unlike SciPy's, it raises `LinAlgError` if a pivot is zero.

    lu holds the upper triangle, and below it the lower one without its unit diagonal. At step i, row i was swapped
    with row piv[i], counted from 0. With `overwrite_a`, lu may be a itself.
    """
    matrix = as_array(a)
    call = Solver("lu_factor", queue, wait_for, a=matrix)
    call.sizes_of("a", matrix)
    lu, pivots = _lu(call, matrix, overwrite_a, check_finite)
    piv = call.result(call.on_host(as_vectors(pivots)) - 1)
    return a if lu is matrix else call.result(lu), piv


def lu_solve(
    lu_and_piv: tuple[ArrayT, ArrayT],
    b: ArrayT,
    trans: Literal[0, 1, 2] | Trans = 0,
    overwrite_b: bool = False,
    check_finite: bool = True,
    *,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """The x of op(a) @ x = b, from the factors of a. op(a) is a, a.T or a.conj().T, as `trans` is 0, 1 or 2.

    `trans` may also be "N", "T" or "C". With `overwrite_b`, x may be b itself.
    """
    if trans not in (0, 1, 2, "N", "T", "C"):
        raise ValueError(f"lu_solve: trans is {trans!r}, but must be 0, 1, 2, 'N', 'T' or 'C'")
    (lu, piv), given = map(as_array, _pair("lu_solve", "lu_factor", lu_and_piv)), as_array(b)
    call = Solver("lu_solve", queue, wait_for, piv, lu=lu, b=given)
    call.require_square("lu", lu)
    options = _pivots_for_lapack(call, lu, piv), trans if isinstance(trans, str) else "NTC"[int(trans)]
    x: ArrayT = _substitute(call, _native.getrs, "lu", lu, options, given, overwrite_b, check_finite)
    return x


def cho_factor(
    a: ArrayT,
    lower: bool = False,
    overwrite_a: bool = False,
    check_finite: bool = True,
    *,
    queue: Queue = None,
    wait_for: Events = None,
) -> tuple[ArrayT, bool]:
    """Returns the factor of `cholesky` and `lower`, for `cho_solve`. With `overwrite_a`, the factor may be a itself."""
    matrix = as_array(a)
    call = Solver("cho_factor", queue, wait_for, a=matrix)
    lower = _flag(call, "lower", lower)
    return _cholesky(call, matrix, lower, overwrite_a, check_finite), lower


def cho_solve(
    c_and_lower: tuple[ArrayT, bool],
    b: ArrayT,
    overwrite_b: bool = False,
    check_finite: bool = True,
    *,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """The x of a @ x = b, from the Cholesky factor of a. With `overwrite_b`, x may be b itself."""
    factor, lower = _pair("cho_solve", "cho_factor", c_and_lower)
    c, given = as_array(factor), as_array(b)
    call = Solver("cho_solve", queue, wait_for, c=c, b=given)
    call.require_square("c", c)
    if isinstance(lower, np.ndarray) and lower.all() == lower.any():  # SciPy repeats it for each entry of a stack
        lower = lower.any()
    x: ArrayT = _substitute(call, _native.potrs, "c", c, (lower,), given, overwrite_b, check_finite)
    return x


def _pair(function: str, maker: str, factors: object) -> tuple[Any, Any]:
    if not isinstance(factors, tuple | list) or len(factors) != 2:
        raise TypeError(f"{function}: the first argument must be the pair that {maker} returns")
    return factors[0], factors[1]


def _flag(call: Solver, name: str, flag: object) -> bool:
    """Not any truth value, or lower="U" would mean the lower triangle."""
    if not isinstance(flag, int | np.integer | np.bool_):
        raise TypeError(f"{call.function}: {name} is of type {type(flag).__name__}, but must be True or False")
    return bool(flag)


def _cholesky(call: Solver, a: Array, lower: bool, overwrite: bool, check_finite: bool) -> Any:
    call.require_square("a", a)
    given = a if lower else transposed(a)  # whose lower factor is the transpose of a's upper one
    work = call.stage(given, overwrite)
    call.run(_native.keep_lower, work)
    if check_finite:
        call.require_finite_input("a", work)
    cause = "a is not positive definite, because its leading minor of order {} is not positive"
    call.run_with_info(_native.potrf, work, cause=cause)
    call.require_finite_result("the factor", work)
    return a if work is given else call.result(work if lower else transposed(work))


def _lu(call: Solver, a: Array, overwrite: bool = False, check_finite: bool = True) -> tuple[Array, Array]:
    lu = call.stage(a, overwrite)
    if check_finite:
        call.require_finite_input("a", lu)
    pivots = call.empty((*a.shape[:-2], min(a.shape[-2:]), 1), np.int32)
    call.run_with_info(_native.getrf, lu, pivots, cause=_SINGULAR)
    call.require_finite_result("the factorisation", lu)
    return lu, pivots


def _pivots_for_lapack(call: Solver, lu: Array, piv: Array) -> Array:
    if piv.dtype.kind not in "iu":
        raise TypeError(f"{call.function}: piv has dtype {piv.dtype}, but must have an integer type")
    if piv.shape != lu.shape[:-1]:
        call.refuse(f"piv has shape {piv.shape}, but must have shape {lu.shape[:-1]}")
    rows, n = call.on_host(piv), lu.shape[-1]
    call.require_none(np.count_nonzero((rows < 0) | (rows >= n), axis=-1), f"piv must hold rows from 0 to {n - 1}")
    return as_columns(rows.astype(np.int32, order="C") + 1)


def _substitute(
    call: Solver,
    step: "_native.Step",
    name: str,
    factor: Array,
    options: tuple[object, ...],
    b: Array,
    overwrite: bool,
    check_finite: bool,
) -> Any:
    sides = call.right_sides(name, factor, b)
    factor = call.stage(factor, may_reuse=True)
    x = call.stage(sides, overwrite and sides.shape[:-2] == b.shape[:-2], by_columns=not is_in_c_order(factor))
    if check_finite:
        call.require_finite_input(name, factor)
        call.require_finite_input("b", x)
    call.run(step, x, factor, *options)
    cause = f"the solution is not finite in {call.dtype}, so {name} may have a zero on its diagonal"
    call.require_none(~call.are_finite(x), cause)
    return b if x is sides else call.solution(x, b)


def _require_full_rank(call: Solver, tall: Array, norms: NDArray[Any], rcond: float | None) -> None:
    """`tall` holds the QR factors of a matrix whose columns had these norms.

    Each column is uncertain by its rounding errors, or by rcond times the longest. With those amounts in a diagonal D,
    changes within them can lower the rank if the norm of D @ inv(R) reaches 1. A step of the power method estimates
    that norm. R's diagonal would not do: without pivoting, it may have no small element however singular R is.
    """
    if norms.size == 0:
        return
    m, n = tall.shape[-2:]
    eps = float(np.finfo(call.dtype).eps)
    # The errors of a sum grow as the root of m, but in proportion to m if its terms are equal, as in a constant column.
    noise = (4 * math.sqrt(m) + m / 128) * eps
    if rcond is None or rcond < 0:
        rcond = math.ulp(1) * (m if rcond is None else 1)
    else:
        noise = min(noise, max(rcond, 64 * eps))
    lengths = norms.astype(np.float64)[..., None]
    longest = lengths.max(-2, keepdims=True)

    def divided(vector: NDArray[Any], trans: Trans) -> NDArray[Any]:
        """By R / longest. With half of that scale on each side, the solve stays far from the ends of the range."""
        x = (vector * np.sqrt(longest)).astype(call.dtype)
        call.run(_native.solve_upper, x, corner(tall, n, n), trans)
        return np.asarray(x * np.sqrt(longest))

    with np.errstate(all="ignore"):  # an overflow ends in NaN or infinity, and counts as a lower rank
        doubts = np.maximum(noise * (lengths / longest), rcond)
        y = divided(doubts * np.random.default_rng(0).standard_normal((n, 1)), "C")
        z = doubts * divided(y / np.linalg.norm(y, axis=-2, keepdims=True), "N")
        call.require_none(~(np.linalg.norm(z, axis=(-2, -1)) < 1), _DEFICIENT)

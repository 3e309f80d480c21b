"""Routines on matrices."""

from . import _native
from ._types import Array, ArrayT, Events, Number, OutputT, Queue, Side, Trans


def matmul(a: ArrayT, b: ArrayT, out: ArrayT | None = None, *, queue: Queue = None, wait_for: Events = None) -> ArrayT:
    """a @ b, as `numpy.matmul`: stacks of matrices broadcast, and a vector counts as a row of a or a column of b."""
    return _native.matmul(queue, wait_for, out, a, b)


def gemm(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    trans_a: Trans = "N",
    trans_b: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = alpha * op(a) @ op(b) + beta * c, for matrices or for stacks of them, which broadcast.

    Factors of float16 or bfloat16 have scalars and sums of float32, and c may have any of the three types. Factors of
    int8 have scalars, sums and a c of int32.
    """
    return _native.gemm(queue, wait_for, c, a, b, alpha, beta, trans_a, trans_b)


def gemmt(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    trans_a: Trans = "N",
    trans_b: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `gemm`, on one triangle of a square c."""
    return _native.gemmt(queue, wait_for, c, a, b, alpha, beta, lower, trans_a, trans_b)


def symm(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    side: Side = "left",
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = alpha * a @ b + beta * c, or with b @ a from the right, for a symmetric a of which one triangle is read."""
    return _native.symm(queue, wait_for, c, a, b, alpha, beta, side, lower)


def hemm(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    side: Side = "left",
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `symm`, for a Hermitian a."""
    return _native.hemm(queue, wait_for, c, a, b, alpha, beta, side, lower)


def syrk(
    a: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = alpha * op(a) @ op(a).T + beta * c on one triangle. A complex a cannot take "C"."""
    return _native.syrk(queue, wait_for, c, a, alpha, beta, lower, trans)


def herk(
    a: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = alpha * op(a) @ op(a).conj().T + beta * c on one triangle, for real scalars. A complex a cannot take "T"."""
    return _native.herk(queue, wait_for, c, a, alpha, beta, lower, trans)


def syr2k(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = p + p.T + beta * c on one triangle, where p = alpha * op(a) @ op(b).T. trans is as for `syrk`."""
    return _native.syr2k(queue, wait_for, c, a, b, alpha, beta, lower, trans)


def her2k(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = p + p.conj().T + beta * c on one triangle, where p = alpha * op(a) @ op(b).conj().T.

    beta and trans are as for `herk`.
    """
    return _native.her2k(queue, wait_for, c, a, b, alpha, beta, lower, trans)


def trmm(
    a: Array,
    b: OutputT,
    *,
    alpha: Number = 1,
    side: Side = "left",
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """b = alpha * op(a) @ b, or alpha * b @ op(a) from the right, for a triangular a."""
    return _native.trmm(queue, wait_for, b, a, alpha, side, lower, trans, unit_diagonal)


def trsm(
    a: Array,
    b: OutputT,
    *,
    alpha: Number = 1,
    side: Side = "left",
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """As `trmm` with the inverse of op(a), by substitution. Nothing tests whether a is singular."""
    return _native.trsm(queue, wait_for, b, a, alpha, side, lower, trans, unit_diagonal)


def omatcopy(
    a: ArrayT,
    b: ArrayT | None = None,
    *,
    alpha: Number = 1,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """b = alpha * op(a)."""
    return _native.omatcopy(queue, wait_for, b, a, alpha, trans)


def omatadd(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 1,
    trans_a: Trans = "N",
    trans_b: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = alpha * op(a) + beta * op(b)."""
    return _native.omatadd(queue, wait_for, c, a, b, alpha, beta, trans_a, trans_b)

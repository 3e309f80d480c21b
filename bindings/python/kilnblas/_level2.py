"""Routines on a matrix and vectors."""

from . import _native
from ._types import Array, ArrayT, Events, Number, OutputT, Queue, Trans


def gemv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """y = alpha * op(a) @ x + beta * y."""
    return _native.gemv(queue, wait_for, y, a, x, alpha, beta, trans)


def gbmv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    kl: int,
    ku: int,
    m: int | None = None,
    alpha: Number = 1,
    beta: Number = 0,
    trans: Trans = "N",
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `gemv`, for a band with kl diagonals below the main one and ku above: a[ku + i - j, j] is element (i, j).

    The matrix has m rows. By default that follows from the vectors, or else it is square.
    """
    return _native.gbmv(queue, wait_for, y, a, x, kl, ku, m, alpha, beta, trans)


def symv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """y = alpha * a @ x + beta * y, for a real symmetric matrix of which one triangle is read."""
    return _native.symv(queue, wait_for, y, a, x, alpha, beta, lower)


def sbmv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `symv`, for a band: a[k + i - j, j] is element (i, j) of an upper one, and a[i - j, j] of a lower one."""
    return _native.sbmv(queue, wait_for, y, a, x, alpha, beta, lower)


def spmv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `symv`, for a triangle whose columns are packed into a vector."""
    return _native.spmv(queue, wait_for, y, a, x, alpha, beta, lower)


def hemv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `symv`, for a Hermitian matrix."""
    return _native.hemv(queue, wait_for, y, a, x, alpha, beta, lower)


def hbmv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `sbmv`, for a Hermitian matrix."""
    return _native.hbmv(queue, wait_for, y, a, x, alpha, beta, lower)


def hpmv(
    a: ArrayT,
    x: ArrayT,
    y: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `spmv`, for a Hermitian matrix."""
    return _native.hpmv(queue, wait_for, y, a, x, alpha, beta, lower)


def trmv(
    a: Array,
    x: OutputT,
    *,
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """x = op(a) @ x, for a triangular a."""
    return _native.trmv(queue, wait_for, x, a, lower, trans, unit_diagonal)


def tbmv(
    a: Array,
    x: OutputT,
    *,
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """As `trmv`, for a band that is stored as for `sbmv`."""
    return _native.tbmv(queue, wait_for, x, a, lower, trans, unit_diagonal)


def tpmv(
    a: Array,
    x: OutputT,
    *,
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """As `trmv`, for a triangle whose columns are packed into a vector."""
    return _native.tpmv(queue, wait_for, x, a, lower, trans, unit_diagonal)


def trsv(
    a: Array,
    x: OutputT,
    *,
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """x = inv(op(a)) @ x by substitution, for a triangular a. Nothing tests whether a is singular."""
    return _native.trsv(queue, wait_for, x, a, lower, trans, unit_diagonal)


def tbsv(
    a: Array,
    x: OutputT,
    *,
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """As `trsv`, for a band that is stored as for `sbmv`."""
    return _native.tbsv(queue, wait_for, x, a, lower, trans, unit_diagonal)


def tpsv(
    a: Array,
    x: OutputT,
    *,
    lower: bool = False,
    trans: Trans = "N",
    unit_diagonal: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> OutputT:
    """As `trsv`, for a triangle whose columns are packed into a vector."""
    return _native.tpsv(queue, wait_for, x, a, lower, trans, unit_diagonal)


def ger(
    x: ArrayT, y: ArrayT, a: ArrayT | None = None, *, alpha: Number = 1, queue: Queue = None, wait_for: Events = None
) -> ArrayT:
    """a += alpha * outer(x, y), for real vectors."""
    return _native.ger(queue, wait_for, a, x, y, alpha)


def geru(
    x: ArrayT, y: ArrayT, a: ArrayT | None = None, *, alpha: Number = 1, queue: Queue = None, wait_for: Events = None
) -> ArrayT:
    """a += alpha * outer(x, y), for real or complex vectors."""
    return _native.geru(queue, wait_for, a, x, y, alpha)


def gerc(
    x: ArrayT, y: ArrayT, a: ArrayT | None = None, *, alpha: Number = 1, queue: Queue = None, wait_for: Events = None
) -> ArrayT:
    """a += alpha * outer(x, conj(y)), for real or complex vectors."""
    return _native.gerc(queue, wait_for, a, x, y, alpha)


def syr(
    x: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """a += alpha * outer(x, x) on one triangle, for a real x."""
    return _native.syr(queue, wait_for, a, x, alpha, lower)


def spr(
    x: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `syr`, for a triangle whose columns are packed into a vector."""
    return _native.spr(queue, wait_for, a, x, alpha, lower)


def her(
    x: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """a += alpha * outer(x, conj(x)) on one triangle, for a real alpha."""
    return _native.her(queue, wait_for, a, x, alpha, lower)


def hpr(
    x: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `her`, for a triangle whose columns are packed into a vector."""
    return _native.hpr(queue, wait_for, a, x, alpha, lower)


def syr2(
    x: ArrayT,
    y: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """a += alpha * (outer(x, y) + outer(y, x)) on one triangle, for real vectors."""
    return _native.syr2(queue, wait_for, a, x, y, alpha, lower)


def spr2(
    x: ArrayT,
    y: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `syr2`, for a triangle whose columns are packed into a vector."""
    return _native.spr2(queue, wait_for, a, x, y, alpha, lower)


def her2(
    x: ArrayT,
    y: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """a += alpha * outer(x, conj(y)) + conj(alpha) * outer(y, conj(x)) on one triangle."""
    return _native.her2(queue, wait_for, a, x, y, alpha, lower)


def hpr2(
    x: ArrayT,
    y: ArrayT,
    a: ArrayT | None = None,
    *,
    alpha: Number = 1,
    lower: bool = False,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """As `her2`, for a triangle whose columns are packed into a vector."""
    return _native.hpr2(queue, wait_for, a, x, y, alpha, lower)

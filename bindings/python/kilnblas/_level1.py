"""Routines on vectors."""

from . import _native
from ._types import Array, ArrayT, Events, Number, OutputT, Queue, Reduced, SecondT


def swap(x: OutputT, y: SecondT, *, queue: Queue = None, wait_for: Events = None) -> tuple[OutputT, SecondT]:
    """Exchanges the elements of x and y."""
    _native.swap(queue, wait_for, x, y)
    return x, y


def scal(alpha: Number, x: OutputT, *, queue: Queue = None, wait_for: Events = None) -> OutputT:
    """x *= alpha."""
    return _native.scal(queue, wait_for, x, alpha)


def copy(x: ArrayT, y: ArrayT | None = None, *, queue: Queue = None, wait_for: Events = None) -> ArrayT:
    """y = x."""
    return _native.copy(queue, wait_for, y, x)


def axpy(alpha: Number, x: Array, y: OutputT, *, queue: Queue = None, wait_for: Events = None) -> OutputT:
    """y += alpha * x."""
    return _native.axpy(queue, wait_for, y, alpha, x)


def axpby(
    alpha: Number, x: Array, beta: Number, y: OutputT, *, queue: Queue = None, wait_for: Events = None
) -> OutputT:
    """y = alpha * x + beta * y."""
    return _native.axpby(queue, wait_for, y, alpha, x, beta)


def dot(x: Array, y: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The sum of x * y, for real vectors."""
    return _native.dot(queue, wait_for, out, x, y)


def dotu(x: Array, y: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The sum of x * y, for real or complex vectors."""
    return _native.dotu(queue, wait_for, out, x, y)


def dotc(x: Array, y: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The sum of conj(x) * y, for real or complex vectors."""
    return _native.dotc(queue, wait_for, out, x, y)


def dsdot(x: Array, y: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The dot product of float32 vectors, computed and stored in float64."""
    return _native.dsdot(queue, wait_for, out, x, y)


def sdsdot(
    sb: Number, x: Array, y: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None
) -> Reduced:
    """sb plus the dot product of float32 vectors, computed in float64 and stored in float32."""
    return _native.sdsdot(queue, wait_for, out, sb, x, y)


def nrm2(x: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The Euclidean norm. No intermediate value overflows or underflows."""
    return _native.nrm2(queue, wait_for, out, x)


def asum(x: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The sum of |real| + |imag|."""
    return _native.asum(queue, wait_for, out, x)


def iamax(x: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The index, from 0, of the first NaN, or else of the first element with the largest |real| + |imag|."""
    return _native.iamax(queue, wait_for, out, x)


def iamin(x: Array, out: Array | None = None, *, queue: Queue = None, wait_for: Events = None) -> Reduced:
    """The index, from 0, of the first NaN, or else of the first element with the smallest |real| + |imag|."""
    return _native.iamin(queue, wait_for, out, x)


def rot(
    x: OutputT, y: SecondT, c: Number, s: Number, *, queue: Queue = None, wait_for: Events = None
) -> tuple[OutputT, SecondT]:
    """x, y = c * x + s * y, c * y - conj(s) * x, for a real c."""
    _native.rot(queue, wait_for, x, y, c, s)
    return x, y


def rotg(a: Array, b: Array, *, queue: Queue = None, wait_for: Events = None) -> tuple[Reduced, Reduced]:
    """Returns the c and s with which `rot` turns (a, b) into (r, 0).

    a and b have one element each. a receives r, and a real b receives the z of the reference BLAS.
    """
    return _native.rotg(queue, wait_for, a, b)


def rotm(
    x: OutputT, y: SecondT, param: Array, *, queue: Queue = None, wait_for: Events = None
) -> tuple[OutputT, SecondT]:
    """Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22."""
    _native.rotm(queue, wait_for, x, y, param)
    return x, y


def rotmg(
    d1: ArrayT,
    d2: ArrayT,
    x1: ArrayT,
    y1: Number,
    param: ArrayT | None = None,
    *,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """Returns the param with which `rotm` zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1).

    d1, d2 and x1 have one element each, and are updated.
    """
    return _native.rotmg(queue, wait_for, param, d1, d2, x1, y1)

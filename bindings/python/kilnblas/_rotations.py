"""The routines that find a rotation. They work on single numbers, where the others work on vectors."""

from . import _native
from ._types import Array, ArrayT, Events, Number, Queue, Reduced


def rotg(a: Array, b: Array, *, queue: Queue = None, wait_for: Events = None) -> tuple[Reduced, Reduced]:
    """Returns the c and s with which `rot` turns (a, b) into (r, 0).

    a and b have one element each, or one for each rotation of a stack. a receives r, and a real b receives the z of
    the reference BLAS.
    """
    return _native.rotg(queue, wait_for, a, b)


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

    d1, d2 and x1 are updated. They have one element each, or one for each rotation of a stack, and y1 is then an array.
    """
    return _native.rotmg(queue, wait_for, param, d1, d2, x1, y1)

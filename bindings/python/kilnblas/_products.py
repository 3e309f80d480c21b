"""The products that the table of routines cannot describe: those with epilogues, and that of a general band."""

from typing import TypeAlias

from . import _native
from ._kernel import Kernel
from ._types import ArrayT, Compute, Events, Number, OutputType, Queue, Trans

Operands: TypeAlias = tuple[Number, ...] | list[Number]


def matmul(
    a: ArrayT,
    b: ArrayT,
    out: ArrayT | None = None,
    *,
    epilogue: Kernel | None = None,
    operands: Operands = (),
    dtype: OutputType = None,
    compute: Compute = None,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """a @ b, as `numpy.matmul`: stacks of matrices broadcast, and a vector counts as a row of a or a column of b.

    An epilogue is a formula of `fused.define` that is applied to each element before it is stored. Its first parameter
    is that element, and `operands` are for the others. They broadcast against the result, and one may be `out` itself.
    """
    return _native.matmul(queue, wait_for, out, a, b, epilogue, operands, dtype, compute)


def gemm(
    a: ArrayT,
    b: ArrayT,
    c: ArrayT | None = None,
    *,
    alpha: Number = 1,
    beta: Number = 0,
    trans_a: Trans = "N",
    trans_b: Trans = "N",
    epilogue: Kernel | None = None,
    operands: Operands = (),
    dtype: OutputType = None,
    compute: Compute = None,
    queue: Queue = None,
    wait_for: Events = None,
) -> ArrayT:
    """c = alpha * op(a) @ op(b) + beta * c, for matrices or for stacks of them, which broadcast.

    Factors of float16 or bfloat16 have scalars and sums of float32, and c may have any of the three types. Factors of
    int8 have sums of int32, and a c and scalars of int32 or float32. An epilogue works as in `matmul`.
    """
    return _native.gemm(queue, wait_for, c, a, b, alpha, beta, trans_a, trans_b, epilogue, operands, dtype, compute)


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

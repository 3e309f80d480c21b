"""Fused vector kernels: write a function for one element, and get one kernel that streams each vector once.

@fused.define
def step(a: fused.Scalar, x: fused.In, y: fused.InOut) -> fused.Result:
    y += a * x
    return fused.norm2(y)
"""

from . import _named_kernels as kernels
from ._block_scaled import BlockScaled
from ._formula import (
    Condition,
    In,
    InOut,
    Real,
    Result,
    Scalar,
    Value,
    abs2,
    batch_position,
    cos,
    dot,
    erf,
    exp,
    expm1,
    length,
    log,
    log1p,
    make_complex,
    max,
    maximum,
    mean,
    min,
    minimum,
    norm2,
    position,
    pow,
    re_dot,
    rsqrt,
    sin,
    skip_if,
    sqrt,
    sum,
    tanh,
    where,
)
from ._kernel import Kernel, define

__all__ = [
    "BlockScaled", "Condition", "In", "InOut", "Kernel", "Real", "Result", "Scalar", "Value", "abs2", "batch_position",
    "cos", "define", "dot", "erf", "exp", "expm1", "kernels", "length", "log", "log1p", "make_complex", "max",
    "maximum", "mean", "min", "minimum", "norm2", "position", "pow", "re_dot", "rsqrt", "sin", "skip_if", "sqrt", "sum",
    "tanh", "where",
]  # fmt: skip

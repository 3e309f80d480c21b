"""Fused vector kernels: write a function for one element, and get one kernel that streams each vector once.

@fused.define
def step(a: fused.Scalar, x: fused.In, y: fused.InOut) -> fused.Result:
    y += a * x
    return fused.norm2(y)
"""

from ._formula import (
    Condition,
    In,
    InOut,
    Real,
    Result,
    Scalar,
    Value,
    abs2,
    dot,
    exp,
    make_complex,
    max,
    maximum,
    minimum,
    norm2,
    re_dot,
    skip_if,
    sqrt,
    sum,
    tanh,
    where,
)
from ._kernel import Kernel, define

__all__ = [
    "Condition", "In", "InOut", "Kernel", "Real", "Result", "Scalar", "Value", "abs2", "define", "dot", "exp",
    "make_complex", "max", "maximum", "minimum", "norm2", "re_dot", "skip_if", "sqrt", "sum", "tanh", "where",
]  # fmt: skip

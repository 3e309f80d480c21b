"""What a formula is written in. These stand for the numbers of one element, and record what is done with them."""

import numbers
import operator
from dataclasses import dataclass, field
from types import EllipsisType
from typing import Any, NoReturn, TypeAlias, Union

import numpy as np

from . import _native

Operand: TypeAlias = Union["Value", complex, np.number[Any]]


@dataclass
class Trace:
    """The kernel that is being defined."""

    formula: _native.Formula
    assigned: set[int] = field(default_factory=set)


def term_of(operand: Operand) -> _native.Value:
    if isinstance(operand, Value):
        return operand._term()
    if isinstance(operand, numbers.Number | complex):
        return _native.Value.constant(complex(operand))
    if isinstance(operand, Condition):
        raise TypeError("a condition is no number: write where(condition, a, b)")
    raise TypeError(f"a formula computes with its parameters and with numbers, but not with {type(operand).__name__}")


class Condition:
    """The outcome of a comparison. Combine conditions with &, | and ~, and use them in `where` or `skip_if`."""

    def __init__(self, term: _native.Condition) -> None:
        self._term = term

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(self._term.both(_truth_of(other)))

    def __or__(self, other: "Condition") -> "Condition":
        return Condition(self._term.either(_truth_of(other)))

    def __invert__(self) -> "Condition":
        return Condition(self._term.opposite())

    def __bool__(self) -> NoReturn:
        raise TypeError("a formula is traced once, so it cannot branch: use where, skip_if, &, | and ~")


def _truth_of(condition: Condition) -> _native.Condition:
    if not isinstance(condition, Condition):
        raise TypeError(f"a condition must be a comparison of the formula's values, but is {type(condition).__name__}")
    return condition._term


class Value:
    """A number. The vectors of each call decide whether it is real or complex."""

    __array_priority__ = 1  # so that NumPy's numbers leave the operators to this class

    def __init__(self, term: _native.Value) -> None:
        self._fixed_term = term

    def _term(self) -> _native.Value:
        return self._fixed_term

    @property
    def real(self) -> "Value":
        return Value(self._term().real())

    @property
    def imag(self) -> "Value":
        return Value(self._term().imag())

    def conj(self) -> "Value":
        return Value(self._term().conj())

    def __add__(self, other: Operand) -> "Value":
        return Value(self._term().add(term_of(other)))

    def __radd__(self, other: Operand) -> "Value":
        return Value(term_of(other).add(self._term()))

    def __sub__(self, other: Operand) -> "Value":
        return Value(self._term().subtract(term_of(other)))

    def __rsub__(self, other: Operand) -> "Value":
        return Value(term_of(other).subtract(self._term()))

    def __mul__(self, other: Operand) -> "Value":
        return Value(self._term().multiply(term_of(other)))

    def __rmul__(self, other: Operand) -> "Value":
        return Value(term_of(other).multiply(self._term()))

    def __truediv__(self, other: Operand) -> "Value":
        return Value(self._term().divide(term_of(other)))

    def __rtruediv__(self, other: Operand) -> "Value":
        return Value(term_of(other).divide(self._term()))

    def __pow__(self, exponent: Operand) -> "Value":
        if not isinstance(exponent, int | np.integer):
            return Value(self._term().pow(term_of(exponent)))
        if exponent < 0:
            return 1 / self ** -int(exponent)
        power = Value(term_of(self if exponent else 1))
        for bit in f"{int(exponent):b}"[1:]:
            power = power * power * self if bit == "1" else power * power
        return power

    def __rpow__(self, base: Operand) -> "Value":
        return Value(term_of(base).pow(self._term()))

    def __neg__(self) -> "Value":
        return Value(self._term().negate())

    def __pos__(self) -> "Value":
        return Value(self._term())

    def __abs__(self) -> "Value":
        return Value(self._term().abs())

    def __eq__(self, other: Operand) -> Condition:  # type: ignore[override]
        return Condition(self._term().equal(term_of(other)))

    def __ne__(self, other: Operand) -> Condition:  # type: ignore[override]
        return ~(self == other)

    def __lt__(self, other: Operand) -> Condition:
        return Condition(self._term().less(term_of(other)))

    def __le__(self, other: Operand) -> Condition:
        return Condition(self._term().less_equal(term_of(other)))

    def __gt__(self, other: Operand) -> Condition:
        return Condition(term_of(other).less(self._term()))

    def __ge__(self, other: Operand) -> Condition:
        return Condition(term_of(other).less_equal(self._term()))

    def __bool__(self) -> NoReturn:
        raise TypeError("a formula is traced once, so it cannot branch: compare the value, and use where or skip_if")

    def __array__(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a formula cannot call NumPy's functions: use those of kilnblas.fused, such as fused.exp")


class Result(Value):
    """A reduction over a whole vector. The formula may return it, and later steps may use it."""

    def __init__(self, reduction: _native.Result) -> None:
        super().__init__(reduction.value())
        self._reduction = reduction


def result_of(operand: Operand) -> _native.Result:
    return operand._reduction if isinstance(operand, Result) else term_of(operand).result()


class Scalar(Value):
    """A parameter with one number for all elements. It is complex if any vector is."""


class Real(Scalar):
    """A parameter with one real number for all elements."""


class In(Value):
    """A parameter for a vector that is only read. It stands for the element as the steps so far have left it."""

    def __init__(self, trace: Trace, index: int, name: str) -> None:
        self._trace, self._index, self._name = trace, index, name

    def _term(self) -> _native.Value:
        return self._trace.formula.read(self._index)

    def _assign(self, value: Operand) -> None:
        raise TypeError(f"{self._name} is assigned to, so it must be annotated InOut")

    def _require_whole(self, index: EllipsisType | slice) -> None:
        if index is not ... and not (isinstance(index, slice) and index == slice(None)):
            raise TypeError(f"a formula sees one element of {self._name}, so its index must be ... or :")

    def __getitem__(self, index: EllipsisType | slice) -> Value:
        """The present value, which later updates leave alone."""
        self._require_whole(index)
        return Value(self._term())

    def __setitem__(self, index: EllipsisType | slice, value: Operand) -> None:
        self._require_whole(index)
        self._assign(value)

    def __iadd__(self, other: Operand) -> Any:
        self._assign(self + other)
        return self

    def __isub__(self, other: Operand) -> Any:
        self._assign(self - other)
        return self

    def __imul__(self, other: Operand) -> Any:
        self._assign(self * other)
        return self

    def __itruediv__(self, other: Operand) -> Any:
        self._assign(self / other)
        return self

    def __ipow__(self, exponent: Operand) -> Any:
        self._assign(self**exponent)
        return self


class InOut(In):
    """A parameter for a vector that is assigned to, by `y[...] = value` or `y += value`."""

    def _assign(self, value: Operand) -> None:
        self._trace.formula.assign(self._index, term_of(value))
        self._trace.assigned.add(self._index)


def make_complex(real: Operand, imag: Operand) -> Value:
    """real + 1j * imag, for real numbers."""
    return Value(term_of(real).make_complex(term_of(imag)))


def abs2(a: Operand) -> Value:
    """The square of abs(a)."""
    return Value(term_of(a).norm())


def sqrt(a: Operand) -> Value:
    """The square root of a real number."""
    return Value(term_of(a).sqrt())


def rsqrt(a: Operand) -> Value:
    """1 / sqrt(a), for a real number."""
    return Value(term_of(a).rsqrt())


def pow(a: Operand, b: Operand) -> Value:
    """a ** b. Both must be real, unless b is an int."""
    return Value(term_of(a)) ** b


def exp(a: Operand) -> Value:
    """The exponential of a real number."""
    return Value(term_of(a).exp())


def expm1(a: Operand) -> Value:
    """exp(a) - 1, which is accurate for a small real number too."""
    return Value(term_of(a).expm1())


def log(a: Operand) -> Value:
    """The natural logarithm of a real number."""
    return Value(term_of(a).log())


def log1p(a: Operand) -> Value:
    """log(1 + a), which is accurate for a small real number too."""
    return Value(term_of(a).log1p())


def erf(a: Operand) -> Value:
    """The error function of a real number."""
    return Value(term_of(a).erf())


def sin(a: Operand) -> Value:
    """The sine of a real number."""
    return Value(term_of(a).sin())


def cos(a: Operand) -> Value:
    """The cosine of a real number."""
    return Value(term_of(a).cos())


def tanh(a: Operand) -> Value:
    """The hyperbolic tangent of a real number."""
    return Value(term_of(a).tanh())


def minimum(a: Operand, b: Operand) -> Value:
    """The smaller of two real numbers, or NaN if either is."""
    return Value(term_of(a).min(term_of(b)))


def maximum(a: Operand, b: Operand) -> Value:
    """The larger of two real numbers, or NaN if either is."""
    return Value(term_of(a).max(term_of(b)))


def where(condition: Condition, if_true: Operand, if_false: Operand) -> Value:
    """One of two numbers. The other has no effect, even if it is NaN."""
    return Value(_truth_of(condition).select(term_of(if_true), term_of(if_false)))


def position(axis: int | None = None) -> Value:
    """The element's index along its vector, or along any axis of the call's arrays."""
    return Value(_native.Value.position() if axis is None else _native.Value.position_along(operator.index(axis)))


def batch_position() -> Value:
    """The number of the element's vector, in the order of the results."""
    return Value(_native.Value.batch_position())


def length() -> Value:
    """The number of elements in each vector."""
    return Value(_native.Value.length())


def skip_if(condition: Condition) -> None:
    """Makes the whole call do nothing where a condition on its scalars holds. Along an axis, for each vector."""
    _truth_of(condition).skip()


def sum(a: Operand) -> Result:
    """The sum over all elements."""
    return Result(term_of(a).sum())


def mean(a: Operand) -> Value:
    """The sum divided by the length."""
    return Value(term_of(a).mean())


def dot(a: Operand, b: Operand) -> Result:
    """The sum of conj(a) * b."""
    return Result(term_of(a).conj().multiply(term_of(b)).sum())


def re_dot(a: Operand, b: Operand) -> Result:
    """The real part of `dot`."""
    return Result(term_of(a).re_dot(term_of(b)))


def norm2(a: Operand) -> Result:
    """The square of the Euclidean norm."""
    term = term_of(a)
    return Result(term.re_dot(term))


def max(a: Operand) -> Result:
    """The largest of real numbers over all elements: NaN if any is, and minus infinity if there is none."""
    return Result(term_of(a).maximum())


def min(a: Operand) -> Result:
    """The smallest of real numbers over all elements: NaN if any is, and infinity if there is none."""
    return Result(term_of(a).minimum())

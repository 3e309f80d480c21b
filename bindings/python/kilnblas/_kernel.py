"""Traces a function into a fused kernel, and calls that."""

import copy
import enum
import functools
import inspect
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from . import _native
from ._block_scaled import BlockScaled
from ._formula import In, InOut, Real, Scalar, Trace, Value, result_of
from ._types import Array, Events, Number, Queue

Arithmetic: TypeAlias = Literal["automatic", "float32", "float64"]
Sums: TypeAlias = Literal["automatic", "float32", "float64", "compensated_float32"]
_Choice = TypeVar("_Choice", bound=enum.Enum)


def choice_of(kernel: str, choices: type[_Choice], word: str) -> _Choice:
    members = choices.__members__
    if word not in members:
        raise ValueError(f"{kernel}: {choices.__name__.lower()} is {word!r}, but must be one of {', '.join(members)}")
    return members[word]


class Kernel:
    """What `define` returns. Keep it: it remembers the variants that its calls have needed."""

    steps: Callable[..., Any]
    """The function itself, for use inside another formula."""

    def __init__(self, steps: Callable[..., Any], finished: _native.Kernel | None = None) -> None:
        functools.update_wrapper(self, steps, updated=())
        self.steps = steps
        self._name = getattr(steps, "__name__", "fused kernel")
        self._signature = inspect.signature(steps, eval_str=True)
        self._count = len(self._signature.parameters)
        self._native = self._trace() if finished is None else finished

    def _trace(self) -> _native.Kernel:
        trace = Trace(_native.Formula(f"{self._name}({', '.join(self._signature.parameters)})"))
        parameters = [self._declare(trace, i, each) for i, each in enumerate(self._signature.parameters.values())]
        returned = self.steps(*parameters)

        for index, (name, parameter) in enumerate(zip(self._signature.parameters, parameters, strict=True)):
            if isinstance(parameter, InOut) and index not in trace.assigned:
                raise ValueError(f"{self._name}: {name} is InOut, but is never assigned to. Write {name}[...] = value")
        returns_one = not isinstance(returned, tuple | list | None)
        for result in [returned] if returns_one else returned or ():
            trace.formula.add(result_of(result))
        return trace.formula.finish(returns_one)

    def _declare(self, trace: Trace, index: int, parameter: inspect.Parameter) -> Value:
        name, kind = parameter.name, parameter.annotation
        if parameter.kind not in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            raise TypeError(f"{self._name}: {name} is {parameter.kind.description}, but must be positional")
        if name in ("axis", "results", "queue", "wait_for"):
            raise TypeError(f"{self._name}: a parameter cannot be named {name}, which every call takes")
        if kind not in (Scalar, Real, In, InOut):
            raise TypeError(f"{self._name}: {name} must be annotated Scalar, Real, In or InOut")
        trace.formula.declare(_native.Role[kind.__name__])
        value: Value = kind(trace, index, name) if issubclass(kind, In) else kind(trace.formula.read(index))
        return value

    def __call__(
        self,
        /,
        *arguments: BlockScaled | Number,
        axis: int | None = None,
        results: Array | None = None,
        queue: Queue = None,
        wait_for: Events = None,
        **named: BlockScaled | Number,
    ) -> Any:
        """Runs the kernel, and returns what the function returned as numbers like those of `kilnblas.dot`.

        With `results`, a vector of float32 or float64, it stores them there, a complex one as two, and returns that.

        With `axis`, the arrays broadcast against each other, and each line along that axis is one vector. A scalar may
        then be an array with a number for each vector, and each result is such an array. `results` has a row for each.
        """
        if named or len(arguments) != self._count:
            try:
                bound = self._signature.bind(*arguments, **named)
            except TypeError as error:
                raise TypeError(f"{self._name}: {error}") from None
            bound.apply_defaults()
            arguments = bound.args
        if axis is None:
            return self._native.run(queue, wait_for, results, *arguments)
        return self._native.run_along(queue, wait_for, results, axis, *arguments)

    def prepare(self, *dtypes: DTypeLike | BlockScaled, along_axis: bool = False, queue: Queue = None) -> None:
        """Builds the kernel for one dtype of all its vectors, or one for each, so that such calls do not compile.

        A block-scaled vector stands for its own storage.
        """
        storage = [each if isinstance(each, BlockScaled) else np.dtype(each) for each in dtypes]
        _native.prepare(queue, None, self._native.selection(queue, bool(along_axis), *storage))

    def with_precision(self, *, arithmetic: Arithmetic = "automatic", sums: Sums = "automatic") -> "Kernel":
        """The same formula with other types for its steps and for adding up its results."""
        kernel = copy.copy(self)
        kernel._native = self._native.with_precision(
            choice_of(self._name, _native.Arithmetic, arithmetic), choice_of(self._name, _native.Sums, sums)
        )
        return kernel


def define(steps: Callable[..., Any]) -> Kernel:
    """Runs `steps` once, to record what it does to one element.

    Its parameters are annotated Scalar, Real, In or InOut. It returns nothing, one result, or a tuple of them. A result
    is a reduction, or a function of reductions and scalars.
    """
    return Kernel(steps)

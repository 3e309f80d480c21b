"""Traces a function into a fused kernel, and calls that."""

import copy
import enum
import functools
import inspect
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from . import _native
from ._formula import In, InOut, Real, Result, Scalar, Trace, Value, current_trace, term_of
from ._types import Array, Events, Number, Queue

_Choice = TypeVar("_Choice", bound=enum.Enum)


class Kernel:
    """What `define` returns. Keep it: it remembers the variants that its calls have needed."""

    steps: Callable[..., Any]
    """The function itself, for use inside another formula."""

    def __init__(self, steps: Callable[..., Any]) -> None:
        functools.update_wrapper(self, steps, updated=())
        self.steps = steps
        self._name = getattr(steps, "__name__", "fused kernel")
        self._signature = inspect.signature(steps, eval_str=True)
        self._count = len(self._signature.parameters)

        trace = Trace(_native.Formula(self._name, f"{self._name}({', '.join(self._signature.parameters)})"))
        parameters = [self._declare(trace, i, each) for i, each in enumerate(self._signature.parameters.values())]
        outer = current_trace.set(trace)
        try:
            returned = steps(*parameters)
        finally:
            current_trace.reset(outer)

        for index, (name, parameter) in enumerate(zip(self._signature.parameters, parameters, strict=True)):
            if isinstance(parameter, InOut) and index not in trace.assigned:
                raise ValueError(f"{self._name}: {name} is InOut, but is never assigned to. Write {name}[...] = value")
        returns_one = not isinstance(returned, tuple | list | None)
        for result in [returned] if returns_one else returned or ():
            trace.formula.add(result._term if isinstance(result, Result) else term_of(result).result())
        self._native = trace.formula.finish(trace.may_skip, returns_one)

    def _declare(self, trace: Trace, index: int, parameter: inspect.Parameter) -> Value:
        name, kind = parameter.name, parameter.annotation
        if parameter.kind not in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            raise TypeError(f"{self._name}: {name} is {parameter.kind.description}, but must be positional")
        if name in ("results", "queue", "wait_for"):
            raise TypeError(f"{self._name}: a parameter cannot be named {name}, which every call takes")
        if kind not in (Scalar, Real, In, InOut):
            raise TypeError(f"{self._name}: {name} must be annotated Scalar, Real, In or InOut")
        trace.formula.declare(name, _native.Role[kind.__name__])
        value: Value = kind(trace, index, name) if issubclass(kind, In) else kind(trace.formula.read(index))
        return value

    def __call__(
        self,
        /,
        *arguments: Array | Number,
        results: Array | None = None,
        queue: Queue = None,
        wait_for: Events = None,
        **named: Array | Number,
    ) -> Any:
        """Runs the kernel, and returns what the function returned as numbers like those of `kilnblas.dot`.

        With `results`, a vector of float32 or float64, it stores them there, a complex one as two, and returns that.
        """
        if named or len(arguments) != self._count:
            try:
                bound = self._signature.bind(*arguments, **named)
            except TypeError as error:
                raise TypeError(f"{self._name}: {error}") from None
            bound.apply_defaults()
            arguments = bound.args
        return self._native.run(queue, wait_for, results, *arguments)

    def with_precision(
        self,
        *,
        arithmetic: Literal["automatic", "float32", "float64"] = "automatic",
        sums: Literal["automatic", "float32", "float64", "compensated_float32"] = "automatic",
    ) -> "Kernel":
        """The same formula with other types for its steps and for adding up its results."""
        kernel = copy.copy(self)
        kernel._native = self._native.with_precision(
            self._choice("arithmetic", _native.Arithmetic, arithmetic), self._choice("sums", _native.Sums, sums)
        )
        return kernel

    def _choice(self, name: str, choices: type[_Choice], word: str) -> _Choice:
        if word not in choices.__members__:
            raise ValueError(f"{self._name}: {name} is {word!r}, but must be one of {', '.join(choices.__members__)}")
        return choices[word]


def define(steps: Callable[..., Any]) -> Kernel:
    """Runs `steps` once, to record what it does to one element.

    Its parameters are annotated Scalar, Real, In or InOut. It returns nothing, one result, or a tuple of them. A result
    is a reduction or a function of the scalars.
    """
    return Kernel(steps)

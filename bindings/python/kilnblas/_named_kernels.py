"""The fused kernels of Krylov solvers, under the names that QUDA gave them, and two more for sets of vectors.

Their formulas are those of the C++ library, and `dir` lists them.
"""

import functools
import inspect
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

from . import _formula, _native
from ._block_scaled import BlockScaled
from ._formula import In, Operand, Result, Value, term_of
from ._kernel import Arithmetic, Kernel, Sums, choice_of
from ._types import Array, Events, Number, Queue

_Set: TypeAlias = Array | Sequence[Array | BlockScaled]
_SetT = TypeVar("_SetT", bound=_Set)


def block_dot(
    x: _Set,
    y: _Set,
    *,
    results: Array | None = None,
    arithmetic: Arithmetic = "automatic",
    sums: Sums = "automatic",
    queue: Queue = None,
    wait_for: Events = None,
) -> Any:
    """results[i, j] = the sum of conj(x[i]) * y[j]. A set of vectors is the rows of a matrix, or a list or tuple."""
    precision = choice_of("block_dot", _native.Arithmetic, arithmetic), choice_of("block_dot", _native.Sums, sums)
    return _native.block_dot(queue, wait_for, results, x, y, *precision)


def block_axpy(
    a: Array,
    x: _Set,
    y: _SetT,
    *,
    alpha: Number = 1,
    arithmetic: Arithmetic = "automatic",
    queue: Queue = None,
    wait_for: Events = None,
) -> _SetT:
    """y[j] += alpha * the sum over i of a[i, j] * x[i]. Returns y."""
    return _native.block_axpy(queue, wait_for, y, a, x, alpha, choice_of("block_axpy", _native.Arithmetic, arithmetic))


def _kernel_of(native: _native.Kernel) -> Kernel:
    signature = inspect.Signature(
        [
            inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=getattr(_formula, role.name))
            for name, role in native.parameters()
        ]
    )

    def steps(*arguments: Operand, **named: Operand) -> Result | tuple[Result, ...] | None:
        given = list(signature.bind(*arguments, **named).arguments.items())

        def assign(parameter: int, term: _native.Value) -> None:
            name, vector = given[parameter]
            if not isinstance(vector, In):
                raise TypeError(f"{native.name}: {name} is assigned to, so it must be a vector of the formula")
            vector[...] = Value(term)

        results = tuple(map(Result, native.record_steps(lambda parameter: term_of(given[parameter][1]), assign)))
        return results[0] if len(results) == 1 else results or None

    steps.__name__ = steps.__qualname__ = native.name
    steps.__dict__["__signature__"] = signature
    return Kernel(steps, native)


@functools.cache
def _kernels() -> dict[str, Kernel]:
    return {native.name: _kernel_of(native) for native in _native.named_kernels()}


def __getattr__(name: str) -> Kernel:
    if name.startswith("_") or name not in _kernels():
        raise AttributeError(f"there is no fused kernel named {name!r}")
    return _kernels()[name]


def __dir__() -> list[str]:
    return [*_kernels(), "block_axpy", "block_dot"]

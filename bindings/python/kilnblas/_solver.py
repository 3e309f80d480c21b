"""What the functions of kilnblas.linalg share: their working copies, their checks and their results."""

import math
from collections.abc import Iterable
from typing import Any, NoReturn

import numpy as np
import pyopencl.array as cl_array
from numpy.linalg import LinAlgError
from numpy.typing import NDArray

from . import _native
from ._arrays import DType, Shape
from ._types import Array, Events, Queue
from ._views import as_columns, as_vectors, broadcast, is_in_c_order, span, transposed


def as_array(given: object) -> Array:
    return given if isinstance(given, cl_array.Array) else np.asarray(given)


class Solver:
    """One call of a function. Each of its steps is a native call, which keeps the rules for queues and events."""

    def __init__(
        self, function: str, queue: Queue, wait_for: Events, piv: Array | None = None, **arrays: Array
    ) -> None:
        """The arrays decide the dtype and the queue. `piv` has a say only in the queue."""
        self.function = function
        self.dtype = np.result_type(*(self._precision_of(name, array.dtype) for name, array in arrays.items()))
        self._wait_for = list(wait_for) if isinstance(wait_for, Iterable) else wait_for
        named = {**arrays, "piv": piv}.items()
        spans = {name: span(array) for name, array in named if isinstance(array, cl_array.Array)}
        self._like = next(iter(spans.values()), None)
        self._queue = _native.choose_queue(function, queue, self._wait_for, spans)

    def _precision_of(self, name: str, dtype: DType) -> DType:
        if dtype.kind in "biu":
            return np.dtype(np.float64)
        if dtype.char not in "fdFD":
            wanted = "float32, float64, complex64, complex128 or an integer type"
            raise TypeError(f"{self.function}: {name} has dtype {dtype}, but must have {wanted}")
        return np.dtype(dtype.char)

    def run(self, step: "_native.Step", *arguments: object) -> Any:
        return step(self.function, self._queue, self._wait_for, *arguments)

    # Arguments

    def refuse(self, reason: str) -> NoReturn:
        raise LinAlgError(f"{self.function}: {reason}")

    def sizes_of(self, name: str, a: Array) -> tuple[int, int]:
        if a.ndim < 2:
            self.refuse(f"{name} has shape {a.shape}, but must have at least two dimensions")
        return int(a.shape[-2]), int(a.shape[-1])

    def require_square(self, name: str, a: Array) -> None:
        rows, columns = self.sizes_of(name, a)
        if rows != columns:
            self.refuse(f"{name} has shape {a.shape}, but its last two dimensions must be equal")

    def right_sides(self, name: str, a: Array, b: Array) -> Array:
        """b as matrices, in the stack that the solutions will have."""
        columns = as_columns(b) if b.ndim == 1 else b
        if b.ndim == 0 or columns.shape[-2] != a.shape[-2]:
            self.refuse(f"{name} has shape {a.shape} and b has shape {b.shape}, but they must have equally many rows")
        try:
            stack = np.broadcast_shapes(a.shape[:-2], columns.shape[:-2])
        except ValueError:
            stack = None
        if stack is None:
            self.refuse(f"{name} has shape {a.shape} and b has shape {b.shape}, whose stacks do not broadcast")
        return broadcast(columns, stack)

    # Working copies

    def empty(self, shape: Shape, dtype: Any = None, by_columns: bool = True) -> Array:
        """Never from a pool, which could hand out a block that another queue still uses."""
        *stack, rows, columns = shape
        lines = (*stack, columns, rows) if by_columns else shape
        array = cl_array.Array(self._queue, lines, dtype or self.dtype)
        return transposed(array) if by_columns else array

    def on_host(self, array: Array) -> NDArray[Any]:
        if isinstance(array, np.ndarray):
            return array
        whole = span(array)
        memory = self.run(_native.assign, np.empty(whole.size, np.int8), whole, None)
        first = array.offset - whole.offset if array.size else 0
        return np.ndarray(array.shape, array.dtype, memory, first, array.strides if array.size else None)

    def load(self, work: Array, array: Array) -> None:
        """The host converts, because PyOpenCL would compile a kernel for that, which no bundle holds."""
        converted = array if array.dtype == self.dtype else self.on_host(array).astype(self.dtype)
        self.run(_native.assign, work, converted, None)

    def stage(self, array: Array, may_reuse: bool = False, by_columns: bool = True) -> Array:
        """The matrices on the device, one after another without gaps, in the call's dtype."""
        is_ready = may_reuse and isinstance(array, cl_array.Array) and array.dtype == self.dtype
        if is_ready and (is_in_c_order(array) or is_in_c_order(transposed(array))):
            return array
        work = self.empty(array.shape, by_columns=by_columns)
        self.load(work, array)
        return work

    # Checks. Each waits for the device.

    def require_none(self, faults: NDArray[Any], cause: str) -> None:
        """`faults` has a number for each entry of a stack. The first that is not 0 fills the braces of `cause`."""
        if not faults.any():
            return
        index = tuple(int(each) for each in np.argwhere(faults)[0])
        entry = f"in entry {index[0] if len(index) == 1 else index} of the stack, " if index else ""
        self.refuse(entry + cause.format(faults[index]))

    def run_with_info(self, step: "_native.Step", a: Array, *others: Array, cause: str) -> None:
        info = np.empty((*a.shape[:-2], 1, 1), np.int32)
        self.run(step, a, *others, info)
        self.require_none(info[..., 0, 0], cause)

    def are_finite(self, a: Array) -> NDArray[np.bool_]:
        """Zero times a number is zero only if that is finite, and a sum of zeros cannot overflow."""
        sums = np.zeros((*a.shape[:-2], 1, 1), self.dtype)
        if math.prod(a.shape) > 0:
            self.run(_native.weighted_sums, sums, a, np.zeros((1, 1), self.dtype))
        return np.asarray(sums[..., 0, 0] == 0)

    def require_finite_input(self, name: str, a: Array) -> None:
        self.require_none(~self.are_finite(a), f"{name} holds NaN or infinity")

    def require_finite_result(self, name: str, a: Array) -> None:
        self.require_none(~self.are_finite(a), f"{name} is not finite in {self.dtype}")

    def column_norms(self, a: Array) -> NDArray[Any]:
        columns = as_columns(transposed(a))
        norms = np.zeros((*columns.shape[:-2], 1, 1), np.finfo(self.dtype).dtype)
        if math.prod(a.shape) > 0:
            self.run(_native.norms, norms, columns)
        return norms[..., 0, 0]

    # Results

    def result(self, array: Array) -> Any:
        """A copy in C order, on the device if an argument is."""
        target = np.empty(array.shape, array.dtype) if self._like is None else None
        return self.run(_native.assign, target, array, self._like)

    def solution(self, x: Array, b: Array) -> Any:
        return self.result(as_vectors(x) if b.ndim == 1 else x)

"""Views, mostly of stacks of matrices, made alike for NumPy and PyOpenCL arrays. None of them copies."""

import math
from typing import Any, cast

import numpy as np
import pyopencl.array as cl_array

from ._arrays import Shape
from ._types import Array, OutputT


def _device_view(array: cl_array.Array, shape: Shape, strides: Shape, offset: int, dtype: Any) -> cl_array.Array:
    return cl_array.Array(
        None, shape, dtype, "C", array.allocator, array.base_data, array.offset + offset, strides, array.events,
        _fast=True, _size=math.prod(shape), _context=array.context, _queue=array.queue,
    )  # fmt: skip


def _view(array: Array, shape: Shape, strides: Shape) -> Array:
    if isinstance(array, np.ndarray):
        return np.lib.stride_tricks.as_strided(array, shape, strides)
    return _device_view(array, shape, strides, 0, array.dtype)


def span(array: cl_array.Array) -> cl_array.Array:
    """The bytes from its lowest element to its highest, whatever its dtype is."""
    reaches = [int(size - 1) * int(stride) for size, stride in zip(array.shape, array.strides, strict=True)]
    length = sum(map(abs, reaches)) + array.dtype.itemsize if array.size else 0
    return _device_view(array, (length,), (1,), sum(min(reach, 0) for reach in reaches), np.dtype(np.int8))


def transposed(a: Array) -> Array:
    return _view(a, (*a.shape[:-2], a.shape[-1], a.shape[-2]), (*a.strides[:-2], a.strides[-1], a.strides[-2]))


def corner(a: Array, rows: int, columns: int) -> Array:
    return _view(a, (*a.shape[:-2], rows, columns), a.strides)


def sliced(array: OutputT, start: int | None, stop: int | None, *, axis: int = 0) -> OutputT:
    """The view that `start:stop` gives along an axis. On PyOpenCL arrays it is many times faster than indexing."""
    if not isinstance(array, cl_array.Array | np.ndarray):
        raise TypeError(f"sliced: array is of type {type(array).__name__}, but must be a PyOpenCL or NumPy array")
    if not isinstance(axis, int | np.integer):
        raise TypeError(f"sliced: axis is of type {type(axis).__name__}, but must be an integer")
    if not -array.ndim <= axis < array.ndim:
        raise ValueError(f"sliced: axis is {axis}, but the array has {array.ndim} axes")
    if isinstance(array, np.ndarray):
        return cast("OutputT", array[(*[slice(None)] * (axis % array.ndim), slice(start, stop))])
    shape = list(array.shape)
    kept = range(shape[axis])[start:stop]
    shape[axis] = len(kept)
    offset = kept.start * array.strides[axis]
    return cast("OutputT", _device_view(array, tuple(shape), array.strides, offset, array.dtype))


def as_columns(vectors: Array) -> Array:
    return _view(vectors, (*vectors.shape, 1), (*vectors.strides, vectors.dtype.itemsize))


def as_vectors(columns: Array) -> Array:
    return _view(columns, columns.shape[:-1], columns.strides[:-1])


def broadcast(a: Array, stack: Shape) -> Array:
    strides = [stride if size > 1 else 0 for size, stride in zip(a.shape[:-2], a.strides, strict=False)]
    return _view(a, (*stack, *a.shape[-2:]), (*[0] * (len(stack) - len(strides)), *strides, *a.strides[-2:]))


def is_in_c_order(a: Array) -> bool:
    dense = (a.dtype.itemsize * math.prod(a.shape[axis + 1 :]) for axis in range(a.ndim))
    return all(size == 1 or stride == wanted for size, stride, wanted in zip(a.shape, a.strides, dense, strict=True))

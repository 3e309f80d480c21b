"""What the native module leaves to PyOpenCL and NumPy: making arrays, and moving them to and from the host."""

import functools
import math
import warnings
from typing import Any

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
from numpy.typing import NDArray

from ._types import Array

Shape = tuple[int, ...]
DType = np.dtype[Any]


@functools.cache
def _context_on(device: int) -> cl.Context:
    """Kept, because on Intel's CPU runtime a queue does not keep its context valid."""
    return cl.Context([cl.Device.from_int_ptr(device)])


def queue_on(device: int) -> cl.CommandQueue:
    return cl.CommandQueue(_context_on(device))


def handle_of(queue: cl.CommandQueue) -> int:
    """Also of a queue whose `with` block has ended, which may still be an array's."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", cl.CommandQueueUsedAfterExit)
        return queue.int_ptr


def as_dtype(given: Any) -> DType | None:
    try:
        dtype: DType = np.dtype(given)
    except TypeError:
        return None
    return dtype


def as_array(number: complex, dtype: DType) -> NDArray[Any]:
    return np.asarray(number, dtype)


def empty_on_host(shape: Shape, dtype: DType, by_columns: bool) -> NDArray[Any]:
    return np.empty(shape, dtype, order="F" if by_columns else "C")


@functools.lru_cache(maxsize=256)
def _strides_and_size(shape: Shape, dtype: DType, by_columns: bool) -> tuple[Shape, int]:
    sizes = [size or 1 for size in shape]
    finer = [sizes[:axis] if by_columns else sizes[axis + 1 :] for axis in range(len(shape))]
    return tuple(dtype.itemsize * math.prod(each) for each in finer), math.prod(shape)


def _bind(svm: Any, queue: cl.CommandQueue) -> None:
    """SVM is freed in the order of one in-order queue, at first its allocator's, which must be the array's."""
    first = getattr(svm, "_queue", queue)
    if first == queue or queue.properties & cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE:
        return
    svm.bind_to_queue(queue)
    if first is not None:
        first.flush()  # the new queue now waits for it


def empty_beside(
    like: cl_array.Array, queue: cl.CommandQueue, shape: Shape, dtype: DType, by_columns: bool, skips_allocator: bool
) -> cl_array.Array:
    strides, size = _strides_and_size(shape, dtype, by_columns)
    data = scratch(queue, size * dtype.itemsize) if skips_allocator and size else None
    # The usual constructor checks its shape with NumPy, which takes longer than a whole call.
    array = cl_array.Array(
        None, shape, dtype, "C", like.allocator, data, 0, strides,
        _fast=True, _size=size, _context=like.context,
    )  # fmt: skip
    array.queue = queue
    if isinstance(array.base_data, cl.SVMPointer):
        _bind(array.base_data, queue)
    return array


def result_at(array: Array, offset: int, shape: Shape, dtype: DType) -> Any:
    """One result of a fused kernel, so many bytes into a new array."""
    if isinstance(array, np.ndarray):
        return np.ndarray(shape, dtype, array, offset)[()]
    strides, size = _strides_and_size(shape, dtype, False) if shape else ((), 1)
    return cl_array.Array(
        None, shape, dtype, "C", array.allocator, array.base_data, offset, strides, array.events,
        _fast=True, _size=size, _context=array.context, _queue=array.queue,
    )  # fmt: skip


# Never from an array's allocator: a pool would hand the memory out again while the call is still in flight.
def scratch(queue: cl.CommandQueue, size: int) -> cl.Buffer:
    return cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, size)


def upload(queue: cl.CommandQueue, array: NDArray[Any], by_columns: bool) -> cl.Buffer:
    dense = np.ascontiguousarray(array.swapaxes(-1, -2) if by_columns else array)
    return cl.Buffer(queue.context, cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR, hostbuf=dense)


def download(queue: cl.CommandQueue, buffer: cl.Buffer, array: NDArray[Any], by_columns: bool) -> None:
    target = array.swapaxes(-1, -2) if by_columns else array
    dense = target if target.flags.c_contiguous else np.empty(target.shape, target.dtype)
    cl.enqueue_copy(queue, dense, buffer)
    if dense is not target:
        target[...] = dense

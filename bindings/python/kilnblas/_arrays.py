"""What the native module leaves to PyOpenCL and NumPy: making arrays, and moving them to and from the host."""

import math
from typing import Any

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
from numpy.typing import NDArray

from ._types import Array

Shape = tuple[int, ...]
DType = np.dtype[Any]

_COMPLEX: dict[DType, DType] = {np.dtype("float32"): np.dtype("complex64"), np.dtype("float64"): np.dtype("complex128")}


def queue_on(device: int) -> cl.CommandQueue:
    return cl.CommandQueue(cl.Context([cl.Device.from_int_ptr(device)]))


def empty_on_host(shape: Shape, dtype: DType, by_columns: bool) -> NDArray[Any]:
    return np.empty(shape, dtype, order="F" if by_columns else "C")


def empty_beside(
    like: cl_array.Array, queue: cl.CommandQueue, shape: Shape, dtype: DType, by_columns: bool
) -> cl_array.Array:
    strides: Shape = ()
    step = dtype.itemsize
    for size in shape if by_columns else shape[::-1]:
        strides = (*strides, step) if by_columns else (step, *strides)
        step *= size or 1
    # The usual constructor checks its shape with NumPy, which takes longer than a whole call.
    return cl_array.Array(
        None,
        shape,
        dtype,
        allocator=like.allocator,
        strides=strides,
        _fast=True,
        _size=math.prod(shape),
        _context=like.context,
        _queue=queue,
    )


def split(reals: Array, sizes: Shape) -> tuple[Any, ...]:
    """The results of a fused kernel, which take one real or two each."""
    numbers = []
    start = 0
    for size in sizes:
        numbers.append(_number_at(reals, start, reals.dtype if size == 1 else _COMPLEX[reals.dtype]))
        start += size
    return tuple(numbers)


def _number_at(reals: Array, start: int, dtype: DType) -> Any:
    offset = start * reals.dtype.itemsize
    if isinstance(reals, np.ndarray):
        return np.ndarray((), dtype, reals, offset)[()]
    return cl_array.Array(
        None,
        (),
        dtype,
        allocator=reals.allocator,
        data=reals.base_data,
        offset=offset,
        strides=(),
        events=reals.events,
        _fast=True,
        _size=1,
        _context=reals.context,
        _queue=reals.queue,
    )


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

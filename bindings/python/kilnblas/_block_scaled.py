"""Vectors of 16-bit integers, in blocks that share a scale."""

import numpy as np
import pyopencl.array as cl_array
from numpy.typing import DTypeLike

from . import _native
from ._types import Array, Queue


def _is_complex(dtype: DTypeLike) -> bool:
    if np.dtype(dtype) not in (np.dtype(np.float32), np.dtype(np.complex64)):
        raise TypeError(f"BlockScaled: dtype is {np.dtype(dtype)}, but must be float32 or complex64")
    return np.dtype(dtype).kind == "c"


class BlockScaled(_native.BlockScaled):
    """`size` numbers that decode to `dtype`, for fused kernels. Each `block` reals share a scale.

    They lie in `memory`, a vector of float32 that only carries their bytes.
    """

    def __init__(self, memory: Array, size: int, dtype: DTypeLike, *, block: int) -> None:
        super().__init__(memory, size, block, _is_complex(dtype))
        self.dtype, self.block = np.dtype(dtype), block

    @classmethod
    def empty(cls, queue: Queue, size: int, dtype: DTypeLike, *, block: int) -> "BlockScaled":
        """A new vector on the queue's device, for a kernel to fill."""
        floats = cls.bytes_of(size, block, _is_complex(dtype)) // np.dtype(np.float32).itemsize
        memory = cl_array.empty(_native.default_queue() if queue is None else queue, floats, np.float32)
        return cls(memory, size, dtype, block=block)

import pyopencl as cl

from . import _native
from ._types import Queue


def default_queue() -> cl.CommandQueue:
    """The queue of calls that have only NumPy arrays. It is on the device of KILN_DEVICE, or else the best one."""
    return _native.default_queue()


def prepare(selection: str, *, queue: Queue = None) -> None:
    """Builds every kernel of a selection, such as "level1, sgemm", so that no later call of it compiles.

    It shows its progress if stderr is a terminal.
    """
    _native.prepare(queue, None, selection)

"""BLAS on OpenCL devices, for PyOpenCL and NumPy arrays.

A routine takes its sizes and its precision from its arrays, writes its output in place and returns it. An output that
is None is made. `op(a)` is a, a.T or a.conj().T, as `trans` is "N", "T" or "C".

On PyOpenCL arrays a call does not wait. It runs on `queue`, by default that of its arrays, after their events and
those of `wait_for`, and leaves its own event in each array's `events`. NumPy arrays are copied to and from the device.
"""

from . import _native, fused, linalg
from ._errors import Error, UnsupportedError
from ._images import col2im, convgemm, im2col
from ._products import gbmv, gemm, matmul
from ._rotations import rotg, rotmg
from ._routines import *  # noqa: F403 - the build writes this module from bindings/generate/table
from ._routines import __all__
from ._runtime import default_queue, prepare
from ._views import sliced

__version__ = _native.version

__all__ += ["Error", "UnsupportedError", "default_queue", "fused", "linalg", "prepare", "sliced"]
__all__ += ["col2im", "convgemm", "gbmv", "gemm", "im2col", "matmul", "rotg", "rotmg"]

"""BLAS on OpenCL devices, for PyOpenCL and NumPy arrays.

A routine takes its sizes and its precision from its arrays, writes its output in place and returns it. An output that
is None is made. `op(a)` is a, a.T or a.conj().T, as `trans` is "N", "T" or "C".

On PyOpenCL arrays a call does not wait. It runs on `queue`, by default that of its arrays, after their events and
those of `wait_for`, and leaves its own event in each array's `events`. NumPy arrays are copied to and from the device.
"""

from . import _native, fused
from ._errors import Error, UnsupportedError
from ._level1 import (
    asum,
    axpby,
    axpy,
    copy,
    dot,
    dotc,
    dotu,
    dsdot,
    iamax,
    iamin,
    nrm2,
    rot,
    rotg,
    rotm,
    rotmg,
    scal,
    sdsdot,
    swap,
)
from ._level2 import (
    gbmv,
    gemv,
    ger,
    gerc,
    geru,
    hbmv,
    hemv,
    her,
    her2,
    hpmv,
    hpr,
    hpr2,
    sbmv,
    spmv,
    spr,
    spr2,
    symv,
    syr,
    syr2,
    tbmv,
    tbsv,
    tpmv,
    tpsv,
    trmv,
    trsv,
)
from ._level3 import gemm, gemmt, hemm, her2k, herk, matmul, omatadd, omatcopy, symm, syr2k, syrk, trmm, trsm
from ._runtime import default_queue, prepare

__version__ = _native.version

__all__ = [
    "Error", "UnsupportedError", "asum", "axpby", "axpy", "copy", "default_queue", "dot", "dotc", "dotu", "dsdot",
    "fused", "gbmv", "gemm", "gemmt", "gemv", "ger", "gerc", "geru", "hbmv", "hemm", "hemv", "her", "her2", "her2k",
    "herk", "hpmv", "hpr", "hpr2", "iamax", "iamin", "matmul", "nrm2", "omatadd", "omatcopy", "prepare", "rot",
    "rotg", "rotm", "rotmg", "sbmv", "scal", "sdsdot", "spmv", "spr", "spr2", "swap", "symm", "symv", "syr", "syr2",
    "syr2k", "syrk", "tbmv", "tbsv", "tpmv", "tpsv", "trmm", "trmv", "trsm", "trsv",
]  # fmt: skip

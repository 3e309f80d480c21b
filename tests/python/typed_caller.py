"""For mypy alone: what a caller's type checker makes of the package. An ignore that is not needed is an error."""

from typing import Any

import numpy as np
import pyopencl.array as cl_array
from numpy.typing import NDArray
from typing_extensions import assert_type

import kilnblas as kb
from kilnblas import fused


@fused.define
def step(a: fused.Scalar, x: fused.In, y: fused.InOut) -> fused.Result:
    y += a * x
    y[...] = fused.where((y > 0) & (x != 1), y, 2 * x**2)
    return fused.norm2(y)


@fused.define
def softmax(x: fused.In, y: fused.InOut) -> None:
    e = fused.exp(x - fused.max(x))
    y[...] = e / fused.sum(e)


def call(device: cl_array.Array, host: NDArray[np.float32]) -> None:
    assert_type(kb.gemm(device, device, alpha=2, trans_a="T"), cl_array.Array)
    assert_type(kb.matmul(host, host), NDArray[Any])
    assert_type(kb.matmul(device, device, epilogue=step, operands=(device, 2), dtype=np.float16), cl_array.Array)
    kb.syrk(device, compute="fast")  # type: ignore[arg-type]
    assert_type(kb.axpy(kb.dot(device, device), device, host), NDArray[np.float32])
    assert_type(kb.dgmm(device, device, side="right"), cl_array.Array)
    assert_type(kb.swap(device, host), tuple[cl_array.Array, NDArray[np.float32]])
    assert_type(kb.linalg.lu_solve(kb.linalg.lu_factor(device), device, trans=1), cl_array.Array)
    assert_type(kb.linalg.lstsq(host, host)[0], NDArray[Any])
    assert_type(kb.linalg.qr(device, "r"), cl_array.Array)
    assert_type(kb.linalg.qr(host), kb.linalg.QRResult)
    step(np.float32(2), device, host, queue=kb.default_queue())
    softmax(device, device, axis=-1)
    assert_type(fused.kernels.axpyNorm, fused.Kernel)
    assert_type(fused.kernels.block_axpy(device, [device], [device], alpha=-1), list[cl_array.Array])
    kb.gemv(device, device, trans="H")  # type: ignore[arg-type]
    kb.nrm2([1.0])  # type: ignore[arg-type]

"""Prints what a call from Python costs beyond the same call from C++. Its argument is overhead.cpp as a library.

Bursts of both alternate. Each is held back by an event, so that the device's threads do not compete with the caller.
"""

import ctypes
import statistics
import sys
import time

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array

import kilnblas as kb
from kilnblas import fused

N, BURST, BURSTS = 16, 50, 101


@fused.define
def step(alpha: fused.Scalar, x: fused.In, y: fused.InOut):
    y += alpha * x
    return fused.norm2(y)


queue = kb.default_queue()
a, b, c = (cl_array.to_device(queue, np.zeros((N, N), np.float32)) for _ in range(3))
x, y, z, result = a[0], b[0], c[0], c[0, :1]
stack_a, stack_b, stack_c = (each.reshape(4, N // 2, N // 2) for each in (a, b, c))
buffers = (ctypes.c_void_p * 3)(*(each.data.int_ptr for each in (a, b, c)))
time_calls = ctypes.CDLL(sys.argv[1]).time_calls
time_calls.restype = ctypes.c_double

CALLS = {
    "axpy": lambda: kb.axpy(2, x, y),
    "dot": lambda: kb.dot(x, y, result),
    "dot, new result": lambda: kb.dot(x, y),
    "gemv": lambda: kb.gemv(a, y, z),
    "gemm": lambda: kb.gemm(a, b, c),
    "matmul": lambda: kb.matmul(stack_a, stack_b, stack_c),
    "matmul, new result": lambda: kb.matmul(stack_a, stack_b),
    "fused": lambda: step(2, x, y, results=result),
    "fused, new result": lambda: step(2, x, y),
}


def from_cpp(name):
    return time_calls(name.split(",")[0].encode(), BURST, ctypes.c_void_p(queue.int_ptr), buffers, N)


def from_python(name):
    call, start = CALLS[name], time.perf_counter()
    for _ in range(BURST):
        call()
    return time.perf_counter() - start


def microseconds(burst, name):
    gate = cl.UserEvent(queue.context)
    cl.enqueue_barrier(queue, wait_for=[gate])
    seconds = burst(name)
    gate.set_status(cl.command_execution_status.COMPLETE)
    queue.finish()
    return 1e6 * seconds / BURST


print(f"{queue.device.name}\n{'median, us a call':<20}{'C++':>8}{'Python':>8}{'extra':>8}")
for name in CALLS:
    pairs = [(microseconds(from_cpp, name), microseconds(from_python, name)) for _ in range(BURSTS)]
    cpp, python = map(statistics.median, zip(*pairs, strict=True))
    print(f"{name:<20}{cpp:8.1f}{python:8.1f}{python - cpp:8.1f}")

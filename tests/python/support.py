"""Arrays in every arrangement, amid guards.

Each precision and each stride class is a kernel to compile, so most tests keep to one real and one complex type.
"""

import os
import subprocess
import sys
import textwrap

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array

REAL, COMPLEX = np.dtype(np.float32), np.dtype(np.complex128)
GUARD = 77

# For each: whether the axes lie in reverse order, the step along each, and the padding around it.
ARRANGEMENTS = {
    "C": (False, 1, 0),
    "F": (True, 1, 0),
    "C block": (False, 1, 1),
    "F block": (True, 1, 3),
    "stepped": (False, 2, 1),
    "reversed": (True, -1, 2),
}


def on_host(array):
    """The elements of any array. PyOpenCL's own `get` takes only contiguous ones."""
    if not isinstance(array, cl_array.Array):
        return np.array(array)
    if array.size == 0:
        return np.empty(array.shape, array.dtype)
    memory = np.empty(array.base_data.size, np.uint8)
    array.finish()
    cl.enqueue_copy(array.queue, memory, array.base_data)
    return np.ndarray(array.shape, array.dtype, memory, array.offset, array.strides).copy()


def assert_close(actual, expected):
    actual = on_host(actual)
    assert actual.shape == np.shape(expected)
    tolerance = {"float16": 2e-3, "bfloat16": 2e-2, "float32": 2e-5, "complex64": 2e-5}.get(actual.dtype.name, 1e-12)
    np.testing.assert_allclose(actual.astype(complex), np.asarray(expected, complex), rtol=tolerance, atol=tolerance)


def run_program(text, driver_may_say="", **variables):
    """Runs Python in a process of its own, which must succeed and be silent otherwise. Returns what it printed."""
    command = [sys.executable, "-c", "import numpy as np, kilnblas as kb\n" + textwrap.dedent(text)]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=600)
    complaints = done.stderr.replace(driver_may_say, "")
    assert (done.returncode, complaints) == (0, ""), f"status {done.returncode}: {done.stderr}"
    return done.stdout


def applied(trans, a):
    return a if trans == "N" else np.swapaxes(a.conj() if trans == "C" else a, -1, -2)


class Arrays:
    """Makes operands, and checks afterwards that nothing but the outputs has changed."""

    def __init__(self, queue):
        self.queue = queue
        self.random = np.random.default_rng(1)
        self.placed = []

    def choose(self, *choices):
        return choices[self.random.integers(len(choices))]

    def values(self, dtype, *shape):
        real, imaginary = self.random.uniform(-1, 1, (2, *shape))
        return np.asarray(real + 1j * imaginary if np.dtype(dtype).kind == "c" else real).astype(dtype)

    def triangle(self, dtype, n):
        """Well conditioned, whichever triangle is read."""
        return self.values(dtype, n, n) / 4 + 2 * np.eye(n, dtype=dtype)

    def number(self, dtype):
        """Its value, and an argument: that value, or an element on the device."""
        value = self.values(dtype)
        return value[()], self.choose(value[()], value.item(), value.reshape(1), self.place(value, on_device=True))

    def place(self, values, arrangement=None, on_device=None):
        is_reversed, step, padding = ARRANGEMENTS[arrangement or self.choose(*ARRANGEMENTS)]
        shape = [size * abs(step) + 2 * padding for size in values.shape]
        memory = np.full(1 + int(np.prod(shape)), GUARD, values.dtype)
        view = memory[1:].reshape(shape, order="F" if is_reversed else "C")
        view = view[(*(slice(padding, size - padding) for size in shape), ...)]
        view = view[(*[slice(None, None, step)] * values.ndim, ...)]
        view[...] = values
        where = dict(offset=view.ctypes.data - memory.ctypes.data if view.size else 0, strides=view.strides)

        whole, array = memory, view
        if self.choose(True, True, False) if on_device is None else on_device:
            whole = cl_array.to_device(self.queue, memory)
            array = cl_array.Array(self.queue, view.shape, view.dtype, data=whole.base_data, **where)
        self.placed.append((array, whole, memory.copy(), where))
        return array

    def output(self, values):
        """Something to add to and an array that holds it, or zeros and None."""
        return (values, self.place(values)) if self.choose(True, True, False) else (np.zeros_like(values), None)

    def weighted(self, values):
        """What beta * y comes to, and the arguments y and beta."""
        y, placed = self.output(values)
        b, beta = (0, 0) if placed is None else self.number(values.dtype)
        return b * y, placed, beta

    def check(self, *outputs_and_expectations):
        outputs, expectations = outputs_and_expectations[::2], outputs_and_expectations[1::2]
        for output, expected in zip(outputs, expectations, strict=True):
            assert_close(output, expected)
        self.queue.finish()
        for array, whole, before, where in self.placed:
            if any(array is output for output in outputs):
                np.ndarray(array.shape, array.dtype, before, **where)[...] = on_host(array)
            assert on_host(whole).tobytes() == before.tobytes(), "an input or a guard has changed"
        self.placed.clear()

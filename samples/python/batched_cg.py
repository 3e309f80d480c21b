"""Solves ten thousand small systems at once by conjugate gradients.

Each row of an array belongs to one system. The scalars stay on the device, with a number for each system, so the loop
never waits, and a system that has converged is skipped from then on.
"""

import sys
from typing import Any

import numpy as np
import pyopencl.array as cl_array
from numpy.typing import NDArray

import kilnblas as kb
from kilnblas import fused
from kilnblas.fused import In, InOut, Real, Value

SYSTEMS, N, MOST_STEPS = 10_000, 16, 40
TOLERANCE = 1e-5  # of the residual's norm, relative to that of b


@fused.define
def start(b: In, x: InOut, r: InOut, p: InOut) -> tuple[Value, Value, int]:
    x[...] = 0
    r[...] = p[...] = b
    bb = fused.norm2(b)
    return TOLERANCE**2 * bb, bb, 0  # the goal, |r|^2 and the steps so far


@fused.define
def multiply(goal: Real, rr: Real, row: In, p: In) -> Value:
    fused.skip_if(rr <= goal)
    return fused.dot(row, p)


@fused.define
def advance(goal: Real, rr: Real, steps: Real, ap: In, x: InOut, r: InOut, p: InOut) -> tuple[Value, Value]:
    fused.skip_if(rr <= goal)
    alpha = rr / fused.dot(p, ap)
    x += alpha * p
    r -= alpha * ap
    new_rr = fused.norm2(r)
    p[...] = r + new_rr / rr * p
    return new_rr, steps + 1


def solve(a: cl_array.Array, b: cl_array.Array) -> tuple[NDArray[Any], NDArray[Any]]:
    """Returns the solutions, and the number of steps that each took."""
    x, r, p, ap = (cl_array.empty_like(b) for _ in range(4))
    state = cl_array.empty(b.queue, (3, len(b)), b.dtype)
    goal, rr, steps = state[0], state[1], state[2]
    start(b, x, r, p, axis=-1, results=state)
    for _ in range(MOST_STEPS):
        # All the rows of a matrix share their system's scalars and its p.
        multiply(goal[:, None], rr[:, None], a, p[:, None, :], axis=-1, results=ap)
        advance(goal, rr, steps, ap, x, r, p, axis=-1, results=state[1:])
    return x.get(), steps.get()


def main() -> None:
    # Positive definite matrices, from nearly the identity to a condition number of about 40.
    random = np.random.default_rng(0)
    factors = random.standard_normal((SYSTEMS, N, N)) * np.geomspace(0.01, 0.8, SYSTEMS)[:, None, None]
    a = (np.eye(N) + factors @ factors.swapaxes(1, 2)).astype(np.float32)
    b = random.standard_normal((SYSTEMS, N), np.float32)

    queue = kb.default_queue()
    x, steps = solve(cl_array.to_device(queue, a), cl_array.to_device(queue, b))

    residuals = np.einsum("sij,sj->si", a, x, dtype=np.float64) - b
    worst = np.max(np.linalg.norm(residuals, axis=1) / np.linalg.norm(b, axis=1))
    print(f"{SYSTEMS} systems took {steps.min():.0f} to {steps.max():.0f} steps. The worst residual is {worst:.1e}.")
    if not (worst < 2 * TOLERANCE and steps.min() < steps.max() < MOST_STEPS):
        sys.exit("The systems did not each stop at a solution.")


if __name__ == "__main__":
    main()

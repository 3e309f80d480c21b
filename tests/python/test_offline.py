"""A routine that was recorded or prepared brings all that the package runs for it."""

import os
import subprocess

import pytest
from support import run_program

PRELUDE = """
import pyopencl.array as cl_array
from kilnblas import fused

def ones(*shape, dtype=np.float32):
    return cl_array.to_device(kb.default_queue(), np.ones(shape, dtype))

def require(array, value):
    assert (array.get() == value).all()

@fused.define
def add_unless(stop: fused.Real, x: fused.In, y: fused.InOut):
    fused.skip_if(stop > 0)
    y += x
    return fused.sum(y)

@fused.define
def share(stop: fused.Real, x: fused.In, y: fused.InOut):
    fused.skip_if(stop > 1)
    y[...] = x / fused.sum(x)
    return fused.max(y)
"""

# Short and long vectors, along each axis, broadcast, strided and in place.
EVERY_AXIS = """
for shape in (4,), (300, 2), (2, 64, 8), (2, 2048), (1, 2**18):
    for axis in range(len(shape)):
        y = ones(*shape)
        for x in ones(*shape), ones(shape[-1]), ones(*shape[:-1], 2 * shape[-1])[..., ::-2], y:
            assert np.allclose(share(ones(1), x, y, axis=axis).get(), 1 / shape[axis])
share(ones(3), ones(4), ones(3, 4), axis=-1, results=ones(6)[::2])
"""

EVERY_PRODUCT = """
for shape in (8, 32), (1, 32), (32,), (3, 8, 32), (300, 2, 32), (300, 1, 32):
    require(kb.matmul(ones(*shape), ones(32, 16)), 32)
    require(kb.matmul(ones(*shape), ones(32)), 32)
require(kb.matmul(ones(8, 64)[::2, ::2], ones(32, 16)[::-1]), 32)
require(kb.matmul(ones(8, 0), ones(0, 16)), 0)
"""

# Single and stacked, small and blocked, in each order, and converted on the host.
EVERY_SYSTEM = """
for shape in (1, 1), (5, 5), (300, 4, 4), (70, 70), (2, 40, 40):
    a = np.broadcast_to(np.eye(shape[-1], dtype=np.float32) + 1 / 64, shape)
    on_device = cl_array.to_device(kb.default_queue(), a.copy())
    swapped = cl_array.to_device(kb.default_queue(), a.astype(">f4", order="C"))
    for each in a, a.swapaxes(-1, -2).copy().swapaxes(-1, -2), on_device, on_device[..., ::-1, ::-1], swapped:
        {}
"""


def solver_story(call):
    return "each = np.eye(3, dtype=np.float32)\n" + call, EVERY_SYSTEM.format(call)


# One call to record, and others that must then run.
STORIES = {
    "matmul of matrices": ("kb.matmul(ones(8, 32), ones(32, 16))", EVERY_PRODUCT),
    "matmul of vectors": ("kb.matmul(ones(32), ones(32))", EVERY_PRODUCT),
    "int8": (
        "kb.matmul(ones(4, 4, dtype=np.int8), ones(4, 4, dtype=np.int8))",
        "require(kb.matmul(ones(8, 8, dtype=np.int8)[::2, ::2], ones(4, dtype=np.int8)), 4)",
    ),
    "a new output": ("kb.ger(ones(4), ones(4), ones(4, 4))", "require(kb.ger(ones(9), ones(5)), 1)"),
    "a complex scalar": (
        "kb.scal(2, ones(4, dtype=np.complex64))",
        "require(kb.scal(2j, ones(4, dtype=np.complex64)), 2j)",
    ),
    "a formula": (
        "add_unless(0, ones(4), ones(4), results=ones(1))",
        "require(add_unless(0, ones(8)[::2], ones(4)), 8)",
    ),
    "a formula along an axis": ("share(0, ones(2, 4), ones(2, 4), axis=-1, results=ones(2))", EVERY_AXIS),
    "a reduction as a value": ("share(0, ones(4), ones(4))", "require(share(0, ones(2**18), ones(2**18)), 2**-18)"),
    "sets of vectors": (
        "fused.kernels.block_axpy(ones(2, 1), ones(2, 4), ones(1, 4), alpha=-1)",
        "require(fused.kernels.block_axpy(ones(3, 2), ones(3, 9), ones(2, 9), alpha=2), 7)",
    ),
    "cholesky": solver_story("kb.linalg.cho_solve(kb.linalg.cho_factor(each), each)"),
    "lu": solver_story("kb.linalg.lu_solve(kb.linalg.lu_factor(each), kb.linalg.inv(each))"),
    "qr": solver_story("kb.linalg.qr(each[..., :3], 'complete'), kb.linalg.qr(each)"),
    "lstsq": solver_story("for part in each, each[..., :3], each[..., :3, :]: kb.linalg.lstsq(part, part)"),
}


@pytest.mark.parametrize(("recorded", "offline"), STORIES.values(), ids=STORIES)
def test_a_recorded_routine_serves_every_call_offline(tmp_path, recorded, offline):
    if "KILN_PROGRAM" not in os.environ:
        pytest.skip("the kiln program is not built")
    manifest, bundle = str(tmp_path / "manifest"), str(tmp_path / "bundle")
    run_program(PRELUDE + recorded, KILN_RECORD=manifest)
    subprocess.run([os.environ["KILN_PROGRAM"], "compile", manifest, "-o", bundle], check=True)
    run_program(PRELUDE + offline, KILN_BUNDLE=bundle, KILN_OFFLINE="1", KILN_CACHE="off")


def test_no_call_of_a_prepared_routine_builds():
    # The log would tell of a build.
    run_program(PRELUDE + "import os\nkb.prepare('sgemm')\nos.environ['KILN_LOG'] = '1'" + EVERY_PRODUCT)


def test_a_solver_is_prepared_by_its_name_in_lapack():
    prepare = "import os\nkb.prepare('sgesv')\nos.environ['KILN_LOG'] = '1'"
    run_program(PRELUDE + prepare + EVERY_SYSTEM.format("kb.linalg.solve(each, each)"))


def test_no_call_of_a_prepared_formula_builds():
    prepare = "import os\nshare.prepare(np.float32, along_axis=True)\nos.environ['KILN_LOG'] = '1'"
    run_program(PRELUDE + prepare + EVERY_AXIS)

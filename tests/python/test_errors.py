import os
import pickle
import re
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest
from support import COMPLEX, REAL

import kilnblas as kb


@pytest.fixture
def given(arrays):
    def on_device(dtype, *shape):
        return arrays.place(arrays.values(dtype, *shape), "C", on_device=True)

    other_context = cl.Context([arrays.queue.device])
    x, other = on_device(REAL, 4), cl.CommandQueue(other_context)
    return SimpleNamespace(
        other_context=other_context,  # on Intel's CPU runtime, its queue does not hold it
        x=x,
        y=on_device(REAL, 4),
        z=on_device(COMPLEX, 4),
        a=on_device(REAL, 3, 4),
        square=on_device(REAL, 4, 4),
        complex=on_device(COMPLEX, 4, 4),
        bytes=on_device(np.int8, 4, 4),
        host=arrays.place(arrays.values(REAL, 4), on_device=False),
        foreign=cl_array.to_device(other, np.ones(4, REAL)),
        view_of_x=lambda **where: cl_array.Array(arrays.queue, 4, REAL, data=x.base_data, **where),
    )


TYPE_ERRORS = {
    "axpy: x is of type list": lambda g: kb.axpy(1, [1.0] * 4, g.y),
    "axpy: y is of type NoneType": lambda g: kb.axpy(1, g.x, None),
    "axpy: y has dtype complex128, but must have float32": lambda g: kb.axpy(1, g.x, g.z),
    "axpy: alpha is complex, but must be real": lambda g: kb.axpy(1j, g.x, g.host),
    "axpy: alpha is of type str": lambda g: kb.axpy("2", g.x, g.y),
    "axpy: alpha has dtype complex128, but must have float32": lambda g: kb.axpy(g.z[0], g.x, g.y),
    "asum: x has dtype int64, but must have float32, float64, complex64": lambda g: kb.asum(np.arange(4)),
    "nrm2: x has dtype >f4": lambda g: kb.nrm2(np.ones(4, ">f4")),
    "dot: x has dtype complex128": lambda g: kb.dot(g.z, g.z),
    "spmv: a has dtype complex128": lambda g: kb.spmv(g.z[:3], g.z[:2]),
    "herk: alpha is complex": lambda g: kb.herk(g.complex, alpha=1j),
    "trsv: lower is of type str": lambda g: kb.trsv(g.square, g.x, lower="U"),
    "gbmv: kl is of type float": lambda g: kb.gbmv(g.a, g.x, kl=1.0, ku=1),
    "scal: queue is of type": lambda g: kb.scal(2, g.x, queue=g.x.context),
    "scal: wait_for is of type int": lambda g: kb.scal(2, g.x, wait_for=1),
    "scal: wait_for holds an object of type int": lambda g: kb.scal(2, g.x, wait_for=[1]),
    "prepare: selection is of type list": lambda g: kb.prepare(["sgemm"]),
}

VALUE_ERRORS = {
    "axpy: y has shape (3,), but must have shape (4,)": lambda g: kb.axpy(1, g.x, g.y[:3]),
    "dsdot: x has shape (3, 4), but must have one dimension": lambda g: kb.dsdot(g.a, g.a),
    "scal: alpha has shape (4,), but must have one element": lambda g: kb.scal(g.y, g.x),
    "scal: alpha is too large": lambda g: kb.scal(10**400, g.x),
    "scal: x is written, but is read-only": lambda g: kb.scal(2, np.broadcast_to(g.host, 4)),
    "scal: x is written, but its elements overlap": lambda g: kb.scal(2, g.view_of_x(strides=(0,))),
    "scal: x reaches from byte -12 to byte 4": lambda g: kb.scal(2, g.view_of_x(strides=(-4,))),
    "scal: x reaches from byte 8 to byte 24, but its memory has 20": lambda g: kb.scal(2, g.view_of_x(offset=8)),
    "scal: the offset and strides of x must be multiples of 4": lambda g: kb.scal(2, g.view_of_x(offset=2)),
    "scal: x has no queue": lambda g: kb.scal(2, g.x.with_queue(None)),
    "scal: an event of wait_for belongs to another": lambda g: kb.scal(2, g.x, wait_for=g.foreign.events),
    "axpy: x belongs to another context": lambda g: kb.axpy(1, g.foreign, g.y),
    "swap: x and y overlap": lambda g: kb.swap(g.host[1:], g.host[:-1]),
    "iamax: x is empty": lambda g: kb.iamax(g.host[:0]),
    "gemv: x has shape (4,), but must have shape (3,)": lambda g: kb.gemv(g.a, g.x, g.y, trans="T"),
    "gemv: trans is 'H', but must be 'N', 'T' or 'C'": lambda g: kb.gemv(g.a, g.x, trans="H"),
    "gemv: beta is not 0, so y must be given": lambda g: kb.gemv(g.a, g.x, beta=1),
    "gbmv: ku is -1": lambda g: kb.gbmv(g.a, g.x, kl=3, ku=-1),
    "gbmv: a has shape (3, 4), but must have shape (2, 4)": lambda g: kb.gbmv(g.a, g.x, kl=1, ku=0),
    "trsv: a has shape (3, 4), but must be square": lambda g: kb.trsv(g.a, g.x),
    "tpsv: a has 4 elements": lambda g: kb.tpsv(g.y, g.x),
    "trsm: a has shape (4, 4), but must have shape (3, 3)": lambda g: kb.trsm(g.square, g.a),
    "trsm: side is 'L'": lambda g: kb.trsm(g.square, g.a, side="L"),
    "herk: trans is 'T', but must be 'N' or 'C'": lambda g: kb.herk(g.complex, trans="T"),
    "syrk: trans is 'C', but must be 'N' or 'T'": lambda g: kb.syrk(g.complex, trans="C"),
    "syr2k: b has shape (4, 4), but must have shape (3, 4)": lambda g: kb.syr2k(g.a, g.square),
    "sbmv: a has no rows": lambda g: kb.sbmv(np.ones((0, 4), REAL), g.x),
    "dgmm: x has shape (4,), but must have shape (3,)": lambda g: kb.dgmm(g.a, g.x),
    "gemm: a has shape (3, 4) and b has shape (3, 4), so their inner sizes are 4 and 3": lambda g: kb.gemm(g.a, g.a),
    "gemm: c has shape (4, 4), but must have shape (3, 4)": lambda g: kb.gemm(g.a, g.square, g.square),
    "alpha is 4000000000, but must be a whole number": lambda g: kb.gemm(g.bytes, g.bytes, alpha=4e9),
    "whose stacks do not broadcast": lambda g: kb.matmul(np.ones((2, 4, 4)), np.ones((3, 4, 4))),
    "sgmm": lambda g: kb.prepare("sgmm"),
}


@pytest.mark.parametrize("message", [*TYPE_ERRORS, *VALUE_ERRORS])
def test_an_error_names_the_argument_and_nothing_is_written(arrays, given, message):
    with pytest.raises(TypeError if message in TYPE_ERRORS else ValueError, match=re.escape(message)):
        (TYPE_ERRORS | VALUE_ERRORS)[message](given)
    arrays.check()


def test_what_the_device_lacks_is_an_error_with_a_status(queue, monkeypatch):
    monkeypatch.setenv("KILN_DISABLE", "double")
    context = cl.Context([queue.device])
    with pytest.raises(kb.UnsupportedError, match="dscal: .* has no double precision$") as raised:
        kb.scal(2, np.ones(4), queue=cl.CommandQueue(context))
    assert pickle.loads(pickle.dumps(raised.value)).status == cl.status_code.INVALID_DEVICE


def test_importing_needs_no_device_and_a_call_says_what_is_wrong():
    program = "import kilnblas, numpy; print('imported'); kilnblas.nrm2(numpy.ones(4))"
    environment = os.environ | {"KILN_DEVICE": "no such device"}
    finished = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert finished.stdout == "imported\n"
    assert "KILN_DEVICE" in finished.stderr.splitlines()[-1]

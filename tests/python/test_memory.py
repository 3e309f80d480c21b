"""Where arrays lie: overlap, copies, allocators and contexts."""

import gc
import time

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pyopencl.tools as cl_tools
import pytest
from pyopencl.characterize import has_coarse_grain_buffer_svm
from support import COMPLEX, REAL, assert_close, on_host

import kilnblas as kb
from kilnblas import _arrays


@pytest.fixture
def copies(monkeypatch):
    """The sizes of the buffers that calls make for copies of device arrays."""
    sizes, scratch = [], _arrays.scratch
    monkeypatch.setattr(_arrays, "scratch", lambda queue, size: sizes.append(size) or scratch(queue, size))
    return sizes


def test_what_blas_can_describe_is_not_copied(arrays, rounds, copies):
    a, x = arrays.values(REAL, 6, 6), arrays.values(REAL, 6)
    for _ in rounds:
        pa, pb, pc = (arrays.place(a, arrays.choose("C", "F", "C block", "F block"), True) for _ in range(3))
        px, py = (arrays.place(x, on_device=True) for _ in range(2))
        kb.gemv(pa, px, py)
        kb.axpy(1, px, py)
        kb.axpy(1, py, py)
        arrays.check(kb.gemm(pa, pb, pc, trans_b="T"), a @ a.T, py, 2 * (a @ x + x))
    assert copies == []
    kb.gemv(arrays.place(a, "stepped", True), px, py)
    assert copies == [a.nbytes]


def test_parts_of_one_matrix_are_not_copied(arrays, copies):
    expected = arrays.values(REAL, 9, 9)
    a = cl_array.to_device(arrays.queue, expected)
    kb.gemm(a[3:, :3], a[:3, 3:], a[3:, 3:], alpha=-1, beta=1)
    kb.axpy(1, a[:, 0], a[:, 1])
    expected[3:, 3:] -= expected[3:, :3] @ expected[:3, 3:]
    expected[:, 1] += expected[:, 0]
    assert_close(a, expected)
    assert copies == []


@pytest.mark.parametrize("on_device", [False, True])
@pytest.mark.parametrize(
    "steps",
    [
        lambda a, get: kb.matmul(get(a), get(a), a),
        lambda a, get: kb.gemm(get(a[1:5, 1:5]), get(a[:4, :4]), a[2:, 2:], beta=1),
        lambda a, get: kb.gemv(get(a), get(a[0]), a[0]),
        lambda a, get: kb.axpy(2, get(a[0, :5]), a[0, 1:]),
        lambda a, get: kb.axpy(2, get(a[0, ::-1]), a[0]),
        lambda a, get: kb.copy(get(a[0]), a[0]),
        lambda a, get: kb.scal(get(a[0, 0]), a[0]),
        lambda a, get: kb.dot(get(a[0]), get(a[1]), a[0, 2:3]),
        lambda a, get: kb.omatcopy(get(a), a, trans="T"),
        lambda a, get: kb.omatadd(get(a), get(a.T), a),
    ],
)
def test_an_input_that_overlaps_the_output_is_read_first(arrays, on_device, steps):
    values = arrays.values(REAL, 6, 6)
    shared, apart = (arrays.place(values, "C", on_device) for _ in range(2))
    steps(shared, lambda view: view)
    steps(apart, on_host)
    assert_close(shared, on_host(apart))


def test_sub_buffers_overlap_like_their_parent(arrays):
    x = arrays.values(REAL, 4096)
    whole = cl_array.to_device(arrays.queue, x)
    start = arrays.queue.device.mem_base_addr_align // 8
    part = cl_array.Array(arrays.queue, 2048, REAL, data=whole.base_data[start:])
    with pytest.raises(ValueError, match="x and y overlap"):
        kb.swap(whole[:2048], part)
    assert_close(kb.copy(whole[:2048], part), x[:2048])


def test_inputs_may_be_read_only_or_broadcast(arrays):
    x = arrays.values(REAL, 6)
    rows = cl_array.Array(arrays.queue, (4, 6), REAL, data=cl_array.to_device(arrays.queue, x).data, strides=(0, 4))
    for a in (np.broadcast_to(x, (4, 6)), rows):
        assert_close(kb.gemv(a, x), np.full(4, x @ x))
        assert_close(kb.asum(a[:, 0]), 4 * abs(x[0]))


def test_complex_numbers_may_start_at_any_real(arrays):
    x = arrays.values(np.float64, 9)
    reals = cl_array.to_device(arrays.queue, x)
    kb.scal(2j, cl_array.Array(arrays.queue, 4, COMPLEX, data=reals.data, offset=8, events=reals.events))
    assert_close(reals, [x[0], *(2j * x[1:].view(COMPLEX)).view(np.float64)])


def test_a_result_is_on_the_device_if_any_array_is(arrays):
    x = arrays.values(REAL, 5)
    assert type(kb.dot(x, x)) is np.float32
    assert type(kb.copy(x, queue=arrays.queue)) is np.ndarray
    assert kb.dot(x, cl_array.to_device(arrays.queue, x)).queue is arrays.queue


def test_a_result_comes_from_the_allocator_of_its_inputs(arrays):
    pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(arrays.queue))
    x = arrays.values(REAL, 5)
    pooled = cl_array.to_device(arrays.queue, x, allocator=pool)
    copied = kb.copy(pooled)
    assert pool.active_blocks == 2
    assert_close(copied.get(), x)


def test_svm(arrays):
    if not has_coarse_grain_buffer_svm(arrays.queue.device):
        pytest.skip("the device has no SVM")
    allocator = cl_tools.SVMAllocator(arrays.queue.context, queue=arrays.queue)
    x = arrays.values(REAL, 9)
    shared = cl_array.to_device(arrays.queue, x, allocator=allocator)
    assert_close(kb.copy(shared[::-2]).get(), x[::-2])


def test_the_last_queue_or_array_releases_a_context(queue):
    context = cl.Context([queue.device])
    unused = context.reference_count
    first, second = cl.CommandQueue(context), cl.CommandQueue(context)
    x = cl_array.to_device(first, np.ones(5, REAL))
    assert kb.dot(x, x).get() == 5
    assert kb.dot(x, x, queue=second).get() == 5
    del first, x
    gc.collect()
    assert context.reference_count > unused + 1
    del second
    gc.collect()
    deadline = time.monotonic() + 60  # a driver's threads let go of finished commands in their own time
    while context.reference_count > unused and time.monotonic() < deadline:
        time.sleep(0.01)
    assert context.reference_count == unused

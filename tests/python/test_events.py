"""The order of calls, and other threads."""

import contextlib
import gc
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pyopencl.tools as cl_tools
import pytest
from pyopencl.characterize import has_coarse_grain_buffer_svm
from support import REAL, assert_close

import kilnblas as kb
from kilnblas import fused

COMPLETE = cl.command_execution_status.COMPLETE

# NVIDIA's compiler has something to say about every kernel, and some cases have PyOpenCL build their own.
pytestmark = pytest.mark.filterwarnings("ignore::pyopencl.CompilerWarning")


@contextlib.contextmanager
def closed_gate(queue):
    gate = cl.UserEvent(queue.context)
    try:
        yield gate
    finally:
        gate.set_status(COMPLETE)


def filled(queue, value, shape=8):
    return cl_array.to_device(queue, np.full(shape, value, REAL))


def test_a_call_follows_the_events_of_its_arrays_and_its_wait_list(unordered_queue):
    x, y, z, alpha = (filled(unordered_queue, 0, shape) for shape in (8, 8, 8, 1))
    with closed_gate(unordered_queue) as gate:

        def fill_later(array, value):
            return cl.enqueue_fill_buffer(unordered_queue, array.data, REAL.type(value), 0, array.nbytes, [gate])

        x.add_event(fill_later(x, 2))
        alpha.add_event(fill_later(alpha, 3))
        kb.axpy(alpha, x, y)
        kb.scal(5, z, wait_for=[fill_later(z, 1)])
        assert y.events[-1].command_execution_status != COMPLETE
    assert_close(y.get(), np.full(8, 6))
    assert_close(z.get(), np.full(8, 5))


def test_a_write_follows_an_earlier_read_on_another_queue(queue):
    first, second = cl.CommandQueue(queue.context), cl.CommandQueue(queue.context)
    x = filled(queue, 1)
    with closed_gate(queue) as gate:
        copied = kb.copy(x, queue=first, wait_for=[gate])
        kb.scal(2, x, queue=second)
    assert_close(x.get(), np.full(8, 2))
    assert_close(copied.get(), np.full(8, 1))


def give_time_to_overtake(*queues):
    for queue in queues:
        queue.flush()
    time.sleep(0.1)


def overwrite_with_own_kernel(x):
    source = "kernel void overwrite(global float* x) { x[get_global_id(0)] = 5; }"
    cl.Program(x.context, source).build().overwrite(x.queue, x.shape, None, x.data)


def overwrite_with_set(x):
    x.set(np.full(x.shape, 5, REAL), async_=True)


@pytest.mark.parametrize("overwrite", [overwrite_with_set, overwrite_with_own_kernel])
@pytest.mark.parametrize("route", ["argument", "view", "out of order"])
def test_pyopencl_overwrites_an_input_only_after_the_call(request, queue, overwrite, route):
    other = cl.CommandQueue(queue.context)
    home = request.getfixturevalue("unordered_queue") if route == "out of order" else cl.CommandQueue(queue.context)
    overwrite(filled(home, 0))  # so that it is compiled
    x, alpha, y = filled(home, 1), filled(home, 2, 1), filled(other, 0)
    with closed_gate(queue) as gate:
        if route == "view":
            kb.axpy(alpha.with_queue(other), x.with_queue(other)[::-1], y, wait_for=[gate])
        else:
            kb.axpy(alpha, x, y, queue=other if route == "argument" else home, wait_for=[gate])
        overwrite(x)
        overwrite(alpha)
        give_time_to_overtake(home)
    home.finish()
    assert_close(y.get(), np.full(8, 2))
    assert_close(x.get(), np.full(8, 5))


@pytest.mark.parametrize("age", ["young", "old"])
def test_a_view_of_a_finished_array_takes_a_place_in_the_queue_of_its_base(queue, age):
    home, other = cl.CommandQueue(queue.context), cl.CommandQueue(queue.context)
    y = filled(other, 0)
    gc.collect()
    x = filled(home, 1)
    if age == "old":
        gc.collect()
    for _ in range(2):  # the second call knows the base already
        x.set(np.ones(8, REAL))
        x.finish()
        view = x.with_queue(other)
        with closed_gate(queue) as gate:
            kb.copy(view[::-1], y, wait_for=[gate])
            overwrite_with_set(x)
            give_time_to_overtake(home)
        assert_close(y.get(), np.full(8, 1))


def test_an_array_that_has_moved_leaves_its_old_queue_free(queue):
    home, other = cl.CommandQueue(queue.context), cl.CommandQueue(queue.context)
    x = filled(home, 1)
    x.finish()
    x = x.with_queue(other)
    with closed_gate(queue) as gate:
        kb.scal(2, x[::-1], wait_for=[gate])
        assert_close(filled(home, 3).get(), np.full(8, 3))


def test_a_user_event_may_say_that_an_input_is_ready(queue):
    home, other, producer = (cl.CommandQueue(queue.context) for _ in range(3))
    x, y = filled(home, 0), filled(other, 0)
    with closed_gate(queue) as gate:
        kb.copy(x, y, wait_for=[gate])
        unrelated = cl_array.to_device(home, np.ones(8, REAL), async_=True)
        give_time_to_overtake(home, other)
        cl.enqueue_copy(producer, x.data, np.full(8, 7, REAL))
    assert_close(y.get(), np.full(8, 7))
    assert_close(unrelated.get(), np.full(8, 1))


def test_pyopencl_reads_an_output_before_or_after_the_call_as_it_is_written(queue):
    y, other = filled(queue, 1), cl.CommandQueue(queue.context)
    kb.scal(1, y + 1).get()  # so that they are compiled
    with closed_gate(queue) as gate:
        cl.enqueue_barrier(queue, wait_for=[gate])
        before = y + 1
        kb.scal(3, y, queue=other)
        give_time_to_overtake(other)
    with closed_gate(queue) as gate:
        kb.scal(3, y, queue=other, wait_for=[gate])
        after = y + 1
        give_time_to_overtake(queue)
    assert_close(before.get(), np.full(8, 2))
    assert_close(after.get(), np.full(8, 10))


def test_queues_that_share_no_array_do_not_wait_for_each_other(queue):
    first, second = cl.CommandQueue(queue.context), cl.CommandQueue(queue.context)
    x, y = filled(first, 1), filled(second, 1)
    with closed_gate(queue) as gate:
        kb.scal(2, x, wait_for=[gate])
        assert_close(kb.scal(3, y).get(), np.full(8, 3))


@pytest.mark.parametrize("kind", ["buffer", "svm"])
def test_a_pool_gets_a_block_back_only_after_the_call(queue, kind):
    if kind == "svm" and not has_coarse_grain_buffer_svm(queue.device):
        pytest.skip("the device has no SVM")
    other, third = cl.CommandQueue(queue.context), cl.CommandQueue(queue.context)
    if kind == "svm":
        pool = cl_tools.SVMPool(cl_tools.SVMAllocator(queue.context, queue=queue))
    else:
        # The allocator migrates each new block in its queue, which must come before the block is filled.
        pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(third))
    for block in [pool(32), pool(32)]:
        block.release()
    third.finish()
    x, y = cl_array.to_device(queue, np.ones(8, REAL), allocator=pool), filled(other, 0)
    with closed_gate(queue) as gate:
        temporary = kb.copy(x, queue=other, wait_for=[gate])
        kb.axpy(1, temporary, y)
        del x, temporary
        gc.collect()
        blocks = [pool(32), pool(32)]
        assert pool.active_blocks == 4
        fills = [cl.enqueue_copy(third, block, np.full(8, 5, REAL), is_blocking=False) for block in blocks]
        cl.wait_for_events(fills)
    assert_close(y.get(), np.full(8, 1))
    gc.collect()
    assert pool.active_blocks == 2


@pytest.mark.parametrize("origin", ["home", "other"])
def test_a_pool_of_two_queues_gets_a_block_back_only_after_the_call(queue, origin):
    other = cl.CommandQueue(cl.Context([queue.device]))
    pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(other))
    y = kb.copy(cl_array.to_device(other, np.zeros(8, REAL), allocator=pool))  # while the context has one queue
    home = cl.CommandQueue(other.context)  # which no call is given
    x = cl_array.to_device(home if origin == "home" else other, np.ones(8, REAL), allocator=pool)
    x.finish()
    x = x.with_queue(other)
    pool(32).release()  # a new block would be migrated behind the gate
    other.finish()
    with closed_gate(other) as gate:
        cl.enqueue_barrier(other, wait_for=[gate])
        kb.copy(x, y)
        del x
        later = cl_array.to_device(home, np.full(8, 5, REAL), allocator=pool, async_=True)
        give_time_to_overtake(home)
    assert_close(y.get(), np.full(8, 1))
    assert_close(later.get(), np.full(8, 5))


def test_a_pool_reuses_a_block_at_once_if_its_context_has_one_queue(queue):
    queue = cl.CommandQueue(cl.Context([queue.device]))
    pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(queue))
    x, y, z = (cl_array.to_device(queue, np.ones(8, REAL), allocator=pool) for _ in range(3))
    with closed_gate(queue) as gate:
        cl.enqueue_barrier(queue, wait_for=[gate])
        kb.copy(x, y)
        del y
        assert pool.active_blocks == 2
        kb.copy(x, z, wait_for=[gate])
        del z
        assert pool.active_blocks == 2


@pytest.mark.parametrize("is_pooled", [True, False])
@pytest.mark.parametrize("home", ["the call's", "another", "out of order"])
def test_a_call_makes_its_output_while_a_user_event_holds_up_the_allocator(request, queue, home, is_pooled):
    if home == "out of order":
        held = request.getfixturevalue("unordered_queue")
    else:
        held = queue if home == "the call's" else cl.CommandQueue(queue.context)
    allocator = cl_tools.ImmediateAllocator(held)
    if is_pooled:
        allocator = cl_tools.MemoryPool(allocator)
    x = cl_array.empty(queue, 8, REAL, allocator=allocator)
    held.finish()
    x.set(np.full(8, 3, REAL))
    with closed_gate(queue) as gate:
        cl.enqueue_barrier(held, wait_for=[gate])
        outputs = [kb.copy(x), kb.dot(x, x), kb.copy(x[:0])]
    outputs.append(kb.copy(outputs[0]))  # the driver may still be working through what was held up
    held.finish()
    for output, expected in zip(outputs, [np.full(8, 3), 72, [], np.full(8, 3)], strict=True):
        assert output.allocator is allocator
        assert_close(output.get(), expected)


def test_a_new_output_comes_from_the_pool_while_the_device_is_busy(queue):
    pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(queue))
    a = cl_array.to_device(queue, np.ones((256, 256), REAL), allocator=pool)
    products = [kb.matmul(a, a) for _ in range(20)]
    assert pool.active_blocks == 1 + len(products)


def test_a_call_that_drops_the_last_memory_of_a_context_does_not_wait_for_a_gate(queue):
    other = cl.CommandQueue(cl.Context([queue.device]))
    pool = cl_tools.MemoryPool(cl_tools.ImmediateAllocator(other))
    x = filled(queue, 1)
    with closed_gate(other) as gate:
        kb.scal(2, cl_array.to_device(other, np.ones(8, REAL), allocator=pool), wait_for=[gate])
    other.finish()
    del other, pool, gate
    with closed_gate(queue) as gate:
        kb.scal(3, x, wait_for=[gate])
    assert_close(x.get(), np.full(8, 3))


def test_the_host_memory_of_a_buffer_outlives_the_call(queue):
    host, y = np.ones(8, REAL), filled(queue, 0)
    alive = weakref.ref(host)
    x = cl_array.Array(queue, 8, REAL, data=cl.Buffer(queue.context, cl.mem_flags.USE_HOST_PTR, hostbuf=host))
    with closed_gate(queue) as gate:
        kb.copy(x, y, wait_for=[gate])
        del x, host
        assert alive() is not None
    assert_close(y.get(), np.full(8, 1))
    gc.collect()
    assert alive() is None


def test_the_copies_of_a_call_are_in_order(unordered_queue):
    a, c = filled(unordered_queue, 1, (8, 8)), filled(unordered_queue, 1, (8, 8))
    with closed_gate(unordered_queue) as gate:
        kb.gemm(a[::2, ::2], a[::2, ::2], c[::2, ::2], beta=1, wait_for=[gate])
    assert_close(c.get(), np.tile([[5, 1], [1, 1]], (4, 4)))


def test_calls_never_wait_and_keep_the_events_few(queue):
    x = filled(queue, 0)
    with closed_gate(queue) as gate:
        y = filled(cl.CommandQueue(queue.context), 0).with_queue(queue)
        x.add_event(cl.enqueue_copy(queue, x.data, np.ones(8, REAL), wait_for=[gate], is_blocking=False))
        for _ in range(50):
            kb.axpy(1, x, y)
        assert len(x.events) <= 2
        assert len(y.events) == 1
    assert_close(y.get(), np.full(8, 50))


@contextlib.contextmanager
def other_thread(action):
    """Lets a thread do something, which it can only if this one gives up the GIL of its own accord."""
    interval, start = sys.getswitchinterval(), threading.Event()
    thread = threading.Thread(target=lambda: start.wait() and action())
    sys.setswitchinterval(1000)
    try:
        thread.start()
        start.set()
        yield
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_other_threads_run_during_a_build(queue):
    @fused.define
    def never_built_before(x: fused.InOut):
        x += 12345

    x, progress = filled(queue, 0), []
    with other_thread(lambda: progress.append("ran")):
        never_built_before(x)
        assert progress == ["ran"]


def test_other_threads_run_during_a_wait(queue):
    x, gate = np.ones(8, REAL), cl.UserEvent(queue.context)
    kb.scal(2, x)
    opener = threading.Timer(0.2, gate.set_status, [COMPLETE])
    opener.start()
    kb.scal(2, x, wait_for=[gate])
    assert_close(x, np.full(8, 4))


def test_threads_share_a_queue_and_inputs(queue):
    x = filled(queue, 1)

    def count_to(n):
        y = filled(queue, 0)
        for _ in range(n):
            kb.axpy(1, x, y)
        return kb.dot(x, y).get()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(count_to, range(100, 108))) == [8 * n for n in range(100, 108)]

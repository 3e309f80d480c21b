"""The order of calls, and other threads."""

import contextlib
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
from support import REAL, assert_close

import kilnblas as kb
from kilnblas import fused

COMPLETE = cl.command_execution_status.COMPLETE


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

import pyopencl as cl
import pytest
from support import Arrays

import kilnblas


@pytest.fixture
def queue():
    queue = kilnblas.default_queue()
    if not queue.device.double_fp_config:
        pytest.skip(f"{queue.device.name} has no double precision")
    return queue


@pytest.fixture
def unordered_queue(queue):
    unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
    if not queue.device.queue_properties & unordered:
        pytest.skip(f"{queue.device.name} has no out-of-order queues")
    return cl.CommandQueue(queue.context, properties=unordered)


@pytest.fixture
def arrays(queue):
    return Arrays(queue)


@pytest.fixture
def rounds():
    """Each round of a test draws other options, sizes and arrangements, from a fixed seed."""
    return range(40)

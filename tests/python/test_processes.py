"""Forks, exits and signals."""

import contextlib
import os
import re
import subprocess
import sys

import pytest
from support import run_program

FORK = """
import gc, os, signal, sys, warnings
import pyopencl as cl, pyopencl.array as cl_array
warnings.simplefilter("ignore", DeprecationWarning)  # of forking with threads
queue = None
{before}
can_release = queue is None or "NVIDIA" not in queue.device.platform.name
if os.fork() != 0:
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
signal.alarm(300)
try:
    print(kb.nrm2(np.array([3, 4], np.float32)))
except kb.Error as error:
    print(error, flush=True)
if not can_release:
    os._exit(0)  # PyOpenCL's own release of the parent's queue does not survive on that driver
x = queue = None
gc.collect()
"""
OWN_QUEUE = "queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))"


@pytest.mark.parametrize(
    "before",
    [
        "kb.nrm2(np.ones(2, np.float32))",
        OWN_QUEUE,
        OWN_QUEUE + "; x = kb.nrm2(cl_array.to_device(queue, np.ones(2, np.float32)))",
    ],
)
def test_a_child_of_a_process_that_used_opencl_is_told_to_spawn(before):
    assert "spawn" in run_program(FORK.format(before=before))


def test_a_child_of_a_process_that_only_imported_works():
    assert run_program(FORK.format(before="")) == "5.0\n"


LATE_IMPORT = """
import os, signal, sys, numpy as np, pyopencl as cl
{parent}
if os.fork() != 0:
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
signal.alarm(300)
{child}
import kilnblas as kb
try:
    print(kb.nrm2(np.array([3, 4], np.float32)), flush=True)
except (kb.Error, ValueError) as error:  # KILN_DEVICE may name a device that the child cannot see
    print("refused:", error, flush=True)
    os._exit(0)  # as multiprocessing does. Mesa's exit handler would wait for a thread of the parent
"""


@pytest.mark.parametrize("starter", ["parent", "child"])
def test_a_child_that_is_the_first_to_import_does_not_hang(starter):
    program = LATE_IMPORT.format_map({"parent": "", "child": "", starter: "cl.get_platforms()[0].get_devices()"})
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed == "5.0\n" or (starter == "parent" and printed.startswith("refused:") and "spawn" in printed)


LATE_THREADS = """
import ctypes, os, signal, sys, pyopencl as cl
from concurrent.futures import ThreadPoolExecutor
cl.get_platforms()[0].get_devices()
if os.fork() != 0:
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
signal.alarm(300)
create = ctypes.CDLL(os.environ["C_LIBRARY"]).kilnblasCreate
with ThreadPoolExecutor(3) as threads:
    print(len(set(threads.map(lambda _: create(ctypes.byref(ctypes.c_void_p()), None), range(3)))), flush=True)
os._exit(0)
"""


def test_all_threads_of_such_a_child_get_the_same_answer():
    assert subprocess.run([sys.executable, "-c", LATE_THREADS], capture_output=True, check=True).stdout == b"1\n"


@pytest.mark.parametrize(
    "work",
    [
        "kb.nrm2(x)",
        "kb.prepare('all')",
        "kb.nrm2(x, wait_for=[cl.UserEvent(kb.default_queue().context)])",
    ],
)
def test_a_thread_may_be_in_a_call_at_exit(work):
    program = f"""
        import threading, time, pyopencl as cl
        x = np.ones(2, np.float32)
        kb.nrm2(x)
        def work():
            while True:
                {work}
        for _ in range(2):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.3)
        print("done")
    """
    assert run_program(program) == "done\n"


def test_an_exit_handler_may_wait_for_the_call_of_a_thread():
    program = """
        import atexit, threading
        asked = threading.Event()
        thread = threading.Thread(target=lambda: asked.wait() and print(kb.nrm2(np.ones(4, np.float32))), daemon=True)
        thread.start()
        atexit.register(lambda: asked.set() or thread.join())
    """
    assert run_program(program) == "2.0\n"


def shown_on_a_terminal(program):
    screen, terminal = os.openpty()
    shown = b""
    command = [sys.executable, "-c", "import io, sys, kilnblas as kb\n" + program]
    with subprocess.Popen(command, stderr=terminal) as child:
        os.close(terminal)
        with open(screen, "rb", buffering=0) as reader, contextlib.suppress(OSError):  # Linux's end of file is EIO
            while more := reader.read(4096):
                shown += more
    assert child.returncode == 0, shown
    return shown.decode()


def test_prepare_shows_progress_only_on_the_users_terminal():
    prepare = "kb.prepare('sscal')"
    assert re.fullmatch(r"(\r\[\d+/\d+\] KilnBLAS is building kernels)+\r +\r", shown_on_a_terminal(prepare))
    assert shown_on_a_terminal("sys.stderr = io.StringIO()\n" + prepare) == ""
    assert run_program(prepare) == ""


def test_ctrl_c_stops_prepare(tmp_path):
    program = f"""
        import os, signal, threading, time
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs ignore it
        def interrupt_after_first_kernel():
            while not os.listdir({str(tmp_path)!r}):
                time.sleep(0.001)
            os.kill(os.getpid(), signal.SIGINT)
        threading.Thread(target=interrupt_after_first_kernel).start()
        try:
            kb.prepare("all")
        except KeyboardInterrupt:
            print(kb.nrm2(np.ones(4, np.float32)))
    """
    spoilt_build = "1 error generated.\n"  # from the driver's clang, if the signal meets it at work
    assert run_program(program, spoilt_build, KILN_CACHE="on", KILN_CACHE_DIR=str(tmp_path)) == "2.0\n"
    assert len(list(tmp_path.iterdir())) < 200  # of more than 500

"""Runs the BLAS tests of pygpu, a client that was built for clBLAS and opens libclBLAS.so at run time.

Usage: DEVICE=opencl0:0 LD_LIBRARY_PATH=<build>/lib run.py <build>/lib/libclBLAS.so
"""

import importlib
import importlib.util
import sys
from collections import Counter
from pathlib import Path
from unittest import mock


def cases_of(suite, family):
    """The arguments of each case. Debian's test_<family> calls <family> in a loop, which one failure would end."""
    with mock.patch.object(suite, family) as recorder:
        getattr(suite, f"test_{family}")()
    return [call.args for call in recorder.call_args_list]


def outcome_of(suite, family, arguments):
    suite.numpy.random.seed(0)
    try:
        getattr(suite, family)(*arguments)
    except suite.pytest.skip.Exception as reason:
        print(f"{family}{arguments} was not run: {reason}")
        return "needs double" if "double precision not supported" in str(reason) else "not run"
    except Exception as error:
        print(f"{family}{arguments} failed: {error}")
        return "failed"
    return "passed"


def loaded_libraries():
    """The OpenCL BLAS libraries in this process. pygpu turns to CLBlast, without a word, if it cannot use clBLAS."""
    files = {Path(line.split(maxsplit=5)[-1]) for line in Path("/proc/self/maps").read_text().splitlines()}
    return {file for file in files if file.name.startswith(("libclBLAS.", "libclblast."))}


def main(library):
    for package in ("pygpu", "pytest", "scipy"):
        if importlib.util.find_spec(package) is None:
            print(f"Skipped: {sys.executable} has no {package}; the Debian package is python3-{package}")
            return

    suite = importlib.import_module("pygpu.tests.test_blas")
    families = [name.removeprefix("test_") for name in vars(suite) if name.startswith("test_")]
    outcomes = {f: Counter(outcome_of(suite, f, arguments) for arguments in cases_of(suite, f)) for f in families}
    outcomes["total"] = sum(outcomes.values(), Counter())
    for family, counts in outcomes.items():
        print(f"{family}: {dict(counts)}")

    if (loaded := loaded_libraries()) != {library}:
        sys.exit(f"pygpu should have loaded only {library}, but has {sorted(map(str, loaded))}")
    if any(counts["failed"] > 0 or counts["passed"] + counts["needs double"] == 0 for counts in outcomes.values()):
        sys.exit("every family needs cases that pass, unless the device lacks double, and none that fail")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())

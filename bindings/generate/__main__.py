"""Writes what follows from the table of routines.

By default that is what is checked in, because people read it. CMake asks for the rest when it configures a build.
"""

import argparse
import sys
from pathlib import Path

import c_headers
import c_wrappers
import catalogue
import clblas
import clblas_headers
import clblast_bodies
import clblast_exports
import clblast_headers
import cpp_entries
import cpp_headers
import fortran
import netlib
import python
import python_native
import reference_page
import signatures
from table import BLAS_GROUPS, FUSED, GROUPS, LAPACK

ROOT = Path(__file__).resolve().parents[2]


def checked_in_files() -> dict[str, str]:
    return {
        **{f"include/kiln/blas/{name}": text for name, text in cpp_headers.headers(BLAS_GROUPS).items()},
        "include/kiln/lapack.hpp": cpp_headers.solver_header(LAPACK),
        **{f"include/kilnblas/{group.name}.h": c_headers.header(group) for group in GROUPS},
        **{f"include/{name}": text for name, text in clblas_headers.headers(BLAS_GROUPS).items()},
        **{f"include/clblast/{name}": text for name, text in clblast_headers.headers(BLAS_GROUPS).items()},
        "docs/reference.md": reference_page.page([*BLAS_GROUPS, LAPACK], FUSED),
    }


def build_files() -> dict[str, str]:
    by_hand = ["kilnblas.h", "kilnblas/runtime.h", "kilnblas/types.h"]
    c_declarations = "".join((ROOT / "include" / name).read_text() for name in by_hand)
    return {
        "matrix_routines.inc": catalogue.names([*BLAS_GROUPS, LAPACK]),
        "matrix_kernels.inc": catalogue.kernels([*BLAS_GROUPS, LAPACK]),
        "cpp_entries.cpp": cpp_entries.source(BLAS_GROUPS, "blas"),
        "lapack_entries.cpp": cpp_entries.source([LAPACK], "lapack"),
        "clblas_routines.cpp": clblas.source(BLAS_GROUPS),
        **clblast_bodies.files(BLAS_GROUPS),
        **clblast_exports.files(BLAS_GROUPS),
        "c_wrappers.cpp": c_wrappers.source(GROUPS),
        "netlib_symbols.cpp": netlib.source(GROUPS),
        **signatures.files(BLAS_GROUPS),
        "fortran/kilnblas_interfaces.fi": fortran.interfaces(GROUPS, c_declarations),
        "fortran/kilnblas_specifics.fi": fortran.procedures(GROUPS),
        "python/_routines.py": python.module(BLAS_GROUPS),
        "python/routines.cpp": python_native.source(BLAS_GROUPS),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 bindings/generate", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing, and fail if a checked-in file is stale")
    mode.add_argument("--build", type=Path, metavar="FOLDER", help="write the files of a build into this folder")
    arguments = parser.parse_args()
    folder, files = (arguments.build, build_files()) if arguments.build else (ROOT, checked_in_files())

    status = 0
    for name, text in files.items():
        path = folder / name
        if path.exists() and path.read_text() == text:
            continue  # and so nothing is compiled again
        if arguments.check:
            print(f"{name} is stale: run `{parser.prog}`", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            print(f"Wrote {name}")
    return status


if __name__ == "__main__":
    sys.exit(main())

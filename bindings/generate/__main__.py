"""Writes the C declarations, their definitions, the Fortran interfaces and the Netlib symbols from table.py."""

import argparse
import sys
from pathlib import Path

import c_headers
import c_wrappers
import fortran
import netlib
from table import GROUPS

ROOT = Path(__file__).resolve().parents[2]


def generated_files() -> dict[str, str]:
    types_header = (ROOT / "include/kilnblas/types.h").read_text()
    return {
        **{f"include/kilnblas/{group.name}.h": c_headers.header(group) for group in GROUPS},
        "src/api/c/generated/wrappers.cpp": c_wrappers.source(GROUPS),
        "src/api/netlib/generated/symbols.cpp": netlib.source(GROUPS),
        "bindings/fortran/kilnblas_interfaces.fi": fortran.interfaces(GROUPS, types_header),
        "bindings/fortran/kilnblas_specifics.fi": fortran.procedures(GROUPS),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 bindings/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    only_checks = parser.parse_args().check

    status = 0
    for name, text in generated_files().items():
        path = ROOT / name
        if path.exists() and path.read_text() == text:
            continue
        if only_checks:
            print(f"{name} is stale: run `{parser.prog}`", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
            print(f"Wrote {name}")
    return status


if __name__ == "__main__":
    sys.exit(main())

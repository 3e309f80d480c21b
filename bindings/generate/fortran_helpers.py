"""Writes the Fortran interfaces of the C functions on handles, memory and streams, from their declarations."""

import re
from collections.abc import Iterator

from text import continued

# The module has its own forms of these, and fortran_transfers.py writes the transfers.
BY_HAND = re.compile(r"Create|Prepare|LoadBundle|[GS]et(Vector|Matrix)\w*")
OPAQUE = {"kilnblasHandle_t", "cl_command_queue", "cl_mem", "void*"}


def attributes(c_type: str) -> str:
    if c_type in OPAQUE:
        return "type(c_ptr), value"
    if c_type.endswith("*"):
        return attributes(c_type.removesuffix("*")).replace("value", "intent(out)")
    return f"integer({'c_size_t' if c_type == 'size_t' else 'c_int'}), value"


def interfaces(header: str) -> Iterator[str]:
    for stem, listed in re.findall(r"KILN_API kilnblasStatus_t kilnblas(\w+)\((.*?)\);", header, re.DOTALL):
        if BY_HAND.fullmatch(stem):
            continue
        name = f"kilnblas{stem}"
        types = {parameter: c_type for c_type, parameter in re.findall(r"(\w+\**) (\w+)(?:,|$)", listed)}
        yield "\n".join(
            [
                f"public :: {name}\ninterface",
                continued(f"  integer(c_int) function {name}(", list(types) or [""], ") &"),
                f'      bind(c, name="{name}")\n    import',
                *(f"    {attributes(c_type)} :: {parameter}" for parameter, c_type in types.items()),
                "  end function\nend interface",
            ]
        )

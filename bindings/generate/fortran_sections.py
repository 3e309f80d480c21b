"""Writes what lets any array section stand for an operand: the generic `section_of`, and the calls that use it."""

from collections.abc import Iterator
from itertools import product

from handle import Form, Function
from model import COMPLEX, DOUBLE, DOUBLE_COMPLEX, FLOAT, HALF, INT, INT64, Either, Family, Kind, Operand
from text import continued

# By the part of a specific's name that stands for them.
TYPES = {
    "logical": "logical(c_bool)",
    "half": HALF.fortran,
    "int": INT.fortran,
    "int64": INT64.fortran,
    "float": FLOAT.fortran,
    "double": DOUBLE.fortran,
    "complex": COMPLEX.fortran,
    "double_complex": DOUBLE_COMPLEX.fortran,
}

KINDS = list(product(TYPES.items(), range(3)))


def generic() -> str:
    names = [f"section_of_{name}_rank_{rank}" for (name, _), rank in KINDS]
    return "\n".join(["interface section_of", continued("  module procedure ", names), "end interface"])


def procedures() -> str:
    return "\n".join(line for (name, fortran), rank in KINDS for line in _procedure(name, fortran, rank))


def _procedure(name: str, fortran: str, rank: int) -> Iterator[str]:
    yield f"type(section) function section_of_{name}_rank_{rank}(x) result(found)"
    yield f"  {fortran}, intent(in), target :: x{['', '(:)', '(:, :)'][rank]}"
    yield "  found = section(c_loc(x), storage_size(x) / 8, 0, 0, c_loc(x), c_loc(x))"
    if rank > 0:
        yield "  if (size(x, kind=c_int64_t) == 0) return"
        yield f"  found%rows = {'size(x, 1, c_int64_t)' if rank == 2 else 1}"
        yield f"  found%columns = size(x, {rank}, c_int64_t)"
        yield f"  found%second_column = c_loc(x({'1, ' * (rank - 1)}min(found%columns, 2_c_int64_t)))"
    if rank == 2:
        yield "  found%second_row = c_loc(x(min(found%rows, 2_c_int64_t), 1))"
    yield "end function"


def spacings(function: Function, operand: Operand) -> dict[str, str]:
    """By parameter, the component of an `operand` that holds it. The entries of a few numbers are its columns."""
    if function.form is Form.BATCHED:
        return {}
    found = {operand.spacing: "spacing"} if operand.spacing else {}
    if function.form is Form.STRIDED and operand.has_entries:
        found[operand.stride] = "stride" if operand.spacing else "spacing"
    return found


def constructor(function: Function, operand: Operand) -> list[str]:
    """The components of its `operand`."""
    place = {Kind.ARRAY: "on_device", Kind.SET: "on_host"}.get(operand.kind, "by_pointer_mode")
    is_table = function.is_table(operand)
    components = [
        f"section_of{'_table' if is_table else ''}({operand.name})",
        "on_device" if function.family is Family.SOLVER else place,
        ".true." if operand.is_written and not is_table else ".false.",
    ]
    if given := spacings(function, operand):
        components += [_height(operand), *given]
    return components


def _height(operand: Operand) -> str:
    """The rows of the matrix as it is stored. A vector is one row, and an array that must be contiguous has none."""
    if operand.kind is Kind.ARRAY and not operand.spacing:
        return "0"
    if operand.shape is None:
        return str(operand.count)
    if operand.shape.diagonals:
        return " + ".join([*(each.name for each in operand.shape.diagonals), "1"])
    rows = operand.shape.rows
    if isinstance(rows, Either):
        first = {"op": "KILNBLAS_OP_N", "side": "KILNBLAS_SIDE_LEFT"}[rows.option.option]
        return f"merge({rows.first.name}, {rows.other.name}, {rows.option.name} == {first})"
    return rows.name

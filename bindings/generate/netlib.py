"""Writes the Fortran and CBLAS symbols of the reference BLAS."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from model import COMPLEX, DOUBLE_COMPLEX, FLOAT, PRECISIONS, Family, Front, Group, Kind, Operand, Routine, Type
from text import NOTICE, joined, listed

# Each function of routines.hpp, and the routines that it serves.
SHAPES = {
    "pairwise": "swap copy rot",
    "dot": "dot dotu dotc dsdot",
    "symv": "symv hemv",
    "sbmv": "sbmv hbmv",
    "spmv": "spmv hpmv",
    "trmv": "trmv trsv",
    "tbmv": "tbmv tbsv",
    "tpmv": "tpmv tpsv",
    "ger": "ger geru gerc",
    "syr": "syr her",
    "spr": "spr hpr",
    "syr2": "syr2 her2",
    "spr2": "spr2 hpr2",
    "symm": "symm hemm",
    "syrk": "syrk herk",
    "syr2k": "syr2k her2k",
    "trmm": "trmm trsm",
    **{name: name for name in ("axpy", "rotm", "scal", "sdsdot", "nrm2", "asum", "iamax", "rotg", "rotmg")},
    **{name: name for name in ("gemv", "gbmv", "gemm")},
}
SHAPE_OF = {routine: shape for shape, routines in SHAPES.items() for routine in routines.split()}
LEVEL_3_SHAPES = {"gemm", "symm", "syrk", "syr2k", "trmm"}


def is_complex(number: Type) -> bool:
    return number in (COMPLEX, DOUBLE_COMPLEX)


def as_in_reference(routine: Routine) -> Routine:
    operands = [each for each in routine.operands if each.kind is not Kind.BASE]
    operands = [replace(each, kind=Kind.SCALAR) if each.is_scalar_alone else each for each in operands]
    return replace(routine, operands=operands)


@dataclass(frozen=True)
class Entry:
    """A routine in one precision, which has a Fortran and a CBLAS symbol."""

    routine: Routine
    prefix: str
    family: Family

    @property
    def blas_name(self) -> str:
        return self.routine.blas_name(self.prefix)

    def server(self) -> str:
        """The function that reads the arguments of either symbol."""
        operands = self.routine.operands
        lines = ["  call.read_layout();"] if self.family is Family.MATRIX else []
        lines += [f"  const auto {name} = {value};" for each in operands for name, value in self._readings(each)]
        arguments = ["call", f"blas::{self.routine.name}", *map(self._argument, operands)]
        lines.append(listed(f"  return {SHAPE_OF[self.routine.name]}(", arguments, ");"))
        return "\n".join([f"static bool serve_{self.blas_name}(HostCall& call) {{", *lines, "}"])

    def symbol(self, is_cblas: bool) -> str:
        kinds = [each.kind for each in self.routine.operands]
        result = self._type(self.routine.operands[-1]) if Kind.RESULT in kinds else None
        has_complex_result = result is not None and is_complex(result)
        name = f"cblas_{self.blas_name}{'_sub' * has_complex_result}" if is_cblas else f"{self.blas_name}_"

        members = [f".serve = serve_{self.blas_name}"]
        if not is_cblas and (has_complex_result or result == FLOAT):
            members.append(f".kind = Symbol::Kind::{'complex' if has_complex_result else 'float'}_function")
        if SHAPE_OF[self.routine.name] in LEVEL_3_SHAPES:
            members.append(f".first_size = {kinds.index(Kind.SIZE) + is_cblas}")  # CBLAS starts with the layout
            members.append(f".size_count = {kinds.count(Kind.SIZE)}")
        return listed("KILN_ENTRY(", [name, *members], ");")

    def _type(self, operand: Operand) -> Type:
        return PRECISIONS[self.prefix].type_of(operand.holds)

    def _readings(self, operand: Operand) -> Iterator[tuple[str, str]]:
        if operand.kind is Kind.SIZE:
            yield operand.name, "call.integer()"
        elif operand.kind is Kind.OPTION:
            yield operand.name, f"option(call.code(), {operand.option}_codes)"
        elif operand.kind is Kind.SCALAR:
            yield operand.name, f"call.number({self._type(operand).cpp})"
        elif operand.kind is Kind.RESULT:
            yield operand.name, f"call.result({self._type(operand).cpp})"
        else:
            yield operand.name, "call.pointer()"
            yield from [(operand.spacing, "call.integer()")] if operand.spacing else []

    def _argument(self, operand: Operand) -> str:
        if operand.kind in (Kind.SIZE, Kind.OPTION, Kind.SCALAR):
            return operand.name
        fields = [operand.name, self._type(operand).cpp, str(operand.is_written).lower(), operand.spacing or "1"]
        factor = "beta" if operand.is_written else "alpha"
        fields += [each.name for each in self.routine.operands if each.name == factor]
        return f"{{{', '.join(fields)}}}"


def entries(groups: list[Group]) -> Iterator[Entry]:
    for group in groups:
        for routine in group.in_front(Front.NETLIB):
            for prefix in routine.prefixes_in(Front.NETLIB):
                yield Entry(as_in_reference(routine), prefix, group.family)


def source(groups: list[Group]) -> str:
    return joined(
        [
            f'// {NOTICE}\n// clang-format off\n#include "api/netlib/entry.hpp"\n#include "api/netlib/routines.hpp"',
            "namespace kiln::netlib {",
            *(
                "\n".join([each.server(), each.symbol(is_cblas=False), each.symbol(is_cblas=True)])
                for each in entries(groups)
            ),
            "}  // namespace kiln::netlib",
        ]
    )

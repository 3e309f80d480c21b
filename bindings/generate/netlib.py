"""Writes the Fortran and CBLAS symbols of the reference BLAS."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from model import COMPLEX, DOUBLE_COMPLEX, Family, Form, Function, Group, Kind, Operand, Routine, Type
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
NOT_IN_REFERENCE = {"crot", "zrot", "hgemm"}


def is_complex(number: Type) -> bool:
    return number in (COMPLEX, DOUBLE_COMPLEX)


def as_in_reference(routine: Routine) -> Routine:
    """hipBLAS gives trmm an output of its own, and keeps the y1 of rotmg in memory."""
    operands = routine.operands
    if routine.name == "trmm":
        operands = [*operands[:-2], replace(operands[-2], is_written=True)]
    if routine.name == "rotmg":
        operands = [replace(each, kind=Kind.SCALAR) if each.name == "y1" else each for each in operands]
    return replace(routine, operands=operands)


@dataclass(frozen=True)
class Symbol:
    function: Function
    family: Family
    is_cblas: bool

    @property
    def routine(self) -> Routine:
        return self.function.routine

    @property
    def blas_name(self) -> str:
        return (self.function.prefix + (self.routine.stem or self.routine.name)).lower()

    def definition(self) -> str:
        result = next((each for each in self.routine.operands if each.kind is Kind.RESULT), None)
        returns = self._type(result) if result else None
        takes_result = self.is_cblas and returns is not None and is_complex(returns)
        name = f"cblas_{self.blas_name}{'_sub' * takes_result}" if self.is_cblas else f"{self.blas_name}_"
        has_layout = self.is_cblas and self.family is Family.MATRIX

        parameters = [*([("int", "layout")] if has_layout else []), *self._parameters()]
        parameters += [("void*", "result")] if takes_result else []
        lengths = ["one_letter" for each in self.routine.operands if each.kind is Kind.OPTION and not self.is_cblas]
        passed = [*(name for _, name in parameters), *lengths]
        call = "{symbol, to_layout(layout)}" if has_layout else "{symbol}"
        arguments = [call, f"blas::{self.routine.name}", *map(self._argument, self.routine.operands)]

        returned = "void"
        lines = [f'  static constinit const Symbol symbol("{name}");']
        if returns is None or takes_result:
            lines.append(listed(f"  if ({SHAPE_OF[self.routine.name]}(", arguments, ")) return;"))
        else:
            returned = "std::size_t" if self.is_cblas and returns.c == "int" else returns.c
            arguments[-1] = arguments[-1].replace("result", "&result")
            lines.append(f"  {returns.c} result{{}};")
            lines.append(listed(f"  if ({SHAPE_OF[self.routine.name]}(", arguments, ")) return result;"))
        lines.append(listed(f"  return symbol.hand_off<{returned}>(", passed, ");"))
        head = listed(f"KILN_BLAS_SYMBOL {returned} {name}(", (" ".join(each) for each in parameters), ") {")
        return "\n".join([head, *lines, "}"])

    def _type(self, operand: Operand) -> Type:
        return self.function.type_of(operand.holds)

    def _is_by_value(self, operand: Operand) -> bool:
        return self.is_cblas and operand.kind is Kind.SCALAR and not is_complex(self._type(operand))

    def _parameters(self) -> Iterator[tuple[str, str]]:
        integer = "int" if self.is_cblas else "const int*"
        for operand in self.routine.operands:
            if operand.kind is Kind.SIZE:
                yield integer, operand.name
            elif operand.kind is Kind.OPTION:
                yield "int" if self.is_cblas else "const char*", operand.name
            elif self._is_by_value(operand):
                yield self._type(operand).c, operand.name
            elif operand.kind is not Kind.RESULT:
                yield "void*" if operand.is_written else "const void*", operand.name
                yield from [(integer, operand.spacing)] if operand.spacing else []

    def _argument(self, operand: Operand) -> str:
        value_of = "" if self.is_cblas else "*"
        if operand.kind is Kind.SIZE:
            return value_of + operand.name
        if operand.kind is Kind.OPTION:
            return f"to_{operand.option}({operand.name})"
        fields = [("&" if self._is_by_value(operand) else "") + operand.name, self._type(operand).cpp]
        if operand.kind is Kind.SCALAR:
            return f"Number{{{', '.join(fields)}}}"
        fields += [str(operand.is_written).lower(), value_of + operand.spacing if operand.spacing else "1"]
        factor = "beta" if operand.is_written else "alpha"
        fields += [self._argument(each) for each in self.routine.operands if each.name == factor]
        return f"{{{', '.join(fields)}}}"


def symbols(groups: list[Group]) -> Iterator[Symbol]:
    for group in groups:
        for routine in group.routines:
            if group.family is Family.FUSED or routine.is_ex or routine.name not in SHAPE_OF:
                continue
            for prefix in routine.prefixes.split():
                function = Function(as_in_reference(routine), prefix, Form.PLAIN, is_wide=False)
                pair = [Symbol(function, group.family, is_cblas) for is_cblas in (False, True)]
                yield from [] if pair[0].blas_name in NOT_IN_REFERENCE else pair


def source(groups: list[Group]) -> str:
    return joined(
        [
            f"// {NOTICE}\n// clang-format off\n#include <kilnblas/types.h>",
            '#include "api/netlib/routines.hpp"',
            "using namespace kiln;\nusing namespace kiln::netlib;",
            'extern "C" {',
            *(symbol.definition() for symbol in symbols(groups)),
            "}",
        ]
    )

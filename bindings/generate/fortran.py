"""Writes the two files that the Fortran module includes: its generic interfaces, and their specifics."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fortran_transfers import TRANSFERS
from model import Function, Group, Kind, Parameter
from text import NOTICE, continued, joined

C_PTR = "type(c_ptr)"


def is_operand(parameter: Parameter) -> bool:
    return parameter.kind is Kind.ARRAY or parameter.is_table


def has_both_typings(parameter: Parameter) -> bool:
    return parameter.may_be_c_ptr or (parameter.kind in (Kind.NUMBERS, Kind.RESULT) and not is_operand(parameter))


@dataclass(frozen=True)
class Specific:
    """One way to call a function. The one without targets is the C function itself."""

    function: Function
    rank: int | None = None  # of the vectors and matrices, if they are targets
    is_typed: bool = False  # whether results and the numbers of rotations are targets

    @property
    def name(self) -> str:
        suffix = (f"_rank_{self.rank}" if self.rank is not None else "") + ("_typed" if self.is_typed else "")
        return self.function.name + (suffix or "_c")

    def interface(self) -> str:
        binding = f'bind(c, name="{self.function.name}")'
        head = continued(f"  function {self.name}(", self._dummies(), f") &\n      result(status) {binding}")
        return "\n".join([head, "    import", *self._declarations("    ", "value"), "  end function"])

    def procedure(self) -> str:
        head = continued(f"function {self.name}(", self._dummies(), ") result(status)")
        arguments = [
            each.name if self._rank_of(each) is None else f"c_loc({each.name})" for each in self.function.parameters()
        ]
        call = continued(f"  status = {Specific(self.function).name}(", ["handle", *arguments], ")")
        return "\n".join([head, *self._declarations("  ", "intent(in)"), call, "end function"])

    def _dummies(self) -> list[str]:
        return ["handle", *(parameter.name for parameter in self.function.parameters())]

    def _rank_of(self, parameter: Parameter) -> int | None:
        """None unless the parameter is a target."""
        if is_operand(parameter):
            return None if self.rank is None else min(self.rank, parameter.rank)
        return parameter.rank if self.is_typed and has_both_typings(parameter) else None

    def _declarations(self, indent: str, passing: str) -> Iterator[str]:
        entities = {"integer(c_int)": ["status"], f"{C_PTR}, {passing}": ["handle"]}
        for parameter in self.function.parameters():
            rank = self._rank_of(parameter)
            if rank is not None:
                # Assumed shapes are never copied, and the host must not read device memory.
                attributes = f"{C_PTR if parameter.is_table else parameter.type.fortran}, target"
                attributes += ", intent(in)" if parameter.kind is Kind.SCALAR else ""
            elif parameter.kind is Kind.SCALAR and not (parameter.may_be_c_ptr or self.function.routine.is_ex):
                attributes = f"{parameter.type.fortran}, intent(in)"
            else:
                is_integer = parameter.kind in (Kind.SIZE, Kind.OPTION)
                attributes = f"{parameter.type.fortran if is_integer else C_PTR}, {passing}"
            entities.setdefault(attributes, []).append(parameter.name + ["", "(:)", "(:, :)"][rank or 0])
        return (continued(f"{indent}{attributes} :: ", names) for attributes, names in entities.items())


def specifics(function: Function) -> list[Specific]:
    """All but the C function."""
    if function.routine.is_ex:  # its types are not known until it runs
        return []
    parameters = function.parameters()
    operands = [parameter for parameter in parameters if is_operand(parameter)]
    # One c_ptr cannot stand both for an array of them and for its first element.
    lowest_rank = 1 if any(operand.is_table for operand in operands) else 0
    ranks = [None, *range(lowest_rank, max((operand.rank for operand in operands), default=-1) + 1)]
    typings = [False, True] if any(map(has_both_typings, parameters)) else [False]
    return [Specific(function, rank, is_typed) for is_typed in typings for rank in ranks][1:]


def functions(groups: list[Group]) -> Iterator[Function]:
    return (function for group in groups for routine in group.routines for function in group.functions(routine))


def generic(function: Function) -> str:
    lines = [f"public :: {function.name}", f"interface {function.name}", Specific(function).interface()]
    if names := [specific.name for specific in specifics(function)]:
        lines.append(continued("  module procedure ", names))
    return "\n".join([*lines, "end interface"])


def interfaces(groups: list[Group], types_header: str) -> str:
    enumerators = re.findall(r"KILNBLAS_\w+ = \d+", types_header)
    constants = "\n".join(f"integer(c_int), parameter, public :: {enumerator}" for enumerator in enumerators)
    transfers = (transfer.generic() for transfer in TRANSFERS)
    return joined([f"! {NOTICE}", constants, *transfers, *map(generic, functions(groups))])


def procedures(groups: list[Group]) -> str:
    blocks = ("\n".join(each.procedure() for each in specifics(function)) for function in functions(groups))
    transfers = (transfer.procedures() for transfer in TRANSFERS)
    return joined([f"! {NOTICE}", *transfers, *filter(None, blocks)])

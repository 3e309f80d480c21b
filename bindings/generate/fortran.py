"""Writes the two files that the Fortran module includes: its generic interfaces, and their specifics."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import fortran_helpers
import fortran_sections as sections
from fortran_transfers import TRANSFERS
from handle import Function, Parameter, functions
from model import INT, Group, Kind
from text import NOTICE, continued, joined

C_PTR = "type(c_ptr)"
# gfortran 12 ignores the rank of a c_ptr when it picks a specific, and tries the last one first. So arrays of them are
# declared without their type, in a specific that follows the one for a lone c_ptr.
ANY_TYPE = "class(*)"


def is_operand(parameter: Parameter) -> bool:
    return (parameter.kind is Kind.ARRAY and not parameter.may_be_c_ptr) or parameter.is_table


def is_batched_array(parameter: Parameter) -> bool:
    return parameter.is_table and parameter.kind is not Kind.SET


def has_both_typings(parameter: Parameter) -> bool:
    return parameter.may_be_c_ptr or (parameter.kind in (Kind.NUMBERS, Kind.RESULT) and not is_operand(parameter))


@dataclass(frozen=True)
class Specific:
    """One way to call a function."""

    function: Function
    rank: int | None = None  # of the vectors and matrices, if they are targets
    is_typed: bool = False  # whether results, the numbers of rotations, pivots, tau and info are targets

    @property
    def name(self) -> str:
        suffix = (f"_rank_{self.rank}" if self.rank is not None else "") + ("_typed" if self.is_typed else "")
        return self.function.name + (suffix or "_pointers")

    @property
    def c_name(self) -> str:
        return f"{self.function.name}_c"

    def interface(self) -> str:
        binding = f'bind(c, name="{self.function.name}")'
        head = continued(f"  function {self.c_name}(", self._dummies(), f") &\n      result(status) {binding}")
        return "\n".join([head, "    import", *self._declarations("    ", "value"), "  end function"])

    def procedure(self) -> str:
        head = continued(f"function {self.name}(", self._dummies(), ") result(status)")
        return "\n".join([head, *self._declarations("  ", "intent(in)"), *self._statements(), "end function"])

    def _statements(self) -> Iterator[str]:
        parameters = {each.name: each for each in self.function.parameters()}
        arguments = {name: self._plain_argument(each) for name, each in parameters.items()}
        arrays = [each for each in self.function.operands if self._rank_of(parameters[each.name])]
        if not arrays:
            yield continued(f"  status = {self.c_name}(", ["handle", *arguments.values()], ")")
            return

        yield f"  type(operand) :: at({len(arrays)})"
        for index, array in enumerate(arrays, 1):
            yield continued(f"  at({index}) = operand(", sections.constructor(self.function, array), ")")
            arguments[array.name] = f"at({index})%address"
            for name, component in sections.spacings(self.function, array).items():
                value = f"at({index})%{component}"
                arguments[name] = f"int({value}, c_int)" if parameters[name].type is INT else value
        yield f"  status = open_operands(handle, at, {len(arrays)})"
        yield continued(f"  if (status == 0) status = {self.c_name}(", ["handle", *arguments.values()], ")")
        yield f"  status = close_operands(handle, at, {len(arrays)}, status)"

    def _plain_argument(self, parameter: Parameter) -> str:
        if self._rank_of(parameter) is not None:
            return f"c_loc({parameter.name})"
        return f"table_of({parameter.name})" if is_batched_array(parameter) else parameter.name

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
                attributes = f"{ANY_TYPE if parameter.is_table else parameter.type.fortran}, target"
                attributes += ", intent(in)" if parameter.kind is Kind.SCALAR else ""
            elif parameter.kind is Kind.SCALAR and not (parameter.may_be_c_ptr or self.function.ex):
                attributes = f"{parameter.type.fortran}, intent(in)"
            elif is_batched_array(parameter) and passing != "value":
                attributes = f"{C_PTR}, {passing}, target"
            else:
                is_integer = parameter.kind in (Kind.SIZE, Kind.OPTION)
                attributes = f"{parameter.type.fortran if is_integer else C_PTR}, {passing}"
            entities.setdefault(attributes, []).append(parameter.name + ["", "(:)", "(:, :)"][rank or 0])
        return (continued(f"{indent}{attributes} :: ", names) for attributes, names in entities.items())


def specifics(function: Function) -> list[Specific]:
    """The first has no targets."""
    if function.ex:  # its types are not known until it runs
        return [Specific(function)]
    parameters = function.parameters()
    operands = [parameter for parameter in parameters if is_operand(parameter)]
    # The first element of a Batched array is a c_ptr, so the specific without targets takes it.
    lowest_rank = 1 if any(operand.is_table for operand in operands) else 0
    ranks = [None, *range(lowest_rank, max((operand.rank for operand in operands), default=-1) + 1)]
    typings = [False, True] if any(map(has_both_typings, parameters)) else [False]
    return [Specific(function, rank, is_typed) for is_typed in typings for rank in ranks]


def takes_pointers_as_c_does(function: Function) -> bool:
    """If so, the C function is itself the specific without targets."""
    return not any(map(is_batched_array, function.parameters()))


def module_procedures(function: Function) -> list[Specific]:
    return specifics(function)[1:] if takes_pointers_as_c_does(function) else specifics(function)


def generic(function: Function) -> str:
    head, in_c = f"interface {function.name}", Specific(function).interface()
    lines = [f"public :: {function.name}"]
    lines += [head, in_c] if takes_pointers_as_c_does(function) else ["interface", in_c, "end interface", head]
    if names := [specific.name for specific in module_procedures(function)]:
        lines.append(continued("  module procedure ", names))
    return "\n".join([*lines, "end interface"])


def interfaces(groups: list[Group], c_headers: str) -> str:
    enumerators = re.findall(r"KILNBLAS_\w+ = \d+", c_headers)
    constants = "\n".join(f"integer(c_int), parameter, public :: {enumerator}" for enumerator in enumerators)
    transfers = (transfer.generic() for transfer in TRANSFERS)
    helpers, routines = fortran_helpers.interfaces(c_headers), map(generic, functions(groups))
    return joined([f"! {NOTICE}", constants, *helpers, sections.generic(), *transfers, *routines])


def procedures(groups: list[Group]) -> str:
    blocks = ("\n".join(each.procedure() for each in module_procedures(function)) for function in functions(groups))
    transfers = (transfer.procedures() for transfer in TRANSFERS)
    return joined([f"! {NOTICE}", sections.procedures(), *transfers, *filter(None, blocks)])

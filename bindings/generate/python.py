"""How a routine becomes a Python function, and the module that holds those functions.

Each passes its arguments on to a function of the native module, which python_native.py writes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from model import Batch, Either, Family, Front, Group, Holds, Kind, Operand, Routine, Storage, Structure
from reference_page import described
from text import NOTICE, WIDTH, joined, listed, wrapped

# Their arguments do not follow from their rows. See bindings/python/kilnblas.
BY_HAND = {"gemm", "gbmv", "rotg", "rotmg", "im2col", "col2im", "convgemm"}


class Parameter(NamedTuple):
    name: str
    type: str
    default: str = ""

    @property
    def declared(self) -> str:
        return f"{self.name}: {self.type}" + (f" = {self.default}" if self.default else "")


OPTIONS = {
    "trans": Parameter("trans", "Trans", '"N"'),
    "transa": Parameter("trans_a", "Trans", '"N"'),
    "transb": Parameter("trans_b", "Trans", '"N"'),
    "side": Parameter("side", "Side", '"left"'),
    "uplo": Parameter("lower", "bool", "False"),
    "diag": Parameter("unit_diagonal", "bool", "False"),
}
ORDERING = [Parameter("queue", "Queue", "None"), Parameter("wait_for", "Events", "None")]
DTYPE, COMPUTE = Parameter("dtype", "OutputType", "None"), Parameter("compute", "Compute", "None")


class Use(Enum):
    """What a routine does with the old elements of its output. A call can make the output, unless it works in place."""

    IN_PLACE = auto()
    REPLACED = auto()
    WEIGHTED = auto()  # multiplied by beta
    ADDED_TO = auto()


def name_of(operand: Operand) -> str:
    if operand.kind is Kind.OPTION:
        return OPTIONS[operand.name].name
    return "out" if operand.kind is Kind.RESULT else operand.name.lower()


def sizes_in(*arrays: Operand) -> set[Operand]:
    """The sizes that a call can read off these arrays."""
    sizes = set()
    for array in arrays:
        shape = array.shape
        if shape and shape.storage is Storage.BAND and shape.structure is Structure.GENERAL:
            continue  # it shows neither its rows nor which of its diagonals is the main one
        for size in [shape.rows, shape.columns, *shape.diagonals] if shape else [array.length] if array.length else []:
            sizes |= {size.first, size.other} if isinstance(size, Either) else {size}
    return sizes


def outline(routine: Routine) -> list[Operand]:
    """Its operands, without the distinctions that real numbers lack."""

    def plain(operand: Operand) -> Operand:
        shape = operand.shape
        if shape:
            structure = Structure.SYMMETRIC if shape.structure is Structure.HERMITIAN else shape.structure
            shape = replace(shape, structure=structure)
        return replace(operand, shape=shape, holds=Holds.ELEMENT, mirrors=None)

    return [plain(operand) for operand in routine.operands]


@dataclass(frozen=True)
class Function:
    routine: Routine
    group: Group

    def __post_init__(self) -> None:
        if hidden := set(self.routine.of_kind(Kind.SIZE)) - sizes_in(*self.routine.of_kind(Kind.ARRAY)):
            names = ", ".join(sorted(size.name for size in hidden))
            raise ValueError(f"{self.routine.name}: no array shows {names}, so Python needs a function by hand")

    @property
    def inputs(self) -> list[Operand]:
        return [each for each in self.routine.of_kind(Kind.ARRAY) if not each.is_written]

    @property
    def outputs(self) -> list[Operand]:
        return [each for each in self.routine.operands if each.is_written]

    @property
    def use(self) -> Use:
        output, operands = self.outputs[0], self.routine.operands
        if len(self.outputs) > 1 or not sizes_in(output) <= sizes_in(*self.inputs):
            return Use.IN_PLACE
        if output.kind is Kind.RESULT or output.is_replaced or any(each.may_be_output for each in self.inputs):
            return Use.REPLACED
        if self.group.family is Family.MATRIX and operands[operands.index(output) - 1].name == "beta":
            return Use.WEIGHTED
        if output.shape and not any(each.shape for each in self.inputs):
            return Use.ADDED_TO
        return Use.IN_PLACE

    @property
    def real_form(self) -> Routine | None:
        """Of a complex routine: the one with the same operands, which the function calls on real arrays."""
        if self.routine.prefixes != "C Z":
            return None
        real_routines = (each for each in self.group.routines if "S" in each.prefixes.split())
        alike = (each for each in real_routines if each.multiply_adds == self.routine.multiply_adds)
        return next((each for each in alike if outline(each) == outline(self.routine)), None)

    @property
    def given(self) -> list[Operand]:
        """What the native function takes, in its order. The first one is what it returns."""
        operands = self.routine.of_kind(Kind.OPTION, Kind.SCALAR, Kind.ARRAY, Kind.NUMBERS)
        return [*self.outputs, *(each for each in operands if not each.is_written)]

    @property
    def settings(self) -> list[Parameter]:
        """The keywords for what C++ takes from the type of its output and from its queue. They follow `given`."""
        output = self.outputs[0]
        may_be_narrow = self.routine.narrow and (output.kind is Kind.RESULT or output.holds is Holds.OUTPUT)
        return [DTYPE] * bool(may_be_narrow) + [COMPUTE] * (self.group.name == "level3")

    @property
    def takes_stacks(self) -> bool:
        return self.routine.batch is not Batch.NONE

    def definition(self) -> str:
        """Level 1 has the order of BLAS. A matrix routine takes its arrays first, and the rest as keywords."""
        routine, first = self.routine, name_of(self.outputs[0])
        keywords = routine.of_kind(Kind.SCALAR) + routine.of_kind(Kind.OPTION)
        keywords = keywords if self.group.family is Family.MATRIX else []
        positional = [each for each in routine.operands if each in self.given and each not in keywords]
        parameters = [
            *(self._parameter(each).declared for each in positional),
            "*",
            *(each.declared for each in [*map(self._parameter, keywords), *self.settings, *ORDERING]),
        ]
        arguments = ["queue", "wait_for", *map(name_of, self.given), *(each.name for each in self.settings)]
        call = f"_native.{routine.name}({', '.join(arguments)})"
        returned = "Reduced" if routine.of_kind(Kind.RESULT) else self._array_type(self.outputs[0])
        body = [f"return {call}"]
        if len(self.outputs) > 1:
            returned, body = "tuple[OutputT, SecondT]", [call, f"return {first}, {name_of(self.outputs[1])}"]
        docstring = wrapped('"""' + "\n\n".join(filter(None, self._paragraphs())) + '"""', WIDTH - 4)
        lines = (f"    {line}".rstrip() for line in docstring + body)
        return "\n".join([listed(f"def {routine.name}(", parameters, f") -> {returned}:"), *lines])

    def _parameter(self, operand: Operand) -> Parameter:
        name = name_of(operand)
        if operand.kind is Kind.OPTION:
            return OPTIONS[operand.name]
        if operand.kind is Kind.SCALAR:
            default = "0" if name == "beta" and self.use is Use.WEIGHTED else "1"
            return Parameter(name, "Number", default if self.group.family is Family.MATRIX else "")
        if operand.is_written and self.use is not Use.IN_PLACE:
            return Parameter(name, f"{self._array_type(operand)} | None", "None")
        return Parameter(name, self._array_type(operand))

    def _array_type(self, array: Operand) -> str:
        if self.use is Use.IN_PLACE:
            return ["OutputT", "SecondT"][self.outputs.index(array)] if array.is_written else "Array"
        return "Array" if self.routine.of_kind(Kind.RESULT) else "ArrayT"

    def _paragraphs(self) -> Iterator[str]:
        def in_python(text: str) -> str:
            for operand in self.routine.matrices + self.routine.of_kind(Kind.OPTION):
                text = re.sub(rf"\b{operand.name}\b", name_of(operand), text)
            return text

        # Python has no increments and no leading dimensions, and treats empty arrays as NumPy does.
        sentences = re.split(r"(?<=\.) ", self.routine.summary)
        yield in_python(" ".join(each for each in sentences if not re.search(r"incx|leading|n is 0", each)))
        if self.group.family is Family.MATRIX:
            yield in_python(" ".join(f"{described(each)}." for each in self.routine.of_kind(Kind.ARRAY)))
        yield " ".join(self._notes())

    def _notes(self) -> Iterator[str]:
        for matrix in self.routine.matrices:
            name, storage = name_of(matrix), matrix.shape and matrix.shape.storage
            if storage is Storage.BAND:
                yield f"Element (i, j) is {name}[k + i - j, j] in an upper band, and {name}[i - j, j] in a lower one."
            elif storage is Storage.PACKED:
                yield f"{name} is a vector that holds the columns of the triangle, one after another."
        if self.routine.of_kind(Kind.BASE):
            yield "Indices count from 0."
        if self.use is not Use.IN_PLACE:
            yield f"If {name_of(self.outputs[0])} is None, the call makes it."
        if self.takes_stacks:
            yield "The arrays may be stacks, which broadcast."
        if self.real_form:
            yield f"It also takes real arrays, as `{self.real_form.name}` does."


def functions(groups: list[Group]) -> list[Function]:
    rows = ((routine, group) for group in groups for routine in group.in_front(Front.PYTHON))
    return [Function(routine, group) for routine, group in rows if routine.name not in BY_HAND]


def module(groups: list[Group]) -> str:
    return joined(
        [
            f"# {NOTICE}\nfrom . import _native\n"
            "from ._types import (\n"
            "    Array, ArrayT, Compute, Events, Number, OutputT, OutputType, Queue, Reduced, SecondT, Side, Trans,\n)",
            listed("__all__ = [", (f'"{each.routine.name}"' for each in functions(groups)), "]"),
            *(f"\n{each.definition()}" for each in functions(groups)),
        ]
    )

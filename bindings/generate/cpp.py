"""How a routine unfolds into the functions of the C++ API, and how C++ spells what the table says."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from model import Batch, Either, Extent, Family, Front, Group, Kind, Operand, Routine

INTEGER = "std::int64_t"


class Enumeration(NamedTuple):
    name: str
    first: str
    last: str


ENUMERATIONS = {
    "op": Enumeration("Op", "Op::none", "Op::conjugate_transpose"),
    "uplo": Enumeration("Uplo", "Uplo::upper", "Uplo::lower"),
    "diag": Enumeration("Diag", "Diag::non_unit", "Diag::unit"),
    "side": Enumeration("Side", "Side::left", "Side::right"),
    "offset": Enumeration("Offset", "Offset::fix", "Offset::row"),
    "mode": Enumeration("KernelMode", "KernelMode::cross_correlation", "KernelMode::convolution"),
}


def extent(size: Extent | None) -> str:
    assert size
    if isinstance(size, Either):
        return f"{size.option.name} == {ENUMERATIONS[size.option.option].first} ? {size.first.name} : {size.other.name}"
    return size.name


def mirror(option: Operand) -> str:
    assert option.mirrors
    return f"rules::Mirror::{option.mirrors.name.lower()}"


class Parameter(NamedTuple):
    type: str
    name: str
    default: str = ""

    @property
    def defined(self) -> str:
        return f"{self.type} {self.name}"

    @property
    def declared(self) -> str:
        return self.defined + (f" = {self.default}" if self.default else "")


QUEUE = Parameter("const Queue&", "queue")
LAYOUT = Parameter("Layout", "layout")
BATCH_SIZE = Parameter(INTEGER, "batch_size")
DEPENDENCIES = Parameter("const Dependencies&", "dependencies", "{}")


@dataclass(frozen=True)
class Function:
    routine: Routine
    family: Family
    is_batch: bool

    @property
    def suffix(self) -> str:
        return "_batch" if self.is_batch else ""

    @property
    def name(self) -> str:
        return self.routine.name + self.suffix

    def parameters(self) -> list[Parameter]:
        """In oneMKL's order, which has batch_size after the operands and before any settings."""
        settings = self.routine.of_kind(Kind.BASE, Kind.EPILOGUE)
        return [
            QUEUE,
            *([LAYOUT] if self.family in (Family.MATRIX, Family.SOLVER) else []),
            *(
                parameter
                for each in self.routine.operands
                if each not in settings
                for parameter in self._unfolded(each)
            ),
            *([BATCH_SIZE] if self.is_batch else []),
            *map(self.parameter, settings),
            DEPENDENCIES,
        ]

    def parameter(self, operand: Operand) -> Parameter:
        """The first of an operand, which any increment, leading dimension and stride follow."""
        name = operand.name.lower()
        match operand.kind:
            case Kind.SIZE:
                return Parameter(INTEGER, name)
            case Kind.OPTION:
                return Parameter(ENUMERATIONS[operand.option].name, name)
            case Kind.BASE:
                return Parameter("IndexBase", name, "IndexBase::zero")
            case Kind.EPILOGUE:
                return Parameter("const fused::Epilogue&", name)
            case Kind.RESULT:
                return Parameter("Out", "results" if self.is_batch and name == "result" else name)
        if operand.kind is Kind.SCALAR or (operand.is_scalar_alone and not self.is_batch):
            return Parameter("const Scalar&", name)
        return Parameter("Out" if operand.is_written else "In", name)

    def _unfolded(self, operand: Operand) -> Iterator[Parameter]:
        yield self.parameter(operand)
        if operand.spacing:
            yield Parameter(INTEGER, operand.spacing)
        if self.is_batch and (strided := self.routine.strided_at(operand)):
            yield Parameter(INTEGER, strided.stride)


def plain_functions(*groups: Group) -> list[Function]:
    return [Function(routine, group.family, False) for group in groups for routine in group.in_front(Front.CPP)]


def batch_functions(*groups: Group) -> list[Function]:
    batched = (each for each in plain_functions(*groups) if each.routine.batch is not Batch.NONE)
    return [Function(each.routine, each.family, True) for each in batched]

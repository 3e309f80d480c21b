"""How a routine unfolds into the functions of the handle API, which C and Fortran share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from model import (
    INT,
    INT64,
    PRECISIONS,
    STRIDE,
    Batch,
    Ex,
    Family,
    Front,
    Group,
    Holds,
    Kind,
    Operand,
    Precision,
    Routine,
    Type,
)

BATCH_COUNT = Operand("batchCount", Kind.SIZE, is_extent=True)


class Form(Enum):
    PLAIN = ""
    BATCHED = "Batched"
    STRIDED = "StridedBatched"


@dataclass(frozen=True)
class Parameter:
    """One of a C function, after the handle."""

    name: str
    kind: Kind
    type: Type
    is_const: bool = True
    is_table: bool = False  # an array of pointers to `type`
    rank: int = 0
    option: str = ""
    may_be_c_ptr: bool = False


@dataclass(frozen=True)
class Function:
    routine: Routine
    family: Family
    prefix: str  # an Ex function has none
    form: Form
    is_wide: bool
    ex: Ex | None = None

    @property
    def is_batch(self) -> bool:
        return self.form is not Form.PLAIN

    @property
    def precision(self) -> Precision:
        return PRECISIONS[self.prefix]

    @property
    def name(self) -> str:
        routine, width = self.routine, "_64" if self.is_wide else ""
        if self.ex:
            return f"kilnblas{self.ex.stem}{self.form.value}Ex{self.ex.suffix}{width}"
        return f"kilnblas{self.prefix}{routine.handle.name or routine.stem or routine.name}{self.form.value}{width}"

    @property
    def operands(self) -> Sequence[Operand]:
        operands = [
            each for each in self.routine.handle.operands or self.routine.operands if each.kind is not Kind.BASE
        ]
        if self.ex:
            operands = [replace(each, holds=Holds.OUTPUT) if each.kind is Kind.RESULT else each for each in operands]
        return [*operands, *([BATCH_COUNT] if self.is_batch else [])]

    def type_parameter(self, operand: Operand) -> str:
        return self.ex.types.get(operand.name, "") if self.ex else ""

    def is_table(self, operand: Operand) -> bool:
        """A Batched form has an array of pointers for all that has entries, except pivots."""
        has_pointers = self.form is Form.BATCHED and operand.has_entries and operand.holds is not Holds.INDEX
        return has_pointers or operand.kind is Kind.SET

    def parameters(self) -> list[Parameter]:
        """In hipBLAS's order, which has batchCount last but for the result of a reduction."""
        operands = sorted(self.operands, key=lambda each: each.kind is Kind.RESULT and self.family is not Family.SOLVER)
        operands += self.ex.last if self.ex else []
        return [parameter for operand in operands for parameter in self._unfolded(operand)]

    def _unfolded(self, operand: Operand) -> Iterator[Parameter]:
        integer = INT64 if self.is_wide else INT
        if operand.kind is Kind.SIZE:
            yield Parameter(operand.name, Kind.SIZE, operand.size_type or integer)
            return
        if operand.kind is Kind.OPTION:
            yield Parameter(operand.name, Kind.OPTION, INT, option=operand.option)
            return
        is_table = self.is_table(operand)
        is_list = is_table or (self.is_batch and operand.kind in (Kind.NUMBERS, Kind.RESULT))
        rank = 1 if is_list else operand.rank
        held = self.precision.type_of(operand.holds, integer)
        is_const = not (operand.is_written or operand.lacks_const)
        # hipfort takes pivots, tau and info as type(c_ptr), even beside a matrix that is an array.
        may_be_c_ptr = operand.may_be_c_ptr or (self.family is Family.SOLVER and not (operand.shape or is_table))
        yield Parameter(operand.name, operand.kind, held, is_const, is_table, rank, may_be_c_ptr=may_be_c_ptr)
        if type_parameter := self.type_parameter(operand):
            yield Parameter(type_parameter, Kind.OPTION, INT, option="data_type")
        if operand.spacing:
            yield Parameter(operand.spacing, Kind.SIZE, integer)
        if (operand.has_entries or operand.kind is Kind.UNUSED) and self.form is Form.STRIDED:
            yield Parameter(operand.stride, Kind.SIZE, STRIDE)


def functions_of(routine: Routine, family: Family) -> Iterator[Function]:
    """Those with a prefix, and then any Ex functions."""
    forms = list(Form) if routine.batch is not Batch.NONE and routine.handle.has_batches else [Form.PLAIN]
    # Fused kernels have no counterpart in hipBLAS, so their one form has a 64-bit length. The solvers take no size
    # that an int cannot hold.
    widths = [False] if family in (Family.FUSED, Family.SOLVER) else [False, True]
    prefixes = routine.prefixes_in(Front.HANDLE)
    yield from (Function(routine, family, each, form, wide) for wide in widths for form in forms for each in prefixes)
    for ex in routine.handle.ex:
        yield from (Function(routine, family, "", form, wide, ex) for wide in widths for form in forms)


def functions(groups: Sequence[Group]) -> Iterator[Function]:
    for group in groups:
        for routine in group.in_front(Front.HANDLE):
            yield from functions_of(routine, group.family)

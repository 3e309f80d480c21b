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

# The last parameters of an Ex function.
EXECUTION_TYPE = Operand("executionType", Kind.OPTION, option="data_type")
COMPUTE_TYPE = Operand("computeType", Kind.OPTION, option="compute_type")
ALGO = Operand("algo", Kind.OPTION, option="algo")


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
    is_written: bool = False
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

    @property
    def is_ex(self) -> bool:
        return not self.prefix

    @property
    def is_batch(self) -> bool:
        return self.form is not Form.PLAIN

    @property
    def precision(self) -> Precision:
        return PRECISIONS[self.prefix]

    @property
    def name(self) -> str:
        routine, width = self.routine, "_64" if self.is_wide else ""
        if self.is_ex and routine.handle.ex:
            return f"kilnblas{routine.handle.ex.stem}{self.form.value}Ex{width}"
        return f"kilnblas{self.prefix}{routine.handle.name or routine.stem or routine.name}{self.form.value}{width}"

    @property
    def operands(self) -> Sequence[Operand]:
        operands = [
            each for each in self.routine.handle.operands or self.routine.operands if each.kind is not Kind.BASE
        ]
        if self.is_ex:
            operands = [replace(each, holds=Holds.OUTPUT) if each.kind is Kind.RESULT else each for each in operands]
        return [*operands, *([BATCH_COUNT] if self.is_batch else [])]

    @property
    def ex_options(self) -> list[Operand]:
        if not self.is_ex:
            return []
        return [EXECUTION_TYPE] if self.family is Family.VECTOR else [COMPUTE_TYPE, ALGO]

    def type_parameter(self, operand: Operand) -> str:
        """The one that follows an operand of an Ex function. computeType stands for the scalars of a product."""
        typed = (Kind.ARRAY, Kind.SCALAR, Kind.RESULT) if self.family is Family.VECTOR else (Kind.ARRAY,)
        return f"{operand.name.lower()}Type" if self.is_ex and operand.kind in typed else ""

    def parameters(self) -> list[Parameter]:
        """In hipBLAS's order, which has batchCount last but for a result."""
        operands = [*sorted(self.operands, key=lambda operand: operand.kind is Kind.RESULT), *self.ex_options]
        return [parameter for operand in operands for parameter in self._unfolded(operand)]

    def _unfolded(self, operand: Operand) -> Iterator[Parameter]:
        integer = INT64 if self.is_wide else INT
        if operand.kind is Kind.SIZE:
            yield Parameter(operand.name, Kind.SIZE, operand.size_type or integer)
            return
        if operand.kind is Kind.OPTION:
            yield Parameter(operand.name, Kind.OPTION, INT, option=operand.option)
            return
        is_table = operand.kind is Kind.SET or (operand.has_entries and self.form is Form.BATCHED)
        is_list = is_table or (self.is_batch and operand.kind in (Kind.NUMBERS, Kind.RESULT))
        rank = 1 if is_list else operand.rank
        held = self.precision.type_of(operand.holds, integer)
        yield Parameter(
            operand.name, operand.kind, held, operand.is_written, is_table, rank, may_be_c_ptr=operand.may_be_c_ptr
        )
        if type_parameter := self.type_parameter(operand):
            yield Parameter(type_parameter, Kind.OPTION, INT, option="data_type")
        if operand.spacing:
            yield Parameter(operand.spacing, Kind.SIZE, integer)
        if operand.has_entries and self.form is Form.STRIDED:
            yield Parameter(operand.stride, Kind.SIZE, STRIDE)


def functions_of(routine: Routine, family: Family) -> Iterator[Function]:
    """Those with a prefix, and then any Ex functions."""
    forms = [Form.PLAIN] if routine.batch is Batch.NONE else list(Form)
    # Fused kernels have no counterpart in hipBLAS, so their one form has a 64-bit length.
    widths = [False] if family is Family.FUSED else [False, True]
    prefixes = routine.prefixes_in(Front.HANDLE)
    yield from (Function(routine, family, each, form, wide) for wide in widths for form in forms for each in prefixes)
    if routine.handle.ex:
        ex_forms = forms if family is Family.MATRIX else [Form.PLAIN]
        yield from (Function(routine, family, "", form, wide) for wide in widths for form in ex_forms)


def functions(groups: Sequence[Group]) -> Iterator[Function]:
    for group in groups:
        for routine in group.in_front(Front.HANDLE):
            yield from functions_of(routine, group.family)

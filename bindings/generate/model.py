"""What the table of routines is written in, and how one routine unfolds into the functions of the C interface."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto


@dataclass(frozen=True)
class Type:
    """A type of number, as each language spells it."""

    c: str
    cpp: str
    fortran: str


FLOAT = Type("float", "Type::float32", "real(c_float)")
DOUBLE = Type("double", "Type::float64", "real(c_double)")
COMPLEX = Type("kilnblasComplex", "Type::complex_float32", "complex(c_float_complex)")
DOUBLE_COMPLEX = Type("kilnblasDoubleComplex", "Type::complex_float64", "complex(c_double_complex)")
HALF = Type("kilnblasHalf", "Type::float16", "integer(c_int16_t)")
UNTYPED = Type("void", "", "")  # the call names it
INT = Type("int", "Type::int32", "integer(c_int)")
INT64 = Type("int64_t", "Type::int64", "integer(c_int64_t)")
STRIDE = replace(INT64, c="kilnblasStride")


@dataclass(frozen=True)
class Precision:
    element: Type
    real: Type
    has_real_scalar: bool = False


_S = Precision(FLOAT, FLOAT)
_D = Precision(DOUBLE, DOUBLE)
_C = Precision(COMPLEX, FLOAT)
_Z = Precision(DOUBLE_COMPLEX, DOUBLE)

# By the letters with which a function's name starts.
PRECISIONS = {
    **dict.fromkeys(["S", "Is", "Ds", "Sds", "FusedS"], _S),
    **dict.fromkeys(["D", "Id", "FusedD"], _D),
    **dict.fromkeys(["C", "Ic", "Sc", "FusedC"], _C),
    **dict.fromkeys(["Z", "Iz", "Dz", "FusedZ"], _Z),
    "H": Precision(HALF, HALF),
    "": Precision(UNTYPED, UNTYPED),
    "Cs": replace(_C, has_real_scalar=True),
    "Zd": replace(_Z, has_real_scalar=True),
}


class Holds(Enum):
    """The type of an operand's numbers, relative to the function."""

    ELEMENT = auto()
    REAL = auto()
    SCALAR = auto()  # the element, but real in Csscal and its like
    OUTPUT = auto()  # the element, unless an Ex function names another type
    INDEX = auto()
    DOUBLE = auto()


class Kind(Enum):
    SIZE = auto()
    OPTION = auto()  # an enumerator
    SCALAR = auto()  # serves the whole batch, and follows the pointer mode
    ARRAY = auto()  # a vector or a matrix in device memory
    NUMBERS = auto()  # a few for each entry, which follow the pointer mode
    RESULT = auto()  # adjacent for all entries, and follows the pointer mode
    SET = auto()  # device pointers, listed on the host


class Form(Enum):
    PLAIN = ""
    BATCHED = "Batched"
    STRIDED = "StridedBatched"


@dataclass(frozen=True)
class Operand:
    name: str
    kind: Kind
    holds: Holds = Holds.ELEMENT
    is_written: bool = False
    spacing: str = ""  # the name of an array's increment or leading dimension
    rank: int = 0  # of what a plain form takes
    count: int = 1  # of numbers, or of results
    complex_count: int = 0  # of results that take two reals if the vectors are complex
    option: str = ""  # which enumeration
    is_extent: bool = False  # a size of the output, so that 0 leaves nothing to do
    size_type: Type | None = None  # of a size that does not depend on the form
    type_name: str = ""  # of the parameter that follows it in an Ex function
    may_be_c_ptr: bool = False  # a scalar that Fortran takes as it takes results

    @property
    def has_entries(self) -> bool:
        return self.kind in (Kind.ARRAY, Kind.NUMBERS)

    @property
    def stride(self) -> str:
        return f"stride{self.name.lower()}"


BATCH_COUNT = Operand("batchCount", Kind.SIZE, is_extent=True)


@dataclass(frozen=True)
class Routine:
    name: str  # in the C++ API
    prefixes: str
    operands: list[Operand]
    summary: str
    has_batches: bool = False
    stem: str = ""  # what follows the prefix, if that is not the name
    is_adapted: bool = False  # it goes through adapters.hpp, because hipBLAS means something else by it
    idle_if: str = ""  # in C++: one more case in which it returns at once
    last_argument: str = ""  # of the C++ call
    ex_options: tuple[Operand, ...] = ()  # the last parameters of an Ex function, which has no prefix
    ex_rule: str = ""  # the function of ex_types.hpp that reads those, after the types of the operands

    @property
    def is_ex(self) -> bool:
        return bool(self.ex_rule)


class Family(Enum):
    """The rules for sizes, and the shape of the C++ call."""

    VECTOR = auto()
    MATRIX = auto()
    FUSED = auto()


@dataclass(frozen=True)
class Group:
    """The routines of one header."""

    name: str
    family: Family
    introduction: str
    routines: list[Routine]

    def functions(self, routine: Routine) -> Iterator[Function]:
        # Fused kernels have no counterpart in hipBLAS, so their one form has a 64-bit length.
        for is_wide in [False] if self.family is Family.FUSED else [False, True]:
            for form in Form if routine.has_batches else [Form.PLAIN]:
                for prefix in [""] if routine.is_ex else routine.prefixes.split():
                    yield Function(routine, prefix, form, is_wide)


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
    prefix: str
    form: Form
    is_wide: bool

    @property
    def name(self) -> str:
        stem = self.routine.stem or self.routine.name
        suffix = ("Ex" if self.routine.is_ex else "") + ("_64" if self.is_wide else "")
        return f"kilnblas{self.prefix}{stem}{self.form.value}{suffix}"

    @property
    def precision(self) -> Precision:
        return PRECISIONS[self.prefix]

    @property
    def is_batch(self) -> bool:
        return self.form is not Form.PLAIN

    def parameters(self) -> list[Parameter]:
        """In hipBLAS's order, which has batchCount last but for a result."""
        operands = [*self.routine.operands, *([BATCH_COUNT] if self.is_batch else [])]
        operands.sort(key=lambda operand: operand.kind is Kind.RESULT)
        operands += self.routine.ex_options
        return [parameter for operand in operands for parameter in self._unfolded(operand)]

    def _unfolded(self, operand: Operand) -> Iterator[Parameter]:
        integer = self.type_of(Holds.INDEX)
        if operand.kind is Kind.SIZE:
            yield Parameter(operand.name, Kind.SIZE, operand.size_type or integer)
            return
        if operand.kind is Kind.OPTION:
            yield Parameter(operand.name, Kind.OPTION, INT, option=operand.option)
            return
        is_table = operand.kind is Kind.SET or (operand.has_entries and self.form is Form.BATCHED)
        is_list = is_table or (self.is_batch and operand.kind in (Kind.NUMBERS, Kind.RESULT))
        rank = 1 if is_list else operand.rank
        held = self.type_of(operand.holds)
        yield Parameter(
            operand.name, operand.kind, held, operand.is_written, is_table, rank, may_be_c_ptr=operand.may_be_c_ptr
        )
        if operand.type_name:
            yield Parameter(operand.type_name, Kind.OPTION, INT, option="data_type")
        if operand.spacing:
            yield Parameter(operand.spacing, Kind.SIZE, integer)
        if operand.has_entries and self.form is Form.STRIDED:
            yield Parameter(operand.stride, Kind.SIZE, STRIDE)

    def type_of(self, holds: Holds) -> Type:
        precision = self.precision
        return {
            Holds.ELEMENT: precision.element,
            Holds.OUTPUT: precision.element,
            Holds.REAL: precision.real,
            Holds.SCALAR: precision.real if precision.has_real_scalar else precision.element,
            Holds.INDEX: INT64 if self.is_wide else INT,
            Holds.DOUBLE: DOUBLE,
        }[holds]

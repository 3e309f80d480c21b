"""What the table says of a routine, in the terms of the C++ API. table/words.py has the short forms that rows use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto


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
BFLOAT16 = Type("kilnblasBfloat16", "Type::bfloat16", "integer(c_int16_t)")
UNTYPED = Type("void", "", "")  # the call names it
INT = Type("int", "Type::int32", "integer(c_int)")
INT64 = Type("int64_t", "Type::int64", "integer(c_int64_t)")
STRIDE = replace(INT64, c="kilnblasStride")


class Holds(Enum):
    """The type of an operand's numbers, relative to the routine's precision."""

    ELEMENT = auto()
    REAL = auto()
    SCALAR = auto()  # the element, but real in Csscal and its like
    OUTPUT = auto()  # the element, unless that is narrow: the caller may then choose a wider type
    INDEX = auto()
    DOUBLE = auto()


@dataclass(frozen=True)
class Precision:
    element: Type
    real: Type
    has_real_scalar: bool = False

    @property
    def is_complex(self) -> bool:
        return self.element is not self.real

    def type_of(self, holds: Holds, index: Type = INT) -> Type:
        return {
            Holds.ELEMENT: self.element,
            Holds.OUTPUT: self.element,
            Holds.REAL: self.real,
            Holds.SCALAR: self.real if self.has_real_scalar else self.element,
            Holds.INDEX: index,
            Holds.DOUBLE: DOUBLE,
        }[holds]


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
    "Bf": Precision(BFLOAT16, BFLOAT16),
    "": Precision(UNTYPED, UNTYPED),
    "Cs": replace(_C, has_real_scalar=True),
    "Zd": replace(_Z, has_real_scalar=True),
}

# The types that are stored narrow and summed wide, by their letters.
NARROW = {"H": "half", "B": "bfloat16", "I": "int8"}
NARROW_TYPES = {"H": HALF.cpp, "B": BFLOAT16.cpp, "I": "Type::int8"}


class Kind(Enum):
    SIZE = auto()
    OPTION = auto()  # an enumerator
    SCALAR = auto()  # serves the whole batch
    ARRAY = auto()  # a vector or a matrix in device memory
    NUMBERS = auto()  # a few for each entry of a batch
    RESULT = auto()  # adjacent for all entries
    SET = auto()  # device pointers, listed on the host
    BASE = auto()  # the index of the first element, which only C++ lets its caller choose
    EPILOGUE = auto()  # a formula that is applied to the output
    UNUSED = auto()  # a pointer that only the replaced library needs
    FAULT = auto()  # an int on the host, which gets minus the position of the first bad argument


class Structure(Enum):
    """All but the first are square, and only their triangle `uplo` is stored."""

    GENERAL = auto()
    TRIANGULAR = auto()
    SYMMETRIC = auto()
    HERMITIAN = auto()


class Storage(Enum):
    FULL = auto()
    BAND = auto()
    PACKED = auto()


@dataclass(frozen=True)
class Either:
    """A size that depends on an option: `first` if that is `Op::none` or `Side::left`, and else `other`."""

    option: Operand
    first: Operand
    other: Operand


@dataclass(frozen=True)
class Shape:
    """Of a matrix as it is stored."""

    rows: Operand | Either
    columns: Operand | Either
    op: Operand | None = None  # the option with which the routine reads it
    structure: Structure = Structure.GENERAL
    storage: Storage = Storage.FULL
    diagonals: tuple[Operand, ...] = ()  # of a band, beside the main one: below and above, or those in its triangle


@dataclass(frozen=True)
class Operand:
    """An argument, together with those that say how it lies in memory."""

    name: str
    kind: Kind
    holds: Holds = Holds.ELEMENT
    is_written: bool = False

    # Sizes
    is_extent: bool = False  # 0 leaves nothing to do
    most: Operand | Either | None = None  # another size, which it must not exceed
    size_type: Type | None = None  # in C, if it is the same in every form

    # Options
    option: str = ""  # which enumeration
    mirrors: Structure | None = None  # on complex matrices, it may transpose only as such a matrix does itself

    # Vectors and matrices
    shape: Shape | None = None  # of a matrix
    length: Operand | Either | None = None  # of a vector
    spacing: str = ""  # the name of its increment or leading dimension
    may_repeat: bool = False  # its increment may be 0, which otherwise only level 1 allows
    must_ascend: bool = False  # as in the reference BLAS, an increment that is not positive makes it empty
    may_be_output: bool = False  # an input for which the output itself may be passed
    is_replaced: bool = False  # an output whose old elements never matter
    lacks_const: bool = False  # an input that C declares as it would an output

    # Scalars, numbers and results
    count: int = 1
    complex_count: int = 0  # of results that take two reals if the vectors are complex
    is_scalar_alone: bool = False  # numbers that the plain form takes as a scalar

    # Fortran
    rank: int = 0  # of what a plain form takes
    may_be_c_ptr: bool = False  # a scalar that is taken as results are

    @property
    def has_entries(self) -> bool:
        return self.kind in (Kind.ARRAY, Kind.NUMBERS)

    @property
    def stride(self) -> str:
        return f"stride{self.name.lower()}"

    @property
    def is_overlay(self) -> bool:
        """A leading dimension on its own is the one that the matrix before it has after the call."""
        return self.kind is Kind.SIZE and self.name.startswith("ld")


Extent = Operand | Either


class Batch(Enum):
    NONE = auto()
    STRIDED = auto()  # `_batch` in C++; Batched and StridedBatched in C
    GROUPS = auto()  # those, and oneMKL's group form


class Front(Flag):
    CPP = auto()
    HANDLE = auto()  # C and Fortran
    PYTHON = auto()
    CLBLAS = auto()
    NETLIB = auto()
    CLBLAST = auto()


EVERY_FRONT = Front.CPP | Front.HANDLE | Front.PYTHON | Front.CLBLAS | Front.NETLIB | Front.CLBLAST


@dataclass(frozen=True)
class Ex:
    """A function of the handle API that is told the types of its operands."""

    stem: str
    rule: str  # the function of src/api/c/ex_types.hpp that checks them
    summary: str
    types: Mapping[str, str]  # by operand, the parameter that follows it to name its type
    last: Sequence[Operand]  # the parameters after all others
    suffix: str = ""
    declares_arrays: bool = False  # otherwise an array of pointers is a void*


@dataclass(frozen=True)
class Handle:
    """Where the handle API, which follows hipBLAS, departs from C++."""

    note: str = ""  # follows the summary
    name: str = ""
    more_prefixes: str = ""
    operands: Sequence[Operand] = ()
    is_adapted: bool = False  # it goes through src/api/c/adapters.hpp, and not straight to the C++ API
    idle_if: str = ""  # in C++: one more case in which it returns at once
    has_batches: bool = True  # if C++ has them
    ex: Sequence[Ex] = ()


@dataclass(frozen=True)
class Routine:
    name: str
    prefixes: str  # keys of PRECISIONS
    operands: Sequence[Operand]  # after the queue and the layout
    summary: str
    # A matrix routine is a call of src/routines, which gets views of these operands: with their op applied, and all
    # transposed if `side` is right. A vector routine is its formula. If this is empty, src/api/cpp defines the routine.
    definition: str = ""
    narrow: str = ""  # keys of NARROW
    batch: Batch = Batch.STRIDED
    fronts: Front = EVERY_FRONT
    rare_prefixes: str = ""  # those of `prefixes` that clBLAS, CLBlast and the reference BLAS lack
    stem: str = ""  # what follows the prefix, if that is not the name
    host_stem: str = ""  # the same in the reference BLAS, if that differs again
    multiply_adds: tuple[float | Extent, ...] = ()  # as a product, in level 3
    takes_workspace: bool = False  # in LAPACK, which then has `work` and `lwork` before `info`
    handle: Handle = Handle()

    def of_kind(self, *kinds: Kind) -> list[Operand]:
        return [operand for operand in self.operands if operand.kind in kinds]

    @property
    def matrices(self) -> list[Operand]:
        return [operand for operand in self.operands if operand.shape]

    @property
    def vectors(self) -> list[Operand]:
        return [operand for operand in self.operands if operand.length]

    def prefixes_in(self, front: Front) -> list[str]:
        prefixes = (self.handle.more_prefixes.split() if front is Front.HANDLE else []) + self.prefixes.split()
        lacking = self.rare_prefixes.split() if front in Front.CLBLAS | Front.NETLIB | Front.CLBLAST else []
        return [prefix for prefix in prefixes if prefix not in lacking]

    def blas_name(self, prefix: str) -> str:
        """As in the reference BLAS, in errors and in selections."""
        is_narrow_search = prefix in NARROW and self.of_kind(Kind.BASE)
        return ("i" * bool(is_narrow_search) + prefix + (self.stem or self.name)).lower()

    def strided_at(self, operand: Operand) -> Operand | None:
        """The operand whose stride follows the parameters of this one in a batch."""
        if any(each.is_overlay for each in self.operands):
            return self.matrices[0] if operand.is_overlay else None
        return operand if operand.has_entries else None

    def factor_of(self, array: Operand) -> Operand | None:
        """The scalar that multiplies an array, so that 0 hides it: the last of alpha and beta before it."""
        factors = ["beta"] if array.is_written else ["alpha", "beta"]
        before = self.operands[: self.operands.index(array)]
        return next((each for each in reversed(before) if each.name in factors), None)


class Family(Enum):
    """The rules for sizes, and the shape of the C++ call."""

    VECTOR = auto()
    MATRIX = auto()
    IMAGE = auto()
    FUSED = auto()
    SOLVER = auto()


@dataclass(frozen=True)
class Group:
    """The routines of one header."""

    name: str
    family: Family
    cpp_introduction: str
    c_introduction: str
    routines: Sequence[Routine]

    def in_front(self, front: Front) -> list[Routine]:
        return [routine for routine in self.routines if front in routine.fronts]

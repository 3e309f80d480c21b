"""How a routine unfolds into the functions of CLBlast, which has a C++ template and a C function for each type."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from model import PRECISIONS, Family, Front, Group, Holds, Kind, Operand, Routine, Storage


class Letter(NamedTuple):
    """A precision, as each side spells it."""

    c: str
    cpp: str
    type: str
    real: str


LETTERS = {
    "S": Letter("float", "float", "Type::float32", "S"),
    "D": Letter("double", "double", "Type::float64", "D"),
    "C": Letter("cl_float2", "std::complex<float>", "Type::complex_float32", "S"),
    "Z": Letter("cl_double2", "std::complex<double>", "Type::complex_float64", "D"),
    "H": Letter("cl_half", "cl_half", "Type::float16", "H"),
}
# Where the precisions are not ours.
OWN_LETTERS = {"rot": "SD", "rotg": "SD", "imax": "SDCZH", "imin": "SDCZH"}
# The C names of these start with Sc and Dz.
HAVE_TWO_LETTERS = {"nrm2", "asum", "sum"}

# By our name for each: its name without the prefix of C, and its enumerators.
OPTIONS = {
    "layout": ("Layout", {"RowMajor": 101, "ColMajor": 102}),
    "op": ("Transpose", {"No": 111, "Yes": 112, "Conjugate": 113}),
    "uplo": ("Triangle", {"Upper": 121, "Lower": 122}),
    "diag": ("Diagonal", {"NonUnit": 131, "Unit": 132}),
    "side": ("Side", {"Left": 141, "Right": 142}),
    "mode": ("KernelMode", {"CrossCorrelation": 151, "Convolution": 152}),
    "precision": ("Precision", {"Half": 16, "Single": 32, "Double": 64, "ComplexSingle": 3232, "ComplexDouble": 6464}),
}
LAYOUT = Operand("layout", Kind.OPTION, option="layout")

# By the kernel that each stands for, with the sizes that it takes.
TUNERS = {
    **dict.fromkeys(["Xaxpy", "Xdot"], "n"),
    **dict.fromkeys(["Xgemv", "Xger", "Copy", "Pad", "Transpose", "Padtranspose"], "mn"),
    **dict.fromkeys(["Xgemm", "XgemmDirect", "Invert"], "mnk"),
}


class Form(Enum):
    PLAIN = ""
    LISTED = "Batched"  # the host lists the offsets and the scalars
    STRIDED = "StridedBatched"
    SIZING = "TempBufferSize"  # it takes no scalar and no buffer, and runs nothing


FORMS = {"axpy": [Form.PLAIN, Form.LISTED], "gemm": list(Form)}


class Parameter(NamedTuple):
    name: str
    type: str  # in C. In a scalar, {} stands for its type
    operand: Operand | None = None

    @property
    def is_scalar(self) -> bool:
        return "{}" in self.type


def stem_of(operand: Operand) -> str:
    """With which the names of its parameters start."""
    return "ap" if operand.shape and operand.shape.storage is Storage.PACKED else operand.name.lower()


@dataclass(frozen=True)
class Function:
    routine: Routine
    family: Family
    form: Form

    @property
    def stem(self) -> str:
        return self.routine.stem or self.routine.name

    @property
    def name(self) -> str:
        return self.stem.capitalize() + self.form.value

    @property
    def letters(self) -> list[str]:
        routine = self.routine
        types = {PRECISIONS[prefix].element.cpp for prefix in routine.prefixes_in(Front.CLBLAST)}
        ours = [letter for letter in LETTERS if LETTERS[letter].type in types or letter in routine.narrow]
        return list(OWN_LETTERS.get(routine.name, ours))

    def c_name(self, letter: str) -> str:
        if self.form is Form.SIZING:
            return f"CLBlast{letter}{self.name}"
        if self.routine.name in HAVE_TWO_LETTERS and LETTERS[letter].real != letter:
            letter = LETTERS[letter].real + letter.lower()
        return f"CLBlast{'i' * bool(self.routine.of_kind(Kind.BASE))}{letter}{self.stem}{self.form.value}"

    @property
    def takes_temp_buffer(self) -> bool:
        return self.routine.name == "gemm" and self.form is Form.PLAIN

    @property
    def operands(self) -> list[Operand]:
        """In CLBlast's order, which has a result right after the length."""
        first, *others = (each for each in self.routine.operands if each.kind is not Kind.BASE)
        others.sort(key=lambda operand: operand.kind is not Kind.RESULT)
        return [*([LAYOUT] if self.family is Family.MATRIX else []), first, *others]

    def parameters(self) -> list[Parameter]:
        """All that come before the queue."""
        is_batch = self.form in (Form.LISTED, Form.STRIDED)
        parameters = [parameter for operand in self.operands for parameter in self._unfolded(operand)]
        return parameters + [Parameter("batch_count", "size_t")] * is_batch

    def _unfolded(self, operand: Operand) -> Iterator[Parameter]:
        is_listed, stem = self.form is Form.LISTED, stem_of(operand)
        if operand.kind is Kind.SIZE:
            yield Parameter(stem, "size_t")
        elif operand.kind is Kind.OPTION:
            yield Parameter(stem, f"CLBlast{OPTIONS[operand.option][0]}", operand)
        elif operand.kind is Kind.SCALAR:
            if self.form is not Form.SIZING:
                yield Parameter(f"{stem}s", "const {}*", operand) if is_listed else Parameter(stem, "{}", operand)
        else:
            if self.form is not Form.SIZING:
                yield Parameter(f"{stem}_buffer", "cl_mem")
            yield Parameter(f"{stem}_offsets", "const size_t*") if is_listed else Parameter(f"{stem}_offset", "size_t")
            if operand.spacing:
                yield Parameter(f"{stem}_{'ld' if operand.shape else 'inc'}", "size_t")
            if self.form is Form.STRIDED:
                yield Parameter(f"{stem}_stride", "size_t")

    def template_arguments(self, letter: str) -> list[str]:
        """The types of a complex routine's scalars, if any is real. Otherwise just that of its elements."""
        letters = [scalar_letter(each, letter) for each in self.routine.of_kind(Kind.SCALAR)] or [letter]
        return [LETTERS[each].cpp for each in dict.fromkeys(letters)]

    @property
    def template_head(self) -> str:
        return f"template <{', '.join(f'typename {each}' for each in self.template_parameters)}>"

    def in_c(self, letter: str) -> list[str]:
        def declared(parameter: Parameter) -> str:
            held = LETTERS[scalar_letter(parameter.operand, letter)].c if parameter.operand else ""
            return f"{parameter.type.format(held)} {parameter.name}"

        last = "size_t* temp_buffer_size" if self.form is Form.SIZING else "cl_event* event"
        return [*map(declared, self.parameters()), "cl_command_queue* queue", last]

    def in_cpp(self, types: list[str], default: str = "") -> list[str]:
        """`types` are the names or the values of the template's parameters."""

        def declared(parameter: Parameter) -> str:
            is_real = parameter.operand and parameter.operand.holds is Holds.REAL
            return f"{parameter.type.removeprefix('CLBlast').format(types[-1 if is_real else 0])} {parameter.name}"

        last = ["size_t& temp_buffer_size" if self.form is Form.SIZING else f"cl_event* event{default}"]
        last += [f"cl_mem temp_buffer{default}"] * self.takes_temp_buffer
        return [*map(declared, self.parameters()), "cl_command_queue* queue", *last]

    @property
    def template_parameters(self) -> list[str]:
        return ["T", "U"][: len(self.template_arguments(self.letters[0]))]


def scalar_letter(operand: Operand, letter: str) -> str:
    return LETTERS[letter].real if operand.holds is Holds.REAL else letter


def tuner_parameters(kernel: str) -> list[str]:
    sizes = (f"size_t {size}" for size in TUNERS[kernel])
    return ["cl_command_queue* queue", *sizes, "double fraction", "std::unordered_map<std::string, size_t>& parameters"]


def functions_of(routine: Routine, family: Family) -> list[Function]:
    return [Function(routine, family, form) for form in FORMS.get(routine.name, [Form.PLAIN])]


def functions(groups: list[Group]) -> list[Function]:
    rows = ((routine, group.family) for group in groups for routine in group.in_front(Front.CLBLAST))
    return [function for routine, family in rows for function in functions_of(routine, family)]

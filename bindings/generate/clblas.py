"""Writes the routines of libclBLAS. Each checks its arguments in the order of clBLAS, and calls the C++ API."""

from collections.abc import Iterator
from dataclasses import dataclass

from cpp import ENUMERATIONS, extent, mirror
from model import (
    COMPLEX,
    DOUBLE,
    DOUBLE_COMPLEX,
    FLOAT,
    INT,
    PRECISIONS,
    Either,
    Family,
    Front,
    Group,
    Kind,
    Operand,
    Routine,
    Storage,
)
from text import NOTICE, joined, listed

TYPES = {
    FLOAT: "cl_float",
    DOUBLE: "cl_double",
    COMPLEX: "FloatComplex",
    DOUBLE_COMPLEX: "DoubleComplex",
    INT: "cl_uint",
}
OPTIONS = {"op": "clblasTranspose", "uplo": "clblasUplo", "diag": "clblasDiag", "side": "clblasSide"}
QUEUES = {
    "numCommandQueues": "cl_uint",
    "commandQueues": "cl_command_queue*",
    "numEventsInWaitList": "cl_uint",
    "eventWaitList": "const cl_event*",
    "events": "cl_event*",
}

# The first check to fail decides the status. These come before the operands, where it is not just require_setup().
OPENINGS = {
    "gemm": [],
    "scal": ["check_queues_strictly()", "check(x, as_x, n)"],
    "trsm": ["begin_solve(a.type, order, m, n)"],
    **dict.fromkeys(["syrk", "syr2k"], ["require_setup()", "require_queue_array()"]),
    **dict.fromkeys(["herk", "her2k"], ["require_setup()", "require_queue_array()", "require_wait_list()"]),
    **dict.fromkeys(
        ["gbmv", "sbmv", "hbmv"],
        ["require_setup()", "require_queue_array()", "require_first_queue()", "require_wait_list()"],
    ),
}
# After the operands, these look at the wait list before the first queue.
WAIT_LIST_FIRST = "hemv spmv hpmv trmv tbmv tpmv trsv tbsv tpsv syr her spr hpr syr2 her2 spr2 hpr2 symm hemm"
# Numbers and results have no statuses of their own. These borrow X's, and the others Y's.
AS_X = {"asum": ["result"], "iamax": ["result"], "rotg": ["a", "c"], "rotmg": ["d1", "x1"]}
# Like every reduction, these take a scratch buffer, which is not used.
WITH_SCRATCH = ["trmv", "tbmv", "tpmv"]


def function_name(routine: Routine, prefix: str) -> str:
    letters = f"i{prefix[1].upper()}" if prefix.startswith("I") else prefix
    return f"clblas{letters}{routine.stem or routine.name}"


def label(operand: Operand) -> str:
    """As clBLAS.h and the log name it."""
    if operand.shape and operand.shape.storage is Storage.PACKED:
        return "AP"
    if operand.kind is Kind.OPTION:
        return {"transa": "transA", "transb": "transB"}.get(operand.name, operand.name)
    return operand.name if operand.name in ("alpha", "beta", "result", "param") else operand.name.upper()


def offset(operand: Operand) -> str:
    return f"off{operand.name if operand.length else operand.name.capitalize()}"


def struct(operand: Operand) -> str:
    """The one of arguments.hpp that holds its memory."""
    return "Vector" if not operand.shape else "Packed" if operand.shape.storage is Storage.PACKED else "Matrix"


def type_of(operand: Operand, prefix: str) -> str:
    return TYPES[PRECISIONS[prefix].type_of(operand.holds)]


def declared(parameters: dict[str, str]) -> list[str]:
    return [f"{held} {name}" for name, held in parameters.items()]


def grouped(operand: Operand, prefix: str) -> str:
    """Its parameters, as the one argument that a body takes."""
    name = label(operand)
    match operand.kind:
        case Kind.SIZE:
            return f'{{"{name}", {name}}}'
        case Kind.OPTION:
            return name
        case Kind.SCALAR:
            return f"scalar({name})"
    fields = filter(None, [f'"{name}"', name, offset(operand), operand.spacing])
    return f"{struct(operand).lower()}<{type_of(operand, prefix)}>({', '.join(fields)})"


@dataclass(frozen=True)
class Body:
    """The function that all precisions of a routine share."""

    routine: Routine
    family: Family

    @property
    def operands(self) -> list[Operand]:
        """In clBLAS's order, which has a result right after the length."""
        operands = [each for each in self.routine.operands if each.kind is not Kind.BASE]
        return [*operands[:1], *sorted(operands[1:], key=lambda operand: operand.kind is not Kind.RESULT)]

    @property
    def order(self) -> list[str]:
        return ["order"] if self.family is Family.MATRIX else []

    def definition(self) -> str:
        parameters = ["const ClblasCall& call", *(f"clblasOrder {each}" for each in self.order)]
        head = listed(f"Event {self.routine.name}(", [*parameters, *map(self._parameter, self.operands)], ") {")
        return "\n".join([head, *self._statements(), "}"])

    def _parameter(self, operand: Operand) -> str:
        name = operand.name.lower()
        if operand.kind is Kind.OPTION:
            return f"{OPTIONS[operand.option]} given_{name}"
        holder = {Kind.SIZE: "Size", Kind.SCALAR: "const Scalar&"}.get(operand.kind, f"const {struct(operand)}&")
        return f"{holder} {name}"

    def _statements(self) -> Iterator[str]:
        routine = self.routine
        memory = [*routine.matrices, *routine.vectors, *routine.of_kind(Kind.NUMBERS, Kind.RESULT)]
        # An option is looked at when it is first needed: for the shape of an operand, or for the call.
        rows = [each.shape.rows if each.shape else each.length for each in memory]
        shaping = {each.option.name for each in rows if isinstance(each, Either)}
        options = routine.of_kind(Kind.OPTION)
        layout = [f"  const Layout layout = call.layout({each});" for each in self.order]
        shapes_need_layout = any(each.spacing for each in routine.matrices)

        yield from (f"  call.{check};" for check in OPENINGS.get(routine.name, ["require_setup()"]))
        yield from (f"  call.require_buffer({each.name.lower()}, {self._role(each)});" for each in memory)
        yield from layout if shapes_need_layout else []
        yield from (line for each in options if each.name in shaping for line in self._conversion(each))
        yield from map(self._check, memory)
        yield f"  call.check_{'wait_list_and_' * (routine.name in WAIT_LIST_FIRST.split())}queues();"
        yield from [] if shapes_need_layout else layout
        yield from (line for each in options if each.name not in shaping for line in self._conversion(each))

        arguments = ["call.queue()", *("layout" for _ in self.order)]
        arguments += [argument for each in routine.operands for argument in self._arguments(each)]
        yield listed(f"  return blas::{routine.name}(", [*arguments, "call.wait_list()"], ");")

    def _role(self, operand: Operand) -> str:
        if operand.kind is Kind.ARRAY:
            return f"as_{operand.name.lower()}"
        return "as_x" if operand.name in AS_X.get(self.routine.name, []) else "as_y"

    def _conversion(self, option: Operand) -> Iterator[str]:
        name, enumeration = option.name, ENUMERATIONS[option.option].name
        yield f'  const {enumeration} {name} = call.{option.option}("{label(option)}", given_{name});'
        if option.mirrors:
            yield f'  call.require(rules::check_op("{name}", {name}, {mirror(option)}, c.type), clblasInvalidValue);'

    def _check(self, operand: Operand) -> str:
        given, shape = f"{operand.name.lower()}, {self._role(operand)}", operand.shape
        if shape is None:
            length = extent(operand.length) if operand.length else f'{{"{label(operand)}", {operand.count}}}'
            return f"  call.check({given}, {length});"
        if shape.storage is Storage.PACKED:
            return f"  call.check({given}, {extent(shape.rows)});"
        sizes = [
            "layout",
            extent(shape.rows),
            extent(shape.columns),
            *(f"{each.name}.value" for each in shape.diagonals),
        ]
        is_factor = not operand.is_written and not shape.diagonals and "k" in extent(shape.rows)
        head = f"  const std::int64_t {operand.spacing} = {'k.value == 0 ? any_ld : ' * is_factor}"
        return listed(f"{head}call.check{'_band' * bool(shape.diagonals)}({given}, {{", sizes, "});")

    def _arguments(self, operand: Operand) -> Iterator[str]:
        name = operand.name.lower()
        if operand.kind is Kind.BASE:
            yield "IndexBase::one"
        elif (self.routine.name, name) == ("nrm2", "n"):
            yield "x.inc > 0 ? std::int64_t{n} : 0"  # as in Netlib before 3.10
        else:
            yield name
        if operand.spacing:
            yield operand.spacing if operand.shape else f"{name}.inc"

    def parameters(self, prefix: str) -> dict[str, str]:
        """The types of an exported function's parameters, by their names."""
        types = dict.fromkeys(self.order, "clblasOrder")
        for operand in self.operands:
            name = label(operand)
            if operand.kind is Kind.SIZE:
                types[name] = "size_t"
            elif operand.kind is Kind.OPTION:
                types[name] = OPTIONS[operand.option]
            elif operand.kind is Kind.SCALAR:
                types[name] = type_of(operand, prefix)
            else:
                types |= {name: "cl_mem", offset(operand): "size_t"}
                if operand.spacing:
                    types[operand.spacing] = "size_t" if operand.shape else "int"
        if self.routine.of_kind(Kind.RESULT) or self.routine.name in WITH_SCRATCH:
            types["scratchBuff"] = "cl_mem"
        return types | QUEUES

    def export(self, prefix: str) -> str:
        parameters = (each.replace("scratchBuff", "/*scratchBuff*/") for each in declared(self.parameters(prefix)))
        arguments = ["call", *self.order, *(grouped(each, prefix) for each in self.operands)]
        return "\n".join(
            [
                listed(f'extern "C" clblasStatus {function_name(self.routine, prefix)}(', parameters, ") {"),
                f"  return ClblasCall(__func__, {{{', '.join(QUEUES)}}})",
                listed(f"      .run([&](const ClblasCall& call) {{ return {self.routine.name}(", arguments, "); });"),
                "}",
            ]
        )


def source(groups: list[Group]) -> str:
    bodies = [Body(routine, group.family) for group in groups for routine in group.in_front(Front.CLBLAS)]
    return joined(
        [
            f'// {NOTICE}\n#include <kiln/blas.hpp>\n\n#include "api/clblas/call.hpp"',
            "namespace kiln::clblas {\nnamespace {",
            *(body.definition() for body in bodies),
            "}  // namespace",
            *(body.export(prefix) for body in bodies for prefix in body.routine.prefixes_in(Front.CLBLAS)),
            "}  // namespace kiln::clblas",
        ]
    )

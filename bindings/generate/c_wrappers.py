"""Writes the definitions of the C functions.

All the plain functions of a routine share one body, and so do all its batches. Bodies take untyped pointers and 64-bit
sizes, so each C function is a single call, and the file compiles quickly.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from c_headers import signature
from cpp import extent
from handle import BATCH_COUNT, Form, Function, Parameter, functions
from model import Family, Group, Holds, Kind, Operand
from text import NOTICE, joined, listed

TYPES = {
    Holds.ELEMENT: "call.type()",
    Holds.REAL: "call.real_type()",
    Holds.SCALAR: "call.scalar_type()",
    Holds.OUTPUT: "call.output_type()",
    Holds.INDEX: "call.index_type()",
    Holds.DOUBLE: "Type::float64",
}


class Body:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.family = function.family
        self.routine = function.routine
        self.is_batch = function.is_batch
        self.operands = function.operands
        self.parameters = (replace(function, form=Form.STRIDED) if self.is_batch else function).parameters()
        self.callee = (self.routine.handle.name or self.routine.name) + ("_batch" if self.is_batch else "")
        self.name = f"fused_{self.callee}" if self.family is Family.FUSED else self.callee
        self.name += f"_ex{function.ex.suffix}" if function.ex else ""
        if self._of_kind(Kind.FAULT) and function.form is Form.BATCHED:
            self.name += "_by_tables"  # without strides, its arguments have other positions

    def definition(self) -> str:
        special = {Family.FUSED: self._fused_statements, Family.SOLVER: self._solver_statements}
        statements = list(special.get(self.family, self._blas_statements)())
        used = set(re.findall(r"\w+", " ".join(statements)))
        parameters = ["const Function& function"]
        parameters += ["[[maybe_unused]] " * (each.name not in used) + untyped(each) for each in self.parameters]
        head = listed(f"[[gnu::noinline]] kilnblasStatus_t {self.name}(", parameters, ") {")
        return "\n".join([head, "  return run(function, [&](HandleCall& call) {", *statements, "  });", "}"])

    def _blas_statements(self) -> Iterator[str]:
        yield from self._options()
        if ex := self.function.ex:
            names = list(filter(None, map(self.function.type_parameter, self.operands)))
            names += [option.name for option in ex.last if option.kind is Kind.OPTION]
            yield listed(f"    call.adopt({ex.rule}(", names, "));")
        if condition := " || ".join(self._idle_conditions()):
            is_checked_anyway = self.family is Family.MATRIX
            yield f"    call.set_empty({condition});" if is_checked_anyway else f"    if ({condition}) return;"
        for numbers in self._of_kind(Kind.NUMBERS):
            fields = [*named(numbers), str(numbers.count), str(numbers.is_written).lower()]
            fields += [numbers.stride, BATCH_COUNT.name] if self.is_batch else []
            yield listed(f"    const Strided given_{numbers.name} = call.numbers({{", fields, "});")

        arguments = ["call.queue()", *(["Layout::column_major"] if self.family is Family.MATRIX else [])]
        arguments += [argument for operand in self.operands for argument in self._arguments(operand)]
        arguments += ["IndexBase::one" for _ in self.routine.of_kind(Kind.BASE)]
        yield self._call("blas", arguments)

    def _solver_statements(self) -> Iterator[str]:
        for fault in self._of_kind(Kind.FAULT):
            yield f"    const ArgumentChecks check({fault.name});"
            yield from (f"    check.{each};" for operand in self.operands for each in self._checks(operand))
        yield from self._options()
        arguments = ["call.queue()", *(argument for each in self.operands for argument in self._arguments(each))]
        yield self._call("lapack", arguments)

    def _call(self, namespace: str, arguments: list[str]) -> str:
        if not self.routine.handle.is_adapted:
            return listed(f"    {namespace}::{self.callee}(", arguments, ");")
        no_batch = [] if self.is_batch else ["std::nullopt"]
        return listed(f"    adapters::{self.callee.removesuffix('_batch')}(", arguments + no_batch, ");")

    def _stride(self, array: Operand) -> list[str]:
        if self.is_batch:
            return [array.stride]
        return ["0"] if self.routine.handle.is_adapted else []

    def _checks(self, operand: Operand) -> Iterator[str]:
        """Calls of the members of ArgumentChecks."""
        positions = {each.name: position for position, each in enumerate(self.function.parameters(), 1)}
        name, shape = operand.name, operand.shape
        given = f'{positions[name]}, "{name}", {name}'
        match operand.kind:
            case Kind.OPTION:
                yield f"adjoint_op({given}, call.type())" if operand.mirrors else f"{operand.option}({given})"
            case Kind.SIZE:
                yield f"size({given})"
            case Kind.ARRAY | Kind.RESULT:
                sizes = [shape.rows, shape.columns] if shape else [operand.length] if operand.length else []
                sizes += [BATCH_COUNT] if self.is_batch else []
                yield f"memory({given}, {{{', '.join(map(extent, sizes))}}})"
        if shape:
            yield f'ld({positions[operand.spacing]}, "{name}", {operand.spacing}, {extent(shape.rows)})'

    def _options(self) -> Iterator[str]:
        for option in self._of_kind(Kind.OPTION):
            yield f'    const auto given_{option.name} = to_{option.option}("{option.name}", {option.name});'

    def _idle_conditions(self) -> Iterator[str]:
        is_reduction = bool(self._of_kind(Kind.RESULT))  # which stores 0 for an empty vector
        for size in self._of_kind(Kind.SIZE):
            if size is BATCH_COUNT or (size.is_extent and not is_reduction):
                yield f"{size.name} <= 0"
        if self.routine.handle.idle_if:
            yield self.routine.handle.idle_if

    def _arguments(self, operand: Operand) -> Iterator[str]:
        match operand.kind:
            case Kind.OPTION:
                yield f"given_{operand.name}"
            case Kind.SCALAR:
                yield f"call.scalar({', '.join(named(operand))})"
            case Kind.FAULT:
                pass
            case Kind.ARRAY | Kind.RESULT if self.family is Family.SOLVER and operand.holds is Holds.INDEX:
                yield f"call.indices({operand.name})"
                yield from self._stride(operand) if operand.has_entries else []
            case Kind.ARRAY:
                other_type = "" if operand.holds is Holds.ELEMENT else f", {TYPES[operand.holds]}"
                yield f"call.memory({operand.name}{other_type})"
                yield from [operand.spacing] if operand.spacing else []
                yield from self._stride(operand)
            case Kind.NUMBERS:
                yield f"given_{operand.name}.address"
                yield from [f"given_{operand.name}.stride"] if self.is_batch else []
            case Kind.RESULT:
                count = BATCH_COUNT.name if self.is_batch else str(operand.count)
                if operand.complex_count:
                    count = f"call.type() == call.real_type() ? {count} : {operand.count + operand.complex_count}"
                yield f"call.results({', '.join(named(operand))}, {count})"
            case _:
                yield operand.name

    def _fused_statements(self) -> Iterator[str]:
        if self.routine.handle.is_adapted:
            yield listed(f"    adapters::{self.callee}(", ["call", *(each.name for each in self.operands)], ");")
            return
        yield f'    static const fused::AnyKernel& kernel = adapters::named_kernel("{self.callee}");'
        yield "    const adapters::FusedCall launch(call, n);"
        arguments = [
            f"launch.scalar({', '.join(named(each))})" if each.kind is Kind.SCALAR else f"launch.vector({each.name})"
            for each in self._of_kind(Kind.SCALAR, Kind.ARRAY)
        ]
        arguments[-1] += "}"
        arguments += [argument for result in self._of_kind(Kind.RESULT) for argument in self._arguments(result)]
        yield listed("    launch.run(kernel, {", arguments, ");")

    def _of_kind(self, *kinds: Kind) -> list[Operand]:
        return [operand for operand in self.operands if operand.kind in kinds]


def named(operand: Operand) -> list[str]:
    is_real_scalar = operand.kind is Kind.SCALAR and operand.holds is Holds.REAL
    return [f'"{operand.name}"', operand.name, "call.real_scalar_type()" if is_real_scalar else TYPES[operand.holds]]


def untyped(parameter: Parameter) -> str:
    if parameter.kind in (Kind.SIZE, Kind.OPTION):
        return f"{'int64_t' if parameter.kind is Kind.SIZE else 'int'} {parameter.name}"
    return f"{'' if parameter.kind in (Kind.RESULT, Kind.FAULT) else 'const '}void* {parameter.name}"


def wrapper(function: Function, body: Body) -> str:
    flags = {
        "real_scalar": function.precision.has_real_scalar,
        "wide": function.is_wide,
        "tables": function.form is Form.BATCHED,
    }
    variant = [] if function.ex else [f".type = {function.precision.element.cpp}"]
    variant += [f".{flag} = true" for flag in flags if flags[flag]]
    given = {parameter.name for parameter in function.parameters()}
    # A Batched form has no strides: its pointers are adjacent, and so are the pivots of its entries.
    pivots = {
        each.stride: extent(each.length) for each in function.operands if each.length and each.holds is Holds.INDEX
    }
    arguments = [each.name if each.name in given else pivots.get(each.name, "1") for each in body.parameters]
    call = listed(
        f"  return bodies::{body.name}(", [f"{{__func__, handle, {{{', '.join(variant)}}}}}", *arguments], ");"
    )
    return f"{signature(function, '', ' {')}\n{call}\n}}"


def source(groups: list[Group]) -> str:
    bodies: dict[str, Body] = {}
    wrappers = []
    for function in functions(groups):
        body = Body(function)
        wrappers.append(wrapper(function, bodies.setdefault(body.name, body)))
    return joined(
        [
            f"// {NOTICE}\n#include <kilnblas.h>",
            "#include <kiln/blas.hpp>\n#include <kiln/lapack.hpp>",
            '#include "api/c/adapters.hpp"\n#include "api/c/argument_checks.hpp"',
            "using namespace kiln;\nusing namespace kiln::c;\nusing std::max, std::min;",
            "namespace {\nnamespace bodies {",
            *(body.definition() for body in bodies.values()),
            "}  // namespace bodies\n}  // namespace",
            "\n".join(wrappers),
        ]
    )

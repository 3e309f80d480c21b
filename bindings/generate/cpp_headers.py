"""Writes the public C++ headers: the declarations, the forms without a layout argument, and the group forms."""

from collections.abc import Iterable, Iterator

from cpp import DEPENDENCIES, INTEGER, LAYOUT, QUEUE, Function, Parameter, batch_functions, plain_functions
from model import Batch, Family, Group, Kind
from text import NOTICE, aligned, joined, line_comment, listed

BATCHES = """
    One routine on many problems of the same shape, in a fixed number of launches.

    Entry i of an operand starts i * stride elements after entry 0. If the operand is a table of pointers, entry i
    starts at table[i * stride], so the usual stride is 1. With a stride of 0 all entries read the same data; an output
    may have it only if batch_size is 1. The entries of an output must not overlap.

    A scalar serves the whole batch, but each entry has its own numbers in rotg, rotm and rotmg. A reduction stores
    batch_size adjacent results. With batch_size <= 0 a vector routine does nothing; a matrix routine refuses a negative
    one. The limit is 2^31 - 1. All else is as in the plain routine."""

IN_LAYOUT = "Every routine without its layout argument. <kiln/blas.hpp> includes this once for each layout."

IN_GROUPS = """
    The group forms of the `_batch` routines. <kiln/blas.hpp> includes this once for each layout.

    A group is a batch with its own options, sizes and scalars, which are arrays of group_count values on the host. Each
    vector or matrix is one table of pointers in device memory, with the group_size[i] entries of each group in turn.

    Every group is a call of its own, behind the one before. All are checked before the first is enqueued."""


def headers(groups: list[Group]) -> dict[str, str]:
    plain, batches = plain_functions(*groups), batch_functions(*groups)
    grouped = (each for each in batches if each.routine.batch is Batch.GROUPS)
    return {
        **{f"{group.name}.hpp": header(group.cpp_introduction, plain_functions(group)) for group in groups},
        "batch.hpp": header(BATCHES, batches),
        "in_layout.inc": joined([*opening(IN_LAYOUT), *in_layout(plain), *in_layout(batches)]),
        "in_groups.inc": joined([*opening(IN_GROUPS), *map(group_form, grouped)]),
    }


def opening(introduction: str) -> list[str]:
    return [f"// {NOTICE}\n// clang-format off", line_comment("//", introduction)]


def header(introduction: str, functions: list[Function]) -> str:
    has_epilogue = any(each.routine.of_kind(Kind.EPILOGUE) for each in functions)
    notice, comment = opening(f"{introduction}\n\nInclude <kiln/blas.hpp>.")
    return joined(
        [
            notice,
            f"{comment}\n#pragma once",
            "#include <kiln/event.hpp>\n#include <kiln/memory.hpp>\n#include <kiln/runtime.hpp>",
            "#include <cstdint>",
            *(["namespace kiln::fused {\nclass Epilogue;\n}"] if has_epilogue else []),
            "namespace kiln::blas {",
            *map(declaration, functions),
            "}  // namespace kiln::blas",
        ]
    )


def solver_header(group: Group) -> str:
    notice, comment = opening(group.cpp_introduction)
    functions = (each for pair in zip(plain_functions(group), batch_functions(group), strict=True) for each in pair)
    forms = (f"{declaration(each)}\n{without_layout(each, 'lapack', 'Layout::column_major')}" for each in functions)
    includes = (f"#include <kiln/{name}.hpp>" for name in ["error", "event", "memory", "pointers", "runtime"])
    return joined(
        [
            notice,
            f"{comment}\n#pragma once",
            "\n".join(includes),
            "#include <cstdint>",
            "namespace kiln::lapack {",
            *forms,
            "}  // namespace kiln::lapack",
        ]
    )


def declaration(function: Function) -> str:
    comment = "" if function.is_batch else line_comment("///", function.routine.summary) + "\n"
    return comment + signature("KILN_API ", function, function.parameters(), ";")


def signature(before: str, function: Function, parameters: Iterable[Parameter], after: str) -> str:
    return aligned(f"{before}Event {function.name}(", (each.declared for each in parameters), f"){after}")


def in_layout(functions: list[Function]) -> Iterator[str]:
    yield listed("using ", (f"blas::{each.name}" for each in functions if each.family is not Family.MATRIX), ";")
    for function in functions:
        if function.routine.of_kind(Kind.BASE):
            yield without_base(function)
        if function.family is Family.MATRIX:
            yield without_layout(function, "blas", LAYOUT.name)


def without_layout(function: Function, namespace: str, layout: str) -> str:
    parameters = function.parameters()
    head = signature("inline ", function, (each for each in parameters if each is not LAYOUT), " {")
    arguments = (layout if each is LAYOUT else each.name for each in parameters)
    return "\n".join([head, aligned(f"  return {namespace}::{function.name}(", arguments, ");"), "}"])


def without_base(function: Function) -> str:
    *operands, base, dependencies = function.parameters()
    head = signature("inline ", function, [*operands, dependencies._replace(default="")], " {")
    arguments = [*(each.name for each in operands), base.default, dependencies.name]
    return "\n".join([head, aligned(f"  return blas::{function.name}(", arguments, ");"), "}"])


def group_form(function: Function) -> str:
    parameters, arguments, arrays, tables = [QUEUE], ["group.queue"], [], []

    def for_each_group(element: str, name: str) -> None:
        parameters.append(Parameter(f"const {element}*", name))
        arguments.append(f"{name}[i]")
        arrays.append(f'{{"{name}", {name}}}')

    for operand in function.routine.operands:
        parameter = function.parameter(operand)
        if operand.kind is Kind.ARRAY:
            parameters.append(parameter)
            arguments.append(f"group.part_of({parameter.name})")
            tables.append(f'{{"{operand.name}", {parameter.name}}}')
            for_each_group(INTEGER, operand.spacing)
        else:
            for_each_group("Factor" if operand.kind is Kind.SCALAR else parameter.type, parameter.name)
        if function.routine.strided_at(operand):
            arguments.append("1")
    parameters += [Parameter(INTEGER, "group_count"), Parameter(f"const {INTEGER}*", "group_size"), DEPENDENCIES]

    is_template = bool(function.routine.of_kind(Kind.SCALAR))
    return "\n".join(
        [
            "template <class Factor>\n" * is_template
            + signature("inline " * (not is_template), function, parameters, " {"),
            "  const auto enqueue = [&](const detail::Group& group) {",
            f"    const {INTEGER} i = group.index;",
            aligned(f"    return {function.name}(", [*arguments, "group.size", "group.dependencies"], ");"),
            "  };",
            f'  return detail::Groups{{"{function.name}", group_count, group_size}}.run(',
            aligned("      queue, {", arrays, "},"),
            aligned("      {", tables, "}, dependencies, enqueue);"),
            "}",
        ]
    )

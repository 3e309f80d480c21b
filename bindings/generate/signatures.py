"""What the host reference, the tests and the kiln program know of each routine: see src/reference/signature.hpp."""

import re
from collections.abc import Sequence
from dataclasses import replace

from model import (
    NARROW_TYPES,
    PRECISIONS,
    Batch,
    Either,
    Extent,
    Family,
    Front,
    Group,
    Holds,
    Kind,
    Operand,
    Routine,
    Storage,
    Structure,
)
from table import LAPACK
from text import NOTICE, joined, listed

HOLDS = {Holds.REAL: "real", Holds.DOUBLE: "float64", Holds.INDEX: "index"}
BATCHED_AS = {"dsdot": "dot"}  # with a double result

# Where the peers depart from the order of the C++ API.
NAME_THEIR_LAYOUT = {"omatcopy", "imatcopy"}
TAKE_THE_OUTPUT_TWICE = {"trmm"}
HAVE_PEER_BATCHES = {"gemv", "gemm", "trsm"}


def routines_of(groups: Sequence[Group]) -> list[Routine]:
    """Images, and the routines that only C++ has, have operands that no form describes. Their tests define them."""
    rows = (routine for group in groups if group.family is not Family.IMAGE for routine in group.routines)
    return [routine for routine in rows if routine.fronts != Front.CPP]


def has_overlay(routine: Routine) -> bool:
    return any(each.is_overlay for each in routine.operands)


def memory_of(routine: Routine) -> list[Operand]:
    """The operands in memory. A matrix that changes its form in place counts as two, A and B."""
    operands = routine.of_kind(Kind.ARRAY, Kind.NUMBERS, Kind.RESULT)
    if not has_overlay(routine):
        return operands
    (matrix,) = operands
    assert matrix.shape and matrix.shape.op
    op, rows, columns = matrix.shape.op, matrix.shape.rows, matrix.shape.columns
    assert isinstance(rows, Operand) and isinstance(columns, Operand)
    after = replace(matrix.shape, rows=Either(op, rows, columns), columns=Either(op, columns, rows))
    return [replace(matrix, name="A", is_written=False), replace(matrix, name="B", shape=after)]


def field_of(routine: Routine, option: Operand) -> str:
    """The name in `Options` of a size or an option."""
    if any(matrix.shape and matrix.shape.diagonals == (option,) for matrix in routine.matrices):
        return "band"
    return "transa" if option.name == "trans" else option.name


def value_of(routine: Routine, extent: Extent) -> str:
    if isinstance(extent, Operand):
        if "(" in extent.name:
            return re.sub(r"(min|max)\((\w+), (\w+)\)", r"std::\1(o.\2, o.\3)", extent.name)
        return f"o.{field_of(routine, extent)}"
    first = "Side::left" if extent.option.option == "side" else "Op::none"
    option, if_first, otherwise = (value_of(routine, each) for each in (extent.option, extent.first, extent.other))
    return f"({option} == {first} ? {if_first} : {otherwise})"


def form_of(routine: Routine, operand: Operand) -> str:
    shape = operand.shape
    if not shape:
        return f"Form::vector({value_of(routine, operand.length) if operand.length else operand.count})"
    rows, columns = value_of(routine, shape.rows), value_of(routine, shape.columns)
    widths = [value_of(routine, each) for each in shape.diagonals] or [rows, columns]
    if shape.structure is not Structure.GENERAL:
        widths = [f"o.uplo == Uplo::{triangle} ? {widths[0]} : 0" for triangle in ("lower", "upper")]
    fields = [rows, columns, "o.layout", "1", *widths]
    fields += [f"Packing::{shape.storage.name.lower()}", f"Structure::{shape.structure.name.lower()}"]
    if shape.structure is Structure.TRIANGULAR and not operand.is_written:
        fields.append("o.diag")
    return f"Form{{{', '.join(fields)}}}.padded(0)"


def parameter_of(operand: Operand, overlays: bool) -> str:
    kind = "matrix" if operand.shape else "vector" if operand.length else operand.kind.name.lower()
    holds = HOLDS.get(operand.holds, "sum" if operand.kind is Kind.RESULT else "element")
    return f'{{"{operand.name}", Kind::{kind}, Holds::{holds}, {boolean(operand.is_written)}, {boolean(overlays)}}}'


def variants_of(routine: Routine) -> list[str]:
    types = [(prefix, PRECISIONS[prefix].element.cpp) for prefix in routine.prefixes.split()]
    types += [(prefix, NARROW_TYPES[prefix]) for prefix in routine.narrow.split()]
    real_scalars = {prefix for prefix, precision in PRECISIONS.items() if precision.has_real_scalar}
    return [f'{{"{routine.blas_name(prefix)}", {cpp}, {boolean(prefix in real_scalars)}}}' for prefix, cpp in types]


def call_of(routine: Routine, is_batch: bool) -> str:
    if is_batch and routine.batch is Batch.NONE and routine.name not in BATCHED_AS:
        return "nullptr"
    scalars, memory = routine.of_kind(Kind.SCALAR), routine.of_kind(Kind.ARRAY, Kind.NUMBERS, Kind.RESULT)
    arguments = ["queue", *(["a.options.layout"] if routine.matrices else [])]
    for operand in routine.operands:
        if operand.is_overlay:
            arguments.append("a.operands[1].ld")
        elif operand.kind in (Kind.SIZE, Kind.OPTION):
            arguments.append(f"a.options.{field_of(routine, operand)}")
        elif operand in scalars:
            arguments.append(f"a.scalars[{scalars.index(operand)}]")
        elif operand in memory:
            fields = ["address", "ld"] if operand.spacing else ["address"]
            arguments += [f"a.operands[{memory.index(operand)}].{field}" for field in fields]
        if is_batch and (strided := routine.strided_at(operand)):
            arguments.append(f"a.operands[{memory.index(strided)}].stride")
    arguments += ["a.batch_size"] * is_batch + ["IndexBase::one"] * len(routine.of_kind(Kind.BASE))
    name = f"{BATCHED_AS.get(routine.name, routine.name)}_batch" if is_batch else routine.name
    body = listed(f"      return {'lapack' if routine in LAPACK.routines else 'blas'}::{name}(", arguments, ");")
    return f"[](const Queue& queue, const DeviceArguments& a) {{\n{body}\n    }}"


def boolean(value: bool) -> str:
    return str(value).lower()


def braced(items: Sequence[str]) -> str:
    return "{" + ", ".join(items) + "}"


def signature_of(enum: str, routine: Routine) -> str:
    options = [field_of(routine, each) for each in routine.of_kind(Kind.SIZE, Kind.OPTION) if not each.is_overlay]
    memory = memory_of(routine)
    forms = braced([form_of(routine, operand) for operand in memory])
    fields = [
        f'"{routine.name}"',
        braced(variants_of(routine)),
        braced([f'"{name}"' for name in ["layout"] * bool(routine.matrices) + options]),
        braced([f'{{"{each.name}", {boolean(each.holds is Holds.REAL)}}}' for each in routine.of_kind(Kind.SCALAR)]),
        braced([parameter_of(operand, has_overlay(routine) and operand.is_written) for operand in memory]),
        f"[]([[maybe_unused]] const Options& o) {{ return std::vector<Form>{forms}; }}",
        call_of(routine, is_batch=False),
        call_of(routine, is_batch=True),
    ]
    return "  {{\n" + "".join(f"    {field},\n" for field in fields) + f"  }}, {enum}::{routine.name}}},"


def enum_of(name: str, routines: Sequence[Routine]) -> str:
    return listed(f"enum class {name} {{ ", [routine.name for routine in routines], " };")


def list_of(function: str, struct: str, enum: str, routines: Sequence[Routine]) -> list[str]:
    return [
        f"std::span<const {struct}> {function}() {{\nstatic const {struct} all[] = {{",
        *(signature_of(enum, routine) for routine in routines),
        "};\nreturn all;\n}",
    ]


def header(groups: Sequence[Group]) -> str:
    enums = [enum_of("Routine", routines_of(groups)), enum_of("Solver", LAPACK.routines)]
    return joined([f"// {NOTICE}\n#pragma once", "namespace kiln::reference {", *enums, "}"])


def source(groups: Sequence[Group]) -> str:
    return joined(
        [
            f"// {NOTICE}\n#include <kiln/blas.hpp>\n#include <kiln/lapack.hpp>",
            '#include "reference/signature.hpp"',
            "namespace kiln::reference {",
            "using Kind = OperandParameter::Kind;\nusing Holds = OperandParameter::Holds;",
            *list_of("signatures", "Signature", "Routine", routines_of(groups)),
            *list_of("solver_signatures", "SolverSignature", "Solver", LAPACK.routines),
            "}",
        ]
    )


def peer_argument(routine: Routine, operand: Operand) -> str:
    """In the terms of src/cli/libraries/dialects.hpp."""
    if operand.is_overlay:
        return "a.operands[1]->form.ld"
    if operand.kind in (Kind.SIZE, Kind.OPTION):
        return f"a.options.{field_of(routine, operand)}"
    if operand.kind is Kind.SCALAR:
        place = routine.of_kind(Kind.SCALAR).index(operand)
        return f"{'RealScalar' if operand.holds is Holds.REAL else 'Scalar'}{{a.scalars[{place}]}}"
    if operand.shape:
        is_twice = operand.is_written and routine.name in TAKE_THE_OUTPUT_TWICE
        kind = "InPlace" if is_twice else "Packed" if operand.shape.storage is Storage.PACKED else "Matrix"
    else:
        kind = "Vector" if operand.spacing else "Result" if operand.kind is Kind.RESULT else "Array"
    return f"{kind}{{a.operands[{routine.of_kind(Kind.ARRAY, Kind.NUMBERS, Kind.RESULT).index(operand)}]}}"


def peer_case(routine: Routine) -> str:
    arguments = ["binding", *["NamedLayout()"] * (routine.name in NAME_THEIR_LAYOUT)]
    arguments += [peer_argument(routine, each) for each in routine.operands if each.kind is not Kind.BASE]
    form = "plain_or_batched" if routine.name in HAVE_PEER_BATCHES else "plain"
    return f"  case reference::Routine::{routine.name}:\n" + listed(f"    return {form}(", arguments, ");")


def lapack_case(routine: Routine) -> str:
    """LAPACK's lists end with any workspace, and then `info`, whether or not ours have one."""
    memory = routine.of_kind(Kind.ARRAY, Kind.RESULT)
    arguments = [peer_argument(routine, each) for each in routine.operands if each.kind is not Kind.RESULT]
    arguments += ["Workspace{a.options}"] * routine.takes_workspace
    arguments.append(f"Array{{a.operands[{len(memory) - 1}]}}" if routine.of_kind(Kind.RESULT) else "SpareInfo()")
    return f"  case reference::Solver::{routine.name}:\n" + listed("    return Fortran{binding}.bind(", arguments, ");")


def peer_source(groups: Sequence[Group]) -> str:
    return joined(
        [
            f'// {NOTICE}\n#include "cli/libraries/dialects.hpp"\n#include "cli/libraries/peers.hpp"',
            "namespace kiln::cli {",
            "using namespace dialects;",
            "Call call_peer(Binding& binding, reference::Routine routine, const PeerArguments& a) {",
            "using dialects::Scalar;",
            "switch (routine) {\n" + "\n".join(map(peer_case, routines_of(groups))) + "\n}",
            "return {};\n}",
            "Call call_lapack(Binding& binding, reference::Solver solver, const PeerArguments& a) {",
            "switch (solver) {",
            "\n".join(map(lapack_case, LAPACK.in_front(Front.NETLIB))),
            '  default: throw Unavailable("no such routine");\n}\n}\n\n}',
        ]
    )


def files(groups: Sequence[Group]) -> dict[str, str]:
    return {
        "reference/routine.hpp": header(groups),
        "reference/signatures.cpp": source(groups),
        "peer_calls.cpp": peer_source(groups),
    }

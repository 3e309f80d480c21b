"""Writes docs/reference.md."""

import re
import textwrap
from collections.abc import Iterable, Iterator

import clblas
import clblast
import cpp
import handle
import netlib
from model import (
    COMPLEX,
    DOUBLE,
    DOUBLE_COMPLEX,
    FLOAT,
    NARROW,
    PRECISIONS,
    Batch,
    Either,
    Extent,
    Family,
    Front,
    Group,
    Kind,
    Operand,
    Routine,
    Storage,
    Structure,
)
from text import NOTICE, WIDTH, joined, wrapped

INTRODUCTION = """\
# Reference

This page lists every routine: what it computes, the types that it takes, and its name in each interface. The rules
that all routines share are in the pages on [C++](routines.md), [C and Fortran](handle.md), [Python](python.md),
[CLBlast](clblast.md), [clBLAS](clblas.md) and [the host BLAS](host.md).

- op(A) is A, its transpose or its conjugate transpose, as the routine's `trans` argument says.
- Sizes are those of an operand as it is stored. Of a symmetric, Hermitian or triangular matrix, only the triangle that
  `uplo` names is stored.
- The C++ call is shown without its last argument, the events to wait for. In the namespaces `column_major` and
  `row_major` it has no `layout` argument.
- Each C and Fortran function but the solvers also has a form with 64-bit sizes, whose name ends in `_64`.
- The short names, such as `sgemm`, are those of error messages and of [selections](deployment.md)."""

FUSED = """\
## Fused kernels in C and Fortran

Each makes one pass over contiguous vectors. Put `kilnblasFusedS`, `kilnblasFusedD`, `kilnblasFusedC` or
`kilnblasFusedZ` before its name. `<x,y>` is the sum of conj(x) * y. [Fused kernels](fused.md) has the same in C++ and
Python."""

TITLES = {
    "level1": "Vectors (level 1)",
    "level2": "Matrices and vectors (level 2)",
    "level3": "Matrices (level 3)",
    "copies": "Matrices, element by element",
    "images": "Images",
    "lapack": "Linear systems (LAPACK)",
}
TYPE_NAMES = {FLOAT: "float", DOUBLE: "double", COMPLEX: "complex float", DOUBLE_COMPLEX: "complex double"}
ADJECTIVES = {Structure.TRIANGULAR: "triangular", Structure.SYMMETRIC: "symmetric", Structure.HERMITIAN: "Hermitian"}


def page(groups: list[Group], fused: Group) -> str:
    index = [f"| {TITLES[group.name]} | {', '.join(map(link, group.routines))} |" for group in groups]
    blocks = [f"<!-- {NOTICE} -->", INTRODUCTION, "\n".join(["| On | Routines |", "|---|---|", *index])]
    for group in groups:
        blocks.append(f"## {TITLES[group.name]}")
        if group.family is Family.IMAGE:
            blocks.append("\n".join(wrapped(escaped(group.cpp_introduction), WIDTH)))
        blocks += [block for routine in group.routines for block in section(routine, group.family)]
    kernels = (f"| `{each.name}` | {escaped(each.summary)} |" for each in fused.routines)
    return joined([*blocks, FUSED, "\n".join(["| Name | Definition |", "|---|---|", *kernels])])


def link(routine: Routine) -> str:
    return f"[{routine.name}](#{routine.name})"


def escaped(text: str) -> str:
    return re.sub(r"[*|<]", r"\\\g<0>", text)


def codes(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def section(routine: Routine, family: Family) -> Iterator[str]:
    yield f"### {routine.name}"
    yield textwrap.fill(escaped(routine.summary), WIDTH)
    rows = (f"| {title} | {text} |" for title, text in facts(routine, family) if text)
    yield "\n".join(["| | |", "|---|---|", *rows])


def facts(routine: Routine, family: Family) -> Iterator[tuple[str, str]]:
    if family in (Family.MATRIX, Family.SOLVER):
        yield "Operands", "<br>".join(map(described, routine.of_kind(Kind.ARRAY)))
    types: dict[str, list[str]] = {}
    for prefix in f"{routine.prefixes} {routine.narrow}".split():
        name = NARROW.get(prefix) or TYPE_NAMES[PRECISIONS[prefix].element]
        types.setdefault(name, []).append(routine.blas_name(prefix))
    yield "Types", ", ".join(f"{name} ({codes(names)})" for name, names in types.items())

    parameters = ", ".join(each.name for each in cpp.Function(routine, family, False).parameters()[:-1])
    batch = f"<br>`{routine.name}_batch`" * (routine.batch is not Batch.NONE)
    yield "C++", f"`{routine.name}({parameters})`{batch}{', also in groups' * (routine.batch is Batch.GROUPS)}"
    if Front.HANDLE in routine.fronts:
        forms = [each for each in handle.functions_of(routine, family) if not each.is_wide]
        lines = (codes(each.name for each in forms if each.form is form) for form in handle.Form)
        yield "C and Fortran", "<br>".join(filter(None, [*lines, escaped(routine.handle.note)]))
    if Front.PYTHON in routine.fronts:
        yield "Python", f"`kilnblas.{routine.name}`"
    if Front.CLBLAST in routine.fronts:
        forms_there = clblast.functions_of(routine, family)
        yield "CLBlast", "<br>".join(codes([each.name, *map(each.c_name, each.letters)]) for each in forms_there)
    if Front.CLBLAS in routine.fronts:
        yield "clBLAS", codes(clblas.function_name(routine, each) for each in routine.prefixes_in(Front.CLBLAS))
    if Front.NETLIB in routine.fronts and family is Family.SOLVER:
        yield "Host BLAS", codes(f"{routine.blas_name(each)}_" for each in routine.prefixes_in(Front.NETLIB))
    elif Front.NETLIB in routine.fronts:
        entries = netlib.entries(routine, family)
        yield (
            "Host BLAS",
            "<br>".join(codes(each.symbol_name(is_cblas) for each in entries) for is_cblas in (False, True)),
        )


def described(array: Operand) -> str:
    shape = array.shape
    extents: list[Extent] = [shape.rows, shape.columns] if shape else [array.length] if array.length else []
    text = " x ".join(each.first.name if isinstance(each, Either) else each.name for each in extents)
    text = f"{array.name} is {text}" if shape else f"{array.name} has {text} elements"
    if isinstance(extents[0], Either):
        other = " x ".join(each.other.name if isinstance(each, Either) else each.name for each in extents)
        option = extents[0].option
        text += f", or {other} if `{option.name}` {'is right' if option.option == 'side' else 'transposes'}"
    qualities = [ADJECTIVES[shape.structure]] if shape and shape.structure in ADJECTIVES else []
    qualities += [f"in {shape.storage.name.lower()} storage"] if shape and shape.storage is not Storage.FULL else []
    qualities += ["written"] if array.is_written else []
    return text + (f" ({', '.join(qualities)})" if qualities else "")

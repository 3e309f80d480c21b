"""Writes clBLAS.h, and clAmdBlas.h with its older names. What the table does not say is in templates/."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import Template

from clblas import Body, declared, function_name, label, offset
from model import Front, Group, Kind, Routine
from text import NOTICE, aligned, c_comment, listed

# In place of the table's sentence, where that does not suit this interface.
SUMMARIES = {
    "scal": "X = alpha * X. Does nothing if incx < 0.",
    "dot": "result = the sum of X * Y, for real vectors.",
    "dotu": "result = the sum of X * Y, for complex vectors.",
    "dotc": "result = the sum of conj(X) * Y, for complex vectors.",
    "nrm2": "result = the Euclidean norm of X, as a real number, or 0 if incx < 0.",
    "asum": "result = the sum of |re| + |im| over X, as a real number, or 0 if incx < 0.",
    "iamax": "result = the index, from 1, of the first NaN or else the first largest |re| + |im|, or 0 if incx < 0. It "
    "is a cl_uint.",
    "rot": "(X, Y) = (C * X + S * Y, C * Y - S * X).",
    "rotg": "Finds the rotation (C, S) that turns (A, B) into (r, 0), and stores r in A. C is real. A real B receives "
    "Netlib's z, and a complex B is unchanged.",
    "gemv": "Y = alpha * op(A) * X + beta * Y, where A is M x N.",
}
# In clAmdBlas, only the Ex form of these takes the offsets of matrices.
HAVE_EX = ["gemv", "symv", "gemm", "trmm", "trsm", "syrk", "syr2k"]


def summary(routine: Routine) -> str:
    labels = {each.name: label(each) for each in routine.operands if each.kind is not Kind.OPTION}
    # The x of "m x n" names no vector.
    renamed = re.sub(r"\b(?!x [nk]\b)\w+", lambda word: labels.get(word[0], word[0]), routine.summary)
    return SUMMARIES.get(routine.name, renamed)


def declarations(body: Body) -> str:
    lines = [c_comment(summary(body.routine))]
    for prefix in body.routine.prefixes_in(Front.CLBLAS):
        head = f"clblasStatus {function_name(body.routine, prefix)}("
        lines.append(aligned(head, declared(body.parameters(prefix)), ");"))
    return "\n".join(lines)


def old(name: str) -> str:
    return name.replace("clblas", "clAmdBlas")


def old_functions(body: Body) -> Iterator[str]:
    offsets = [offset(each) for each in body.routine.matrices]
    for prefix in body.routine.prefixes_in(Front.CLBLAS):
        name, parameters = function_name(body.routine, prefix), body.parameters(prefix)
        if body.routine.name not in HAVE_EX:
            yield f"#define {old(name)} {name}"
            continue
        kept = {each: held for each, held in parameters.items() if each not in offsets}
        yield f"#define {old(name)}Ex {name}"
        yield listed(f"static __inline clblasStatus {old(name)}(", declared(kept), ") {")
        yield aligned(f"  return {name}(", (each if each in kept else "0" for each in parameters), ");")
        yield "}"


def old_header(header: str, bodies: list[Body]) -> str:
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    enumerations = re.findall(r"typedef enum [^{]*\{([^}]*)\} (\w+);", code)
    enumerators = (each for values, _ in enumerations for each in re.findall(r"clblas\w+", values))
    parts = {
        "types": "\n".join(f"typedef {name} {old(name)};" for _, name in enumerations),
        "enumerators": "\n".join(f"#define {old(name)} {name}" for name in enumerators),
        "routines": "\n\n".join("\n".join(old_functions(body)) for body in bodies),
    }
    return filled("clAmdBlas.h", parts)


def filled(header: str, parts: dict[str, str]) -> str:
    template = Template((Path(__file__).parent / "templates" / f"{header}.in").read_text())
    return f"/* {NOTICE} */\n/* clang-format off */\n\n{template.substitute(parts)}"


def headers(groups: list[Group]) -> dict[str, str]:
    bodies = {group.name: [Body(each, group.family) for each in group.in_front(Front.CLBLAS)] for group in groups}
    header = filled("clBLAS.h", {name: "\n\n".join(map(declarations, level)) for name, level in bodies.items()})
    return {
        "clBLAS.h": header,
        "clAmdBlas.h": old_header(header, [each for level in bodies.values() for each in level]),
    }

"""Writes clBLAS.h. What the table does not say is in templates/."""

import re
from pathlib import Path
from string import Template

from clblas import Body, declared, function_name, label
from model import Front, Group, Kind, Routine
from text import NOTICE, aligned, c_comment

# In place of the table's sentence, where that does not suit this interface.
SUMMARIES = {
    "scal": "X = alpha * X. Does nothing if incx < 0.",
    "dotu": "The sum of X * Y, for complex vectors.",
    "dotc": "The sum of conj(X) * Y, for complex vectors.",
    "nrm2": "The Euclidean norm of X, as a real number, or 0 if incx < 0.",
    "asum": "The sum of |re| + |im| over X, as a real number, or 0 if incx < 0.",
    "iamax": "A cl_uint: the index, from 1, of the first NaN or else the first largest |re| + |im|, or 0 if incx < 0.",
    "rot": "(X, Y) = (C * X + S * Y, C * Y - S * X).",
    "rotg": "Finds the rotation (C, S) that turns (A, B) into (r, 0), and stores r in A. C is real. A real B receives "
    "Netlib's z, and a complex B is unchanged.",
    "gemv": "Y = alpha * op(A) * X + beta * Y, where A is M x N.",
}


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


def filled(header: str, parts: dict[str, str]) -> str:
    template = Template((Path(__file__).parent / "templates" / f"{header}.in").read_text())
    return f"/* {NOTICE} */\n/* clang-format off */\n\n{template.substitute(parts)}"


def headers(groups: list[Group]) -> dict[str, str]:
    bodies = {group.name: [Body(each, group.family) for each in group.in_front(Front.CLBLAS)] for group in groups}
    levels = {name: "\n\n".join(map(declarations, level)) for name, level in bodies.items()}
    return {"clBLAS.h": filled("clBLAS.h", levels)}

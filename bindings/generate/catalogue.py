"""Writes two lists of the matrix routines, in one order: their names, and the functions that list their kernels."""

from cpp import Function, batch_functions, plain_functions
from model import Family, Group, Kind, Routine, Storage, Structure
from text import NOTICE, listed

# The letters of generator::named_types.
NAMED_TYPES = ["S", "D", "C", "Z", "H", "B", "I"]


def rows(groups: list[Group]) -> list[tuple[str, Function]]:
    """Each with the group by which a selection knows it."""
    every = [(f'"{group.name}"', function) for group in groups for function in plain_functions(group)]
    every += [("batched", function) for function in batch_functions(*groups)]
    return [
        (group, function)
        for group, function in every
        if function.family is not Family.VECTOR and not function.routine.of_kind(Kind.EPILOGUE)
    ]


def names(groups: list[Group]) -> str:
    """The rows of the list in src/routines/names.hpp."""
    lines = [f"// {NOTICE}"]
    for group, function in rows(groups):
        routine = function.routine
        letters = f"{routine.prefixes} {routine.narrow}".split()
        typed = (f'"{routine.blas_name(each)}{function.suffix}"' if each in letters else '""' for each in NAMED_TYPES)
        lines.append(listed(f'{{{group}, "{function.name}", {{', typed, "}},"))
    return "\n".join(lines) + "\n"


def has_mask(routine: Routine, is_written: bool) -> str:
    shapes = (each.shape for each in routine.matrices if each.shape and each.is_written == is_written)
    return str(
        any(each.structure is not Structure.GENERAL or each.storage is not Storage.FULL for each in shapes)
    ).lower()


def kernels(groups: list[Group]) -> str:
    """The rows of the list in src/routines/catalogue.cpp."""
    lines = [f"// {NOTICE}"]
    for _, function in rows(groups):
        routine = function.routine
        masks = f".factors = {has_mask(routine, is_written=False)}, .output = {has_mask(routine, is_written=True)}"
        lines.append(f"{{list_{routine.definition.partition('(')[0] or routine.name}, {{{masks}}}}},")
    return "\n".join(lines) + "\n"

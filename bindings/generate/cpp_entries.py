"""Writes the definitions of the C++ API.

A definition checks its arguments, turns them into views, and hands those to the routine's definition in src/routines.
"""

import re
from collections.abc import Iterator
from itertools import combinations

from cpp import ENUMERATIONS, Function, batch_functions, extent, mirror, plain_functions
from model import Family, Group, Holds, Kind, Operand, Storage, Structure
from text import NOTICE, joined, listed


def checked(operand: Operand) -> str:
    """The variable that holds it as src/routines takes it."""
    return f"checked_{operand.name.lower()}"


class Entry:
    """What the definitions of vector and matrix routines share."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.routine = function.routine
        self.batch = "batch_size" if function.is_batch else "std::nullopt"

    def definition(self) -> str:
        head = listed(f"Event {self.function.name}(", (each.defined for each in self.function.parameters()), ") {")
        return "\n".join([head, *self._statements(), "}"])

    def _statements(self) -> Iterator[str]:
        raise NotImplementedError

    def _named(self, operand: Operand) -> list[str]:
        return [f'"{operand.name}"', self.function.parameter(operand).name]

    def _stride(self, operand: Operand) -> str:
        return operand.stride if self.function.is_batch else "0"


class VectorEntry(Entry):
    def _statements(self) -> Iterator[str]:
        first, results = self.routine.vectors[0], self.routine.of_kind(Kind.RESULT)
        result = self.function.parameter(results[0]).name if results else ""
        formula = re.sub(r"\bresult\b", result, self.routine.definition)
        length = f"{first.spacing} > 0 ? n : 0" if first.must_ascend else "n"
        arguments = [formula, f"{first.name}.type", length, "queue", "dependencies", self.batch]
        yield listed("  FormulaCall call(", arguments, ");")

        scalars: list[str] = []
        for operand in self.routine.of_kind(Kind.SCALAR, Kind.NUMBERS, Kind.BASE):
            if operand.kind is Kind.SCALAR:
                scalars.append(f"call.scalar({', '.join(self._named(operand))}, {len(scalars)})")
            elif operand.kind is Kind.BASE:
                yield f"  const ScalarOperand {checked(operand)} = call.index_base(base, {result});"
                scalars.append(checked(operand))
            else:
                arguments = [*self._named(operand), str(operand.count), self._stride(operand)]
                yield listed(f"  const VectorView {checked(operand)} = call.numbers(", arguments, ");")
                scalars += [f"scalar_at({checked(operand)}, {index})" for index in range(operand.count)]

        vectors = ([*self._named(each), each.spacing, self._stride(each)] for each in self.routine.vectors)
        yield "  return call.run({"
        yield listed("      {", (f"call.vector({', '.join(arguments)})" for arguments in vectors), "},")
        yield listed("      {", scalars or [""], "},")
        yield f"      {{{f'call.result({result})' if result else ''}}}}});"


class MatrixEntry(Entry):
    call_class = "MatrixCall"

    def _statements(self) -> Iterator[str]:
        routine = self.routine
        (output,) = (each for each in routine.of_kind(Kind.ARRAY) if each.is_written)
        yield from self._opening(output)
        yield from self._options()
        sizes = routine.of_kind(Kind.SIZE)
        yield from (f'  call.require_size("{size.name}", {size.name});' for size in sizes)
        yield f"  call.set_empty({' || '.join(f'{size.name} == 0' for size in sizes if size.is_extent)});"

        yield from map(self._matrix, sorted(routine.matrices, key=lambda matrix: matrix is not output))
        for vector in routine.vectors:
            arguments = [*self._named(vector), extent(vector.length), vector.spacing, self._stride(vector)]
            if vector.holds is Holds.OUTPUT:
                arguments.append(f"call.output_type({', '.join(self._named(vector))})")
            if not vector.may_repeat:
                yield f'  call.require(rules::check_increment("{vector.name}", {vector.spacing}));'
            yield listed(f"  const VectorView {checked(vector)} = call.vector(", arguments, ");")
        for scalar in routine.of_kind(Kind.SCALAR):
            method = "real_scalar" if scalar.holds is Holds.REAL else "scalar"
            may_rescale = "I" in routine.narrow and not routine.of_kind(Kind.EPILOGUE)
            arguments = self._named(scalar) + ["call.scalar_type(c, alpha, beta)"] * may_rescale
            yield listed(f"  const ScalarOperand {checked(scalar)} = call.{method}(", arguments, ");")
        if not routine.of_kind(Kind.EPILOGUE):  # which has stricter checks of its own
            inputs = (each for each in routine.of_kind(Kind.ARRAY, Kind.SCALAR) if each is not output)
            yield from (self._apart(each, output) for each in inputs)
        if self.function.is_batch:
            yield listed("  call.require_separate_entries(", self._view(output), ");")
        for epilogue in routine.of_kind(Kind.EPILOGUE):
            operands = map(checked, routine.of_kind(Kind.SCALAR, Kind.ARRAY))
            yield listed(f"  const auto {checked(epilogue)} = typed.bind(", ["call", *operands], ");")
        yield from self._run()

    def _options(self) -> Iterator[str]:
        for option in self.routine.of_kind(Kind.OPTION):
            yield f'  call.require_enum("{option.name}", {option.name}, {ENUMERATIONS[option.option].last});'
            if option.mirrors:
                yield f'  call.require(rules::check_op("{option.name}", {option.name}, {mirror(option)}, type));'

    def _run(self) -> Iterator[str]:
        callee, given = self.routine.definition.removesuffix(")").split("(")
        yield "  return call.run_batch([=](routines::Call& work, const Slice& slice) {"
        yield listed(f"    routines::{callee}(", ["work", *map(self._argument, given.split(", "))], ");")
        yield "  });"

    def _opening(self, output: Operand) -> Iterator[str]:
        routine, written = self.routine, output.name.lower()
        picked = f"type_of_product({routine.matrices[0].name.lower()}, {written})"
        yield f"  const Type type = {picked if routine.narrow else f'{written}.type'};"
        yield f'  constexpr Names names = names_of("{routine.stem or routine.name}{self.function.suffix}");'
        arguments = ["names", "type", "queue", "layout", "dependencies", self.batch]
        if routine.of_kind(Kind.EPILOGUE):
            yield "  CheckedEpilogue typed(epilogue, routine_name(names, type), type, queue);"
            arguments.append("typed.manifest_lines()")
        yield listed(f"  {self.call_class} call(", arguments, ");")

    def _matrix(self, matrix: Operand) -> str:
        shape = matrix.shape
        assert shape
        arguments = [*self._named(matrix), "Access::write" if matrix.is_written else "Access::read"]
        sizes, diagonals = [extent(shape.rows), extent(shape.columns)], [each.name for each in shape.diagonals]
        is_triangle = shape.structure is not Structure.GENERAL
        if shape.storage is Storage.PACKED:
            method, arguments = "packed", [*arguments, "uplo", sizes[0]]
        elif shape.storage is Storage.BAND:
            band = (
                f"band_in(uplo, {sizes[0]}, {diagonals[0]})" if is_triangle else f"{{{', '.join(sizes + diagonals)}}}"
            )
            method, arguments = "band", [*arguments, band, matrix.spacing]
        else:
            method, arguments = "full", [*arguments, *sizes, matrix.spacing]
        arguments.append(self._stride(matrix))
        if matrix.holds is Holds.OUTPUT:
            has_epilogue = self.routine.of_kind(Kind.EPILOGUE)
            method_of_type = "CheckedEpilogue::output_type(call, " if has_epilogue else "call.output_type("
            arguments.append(f"{method_of_type}{', '.join(self._named(matrix))})")

        after = ".triangle(uplo)" * is_triangle + ".hermitian()" * (shape.structure is Structure.HERMITIAN)
        before, after = (f"applied({shape.op.name}, ", f"{after})") if shape.op else ("", after)
        return listed(f"  const MatrixView {checked(matrix)} = {before}call.{method}(", arguments, f"){after};")

    def _view(self, array: Operand) -> list[str]:
        return [
            f'"{array.name}"',
            checked(array) if array.shape else f"as_row({checked(array)}, {extent(array.length)})",
        ]

    def _apart(self, given: Operand, output: Operand) -> str:
        if given.kind is Kind.SCALAR:
            return listed("  call.require_apart(", [f'"{given.name}"', checked(given), *self._view(output)], ");")
        name, view = self._view(given)
        if given.shape and given.shape.structure is Structure.TRIANGULAR:
            view = f"read_with(diag, {view})"
        factor = self.routine.factor_of(given)
        condition = f"if (!{checked(factor)}.is_known(0)) " if factor else ""
        arguments = [name, view, *self._view(output), str(given.may_be_output).lower()]
        return listed(f"  {condition}call.require_apart(", arguments, ");")

    def _argument(self, word: str) -> str:
        """Of the definition, for a word of its row."""
        operands = {each.name: each for each in self.routine.operands}
        operand = operands.get(word)
        if operand is None or operand.kind in (Kind.OPTION, Kind.SIZE):
            return word
        if operand.kind is Kind.SCALAR:
            return checked(operand)
        if operand.kind is Kind.EPILOGUE:
            return f"{checked(operand)}.with_each(slice)"
        view = f"slice({checked(operand)})"
        is_turned = operand.shape and "side" in operands and "side" not in self.routine.definition
        return f"from_the_left(side, {view})" if is_turned else view


class SolverEntry(MatrixEntry):
    call_class = "SolverCall"

    def _statements(self) -> Iterator[str]:
        routine = self.routine
        yield from self._opening(routine.matrices[0])
        yield from self._options()
        for size in routine.of_kind(Kind.SIZE):
            yield f'  call.require_order("{size.name}", {size.name});'
            if size.most:
                name = f'"{size.most.name}"' if isinstance(size.most, Operand) else '"the order of Q"'
                yield f'  call.require_within("{size.name}", {size.name}, {name}, {extent(size.most)});'

        yield from map(self._matrix, routine.matrices)
        for vector in routine.vectors:
            held = f"call.index_type({', '.join(self._named(vector))})" if vector.holds is Holds.INDEX else "type"
            arguments = [*self._named(vector), extent(vector.length), "1", self._stride(vector), held]
            yield listed(f"  const VectorView {checked(vector)} = call.vector(", arguments, ");")
        yield from (f"  const VectorView {checked(each)} = call.info(info);" for each in routine.of_kind(Kind.RESULT))

        for pair in combinations(routine.of_kind(Kind.ARRAY, Kind.RESULT), 2):
            other, output = sorted(pair, key=lambda each: each.is_written)
            if output.is_written:
                yield listed("  call.require_apart(", [*self._view(other), *self._view(output)], ");")
        for array in routine.of_kind(Kind.ARRAY):
            if array.is_written and self.function.is_batch:
                yield listed("  call.require_separate_entries(", self._view(array), ");")
        yield from self._run()

    def _view(self, array: Operand) -> list[str]:
        column = f"as_row({checked(array)}, {extent(array.length) if array.length else 1}).transposed()"
        return [f'"{array.name}"', checked(array) if array.shape else column]


ENTRIES = {Family.VECTOR: VectorEntry, Family.SOLVER: SolverEntry}


def source(groups: list[Group], namespace: str) -> str:
    functions = [each for each in [*plain_functions(*groups), *batch_functions(*groups)] if each.routine.definition]
    return joined(
        [
            f'// {NOTICE}\n#include <kiln/{namespace}.hpp>\n\n#include "api/cpp/entry_points.hpp"',
            f"namespace kiln::{namespace} {{",
            "using namespace api;\nusing std::max, std::min;",
            *(ENTRIES.get(each.family, MatrixEntry)(each).definition() for each in functions),
            f"}}  // namespace kiln::{namespace}",
        ]
    )

"""Writes the functions of Python's native module, in the words of bindings/python/native.

Each declares its arrays, reads its options, fits its sizes to the arrays, broadcasts their stacks, places them and
calls the C++ API.
"""

from collections.abc import Iterator

from cpp import extent
from model import NARROW_TYPES, PRECISIONS, Either, Family, Group, Holds, Kind, Operand, Shape, Storage, Structure
from python import COMPUTE, DTYPE, Function, Use, functions, name_of
from text import NOTICE, joined, listed

# By the rank of an entry, and whether there may be a stack of them.
FORMS = {(1, False): "vector", (1, True): "vectors", (2, False): "matrix", (2, True): "matrices"}
RESULTS = {
    Holds.ELEMENT: "reduction_of(type, sum_type(type), stack.of({}))",
    Holds.REAL: "reduction_of(type, real_type(type), stack.of({}))",
    Holds.DOUBLE: "{Type::float64, stack.of({})}",
    Holds.INDEX: "indices_of(stack.of({}))",
}


def given(operand: Operand) -> str:
    """The variable that holds Python's argument."""
    return f"given_{name_of(operand)}"


def named(operand: Operand) -> str:
    return f'"{name_of(operand)}", {given(operand)}'


def placed(matrix: Operand) -> str:
    """The variable that says where the library finds it."""
    return f"placed_{name_of(matrix)}"


def is_packed(array: Operand) -> bool:
    return array.shape is not None and array.shape.storage is Storage.PACKED


def shape_of(matrix: Operand) -> Shape:
    assert matrix.shape
    return matrix.shape


def extents(array: Operand) -> list[str]:
    """Of the array that Python sees."""
    if array.shape is None:
        return [extent(array.length) if array.length else str(array.count)]
    rows, columns = extent(array.shape.rows), extent(array.shape.columns)
    return [f"packed_length({rows})"] if is_packed(array) else [rows, columns]


class Native:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.routine = function.routine
        self.output = function.outputs[0]
        self.is_level_1 = function.group.family is Family.VECTOR
        arrays = self.routine.of_kind(Kind.ARRAY, Kind.NUMBERS)
        self.required = [each for each in arrays if not each.is_written or function.use is Use.IN_PLACE]
        # The call has the layout of its output, or else of its only matrix. The other matrices must follow that.
        self.matrices = sorted(self.routine.matrices, key=lambda matrix: not matrix.is_written)
        self.followers = self.matrices[1:]

    def definition(self) -> str:
        parameters = ["ArrayCall& call", *(f"Given {given(each)}" for each in self.function.given)]
        parameters += (f"Given {each.name}" for each in self.function.settings)
        statements = [
            *self._declare_arrays(),
            *map(self._option, self.routine.of_kind(Kind.OPTION)),
            *["use_compute_mode(call, compute);"] * (COMPUTE in self.function.settings),
            *self._fit_sizes(),
            self._stack(),
            *self._make_output(),
            *self._place(),
            *self._run(),
        ]
        head = listed(f"nb::object {self.routine.name}(", parameters, ") {")
        return "\n".join([head, *(f"  {each}" for each in statements), "}"])

    def _declare_arrays(self) -> Iterator[str]:
        rows = filter(None, [self.function.real_form, self.routine])
        letters = " ".join(f"{row.prefixes} {row.narrow}" for row in rows).split()
        first, *others = dict.fromkeys(NARROW_TYPES.get(each) or PRECISIONS[each].element.cpp for each in letters)
        for array in self.required:
            method = "output" if array.is_written else "input"
            form = FORMS[array.rank, self.function.takes_stacks]
            types = " | ".join([f"Types({first})", *others]) if array is self.required[0] else "type"
            yield f"Operand& {name_of(array)} = call.{method}({named(array)}, {types}, Form::{form});"
            if array is self.required[0]:
                yield f"[[maybe_unused]] const Type type = {name_of(array)}.type;"

    def _option(self, option: Operand) -> str:
        if option.mirrors:
            transpose = "Op::conjugate_transpose" if option.mirrors is Structure.HERMITIAN else "Op::transpose"
            return f"const Op {option.name} = mirroring_op_of(call, {named(option)}, type, {transpose});"
        arguments = f"{named(option)}, type" if option.option == "op" else given(option)
        return f"const auto {option.name} = {option.option}_of(call, {arguments});"

    def _fit_sizes(self) -> Iterator[str]:
        """The first array to show a size sets it, and errors blame the later ones."""
        yield f"int64_t {', '.join(f'{size.name} = unknown' for size in self.routine.of_kind(Kind.SIZE))};"
        general_first = sorted(
            self.routine.matrices, key=lambda each: shape_of(each).structure is not Structure.GENERAL
        )
        for array in [each for each in general_first + self.routine.vectors if each in self.required]:
            shape = array.shape
            if shape is None or shape.structure is Structure.GENERAL:
                form, sizes = "matrix" if shape else "vector", extents(array)
            else:
                form = "square" if shape.storage is Storage.FULL else shape.storage.name.lower()
                sizes = [extent(size) for size in [shape.rows, *shape.diagonals]]
            yield f"fit_{form}(call, {name_of(array)}, {', '.join(sizes)});"
        for numbers in self.routine.of_kind(Kind.NUMBERS):
            yield f"require_length(call, {name_of(numbers)}, {numbers.count});"
        if self.output.holds is Holds.INDEX:
            yield f'if (n == 0) call.refuse("{name_of(self.required[0])} is empty, so it has no such element");'

    def _stack(self) -> str:
        members = (f"{{{name_of(each)}, {each.rank}}}" for each in self.required)
        output = self.output
        is_optional = self.function.takes_stacks and output not in self.required and output.kind is not Kind.RESULT
        optional = f", {given(output)}, {output.rank}" if is_optional else ""
        return f"const Stack stack(call, {{{', '.join(members)}}}{optional});"

    def _make_output(self) -> Iterator[str]:
        output, use = self.output, self.function.use
        if use is Use.IN_PLACE:
            return
        wanted = f"with_dtype(call, dtype, {self._wanted()})" if DTYPE in self.function.settings else self._wanted()
        if use is Use.WEIGHTED:
            yield f"Operand& {name_of(output)} = accumulator(call, {named(output)}, given_beta, {wanted});"
        else:
            yield f"Operand& {name_of(output)} = call.result({named(output)}, {wanted});"

    def _wanted(self) -> str:
        """The ArrayCall::Result of the output."""
        output = self.output
        if output.kind is Kind.RESULT:
            return RESULTS[output.holds]
        shape = f"stack.of({{{', '.join(extents(output))}}})"
        layout = f", common_layout({', '.join(map(name_of, self.followers))})" if self.followers else ""
        if output.holds is Holds.OUTPUT:
            return f"product_of(type, {shape}{layout})"
        keeps_a_triangle = output.shape and output.shape.structure is not Structure.GENERAL
        access = "update" if keeps_a_triangle or self.function.use is Use.ADDED_TO else "write"
        return f"{{type, {shape}, Access::{access}{layout}}}"

    def _place(self) -> Iterator[str]:
        if self.is_level_1:
            yield "call.set_elementwise();"
            if len(self.routine.vectors) == 1 and self.output.holds is not Holds.INDEX:  # so its order is immaterial
                yield f"{name_of(self.required[0])}.ascend();"
            return
        if any(each.may_be_output for each in self.function.inputs):
            untransposed = " && ".join(f"{op} == Op::none" for op in self._ops())
            yield (f"if ({untransposed}) " if untransposed else "") + "call.set_elementwise();"

        leader = self.matrices[0]
        is_full = shape_of(leader).storage is Storage.FULL
        yield f"const Layout layout = {f'{name_of(leader)}.layout()' if is_full else 'Layout::column_major'};"
        for matrix in self.matrices:
            if not is_packed(matrix):
                yield f"const Matrix {placed(matrix)} = {self._placing(matrix)};"
        for matrix in self.followers:
            shape = shape_of(matrix)
            if shape.op and shape.structure is Structure.GENERAL and not isinstance(shape.rows, Either):
                yield f"if ({placed(matrix)}.is_flipped) std::swap({', '.join(extents(matrix))});"

    def _ops(self) -> dict[str, Operand]:
        """Each option that may transpose a follower, with the first such matrix. Flipping that changes the option."""
        return {op.name: matrix for matrix in reversed(self.followers) if (op := shape_of(matrix).op)}

    def _placing(self, matrix: Operand) -> str:
        name, shape = name_of(matrix), shape_of(matrix)
        can_flip = shape.op or shape.structure in (Structure.SYMMETRIC, Structure.HERMITIAN)
        if matrix not in self.followers or not can_flip:
            return f"matrix(call, {name}, layout)"
        if shape.op and (first := self._ops()[shape.op.name]) is not matrix:
            return f"matrix_like(call, {name}, {placed(first)})"
        is_hermitian = any(shape_of(each).structure is Structure.HERMITIAN for each in self.matrices)
        op = shape.op.name if shape.op else "Op::none"
        return f"{'hermitian_factor' if is_hermitian else 'factor'}(call, {name}, {op}, layout)"

    def _run(self) -> Iterator[str]:
        callees = [self._callee(""), self._callee("_batch") if self.function.takes_stacks else "nullptr"]
        arguments = [*callees, *([] if self.is_level_1 else ["layout"]), *map(self._argument, self.routine.operands)]
        arguments.insert(len(arguments) - len(self.routine.of_kind(Kind.BASE)), "BatchSize()")
        yield listed("stack.run(", arguments, ");")
        if self.function.use is Use.WEIGHTED and self.output.length:
            yield f"return finish_product(call, {', '.join(map(name_of, self.routine.vectors))}, given_beta);"
        else:
            yield f"return call.finish({name_of(self.output)});"

    def _callee(self, suffix: str) -> str:
        callee, real_form = f"blas::{self.routine.name}{suffix}", self.function.real_form
        return f"is_complex(type) ? {callee} : blas::{real_form.name}{suffix}" if real_form else callee

    def _argument(self, operand: Operand) -> str:
        """Of the C++ function."""
        name = name_of(operand)
        match operand.kind:
            case Kind.OPTION if operand.name in self._ops():
                return f"{placed(self._ops()[operand.name])}.op"
            case Kind.OPTION if operand.option == "uplo":
                triangles = [each for each in self.followers if shape_of(each).structure is not Structure.GENERAL]
                return f"{placed(triangles[0])}.seen(uplo)" if triangles else "uplo"
            case Kind.OPTION | Kind.SIZE:
                return operand.name
            case Kind.SCALAR:
                return f"call.scalar({named(operand)}, {self._scalar_types(operand)})"
            case Kind.RESULT:
                return f"results(call, {name})"
            case Kind.BASE:
                return "IndexBase::zero"
        if not operand.spacing:
            return f"unspaced(call, {name})"
        if operand.shape:
            return f"{placed(operand)}.entries()"
        if self.is_level_1 and len(self.routine.vectors) == 1:
            return f"vector(call, {name}, Steps::positive)"
        return f"vector(call, {name}, Steps::{'any' if self.is_level_1 or operand.may_repeat else 'nonzero'})"

    def _scalar_types(self, scalar: Operand) -> str:
        if scalar.holds is Holds.REAL:
            return "real_type(type)"
        may_be_real = any(PRECISIONS[each].has_real_scalar for each in self.routine.prefixes.split())
        return "Types(sum_type(type)) | real_type(type)" if may_be_real else "sum_type(type)"


def source(groups: list[Group]) -> str:
    headers = "\n".join(f"#include <kiln/blas/{name}.hpp>" for name in ["batch", *(group.name for group in groups)])
    defines = (f'  define(module, "{each.routine.name}", {each.routine.name});' for each in functions(groups))
    return joined(
        [
            f'// {NOTICE}\n{headers}\n\n#include "module.hpp"\n#include "sizes.hpp"',
            "namespace kiln::python {\nnamespace {",
            "using generator::is_complex, generator::real_type, generator::sum_type;",
            *(Native(each).definition() for each in functions(groups)),
            "}  // namespace",
            "\n".join(["void define_routines(nb::module_& module) {", *defines, "}"]),
            "}  // namespace kiln::python",
        ]
    )

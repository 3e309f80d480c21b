"""Writes the Fortran and CBLAS symbols of the reference BLAS, and the Fortran symbols of LAPACK's solvers."""

from collections.abc import Iterator
from dataclasses import dataclass

from cpp import extent, mirror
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
    Holds,
    Kind,
    Operand,
    Routine,
    Storage,
    Structure,
    Type,
)
from text import NOTICE, joined, listed

# The vector routines that have special cases, and the function of level1.hpp that knows them.
SPECIAL = {
    **dict.fromkeys(["swap", "copy", "rot"], "pairwise"),
    **{name: name for name in ["axpy", "rotm", "scal", "nrm2", "asum", "iamax", "rotg", "rotmg"]},
}

# The solvers that share a function of solvers.hpp with their real form.
REAL_FORMS = {"ungqr": "orgqr", "unmqr": "ormqr"}

HOST_TYPES = {
    FLOAT: "float",
    DOUBLE: "double",
    COMPLEX: "std::complex<float>",
    DOUBLE_COMPLEX: "std::complex<double>",
    INT: "int",
}
HEADERS = ["entry", "fallback/matrices", "fallback/rotations", "level1", "solvers"]


@dataclass(frozen=True)
class Entry:
    """A routine in one precision, which has a Fortran and a CBLAS symbol."""

    routine: Routine
    prefix: str
    family: Family

    @property
    def blas_name(self) -> str:
        stem = self.routine.host_stem
        return self.prefix.lower() + stem if stem else self.routine.blas_name(self.prefix)

    @property
    def operands(self) -> list[Operand]:
        return [each for each in self.routine.operands if each.kind is not Kind.BASE]

    @property
    def result(self) -> Type | None:
        return next((self._type(each) for each in self.operands if each.kind is Kind.RESULT), None)

    def symbol_name(self, is_cblas: bool) -> str:
        stores_result = self.result in (COMPLEX, DOUBLE_COMPLEX)
        return f"cblas_{self.blas_name}{'_sub' * stores_result}" if is_cblas else f"{self.blas_name}_"

    def symbol(self, is_cblas: bool) -> str:
        members = [f".serve = serve_{self.blas_name}", f".compute = compute_{self.blas_name}"]
        if not is_cblas and self.result in (FLOAT, COMPLEX, DOUBLE_COMPLEX):
            members.append(f".kind = Symbol::Kind::{'float' if self.result is FLOAT else 'complex'}_function")
        if self.routine.multiply_adds:
            kinds = [each.kind for each in self.operands]
            members.append(f".first_size = {kinds.index(Kind.SIZE) + is_cblas}")  # CBLAS starts with the layout
            members.append(f".size_count = {kinds.count(Kind.SIZE)}")
        return listed("KILN_ENTRY(", [self.symbol_name(is_cblas), *members], ");")

    def definitions(self) -> str:
        return "\n".join([self.server(), self.fallback(), self.symbol(is_cblas=False), self.symbol(is_cblas=True)])

    def server(self) -> str:
        """The function that checks a call of either symbol, and offers it to the device."""
        head = f"static bool serve_{self.blas_name}(HostCall& call) {{"
        return "\n".join([head, *self._readings(), *self._offer(), "}"])

    def fallback(self) -> str:
        """The function that computes a call of either symbol on the host."""
        callee, words = self._definition()
        result = f"*numbers<{HOST_TYPES[self.result]}>(result) = " if self.result else ""
        element = HOST_TYPES[self._element]
        computation = listed(f"  {result}fallback::{callee}<{element}>(", map(self._for_fallback, words), ");")
        head = f"static void compute_{self.blas_name}(HostCall& call) {{"
        return "\n".join([head, "  using namespace fallback;", *self._readings(), computation, "}"])

    @property
    def _element(self) -> Type:
        return PRECISIONS[self.prefix].element

    def _definition(self) -> tuple[str, list[str]]:
        """The function of the fallback, and the words for its arguments."""
        routine = self.routine
        if self.family is Family.VECTOR:
            return routine.name, [each.name for each in routine.operands if each.kind not in (Kind.SIZE, Kind.RESULT)]
        callee, given = routine.definition.removesuffix(")").split("(")
        return callee, given.split(", ")

    def _readings(self) -> Iterator[str]:
        if self.family is Family.MATRIX:
            yield "  call.read_layout();"
        yield from (f"  const auto {each.name} = {self._reading(each)};" for each in self.operands)

    def _for_fallback(self, word: str) -> str:
        """An argument of the fallback, for a word of the routine's definition."""
        operands = {each.name: each for each in self.routine.operands}
        operand = operands.get(word)
        if operand is None:
            return word
        if operand.kind is Kind.OPTION:
            return f"*{word}"
        if operand.kind is Kind.BASE:
            return "call.index_base()"
        if operand.kind is Kind.ARRAY:
            return f"from_the_left(*side, {view(operand)})" if "side" in operands else view(operand)
        held = HOST_TYPES[self._type(operand)]
        is_scalar = operand.kind is Kind.SCALAR or operand.is_scalar_alone
        return f"{word}.as<{held}>()" if is_scalar else f"numbers<{held}>({word})"

    def _type(self, operand: Operand) -> Type:
        return PRECISIONS[self.prefix].type_of(operand.holds)

    def _reading(self, operand: Operand) -> str:
        held = self._type(operand).cpp
        if operand.kind is Kind.SIZE:
            return "call.integer()"
        if operand.kind is Kind.OPTION:
            option = f"option(call.code(), {operand.option}_codes)"
            return f"if_legal({option}, {mirror(operand)}, {held})" if operand.mirrors else option
        if operand.kind is Kind.SCALAR or operand.is_scalar_alone:
            return f"call.number({held})"
        fields = [f"call.result({held})" if operand.kind is Kind.RESULT else "call.pointer()", held]
        fields += [str(operand.is_written).lower(), "call.integer()" if operand.spacing else "1"]
        fields += [factor.name] if (factor := self.routine.factor_of(operand)) else []
        return f"Array{{{', '.join(fields)}}}"

    def _offer(self) -> Iterator[str]:
        routine, callee = self.routine, f"blas::{self.routine.name}"
        arguments = [callee, *map(shaped, self.operands)]
        if routine.name in SPECIAL:
            yield listed(
                f"  return {SPECIAL[routine.name]}(", ["call", callee, *(each.name for each in self.operands)], ");"
            )
        elif routine.multiply_adds:
            count = " * ".join(["1.0", *map(term, routine.multiply_adds)])
            yield f"  Work work{{alpha.is_zero() ? 0 : {count}}};"
            if routine.name == "gemm":  # which alone can run in tiles
                yield "  const Product product{call.layout(), transa, transb};"
                yield "  work.product = &product;"
            yield listed("  return call.level3(", ["work", *arguments], ");")
        else:
            yield listed(f"  return call.level{1 if self.family is Family.VECTOR else 2}(", arguments, ");")


@dataclass(frozen=True)
class SolverEntry(Entry):
    """A routine of LAPACK in one precision. Its `info` and its workspace are read by a SolverCall."""

    @property
    def operands(self) -> list[Operand]:
        return [each for each in self.routine.operands if each.kind is not Kind.RESULT]

    def definitions(self) -> str:
        sizes = self.routine.of_kind(Kind.SIZE)
        members = [f".serve = serve_{self.blas_name}", f".compute = compute_{self.blas_name}"]
        members += [".kind = Symbol::Kind::lapack", f".first_size = {self.operands.index(sizes[0])}"]
        members.append(f".size_count = {len(sizes)}")
        if self.routine.matrices[0].is_written and sizes[-1].name == "nrhs":
            members.append(".factors_and_solves = true")
        symbol = listed("KILN_ENTRY(", [f"{self.blas_name}_", *members], ");")
        return "\n".join([self.server(), self.fallback(), symbol])

    def _readings(self) -> Iterator[str]:
        yield from super()._readings()
        workspace = self._element.cpp if self.routine.takes_workspace else "std::nullopt"
        yield f"  SolverCall solver(call, {workspace});"

    def _reading(self, operand: Operand) -> str:
        if operand.most:
            return f"at_most(call.integer(), {extent(operand.most)})"
        if operand.mirrors:
            return f"if_adjoint_or_none(option(call.code(), op_codes), {self._element.cpp})"
        if operand.length is None:
            return super()._reading(operand)
        held = "call.integer_type()" if operand.holds is Holds.INDEX else self._element.cpp
        return f"Array{{call.pointer(), {held}{', true, 1, Number::zero()' * operand.is_written}}}"

    def _offer(self) -> Iterator[str]:
        name = self.routine.name
        yield f"  const auto routine = [](const auto&... arguments) {{ return lapack::{name}(arguments...); }};"
        server = REAL_FORMS.get(name, name)
        if name == "gels":  # which alone reads numbers
            server += f"<{HOST_TYPES[self._element]}>"
        yield listed(f"  return {server}(", ["solver", "routine", *map(shaped, self.operands)], ");")

    def _definition(self) -> tuple[str, list[str]]:
        callee, words = super()._definition()
        return callee, words + ["solver.spare()"] * (self.routine.name in ["getri", "gels"])

    def _for_fallback(self, word: str) -> str:
        operand = next((each for each in self.operands if each.name == word), None)
        if operand is None:
            return "solver.cleared_info()" if word == "info" else word
        return {Kind.OPTION: f"*{word}", Kind.SIZE: word}.get(operand.kind) or view(operand)


def term(factor: float | Operand | Either) -> str:
    return f"({extent(factor)})" if isinstance(factor, Either | Operand) else str(factor)


def shaped(operand: Operand) -> str:
    """An argument, with the extent of its memory if it has any."""
    name, shape = operand.name, operand.shape
    if operand.kind is Kind.RESULT:
        return f"{name}.numbers(1)"
    if shape is None:
        return (
            f"{name}.{'vector' if operand.spacing else 'numbers'}({extent(operand.length)})" if operand.length else name
        )
    rows, columns = extent(shape.rows), extent(shape.columns)
    if shape.storage is Storage.PACKED:
        return f"{name}.packed({rows})"
    if shape.storage is Storage.BAND:
        return f"call.band({name}, {rows}, {columns}, {', '.join(each.name for each in shape.diagonals)})"
    if shape.structure is Structure.GENERAL:
        return f"call.matrix({name}, {rows}, {columns})"
    return f"call.triangle({name}, uplo, {rows})"


def view(array: Operand) -> str:
    """A vector or a matrix, as the fallback takes it."""
    shape = array.shape
    if shape is None:
        return f"vector({array.name}, {extent(array.length)})"
    is_triangle = shape.structure is not Structure.GENERAL
    rows, columns = extent(shape.rows), extent(shape.columns)
    sizes = ["*uplo", rows] if is_triangle and shape.storage is not Storage.FULL else [rows, columns]
    arguments = ["*call.layout()", array.name, *sizes, *(each.name for each in shape.diagonals)]
    stored = f"{shape.storage.name.lower()}({', '.join(arguments)})"
    stored += ".triangle(*uplo)" * is_triangle + ".hermitian()" * (shape.structure is Structure.HERMITIAN)
    return f"applied(*{shape.op.name}, {stored})" if shape.op else stored


def entries(routine: Routine, family: Family) -> list[Entry]:
    entry = SolverEntry if family is Family.SOLVER else Entry
    return [entry(routine, prefix, family) for prefix in routine.prefixes_in(Front.NETLIB)]


def source(groups: list[Group]) -> str:
    every = [each for group in groups for row in group.in_front(Front.NETLIB) for each in entries(row, group.family)]
    return joined(
        [
            "\n".join([f"// {NOTICE}", *(f'#include "api/netlib/{header}.hpp"' for header in HEADERS)]),
            "namespace kiln::netlib {",
            *(each.definitions() for each in every),
            "}  // namespace kiln::netlib",
        ]
    )

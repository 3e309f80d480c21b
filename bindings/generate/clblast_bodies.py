"""Writes what the C and C++ functions of libclblast share: a body that checks as CLBlast does and calls the C++ API."""

from collections.abc import Iterator
from dataclasses import dataclass

from clblast import Form, Function, Parameter, functions, stem_of
from cpp import ENUMERATIONS, extent, mirror
from model import Family, Group, Holds, Kind, Operand, Storage
from text import NOTICE, joined, listed

CALLEES = {Form.PLAIN: "", Form.LISTED: "_batch_at", Form.STRIDED: "_batch"}
# On complex vectors, CLBlast's Max and Min compare magnitudes.
ON_COMPLEX = {"imax": "iamax", "imin": "iamin"}


def untyped(parameter: Parameter) -> str:
    if parameter.is_scalar:
        return f"{'const Scalar&' if parameter.type == '{}' else 'HostScalars'} {parameter.name}"
    return f"int given_{parameter.name}" if parameter.operand else f"{parameter.type} {parameter.name}"


@dataclass(frozen=True)
class Body:
    function: Function

    def head(self) -> str:
        parameters = ["const ClblastCall& call", *map(untyped, self.function.parameters())]
        parameters += ["size_t* bytes"] * (self.function.form is Form.SIZING)
        return listed(f"int {self.function.name}(", parameters, ")")

    def definition(self) -> str:
        statements = [*self._options(), *self._sizes()]
        if self.function.form is Form.SIZING:
            unused = (each.name for each in self.function.parameters() if each.name.endswith(("_offset", "_ld")))
            names = [*unused, *(each.name for each in self.function.operands if each.kind is Kind.OPTION)]
            statements += [f"std::ignore = std::tie({', '.join(names)});", "return call.size_temp_buffer(bytes);"]
        else:
            statements += [*self._memory(), self._call()]
        return "\n".join(
            [f"{self.head()} {{", "  return call.run([&] {", *(f"    {each}" for each in statements), "  });", "}"]
        )

    def _options(self) -> Iterator[str]:
        for option in (each for each in self.function.operands if each.kind is Kind.OPTION):
            name = option.name
            converted = f'call.{option.option}("{name}", given_{name})'
            held = ENUMERATIONS[option.option].name if option.option in ENUMERATIONS else "Layout"
            yield f"const {held} {name} = {f'fitting({converted}, {mirror(option)})' if option.mirrors else converted};"

    def _sizes(self) -> Iterator[str]:
        routine, form = self.function.routine, self.function.form
        names = [each.name for each in self.function.parameters()]
        yield from (
            f'call.require_batch("{name}", {name});' for name in names if name in ("batch_count", "image_count")
        )
        diagonals = {size for matrix in routine.matrices if matrix.shape for size in matrix.shape.diagonals}
        sizes = [each.name for each in routine.of_kind(Kind.SIZE) if each not in diagonals]
        sizes = [name for name in sizes if not name.startswith("pad") and name != "image_count"]
        yield from (
            f'call.require_positive("{name}", {name});' for name in sizes + ["c_stride"] * (form is Form.STRIDED)
        )

    def _memory(self) -> Iterator[str]:
        routine = self.function.routine
        if routine.name == "convgemm":
            axes = (
                f"{{{size}, kernel_{to}, pad_{to}, stride_{to}, dilation_{to}}}"
                for size, to in [("height", "h"), ("width", "w")]
            )
            yield f"call.check_convolution(channels, {', '.join(axes)}, kernel_count, image_count,"
            yield "    {kernels_buffer, kernels_offset}, {maps_buffer, maps_offset});"
        for operand in [*routine.matrices, *routine.vectors, *routine.of_kind(Kind.NUMBERS, Kind.RESULT)]:
            yield self._check(operand)

    def _check(self, operand: Operand) -> str:
        stem, shape, form = stem_of(operand), operand.shape, self.function.form
        last_offset = {
            Form.LISTED: f'call.highest("{stem}_offsets", {stem}_offsets, batch_count)',
            Form.STRIDED: f"reach({stem}_offset, batch_count - 1, {stem}_stride)",
        }.get(form, f"{stem}_offset")
        place = f"{{{stem}_buffer, {last_offset}}}"
        if operand.length:
            may_descend = form is Form.PLAIN and not self.function.routine.of_kind(Kind.BASE)
            given = f"as_{stem}, {place}, {stem}_inc, {extent(operand.length)}, {str(may_descend).lower()}"
            return f"const Vector {stem} = call.vector({given});"
        if shape is None:
            held = {Holds.INDEX: "Type::uint32"}.get(operand.holds, "call.type()")
            return f'call.check_numbers("{stem}", {place}, {held}, {operand.count});'
        role = f"as_{operand.name.lower()}"
        if shape.storage is Storage.PACKED:
            return f"call.check_packed({role}, {place}, {extent(shape.rows)});"
        lines = f"rules::lines_of(layout, {extent(shape.rows)}, {extent(shape.columns)})"
        if shape.storage is Storage.BAND:
            lines = f"band_of({lines}, {', '.join(each.name for each in shape.diagonals)})"
        return f"call.check_matrix({role}, {place}, {stem}_ld, {lines});"

    def _call(self) -> str:
        routine, form = self.function.routine, self.function.form
        callee = f"blas::{routine.name}{CALLEES[form]}"
        if routine.name in ON_COMPLEX:
            callee = f"(generator::is_complex(call.type()) ? blas::{ON_COMPLEX[routine.name]} : {callee})"
        arguments = ["call.queue()", *["layout"] * (self.function.family is Family.MATRIX)]
        arguments += [argument for operand in routine.operands for argument in self._arguments(operand)]
        arguments += ["batch_count"] * (form is not Form.PLAIN) + ["Dependencies()"]
        return listed(f"return {callee}(", arguments, ");")

    def _arguments(self, operand: Operand) -> Iterator[str]:
        stem, form = stem_of(operand), self.function.form
        is_listed = form is Form.LISTED
        if operand.kind is Kind.BASE:
            yield "IndexBase::zero"
        elif operand.kind in (Kind.SIZE, Kind.OPTION, Kind.SCALAR):
            yield stem + "s" * (is_listed and operand.kind is Kind.SCALAR)
        elif operand.length and not is_listed:
            yield from [f"{stem}.address", f"std::abs({stem}.inc)" if operand.must_ascend else f"{stem}.inc"]
        else:
            method = {Holds.INDEX: "index", Holds.REAL: "real_part"}.get(operand.holds, "elements")
            yield f"call.{method}({{{stem}_buffer, {'0' if is_listed else f'{stem}_offset'}}})"
            yield from [f"{stem}_offsets"] * is_listed
            yield from [f"{stem}_ld" if operand.shape else f"{stem}.inc"] * bool(operand.spacing)
            yield from [f"{stem}_stride"] * (form is Form.STRIDED)


def half_names(groups: list[Group]) -> Iterator[str]:
    """As a selection knows them."""
    for function in functions(groups):
        if "H" in function.letters and function.form in (Form.PLAIN, Form.LISTED):
            yield function.routine.blas_name("H") + "_batch" * (function.form is Form.LISTED)


def files(groups: list[Group]) -> dict[str, str]:
    bodies = list(map(Body, functions(groups)))
    header = [
        f'// {NOTICE}\n#pragma once\n\n#include "api/clblast/call.hpp"',
        "namespace kiln::clblast::bodies {",
        f'inline constexpr const char* half_routines = "{" ".join(half_names(groups))}";',
        "\n".join(f"{body.head()};" for body in bodies),
        "}",
    ]
    source = [
        f'// {NOTICE}\n#include "clblast_bodies.hpp"\n\n#include <kiln/blas.hpp>',
        "namespace kiln::clblast::bodies {",
        *(body.definition() for body in bodies),
        "}",
    ]
    return {"clblast_bodies.hpp": joined(header), "clblast_bodies.cpp": joined(source)}

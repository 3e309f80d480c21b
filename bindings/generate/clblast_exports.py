"""Writes the functions that libclblast exports. Each only hands its arguments to a body of clblast_bodies.py."""

from collections.abc import Iterator

from clblast import LETTERS, TUNERS, Form, Function, Parameter, functions, tuner_parameters
from model import Group
from text import NOTICE, joined, listed


def argument(parameter: Parameter) -> str:
    if parameter.is_scalar:
        return f"{'scalar' if parameter.type == '{}' else 'scalars'}({parameter.name})"
    return f"static_cast<int>({parameter.name})" if parameter.operand else parameter.name


def status(function: Function, held: str, name: str, element: str, size: str) -> str:
    """The statement that calls the body."""
    is_sizing = function.form is Form.SIZING
    call = f"{{{name}, {element}, queue, {'nullptr' if is_sizing else 'event'}}}"
    arguments = [call, *map(argument, function.parameters()), *[size] * is_sizing]
    return listed(f"  return static_cast<{held}>(bodies::{function.name}(", arguments, "));")


def c_functions(function: Function) -> Iterator[str]:
    for letter in function.letters:
        statement = status(function, "CLBlastStatusCode", "__func__", LETTERS[letter].type, "temp_buffer_size")
        suffixes = {"": [], "WithTempBuffer": ["cl_mem /*temp_buffer*/"]} if function.takes_temp_buffer else {"": []}
        for suffix, more in suffixes.items():
            head = listed(f"CLBlastStatusCode {function.c_name(letter)}{suffix}(", function.in_c(letter) + more, ") {")
            yield f"{head}\n{statement}\n}}"


def template(function: Function) -> Iterator[str]:
    name, first = function.name, function.letters[0]
    is_on_reals = function.template_arguments(first)[0] != LETTERS[first].cpp
    element = "element_type<std::complex<T>>" if is_on_reals else "element_type<T>"
    parameters = [
        each.replace("cl_mem temp_buffer", "cl_mem") for each in function.in_cpp(function.template_parameters)
    ]
    statement = status(function, "StatusCode", f'"{name}"', f"kiln::clblast::{element}", "&temp_buffer_size")
    yield "\n".join([function.template_head, listed(f"StatusCode {name}(", parameters, ") {"), statement, "}"])
    for types in map(function.template_arguments, function.letters):
        yield listed(f"template StatusCode {name}<{', '.join(types)}>(", function.in_cpp(types), ");")


def tuner(kernel: str) -> Iterator[str]:
    parameters = tuner_parameters(kernel)
    head = listed(f"StatusCode Tune{kernel}(", (f"[[maybe_unused]] {each}" for each in parameters), ") {")
    call = f'{{"Tune{kernel}", kiln::clblast::element_type<T>, queue, nullptr}}'
    statement = f'  return static_cast<StatusCode>(kiln::clblast::tune({call}, "{kernel}", parameters));'
    yield "\n".join(["template <typename T>", head, statement, "}"])
    yield from (listed(f"template StatusCode Tune{kernel}<{each.cpp}>(", parameters, ");") for each in LETTERS.values())


def files(groups: list[Group]) -> dict[str, str]:
    includes = (
        '#include "api/clblast/parameters.hpp"\n#include "api/clblast/scalars.hpp"\n#include "clblast_bodies.hpp"'
    )
    in_c = [
        f"// {NOTICE}\n#include <clblast/clblast_c.h>\n\n{includes}",
        "using namespace kiln::clblast;\nusing kiln::Type;",
        *(definition for function in functions(groups) for definition in c_functions(function)),
    ]
    in_cpp = [
        f"// {NOTICE}\n#include <clblast/clblast.h>\n\n{includes}",
        "namespace clblast {",
        "namespace bodies = kiln::clblast::bodies;\nusing kiln::clblast::scalar, kiln::clblast::scalars;",
        *(definition for function in functions(groups) for definition in template(function)),
        *(definition for kernel in TUNERS for definition in tuner(kernel)),
        "}",
    ]
    return {"clblast_c.cpp": joined(in_c), "clblast_cpp.cpp": joined(in_cpp)}

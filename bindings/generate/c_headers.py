"""Writes the C declarations."""

from itertools import groupby

from handle import Function, Parameter, functions_of
from model import Ex, Front, Group, Kind, Routine
from text import NOTICE, c_comment, joined, listed

ENUMERATIONS = {
    "op": "kilnblasOperation_t",
    "uplo": "kilnblasFillMode_t",
    "diag": "kilnblasDiagType_t",
    "side": "kilnblasSideMode_t",
    "data_type": "kilnblasDataType_t",
    "compute_type": "int",  # a kilnblasComputeType_t or a kilnblasDataType_t
    "algo": "kilnblasGemmAlgo_t",
    "flags": "kilnblasGemmFlags_t",
    "mode": "kilnblasKernelMode_t",
}


def declared(function: Function, parameter: Parameter) -> str:
    if parameter.kind is Kind.OPTION:
        return f"{ENUMERATIONS[parameter.option]} {parameter.name}"
    if parameter.kind is Kind.SIZE:
        return f"{parameter.type.c} {parameter.name}"
    pointer = f"{'const ' * parameter.is_const}{parameter.type.c}*"
    is_array = parameter.is_table and (function.ex is None or function.ex.declares_arrays)
    return f"{pointer} const {parameter.name}[]" if is_array else f"{pointer} {parameter.name}"


def signature(function: Function, before: str, after: str) -> str:
    parameters = ["kilnblasHandle_t handle", *(declared(function, each) for each in function.parameters())]
    return listed(f"{before}kilnblasStatus_t {function.name}(", parameters, f"){after}")


def comment(routine: Routine, ex: Ex | None) -> str:
    handle = routine.handle
    if ex:
        return c_comment(f"{ex.stem}Ex{ex.suffix}: {ex.summary}")
    return c_comment(f"{handle.name or routine.name}: {routine.summary} {handle.note}")


def header(group: Group) -> str:
    blocks = [
        f"/* {NOTICE} */\n/* clang-format off */",
        c_comment(f"{group.c_introduction}\n\nInclude <kilnblas.h>.") + "\n#pragma once",
        "#include <kilnblas/types.h>",
        '#ifdef __cplusplus\nextern "C" {\n#endif',
    ]
    for routine in group.in_front(Front.HANDLE):
        for ex, functions in groupby(functions_of(routine, group.family), lambda function: function.ex):
            forms = groupby(functions, lambda function: (function.form, function.is_wide))
            declarations = ("\n".join(signature(function, "KILN_API ", ";") for function in form) for _, form in forms)
            blocks.append(comment(routine, ex) + "\n" + "\n\n".join(declarations))
    return joined([*blocks, "#ifdef __cplusplus\n}\n#endif"])

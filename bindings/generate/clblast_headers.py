"""Writes clblast.h and clblast_c.h."""

from collections.abc import Iterator

from clblast import OPTIONS, TUNERS, Form, Function, functions, tuner_parameters
from model import Group, Kind
from text import NOTICE, c_comment, joined, line_comment, listed

OPENCL_STATUSES = """
    Success 0  OpenCLCompilerNotAvailable -3  TempBufferAllocFailure -4  OpenCLOutOfResources -5
    OpenCLOutOfHostMemory -6  OpenCLBuildProgramFailure -11  InvalidValue -30  InvalidCommandQueue -36
    InvalidMemObject -38  InvalidBinary -42  InvalidBuildOptions -43  InvalidProgram -44  InvalidProgramExecutable -45
    InvalidKernelName -46  InvalidKernelDefinition -47  InvalidKernel -48  InvalidArgIndex -49  InvalidArgValue -50
    InvalidArgSize -51  InvalidKernelArgs -52  InvalidLocalNumDimensions -53  InvalidLocalThreadsTotal -54
    InvalidLocalThreadsDim -55  InvalidGlobalOffset -56  InvalidEventWaitList -57  InvalidEvent -58
    InvalidOperation -59  InvalidBufferSize -61  InvalidGlobalWorkSize -63"""
ARGUMENT_STATUSES = """
    InvalidBatchCount -2049  InvalidDimension -1017
    InvalidMatrixA -1022  InvalidLeadDimA -1016  InsufficientMemoryA -1011
    InvalidMatrixB -1021  InvalidLeadDimB -1015  InsufficientMemoryB -1010
    InvalidMatrixC -1020  InvalidLeadDimC -1014  InsufficientMemoryC -1009
    InvalidVectorX -1019  InvalidIncrementX -1013  InsufficientMemoryX -1008
    InvalidVectorY -1018  InvalidIncrementY -1012  InsufficientMemoryY -1007
    InvalidVectorZ -2038  InvalidIncrementZ -2037  InsufficientMemoryZ -2036
    InvalidVectorScalar -2043  InsufficientMemoryScalar -2042"""
STATUSES = {
    "OpenCL's own codes. Any other that a driver returns is passed on too.": OPENCL_STATUSES,
    "Bad arguments, in the order in which they are checked.": ARGUMENT_STATUSES,
    "The device has no double precision.": "NoDoublePrecision -2044",
    "No kernel has this name, or one of its parameters is left out.": """
        DatabaseError -2041  MissingOverrideParameter -2047""",
    "These are never returned.": """
        NotImplemented -1024  NoHalfPrecision -2045  InsufficientMemoryTemp -2050  InvalidOverrideKernel -2048
        InvalidLocalMemUsage -2046  UnknownError -2040  UnexpectedError -2039""",
}

INTRODUCTION = """
    The {language} interface of CLBlast 1.7, on KilnBLAS.

    An operand is a buffer, an offset, and an increment or a leading dimension, all in elements. A routine checks its
    arguments, enqueues its work and returns a status without waiting. If `event` is not null it gets an event that
    covers all of that work, which the caller must release. With KILN_LOG=1, a refused call says why.

    A size of 0 is an error. Half is stored as cl_half and computed in float. An index is a cl_uint that counts from 0.
    The norm and the absolute sum of a complex vector go to the real part of a complex number."""

PREAMBLE = """\
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#include <kiln/opencl.h>

#define CLBLAST_VERSION_MAJOR 1
#define CLBLAST_VERSION_MINOR 7
#define CLBLAST_VERSION_PATCH 0"""

NOTES = {
    Form.LISTED: "A batch in which each entry has its own offsets and scalars, which are arrays on the host.",
    Form.STRIDED: "A batch whose entries are a stride apart.",
    Form.SIZING: "Gives a small size. A temporary buffer is accepted and never used.",
}
CLEAR_CACHE = "Frees the programs, the workspace and the references to contexts that earlier calls have kept."
FILL_CACHE = "Builds every kernel that this interface can run on the device, so that no later call compiles."
PARAMETERS = "Parameters are checked and remembered, but change nothing: KilnBLAS has other kernels."
MAP = "std::unordered_map<std::string, size_t>"


def summary(function: Function) -> str:
    """Without the sentences on empty calls, which this interface refuses."""
    routine = function.routine
    sentences = routine.summary.removesuffix(".").split(". ")
    text = ". ".join(each for each in sentences if "<= 0" not in each and "n is 0" not in each) + "."
    if routine.name in ("imax", "imin"):
        text += " On a complex vector it compares |re| + |im|."
    return NOTES.get(function.form, text.replace("iamax", "amax") if routine.of_kind(Kind.BASE) else text)


def statuses(prefix: str) -> str:
    blocks = []
    for meaning, text in STATUSES.items():
        words = text.split()
        pairs = [f"  {prefix}{name} = {value}" for name, value in zip(words[::2], words[1::2], strict=True)]
        blocks.append(f"  /* {meaning} */\n" + ",\n".join(pairs))
    return ",\n\n".join(blocks)


def c_header(every: list[Function]) -> Iterator[str]:
    yield f"/* {NOTICE} */\n/* clang-format off */"
    yield c_comment(INTRODUCTION.format(language="C")) + "\n#pragma once"
    yield PREAMBLE
    yield '#ifdef __cplusplus\nextern "C" {\n#endif'
    yield f"typedef enum CLBlastStatusCode_ {{\n{statuses('CLBlast')}\n}} CLBlastStatusCode;"
    for name, values in OPTIONS.values():
        enumerators = ",\n".join(f"  CLBlast{name}{word} = {value}" for word, value in values.items())
        yield f"typedef enum CLBlast{name}_ {{\n{enumerators}\n}} CLBlast{name};"

    def declared(name: str, parameters: list[str]) -> str:
        return listed(f"CLBlastStatusCode {name}(", parameters, ");")

    for function in every:
        lines = [declared(function.c_name(letter), function.in_c(letter)) for letter in function.letters]
        for letter in function.letters if function.takes_temp_buffer else []:
            parameters = [*function.in_c(letter), "cl_mem temp_buffer"]
            lines.append(declared(f"{function.c_name(letter)}WithTempBuffer", parameters))
        yield "\n".join([c_comment(summary(function)), *lines])
    yield f"{c_comment(CLEAR_CACHE)}\n{declared('CLBlastClearCache', ['void'])}"
    yield f"{c_comment(FILL_CACHE)}\n{declared('CLBlastFillCache', ['cl_device_id device'])}"
    parameters = ["cl_device_id device", "const char* kernel_name", "CLBlastPrecision precision", "size_t count"]
    parameters += ["const char** names", "const size_t* values"]
    yield f"{c_comment(PARAMETERS)}\n{declared('CLBlastOverrideParameters', parameters)}"
    yield "#ifdef __cplusplus\n}\n#endif"


def cpp_header(every: list[Function]) -> Iterator[str]:
    yield f"// {NOTICE}\n// clang-format off"
    types = " T is float, double, a std::complex of either, or cl_half."
    yield line_comment("//", INTRODUCTION.format(language="C++") + types) + "\n#pragma once"
    yield "#include <cstdlib>\n#include <string>\n#include <unordered_map>"
    yield PREAMBLE
    yield "namespace clblast {"
    yield f"enum class StatusCode {{\n{statuses('k')}\n}};"
    enumerations = (
        (name, values | {"Any": -1} if name == "Precision" else values) for name, values in OPTIONS.values()
    )
    yield "\n".join(
        listed(f"enum class {name} {{ ", (f"k{word} = {value}" for word, value in values.items()), " };")
        for name, values in enumerations
    )
    for function in every:
        parameters = function.in_cpp(function.template_parameters, default=" = nullptr")
        types = ", ".join(" and ".join(function.template_arguments(letter)) for letter in function.letters)
        comment = line_comment("///", f"{summary(function)} For {types}.")
        yield "\n".join([comment, function.template_head, listed(f"StatusCode {function.name}(", parameters, ");")])
    yield f"/// {CLEAR_CACHE}\nStatusCode ClearCache();"
    yield f"/// {FILL_CACHE}\nStatusCode FillCache(cl_device_id device);"
    key = ["cl_device_id device", "const std::string& kernel_name", "Precision precision"]
    yield "\n".join(
        [
            f"/// {PARAMETERS}",
            listed("StatusCode OverrideParameters(", [*key, f"const {MAP}& parameters"], ");"),
            listed("StatusCode RetrieveParameters(", [*key, f"{MAP}& parameters"], ");"),
        ]
    )
    tuners = (
        "template <typename T>\n" + listed(f"StatusCode Tune{each}(", tuner_parameters(each), ");") for each in TUNERS
    )
    yield "\n".join(["/// These measure nothing, and give fixed values. `kiln tune` tunes KilnBLAS.", *tuners])
    yield "}  // namespace clblast"


def headers(groups: list[Group]) -> dict[str, str]:
    return {"clblast.h": joined(cpp_header(functions(groups))), "clblast_c.h": joined(c_header(functions(groups)))}

# Writes the sources that follow from the table of routines into `kiln_generated`, now and whenever the table changes.
# They exist before any build starts, so Fortran's scan of includes, linters and editors all find them.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(kiln_generated "${PROJECT_BINARY_DIR}/generated")

file(GLOB_RECURSE generator_files CONFIGURE_DEPENDS bindings/generate/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator_files} include/kilnblas.h
             include/kilnblas/runtime.h include/kilnblas/types.h)
# -B keeps Python's bytecode out of the source tree.
execute_process(COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/bindings/generate" --build "${kiln_generated}"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

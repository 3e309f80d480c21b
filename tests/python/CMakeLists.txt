if(NOT KILN_BUILD_PYTHON)
  return()
endif()
find_package(Python REQUIRED COMPONENTS Interpreter)
set(environment "PYTHONPATH=${PROJECT_BINARY_DIR}/python" PYTHONDONTWRITEBYTECODE=1 KILN_CACHE=off KILN_PROFILE=off
                "POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache" "C_LIBRARY=$<TARGET_FILE:kilnblas>")
if(KILN_BUILD_CLI)
  list(APPEND environment "KILN_PROGRAM=$<TARGET_FILE:kiln>")
endif()

function(add_python_test title)
  add_test(NAME "python: ${title}" COMMAND "${Python_EXECUTABLE}" -m ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties("python: ${title}" PROPERTIES LABELS python ENVIRONMENT "${environment}" TIMEOUT 900)
endfunction()

file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" title "${file}")
  add_python_test(${title} pytest -q -rs -W error -p no:cacheprovider "${file}")
endforeach()
add_python_test(batched_cg samples.python.batched_cg)
add_python_test(ruff ruff check --no-cache bindings/python tests/python)
add_python_test(mypy mypy --strict --cache-dir "${CMAKE_CURRENT_BINARY_DIR}/mypy-cache"
                "${PROJECT_BINARY_DIR}/python/kilnblas" tests/python/typed_caller.py)
# PyOpenCL leaves the views of its arrays untyped.
add_python_test("mypy on the samples" mypy --strict --allow-untyped-calls --no-warn-return-any --cache-dir
                "${CMAKE_CURRENT_BINARY_DIR}/mypy-cache/samples" samples/python)

add_library(python_overhead_calls MODULE EXCLUDE_FROM_ALL overhead.cpp)
target_link_libraries(python_overhead_calls PRIVATE KilnBLAS::kilnblas)
add_custom_target(
  python_overhead
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${Python_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/overhead.py"
          $<TARGET_FILE:python_overhead_calls>
  DEPENDS kiln_python python_overhead_calls
  USES_TERMINAL)

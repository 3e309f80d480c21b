# Builds and runs the examples of README.md and docs/, which examples.py takes from the pages themselves.
set(python "${Python3_EXECUTABLE}" -B)
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(extracted "${PROJECT_BINARY_DIR}/manual")

# The pages decide which targets there are, so they are read when CMake configures.
file(GLOB inputs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md" *.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
execute_process(COMMAND ${python} "${here}/examples.py" --extract "${extracted}" OUTPUT_VARIABLE files
                COMMAND_ERROR_IS_FATAL ANY)

set(environment KILN_CACHE=off KILN_PROFILE=off "POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache")
function(add_manual_test title)
  add_test(NAME "manual: ${title}" COMMAND ${ARGN})
  set_tests_properties("manual: ${title}" PROPERTIES LABELS manual ENVIRONMENT "${environment}")
endfunction()

function(add_manual_program name source library)
  add_executable(manual_${name} "${source}")
  target_link_libraries(manual_${name} PRIVATE ${library})
  add_manual_test("program ${name}" bash -o pipefail -c [["$0" | diff "$1" -]] $<TARGET_FILE:manual_${name}>
                  "${extracted}/${name}.txt")
endfunction()

foreach(file IN ITEMS ${files})
  cmake_path(GET file STEM name)
  if(file MATCHES "\\.(c|cpp)$")
    add_manual_program(${name} "${file}" KilnBLAS::kilnblas)
  elseif(file MATCHES "\\.f90$" AND TARGET KilnBLAS::fortran)
    add_manual_program(${name} "${file}" KilnBLAS::fortran)
  elseif(file MATCHES "\\.sh$" AND TARGET kiln)
    add_manual_test("commands of ${name}" bash "${here}/run_commands.sh" $<TARGET_FILE:kiln> "${file}")
    set_property(TEST "manual: commands of ${name}" APPEND PROPERTY SKIP_REGULAR_EXPRESSION
                 "kiln: [^\n]*(has no|needs) double precision")
  endif()
endforeach()

add_executable(manual_functions call_functions.cpp)
target_include_directories(manual_functions PRIVATE "${extracted}")
target_link_libraries(manual_functions PRIVATE KilnBLAS::clBLAS KilnBLAS::kilnblas)
add_manual_test(functions manual_functions)

add_manual_test("every block is run or marked" ${python} "${here}/examples.py")
add_manual_test(links ${python} "${here}/links.py")

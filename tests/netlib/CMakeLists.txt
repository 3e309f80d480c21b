set(environment "POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache" KILN_CACHE=off KILN_PROFILE=off)
function(add_host_test name)
  add_test(NAME "host: ${name}" COMMAND ${ARGN})
  set_tests_properties("host: ${name}" PROPERTIES LABELS host ENVIRONMENT "${environment}"
                       SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

# Between them, the two interfaces try each way to reach the device in a real and in a complex precision.
set(runner bash "${CMAKE_CURRENT_SOURCE_DIR}/run_tester.sh" $<TARGET_FILE:kilnblas_netlib>
    "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas")
foreach(level 1 2 3)
  foreach(row "s;on;off" "d;off;on" "c;off;on" "z;on;off")
    list(POP_FRONT row letter fortran_shares cblas_shares)
    add_host_test("Netlib's xblat${level}${letter}" ${runner} xblat${level}${letter} ${letter}blat${level}.in
                  ${fortran_shares})
    add_host_test("Netlib's x${letter}cblat${level}" ${runner} x${letter}cblat${level} ${letter}in${level}
                  ${cblas_shares})
  endforeach()
endforeach()

add_library(stand_in_blas MODULE stand_in_blas.c)
set_target_properties(stand_in_blas PROPERTIES LIBRARY_OUTPUT_DIRECTORY stand_in C_VISIBILITY_PRESET default)

add_executable(host_stories main.cpp results.cpp routing.cpp)
target_compile_definitions(host_stories PRIVATE STAND_IN_BLAS="$<TARGET_FILE:stand_in_blas>")
target_compile_options(host_stories PRIVATE -O1)
target_link_libraries(host_stories PRIVATE KilnBLAS::netlib KilnBLAS::kilnblas Threads::Threads ${CMAKE_DL_LIBS})
foreach(file results.cpp routing.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(STRINGS ${file} stories REGEX "^STORY")
  foreach(story IN LISTS stories)
    string(REGEX REPLACE "^STORY.([a-z_]+).*" "\\1" name "${story}")
    string(REPLACE "_" " " title "${name}")
    add_host_test("${title}" host_stories ${name})
  endforeach()
endforeach()

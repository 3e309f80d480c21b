if(NOT TARGET kilnblas_netlib)
  return()
endif()

set(environment "POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache" KILN_CACHE=off KILN_PROFILE=off)
function(add_host_test name)
  add_test(NAME "host: ${name}" COMMAND ${ARGN})
  set_tests_properties("host: ${name}" PROPERTIES LABELS host ENVIRONMENT "${environment}"
                       SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

# Between them, the two interfaces try each way to reach the device in a real and in a complex precision.
set(with_double bash -c [["$0" the_device_has_double && exec "$@"]] $<TARGET_FILE:host_stories>)
set(runner bash "${CMAKE_CURRENT_SOURCE_DIR}/run_tester.sh" $<TARGET_FILE:kilnblas_netlib>
    "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas")
foreach(level 1 2 3)
  foreach(row "s;on;off" "d;off;on" "c;off;on" "z;on;off")
    list(POP_FRONT row letter fortran_shares cblas_shares)
    set(guard "")
    if("${level}${letter}" MATCHES "[dz]|1s")  # sdsdot adds in double
      set(guard ${with_double})
    endif()
    add_host_test("Netlib's xblat${level}${letter}" ${guard} ${runner} xblat${level}${letter} ${letter}blat${level}.in
                  ${fortran_shares})
    add_host_test("Netlib's x${letter}cblat${level}" ${guard} ${runner} x${letter}cblat${level} ${letter}in${level}
                  ${cblas_shares})
  endforeach()
endforeach()

set(story_files conventions.cpp failures.cpp numbers.cpp process.cpp results.cpp routing.cpp)
add_executable(host_stories main.cpp driver_calls.cpp ${story_files})
set_source_files_properties(driver_calls.cpp PROPERTIES COMPILE_OPTIONS -fvisibility=default)
target_compile_options(host_stories PRIVATE -O1)
target_link_libraries(host_stories PRIVATE KilnBLAS::netlib KilnBLAS::kilnblas Threads::Threads ${CMAKE_DL_LIBS})

# The stories have its path in a macro, which is its name in capitals.
function(add_story_library name source)
  add_library(${name} SHARED ${source})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY stand_in C_VISIBILITY_PRESET default)
  target_link_libraries(${name} PRIVATE m ${ARGN})
  string(TOUPPER ${name} macro)
  target_compile_definitions(host_stories PRIVATE ${macro}="$<TARGET_FILE:${name}>")
  add_dependencies(host_stories ${name})
endfunction()
add_story_library(stand_in_blas stand_in_blas.c)
add_story_library(model_blas model_blas.c)
add_story_library(foreign_blas model_blas.c)
add_story_library(model_plugin plugin.c model_blas)
add_story_library(foreign_plugin plugin.c foreign_blas)
add_story_library(eager_plugin eager_plugin.c model_blas)
target_compile_definitions(foreign_blas PUBLIC FOREIGN)

foreach(file IN LISTS story_files)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(STRINGS ${file} stories REGEX "^STORY")
  foreach(story IN LISTS stories)
    string(REGEX REPLACE "^STORY.([a-z_]+).*" "\\1" name "${story}")
    string(REPLACE "_" " " title "${name}")
    add_host_test("${title}" ${with_double} $<TARGET_FILE:host_stories> ${name})
  endforeach()
endforeach()

# Programs in the spelling of other libraries go through the manual's recipes, and are then built and run.
find_program(KILN_SED NAMES gsed sed REQUIRED)

function(add_ported_program title source recipe ported)
  set(recipe "${PROJECT_SOURCE_DIR}/bindings/porting/${recipe}")
  add_custom_command(OUTPUT ${ported} COMMAND "${KILN_SED}" -E -f "${recipe}" "${CMAKE_CURRENT_SOURCE_DIR}/${source}" > ${ported}
                     DEPENDS ${source} "${recipe}")
  add_executable(ported_${title} ${ported})
  target_link_libraries(ported_${title} PRIVATE ${ARGN})
  foreach(disabled "" svm)
    string(REPLACE svm " without SVM" suffix "${disabled}")
    add_test(NAME "porting: ${title}${suffix}" COMMAND ported_${title})
    set_tests_properties("porting: ${title}${suffix}" PROPERTIES ${test_properties})
    set_property(TEST "porting: ${title}${suffix}" APPEND PROPERTY ENVIRONMENT KILN_CACHE=off KILN_DISABLE=${disabled})
  endforeach()
endfunction()

add_ported_program(hipBLAS hipblas.hip hip.sed hipblas.cpp KilnBLAS::kilnblas)
add_ported_program(oneMath onemath.sycl onemath.sed onemath.cpp KilnBLAS::kilnblas)
target_sources(ported_oneMath PRIVATE onemath_host.cpp)
if(TARGET KilnBLAS::fortran)
  add_ported_program(hipfort hipfort.f08 hip.sed hipfort.f90 KilnBLAS::fortran)
endif()

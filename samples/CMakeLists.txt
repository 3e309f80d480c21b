set(sample_environment KILN_CACHE=off KILN_PROFILE=off "POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache")

# Each sample checks its own results, so it is a test too.
function(add_sample name source)
  cmake_parse_arguments(PARSE_ARGV 2 sample "" "" "LINK;TEST_ARGUMENTS")
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${sample_LINK})
  if(KILN_BUILD_TESTS)
    add_test(NAME ${name} COMMAND ${name} ${sample_TEST_ARGUMENTS})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${sample_environment}")
  endif()
endfunction()

add_library(kiln_sample_support STATIC support/example.c support/sample.c)
target_include_directories(kiln_sample_support PUBLIC support)
target_compile_definitions(kiln_sample_support PUBLIC CL_TARGET_OPENCL_VERSION=120)
target_link_libraries(kiln_sample_support PUBLIC KilnBLAS::clBLAS KilnBLAS::kilnblas ${kiln_math_library})

add_sample(sample_clblas_demo clblas/demo.c LINK kiln_sample_support TEST_ARGUMENTS 300)
add_sample(example_standalone clblas/standalone.c LINK KilnBLAS::clBLAS KilnBLAS::kilnblas)

file(GLOB examples CONFIGURE_DEPENDS clblas/routines/*.c)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM routine)
  add_sample(example_${routine} "${source}" LINK kiln_sample_support)
  if(KILN_BUILD_TESTS AND routine MATCHES "^[dz]")
    # clblasInvalidDevice: the device has no double precision.
    set_tests_properties(example_${routine} PROPERTIES SKIP_REGULAR_EXPRESSION "clblas[DZ].* failed with status -33")
  endif()
endforeach()

add_sample(sample_c_batched c/batched.c LINK KilnBLAS::kilnblas)
if(KILN_BUILD_TESTS)
  add_test(NAME "a handle says that there is no driver" COMMAND sample_c_batched)
  set_tests_properties("a handle says that there is no driver" PROPERTIES PASS_REGULAR_EXPRESSION "no OpenCL device"
                       ENVIRONMENT "OCL_ICD_VENDORS=/nonexistent;OCL_ICD_FILENAMES=")
endif()
if(TARGET KilnBLAS::fortran)
  add_sample(sample_fortran_batched fortran/batched.f90 LINK KilnBLAS::fortran)
  if(KILN_BUILD_TESTS)
    set_tests_properties(sample_fortran_batched PROPERTIES SKIP_REGULAR_EXPRESSION "has no double precision")
  endif()
endif()

add_subdirectory(deployment)
add_subdirectory(host)

find_package(Boost CONFIG REQUIRED)
add_library(kiln_sample_boost INTERFACE)
target_link_libraries(kiln_sample_boost INTERFACE KilnBLAS::kilnblas Boost::headers)
# Otherwise Boost.Compute imports a function that an old loader lacks.
target_compile_definitions(kiln_sample_boost INTERFACE CL_TARGET_OPENCL_VERSION=120)
add_sample(sample_cpp_boost_compute cpp/boost_compute.cpp LINK kiln_sample_boost)
add_sample(sample_cpp_bicgstab cpp/bicgstab.cpp LINK kiln_sample_boost TEST_ARGUMENTS 24)
add_sample(sample_cpp_cg cpp/cg.cpp LINK kiln_sample_boost TEST_ARGUMENTS 48)
if(KILN_BUILD_TESTS)
  set_tests_properties(sample_cpp_bicgstab sample_cpp_cg PROPERTIES SKIP_REGULAR_EXPRESSION "has no double precision")
endif()

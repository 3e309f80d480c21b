# Each sample checks its own results, so it is a test too. folder/name.c becomes the program sample_folder_name.
function(add_sample source)
  cmake_parse_arguments(PARSE_ARGV 1 sample "" "" "LINK;TEST_ARGUMENTS")
  cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE stem)
  string(MAKE_C_IDENTIFIER "sample_${stem}" name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${sample_LINK})
  if(KILN_BUILD_TESTS)
    add_test(NAME ${name} COMMAND ${name} ${sample_TEST_ARGUMENTS})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "KILN_CACHE=off;POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache")
  endif()
endfunction()

add_library(kiln_sample_support STATIC support/sample.c)
target_include_directories(kiln_sample_support PUBLIC support)
target_compile_definitions(kiln_sample_support PUBLIC CL_TARGET_OPENCL_VERSION=120)
target_link_libraries(kiln_sample_support PUBLIC KilnBLAS::kilnblas m)

add_sample(clblas/demo.c LINK KilnBLAS::clBLAS kiln_sample_support TEST_ARGUMENTS 300)

find_package(Boost CONFIG REQUIRED)
add_sample(cpp/boost_compute.cpp LINK KilnBLAS::kilnblas Boost::headers)

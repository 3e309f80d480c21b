# NVIDIA's kernels cannot run without its GPUs, but clang and ptxas can compile them anywhere.
find_program(KILN_CLANG clang)
find_program(KILN_PTXAS ptxas PATHS /usr/local/cuda/bin)

add_executable(ptx_sources sources.cpp)
target_include_directories(ptx_sources PRIVATE ..)
target_link_libraries(ptx_sources PRIVATE kiln_core)

set(title "NVIDIA's kernels assemble")
add_test(NAME "${title}" COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/assemble.sh" $<TARGET_FILE:ptx_sources> "${KILN_CLANG}"
                                 "${KILN_PTXAS}")
set_tests_properties("${title}" PROPERTIES ${test_properties})

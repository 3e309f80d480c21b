# Mesa before 26.1 gets -Werror=padded, but CI's Mesa 22.3 has no double precision. So clang stands in.
find_program(KILN_CLANG clang)

add_executable(portable_sources sources.cpp)
target_include_directories(portable_sources PRIVATE ..)
target_link_libraries(portable_sources PRIVATE kiln_core)

set(title "the routines' portable kernels have no padded struct")
add_test(NAME "${title}" COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" $<TARGET_FILE:portable_sources> "${KILN_CLANG}")
set_tests_properties("${title}" PROPERTIES ${test_properties})

# `cmake --build build -t clblast_speed` times our libclblast against the original.
if(NOT CLBlast_FOUND OR kiln_library_type STREQUAL "STATIC")
  return()
endif()
add_executable(time_clblast speed.cpp)
target_include_directories(time_clblast PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(time_clblast PRIVATE CL_TARGET_OPENCL_VERSION=120)
target_link_libraries(time_clblast PRIVATE kilnblas kiln_platform Boost::headers fmt::fmt)
set_target_properties(time_clblast PROPERTIES ENABLE_EXPORTS ON)
add_custom_target(clblast_speed COMMAND time_clblast $<TARGET_FILE:kiln_clblast> "${original}" USES_TERMINAL)

# Whatever the loader would find first, the judge and the peer are the original.
set(ours_first "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:kiln_clblast>:$ENV{LD_LIBRARY_PATH}")
add_test(NAME "the judge is not ours, although the loader's path leads to ours"
         COMMAND "${CMAKE_COMMAND}" -E env "${ours_first}" $<TARGET_FILE:kiln_tests> "[judge]")

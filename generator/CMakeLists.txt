file(GLOB kernel_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/kernels_cl/*.cl")
add_custom_command(
  OUTPUT kernel_files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/kernels_cl" -DOUTPUT=kernel_files.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS ${kernel_files} embed.cmake
  COMMENT "Embedding kernels_cl")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(kiln_generator STATIC ${sources} kernel_files.cpp)
target_include_directories(kiln_generator PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include")
target_include_directories(kiln_generator SYSTEM PUBLIC "${XXHASH_INCLUDE_DIR}")
target_compile_definitions(kiln_generator PUBLIC XXH_INLINE_ALL)
target_link_libraries(kiln_generator PUBLIC fmt::fmt)

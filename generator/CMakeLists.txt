# Generates `output`, which defines `function` of `header`: from the path of a file within `folder` to its text.
function(kiln_embed folder pattern header function output)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/${pattern}")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  add_custom_command(
    OUTPUT ${output}
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DFILES=${files}" -DHEADER=${header} -DFUNCTION=${function}
            -DOUTPUT=${output} -P "${script}"
    DEPENDS ${files} "${script}"
    COMMENT "Embedding ${pattern}" VERBATIM)
endfunction()

kiln_embed(../kernels_cl *.cl generator/kernel_files.hpp kiln::generator::kernel_file kernel_files.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(kiln_generator STATIC ${sources} kernel_files.cpp)
target_include_directories(kiln_generator PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include")
target_include_directories(kiln_generator SYSTEM PUBLIC "${XXHASH_INCLUDE_DIR}")
target_compile_definitions(kiln_generator PUBLIC XXH_INLINE_ALL
                           $<IF:$<STREQUAL:${kiln_library_type},SHARED>,KILN_EXPORTS,KILN_STATIC>)
target_link_libraries(kiln_generator PUBLIC fmt::fmt)
kiln_precompile(kiln_generator <xxhash.h>)

# Stories of several commands, one function of stories.sh each. None of them judges a time.
if(NOT KILN_BUILD_CLI)
  return()
endif()

add_library(faulty_compiler MODULE faulty_compiler.c)
target_link_libraries(faulty_compiler PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
set_target_properties(faulty_compiler PROPERTIES LIBRARY_OUTPUT_DIRECTORY faulty)

set(script "${CMAKE_CURRENT_SOURCE_DIR}/stories.sh")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
file(STRINGS "${script}" stories REGEX "^story_")
foreach(story IN LISTS stories)
  string(REGEX REPLACE "^story_([a-z_]+).*" "\\1" name "${story}")
  string(REPLACE "_" " " title "cli: ${name}")
  add_test(NAME "${title}" COMMAND bash "${script}" $<TARGET_FILE_DIR:kiln> $<TARGET_FILE:faulty_compiler> ${name})
  set_tests_properties("${title}" PROPERTIES LABELS cli ${test_properties}
                       SKIP_REGULAR_EXPRESSION "Skipped:;KILN_DEVICE is \"cpu\"")
endforeach()

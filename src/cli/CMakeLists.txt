find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(kiln ${sources} "${kiln_generated}/peer_calls.cpp")
target_compile_definitions(kiln PRIVATE KILN_VERSION="${PROJECT_VERSION}"
                           KILN_LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")
target_link_libraries(kiln PRIVATE kiln_core kiln_reference CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
kiln_precompile(kiln <xxhash.h>)
kiln_use_utf8_arguments(kiln)
include("${PROJECT_SOURCE_DIR}/cmake/commit.cmake")
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS KILN_COMMIT="${kiln_commit}" SKIP_PRECOMPILE_HEADERS ON)
if(KILN_INSTALL)
  install(TARGETS kiln)
endif()

if(KILN_BUILD_TESTS)
  include("${PROJECT_SOURCE_DIR}/tests/cli/cases.cmake")
endif()

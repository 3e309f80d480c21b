find_package(nlohmann_json REQUIRED)

# The library as objects: libkilnblas exports their public part, and the tests and `kiln` also reach the rest.
file(GLOB sources CONFIGURE_DEPENDS api/c/*.cpp api/c/generated/*.cpp api/cpp/*.cpp routines/*.cpp plan/*.cpp
     runtime/*.cpp)
kiln_embed(plan/profiles/*.json plan/built_in_profiles.hpp kiln::plan::built_in_profile built_in_profiles.cpp)
add_library(kiln_core OBJECT ${sources} built_in_profiles.cpp)
target_include_directories(kiln_core PUBLIC .)
target_compile_definitions(kiln_core PUBLIC CL_USE_DEPRECATED_OPENCL_1_2_APIS)
target_link_libraries(kiln_core PUBLIC kiln_generator OpenCL::OpenCL Threads::Threads ${CMAKE_DL_LIBS}
                      nlohmann_json::nlohmann_json)

add_library(kilnblas SHARED)
add_library(KilnBLAS::kilnblas ALIAS kilnblas)
target_link_libraries(kilnblas PRIVATE kiln_core PUBLIC OpenCL::OpenCL)
target_include_directories(kilnblas INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_options(kilnblas PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/kilnblas.map")
set_target_properties(kilnblas PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
install(TARGETS kilnblas)

add_subdirectory(api/clblas)
add_subdirectory(api/netlib)
if(KILN_BUILD_CLI)
  add_subdirectory(cli)
endif()

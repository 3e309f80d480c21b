if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json REQUIRED)
endif()

add_subdirectory(platform)

# The library as objects: libkilnblas exports their public part, and the tests and `kiln` also reach the rest.
file(GLOB sources CONFIGURE_DEPENDS api/c/*.cpp api/cpp/*.cpp routines/*.cpp proof/*.cpp proof/*/*.cpp plan/*.cpp
     runtime/*.cpp runtime/*/*.cpp)
kiln_embed(plan/profiles *.json plan/built_in_profiles.hpp kiln::plan::built_in_profile built_in_profiles.cpp)
list(APPEND sources "${kiln_generated}/cpp_entries.cpp" "${kiln_generated}/lapack_entries.cpp"
     "${kiln_generated}/c_wrappers.cpp")
add_library(kiln_core OBJECT ${sources} built_in_profiles.cpp)
target_include_directories(kiln_core PUBLIC . "${kiln_generated}")
target_compile_definitions(kiln_core PUBLIC CL_USE_DEPRECATED_OPENCL_1_2_APIS)
target_link_libraries(kiln_core PUBLIC kiln_generator kiln_platform OpenCL::OpenCL nlohmann_json::nlohmann_json)
kiln_precompile(kiln_core <xxhash.h>)

# It takes the objects without linking their targets, so that an archive is complete and names nothing internal.
add_library(kilnblas ${kiln_library_type} $<TARGET_OBJECTS:kiln_core> $<TARGET_OBJECTS:kiln_generator>
            $<TARGET_OBJECTS:kiln_platform>)
target_link_libraries(kilnblas PUBLIC OpenCL::OpenCL PRIVATE fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
# A plain cxx_std_20 is an error in a parent project that has not enabled C++.
target_compile_features(kilnblas INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
if(kiln_library_type STREQUAL "STATIC")
  # What the C++ compiler links by itself, and those of C and Fortran do not.
  set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
  foreach(library IN LISTS cxx_runtime)
    target_link_libraries(kilnblas INTERFACE $<$<NOT:$<LINK_LANGUAGE:CXX>>:${library}>)
  endforeach()
  target_compile_definitions(kilnblas INTERFACE KILN_STATIC)
  set(archive_needs REQUIRES fmt LIBS ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS} ${cxx_runtime})
else()
  set(archive_needs "")
endif()
kiln_public_library(kilnblas kilnblas "${PROJECT_DESCRIPTION}" EXPORTS api/kilnblas.map LIBS ${kiln_opencl_flag} ${archive_needs})

add_subdirectory(api/clblas)
add_subdirectory(api/clblast)
add_subdirectory(api/netlib)
if(KILN_BUILD_CLI OR KILN_BUILD_TESTS)
  add_subdirectory(reference)
endif()
if(KILN_BUILD_CLI)
  add_subdirectory(cli)
endif()

# The CMakeLists.txt of a project that fetches KilnBLAS from the git repository at URL.
cmake_minimum_required(VERSION 3.20)
project(Parent VERSION 7 LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 11)  # which the library must raise
enable_testing()

include(FetchContent)
FetchContent_Declare(KilnBLAS GIT_REPOSITORY "${URL}" GIT_TAG main)
FetchContent_MakeAvailable(KilnBLAS)

if(NOT KILN_INSTALL)
  foreach(name BUILD_SHARED_LIBS CMAKE_BUILD_TYPE CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_INSTALL_LIBDIR
               CMAKE_Fortran_COMPILER CPACK_PACKAGE_CONTACT)
    if(NOT "${${name}}" STREQUAL "")
      message(FATAL_ERROR "KilnBLAS has set its parent's ${name} to ${${name}}")
    endif()
  endforeach()
endif()

add_executable(in_cpp axpy.cpp)
target_link_libraries(in_cpp PRIVATE KilnBLAS::kilnblas)
add_executable(in_c clblas.c)
target_link_libraries(in_c PRIVATE KilnBLAS::clBLAS)

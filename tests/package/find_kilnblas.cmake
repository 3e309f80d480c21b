# The CMakeLists.txt of a project in one LANGUAGE, which builds SOURCE on the installation in CMAKE_PREFIX_PATH.
cmake_minimum_required(VERSION 3.20)
project(Consumer ${LANGUAGE})
set(CMAKE_CXX_STANDARD 11)  # which the library must raise

set(nowhere_else NO_DEFAULT_PATH PATHS "${CMAKE_PREFIX_PATH}")
foreach(request 999 "COMPONENTS;absent")
  find_package(KilnBLAS ${request} QUIET ${nowhere_else})
  if(KilnBLAS_FOUND)
    message(FATAL_ERROR "KilnBLAS was accepted for ${request}")
  endif()
endforeach()

if(LANGUAGE STREQUAL "Fortran")
  set(library fortran)
else()
  set(library kilnblas)
endif()
find_package(KilnBLAS 0.1 REQUIRED COMPONENTS ${library} OPTIONAL_COMPONENTS absent ${nowhere_else})

add_executable(by_target ${SOURCE})
target_link_libraries(by_target PRIVATE KilnBLAS::${library})

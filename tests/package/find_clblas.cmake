# The CMakeLists.txt of a clBLAS project, which builds SOURCE on the installation in CMAKE_PREFIX_PATH.
cmake_minimum_required(VERSION 3.20)
project(Consumer C)

set(nowhere_else NO_DEFAULT_PATH PATHS "${CMAKE_PREFIX_PATH}")
foreach(version 1.0 2.13 3.0)
  find_package(clBLAS ${version} QUIET ${nowhere_else})
  if(clBLAS_FOUND)
    message(FATAL_ERROR "clBLAS ${clBLAS_VERSION} was accepted for version ${version}")
  endif()
endforeach()
find_package(clBLAS 2.10 REQUIRED ${nowhere_else})
find_package(clBLAS 2.12.0 EXACT REQUIRED ${nowhere_else})

add_executable(by_target ${SOURCE})
target_link_libraries(by_target PRIVATE clBLAS)

if(NOT EXISTS "${CLBLAS_INCLUDE_DIRS}/clBLAS.h")
  message(FATAL_ERROR "CLBLAS_INCLUDE_DIRS is \"${CLBLAS_INCLUDE_DIRS}\", which has no clBLAS.h")
endif()
add_executable(by_variables ${SOURCE})
target_include_directories(by_variables PRIVATE ${CLBLAS_INCLUDE_DIRS})
target_link_libraries(by_variables PRIVATE ${CLBLAS_LIBRARIES})

# A project that is halfway through moving asks for both packages.
find_package(KilnBLAS REQUIRED ${nowhere_else})
add_executable(by_both ${SOURCE})
target_link_libraries(by_both PRIVATE clBLAS KilnBLAS::clBLAS KilnBLAS::kilnblas)

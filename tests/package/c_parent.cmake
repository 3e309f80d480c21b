# The CMakeLists.txt of a project in C alone, with a copy of KilnBLAS in the folder KILNBLAS.
cmake_minimum_required(VERSION 3.20)
project(Parent C)

add_subdirectory("${KILNBLAS}" kilnblas)
add_executable(in_c clblas.c)
target_link_libraries(in_c PRIVATE KilnBLAS::clBLAS KilnBLAS::kilnblas)

# A toolchain file for 64-bit ARM. Name the folder of the target's libraries in CMAKE_FIND_ROOT_PATH.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)  # notes on a change in GCC 10.1
include("${CMAKE_CURRENT_LIST_DIR}/sysroot.cmake")
find_program(CMAKE_Fortran_COMPILER aarch64-linux-gnu-gfortran)

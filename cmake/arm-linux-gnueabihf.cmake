# A toolchain file for 32-bit ARM with hardware floats. Name the folder of the target's libraries in
# CMAKE_FIND_ROOT_PATH.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-linux-gnueabihf-gcc)
set(CMAKE_CXX_COMPILER arm-linux-gnueabihf-g++)
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)  # thousands of notes on a change in GCC 7.1
include("${CMAKE_CURRENT_LIST_DIR}/sysroot.cmake")

# A project that was written for CLBlast.
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)
set(CMAKE_CXX_STANDARD 11)

find_package(CLBlast 1.6 CONFIG REQUIRED)
add_executable(by_target ${SOURCE})
target_link_libraries(by_target PRIVATE clblast)

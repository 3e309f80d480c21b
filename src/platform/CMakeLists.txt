# The headers are the same everywhere. Each kind of operating system implements them in a folder of its own.
file(GLOB sources CONFIGURE_DEPENDS posix/*.cpp)
add_library(kiln_platform STATIC ${sources})
target_include_directories(kiln_platform PRIVATE ..)
target_link_libraries(kiln_platform PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

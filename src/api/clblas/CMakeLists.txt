# The front as objects, which need the C++ API and the log from elsewhere: the tests link them with kiln_core.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(kiln_clblas_front OBJECT ${sources})
target_include_directories(kiln_clblas_front PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(kiln_clblas_front PUBLIC OpenCL::OpenCL Threads::Threads fmt::fmt)
# clBLAS.h has no export macro, so the version script alone decides what is exported.
set_target_properties(kiln_clblas_front PROPERTIES CXX_VISIBILITY_PRESET default)

add_library(clBLAS SHARED "${PROJECT_SOURCE_DIR}/src/runtime/log.cpp")
add_library(KilnBLAS::clBLAS ALIAS clBLAS)
target_include_directories(clBLAS PRIVATE "${PROJECT_SOURCE_DIR}/src"
                           INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(clBLAS PRIVATE kiln_clblas_front kilnblas PUBLIC OpenCL::OpenCL)
target_link_options(clBLAS PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/clblas.map"
                    LINKER:--no-undefined)
set_target_properties(clBLAS PROPERTIES VERSION 2.12.0 SOVERSION 2)
install(TARGETS clBLAS)

# Always shared: it takes the place of another library's symbols, and finds that one's at run time.
file(GLOB sources CONFIGURE_DEPENDS *.cpp generated/*.cpp)
add_library(kilnblas_netlib SHARED ${sources} ../../runtime/log.cpp ../../runtime/variable.cpp ../../runtime/words.cpp)
target_include_directories(kilnblas_netlib PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(kilnblas_netlib PRIVATE CL_USE_DEPRECATED_OPENCL_1_2_APIS)
target_link_libraries(kilnblas_netlib PRIVATE kilnblas fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
kiln_precompile(kilnblas_netlib)
# It keeps its device for the life of the process, so it is never unloaded.
target_link_options(kilnblas_netlib PRIVATE LINKER:-z,nodelete)
kiln_public_library(kilnblas_netlib netlib "The Fortran BLAS and CBLAS, on KilnBLAS" EXPORTS netlib.map)

if(NOT kiln_can_preload)
  message(STATUS "The host BLAS is left out: it is only for Linux")
  return()
endif()
include(CheckIncludeFileCXX)
check_include_file_cxx("${CMAKE_CURRENT_SOURCE_DIR}/system/processor.hpp" KILN_HAS_HOST_ENTRY_CODE)
if(NOT KILN_HAS_HOST_ENTRY_CODE)
  message(STATUS "The host BLAS is left out: it has no entry code for this processor")
  return()
endif()

# Always shared: it takes the place of another library's symbols, and finds that one's at run time.
file(GLOB sources CONFIGURE_DEPENDS *.cpp system/*.cpp)
list(APPEND sources "${kiln_generated}/netlib_symbols.cpp")
add_library(kilnblas_netlib SHARED ${sources} ../../runtime/log.cpp ../../runtime/words.cpp
            ../../runtime/devices/variable.cpp ../../runtime/devices/driver_faults.cpp ../../reference/rotations.cpp)
target_include_directories(kilnblas_netlib PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(kilnblas_netlib PRIVATE CL_USE_DEPRECATED_OPENCL_1_2_APIS)
target_link_libraries(kilnblas_netlib PRIVATE kilnblas kiln_platform fmt::fmt)
# Link-time optimisation does not see the functions that assembly defines.
target_compile_options(kilnblas_netlib PRIVATE -fno-lto)
kiln_precompile(kilnblas_netlib)
# Lazy binding would take kilobytes of a caller's stack.
target_link_options(kilnblas_netlib PRIVATE LINKER:-z,now)
kiln_public_library(kilnblas_netlib netlib "BLAS, CBLAS and LAPACK's solvers, on KilnBLAS" EXPORTS netlib.map)

# The front as objects, which need the C++ API and the log from elsewhere: the tests link them with kiln_core.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(kiln_clblas_front OBJECT ${sources})
target_include_directories(kiln_clblas_front PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(kiln_clblas_front PUBLIC OpenCL::OpenCL Threads::Threads fmt::fmt)
# clBLAS.h has no export macro, so the version script alone decides what is exported.
set_target_properties(kiln_clblas_front PROPERTIES CXX_VISIBILITY_PRESET default)

set(clblas_version 2.12.0)
add_library(clBLAS SHARED "${PROJECT_SOURCE_DIR}/src/runtime/log.cpp")
add_library(KilnBLAS::clBLAS ALIAS clBLAS)
target_include_directories(clBLAS PRIVATE "${PROJECT_SOURCE_DIR}/src"
                           INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(clBLAS PRIVATE kiln_clblas_front kilnblas PUBLIC OpenCL::OpenCL)
target_link_options(clBLAS PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/clblas.map"
                    LINKER:--no-undefined)
set_target_properties(clBLAS PROPERTIES VERSION ${clblas_version} SOVERSION 2)
# CMake exports a library only together with those that it loads.
install(TARGETS clBLAS kilnblas EXPORT clBLASTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

# Both packages find their files from their own place, so an installation may be moved.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/clBLAS")
configure_package_config_file(clBLASConfig.cmake.in clBLASConfig.cmake INSTALL_DESTINATION "${package_folder}"
                              PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(clBLASConfigVersion.cmake VERSION ${clblas_version} COMPATIBILITY SameMajorVersion)
install(EXPORT clBLASTargets DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/clBLASConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/clBLASConfigVersion.cmake"
        DESTINATION "${package_folder}")

file(RELATIVE_PATH pkgconfig_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH prefix_to_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH prefix_to_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
configure_file(clBLAS.pc.in clBLAS.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/clBLAS.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

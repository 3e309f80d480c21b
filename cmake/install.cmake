# The headers and the package files. Each of the latter finds the rest from its own place, so a prefix may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(kiln_install_cmake_package package version template)
  set(folder "${CMAKE_INSTALL_LIBDIR}/cmake/${package}")
  # Not at the top of the build folder, where find_package would take it for an installation.
  set(stem "${PROJECT_BINARY_DIR}/to-install/${package}")
  configure_package_config_file("${template}" "${stem}Config.cmake" INSTALL_DESTINATION "${folder}"
                                PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
  write_basic_package_version_file("${stem}ConfigVersion.cmake" VERSION ${version} COMPATIBILITY SameMajorVersion)
  install(FILES "${stem}Config.cmake" "${stem}ConfigVersion.cmake" DESTINATION "${folder}")
endfunction()

function(kiln_install_pkg_config target version description requires libs)
  string(REPLACE "_" "-" module ${target})
  list(JOIN requires ", " requires)
  list(PREPEND libs ${target})
  list(TRANSFORM libs PREPEND -l REGEX "^[^/-]")
  list(JOIN libs " " libs)
  file(RELATIVE_PATH pkgconfig_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
  string(REGEX REPLACE "/$" "" pkgconfig_to_prefix "${pkgconfig_to_prefix}")
  file(RELATIVE_PATH prefix_to_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  file(RELATIVE_PATH prefix_to_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(file "${PROJECT_BINARY_DIR}/to-install/${module}.pc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.pc.in" "${file}" @ONLY)
  install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT KilnBLASTargets NAMESPACE KilnBLAS:: DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/KilnBLAS")
kiln_install_cmake_package(KilnBLAS ${PROJECT_VERSION} "${CMAKE_CURRENT_LIST_DIR}/KilnBLASConfig.cmake.in")

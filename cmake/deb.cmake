# `cpack` makes one Debian package of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "${PROJECT_NAME}")
set(CPACK_PACKAGE_CONTACT "${PROJECT_NAME}" CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION "The libraries and headers of KilnBLAS, with a replacement for clBLAS.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ocl-icd-opencl-dev | opencl-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd, libblas3 | libblas.so.3")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)  # which also has the package run ldconfig
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

# The packages of clBLAS hold files of the same names.
set(CPACK_DEBIAN_PACKAGE_CONFLICTS libclblas-dev)
if(kiln_library_type STREQUAL "SHARED")
  string(APPEND CPACK_DEBIAN_PACKAGE_CONFLICTS ", libclblas2")
  set(CPACK_DEBIAN_PACKAGE_PROVIDES "libclblas-dev (= 2.12), libclblas2 (= 2.12)")
else()
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libfmt-dev, g++ | c++-compiler")
endif()
set(CPACK_DEBIAN_PACKAGE_REPLACES "${CPACK_DEBIAN_PACKAGE_CONFLICTS}")

include(CPack)

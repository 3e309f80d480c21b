# `cpack` makes two Debian packages: kilnblas, and kilnblas-clblast for those who want it to replace CLBlast.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "${PROJECT_NAME}")
set(CPACK_PACKAGE_CONTACT "${PROJECT_NAME}" CACHE STRING "The Maintainer field of the Debian packages")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL Unspecified clblast)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)  # which also has a package run ldconfig
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

# Describes the package of a component. It holds files that the two packages of another library have too.
function(kiln_debian_package component name description depends headers library version)
  set(conflicts ${headers})
  if(kiln_library_type STREQUAL "SHARED")
    string(APPEND conflicts ", ${library}")
    set(CPACK_DEBIAN_${component}_PACKAGE_PROVIDES "${headers} (= ${version}), ${library} (= ${version})" PARENT_SCOPE)
  endif()
  set(CPACK_DEBIAN_${component}_PACKAGE_NAME ${name} PARENT_SCOPE)
  set(CPACK_DEBIAN_${component}_DESCRIPTION "${description}" PARENT_SCOPE)
  set(CPACK_DEBIAN_${component}_PACKAGE_DEPENDS "${depends}" PARENT_SCOPE)
  set(CPACK_DEBIAN_${component}_PACKAGE_CONFLICTS "${conflicts}" PARENT_SCOPE)
  set(CPACK_DEBIAN_${component}_PACKAGE_REPLACES "${conflicts}" PARENT_SCOPE)
endfunction()

set(depends "ocl-icd-opencl-dev | opencl-dev")
if(kiln_library_type STREQUAL "STATIC")
  string(APPEND depends ", libfmt-dev, g++ | c++-compiler")
endif()
kiln_debian_package(UNSPECIFIED kilnblas "The libraries and headers of KilnBLAS, with a replacement for clBLAS."
                    "${depends}" libclblas-dev libclblas2 2.12)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_RECOMMENDS
    "pocl-opencl-icd | opencl-icd, libblas3 | libblas.so.3, liblapack3 | liblapack.so.3")
kiln_debian_package(CLBLAST kilnblas-clblast "A replacement for CLBlast." "kilnblas (= ${PROJECT_VERSION})"
                    libclblast-dev libclblast1 1.7.0)

include(CPack)

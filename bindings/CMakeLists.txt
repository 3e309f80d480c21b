# A compiled module serves only the compiler that made it, so the source is installed in any case.
if(KILN_INSTALL)
  install(DIRECTORY fortran "${kiln_generated}/fortran" porting DESTINATION "${CMAKE_INSTALL_DATADIR}/kilnblas")
endif()

if(KILN_HAS_FORTRAN)
  set(modules "${CMAKE_CURRENT_BINARY_DIR}/modules")
  add_library(kilnblas_fortran STATIC fortran/kilnblas.f90)
  set_target_properties(kilnblas_fortran PROPERTIES Fortran_MODULE_DIRECTORY "${modules}")
  target_include_directories(kilnblas_fortran PUBLIC $<BUILD_INTERFACE:${modules}> PRIVATE "${kiln_generated}/fortran")
  target_link_libraries(kilnblas_fortran PUBLIC kilnblas)
  # Each specific only passes its arguments on, so optimising thousands of them would gain nothing.
  target_compile_options(kilnblas_fortran PRIVATE $<$<Fortran_COMPILER_ID:GNU>:-O0>)
  kiln_public_library(kilnblas_fortran fortran "The Fortran module of KilnBLAS")
  if(KILN_INSTALL)
    install(FILES "${modules}/kilnblas.mod" TYPE INCLUDE)
  endif()
endif()

if(KILN_BUILD_PYTHON)
  add_subdirectory(python)
endif()

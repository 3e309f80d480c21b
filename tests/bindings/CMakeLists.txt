if(TARGET KilnBLAS::fortran)
  add_executable(fortran_module fortran_module.f90)
  target_link_libraries(fortran_module PRIVATE KilnBLAS::fortran)
  add_test(NAME "Fortran module" COMMAND fortran_module)
  set_tests_properties("Fortran module" PROPERTIES
                       ENVIRONMENT "KILN_CACHE=off;KILN_PROFILE=off;POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache")
  # The host cannot read the address of a buffer, so this one crashes if a specific copies an argument.
  add_test(NAME "Fortran module without SVM" COMMAND fortran_module)
  set_tests_properties("Fortran module without SVM" PROPERTIES ENVIRONMENT
                       "KILN_DISABLE=svm;KILN_CACHE=off;KILN_PROFILE=off;POCL_CACHE_DIR=${PROJECT_BINARY_DIR}/pocl-cache")
endif()

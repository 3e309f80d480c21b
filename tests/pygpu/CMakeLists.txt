if(kiln_library_type STREQUAL "STATIC")
  return()  # pygpu opens libclBLAS.so
endif()

# The distribution's packages belong to its own interpreter, which need not be the first on the PATH.
find_program(KILN_SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
if(KILN_SYSTEM_PYTHON)
  add_test(NAME pygpu COMMAND "${KILN_SYSTEM_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/run.py" "$<TARGET_FILE:clBLAS>")
else()
  add_test(NAME pygpu COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: there is no /usr/bin/python3")
endif()
set_tests_properties(pygpu PROPERTIES ${test_properties})
set_property(TEST pygpu APPEND PROPERTY ENVIRONMENT DEVICE=opencl0:0 KILN_CACHE=off
             "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:clBLAS>")

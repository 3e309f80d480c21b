foreach(way cmake pkg-config)
  add_test(NAME "package: ${way}"
           COMMAND "${CMAKE_COMMAND}" "-DWAY=${way}" "-DBUILD=${PROJECT_BINARY_DIR}"
                   "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${way}" "-DLIBDIR=${CMAKE_INSTALL_LIBDIR}"
                   "-DGENERATOR=${CMAKE_GENERATOR}" "-DCC=${CMAKE_C_COMPILER}" "-DOPENCL=${OpenCL_LIBRARY}"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/run.cmake")
  set_tests_properties("package: ${way}" PROPERTIES ${test_properties} RESOURCE_LOCK install_manifest)
endforeach()

# Gives the linter a compile command.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL consumer.c)
target_link_libraries(package_consumer PRIVATE KilnBLAS::clBLAS)

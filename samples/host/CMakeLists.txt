if(NOT TARGET kilnblas_netlib)
  return()
endif()

add_sample(sample_host_compare compare.c LINK KilnBLAS::netlib m ${CMAKE_DL_LIBS} TEST_ARGUMENTS 300)

find_library(KILN_SCALAPACK NAMES scalapack-openmpi scalapack)
find_program(KILN_MPIRUN NAMES mpirun.openmpi mpirun)
if(KILN_SCALAPACK)
  add_executable(sample_host_pdgesv pdgesv.c)
  target_link_libraries(sample_host_pdgesv PRIVATE ${KILN_SCALAPACK} m)
  add_dependencies(sample_host_pdgesv kilnblas_netlib)
endif()

if(NOT KILN_BUILD_TESTS)
  return()
endif()
if(KILN_SCALAPACK AND KILN_MPIRUN)
  # With no system BLAS to hand off to, even small calls go to the device.
  add_test(NAME sample_host_pdgesv
           COMMAND "${KILN_MPIRUN}" -n 2 --oversubscribe --allow-run-as-root --mca btl self,vader --mca pml ob1
                   -x LD_PRELOAD=$<TARGET_FILE:kilnblas_netlib> -x KILN_HOST_BLAS=none -x KILN_LOG=1
                   $<TARGET_FILE:sample_host_pdgesv> 500 64)
else()
  add_test(NAME sample_host_pdgesv COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: ScaLAPACK or Open MPI is missing")
endif()
set_tests_properties(sample_host_pdgesv PROPERTIES ENVIRONMENT "${sample_environment}" PROCESSORS 2
                     PASS_REGULAR_EXPRESSION "dgemm_ ran on the device.*Solved|Solved.*dgemm_ ran on the device" 
                     SKIP_REGULAR_EXPRESSION "Skipped:;has no double precision")

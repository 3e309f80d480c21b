if(NOT TARGET kilnblas_netlib)
  return()
endif()

add_sample(sample_host_compare compare.c LINK KilnBLAS::netlib m ${CMAKE_DL_LIBS} TEST_ARGUMENTS 300)

# These two know nothing of KilnBLAS, which is preloaded.
find_library(KILN_LAPACK lapack)
find_library(KILN_SCALAPACK NAMES scalapack-openmpi scalapack)
find_program(KILN_MPIRUN NAMES mpirun.openmpi mpirun)
function(add_unchanged_program name library)
  if(library)
    add_executable(sample_host_${name} ${name}.c)
    target_link_libraries(sample_host_${name} PRIVATE ${library} m)
    add_dependencies(sample_host_${name} kilnblas_netlib)
  endif()
endfunction()
add_unchanged_program(dgesv "${KILN_LAPACK}")
add_unchanged_program(pdgesv "${KILN_SCALAPACK}")

if(NOT KILN_BUILD_TESTS)
  return()
endif()

# It passes if the system is solved, and the log has this line.
function(add_preloaded_test name is_possible line)
  if(is_possible)
    add_test(NAME "${name}" COMMAND ${ARGN})
  else()
    add_test(NAME "${name}" COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: LAPACK, ScaLAPACK or Open MPI is missing")
  endif()
  set_tests_properties("${name}" PROPERTIES ENVIRONMENT "${sample_environment}" PROCESSORS 2
                       PASS_REGULAR_EXPRESSION "${line}.*Solved|Solved.*${line}"
                       SKIP_REGULAR_EXPRESSION "Skipped:;has no double precision")
endfunction()

set(preloaded env LD_PRELOAD=$<TARGET_FILE:kilnblas_netlib> KILN_LOG=1)
add_preloaded_test(sample_host_dgesv "${KILN_LAPACK}" "dgesv_ ran on the device"
                   ${preloaded} KILN_OFFLOAD=always $<TARGET_FILE:sample_host_dgesv> 300 1)

if(KILN_SCALAPACK AND KILN_MPIRUN)
  set(has_cluster ON)
endif()
set(one_host "${KILN_MPIRUN}" --oversubscribe --allow-run-as-root --mca btl self,vader --mca pml ob1)
set(two_hosts bash "${CMAKE_CURRENT_SOURCE_DIR}/two_hosts.sh")
set(pdgesv $<TARGET_FILE:sample_host_pdgesv> 500 64)
# With no system BLAS to hand off to, even small calls go to the device.
set(on_device ${preloaded} KILN_OFFLOAD=always KILN_HOST_BLAS=none)
add_preloaded_test(sample_host_pdgesv "${has_cluster}" "dgetrf_ ran on the device"
                   ${one_host} -n 2 ${on_device} ${pdgesv})
add_preloaded_test("sample_host_pdgesv on two rows of ranks" "${has_cluster}" "dgemm_ ran on the device"
                   ${one_host} -n 2 ${on_device} ${pdgesv} 2)
add_preloaded_test("sample_host_pdgesv on two hosts, with one rank not preloaded" "${has_cluster}"
                   "dgetrf_ ran on the device" ${two_hosts} -n 2 ${on_device} ${pdgesv} : -n 1 ${pdgesv})

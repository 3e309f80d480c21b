# Tests of the kiln program, as its user runs it. None of them judges a time.
function(add_cli_test name arguments)
  cmake_parse_arguments(PARSE_ARGV 2 test "NEEDS_DOUBLE" "STATUS" "OUT;ERR;JSON;ENVIRONMENT")
  if(NOT DEFINED test_STATUS)
    set(test_STATUS 0)
  endif()
  if(NOT kiln_can_preload AND test_ENVIRONMENT MATCHES "(^|;)LD_")
    add_test(NAME "cli: ${name}" COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: its stand-in library is for Linux")
    set_tests_properties("cli: ${name}" PROPERTIES LABELS cli SKIP_REGULAR_EXPRESSION Skipped:)
    return()
  endif()
  set(kiln ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:kiln>)
  add_test(NAME "cli: ${name}"
           COMMAND "${CMAKE_COMMAND}" "-DKILN=${kiln}" "-DARGUMENTS=${arguments}" "-DSTATUS=${test_STATUS}"
                   "-DOUT=${test_OUT}" "-DERR=${test_ERR}" "-DJSON=${test_JSON}" "-DENVIRONMENT=${test_ENVIRONMENT}"
                   -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run.cmake")
  set(reasons_to_skip "cannot use [a-z]+: (the device is not|[^ ]+ cannot open)" "KILN_DEVICE is \"cpu\"")
  if(test_NEEDS_DOUBLE)
    list(APPEND reasons_to_skip "the device has no double precision")
  endif()
  set_tests_properties("cli: ${name}" PROPERTIES LABELS cli SKIP_REGULAR_EXPRESSION "${reasons_to_skip}")
endfunction()

function(add_refusal arguments reason)
  add_cli_test("refuses ${arguments}" "${arguments}" STATUS 2 OUT "^$" ERR "${reason}" ${ARGN})
endfunction()

if(kiln_can_preload)
  add_library(faulty_openblas MODULE "${CMAKE_CURRENT_LIST_DIR}/faulty_openblas.c")
  set_target_properties(faulty_openblas PROPERTIES OUTPUT_NAME openblas SUFFIX .so.0 LIBRARY_OUTPUT_DIRECTORY faulty)
  add_library(idle_driver MODULE "${CMAKE_CURRENT_LIST_DIR}/idle_driver.c")
  add_library(hopper_driver MODULE "${CMAKE_CURRENT_LIST_DIR}/hopper_driver.c")
  target_include_directories(idle_driver PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_link_libraries(idle_driver PRIVATE ${CMAKE_DL_LIBS})
  target_link_libraries(hopper_driver PRIVATE ${CMAKE_DL_LIBS})
  foreach(name cublas cudart cusolver)
    add_library(host_${name} MODULE "${CMAKE_CURRENT_LIST_DIR}/host_cublas.c" "${CMAKE_CURRENT_LIST_DIR}/host_cusolver.c")
    target_link_libraries(host_${name} PRIVATE m)
    set_target_properties(host_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .so.13 LIBRARY_OUTPUT_DIRECTORY host_cuda)
  endforeach()
  set_target_properties(host_cusolver PROPERTIES SUFFIX .so.12)
  set_target_properties(idle_driver hopper_driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY faulty)
endif()

add_cli_test("version" "--version" OUT "^kiln ${PROJECT_VERSION} [(]commit ${kiln_commit}[)]")
add_cli_test("info" "info" OUT "Device 0: " "[(]default[)]" "workspace cap +[0-9.]+ .iB" "sgemm +[0-9]+x" "Cache")
add_cli_test("info shows overrides" "info --json"
             ENVIRONMENT KILN_SCHEDULE=gpu KILN_DISABLE=double KILN_MAX_WORKSPACE=8M KILN_DEVICE=0 KILN_CACHE=on
                         KILN_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/no_cache
             JSON devices/0/default=ON devices/0/capabilities/schedule=gpu devices/0/capabilities/double_precision=OFF
                  devices/0/capabilities/workspace_cap_bytes=8388608 cache/folder=.*cli.no_cache cache/entries=0)
add_cli_test("info names a bad variable" "info" ENVIRONMENT KILN_SCHEDULE=fast STATUS 1 ERR "KILN_SCHEDULE is \"fast\"")
add_cli_test("info points out an unknown variable" "info" ENVIRONMENT KILN_CACHEDIR=here
             OUT "\nwarning: KILN_CACHEDIR is set, [^\n]* did you mean KILN_CACHE_DIR[?]\n")
add_cli_test("info lists unknown variables in JSON" "info --json" ENVIRONMENT KILN_ABACUS=1 JSON unknown_variables/0=KILN_ABACUS)
foreach(slip SCHEDULE=gup=gpu COMPUTE_MODE=TF23=tf32 DISABLE=svm,subgroup=subgroups MATRIX_UNIT=turng=turing CACHE=offf=off
             DEVICE=gpuu=gpu)
  string(REGEX MATCH "(.*)=(.*)" parts ${slip})
  add_cli_test("info corrects KILN_${CMAKE_MATCH_1}" "info" ENVIRONMENT KILN_${CMAKE_MATCH_1} STATUS 1
               ERR "did you mean ${CMAKE_MATCH_2}[?]")
endforeach()
add_cli_test("info does not take no for on" "info" ENVIRONMENT KILN_CACHE=no STATUS 1 ERR "must be on or off\n")
foreach(command info "bench saxpy 9" check)
  add_cli_test("${command} says that there is no driver" "${command}" STATUS 1 ERR "no OpenCL device"
               ENVIRONMENT OCL_ICD_VENDORS=/nonexistent OCL_ICD_FILENAMES=)
endforeach()
add_cli_test("source" "source SGEMM tn 100x90x80" OUT "^// sgemm TN 100x90x80 on " "Launch 1 of " "kernel")
add_cli_test("source of a solve" "source strsm T 40x30x30 side=right" OUT "^// strsm T 40x30x30 side=right on " "kernel")
# A bundle has no copy that takes tables.
add_cli_test("a large symm behind tables is not expanded" "source ssymm 1024 batch=1 operands=table"
             ENVIRONMENT KILN_SCHEDULE=gpu OUT "Launch 1 of [0-9]+: sgemm ")

add_cli_test("bench reads cases however they are split" "bench --list 'SGEMM tn 3x4x5' siamax 7 saxpy '9 inc=2,-1'"
             OUT "^sgemm TN 3x4x5\nisamax 7\nsaxpy 9 inc=2,-1\n$")
add_cli_test("bench applies options where they fit" "bench --list --offset 1 --beta 1 saxpy 9 offset=2 sgemm 3x4x5"
             OUT "^saxpy 9 offset=2\nsgemm NN 3x4x5 offset=1 beta=1\n$")
add_cli_test("bench reads the options of matrices"
             "bench --list --uplo UPPER --band 2 strsm 5 diag=unit side=right sgbmv T 4x6 band=0,1 ssbmv 7"
             OUT "^strsm N 5x5x5 side=right uplo=upper diag=unit\nsgbmv T 4x6 band=0,1\nssbmv 7x7 uplo=upper band=2\n$")
add_cli_test("bench has a standard set" "bench --list" NEEDS_DOUBLE OUT "\nsaxpy 1024\n" "\nsgemm NT " "\ndsymv " "\ndtrsm N ")
add_cli_test("bench has sets for levels 2 and 3" "bench --list --set level2,level3"
             OUT "\nsgbmv N [0-9x]+ band=3,5\n" "\nstrsm T [0-9x]+ side=right\n")
add_cli_test("bench has named sets" "bench --list --set level1,gemm" OUT "\nsdot [0-9]+ offset=1,2\n" "\ncgemm CN ")
add_cli_test("bench draws the calls of applications" "bench --list --set applications --seed 7" NEEDS_DOUBLE
             ENVIRONMENT KILN_DEVICE=cpu OUT "^dgemm N[NT] [0-9x]+ beta=1\n" "\ndtrsm [NT] [0-9]+x1x" "\nhgemm NN [0-9x]+ batch=")
add_cli_test("a seed gives the same calls everywhere" "bench --list --set random --seed 7" ENVIRONMENT KILN_DEVICE=cpu
             OUT "^sgemm TN 22x41x410\n")
add_cli_test("sets leave out double where there is none" "bench --list" ENVIRONMENT KILN_DISABLE=double
             OUT "^([sci][^\n]*\n)+$" ERR "left out: ddot 65536: the device has no double precision")

set(quick "bench --time 0.001")
add_cli_test("bench prints a table" "${quick} --peers none saxpy 1000"
             OUT "^Device: " "\nsaxpy 1000 +[0-9.]+ [mu]?s +[0-9.]+ [mu]?s +[0-9.]+ [mu]?s +1 +[a-z]"
             ERR "1/1. saxpy 1000: ")
add_cli_test("bench counts work" "${quick} --peers none --json saxpy 1000 cgemm 3x4x5 beta=1"
             JSON cases/0/bytes=12000.0 cases/1/bytes=472.0 cases/1/flops=480.0 "cases/0/host_seconds=[0-9].*")
add_cli_test("bench counts triangles and bands"
             "${quick} --peers none --json ssymv 4 sspr 4 sgbmv 5x3 band=1,7 stbmv 4 band=1 diag=unit ssyrk 4x4x3 strsm 4x2x4"
             JSON cases/0/bytes=72.0 cases/0/flops=32.0 cases/1/bytes=96.0 cases/2/bytes=68.0 cases/2/flops=18.0
                  cases/3/bytes=44.0 cases/4/bytes=88.0 cases/4/flops=60.0 cases/5/bytes=104.0 cases/5/flops=40.0)
add_cli_test("bench follows the table of routines" "${quick} --peers none --json sdgmm 9x7 side=right inc=-2 sdgmm 4 batch=3"
             JSON cases/0/bytes=532.0 cases/0/flops=126.0 cases/1/results/KilnBLAS/status=verified)
add_cli_test("bench measures the ceiling" "${quick} --peers none --json sdot 600000"
             JSON "memory_ceiling=[0-9].*" "cases/0/share_of_ceiling=[0-9].*" cases/0/results/KilnBLAS/status=verified)

# A case for each argument list, for each way of passing a number and for each type of result.
function(add_peer_test peer part)
  string(TOLOWER ${peer} option)
  list(JOIN ARGN " " cases)
  list(LENGTH ARGN count)
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    list(APPEND checks cases/${index}/results/${peer}/status=verified)
  endforeach()
  add_cli_test("bench calls ${peer} for ${part}" "${quick} --peers ${option} --json ${cases}" NEEDS_DOUBLE
               ENVIRONMENT KILN_CACHE=off JSON ${checks} "mean_shares/${peer}=[0-9].*"
               "median_shares/${peer}=[0-9].*" "worst_shares/${peer}=[0-9].*" "clear_losses/${peer}=[0-9]+")
endfunction()
set(common "sswap 99" "zaxpy 99 offset=1,2" "caxpy 99" "sdot 99 offset=3" "dznrm2 99" "isamax 99")
set(netlib "csscal 99" "scopy 99 inc=2,-3" "cdotc 99" "zdotu 99" "sasum 99" "idamin 99" "crot 99" "srotm 99"
           "sgemm TN 9x8x7 offset=1,2,3" "zgemm CT 9x8x7 beta=-0.5")
add_peer_test(OpenBLAS "level 1 and gemm" ${common} ${netlib} "saxpby 99" "sdsdot 99")
add_peer_test(cuBLAS "level 1 and gemm" ${common} ${netlib})
add_peer_test(CLBlast "level 1 and gemm" "sswap 99" "zaxpy 99 offset=1,2" "sdot 99 offset=3" "sgemm TN 9x8x7 offset=1,2,3")

set(level2 "cgemv C 9x7 beta=1 inc=2,-1" "sgbmv 9x7 band=1,3" "chemv 9 uplo=upper" "ssbmv 9 band=2" "sspmv 9"
           "ctrmv C 9 diag=unit" "stpmv T 9 uplo=upper" "stbsv 9 band=2 uplo=upper" "dtrsv T 600 offset=1,2" "cgerc 9x7"
           "cher 9" "sspr 9" "ssyr2 9" "chpr2 9 uplo=upper")
set(level3 "chemm 9x7x7 side=right" "ssyrk T 9x9x7 uplo=upper" "cherk C 9x9x7 beta=0.5" "ssyr2k 9x9x7"
           "cher2k 9x9x7 beta=0.5" "strmm T 9x7x9 diag=unit" "ctrsm C 9x7x7 side=right uplo=upper")
add_peer_test(OpenBLAS "level 2" ${level2})
add_peer_test(OpenBLAS "level 3 and copies" ${level3} "comatcopy C 9x7" "simatcopy T 9")
add_peer_test(cuBLAS "level 2" ${level2})
add_peer_test(cuBLAS "level 3 and copies" ${level3} "comatadd CN 9x7" "cdgmm 9x7 side=right")
add_peer_test(CLBlast "levels 2 and 3" "sgbmv 9x7 band=1,3" "stpmv T 9 uplo=upper diag=unit" "cher 9"
              "ssymm 9x7x7 side=right" "somatcopy T 9x7")

if(kiln_library_type STREQUAL "SHARED")
  add_cli_test("bench passes over our own libclblast" "${quick} --peers clblast srot 9"
               ENVIRONMENT "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:kiln_clblast>:$ENV{LD_LIBRARY_PATH}"
               OUT "CLBlast: unavailable: not implemented")  # only the original has no rot
  add_cli_test("bench has no CLBlast if ours is preloaded" "${quick} --peers clblast sswap 9" STATUS 2
               ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:kiln_clblast>" ERR "is preloaded, and is KilnBLAS's own")
endif()

set(bicgstab caxpbypzYmbwcDotProductUYNormY)
add_peer_test(OpenBLAS "five calls in place of a fused one" "z.${bicgstab} 999" "z.${bicgstab} 999 storage=block24")
add_peer_test(cuBLAS "five calls in place of a fused one" "z.${bicgstab} 999" "z.${bicgstab} 999 storage=block24")
add_cli_test("bench checks fused kernels"
             "${quick} --json s.axpyNorm 999 storage=half offset=1 c.xpy 99 storage=bfloat16 s.block_axpy 3x2x99 c.block_dot 2x3x99"
             JSON cases/0/bytes=5994.0 cases/1/bytes=1188.0 cases/3/bytes=3960.0)
add_cli_test("bench has a set of fused kernels" "bench --list --set fused" OUT "\nc.caxpby [0-9]+ storage=block24\n")

add_cli_test("bench has a set of batches" "bench --list --set batched" NEEDS_DOUBLE ENVIRONMENT KILN_DEVICE=cpu
             OUT "^saxpy 8 batch=1048576\n" "\ndtrsm N 256x256x256 batch=32\n" " operands=table\n$")
add_cli_test("bench counts the work of a batch" "${quick} --peers none --json sdot 8 batch=100 sgemv 4x3 batch=10"
             JSON cases/0/bytes=6800.0 cases/1/bytes=760.0 cases/1/flops=240.0)
set(batches "sgemm TN 9x8x7 batch=40 offset=1,2,3" "sgemv T 9x7 batch=5 inc=2,-1" "strsm 7x5x7 batch=9000 offset=1")
add_peer_test(OpenBLAS "batches" ${batches} "saxpy 8 batch=99 operands=table offset=1,2" "isamax 9 batch=99"
              "srotm 5 batch=99")
add_peer_test(cuBLAS "batches" ${batches} "sgemm 9 batch=40 operands=table" "sgemv 9 batch=5 operands=table offset=1")
add_peer_test(CLBlast "batches" "saxpy 8 batch=99 offset=1,2" "sgemm TN 9x8x7 batch=40 offset=1,2,3")
add_cli_test("bench gives no figure for a batch that a peer cannot do in one call"
             "${quick} --peers clblast sdot 8 batch=9 saxpy 1 batch=3000000"
             OUT "CLBlast: unavailable: no CLBlastSdotStridedBatched" "CLBlast: unavailable: too slow")
add_cli_test("bench checks the last member of a batch" "${quick} --peers openblas sswap 5 batch=1000"
             ENVIRONMENT KILN_DEVICE=cpu "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:faulty_openblas>:$ENV{LD_LIBRARY_PATH}"
             OUT "OpenBLAS: wrong: x.999..0, 0. is ")

add_peer_test(OpenBLAS "padded operands" "sgemm TN 9x8x7 pad=1,2,3" "saxpy 9 batch=40 pad=3,0" "sgbmv 9x7 band=1,3 pad=2"
              "strsm 7 batch=3 pad=1")
add_cli_test("bench reads the options of a routine with no size" "bench --list srotg batch=5 srotmg saxpy 3"
             OUT "^srotg batch=5\nsrotmg\nsaxpy 3\n$")
add_cli_test("check runs batches" "check sdot_batch srotg_batch" OUT " 0 wrong or failed" "PASSED")
set(as_hopper "LD_PRELOAD=$<TARGET_FILE:hopper_driver>" ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0
              KILN_SCHEDULE=gpu KILN_DEVICE=cpu)
add_cli_test("check reaches the kernels for tensor cores" "check --list level3 gemm_batch syrk_batch"
             ENVIRONMENT ${as_hopper}
             OUT "sgemm mma [0-9x]+ TT masked factor" "zgemm mma [0-9x]+ NN masked output tables" " bunched tables")
add_cli_test("check reaches every kernel of Hopper and its fallbacks" "check --list --fallbacks" ENVIRONMENT ${as_hopper}
             OUT "operands=mixed: hgemm wgmma [0-9x]+ NT tables" "igemm narrow_mma " "bgemv T [^\n]* packed T")
add_cli_test("info shows the narrow tiles" "info" ENVIRONMENT ${as_hopper}
             OUT "\n  wgmma +yes" "\n    wgmma +[0-9]+x" "\n    narrow mma +[0-9]+x")
add_cli_test("source of a narrow product" "source hgemm TN 2048 bdot 99" ENVIRONMENT ${as_hopper}
             OUT "Launch 1 of [0-9]: hgemm wgmma " "Launch 1 of [0-9]: bdot ")
add_cli_test("check takes another routine's call for a kernel that is hard to reach" "check --list sgemv_batch"
             ENVIRONMENT ${as_hopper} OUT "\nstrmv [^\n]*, sgemm finish tables\n")

add_cli_test("bench has a set for tensor cores" "bench --list --set tensor" ENVIRONMENT KILN_DEVICE=cpu
             OUT "\nbgemm TT 1024x" "\nhgemm TN 1792x1x512\n" "\nigemm TN " " mode=tf32\n" " mode=split\n$")
string(REPEAT "[sdh]gemm [NT]+ [0-9x]+\n" 39 more_shapes)
add_cli_test("bench has seeded random shapes" "bench --list --set random" NEEDS_DOUBLE ENVIRONMENT KILN_DEVICE=cpu
             OUT "^sgemm TN 45x271x19\n${more_shapes}$")
add_cli_test("bench applies a mode where it fits" "bench --list --mode TF32 ctrsm 4 dgemm 4 hgemm 4 sgemv 4"
             NEEDS_DOUBLE OUT "^ctrsm N 4x4x4 mode=tf32\ndgemm NN 4x4x4\nhgemm NN 4x4x4\nsgemv N 4x4\n$")
set(typed_gemms "hgemm TN 9x8x70 offset=1,2,3" "bgemm NT 9x8x70 beta=0.5 pad=1" "hsgemm 9x8x7 batch=5 pad=1,2,3"
                "bsgemm 9x8x7 batch=5 operands=table" "igemm TN 12x8x68 beta=1" "sgemm 9x8x70 mode=tf32")
add_peer_test(cuBLAS "narrow types and modes" ${typed_gemms} "cgemm 9 mode=tf32" "sgemm 9 mode=split")
list(JOIN typed_gemms " " typed_gemms)
foreach(index RANGE 5)
  list(APPEND typed_checks cases/${index}/results/cuBLAS/status=verified)
endforeach()
add_cli_test("bench names types to cuBLAS, and measures errors" "${quick} --peers cublas --json ${typed_gemms}"
             ENVIRONMENT ${as_hopper} KILN_SCHEDULE=cpu KILN_DISABLE=vendor KILN_CACHE=off
                         "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:host_cublas>:$ENV{LD_LIBRARY_PATH}"
             JSON ${typed_checks} cases/0/bytes=2524.0 cases/4/bytes=2128.0
                  "cases/0/results/cuBLAS/error=0.000[12].*" "cases/1/results/cuBLAS/error=0.00[12].*"
                  cases/4/results/cuBLAS/error=0.0 "cases/5/results/cuBLAS/error=0.000[5-9].*")
# Posing as NVIDIA's hides Mesa's driver from the library, which then leaves out the detours that its kernels need there.
set_property(TEST "cli: bench names types to cuBLAS, and measures errors" APPEND PROPERTY SKIP_REGULAR_EXPRESSION
             "fails its proof on llvmpipe")
add_cli_test("bench checks 16-bit vectors" "${quick} --peers none --json haxpy 77 bdot 77"
             JSON cases/0/bytes=462.0 "cases/0/results/KilnBLAS/error=0.000[12].*" cases/1/bytes=308.0)
add_cli_test("bench has a set for accuracy" "bench --list --set accuracy --data wide sgemv 4" ENVIRONMENT KILN_DEVICE=cpu
             OUT "^sgemm TN [0-9x]+x256 mode=standard data=wide\n" "\ncgemm TN [0-9x]+x8192 mode=split data=wide\nsgemv N 4x4\n$")
set(cancelling "sgemm TN 300x8x256 offset=1 pad=2" "sgemm NT 9x8x256 batch=2")
list(JOIN cancelling " data=cancelling " cancelling)
add_cli_test("cancelling data costs digits, and wide data none"
             "${quick} --peers none ${cancelling} data=cancelling sgemm 9x8x256 data=wide"
             ENVIRONMENT KILN_DISABLE=vendor  # Hopper's kernel adds in double, and loses none
             OUT "\nsgemm TN [^\n]*e-0[45] " "\nsgemm NT [^\n]*e-0[45] " "data=wide [^\n]*e-0[78] ")
add_cli_test("bench prints errors beside times" "${quick} --peers openblas sgemm 9x8x70 mode=split hgemm 9"
             OUT " host +error +OpenBLAS +share +error " "mode=split [^\n]* [1-9].[0-9]e-0[78] [^\n]* [1-9].[0-9]e-0[78] "
                 "hgemm NN 9x9x9, OpenBLAS: unavailable: no such types")

add_cli_test("bench keeps values normal in place, and finds a wrong solution"
             "bench --time 0.3 --peers openblas --json strmv 40 strsv 40"
             ENVIRONMENT KILN_DEVICE=cpu "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:faulty_openblas>:$ENV{LD_LIBRARY_PATH}"
             JSON cases/0/results/OpenBLAS/status=verified "cases/1/results/OpenBLAS/reason=the residual at x.39, 0. .*")
add_cli_test("bench outlives a faulty peer" "${quick} --peers openblas sscal 5000 saxpy 99 scopy 99"
             ENVIRONMENT KILN_DEVICE=cpu OPENBLAS_CORETYPE=Haswell
                         "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:faulty_openblas>:$ENV{LD_LIBRARY_PATH}"
             OUT "sscal 5000, OpenBLAS: wrong: x.4999, 0. is " "saxpy 99, OpenBLAS: unavailable" "geometric mean +[0-9]"
                 "\nmedian +[0-9]" "\nworst +[0-9]" "\nbelow 0.9 +[0-9]/[0-9]"
             ERR "warning: OPENBLAS_CORETYPE is set")
add_cli_test("bench fails on a wrong result of ours"
             "${quick} --peers none --json saxpy 99 sdot 99 isamax 99 sgemm 9x8x7"
             ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:idle_driver>" ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0
                         KILN_CACHE=off
             STATUS 1 JSON cases/0/results/KilnBLAS/status=wrong cases/1/results/KilnBLAS/status=wrong
                           cases/2/results/KilnBLAS/status=wrong cases/3/results/KilnBLAS/status=wrong)

add_cli_test("bench reads the cases of solvers"
             "bench --list --uplo upper SPOTRF 9 sgeqrf 9x4 sgetrs T 9x2 cgels c 5x9x2 sormqr 9x4x3 side=right sgesv 8 batch=5"
             OUT "^spotrf 9 uplo=upper\nsgeqrf 9x4\nsgetrs T 9x2\ncgels C 5x9x2\nsormqr N 9x4x3 side=right\nsgesv 8x8 batch=5\n$")
add_cli_test("bench has a set of factorisations" "bench --list --set lapack" NEEDS_DOUBLE ENVIRONMENT KILN_DEVICE=cpu
             OUT "^spotrf 1000\n" "\ndgetrf 4000x4000\n" "\ndgeqrf 100000x64\n" "\nsgetrf 32x32 batch=1000\n")
add_cli_test("bench counts the work of solvers" "${quick} --peers none --json spotrf 6 sgetrf 9x6 sgeqrf 9x6 batch=2 sgesv 6x2"
             JSON cases/0/flops=72.0 cases/0/bytes=172.0 cases/1/flops=252.0 cases/1/bytes=460.0 cases/2/flops=1008.0
                  cases/3/flops=288.0)
add_cli_test("bench loads only the peers that a case can use" "${quick} spotrf 3" ENVIRONMENT KILN_DEVICE=cpu
             ERR "^on [^\n]*\nwithout cusolver: [^\n]*\n(without openblas: [^\n]*\n|warning: [^\n]*\n)*.1/1. ")
add_cli_test("source of a factorisation" "source sgetrf 300" OUT "^// sgetrf 300x300 on " ": s lu panel " ": s row swaps")
add_cli_test("compile takes a selection" "compile spotrs -o spotrs.bundle" OUT " kernels for ")
add_cli_test("compile names a missing manifest" "compile absent.manifest -o absent.bundle" STATUS 1 ERR "absent.manifest")
add_cli_test("compile corrects a selection" "compile lapak -o lapack.bundle" STATUS 1 ERR "did you mean lapack[?]")
add_cli_test("check corrects the routine of an epilogue"
             "check epilogue hgem 1 arithmetic(s) fused(s s) vector(s 0) negate(0) store(0 1)"
             ENVIRONMENT KILN_DISABLE=double STATUS 1 ERR "did you mean hgemm[?]")
add_cli_test("bundle lists devices that are absent, with no driver" "bundle '${PROJECT_SOURCE_DIR}/tests/stored/format-1.bundle'"
             ENVIRONMENT OCL_ICD_VENDORS=/nonexistent OCL_ICD_FILENAMES=
             OUT "\nDevice: first card\n  driver +1.0\n" "\n  manifest\n    level1\n    sgemm: " "\n  kernels +1\n +[0-9]+ B  s"
                 "\nDevice: second card\n.*\n  kernels +0\n$")
add_cli_test("check runs a factorisation" "check sgeqrf" OUT " 0 wrong or failed" "PASSED")
add_cli_test("check reaches the panels of every team" "check --list lapack sgetrf_batch" ENVIRONMENT ${as_hopper}
             OUT "\nsgetrf [0-9x]+ batch=[0-9]+ operands=table: s lu panel resident [0-9x]+ tables" "\ncgeqrf [0-9x]+: c qr panel streamed ")

# LAPACK is the independent judge of our judge.
add_peer_test(OpenBLAS "Cholesky and LU" "cpotrf 9 uplo=upper" "spotrs 9x2 offset=1,2" "cposv 9x3" "sgetrf 9x7 pad=1"
              "cgetrf 5x9 batch=40" "cgetrs T 9x2" "cgetrs C 9x2" "sgetrs 9x2 batch=40" "sgesv 9x3" "cgetri 9")
add_peer_test(OpenBLAS "QR" "cgeqrf 9x7" "sgeqrf 5x9 batch=3" "sorgqr 9x7x5" "cungqr 9x7x7" "sormqr C 9x7x5"
              "cunmqr C 9x7x5 side=right" "cunmqr 9x7x9" "sgels 9x5x2" "cgels C 9x5x2" "cgels 5x9x2" "sgels T 5x9x2")
set(factorisations "spotrf 9 uplo=upper offset=1" "sgetrf 9x7 pad=2" "sgeqrf 9x7 offset=3" "spotrf 5 batch=40"
                   "sgetrf 5 batch=40 pad=1" "sgeqrf 7x5 batch=40 operands=table")
add_peer_test(cuSOLVER "factorisations" ${factorisations} "zpotrf 9" "zgetrf 9" "dgeqrf 9")
list(JOIN factorisations " " factorisations)
foreach(index RANGE 5)
  list(APPEND factorisation_checks cases/${index}/results/cuSOLVER/status=verified)
endforeach()
add_cli_test("bench gives cuSOLVER its workspace, and cuBLAS the batches"
             "${quick} --peers cusolver --json ${factorisations} sgetrf 5x4 batch=2 spotrs 5"
             ENVIRONMENT ${as_hopper} KILN_SCHEDULE=cpu KILN_DISABLE=vendor KILN_CACHE=off
                         "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:host_cusolver>:$ENV{LD_LIBRARY_PATH}"
             JSON ${factorisation_checks} "libraries/cuSOLVER=12.11.10, and cuBLAS .*"
                  "cases/6/results/cuSOLVER/reason=only for a batch of square matrices"
                  cases/7/results/cuSOLVER/status=unavailable "single/mean_shares/cuSOLVER=[0-9].*"
                  "batches/worst_shares/cuSOLVER=[0-9].*")
set_property(TEST "cli: bench gives cuSOLVER its workspace, and cuBLAS the batches" APPEND PROPERTY SKIP_REGULAR_EXPRESSION
             "fails its proof on llvmpipe")
add_cli_test("bench sums up single matrices and batches apart" "${quick} --peers openblas spotrf 9 spotrf 8 spotrf 5 batch=3"
             OUT "\nsingle: geometric mean +[0-9]" "\nsingle: below 0.9 +[0-9]/2\n" "\nbatches: below 0.9 +[0-9]/1\n")
add_cli_test("bench finds wrong factors"
             "${quick} --peers openblas spotrf 9 spotrf 1 batch=2 sgetrf 40x1 sgetrf 1 sgeqrf 9x1"
             ENVIRONMENT KILN_DEVICE=cpu "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:faulty_openblas>:$ENV{LD_LIBRARY_PATH}"
             OUT "spotrf 9, OpenBLAS: wrong: A and its Cholesky factors differ" "wrong: in entry 0, info is "
                 "40x1, OpenBLAS: wrong: the pivot of column 0 is not" "1x1, OpenBLAS: wrong: ipiv.0. is 0"
                 "9x1, OpenBLAS: wrong: the lengths of ")
foreach(index RANGE 4)
  list(APPEND solve_checks "cases/${index}/results/KilnBLAS/reason=.* differ by .*")
endforeach()
add_cli_test("bench fails on a solver that does nothing" "${quick} --peers none --json spotrs 9x2 sgetrs 9x2 sgeqrf 9 sorgqr 9 sormqr 9"
             ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:idle_driver>" ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0
                         KILN_CACHE=off
             STATUS 1 JSON ${solve_checks})

find_program(KILN_CHART_PYTHON python3)
if(KILN_CHART_PYTHON)
  add_test(NAME "cli: chart" COMMAND "${KILN_CHART_PYTHON}" "${CMAKE_CURRENT_LIST_DIR}/chart_test.py")
  set_tests_properties("cli: chart" PROPERTIES LABELS cli)
endif()

add_refusal("" "Usage:")
add_refusal("source" "case is required")
add_refusal("benhc saxpy 9" "is no command of kiln. did you mean bench[?]")
add_refusal("wroker" "is no command of kiln. see kiln --help")
add_refusal("cache lst" "is no command of kiln cache. did you mean list[?]")
add_refusal("info --JSON" "is no option of kiln info. did you mean --json[?]")
add_refusal("compile --ouptut=bundle" "did you mean --output[?]")
add_refusal("bench --set tensro" "did you mean tensor[?]")
add_refusal("bench --peers none,OpenBALS" "did you mean openblas[?]")
add_refusal("tune --only redution" "did you mean reduction[?]")
add_refusal("bench z.caxbpy 9" "did you mean z.caxpby[?]")
add_refusal("bench abacus 9" "the routines are .* sgemm .* such as z.caxpby\n")
add_refusal("bench saxpy 9 ofset=1" "did you mean offset[?]")
add_refusal("bench ssymv 9 --uplo UPER" "did you mean upper[?]")
add_refusal("bench s.xpy 9 storage=hafl" "did you mean half[?]")
string(REPEAT "sgemm" 1000 long_word)
add_cli_test("refuses a long word briefly" "--${long_word}" STATUS 2 ERR "^kiln: .--(sgemm)+sge. is no option of kiln. see ")
add_refusal("bench ' '" "the case is empty")
add_refusal("bench sgemn 4x4x4" "\"sgemn\" is not a routine.* sgemm")
add_refusal("bench saxpy" "saxpy is written \"saxpy n\"")
add_refusal("bench sgemm NX 4x4x4" "with N, T or C")
add_refusal("bench sgemm NN 4x4" "mxnxk")
add_refusal("bench ssymv 4x5" "ssymv nxn")
add_refusal("bench strsm 4x5x4 side=right" "mxnxn for side=right")
add_refusal("bench cherk T 4" "cherk takes N or C")
add_refusal("bench ssbmv 9" "ssbmv needs band=WIDTH")
add_refusal("bench stbmv 9 band=1,2" "stbmv needs band=WIDTH")
add_refusal("bench ssymv 9 uplo=left" "must be upper or lower")
add_refusal("bench sgemv 9 diag=unit" "sgemv has no diag")
add_refusal("bench saxpy 0" "from 1 to 2147483647")
add_refusal("bench saxpy 1e6" "a size of saxpy is \"1e6\"")
add_refusal("bench saxpy 99999999999999999999" "from 1 to 2147483647")
add_refusal("bench sgemm 2147483647x2147483647x2147483647" "A needs .* the device's largest buffer")
add_refusal("bench saxpy 9 offset=1,2,3" "offset has 3 values")
add_refusal("bench saxpy 9 offset=-1" "an offset is \"-1\"")
add_refusal("bench sgemm 9 pad=1,2" "pad has 2 values")
add_refusal("bench sgemm 9 pad=2147483647" "a column of A is longer than")
add_refusal("bench simatcopy 9 pad=1" "simatcopy has no pad")
add_refusal("bench saxpy 9 --inc 0" "must not be 0")
add_refusal("bench snrm2 9 inc=-1" "must be positive")
add_refusal("bench saxpy 9 beta=1" "saxpy has no beta")
add_refusal("bench sgemm 4x4x4 beta=nan" "from -1 to 1")
add_refusal("bench saxpy 9 colour=red" "\"colour\" is not an option")
add_refusal("bench saxpy 9 storage=half" "saxpy has no storage")
add_refusal("bench s.xpy 9 storage=block5" "storage is \"block5\", but must be half")
add_refusal("bench s.xpy 9 storage=block6 offset=1" "takes no offset")
add_refusal("bench s.xpy 9 inc=2" "s.xpy has no inc")
add_refusal("bench sdsdot 9 batch=2" "sdsdot has no batched form" NEEDS_DOUBLE)
add_refusal("bench saxpy 9 batch=0" "batch is \"0\", but must be a whole number from 1")
add_refusal("bench saxpy 9 operands=table" "only with batch=COUNT")
add_refusal("bench sgemm 2147483647 batch=9" "A has more elements than can be counted")
add_refusal("bench sgemm 9 mode=fast" "must be standard, tf32 or split")
add_refusal("bench dgemm 9 mode=tf32" "dgemm has no mode" NEEDS_DOUBLE)
add_refusal("bench hgemm 9 mode=split" "hgemm has no mode")
add_refusal("bench hgemm 8 data=wide" "hgemm has no data")
add_refusal("bench sgemm 8 data=noisy" "must be uniform, wide or cancelling")
add_refusal("bench sgemm 9 data=cancelling" "needs an even k")
add_refusal("bench igemm 9 beta=0.5" "igemm takes a beta of -1, 0 or 1")
add_refusal("bench spotrf 4x4" "spotrf is written \"spotrf n\"")
add_refusal("bench sgetrf 4 uplo=upper" "sgetrf has no uplo")
add_refusal("bench sorgqr 4x5x3" "sorgqr needs m >= n >= k")
add_refusal("bench sormqr 5x3x4 side=right" "needs k <= n for side=right")
add_refusal("bench cgels T 4" "cgels takes N or C")
add_refusal("bench saxpy 9 --time 0" "--time is 0")
add_refusal("bench --set level9" "level9")
add_refusal("bench --peers mkl" "mkl")
add_refusal("bench daxpy 9" "no double precision" ENVIRONMENT KILN_DISABLE=double)

# The two programs that scripts/check-compilers needs beside kiln.
add_library(pose MODULE pose.c)
add_executable(build_kernel build_kernel.c)
foreach(target pose build_kernel)
  target_link_libraries(${target} PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
  target_compile_definitions(${target} PRIVATE CL_TARGET_OPENCL_VERSION=120)
endforeach()

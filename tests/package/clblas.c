/* A clBLAS program that knows nothing of KilnBLAS. It needs the installed headers and libraries, but no device. */
#define CL_TARGET_OPENCL_VERSION 120
#include <clAmdBlas.h>
#include <clBLAS.h>
#include <clBLAS.version.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
  cl_uint platforms = 0, major = 0, minor = 0, patch = 0;
  clGetPlatformIDs(0, NULL, &platforms);
  if (clblasSetup() != clblasSuccess || clblasGetVersion(&major, &minor, &patch) != clblasSuccess) return EXIT_FAILURE;
  printf("clBLAS %u.%u.%u, with %u OpenCL platforms\n", major, minor, patch, platforms);
  const clblasStatus without_queue = clblasSscal(1, 2, NULL, 0, 1, 0, NULL, 0, NULL, NULL);
  clblasTeardown();

  const int is_same_version = major == clblasVersionMajor && minor == clblasVersionMinor && patch == clblasVersionPatch;
  return is_same_version && without_queue == clblasInvalidCommandQueue ? EXIT_SUCCESS : EXIT_FAILURE;
}

// build_kernel OPTIONS: builds the kernel on stdin for the first device, and prints the memory that it takes.
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char** arguments) {
  static char text[1 << 20];
  const size_t length = fread(text, 1, sizeof text, stdin);
  const char* source = text;
  cl_platform_id platform = NULL;
  cl_device_id device = NULL;
  clGetPlatformIDs(1, &platform, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, &length, NULL);

  cl_kernel kernel = NULL;
  if (clBuildProgram(program, 1, &device, arguments[count - 1], NULL, NULL) != CL_SUCCESS ||
      clCreateKernelsInProgram(program, 1, &kernel, NULL) != CL_SUCCESS) {
    text[0] = '\0';
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof text, text, NULL);
    (void)fprintf(stderr, "It does not build: %s\n", text);
    return EXIT_FAILURE;
  }
  cl_ulong private_bytes = 0;
  cl_ulong local_bytes = 0;
  clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_PRIVATE_MEM_SIZE, sizeof private_bytes, &private_bytes, NULL);
  clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local_bytes, &local_bytes, NULL);
  printf("private bytes: %zu\nlocal bytes: %zu\n", (size_t)private_bytes, (size_t)local_bytes);
  return EXIT_SUCCESS;
}

/* Opens the library that its argument names, and closes it with work in flight, several times. */
#define CL_TARGET_OPENCL_VERSION 120
#include <clBLAS.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "not so: %s\n", #condition), exit(EXIT_FAILURE)))
#define LOOK_UP(name)                    \
  __typeof__(&name) found_##name = NULL; \
  REQUIRE((*(void**)& found_##name = dlsym(library, #name)) != NULL)

static void add_through(const char* path, cl_command_queue queue, cl_mem numbers, int tears_down) {
  void* const library = dlopen(path, RTLD_NOW);
  REQUIRE(library != NULL);
  LOOK_UP(clblasSetup);
  LOOK_UP(clblasSaxpy);
  LOOK_UP(clblasTeardown);
  REQUIRE(found_clblasSetup() == clblasSuccess);
  REQUIRE(found_clblasSaxpy(1, 1, numbers, 0, 1, numbers, 1, 1, 1, &queue, 0, NULL, NULL) == clblasSuccess);
  if (tears_down) found_clblasTeardown();
  REQUIRE(dlclose(library) == 0);
}

int main(int argc, char** argv) {
  cl_platform_id platform = NULL;
  cl_device_id device = NULL;
  REQUIRE(argc == 2 && clGetPlatformIDs(1, &platform, NULL) == CL_SUCCESS);
  REQUIRE(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS);
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  float values[] = {1, 0};
  cl_mem numbers = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof(values), values, NULL);
  for (int round = 0; round < 6; ++round) add_through(argv[1], queue, numbers, round % 3 != 2);
  REQUIRE(clEnqueueReadBuffer(queue, numbers, CL_TRUE, 0, sizeof(values), values, 0, NULL, NULL) == CL_SUCCESS);
  REQUIRE(values[1] == 6);
  /* It stays loaded, so opening it again makes no second copy of its tables. */
  REQUIRE(dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) != NULL);
  return EXIT_SUCCESS;
}

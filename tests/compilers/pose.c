// Preloaded into `kiln source`, this makes any device pose as a GPU, so that it prints the kernels which that GPU gets.
// The variable POSE_TEXT_102B holds the answer to the query 0x102B as a text, and POSE_NUMBER_1002 one as a number.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DRIVER(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

static const char* posed(const char* kind, cl_uint key) {
  char name[32];
  (void)snprintf(name, sizeof name, "POSE_%s_%04X", kind, key);
  return getenv(name);
}

// A number fills as many bytes as the caller has room for.
static bool answer(cl_uint key, size_t room, void* value, size_t* size) {
  const char *const text = posed("TEXT", key), *const digits = posed("NUMBER", key);
  if (text == NULL && digits == NULL) return false;
  const cl_ulong number[4] = {digits != NULL ? strtoull(digits, NULL, 0) : 0};
  const size_t bytes = text != NULL ? strlen(text) + 1 : sizeof number;
  if (size != NULL) *size = text != NULL ? bytes : sizeof *number;
  if (value != NULL) memcpy(value, text != NULL ? (const void*)text : number, room < bytes ? room : bytes);
  return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info key, size_t room, void* value, size_t* size) {
  return answer(key, room, value, size) ? CL_SUCCESS : DRIVER(clGetPlatformInfo)(platform, key, room, value, size);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info key, size_t room, void* value, size_t* size) {
  return answer(key, room, value, size) ? CL_SUCCESS : DRIVER(clGetDeviceInfo)(device, key, room, value, size);
}

cl_int clGetMemObjectInfo(cl_mem buffer, cl_mem_info key, size_t room, void* value, size_t* size) {
  return answer(key, room, value, size) ? CL_SUCCESS : DRIVER(clGetMemObjectInfo)(buffer, key, room, value, size);
}

// Nothing runs, so no buffer needs its memory.
cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
  (void)flags, (void)size, (void)host;
  return DRIVER(clCreateBuffer)(context, CL_MEM_READ_WRITE, 1, NULL, status);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#include "sample.h"

#include <kilnblas.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static cl_context context_of(cl_command_queue queue) {
  cl_context context = NULL;
  CHECK(clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL));
  return context;
}

void sample_check(int status, const char* what) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "%s failed with status %d; KILN_LOG=1 shows the library's reasons\n", what, status);
  exit(EXIT_FAILURE);
}

cl_command_queue sample_open(void) {
  cl_device_id device = kilnblasDefaultDevice();
  if (device == NULL) sample_check(CL_DEVICE_NOT_FOUND, "kilnblasDefaultDevice");
  char name[1024] = "";
  CHECK(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof(name), name, NULL));
  printf("device: %s\n", name);

  cl_int status = CL_SUCCESS;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  sample_check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
  sample_check(status, "clCreateCommandQueue");
  return queue;
}

void sample_close(cl_command_queue queue) {
  cl_context context = context_of(queue);
  CHECK(clFinish(queue));
  CHECK(clReleaseCommandQueue(queue));
  CHECK(clReleaseContext(context));
}

int sample_is_gpu(cl_command_queue queue) {
  cl_device_id device = NULL;
  cl_device_type type = 0;
  CHECK(clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL));
  CHECK(clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof(type), &type, NULL));
  return (type & CL_DEVICE_TYPE_GPU) != 0;
}

void* sample_allocate(size_t count, size_t element_bytes) {
  void* memory = calloc(count, element_bytes);
  if (memory == NULL) sample_check(CL_OUT_OF_HOST_MEMORY, "calloc");
  return memory;
}

cl_mem sample_upload(cl_command_queue queue, const void* data, size_t bytes) {
  cl_int status = CL_SUCCESS;
  cl_mem buffer = clCreateBuffer(context_of(queue), CL_MEM_READ_WRITE, bytes, NULL, &status);
  sample_check(status, "clCreateBuffer");
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, bytes, data, 0, NULL, NULL));
  return buffer;
}

void sample_download(cl_command_queue queue, cl_mem buffer, void* data, size_t bytes) {
  CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, data, 0, NULL, NULL));
}

double sample_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int sample_verdict(const char* what, int is_right) {
  printf("%s: %s\n", what, is_right ? "correct" : "WRONG");
  return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}

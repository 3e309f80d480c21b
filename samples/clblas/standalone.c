/* A whole program to copy from: C = A B, with nothing but the OpenCL and KilnBLAS headers.
 *
 *   cc standalone.c -lclBLAS -lkilnblas -lOpenCL */
#define CL_TARGET_OPENCL_VERSION 120
#include <clBLAS.h>
#include <kilnblas.h> /* only for kilnblasDefaultDevice(); a device from clGetDeviceIDs() serves as well */

#include <stdio.h>
#include <stdlib.h>

static void check(int status, const char* what) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "%s failed with status %d; KILN_LOG=1 shows the library's reasons\n", what, status);
  exit(EXIT_FAILURE);
}

static cl_mem upload(cl_context context, void* data, size_t bytes) {
  cl_int status = CL_SUCCESS;
  cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, bytes, data, &status);
  check(status, "clCreateBuffer");
  return buffer;
}

int main(void) {
  enum { m = 2, n = 2, k = 3 };
  float a[m][k] = {{1, 2, 3}, {4, 5, 6}};
  float b[k][n] = {{1, 0}, {0, 1}, {1, -1}};
  float c[m][n] = {{0}};
  const float expected[m][n] = {{4, -1}, {10, -1}};

  cl_device_id device = kilnblasDefaultDevice();
  check(device != NULL ? CL_SUCCESS : CL_DEVICE_NOT_FOUND, "kilnblasDefaultDevice");
  cl_int status = CL_SUCCESS;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
  check(status, "clCreateCommandQueue");
  check(clblasSetup(), "clblasSetup");

  cl_mem device_a = upload(context, a, sizeof(a));
  cl_mem device_b = upload(context, b, sizeof(b));
  cl_mem device_c = upload(context, c, sizeof(c));

  /* Each matrix is a buffer, an offset and the distance between its rows. The call only enqueues the work. */
  const float alpha = 1, beta = 0;
  cl_event done = NULL;
  status = clblasSgemm(clblasRowMajor, clblasNoTrans, clblasNoTrans, m, n, k, alpha, device_a, 0, k, device_b, 0, n,
                       beta, device_c, 0, n, 1, &queue, 0, NULL, &done);
  check(status, "clblasSgemm");
  check(clEnqueueReadBuffer(queue, device_c, CL_TRUE, 0, sizeof(c), c, 1, &done, NULL), "clEnqueueReadBuffer");

  clReleaseEvent(done);
  clReleaseMemObject(device_c);
  clReleaseMemObject(device_b);
  clReleaseMemObject(device_a);
  clblasTeardown();
  clReleaseCommandQueue(queue);
  clReleaseContext(context);

  int is_right = 1;
  for (int row = 0; row < m; ++row) {
    for (int column = 0; column < n; ++column) {
      printf("%4g", c[row][column]);
      is_right &= c[row][column] == expected[row][column];
    }
    printf("\n");
  }
  puts(is_right ? "correct" : "WRONG");
  return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}

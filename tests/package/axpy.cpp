// A user of the C++ interface. It needs a device, and exceptions that cross the library's boundary.
#define CL_TARGET_OPENCL_VERSION 120
#include <kiln/blas.hpp>
#include <kiln/fused.hpp>

#include <array>
#include <cstdio>
#include <cstdlib>

int main() {
  cl_device_id device = kiln::default_device();
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
  std::array<float, 4> values{1, 2, 10, 20};
  cl_mem memory = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof(values), values.data(), nullptr);
  const kiln::Buffer<float> x{memory}, y{memory, 2};

  kiln::blas::axpy(queue, 2, 3.0f, x, 1, y, 1).wait();
  clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, sizeof(values), values.data(), 0, nullptr, nullptr);
  std::printf("y is %g, %g\n", values[2], values[3]);

  bool is_refused = false;
  try {
    kiln::blas::axpy(queue, 3, 3.0f, x, 1, y, 1).wait();
  } catch (const kiln::InvalidArgument& error) {
    std::printf("refused: %s\n", error.what());
    is_refused = true;
  }

  kiln::release(context);
  clReleaseMemObject(memory);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return is_refused && values == std::array<float, 4>{1, 2, 13, 26} ? EXIT_SUCCESS : EXIT_FAILURE;
}

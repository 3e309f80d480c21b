// Gives the calls of onemath.sycl a queue and memory, and checks their results.
#include <kilnblas.h>
#include <kiln/blas.hpp>

#include <cstdio>
#include <vector>

kiln::Event compute(kiln::Queue& queue, float* floats, std::uint8_t* bytes, std::int32_t* integers, std::int64_t* index,
                    float** tables);

namespace {

template <class T>
T* upload(const std::vector<T>& values) {
  T* pointer = nullptr;
  kilnblasDeviceMalloc(&pointer, values.size() * sizeof(T));
  kilnblasMemcpy(pointer, values.data(), values.size() * sizeof(T), KILNBLAS_MEMCPY_HOST_TO_DEVICE);
  return pointer;
}

template <class T>
bool holds(const char* name, const T* pointer, const std::vector<T>& expected) {
  std::vector<T> values(expected.size());
  kilnblasMemcpy(values.data(), pointer, values.size() * sizeof(T), KILNBLAS_MEMCPY_DEVICE_TO_HOST);
  if (values != expected) std::printf("The %s are wrong\n", name);
  return values == expected;
}

}  // namespace

int main() {
  cl_command_queue stream = nullptr;
  if (kilnblasStreamCreate(&stream) != KILNBLAS_STATUS_SUCCESS) return std::puts(kilnblasGetLastErrorMessage()), 1;
  auto* const floats = upload<float>({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16});
  auto* const integers = upload<std::int32_t>({100, 1000});
  auto* const indices = upload<std::int64_t>({-1, -1});
  kiln::Queue queue(stream);
  compute(queue, floats, upload<std::uint8_t>({1, 2, 3, 4}), integers, indices, upload<float*>({floats, floats + 4}))
      .wait();
  const bool is_right = holds("floats", floats, {1, 3, 2, 4, 5, 7, 6, 8, 11, 14, -10, -12, 10, -15, -14, 30}) &&
                        holds("integers", integers, {1108, 1000}) && holds("indices", indices, {15, 1});
  return is_right ? 0 : 1;
}

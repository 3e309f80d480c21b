// The functions that make, move and fill matrices, all without clblasSetup, and the undeclared exports.
#include <array>
#include <climits>
#include <numeric>

#include "api/clblas/front.hpp"
#include "api/clblas/undeclared.hpp"

namespace kiln::test {
namespace {

namespace compute = boost::compute;
using Ints = std::vector<int>;

constexpr std::size_t capacity = 200;
constexpr std::size_t bytes = sizeof(int);

#define NOW(device) (device).queue.get(), 0, nullptr

Ints counting(int first) {
  Ints values(capacity);
  std::iota(values.begin(), values.end(), first);
  return values;
}

compute::buffer uploaded(Device& device, Ints values) {
  return {device.context, values.size() * bytes, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, values.data()};
}

Ints contents(Device& device, const compute::buffer& buffer) {
  Ints values(buffer.size() / bytes);
  device.queue.enqueue_read_buffer(buffer, 0, buffer.size(), values.data());
  return values;
}

struct Corner {
  std::size_t offset;
  std::size_t ld;
  std::size_t x = 0;
  std::size_t y = 0;
};

Ints moved(clblasOrder order, std::size_t nx, std::size_t ny, const Ints& a, Corner from, Ints b, Corner to) {
  const auto place = [&](const Corner& c, std::size_t x, std::size_t y) {
    return c.offset + (order == clblasColumnMajor ? c.x + x + (c.y + y) * c.ld : (c.x + x) * c.ld + c.y + y);
  };
  for (std::size_t i = 0; i < nx * ny; ++i) b.at(place(to, i % nx, i / nx)) = a.at(place(from, i % nx, i / nx));
  return b;
}

// Makes an Async function look like its plain form.
template <class Function>
auto awaited(Function function) {
  return [function](auto... arguments) {
    cl_event event = nullptr;
    const clblasStatus status = function(arguments..., &event);
    REQUIRE(event != nullptr);
    Event(event).wait();
    return status;
  };
}

TEST_CASE("clblas writes, reads and copies windows, matrices and vectors", "[clblas]") {
  Device device(Configuration::device_default, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const Ints source = counting(1000);
  const Ints old = counting(0);
  const compute::buffer a = uploaded(device, source);
  const auto check = [&](const Ints& expected, auto call, auto write, auto read, auto copy) {
    const compute::buffer written = uploaded(device, old);
    const compute::buffer copied = uploaded(device, old);
    Ints host = old;
    CHECK(call(write, source.data(), written.get()) == clblasSuccess);
    CHECK(call(copy, a.get(), copied.get()) == clblasSuccess);
    CHECK(call(read, a.get(), host.data()) == clblasSuccess);
    CHECK(host == expected);
    CHECK(contents(device, written) == expected);
    CHECK(contents(device, copied) == expected);
  };
#define CHECK_ALL(What, expected, ...)                                                                       \
  do {                                                                                                       \
    const auto call = [&](auto function, auto from, auto to) { return function(__VA_ARGS__, NOW(device)); }; \
    check(expected, call, clblasWrite##What, clblasRead##What, clblasCopy##What);                            \
    check(expected, call, awaited(clblasWrite##What##Async), awaited(clblasRead##What##Async),               \
          awaited(clblasCopy##What##Async));                                                                 \
  } while (false)

  for (const clblasOrder order : {clblasRowMajor, clblasColumnMajor}) {
    CAPTURE(order);
    CHECK_ALL(SubMatrix, moved(order, 3, 4, source, {17, 9, 1, 2}, old, {8, 11, 4, 3}), order, bytes, from, 17, 9, 6, 7,
              1, 2, to, 8, 11, 7, 8, 4, 3, 3, 4);
    CHECK_ALL(Matrix, moved(order, 3, 4, source, {2, 5}, old, {7, 6}), order, 3, 4, bytes, from, 2, 5, to, 7, 6);
    CHECK_ALL(Matrix, moved(order, 4, 4, source, {2, 4}, old, {7, 4}), order, 4, 4, bytes, from, 2, 0, to, 7, 4);
  }
  CHECK_ALL(Vector, moved(clblasColumnMajor, 9, 1, source, {3, 9}, old, {capacity - 9, 9}), 9, bytes, from, 3, to,
            capacity - 9);
}

TEST_CASE("clblas fills windows, matrices and vectors", "[clblas]") {
  Device device(Configuration::device_default, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const int pattern = -7;
  const auto check = [&](clblasOrder order, std::size_t nx, std::size_t ny, Corner corner, auto call) {
    CAPTURE(order, nx, ny, corner.ld);
    const compute::buffer a = uploaded(device, counting(0));
    CHECK(call(a.get()) == clblasSuccess);
    CHECK(contents(device, a) == moved(order, nx, ny, Ints(capacity, pattern), corner, counting(0), corner));
  };
#define FILL(function, ...) [&](cl_mem a) { return function(__VA_ARGS__, &pattern, NOW(device)); }
  for (const clblasOrder order : {clblasRowMajor, clblasColumnMajor}) {
    check(order, 7, 5, {9, 12, 2, 3}, FILL(clblasFillSubMatrix, order, bytes, a, 9, 12, 10, 11, 2, 3, 7, 5));
    check(order, 1, 8, {9, 12, 2, 3},
          FILL(awaited(clblasFillSubMatrixAsync), order, bytes, a, 9, 12, 10, 11, 2, 3, 1, 8));
    check(order, 6, 9, {65, 9}, FILL(clblasFillMatrix, order, bytes, a, 65, 9, 6, 9));
    check(order, 3, 2, {1, 4}, FILL(awaited(clblasFillMatrixAsync), order, bytes, a, 1, 4, 3, 2));
  }
  check(clblasColumnMajor, 9, 1, {3, 9}, FILL(clblasFillVector, 9, bytes, a, 3));
  check(clblasColumnMajor, 0, 1, {3, 9}, FILL(awaited(clblasFillVectorAsync), 0, bytes, a, 3));
}

TEST_CASE("clblas fills behind the wait list, with the pattern as it was", "[clblas]") {
  Device device(Configuration::device_default, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const compute::buffer a = uploaded(device, {0, 1, 2, 3, 4, 5});
  compute::user_event gate(device.context);
  int pattern = 9;
  cl_event handle = nullptr;
  REQUIRE(clblasFillMatrixAsync(clblasColumnMajor, bytes, a.get(), 0, 2, 1, 3, &pattern, device.queue.get(), 1,
                                &gate.get(), &handle) == clblasSuccess);
  compute::event done(handle, false);
  pattern = 8;
  device.queue.flush();
  CHECK(done.status() > CL_COMPLETE);
  gate.set_status(CL_COMPLETE);
  done.wait();
  CHECK(contents(device, a) == Ints{9, 1, 9, 3, 9, 5});
}

TEST_CASE("clblas measures and creates matrices", "[clblas]") {
  Device device;
  cl_context context = device.context.get();
  Ints host = counting(0);
  std::size_t ld = 0;
  std::size_t size = 0;
  cl_int err = 1;
  for (const clblasOrder order : {clblasRowMajor, clblasColumnMajor}) {
    const auto [length, lines] = order == clblasColumnMajor ? std::pair(3U, 5U) : std::pair(5U, 3U);
    CHECK(clblasMatrixSizeInfo(order, 3, 5, bytes, 2, &ld, &size) == clblasSuccess);
    CHECK((ld == length + 2 && size == ld * lines * bytes));
    const compute::buffer padded(clblasCreateMatrix(context, order, 3, 5, bytes, 1, &ld, &size, &err), false);
    CHECK((err == CL_SUCCESS && ld == length + 1 && size == ld * lines * bytes && padded.size() == size));
    const compute::buffer wide(clblasCreateMatrixWithLd(context, order, 3, 5, bytes, 8, nullptr, nullptr), false);
    CHECK(wide.size() == 8 * bytes * lines);
    const compute::buffer copy(
        clblasCreateMatrixFromHost(context, order, 3, 5, bytes, 8, host.data(), 4, 6, NOW(device), nullptr), false);
    const Ints copied = contents(device, copy);
    CHECK(copied == moved(order, 3, 5, host, {4, 6}, copied, {0, 8}));
    CHECK(clblasCreateMatrixWithLd(context, order, 3, 5, bytes, length - 1, &size, &err) == nullptr);
    CHECK(err == clblasInvalidValue);
  }
  CHECK(clblasMatrixSizeInfo(clblasRowMajor, 3, 5, bytes, SIZE_MAX, nullptr, nullptr) == clblasInvalidValue);
  CHECK(clblasMatrixSizeInfo(clblasRowMajor, SIZE_MAX / 4, 5, bytes, 0, nullptr, nullptr) == clblasInvalidValue);
  CHECK(clblasCreateMatrixFromHost(context, clblasRowMajor, 3, 5, bytes, 8, host.data(), 0, 5, nullptr, 0, nullptr,
                                   &err) == nullptr);
  CHECK(err == clblasInvalidCommandQueue);
}

TEST_CASE("clblas refuses bad windows, and touches nothing", "[clblas]") {
  Device device;
  Ints host = counting(1000);
  const compute::buffer buffer = uploaded(device, counting(0));
  cl_mem b = buffer.get();
  const auto fill = [&](std::size_t element_bytes, std::size_t offset, std::size_t ld, std::size_t rows, int x,
                        std::size_t nx) {
    return clblasFillSubMatrixAsync(clblasColumnMajor, element_bytes, b, offset, ld, rows, 2, x, 0, nx, 2, host.data(),
                                    NOW(device), nullptr);
  };
  CHECK(fill(bytes, 0, 4, 4, 4, 0) == clblasInvalidValue);
  CHECK(fill(bytes, 0, 4, 4, -1, 2) == clblasInvalidValue);
  CHECK(fill(bytes, 0, 4, 4, 2, 3) == clblasInvalidValue);
  CHECK(fill(bytes, 0, 4, INT_MAX, 0, 3) == clblasInvalidValue);
  CHECK(fill(bytes, 0, 2, 4, 0, 3) == clblasInvalidValue);
  CHECK(fill(bytes, capacity - 6, 4, 4, 0, 3) == clblasInvalidValue);
  CHECK(fill(bytes, SIZE_MAX / bytes + 1, 4, 4, 0, 3) == clblasInvalidValue);
  CHECK(fill(bytes, 0, SIZE_MAX, 4, 0, 3) == clblasInvalidValue);
  for (const std::size_t bad : {0, 3, 256}) CHECK(fill(bad, 0, 1, 1, 0, 1) == clblasInvalidValue);
  CHECK(clblasFillVector(1, bytes, b, 0, nullptr, NOW(device)) == clblasInvalidValue);
  CHECK(clblasWriteVector(1, bytes, nullptr, 0, b, 0, NOW(device)) == clblasInvalidValue);
  CHECK(clblasReadVector(1, bytes, nullptr, 0, host.data(), 0, NOW(device)) == clblasInvalidMemObject);
  CHECK(clblasCopyVector(1, bytes, b, 0, b, 1, nullptr, 0, nullptr) == clblasInvalidCommandQueue);
  CHECK(clblasCopyVector(1, bytes, b, 0, b, 1, device.queue.get(), 1, nullptr) == clblasInvalidEventWaitList);

  CHECK(clblasWriteVector(0, bytes, host.data(), 0, b, 0, NOW(device)) == clblasInvalidValue);
  CHECK(clblasReadVector(0, bytes, b, 0, host.data(), 0, NOW(device)) == clblasSuccess);
  CHECK(awaited(clblasCopyVectorAsync)(0, bytes, b, 0, b, 1, NOW(device)) == clblasSuccess);
  CHECK(contents(device, buffer) == counting(0));
  CHECK(host == counting(1000));
}

TEST_CASE("clblas scratch images report only whether the library is set up", "[clblas]") {
  const TeardownAtEnd teardown;
  for (const clblasStatus expected : {clblasNotInitialized, clblasSuccess}) {
    clblasStatus status = clblasNotImplemented;
    CHECK(clblasAddScratchImage(nullptr, 8, 8, &status) == 0);
    CHECK(status == expected);
    CHECK(clblasAddScratchImage(nullptr, 8, 8, nullptr) == 0);
    CHECK(clblasRemoveScratchImage(0) == expected);
    CHECK(clblasSelectImplementation(0) == clblasSuccess);
    REQUIRE(clblasSetup() == clblasSuccess);
  }
}

}  // namespace
}  // namespace kiln::test

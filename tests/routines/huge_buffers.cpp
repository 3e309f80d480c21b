// Sizes, offsets and strides at which 32-bit element or byte counts wrap.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "api/clblas/front.hpp"

namespace kiln::test {
namespace {

namespace compute = boost::compute;

constexpr int64_t power_of_two(int exponent) { return int64_t{1} << exponent; }

compute::buffer allocate(Device& device, int64_t floats) {
  const auto bytes = static_cast<cl_ulong>(floats) * sizeof(float);
  const cl_ulong most = std::min(device.device.max_memory_alloc_size(), device.device.global_memory_size() / 2);
  if (bytes > most) skip(fmt::format("it needs a buffer of {} bytes, and the device can spare {}", bytes, most));
  return {device.context, bytes};
}

// NVIDIA's clEnqueueFillBuffer faults on the largest of these buffers.
template <class T>
void fill(Device& device, const compute::buffer& buffer, T value) {
  const std::vector<T> piece(power_of_two(22), value);
  const std::size_t bytes = piece.size() * sizeof(T);
  for (std::size_t start = 0; start < buffer.size(); start += bytes)
    device.queue.enqueue_write_buffer(buffer, start, std::min(bytes, buffer.size() - start), piece.data());
}

template <class T>
T element_of(Device& device, const compute::buffer& buffer, int64_t index) {
  T value{};
  device.queue.enqueue_read_buffer(buffer, index * sizeof(T), sizeof(T), &value);
  return value;
}

// A huge buffer of which only a window at each multiple of 2^29 floats is ever touched. An index that wraps at 2^31
// or 2^32, as bytes or as floats, lands in another window.
class SparseBuffer {
 public:
  static constexpr int64_t spacing = power_of_two(29);
  static constexpr int64_t window = 64;

  // All windows start full of ones.
  SparseBuffer(Device& device, int64_t last_window)
      : queue_(device.queue), last_window_(last_window), buffer_(allocate(device, last_window + window)) {
    const std::vector<float> ones(window, 1);
    for (int64_t start = 0; start <= last_window_; start += spacing) {
      queue_.enqueue_write_buffer(buffer_, start * sizeof(float), window * sizeof(float), ones.data());
    }
  }

  [[nodiscard]] Buffer<float> at(int64_t offset) const { return {buffer_.get(), static_cast<std::size_t>(offset)}; }

  using Changes = std::map<int64_t, float>;
  Changes changes() {
    Changes found;
    std::vector<float> values(window);
    for (int64_t start = 0; start <= last_window_; start += spacing) {
      queue_.enqueue_read_buffer(buffer_, start * sizeof(float), window * sizeof(float), values.data());
      for (int64_t i = 0; i < window; ++i) {
        if (values[i] != 1) found[start + i] = values[i];
      }
    }
    return found;
  }

 private:
  compute::command_queue queue_;
  int64_t last_window_;
  compute::buffer buffer_;
};

void check_far_offset(int64_t offset) {
  Device device(each_schedule());
  SparseBuffer x(device, offset);
  const Array alpha(device, Type::float32, {2});
  blas::scal(device.queue, 4, alpha, x.at(offset), 1);
  CHECK(x.changes() == SparseBuffer::Changes{{offset, 2}, {offset + 1, 2}, {offset + 2, 2}, {offset + 3, 2}});
}

void check_far_strides(int64_t stride) {
  Device device(each_schedule());
  SparseBuffer memory(device, 2 * stride);
  const Array factors(device, Type::float32, {2, 3, 4});
  blas::copy(device.queue, 3, factors, 1, memory.at(0), -stride);
  SparseBuffer::Changes expected{{0, 4}, {stride, 3}, {2 * stride, 2}};
  CHECK(memory.changes() == expected);

  // A is 2 x 3 with those numbers above a row of ones, B is its transpose, and C is 2 x 2 with twice the stride.
  blas::column_major::gemm(device.queue, Op::none, Op::transpose, 2, 2, 3, 1, memory.at(0), stride, memory.at(0),
                           stride, 0, memory.at(8), 2 * stride);
  expected.insert({{8, 29}, {9, 9}, {2 * stride + 8, 9}, {2 * stride + 9, 3}});
  CHECK(memory.changes() == expected);

  // Two entries of one element, with twice the stride between them.
  const int64_t far = 2 * stride;
  blas::axpy_batch(device.queue, 1, 1, memory.at(0), 1, far, memory.at(16), 1, far, 2);
  blas::column_major::gemm_batch(device.queue, Op::none, Op::none, 1, 1, 1, 1, memory.at(0), 1, far, memory.at(0), 1,
                                 far, 0, memory.at(17), 1, far, 2);
  expected.insert({{16, 5}, {far + 16, 3}, {17, 16}, {far + 17, 4}});
  CHECK(memory.changes() == expected);
}

// Two entries, which are `stride` apart in every operand.
void check_far_entries(int64_t stride) {
  namespace blas = blas::column_major;
  Device device(each_schedule());
  SparseBuffer memory(device, stride);
  const Array diagonals(device, Type::float32, {2, 4}), sums = Array::blank(device, Type::float32, Shape::vector(2));
  blas::copy(device.queue, 2, diagonals, 1, memory.at(0), stride);

  blas::asum_batch(device.queue, 3, memory.at(0), 1, stride, sums, 2);
  CHECK(sums.holds_exactly({4, 6}));

  // Each A is 2 x 2, with its own number in the first place and ones in the others.
  blas::gemv_batch(device.queue, Op::none, 2, 2, 1, memory.at(0), 2, stride, memory.at(0), 1, stride, 0, memory.at(8),
                   1, stride, 2);
  SparseBuffer::Changes expected{{0, 2}, {stride, 4}, {8, 5}, {9, 3}, {stride + 8, 17}, {stride + 9, 5}};
  CHECK(memory.changes() == expected);

  blas::trsm_batch(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, 2, 1, 1, memory.at(0), 2, stride,
                   memory.at(16), 2, stride, 2);
  expected.insert({{16, 0.5}, {17, 0.5}, {stride + 16, 0.25}, {stride + 17, 0.75}});
  CHECK(memory.changes() == expected);
}

}  // namespace

TEST_CASE("an offset of 4 GiB", "[huge]") { check_far_offset(power_of_two(30)); }
TEST_CASE("an offset of 8 GiB", "[huge]") { check_far_offset(power_of_two(31)); }
TEST_CASE("strides that span 4 GiB", "[huge]") { check_far_strides(power_of_two(29)); }
TEST_CASE("strides that span 8 GiB", "[huge]") { check_far_strides(power_of_two(30)); }
TEST_CASE("entries that are 4 GiB apart", "[huge]") { check_far_entries(power_of_two(30)); }
TEST_CASE("entries that are more than 2^31 elements apart", "[huge]") {
  check_far_entries(power_of_two(31) + SparseBuffer::spacing);
}

TEST_CASE("a vector of more than 2^28 elements", "[huge]") {
  Device device(each_schedule());
  if (device.is_slow()) return;  // the other schedule is the one that such a device runs
  const int64_t n = power_of_two(28) + 1, piece = power_of_two(20), size = n - 1 + piece;
  const compute::buffer buffer = allocate(device, size);
  fill(device, buffer, 1.0F);
  const Buffer<float> x{buffer.get()};
  const Array alpha(device, Type::float32, {2});
  blas::scal(device.queue, n, alpha, x, 1);

  int64_t wrong = 0;
  std::vector<float> values(piece);
  for (int64_t start = 0; start < size; start += piece) {
    device.queue.enqueue_read_buffer(buffer, start * sizeof(float), piece * sizeof(float), values.data());
    for (int64_t i = 0; i < piece; ++i) wrong += values[i] != (start + i < n ? 2.0F : 1.0F) ? 1 : 0;
  }
  CHECK(wrong == 0);

  // One float cannot count this far, neither as a sum of twos nor as an index.
  const Array sum = Array::blank(device, Type::float32), index = Array::blank(device, Type::int32);
  blas::asum(device.queue, n, x, 1, sum);
  blas::iamin(device.queue, n + 1, x, 1, index);
  CHECK(sum.holds({nearly(Type::float32, 2 * n, 16)}));
  CHECK(index.holds_exactly({n}));
}

TEST_CASE("a vector of more than 2^31 floats", "[huge]") {
  Device device;
  const int64_t n = power_of_two(31) + 77;
  const compute::buffer buffer = allocate(device, n + 1);
  fill(device, buffer, 1.0F);
  const Buffer<float> x{buffer.get()};
  blas::scal(device.queue, n, 2, x, 1);
  const Array sum = Array::blank(device, Type::float32), index = Array::blank(device, Type::int64);
  blas::asum(device.queue, n, x, 1, sum);
  blas::iamin(device.queue, n + 1, x, 1, index);
  CHECK(sum.holds({nearly(Type::float32, 2 * n, 16)}));
  CHECK(index.holds_exactly({n}));
}

// For the devices that have no buffer of 8 GiB.
TEST_CASE("a vector of more than 2^31 halves", "[huge]") {
  Device device;
  constexpr std::uint16_t one = 0x3c00, two = 0x4000;
  const int64_t n = power_of_two(31) + 77;
  const compute::buffer buffer = allocate(device, (n + 1) / 2);
  fill(device, buffer, one);
  const Buffer<Half> x{buffer.get()};
  blas::scal(device.queue, n, 2, x, 1);
  for (const int64_t index : {int64_t{0}, power_of_two(31) - 1, power_of_two(31), n - 1, n})
    CHECK(element_of<std::uint16_t>(device, buffer, index) == (index < n ? two : one));
  const Array sum = Array::blank(device, Type::float32);
  blas::dot(device.queue, n, x, 1, x, 1, sum);
  CHECK(sum.holds({nearly(Type::float32, 4 * n, 16)}));
}

TEST_CASE("clBLAS fills more than 2^31 elements", "[huge][clblas]") {
  Device device;
  const int64_t first = 3, n = power_of_two(31) + 77;
  const compute::buffer buffer = allocate(device, (first + n) / 4 + 1);
  constexpr char before = 1, after = 2;
  fill(device, buffer, before);
  REQUIRE(clblasFillVector(n, 1, buffer.get(), first, &after, device.queue.get(), 0, nullptr) == clblasSuccess);
  for (const int64_t index : {first - 1, first, power_of_two(30), power_of_two(31), first + n - 1, first + n})
    CHECK(element_of<char>(device, buffer, index) == (index >= first && index < first + n ? after : before));
}

TEST_CASE("a matrix of more than 4 GiB", "[huge]") {
  namespace blas = blas::column_major;
  Device device;
  constexpr int64_t n = 33'001;
  const compute::buffer buffer = allocate(device, n * n);
  fill(device, buffer, 0.0F);
  const Buffer<float> a{buffer.get()};

  // A = u u', so A times ones is u times the sum of u. Floats hold all of these exactly.
  Values us(n), products(n);
  for (int64_t i = 0; i < n; ++i) us[i] = 1 + i % 7;
  const Number sum = std::reduce(us.begin(), us.end());
  std::ranges::transform(us, products.begin(), [&](Number u) { return u * sum; });
  const Array u(device, Type::float32, us), ones(device, Type::float32, Values(2 * n, 1));
  blas::ger(device.queue, n, n, 1, u, 1, u, 1, a, n);
  CHECK(Number(element_of<float>(device, buffer, n * n - 1)) == us.back() * us.back());

  const auto gives = [&](const Values& expected, const auto& multiply) {
    const Array y = Array::blank(device, Type::float32, Shape::vector(std::ssize(expected)));
    multiply(y);
    return y.holds_exactly(expected);
  };
  CHECK(gives(products, [&](const Array& y) { blas::symv(device.queue, Uplo::lower, n, 1, a, n, ones, 1, 0, y, 1); }));
  Values two_columns = products;
  two_columns.insert(two_columns.end(), products.begin(), products.end());
  for (const Op op : {Op::none, Op::transpose}) {
    CHECK(gives(products, [&](const Array& y) { blas::gemv(device.queue, op, n, n, 1, a, n, ones, 1, 0, y, 1); }));
    CHECK(gives(two_columns,
                [&](const Array& c) { blas::gemm(device.queue, op, Op::none, n, 2, n, 1, a, n, ones, n, 0, c, n); }));
  }
}

}  // namespace kiln::test

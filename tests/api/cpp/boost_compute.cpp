#include <kiln/boost_compute.hpp>

#include <boost/compute/svm.hpp>

#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

using Vector = compute::vector<float>;
using Floats = std::vector<float>;

template <class Memory>
constexpr bool is_input_only = std::is_convertible_v<Memory, In> && !std::is_convertible_v<Memory, Out>;
template <class Memory>
constexpr bool is_output = std::is_convertible_v<Memory, In>&& std::is_convertible_v<Memory, Out>;

static_assert(is_output<Vector&> && is_input_only<const Vector&>);
static_assert(is_output<compute::array<double, 3>&> && is_input_only<const compute::array<double, 3>&>);
static_assert(is_output<Vector::iterator> && is_output<const Vector::iterator&>);
static_assert(is_output<compute::svm_ptr<ComplexFloat>> && is_output<const compute::svm_ptr<ComplexFloat>&>);
static_assert(is_output<const Buffer<float>&> && is_input_only<Buffer<const float>>);
static_assert(is_output<float* const&> && is_input_only<const float*>);
static_assert(std::is_convertible_v<const Vector&, Scalar>);
static_assert(!std::is_convertible_v<compute::vector<char>&, In>, "no routine takes this element type");
static_assert(!std::is_convertible_v<Floats&, In>, "host memory is no operand");
static_assert(!std::is_convertible_v<compute::buffer&, In> && !std::is_convertible_v<cl_mem, In>, "these have no type");

Floats read(Device& device, const compute::buffer& buffer, std::size_t count) {
  Floats values(count);
  device.queue.enqueue_read_buffer(buffer, 0, count * sizeof(float), values.data());
  return values;
}

void write(Device& device, const compute::buffer& buffer, const Floats& values) {
  device.queue.enqueue_write_buffer(buffer, 0, values.size() * sizeof(float), values.data());
}

}  // namespace

TEST_CASE("Boost.Compute vectors and arrays and iterators are operands", "[api][boost]") {
  Device device;
  const Vector x(4, device.context);
  Vector y(4, device.context);
  compute::array<float, 2> results(device.context);
  write(device, x.get_buffer(), {1, 2, 3, 4});
  write(device, y.get_buffer(), {10, 20, 30, 40});

  blas::axpy(device.queue, 4, 2, x, 1, y, 1);
  blas::axpy(device.queue, 2, /*alpha=*/x.begin() + 2, x.begin() + 1, 1, y.end() - 2, 1);
  CHECK(read(device, y.get_buffer(), 4) == Floats{12, 24, 42, 57});

  blas::dot(device.queue, 4, x, 1, x, 1, results);
  blas::dot(device.queue, 2, x, 1, y, 1, results.begin() + 1);
  CHECK(read(device, results.get_buffer(), 2) == Floats{30, 60});

  CHECK(throws("saxpy: y is null", [&] { blas::axpy(device.queue, 4, 2, x, 1, Vector::iterator(), 1); }));
  CHECK(throws("result needs 3 elements", [&] { blas::dot(device.queue, 4, x, 1, x, 1, results.end()); }));
}

TEST_CASE("Boost.Compute SVM pointers are operands", "[api][boost]") {
  Device device;
  device.require_svm();
  Floats values{1, 2, 10, 20};
  auto shared = compute::svm_alloc<float>(device.context, values.size());
  device.queue.enqueue_svm_memcpy(shared.get(), values.data(), values.size() * sizeof(float));
  blas::axpy(device.queue, 2, 3, shared, 1, shared + 2, 1);
  device.queue.enqueue_svm_memcpy(values.data(), shared.get(), values.size() * sizeof(float));
  compute::svm_free(device.context, shared);
  CHECK(values == Floats{1, 2, 13, 26});
}

TEST_CASE("Boost.Compute events and wait lists go in and come out", "[api][boost]") {
  Device device(Configuration::device_default, out_of_order());
  const Array x(device, Type::float32, {1, 2}), y(device, Type::float32, {0, 0});
  Gate gate(device);

  const compute::event first = to_boost(blas::axpy(device.queue, 2, 1, x, 1, y, 1, {gate}));
  const compute::wait_list list(to_boost(blas::axpy(device.queue, 2, 10, x, 1, y, 1, {first})));
  const Event last = blas::axpy(device.queue, 2, 100, x, 1, y, 1, list);
  CHECK(stays_pending(last));
  gate.open();
  to_boost(last).wait();
  CHECK(first.status() == CL_COMPLETE);
  CHECK(y.holds_exactly({111, 222}));
}

}  // namespace kiln::test

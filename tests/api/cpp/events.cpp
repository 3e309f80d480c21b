#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

namespace blas = kiln::blas::column_major;

cl_command_queue_properties queue_kind(bool in_order) { return in_order ? 0 : out_of_order(); }

// Takes a buffer of ones and a result buffer, and returns the call's event.
using Job = std::function<Event(Buffer<float>, Buffer<float>, const Dependencies&)>;

// The ones arrive only once the gate opens, and the result is read behind nothing but the returned event.
// Returns the number of launches.
std::size_t check_behind_gate(Device& device, std::size_t inputs, const std::vector<float>& expected, const Job& job) {
  const Array input = Array::blank(device, Type::float32, Shape::vector(inputs), {.guard = 0});
  const Array output(device, Type::float32, Values(expected.size(), 0), {.guard = 0});
  const std::vector<float> ones(inputs, 1);
  std::vector<float> result(expected.size());

  Gate gate(device);
  const compute::event upload = device.queue.enqueue_write_buffer_async(
      compute::buffer(input.buffer()), 0, inputs * sizeof(float), ones.data(), compute::event(gate.get()));
  const runtime::Trace trace;
  const Event done = job({input.buffer()}, {output.buffer()}, {upload});
  CHECK(stays_pending(done));
  gate.open();
  device.queue.enqueue_read_buffer(compute::buffer(output.buffer()), 0, result.size() * sizeof(float), result.data(),
                                   compute::event(done.get()));
  CHECK(result == expected);
  return trace.launches().size();
}

}  // namespace

// Mesa 22.3 waits only for what has not been flushed, and a call flushes.
TEST_CASE("clFinish waits for a call", "[events]") {
  Device device;
  constexpr int n = 1 << 20;
  const Array x(device, Type::float32, Values(n, 1));
  const Event done = blas::scal(device.queue, n, 2, x, 1);
  device.queue.finish();
  CHECK(boost::compute::event(done.get()).status() == CL_COMPLETE);
}

TEST_CASE("the event of a call covers all its launches on an out-of-order queue", "[api][events]") {
  const Configuration configuration = GENERATE(Configuration::device_default, Configuration::portable);
  Device device(configuration, out_of_order());
  const Queue queue = device.queue;
  constexpr int length = 1 << 18, side = 129, depth = length / 4;

  const auto axpy = [&](auto x, auto y, auto& after) { return blas::axpy(queue, 9, 2, x, 1, y, 1, after); };
  const auto dot = [&](auto x, auto sum, auto& after) { return blas::dot(queue, length, x, 1, x, 1, sum, after); };
  const auto gemm = [&](int n, int k) {
    return [&queue, n, k](auto a, auto c, auto& after) {
      return blas::gemm(queue, Op::none, Op::none, n, n, k, 1, a, n, a, k, 0, c, n, after);
    };
  };
  CHECK(check_behind_gate(device, 9, std::vector<float>(9, 2), axpy) == 1);
  check_behind_gate(device, side * side, std::vector<float>(side * side, side), gemm(side, side));
  const std::size_t dot_launches = check_behind_gate(device, length, {length}, dot);
  const std::size_t gemm_launches = check_behind_gate(device, length, std::vector<float>(16, depth), gemm(4, depth));
  if (configuration == Configuration::portable) {
    CHECK(dot_launches == 2);
    CHECK(gemm_launches == 2);
  }
}

TEST_CASE("a call waits for every dependency even with nothing to do", "[api][events]") {
  const bool in_order = GENERATE(true, false);
  Device device(Configuration::device_default, queue_kind(in_order));
  const Array x(device, Type::float32, {1, 2}), y(device, Type::float32, {0, 0});
  for (const int64_t n : {2, 0, -1}) {
    CAPTURE(in_order, n);
    Gate first(device), second(device);
    const std::vector<cl_event> both{first.get(), second.get()};
    const Event done = blas::axpy(device.queue, n, 1, x, 1, y, 1, both);
    REQUIRE(done.get() != nullptr);
    first.open();
    CHECK(stays_pending(done));
    second.open();
    done.wait();
  }
  CHECK(y.holds_exactly({1, 2}));
}

TEST_CASE("on an out-of-order queue, gated calls hold up no other", "[api][events]") {
  Device device(Configuration::device_default, out_of_order());
  if (device.queue.get_device().platform().name() != "Portable Computing Language")
    skip("only PoCL is known to let commands overtake");
  constexpr int length = 1 << 16, gated = 20;
  // PoCL orders the commands that share a buffer.
  const Array x(device, Type::float32, Values(length, 1)), y(device, Type::float32, Values(length, 2));
  const Array gated_sum(device, Type::float32, {0}), free_sum(device, Type::float32, {0});
  Gate gate(device);
  Event last;
  for (int call = 0; call < gated; ++call) last = blas::asum(device.queue, length, x, 1, gated_sum, {gate, last});
  blas::asum(device.queue, length, y, 1, free_sum).wait();
  CHECK(stays_pending(last));
  gate.open();
  last.wait();
  CHECK(gated_sum.holds_exactly({length}));
  CHECK(free_sum.holds_exactly({2 * length}));
}

TEST_CASE("a queue without events returns none but still waits", "[api][events]") {
  Device device;
  const Queue quiet = Queue(device.queue).without_events();
  const Array x(device, Type::float32, {1, 2}), y(device, Type::float32, {0, 0});
  for (const int64_t n : {2, 0}) {
    CAPTURE(n);
    Gate gate(device);
    const Event none = blas::axpy(quiet, n, 1, x, 1, y, 1, {gate});
    CHECK(none.get() == nullptr);
    none.wait();
    const Event next = blas::axpy(device.queue, 2, 1, x, 1, y, 1, {none});
    CHECK(stays_pending(next));
    gate.open();
    next.wait();
  }
  CHECK(y.holds_exactly({3, 6}));
}

TEST_CASE("an Event holds one reference and reports failure", "[api][events]") {
  const Device device;
  compute::user_event handle(device.context);
  const auto references = [&] { return handle.get_info<cl_uint>(CL_EVENT_REFERENCE_COUNT); };
  const cl_uint before = references();
  {
    clRetainEvent(handle.get());
    Event first(handle.get());
    Event second = first;
    CHECK(references() == before + 2);
    second = std::move(first);
    CHECK(references() == before + 1);

    handle.set_status(CL_OUT_OF_RESOURCES);
    CHECK(throws<Error>("waiting for a call failed", [&] { second.wait(); }));
  }
  CHECK(references() == before);
}

}  // namespace kiln::test

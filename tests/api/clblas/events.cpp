#include <array>
#include <future>

#include "api/clblas/front.hpp"

namespace kiln::test {
namespace {

namespace compute = boost::compute;

constexpr Type type = Type::float32;

TEST_CASE("clblas waits for the wait list, and its event covers the work", "[clblas]") {
  Clblas device(type, GENERATE(0, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE));
  compute::command_queue other_queue(device.context, device.device);
  const Array x(device, type, Shape::vector(2, 2), {0, 0});
  const Array sum = Array::blank(device, type);

  // The input arrives only after the call has returned.
  compute::user_event gate(device.context);
  const std::array<float, 3> input{-3, 100, 4};
  const compute::event written = other_queue.enqueue_write_buffer_async(
      compute::buffer(x.buffer()), x.offset() * sizeof(float), sizeof(input), input.data(), gate);
  cl_event handle = nullptr;
  CHECK(clblasSasum(2, AT(sum), VECTOR(x), nullptr, 1, &device.queue.get(), 1, &written.get(), &handle) ==
        clblasSuccess);
  const compute::event done(handle, false);
  device.queue.flush();
  other_queue.flush();
  CHECK((handle != nullptr && done.status() > CL_COMPLETE));
  gate.set_status(CL_COMPLETE);

  float result = 0;
  other_queue.enqueue_read_buffer(compute::buffer(sum.buffer()), sum.offset() * sizeof(float), sizeof(result), &result,
                                  done);
  CHECK(result == 7);
}

TEST_CASE("clblas gives an event, behind the wait list, when there is nothing to do", "[clblas]") {
  Clblas device;
  const Array x(device, type, Shape::vector(2, -2), {1, 2});
  compute::user_event gate(device.context);
  cl_event handle = nullptr;
  REQUIRE(clblasSscal(2, 5, VECTOR(x), 1, &device.queue.get(), 1, &gate.get(), &handle) == clblasSuccess);
  const Event done(handle);
  CHECK((handle != nullptr && compute::event(handle).status() > CL_COMPLETE));
  gate.set_status(CL_COMPLETE);
  done.wait();
  CHECK(x.is_unchanged());
}

TEST_CASE("clblas works once on several queues, and gives each an event to release", "[clblas]") {
  Clblas device;
  const compute::command_queue second(device.context, device.device);
  std::array<cl_command_queue, 3> queues{device.queue.get(), second.get(), nullptr};
  const Array x(device, type, Shape::vector(2, 2), {1, 2});
  const Array y(device, type, Shape::vector(2, 2), {10, 20});
  std::array<cl_event, 4> events{};
  REQUIRE(clblasSaxpy(2, 1, VECTOR(x), VECTOR(y), 3, queues.data(), 0, nullptr, events.data()) == clblasSuccess);
  CHECK(events.back() == nullptr);
  for (std::size_t slot = 0; slot < queues.size(); ++slot) {
    REQUIRE(clWaitForEvents(1, &events.at(slot)) == CL_SUCCESS);
    const compute::event event(events.at(slot), false);
    CHECK(event.get_info<cl_uint>(CL_EVENT_REFERENCE_COUNT) >= queues.size() - slot);
  }
  CHECK(y.holds_exactly({11, 22}));

  REQUIRE(clblasSaxpy(2, 1, VECTOR(x), VECTOR(y), 3, queues.data(), 0, nullptr, nullptr) == clblasSuccess);
  CHECK(y.holds_exactly({12, 24}));
}

TEST_CASE("clblas takes calls from several threads, the very first included", "[clblas]") {
  constexpr int threads = 4;
  constexpr int calls = 200;
  Clblas device;
  const Array x(device, type, Shape::vector(2, 2), {1, 2});
  std::vector<Array> ys;
  ys.reserve(threads);
  for (int i = 0; i < threads; ++i) ys.emplace_back(device, type, Shape::vector(2, 2), Values(2));

  const auto count_successes = [&](int thread) {
    int successes = 0;
    for (int i = 0; i < calls; ++i) {
      if (clblasSaxpy(2, static_cast<float>(thread + 1), VECTOR(x), VECTOR(ys[thread]), ON(device)) == clblasSuccess)
        ++successes;
    }
    return successes;
  };
  std::array<std::future<int>, threads> workers;
  for (int i = 0; i < threads; ++i) workers.at(i) = std::async(std::launch::async, count_successes, i);
  for (std::future<int>& worker : workers) CHECK(worker.get() == calls);
  for (int i = 0; i < threads; ++i) CHECK(ys[i].holds_exactly({(i + 1.0L) * calls, (i + 1.0L) * calls * 2}));
}

}  // namespace
}  // namespace kiln::test

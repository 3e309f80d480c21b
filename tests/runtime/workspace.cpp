// The workspace of a queue is reused, and stays under its cap.
#include "runtime/workspace.hpp"

#include <deque>

#include "runtime/probes.hpp"
#include "runtime/registry.hpp"

namespace kiln::test {

TEST_CASE("workspace stays under its cap whatever is asked and held", "[runtime][workspace]") {
  const Device device;
  std::mt19937_64 random(1);
  for (int round = 0; round < 60; ++round) {
    const int64_t cap = std::array{4 << 20, 5'000'001, 24 << 20}.at(round % 3);
    CAPTURE(round, cap);
    runtime::Workspace workspace(device.context, cap);
    std::deque<Gate> uses;
    for (int request = 0; request < 50; ++request) {
      const auto bytes = static_cast<int64_t>(1 + random() % (cap / 2 >> random() % 6));
      runtime::Slot& slot = workspace.acquire(bytes);
      REQUIRE(compute::buffer(slot.memory.get()).size() >= static_cast<std::size_t>(bytes));
      REQUIRE(workspace.allocated() <= cap);
      clRetainEvent(uses.emplace_back(device).get());
      slot.last_use = Event(uses.back().get());
      if (random() % 4 == 0) uses.at(random() % uses.size()).open();
    }
  }
}

TEST_CASE("a slot is reused once its work has finished and not before", "[runtime][workspace]") {
  const Device device;
  runtime::Workspace workspace(device.context, 4 << 20);
  Gate use(device);
  runtime::Slot& first = workspace.acquire(100);
  clRetainEvent(use.get());
  first.last_use = Event(use.get());
  runtime::Slot& second = workspace.acquire(100);
  CHECK(&second != &first);

  second.last_use = Event(clCreateUserEvent(device.context, nullptr));
  use.open();
  CHECK(&workspace.acquire(100) == &first);
  clSetUserEventStatus(second.last_use.get(), CL_COMPLETE);
}

TEST_CASE("many calls in flight share bounded workspace and stay right", "[runtime][workspace]") {
  const Configuration configuration = GENERATE(Configuration::device_default, Configuration::portable);
  const bool in_order = GENERATE(true, false);
  CAPTURE(in_order);
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  Device device(configuration, in_order ? 0 : out_of_order());

  constexpr int calls = 60, side = 4, depth = 30'000;
  const Array ones(device, Type::float32, Values(side * depth, 1));
  const Array sums = Array::blank(device, Type::float32, Shape::vector(calls));
  const Array products = Array::blank(device, Type::float32, Shape::vector(calls * side * side));
  Values expected_sums, expected_products;
  Gate gate(device);
  // Each call has another answer, so two that shared a slot would show.
  for (int call = 0; call < calls; ++call) {
    const int k = depth - 100 * call;
    const Buffer<float> sum{sums.buffer(), sums.offset() + expected_sums.size()};
    const Buffer<float> c{products.buffer(), products.offset() + expected_products.size()};
    blas::dot(device.queue, side * k, ones, 1, ones, 1, sum, {gate});
    blas::column_major::gemm(device.queue, Op::none, Op::none, side, side, k, 1, ones, side, ones, k, 0, c, side,
                             {gate});
    expected_sums.emplace_back(side * k);
    expected_products.insert(expected_products.end(), side * side, k);
  }
  const int64_t allocated = runtime::state_of(device.queue, nullptr)->workspace.allocated();
  CHECK(allocated > 0);
  CHECK(allocated <= 4 << 20);
  gate.open();
  CHECK(sums.holds_exactly(expected_sums));
  CHECK(products.holds_exactly(expected_products));
}

}  // namespace kiln::test

// The accuracy of the compute modes, and how they are chosen.
#include <cmath>

#include "narrow/tensor_cores.hpp"
#include "routines/call.hpp"
#include "runtime/probes.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;
using reference::Sizes;

// With A transposed, so that tf32 reads both factors where they lie.
Array product(Device& device, const Queue& queue, Type type, Sizes sizes, const Values& as, const Values& bs) {
  const auto [m, n, k] = sizes;
  const Array a(device, type, Shape::matrix(m, k, Layout::column_major, Op::transpose), as), b(device, type, bs);
  Array c = Array::blank(device, type, Shape::vector(m * n));
  blas::column_major::gemm(queue, Op::transpose, Op::none, m, n, k, 1, a, k, b, k, 0, c, m);
  return c;
}

// Calls check(queue) under each tile that serves the mode.
void for_each_tile(Device& device, Type type, ComputeMode mode, const std::function<void(const Queue&)>& check) {
  for (const plan::Profile& profile : forcing_each_narrow_tile(device, {generator::format_of(type, mode)})) {
    const generator::GemmTile& tile = profile.gemm.narrow_choices.front().tile;
    CAPTURE(mode, tile.inner->name, tile.m, tile.n);
    const routines::UsingProfiles forced({&profile, 1});
    const runtime::Trace trace;
    check(Queue(device.queue).with(mode));
    CHECK(used_tensor_cores(trace));
  }
}

Values times(Values values, Real factor) {
  for (Number& value : values) value *= factor;
  return values;
}

}  // namespace

FLOAT_CASE("split mode keeps the bounds of float over the whole range", "[narrow][modes]") {
  Device device;
  const Sizes sizes{24, 20, 1000};
  Random random;
  const Values as = random.values(type, sizes.m * sizes.k), bs = random.values(type, sizes.k * sizes.n);
  const Values none(sizes.m * sizes.n);
  for_each_tile(device, type, ComputeMode::split, [&](const Queue& queue) {
    for (const auto& [of_a, of_b] : {std::pair{0, 0}, {-125, 120}, {127, -125}, {-55, -55}, {55, 55}}) {
      CAPTURE(of_a, of_b);
      const Values a = times(as, std::ldexp(1.0L, of_a)), b = times(bs, std::ldexp(1.0L, of_b));
      CHECK(product(device, queue, type, sizes, a, b).holds(reference::gemm(type, sizes, 1, a, b, 0, none)));
    }
  });
}

// Truncating would be off by almost a whole step, and always downwards.
TEST_CASE("tf32 mode rounds its factors to the nearest", "[narrow][modes]") {
  Device device;
  for_each_tile(device, single, ComputeMode::tf32, [&](const Queue& queue) {
    const Values a{1 + 0x1.cp-11L, 1 + 0x1p-12L, 0, 0, 0, 0, 0, 0}, b{1, 0, 0, 0, -1 - 0x1.cp-11L, 0, 0, 0};
    CHECK(product(device, queue, single, {2, 2, 4}, a, b)
              .holds_exactly({1 + 0x1p-10L, 1, -(1 + 0x1p-10L) * (1 + 0x1p-10L), -1 - 0x1p-10L}));
  });
}

TEST_CASE("the compute modes keep infinities, NaN and subnormal numbers", "[narrow][modes]") {
  Device device;
  const ComputeMode mode = GENERATE(ComputeMode::tf32, ComputeMode::split);
  const Real largest = mode == ComputeMode::split ? limits_of(single).largest : 0x1.ffcp127L;
  Values a{infinity, -infinity, nan, largest, 0x1p-130L, 0}, b{1, 0, 0, 0, -0.9999L, 0, 0, 0, 0, 0, 0, 0};
  a.resize(4 * a.size());
  b[4] = rounded(single, b[4]);
  Expectation expected = reference::gemm(single, {6, 3, 4}, 1, a, b, 0, Values(18));
  for (Expected& each : expected) {
    const Real value = each.value.real();
    each = {rounded(single, value),
            std::isfinite(value) ? std::abs(value) * (mode == ComputeMode::split ? 0x1p-18L : 0x1p-10L) : 0};
  }
  for_each_tile(device, single, mode, [&](const Queue& queue) {
    CHECK(product(device, queue, single, {6, 3, 4}, a, b).holds(expected));
  });
}

TEST_CASE("split mode loses at most two bits of a subnormal factor", "[narrow][modes]") {
  Device device;
  const Values a{0x1p-149L, 0x1p-140L, 0x1.234p-133L, 0, 0, 0}, b{0x1p100L, 0, infinity, 0};
  for_each_tile(device, single, ComputeMode::split, [&](const Queue& queue) {
    CHECK(product(device, queue, single, {3, 2, 2}, a, b)
              .holds({{0x1p-49L, 0x1p-47L},
                      {0x1p-40L, 0x1p-47L},
                      {0x1.234p-33L, 0x1p-47L},
                      {infinity},
                      {infinity},
                      {infinity}}));
  });
}

TEST_CASE("a queue's compute mode overrides that of the environment", "[narrow][modes]") {
  const ScopedEnvironment environment{{"KILN_COMPUTE_MODE", " TF32 "}};
  const Device device;
  CHECK(routines::Call(device.queue, {}).compute_mode() == ComputeMode::tf32);
  CHECK(routines::Call(Queue(device.queue).with(ComputeMode::standard), {}).compute_mode() == ComputeMode::standard);
}

TEST_CASE("an unknown compute mode is refused", "[narrow][modes][bad input]") {
  Device device;
  const Array x(device, single, {1});
  CHECK(throws("sscal: the compute mode is 7",
               [&] { blas::scal(Queue(device.queue).with(ComputeMode{7}), 1, 2, x, 1); }));
  const ScopedEnvironment environment{{"KILN_COMPUTE_MODE", "fast"}};
  CHECK(throws("KILN_COMPUTE_MODE is \"fast\", but must be standard, tf32 or split",
               runtime::Settings::from_environment));
}

TEST_CASE("without tensor cores a compute mode changes nothing", "[narrow][modes]") {
  Device device(Configuration::portable);
  const Values values = Random().values(single, 400);
  const auto in = [&](ComputeMode mode) {
    return product(device, Queue(device.queue).with(mode), single, {20, 20, 20}, values, values).read();
  };
  CHECK(in(ComputeMode::tf32) == in(ComputeMode::standard));
}

}  // namespace kiln::test

// What formulas mean: scalars on the device, skipping, shared vectors, precision and extreme values.
#include <future>

#include "fused/stored_vector.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

namespace kernels = fused::kernels;
using fused::define;
using fused::InOut;
using fused::to_host;
constexpr Type single = Type::float32, pair = Type::complex_float32;

}  // namespace

TEST_CASE("a scalar may be an expression of earlier results, and a condition may skip the call", "[fused][simulated]") {
  Device device(GENERATE(Configuration::cpu, Configuration::gpu, Configuration::single_item));
  const auto step = define([](fused::Real count, fused::Scalar rho, fused::Scalar r0v, fused::In v, InOut r) {
    skip_if(rho == 0);
    skip_if(count >= 2);
    const fused::RealResult rr = kernels::caxpyNorm.steps(-rho / r0v, v, r);
    return results(count + 1, rr, rho);
  });
  constexpr int64_t n = 1 << 15;
  const Array v(device, pair, Values(n, {1, 1})), r(device, pair, Values(n, 3)), r0(device, pair, Values(n, 1));
  const Array state(device, single, {0, 7, 2 * n, 0, 7, 7, 7});  // count, |r|^2, rho, a gap, <r0,v>
  const auto run = [&](const fused::Number& rho, auto results) {
    return step(device.queue, n, state, rho, fused::as_complex(state.address(5)), v, r, results);
  };
  kernels::cDotProduct(device.queue, n, r0, v, state.address(5));

  run(0, state.address());
  CHECK(r.is_unchanged());
  CHECK(state.holds_exactly({0, 7, 2 * n, 0, 7, n, n}));
  CHECK((run(0, to_host) == std::tuple(std::complex(1.0), 0.0, std::complex(0.0))));

  for (int call = 0; call < 4; ++call) run(fused::as_complex(state.address(2)), state.address());
  CHECK(r.holds_exactly(Values(n, -1)));
  CHECK(state.holds_exactly({2, n, 2 * n, 0, 7, n, n}));
}

TEST_CASE("scalars are combined in double before they are rounded", "[fused]") {
  Device device;
  device.require(Type::float64);
  const auto scale = define([](fused::Real a, fused::Real b, InOut x) { x *= select(b < 1e-100, sqrt(a / b), 0); });
  const Array x(device, single, {1, 2, 3}), a(device, Type::float64, {0x1p-696L}, {.svm = device.capabilities().svm});
  scale(device.queue, 3, a, 0x1p-700, x);
  CHECK(x.holds_exactly({4, 8, 12}));
}

TEST_CASE("swap exchanges two vectors", "[fused]") {
  Device device;
  const Array x(device, Type::float32, {1, 2}), y(device, Type::float32, {3, 4});
  define([](InOut v, InOut w) { swap(v, w); })(device.queue, 2, x, y);
  CHECK(x.holds_exactly({3, 4}));
  CHECK(y.holds_exactly({1, 2}));
}

TEST_CASE("one vector for two arguments follows the order of the steps", "[fused]") {
  Device device;
  constexpr int64_t n = 100;
  const Array x(device, pair, Values(n, 1)), y(device, pair, Values(n, 2));

  // z is read after y is written, so it is the new y.
  CHECK(kernels::caxpyDotzy(device.queue, n, 3, x, y, y, to_host) == 25.0 * n);
  CHECK(y.holds_exactly(Values(n, 5)));
  CHECK(kernels::caxpyDotzy(device.queue, n, 1, x, y, x, to_host) == 6.0 * n);

  // x is read before, which takes no other kernel.
  const Builds builds =
      builds_during([&] { CHECK(kernels::caxpyDotzy(device.queue, n, 2, y, y, x, to_host) == 18.0 * n); });
  CHECK(builds == Builds{});
  CHECK(y.holds_exactly(Values(n, 18)));
}

TEST_CASE("the types of arithmetic and sums are chosen apart from storage", "[fused]") {
  Device device(each_schedule());
  device.require(Type::float64);
  // Each pair of large terms cancels, after it has swallowed ones in a float.
  constexpr int64_t n = 3 * 1024;
  Values terms(n, 1);
  std::fill_n(terms.begin(), n / 3, 0x1p30L);
  std::fill_n(terms.rbegin(), n / 3, -0x1p30L);
  const Array x(device, single, terms);
  const auto total = define([](fused::In v) { return results(sum(v), sum(v + 1 - v)); });
  const auto with = [&](fused::Precision precision) {
    const auto [plain, ones] = total.with(precision)(device.queue, n, x, to_host);
    return std::pair(plain.real(), ones.real());
  };
  using fused::Arithmetic, fused::Sums;
  CHECK(with({}) == std::pair(1024.0, 1024.0));
  CHECK(with({.sums = Sums::compensated_float32}) == std::pair(1024.0, 1024.0));
  const auto [narrow_sum, wide_steps] = with({Arithmetic::float64, Sums::float32});
  CHECK(narrow_sum != 1024);
  CHECK(wide_steps == n);
}

TEST_CASE("a device without double sums in compensated float", "[fused]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", "double"}};
  Device device(GENERATE(Configuration::cpu, Configuration::portable));
  // A float that has met the large term takes no more ones.
  constexpr int64_t n = 1 << 16;
  Values terms(n, 1);
  terms.front() = 0x1p15L;
  const Array x(device, single, terms);
  CHECK(kernels::norm2(device.queue, n, x, to_host) == rounded(single, 0x1p30L + n - 1).real());
  CHECK(kernels::norm2(device.queue, 2, Array(device, single, {infinity, 1}), to_host) == infinity);

  const Array wide(device, Type::float64, {1});
  CHECK(throws<Unsupported>("has no double precision", [&] { kernels::norm2(device.queue, 1, wide, to_host); }));
  CHECK(throws<Unsupported>("has no double precision", [&] { kernels::norm2(device.queue, 1, x, wide); }));
  CHECK(throws<Unsupported>("has no double precision",
                            [&] { kernels::norm2.with({.sums = fused::Sums::float64})(device.queue, 1, x, to_host); }));
}

TEST_CASE("division, modulus and extremes take the whole range", "[fused]") {
  Device device(each_schedule());
  const auto kernel = define([](fused::In x, fused::In y, fused::Out quotient, fused::Out size, fused::Out least) {
    quotient = x / y;
    size = abs(x);
    least = min(real(x), sqrt(imag(y)));
    return maximum(-abs(x));
  });
  const Values x{{3, 4}, {0x3p100L, -0x4p100L}, {0x3p-100L, 0x4p-100L}, 0, {infinity, infinity}, {nan, 1}};
  const Values y{{1, 4}, {0x1p100L, -0x1p100L}, {0, 0x1p-100L}, {2, 9}, 1, 1};
  const auto blank = [&](Type type) { return Array::blank(device, type, Shape::vector(6)); };
  const Array on_x(device, pair, x), on_y(device, pair, y), quotient = blank(pair), size = blank(single),
                                                            least = blank(single);
  const auto largest = [&](int64_t n) { return kernel(device.queue, n, on_x, on_y, quotient, size, least, to_host); };
  CHECK(largest(0) == -infinity);
  CHECK(matches({largest(3)}, {nearly(single, -0x5p-100L, 4)}));
  CHECK(std::isnan(largest(6)));

  Expectation quotients, sizes;
  for (std::size_t i = 0; i < 4; ++i) {
    quotients.push_back(nearly(pair, x[i] / y[i], 8));
    sizes.push_back(nearly(single, std::abs(x[i]), 4));
  }
  quotients.resize(6, {{nan, nan}});
  sizes.insert(sizes.end(), {{infinity}, {nan}});
  CHECK(quotient.holds(quotients));
  CHECK(size.holds(sizes));
  CHECK(least.holds({nearly(single, 2, 3), {nan}, {0x3p-100L}, {0}, {0}, {nan}}));
}

TEST_CASE("a prepared kernel compiles no more", "[fused]") {
  Device device;
  const Array x(device, pair, Values(9, 1)), y(device, pair, Values(9, 2)), a(device, single, {3});
  CHECK(builds_during([&] { kernels::caxpby.variant(pair).prepare(device.queue); }) == Builds{.source = 1});
  CHECK(builds_during([&] {
          kernels::caxpby(device.queue, 9, std::complex(0.0F, 1.0F), x, 1, y);
          kernels::caxpby(device.queue, 8, a, x, a, y.address(1));
        }) == Builds{});
  Values expected(9, {9, 3});
  expected.front() = {2, 1};
  CHECK(y.holds_exactly(expected));
}

TEST_CASE("a call follows its dependencies, and its event covers it", "[fused]") {
  Device device(GENERATE(Configuration::device_default, Configuration::portable), out_of_order());
  constexpr int64_t n = 1 << 17;
  const Array x(device, pair, Values(n, 1)), y(device, pair, Values(n, 2)), result = Array::blank(device, single);
  Gate gate(device);
  const Event done = kernels::caxpyNorm(device.queue, n, 1, x, y, result, {gate.get()});
  CHECK(stays_pending(done));
  gate.open();
  CHECK(kernels::caxpyNorm(Queue(device.queue).without_events(), n, 1, x, y, to_host, {done}) == 16 * n);
  CHECK(result.holds_exactly({9 * n}));
}

TEST_CASE("threads that share a queue each get their own results", "[fused]") {
  Device device(Configuration::device_default, GENERATE(true, false) ? out_of_order() : 0);
  constexpr int64_t n = 1 << 16;
  const Array ones(device, single, Values(n, 1));
  const auto scaled_sum = define([](fused::Scalar a, fused::In x) { return sum(a * x); });
  const auto count_wrong = [&](double thread) {
    int wrong = 0;
    for (std::complex<double> a = thread; a.real() < thread + 50; a += 1) {
      wrong += scaled_sum(device.queue, n, a, ones, to_host) == a * double{n} ? 0 : 1;
    }
    return wrong;
  };
  std::vector<std::future<int>> threads;
  for (const double first : {0, 50, 100, 150}) threads.push_back(std::async(std::launch::async, count_wrong, first));
  for (std::future<int>& thread : threads) CHECK(thread.get() == 0);
}

}  // namespace kiln::test

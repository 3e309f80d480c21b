// Formulas along an axis: reductions that later steps use, layouts, scalars and results for each vector, and positions.
#include <numbers>
#include <numeric>

#include "fused/stored_vector.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using fused::Along;
using fused::array;
using fused::define;
using fused::In;
using fused::InOut;
using fused::Sizes;
using fused::to_host;
using fused::Value;
constexpr Type single = Type::float32, pair = Type::complex_float32;

auto softmax() {
  return define("softmax(x, y)", [](In x, InOut y) {
    const Value e = exp(x - maximum(x));
    y = e / sum(e);
  });
}

// The softmax of each run of n numbers.
Expectation softmax_of(const Values& x, int64_t n, Type type) {
  Expectation expected;
  for (auto row = x.begin(); row != x.end(); row += n) {
    const Real total = std::accumulate(row, row + n, 0.0L, [](Real sum, Number a) { return sum + std::exp(a.real()); });
    for (auto each = row; each != row + n; ++each) {
      const Real value = std::exp(each->real()) / total;
      Expected& one = expected.emplace_back(nearly(type, value, 32));
      if (type == Type::float16) one.tolerance += 0x1p-11L * value + 0x1p-25L;  // of the store
    }
  }
  return expected;
}

Values counting(int64_t count) {
  Values values;
  for (int64_t i = 0; i < count; ++i) values.emplace_back(i);
  return values;
}

// Rows of an odd length start at every place in a span, and the weights always at the same. They end with their buffer.
Verdict weighs_odd_rows(Device& device, Type type, int64_t n, bool is_in_place) {
  static const auto weigh = define([](In x, In weight, InOut y) { y = (maximum(x) - x) * weight + sum(x); });
  constexpr int64_t count = 8;
  Values rows, weights{0}, expected;
  for (int64_t i = 0; i < n; ++i) weights.emplace_back(i % 7);
  for (int64_t row = 0; row < count; ++row) {
    Values x;
    for (int64_t i = 0; i < n; ++i) x.emplace_back((i + row) % 5 - 2);
    x[row % 2 == 0 ? 0 : n - 1] = 9;
    const Number total = std::accumulate(x.begin(), x.end(), Number());
    for (int64_t i = 0; i < n; ++i) expected.push_back((Number(9) - x[i]) * weights[i + 1] + total);
    rows.insert(rows.end(), x.begin(), x.end());
  }
  const Array x(device, type, rows), other(device, type, rows), weight(device, type, weights, {.guard = 0});
  const Array& y = is_in_place ? x : other;
  weigh(device.queue, Along{{count, n}}, x, array(weight.address(1), {n}), y);
  return y.holds_exactly(expected);
}

struct Softmax {
  // Returns the number of launches.
  std::size_t check(Type type, int64_t count, int64_t n, Layout layout = Layout::column_major, int64_t padding = 0) {
    CAPTURE(type, count, n, layout, padding);
    const Shape shape = Shape::matrix(n, count, layout, Op::none, padding);
    const Values values = Random().values(type, n * count);
    const Array x(device, type, shape, values), y = Array::blank(device, type, shape);
    const Sizes sizes{count, n}, strides{shape.column_stride, shape.row_stride};
    const runtime::Trace trace;
    kernel(device.queue, Along{sizes}, array(x, sizes, strides), array(y, sizes, strides));
    CHECK(y.holds(softmax_of(values, n, type)));
    CHECK(x.is_unchanged());
    return trace.launches().size();
  }

  Device device;
  decltype(softmax()) kernel = softmax();
};

}  // namespace

TEST_CASE("a reduction feeds later steps, for each row apart", "[fused][axis]") {
  Softmax test{Device(each_schedule())};
  CHECK(test.check(single, 37, 64) == 1);
  CHECK(test.check(single, 3, 1000, Layout::column_major, 4) == 1);
  CHECK(test.check(single, 5, 1) == 1);
  CHECK(test.check(single, 300, 13, Layout::column_major, 2) == 1);
  CHECK(test.check(single, 70, 33, Layout::row_major) == 1);
}

TEST_CASE("vectors along an axis have any length and storage", "[fused][axis]") {
  Softmax test{Device(
      GENERATE(Configuration::cpu, Configuration::gpu, Configuration::small_groups, Configuration::single_item))};
  for (const int64_t n : {4096, 8192, 8200, 8201, 16384, 20000, 20001, 32768, 32776, 50257, 70001, 1 << 20})
    test.check(single, 2, n);
  test.check(single, 40, 3000, Layout::row_major, 1);
  for (const int64_t n : {64, 65, 1001, 20001, 1 << 15, 50257, 60001, 1 << 16}) test.check(Type::float16, 3, n);
  test.device.require(Type::float64);
  for (const int64_t n : {64, 1001, 1 << 17}) test.check(Type::float64, 3, n);
}

TEST_CASE("contiguous vectors may start and end anywhere", "[fused][axis]") {
  Device device(each_schedule());
  const Type type = GENERATE(Type::float32, Type::float16);
  for (const int64_t n : {1003, 20001, 70001}) CHECK(weighs_odd_rows(device, type, n, /*is_in_place=*/true));
}

TEST_CASE("short odd rows are read within their bounds", "[fused][axis][simulated]") {
  Device device(Configuration::gpu);
  for (const int64_t n : {65, 71}) CHECK(weighs_odd_rows(device, Type::float16, n, /*is_in_place=*/false));
}

TEST_CASE("a reduction feeds later steps without an axis too", "[fused][axis]") {
  Device device(each_schedule());
  const auto centre = define([](InOut x) {
    x -= mean(x);
    return results(norm2(x), minimum(x));
  });
  for (const int64_t n : {2, 1 << 10, 1 << 18}) {
    Values values(n, 3), centred(n, 1);
    for (int64_t i = 0; i < n; i += 2) values[i] = 1, centred[i] = -1;
    const Array x(device, single, values);
    CHECK((centre(device.queue, n, x, to_host) == std::tuple(static_cast<double>(n), -1.0)));
    CHECK(x.holds_exactly(centred));
  }
  const Array none(device, single, {1});
  CHECK((centre(device.queue, 0, none, to_host) == std::tuple(0.0, static_cast<double>(infinity))));
}

TEST_CASE("results are functions of unrounded sums", "[fused][axis]") {
  Device device(each_schedule());
  device.require(Type::float64);
  const auto measure = define([](In x, In y) { return results(sum(x), mean(x), sqrt(norm2(y))); });
  const Array x(device, single, {0x1p24, 1, 0, 0}), y(device, single, Values(4, 0x1p63));
  CHECK((measure(device.queue, 4, x, y, to_host) == std::tuple(0x1p24 + 1, 0x1p22 + 0.25, 0x1p64)));
}

TEST_CASE("inputs broadcast, and strides may be negative", "[fused][axis]") {
  Device device(each_schedule());
  const auto add = define([](In x, In row, In column, fused::Real each, InOut y) { y = x + row + column + each; });
  const Array x(device, single, counting(6)), row(device, single, {100, 200, 300}), column(device, single, {10, 20}),
      each(device, single, {1000, 2000, 3000}), y = Array::blank(device, single, Shape::vector(6));
  add(device.queue, Along{{2, 3}}, x, array(row, {3}), array(column, {2, 1}), array(each, {2}), y);
  CHECK(y.holds_exactly({1110, 1211, 1312, 2123, 2224, 2325}));
  add(device.queue, Along{{2, 3}, 0}, array(x.address(5), {2, 3}, {-3, -1}), array(row, {}), array(column, {2, 1}),
      array(each, {3}), y);
  CHECK(y.holds_exactly({1115, 2114, 3113, 1122, 2121, 3120}));
}

TEST_CASE("a batch may have more axes than a launch", "[fused][axis]") {
  Device device(each_schedule());
  const auto total = define([](In x) { return sum(x); });
  // Reversed strides, so that no two axes merge.
  const Sizes shape{2, 2, 2, 2, 2, 2}, strides{1, 2, 4, 8, 16, 32};
  const Array x(device, single, counting(64)), sums = Array::blank(device, single, Shape::vector(32));
  total(device.queue, Along{shape}, array(x, shape, strides), sums);
  Values expected;
  for (int entry = 0; entry < 32; ++entry) {
    int first = 0;
    for (int bit = 0; bit < 5; ++bit) first |= (entry >> bit & 1) << (4 - bit);
    expected.emplace_back(2 * first + 32);
  }
  CHECK(sums.holds_exactly(expected));
}

TEST_CASE("each vector has its own results, and is skipped by itself", "[fused][axis]") {
  Device device(each_schedule());
  const auto halve = define([](fused::Real goal, fused::Real size, InOut x) {
    skip_if(size <= goal);
    x *= 0.5;
    return results(maximum(real(x)), sum(x));
  });
  const int64_t n = GENERATE(2, 1 << 17);
  Values values, expected;
  for (const auto& [before, after] : {std::pair{8, 2}, {1, 1}, {4, 2}}) {
    values.insert(values.end(), n, Number(before, -before));
    expected.insert(expected.end(), n, Number(after, -after));
  }
  const Array x(device, pair, values), state(device, single, {8, 1, 4, 7, 7, 7, 7, 7, 7});
  for (int call = 0; call < 3; ++call) halve(device.queue, Along{{3, n}}, 2, array(state, {3}), x, state);
  CHECK(x.holds_exactly(expected));
  const Real total = 2.0L * n;
  CHECK(state.holds_exactly({2, 1, 2, total, -total, 7, 7, total, -total}));
}

TEST_CASE("positions and an infinite constant make a causal mask", "[fused][axis]") {
  Device device(each_schedule());
  const auto causal = define([](InOut x, InOut place) {
    const Value e = exp(select(fused::position() <= fused::position(-2), x, -infinity));
    x = e / sum(e);
    place = 100 * fused::length() + 10 * fused::batch_position() + fused::position(0);
  });
  const Array x(device, single, Values(8, 0)), place = Array::blank(device, single, Shape::vector(8));
  causal(device.queue, Along{{2, 2, 2}}, x, place);
  CHECK(x.holds({nearly(single, 1, 4),
                 {0},
                 nearly(single, 0.5, 4),
                 nearly(single, 0.5, 4),
                 nearly(single, 1, 4),
                 {0},
                 nearly(single, 0.5, 4),
                 nearly(single, 0.5, 4)}));
  CHECK(place.holds_exactly({200, 200, 210, 210, 221, 221, 231, 231}));
}

TEST_CASE("a NaN spoils only its own vector", "[fused][axis]") {
  Device device(each_schedule());
  const Array x(device, single, {0, 0, 0, 0, 1, nan, 2, 3, -infinity, 500, -infinity, 500});
  softmax()(device.queue, Along{{3, 4}}, x, x);
  const Expected quarter = nearly(single, 0.25, 4), half = nearly(single, 0.5, 4);
  CHECK(x.holds({quarter, quarter, quarter, quarter, {nan}, {nan}, {nan}, {nan}, {0}, half, {0}, half}));
}

TEST_CASE("the elementary functions are the host's", "[fused]") {
  Device device(each_schedule());
  const auto kernel = define([](In x, InOut y) {
    const Value all[] = {log(x), log1p(x), expm1(x), erf(x), pow(x, 2.5), rsqrt(x), sin(x), cos(x)};
    for (int i = 0; const Value& each : all) y = select(fused::position() == i++, each, y);
  });
  for (const Real a : {0x1p-30L, 0.75L, 9.0L}) {
    const Array x(device, single, Values(8, a)), y(device, single, Values(8, 0));
    kernel(device.queue, 8, x, y);
    Expectation expected;
    for (const Real each : {std::log(a), std::log1p(a), std::expm1(a), std::erf(a), std::pow(a, 2.5L), 1 / std::sqrt(a),
                            std::sin(a), std::cos(a)})
      expected.push_back(nearly(single, each, 16));
    CHECK(y.holds(expected));
  }
}

TEST_CASE("sin and cos are accurate for arguments of any size", "[fused]") {
  Device device(each_schedule());
  const Type type = GENERATE(Type::float32, Type::float64);
  device.require(type);
  Values angles{0};
  for (int exponent = -30; exponent < 126; ++exponent) {
    for (const float digits : {1.0F, -1.37F, std::numbers::pi_v<float>})
      angles.emplace_back(std::ldexp(digits, exponent));
  }
  const Array x(device, type, angles), y(device, type, angles);
  define([](InOut a, InOut b) { a = sin(a), b = cos(b); })(device.queue, std::ssize(angles), x, y);
  Expectation sines, cosines;
  for (const Number& angle : angles) {
    sines.push_back(nearly(type, std::sin(angle.real()), 16));
    cosines.push_back(nearly(type, std::cos(angle.real()), 16));
  }
  CHECK(x.holds(sines));
  CHECK(y.holds(cosines));
}

TEST_CASE("exp and tanh are right to 16 bits over their whole range", "[fused][axis][epilogue]") {
  Device device;
  const Type type = GENERATE(Type::float16, Type::bfloat16);
  enum Function { exponential, tangent, cancelling, shifted };
  const Function which = GENERATE(exponential, tangent, cancelling, shifted);
  CAPTURE(type, which);
  Values values{0, nan, infinity, -infinity};
  for (int step = 0; values.size() < 4096; ++step) {
    const Number x = rounded(type, 120 * std::exp2(-step / 100.0L));
    values.insert(values.end(), {x, -x});
  }
  Expectation expected;
  for (const Number& x : values) {
    const Real at = x.real(), term = which == exponential ? std::exp(at) : std::tanh(at);
    const Real exact = std::array{term, term, at - term, 1 + term}.at(which), nearest = rounded(type, exact).real();
    const Real error = (which == exponential ? std::min(std::abs(at), 120.0L) + 5 : 5) * 0x1p-23L * std::abs(term);
    // Either neighbour will do near a tie, and a device may flush subnormal floats.
    const Real spread = std::abs(rounded(type, exact + error) - rounded(type, exact - error));
    expected.push_back({nearest, std::isfinite(nearest) ? spread + 0x1p-126L : 0});
  }

  const auto function = [&](const Value& x) -> Value {
    return std::array<Value, 4>{exp(x), tanh(x), x - tanh(x), 1 + tanh(x)}.at(which);
  };
  const int64_t n = std::ssize(values);
  const Array x(device, type, values), y(device, type, values), ones(device, type, Values(8 * n, 1));
  define([&](In from, InOut to) { to = function(from); })(device.queue, Along{{n}}, x, y);
  CHECK(y.holds(expected));
  const Array c = Array::blank(device, type, Shape::vector(n));
  const auto epilogue = define([&](InOut to, In from) { to = function(from); });
  blas::column_major::fused_gemm(device.queue, Op::none, Op::none, n / 64, 64, 8, 1, ones, n / 64, ones, 8, 0, c,
                                 n / 64, fused::Epilogue(epilogue, {fused::per_element(x, n / 64)}));
  CHECK(c.holds(expected));
}

TEST_CASE("a prepared formula compiles for no layout", "[fused][axis]") {
  Softmax test{Device(each_schedule())};
  test.kernel.variant(single).prepare_along_axis(test.device.queue);
  const Builds builds = builds_during([&] {
    for (const int64_t n : {8, 13, 5000, 20000, 70000, 70001}) test.check(single, 2, n);
  });
  CHECK(builds == Builds{});
}

TEST_CASE("blocks of one array may be read and written side by side", "[fused][axis]") {
  Device device;
  const Array both(device, single, {1, 2, 0, 0, 3, 4, 0, 0});
  fused::kernels::convert(device.queue, Along{{2, 2}}, array(both, {2, 2}, {4, 1}),
                          array(both.address(2), {2, 2}, {4, 1}));
  CHECK(both.holds_exactly({1, 2, 1, 2, 3, 4, 3, 4}));
}

TEST_CASE("a call along an axis refuses bad shapes, and launches nothing", "[fused][axis]") {
  Device device;
  const Array x(device, single, counting(48), {.guard = 0}), y(device, single, counting(48), {.guard = 0});
  const runtime::Trace trace(runtime::Trace::Mode::dry_run);
  const auto kernel = softmax();
  using Read = fused::Array<fused::Input>;
  const auto refuses = [&](const char* message, const Along& along, const Read& in,
                           const fused::Array<fused::Output>& out) {
    return throws(message, [&] { kernel(device.queue, along, in, out); });
  };
  const Along along{{6, 8}};
  CHECK(refuses("softmax: axis is 2, but the arrays have 2 axes", Along{{6, 8}, 2}, x, y));
  CHECK(refuses("axis is -3", Along{{6, 8}, -3}, x, y));
  CHECK(refuses("no size may be negative", Along{{-6, 8}}, x, y));
  CHECK(refuses("the limits are 2^31 - 1 vectors", Along{{1 << 20, 1 << 20, 1}}, x, y));
  CHECK(refuses("the shape has 33 axes", Along{Sizes(33, 1)}, x, y));
  CHECK(refuses("x has shape (6), which does not broadcast to (6, 8)", along, array(x, {6}), y));
  CHECK(refuses("x has 2 axes, but 1 strides", along, array(x, {6, 8}, {1}), y));
  CHECK(refuses("x needs 56 elements", Along{{7, 8}}, x, y));
  CHECK(refuses("x ", along, array(x, {6, 8}, {8, -1}), y));
  CHECK(refuses("y is written, but is broadcast or overlaps itself", along, x, array(y, {8})));
  CHECK(refuses("y is written, but is broadcast or overlaps itself", along, x, array(y, {6, 8}, {7, 1})));
  CHECK(refuses("y is written and overlaps x", along, array(y, {8}), y));
  CHECK(refuses("y is written and overlaps x", Along{{6, 6}}, array(y, {6, 6}, {1, 6}), y));

  const auto scale = define("scale(a, x)", [](fused::Real a, InOut v) {
    v *= a * fused::position(2);
    return sum(v);
  });
  const Along cube{{2, 3, 8}};
  CHECK(throws("the axis of a position is 2", [&] { scale(device.queue, along, 1, x, y); }));
  CHECK(throws("a has shape (8), which does not broadcast to (2, 3)",
               [&] { scale(device.queue, cube, array(y, {8}), x, y.address(8)); }));
  CHECK(throws("results and a overlap", [&] { scale(device.queue, cube, array(y, {2, 3}), x, y.address(1)); }));
  CHECK(throws("results needs 49 elements", [&] { scale(device.queue, cube, 1, x, y.address(43)); }));
  CHECK(trace.launches().empty());
}

}  // namespace kiln::test

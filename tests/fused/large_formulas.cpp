// Formulas up to the limits, which the generator cuts into stages. All arithmetic is on small integers, and so exact.
#include <algorithm>
#include <numeric>

#include "fused/stored_vector.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using fused::define;
using fused::InOut;
using fused::Value;
constexpr Type single = Type::float32, pair = Type::complex_float32;

// Four operations a step, each of which needs all that came before.
template <class Real>
Real wandered(Real v, const Real& bound, int steps) {
  using std::max, std::min;
  for (int step = 0; step < steps; ++step) v = max(min(step % 7 - v, bound), Real(-9)) + 1;
  return v;
}

Values counting(int n) {
  Values values(n);
  for (int i = 0; i < n; ++i) values[i] = i % 23 - 11;
  return values;
}

std::size_t lines_of_longest_block(std::string_view source) {
  std::size_t longest = 0;
  for (std::size_t start = 0, end = 0; (end = source.find("\n}", start)) != std::string_view::npos; start = end + 1) {
    const std::string_view block = source.substr(start, end - start);
    longest = std::max<std::size_t>(longest, std::ranges::count(block, '\n'));
  }
  return longest;
}

// So many maxima, and among them so many each of complex sums, functions of scalars and real sums.
void check_results(Device& device, int maxima, int others) {
  fused::Builder builder;
  const fused::Real a = builder.real();
  const fused::In z = builder.in();
  constexpr int n = 23 * 300;
  Values expected;
  for (int i = 0; i < maxima; ++i) {
    builder.add(maximum(real(z) - i));
    expected.emplace_back(11 - i);
    if (i >= others) continue;
    builder.add(sum(z + std::complex<double>(i, 1)));
    builder.add(fused::Result(a * i));
    builder.add(sum(real(z) + 2 * i));
    for (const int real : {n * i, n, 3 * i, 2 * n * i}) expected.emplace_back(real);
  }
  const Array x(device, pair, counting(n)), found = Array::blank(device, single, Shape::vector(std::ssize(expected)));
  builder.finish().run(device.queue, n, std::vector<fused::Argument>{fused::Number(3), fused::Input(x)}, found);
  CHECK(found.holds_exactly(expected));
}

}  // namespace

TEST_CASE("a sorting network of min and max finds the median of 27 vectors", "[fused]") {
  Device device(each_schedule());
  constexpr int count = 27, n = 301;
  fused::Builder builder;
  std::vector<Value> v;
  for (int i = 0; i < count; ++i) v.push_back(builder.in());
  for (int step = 0; step < count; ++step) {
    for (int i = step % 2; i + 1 < count; i += 2)
      std::tie(v[i], v[i + 1]) = std::pair(min(v[i], v[i + 1]), max(v[i], v[i + 1]));
  }
  builder.in_out() = v[count / 2];

  Random random;
  const Values values = random.integers(single, n + count);
  const Array x(device, single, values), median = Array::blank(device, single, Shape::vector(n));
  std::vector<fused::Argument> arguments;
  for (int i = 0; i < count; ++i) arguments.emplace_back(fused::Input(x.address(i)));
  arguments.emplace_back(fused::Output(median));
  builder.finish().run(device.queue, n, arguments);

  Values expected;
  for (auto first = values.begin(); first != values.begin() + n; ++first) {
    Values window(first, first + count);
    std::ranges::sort(window, {}, [](Number number) { return number.real(); });
    expected.push_back(window[count / 2]);
  }
  CHECK(median.holds_exactly(expected));
}

TEST_CASE("one chain may take all the operations of a formula", "[fused]") {
  Device device;
  const auto chain = [](int steps) {
    return define([=](fused::Real bound, InOut v) { v = wandered<Value>(v, bound, steps); });
  };
  Values values = counting(100);
  const Array x(device, single, values);
  CHECK(throws("4100 operations, but the limit is 4096", [&] { chain(1025)(device.queue, 100, 90, x); }));
  chain(1024)(device.queue, 100, 90, x);
  for (Number& value : values) value = wandered<long double>(value.real(), 90, 1024);
  CHECK(x.holds_exactly(values));
}

TEST_CASE("complex numbers and conditions last through a large formula", "[fused]") {
  Device device(each_schedule());
  constexpr int n = 203, turns = 601;
  const auto turn = define([](fused::Scalar a, InOut z) {
    const Value old = z;
    const fused::Condition was_negative = real(old) < 0;
    const Value first = select(was_negative, old, 2 * old);
    z = first;
    for (int i = 0; i < turns; ++i) z *= a;
    z += select(was_negative, first, 0);
    return results(sum(z), sum(old));
  });
  Values values = counting(n);
  const Array z(device, pair, values);
  const auto [total, old_total] = turn(device.queue, n, std::complex(0.0, 1.0), z, fused::to_host);

  const auto sum_of = [](const Values& all) { return std::accumulate(all.begin(), all.end(), Number()); };
  CHECK(Number(old_total) == sum_of(values));
  for (Number& value : values) value *= value.real() < 0 ? Number(1, 1) : Number(0, 2);
  CHECK(z.holds_exactly(values));
  CHECK(Number(total) == sum_of(values));
}

TEST_CASE("a large function of scalars may be a factor, a result and the condition to skip", "[fused]") {
  Device device(each_schedule());
  const auto scale = define([](fused::Real a, fused::Real bound, InOut v) {
    const Value factor = wandered<Value>(a, bound, 100);
    skip_if(factor < -3);
    v = select(factor > 0, v * factor, 3) + 0.5;
    return results(factor, sum(v));
  });
  const auto factor_of = [](double a) { return wandered(a, 90.0, 100); };
  REQUIRE(factor_of(8) > 0);
  REQUIRE(factor_of(-8) < -3);
  const Array x(device, single, {1, 2}), found(device, single, {7, 7});
  scale(device.queue, 2, -8, 90, x, found);
  CHECK(x.is_unchanged());
  CHECK(found.is_unchanged());
  scale(device.queue, 2, 8, 90, x, found);
  CHECK(x.holds_exactly({factor_of(8) + 0.5, 2 * factor_of(8) + 0.5}));
  CHECK(found.holds_exactly({factor_of(8), 3 * factor_of(8) + 1}));
}

TEST_CASE("many results of every kind are kept in arrays", "[fused]") {
  Device device(each_schedule());
  check_results(device, 31, 2);
}

TEST_CASE("a formula may have 256 results", "[fused]") {
  Device device(each_schedule());
  if (device.capabilities().platform == "rusticl") skip("Mesa takes minutes to compile so many totals");
  check_results(device, 64, 64);

  fused::Builder builder;
  const fused::In x = builder.in();
  for (int i = 0; i < 256; ++i) builder.add(sum(x));
  CHECK(throws("the limit is 256 results", [&] { builder.add(sum(x)); }));
}

TEST_CASE("a large epilogue follows a product", "[fused]") {
  Device device(each_schedule());
  const Type type = GENERATE(Type::float32, Type::float16);
  const auto large = define([](InOut c, fused::Real a, fused::In bound) {
    c = wandered<Value>(c, bound, 50) + wandered<Value>(a, 90, 50) + tanh(0 * c) * exp(0 * c);
  });
  const int m = device.device.type() == CL_DEVICE_TYPE_GPU ? 1024 : 24, n = m, k = 256;
  Values first_column = counting(m), expected;
  for (int i = 0; i < m * n; ++i)
    expected.emplace_back(wandered<long double>(first_column[i % m].real(), 90, 50) + wandered(2.0, 90.0, 50));
  first_column.resize(std::size_t{1} * m * k);
  const Array a(device, type, first_column), b(device, type, Values(std::size_t{1} * k * n, 1));
  const Array bound(device, single, Values(m, 90)), c = Array::blank(device, type, Shape::vector(std::ssize(expected)));
  blas::fused_gemm(device.queue, Layout::column_major, Op::none, Op::none, m, n, k, 1, a, m, b, k, 0, c, m,
                   fused::Epilogue(large, {2, fused::per_row(bound)}));
  CHECK(c.holds_exactly(expected));
}

TEST_CASE("no function of a kernel grows with its formula", "[fused]") {
  Device device(each_schedule());
  const Array x(device, single, {1, 2});
  const runtime::Trace trace(runtime::Trace::Mode::dry_run);
  define([](fused::Real a, InOut v) { v = wandered<Value>(v, wandered<Value>(a, 90, 500), 500); })(device.queue, 2, 1,
                                                                                                   x);
  const std::string& source = trace.launches().at(0).source.text;
  CHECK(std::ranges::count(source, '\n') > 4000);
  CHECK(lines_of_longest_block(source) < 500);
  CHECK(source.find("const lanes t") == std::string::npos);
}

TEST_CASE("a chain far past the limits is refused and freed without recursion", "[fused]") {
  const auto chain = define([](InOut v) { v = wandered<Value>(v, 90, 24'000); });
  CHECK(throws("96000 operations, but the limit is 4096", [&] { static_cast<void>(chain.variant(single)); }));
}

}  // namespace kiln::test

// The routines that add up: the dot products, asum and nrm2.
#include <cmath>

#include "routines/vector_cases.hpp"

namespace kiln::test {
namespace {

using DotRoutine = decltype(&blas::dot);

void check_product(Vectors& v, DotRoutine routine, Type result_type, const Values& x) {
  const Array result = v.result(result_type);
  routine(v.device.queue, v.n, v.x, v.incx, v.y, v.incy, result, {});
  CHECK(result.holds(v.sum(reference::dot(x, v.old_y).in(result_type))));
  CHECK(v.x.is_unchanged());
  CHECK(v.y.is_unchanged());
}

void check_dotu(Vectors& v) { check_product(v, blas::dotu, v.type, v.old_x); }
void check_dotc(Vectors& v) { check_product(v, blas::dotc, v.type, reference::conjugated(v.old_x)); }

void check_asum(Vectors& v) {
  const Array result = v.result(real_type(v.type));
  blas::asum(v.device.queue, v.n, v.x, v.incx, result);
  CHECK(result.holds(v.sum(reference::asum(v.type, v.incx > 0 ? v.old_x : Values()))));
  CHECK(v.x.is_unchanged());
}

void check_nrm2(Vectors& v) {
  const Array result = v.result(real_type(v.type));
  blas::nrm2(v.device.queue, v.n, v.x, v.incx, result);
  const Expected norm = reference::nrm2(v.type, v.old_x);
  CHECK(result.holds({v.is_exact() ? nearly(v.type, norm.value, 3) : norm}));  // OpenCL allows sqrt 3 ulp
  CHECK(v.x.is_unchanged());
}

Values norm_of(Device& device, Type type, const Values& values) {
  const Array x(device, type, values), result = Array::blank(device, real_type(type));
  blas::nrm2(device.queue, std::ssize(values), x, 1, result);
  return result.read();
}

Values times_power_of_two(Type type, Values values, int exponent) {
  for (Number& value : values) value = rounded(type, value * std::ldexp(Real{1}, exponent));
  return values;
}

}  // namespace

PRECISIONS_CASE("dot, dotu and dotc", "[level1][dot]") {
  sweep(type, Writes::nothing, [](Vectors& v) {
    if (!is_complex(v.type)) check_product(v, blas::dot, v.type, v.old_x);
    check_dotu(v);
    check_dotc(v);
  });
}

TEST_CASE("dsdot is as accurate as double", "[level1][dot]") {
  sweep(Type::float32, Writes::nothing, [](Vectors& v) {
    v.device.require(Type::float64);
    check_product(v, blas::dsdot, Type::float64, v.old_x);
    check_product(v, blas::dot, Type::float64, v.old_x);
  });
}

TEST_CASE("sdsdot rounds to float only once", "[level1][dot]") {
  sweep(Type::float32, Writes::nothing, [](Vectors& v) {
    v.device.require(Type::float64);
    const ScalarArgument sb = v.scalar(v.type);
    const Array result = v.result(v.type);
    blas::sdsdot(v.device.queue, v.n, sb, v.x, v.incx, v.y, v.incy, result);
    CHECK(result.holds(outputs(reference::Routine::sdsdot, v.type, {sb.value()}, {v.old_x, v.old_y})[0]));
  });
}

PRECISIONS_CASE("asum", "[level1][asum]") { sweep(type, Writes::nothing, check_asum); }

PRECISIONS_CASE("nrm2", "[level1][nrm2]") { sweep(type, Writes::nothing, check_nrm2); }

TEST_CASE("sums of millions of elements", "[level1][dot][asum][nrm2]") {
  sweep_millions(Type::float32, [](Vectors& v) {
    check_dotu(v);
    check_asum(v);
    check_nrm2(v);
  });
}

TEST_CASE("sums on weak devices", "[level1][weak]") {
  const Configuration configuration = each_weak_device();
  sweep(configuration, Type::float32, Writes::nothing, check_nrm2);
  sweep(configuration, Type::complex_float64, Writes::nothing, check_dotc);
}

PRECISIONS_CASE("nrm2 neither overflows nor underflows", "[level1][nrm2]") {
  Device device(each_schedule());
  device.require(type);
  const Limits limits = limits_of(type);
  const int lowest = std::ilogb(device.has_subnormals(type) ? limits.subnormal : limits.smallest) + 2;
  const int highest = std::ilogb(limits.largest) - 4;
  Random random;
  const auto check = [&](const Values& x) { CHECK(matches(norm_of(device, type, x), {reference::nrm2(type, x)})); };

  // The elements of one vector span three binades, so some vector lies across any threshold that a kernel has.
  Values spread = random.values(type, 39);
  for (std::size_t i = 0; i < spread.size(); ++i) spread[i] *= 1 << i % 3;
  for (int exponent = lowest; exponent < highest; exponent += 2) {
    CAPTURE(exponent);
    check(times_power_of_two(type, spread, exponent));
  }

  // Long runs of two magnitudes, which different groups meet.
  const std::array exponents{lowest, lowest / 2, 0, highest / 2, highest - 6};
  for (const int first : exponents) {
    for (const int second : exponents) {
      CAPTURE(first, second);
      Values x = times_power_of_two(type, random.values(type, 20'000), first);
      const Values rest = times_power_of_two(type, random.values(type, 20'000), second);
      x.insert(x.end(), rest.begin(), rest.end());
      check(x);
    }
  }

  check({limits.largest * Real{0.99}});
  check(Values(100));
  CHECK(matches(norm_of(device, type, {limits.largest, limits.largest}), {{infinity}}));
}

PRECISIONS_CASE("nrm2 passes NaN and infinity on", "[level1][nrm2]") {
  Device device(each_schedule());
  device.require(type);
  const Limits limits = limits_of(type);
  const auto in_last_part = [&](Real special) { return is_complex(type) ? Number(0, special) : Number(special); };
  for (const Real others : {Real{0}, limits.smallest, Real{1}, limits.largest / 1024}) {
    for (const int64_t place : {0, 77, 40'000}) {
      CAPTURE(others, place);
      Values x(40'001, others);
      x[place] = in_last_part(-infinity);
      CHECK(matches(norm_of(device, type, x), {{infinity}}));
      x[20'000] = infinity;
      CHECK(matches(norm_of(device, type, x), {{infinity}}));
      x[place] = in_last_part(nan);
      CHECK(matches(norm_of(device, type, x), {{nan}}));
      x[20'000] = others;
      CHECK(matches(norm_of(device, type, x), {{nan}}));
    }
  }
}

PRECISIONS_CASE("sums repeat bit for bit", "[level1][repeatable]") {
  Device device(each_schedule());
  device.require(type);
  const int64_t n = device.is_slow() ? 50'001 : 500'001;
  Random random;
  const Array x(device, type, random.values(type, n)), y(device, type, random.values(type, n));

  constexpr std::size_t rounds = 20;
  const Array dots = Array::blank(device, type, Shape::vector(rounds));
  const Array sums = Array::blank(device, real_type(type), Shape::vector(rounds));
  const Array norms = Array::blank(device, real_type(type), Shape::vector(rounds));
  for (std::size_t round = 0; round < rounds; ++round) {
    blas::dotu(device.queue, n, x, 1, y, 1, dots.address(round));
    blas::asum(device.queue, n, x, 1, sums.address(round));
    blas::nrm2(device.queue, n, x, 1, norms.address(round));
  }
  for (const Array* results : {&dots, &sums, &norms}) {
    const Number first = results->read().front();
    CHECK(std::isfinite(first.real()));
    CHECK(results->holds_exactly(Values(rounds, first)));
  }
}

}  // namespace kiln::test

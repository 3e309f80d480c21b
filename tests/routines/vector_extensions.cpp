// had, sum, imax and imin.
#include "routines/vector_cases.hpp"

namespace kiln::test {
namespace {

using reference::Routine;

void check_had_and_sum(Vectors& v) {
  const ScalarArgument alpha = v.scalar(sum_type(v.type)), beta = v.scalar(sum_type(v.type));
  const Values old_z = v.random.values(v.type, std::ssize(v.old_x));
  const Array z(v.device, v.type, Shape::vector(v.n, -3), old_z), total = v.result(sum_type(v.type));
  blas::had(v.device.queue, v.n, alpha, v.x, v.incx, v.y, v.incy, beta, z, -3);
  Expectation products = outputs(Routine::had, v.type, {alpha.value(), beta.value()}, {v.old_x, v.old_y, old_z}).at(0);
  for (Expected& each : products)
    each.tolerance += generator::is_16_bit(v.type) ? reference::storage_error(v.type, std::abs(each.value)) : 0;
  CHECK(z.holds(products));

  blas::sum(v.device.queue, v.n, v.x, v.incx, total);
  CHECK(total.holds(v.sum(reference::dot(v.old_x, Values(v.old_x.size(), 1)).in(sum_type(v.type)))));
  CHECK(v.x.is_unchanged());
}

Values extremes_of(Device& device, Type type, const Values& values, int64_t inc = 1) {
  const int64_t n = std::ssize(values);
  const Array x(device, type, Shape::vector(n, inc), values),
      found = Array::blank(device, Type::int32, Shape::vector(2));
  blas::imax(device.queue, n, x, inc, found);
  blas::imin(device.queue, n, x, inc, found.address(1));
  return found.read();
}

}  // namespace

TEMPLATE_TEST_CASE("had and sum", "[level1]", float, double, ComplexFloat, ComplexDouble, Half, BFloat16) {
  sweep(*type_of<TestType>(), Writes::nothing, check_had_and_sum);
}

TEST_CASE("had hides what has a factor of 0, and works in place", "[level1]") {
  Device device(each_schedule());
  const Array x(device, Type::float32, {2, -3}), unset(device, Type::float32, {nan, infinity});
  blas::had(device.queue, 2, 0, unset, 1, unset, 1, 2, x, 1);
  CHECK(x.holds_exactly({4, -6}));
  blas::had(device.queue, 2, 1, x, 1, x, 1, 0, unset, 1);
  CHECK(unset.holds_exactly({16, 36}));
  blas::had(device.queue, 2, 1, x, 1, x, 1, 1, x, 1);
  CHECK(x.holds_exactly({20, 30}));
}

TEMPLATE_TEST_CASE("imax and imin keep the sign", "[level1][iamax]", float, double, Half, BFloat16) {
  const Type type = *type_of<TestType>();
  Device device(each_schedule());
  device.require(type);
  CHECK(extremes_of(device, type, {1, -5, 3, 3, -5}) == Values{2, 1});
  CHECK(extremes_of(device, type, {-3, -1, -2}, 2) == Values{1, 0});
  CHECK(extremes_of(device, type, {-infinity, -infinity}) == Values{0, 0});
  CHECK(extremes_of(device, type, {0, infinity, -infinity, nan, nan}) == Values{3, 3});
  CHECK(extremes_of(device, type, {}) == Values{0, 0});
  Values many(40'003, -2);
  many[20'011] = many.back() = -1;
  many[290] = many[33'000] = -4;
  for (const int64_t inc : {1, 3}) CHECK(extremes_of(device, type, many, inc) == Values{20'011, 290});
}

SIXTEEN_BIT_CASE("swap, rot, asum and the searches on 16-bit vectors", "[narrow][level1]") {
  Device device(each_schedule());
  const Array x(device, type, {1, -6, 3}), y(device, type, Shape::vector(3, 2), {4, 0.5, -2});
  blas::swap(device.queue, 3, x, 1, y, 2);
  blas::rot(device.queue, 3, x, 1, y, 2, 2, 0.5);
  CHECK(x.holds_exactly({8.5, -2, -2.5}));
  CHECK(y.holds_exactly({0, -12.25, 7}));
  for (const Type held : {type, Type::float32}) {
    const Array result = Array::blank(device, held);
    blas::asum(device.queue, 3, x, 1, result);
    CHECK(result.holds_exactly({13}));
  }
  const Array found = Array::blank(device, Type::uint32, Shape::vector(2));
  blas::iamax(device.queue, 3, y, 2, found);
  blas::iamin(device.queue, 3, x, 1, found.address(1));
  CHECK(found.holds_exactly({1, 1}));
}

}  // namespace kiln::test

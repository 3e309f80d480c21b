// Inputs that have broken the matrix routines of other BLAS libraries, with answers worked out by hand.
#include "support/array.hpp"

namespace kiln::test {
namespace {

namespace blas = kiln::blas::column_major;

constexpr Type single = Type::float32;
constexpr Real guard = 99;

}  // namespace

TEST_CASE("old NaNs in y do not survive a beta of zero", "[pitfalls][level2]") {
  Device device(each_schedule());
  const int64_t m = 33, n = 32;
  const Array ones(device, single, Values(m * n, 1));

  const Array band_y = Array::blank(device, single, Shape::vector(m));
  blas::gbmv(device.queue, Op::none, m, n, 1, 2, 2, ones, 4, ones, 1, 0, band_y, 1);
  Values expected(m, 8);
  expected[0] = expected[30] = 6;
  expected[31] = 4;
  expected[32] = 2;
  CHECK(band_y.holds_exactly(expected));

  const Array y = Array::blank(device, single, Shape::vector(m));
  blas::gemv(device.queue, Op::none, m, n, 2, ones, m, ones, 1, 0, y, 1);
  CHECK(y.holds_exactly(Values(m, 64)));
}

TEST_CASE("syr2 steps through y by its own increment", "[pitfalls][level2]") {
  Device device(each_schedule());
  const Array x(device, single, {1, 2}), y(device, single, {3, guard, 4}), a(device, single, {0, guard, 0, 0});
  blas::syr2(device.queue, Uplo::upper, 2, 1, x, 1, y, 2, a, 2);
  CHECK(a.holds_exactly({6, guard, 10, 16}));
}

TEST_CASE("ger on misaligned columns", "[pitfalls][level2]") {
  Device device(each_schedule());
  Values table;
  for (int column = 1; column <= 5; ++column) {
    for (int row = 1; row <= 5; ++row) table.emplace_back(row * column);
  }
  for (const int64_t offset : {0, 1, 2, 3}) {
    CAPTURE(offset);
    const Array x(device, single, {1, 2, 3, 4, 5}, {offset}), a(device, single, Values(25), {offset});
    blas::ger(device.queue, 5, 5, 1, x, 1, x, 1, a, 5);
    CHECK(a.holds_exactly(table));
  }
}

TEST_CASE("the strided vector of trmv and trsv may end with its buffer", "[pitfalls][level2]") {
  Device device(each_schedule());
  const Array a(device, single, {1, guard, 2, 3}, {.guard = 0}), x(device, single, {1, guard, 1}, {.guard = 0});
  blas::trmv(device.queue, Uplo::upper, Op::none, Diag::non_unit, 2, a, 2, x, 2);
  CHECK(x.holds_exactly({3, guard, 3}));
  blas::trsv(device.queue, Uplo::upper, Op::none, Diag::non_unit, 2, a, 2, x, 2);
  CHECK(x.holds_exactly({1, guard, 1}));
}

TEST_CASE("syrk and syr2k are exact at large sizes", "[pitfalls][level3]") {
  Device device(each_schedule());
  if (device.is_slow()) skip("this schedule is too slow on this device");
  const auto v = [](int64_t i) { return 1 + i % 3; };
  for (const int64_t n : {513, 1000}) {
    CAPTURE(n);
    const auto upper_triangle = [&](int64_t factor) {
      Values c(n * n, guard);
      for (int64_t j = 0; j < n; ++j) {
        for (int64_t i = 0; i <= j; ++i) c[j * n + i] = factor * v(i) * v(j);
      }
      return c;
    };
    Values columns(n * n);
    for (int64_t i = 0; i < n * n; ++i) columns[i] = v(i % n);
    const Array a(device, single, columns), c(device, single, Values(n * n, guard));
    blas::syrk(device.queue, Uplo::upper, Op::none, n, n, 1, a, n, 0, c, n);
    CHECK(c.holds_exactly(upper_triangle(n)));
    blas::syr2k(device.queue, Uplo::upper, Op::none, n, n, 1, a, n, a, n, 0, c, n);
    CHECK(c.holds_exactly(upper_triangle(2 * n)));
  }
}

TEST_CASE("a tiny trsm", "[pitfalls][level3]") {
  Device device(each_schedule());
  const Array a(device, single, {1, 2, 3, 0, -1, -2, 0, 0, 1}), b(device, single, {-1, -1, 0.5});
  blas::trsm(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, 3, 1, 1, a, 3, b, 3);
  CHECK(b.holds_exactly({-1, -1, 1.5}));
}

TEST_CASE("trsm with both operands in one buffer", "[pitfalls][level3]") {
  Device device(each_schedule());
  const Array both(device, single, {guard, 1, 4.5, guard, guard, 2, 1, guard, 4});
  blas::trsm(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, 2, 1, 2, both.address(5), 2,
             both.address(1), 2);
  CHECK(both.holds_exactly({guard, 1, 2, guard, guard, 2, 1, guard, 4}));
}

PRECISIONS_CASE("a solve divides by a diagonal whose reciprocal overflows", "[pitfalls][level2][level3]") {
  Device device(each_schedule());
  device.require(type);
  if (!device.has_subnormals(type)) skip("the device has no subnormal numbers");
  const Real tiny = limits_of(type).subnormal;
  const Values diagonal{tiny, 0, 0, 0, tiny, 0, 0, 0, tiny};
  const Array a(device, type, diagonal), b(device, type, diagonal), x(device, type, {tiny, 0, 2 * tiny});
  blas::trsm(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, 3, 3, 1, a, 3, b, 3);
  CHECK(b.holds_exactly({1, 0, 0, 0, 1, 0, 0, 0, 1}));
  blas::trsv(device.queue, Uplo::lower, Op::none, Diag::non_unit, 3, a, 3, x, 1);
  CHECK(x.holds_exactly({1, 0, 2}));
}

TEMPLATE_TEST_CASE("a solve divides by a complex diagonal whose parts overflow when added",
                   "[pitfalls][level2][level3]", ComplexFloat, ComplexDouble) {
  const Type type = *type_of<TestType>();
  Device device(each_schedule());
  device.require(type);
  const Real huge = std::ldexp(Real{1}, std::ilogb(limits_of(type).largest));
  const Array a(device, type, {{huge, huge}}), b(device, type, {{huge, huge}}), x(device, type, {{huge, -huge}});
  blas::trsm(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, 1, 1, 1, a, 1, b, 1);
  CHECK(b.holds_exactly({1}));
  blas::trsv(device.queue, Uplo::lower, Op::none, Diag::non_unit, 1, a, 1, x, 1);
  CHECK(x.holds_exactly({{0, -1}}));
}

TEST_CASE("a square matrix is conjugated as it is transposed", "[pitfalls][copies]") {
  Device device(each_schedule());
  const Values adjoint{{1, -1}, {3, -3}, {2, -2}, {4, -4}};
  const Array a(device, Type::complex_float32, {{1, 1}, {2, 2}, {3, 3}, {4, 4}});
  const Array b = Array::blank(device, Type::complex_float32, Shape::vector(4));
  blas::omatcopy(device.queue, Op::conjugate_transpose, 2, 2, 1, a, 2, b, 2);
  CHECK(b.holds_exactly(adjoint));
  blas::imatcopy(device.queue, Op::conjugate_transpose, 2, 2, 1, a, 2, 2);
  CHECK(a.holds_exactly(adjoint));
}

}  // namespace kiln::test

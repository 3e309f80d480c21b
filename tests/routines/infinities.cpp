// An infinity reaches the results that depend on it, and no others. The other numbers are small integers.
#include "routines/infinities.hpp"

#include <functional>

namespace kiln::test {
namespace {

namespace columns = kiln::blas::column_major;

// Part by part, because std::complex tries to rescue infinities.
Number product(Type type, Number a, Number b) {
  if (!is_complex(type)) return a.real() * b.real();
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

using Elements = std::function<std::optional<Number>(int64_t row, int64_t column)>;

// A * B, where A is n x n and B has n rows.
Values product(Type type, int64_t n, const Elements& a, const Values& b) {
  Values c(b.size());
  for (int64_t place = 0; place < std::ssize(b); ++place) {
    for (int64_t step = 0; step < n; ++step) {
      if (const auto element = a(place % n, step)) c[place] += product(type, *element, b[place / n * n + step]);
    }
  }
  return c;
}

struct Triangle {
  Triangle(Type type, int64_t n, Uplo uplo) : n(n), uplo(uplo), stored(Random().integers(type, n * n)) {
    for (int64_t place = 0; place < n * n; ++place) {
      if (!has(place % n, place / n)) stored[place] = nan;
    }
  }

  [[nodiscard]] bool has(int64_t row, int64_t column) const {
    return uplo == Uplo::upper ? row <= column : row >= column;
  }
  [[nodiscard]] std::optional<Number> operator()(int64_t row, int64_t column) const {
    return has(row, column) ? std::optional(stored[column * n + row]) : std::nullopt;
  }
  [[nodiscard]] Number hermitian(int64_t row, int64_t column) const {
    if (row == column) return stored[column * n + row].real();
    return has(row, column) ? stored[column * n + row] : std::conj(stored[row * n + column]);
  }

  int64_t n;
  Uplo uplo;
  Values stored;
};

// Every other column has an infinity, at a place that moves from the first row to the last.
Values with_infinities(Type type, int64_t n, int64_t width) {
  Values b = Random(2).integers(type, n * width);
  for (int64_t column = 0; column < width; column += 2)
    b[column * n + column * (n - 1) / std::max<int64_t>(width - 1, 1)].real(infinity);
  return b;
}

// In row-major order the library works on the transposes, so the triangle becomes the second factor.
void check_products(Device& device, Type type, const Triangle& triangle, Layout layout) {
  CAPTURE(triangle.n, triangle.uplo, layout);
  const int64_t n = triangle.n, width = 19;
  const Values values = with_infinities(type, n, width);
  const Shape shape = Shape::matrix(n, width, layout);
  const Array a(device, type, Shape::matrix(n, n, layout), triangle.stored), b(device, type, shape, values);
  const Array c = Array::blank(device, type, shape);

  const auto multiply = is_complex(type) ? blas::hemm : blas::symm;
  multiply(device.queue, layout, Side::left, triangle.uplo, n, width, 1, a, n, b, shape.ld(), 0, c, shape.ld(), {});
  const Elements hermitian = [&](int64_t row, int64_t column) { return triangle.hermitian(row, column); };
  CHECK(c.holds_exactly(product(type, n, hermitian, values)));

  blas::trmm(device.queue, layout, Side::left, triangle.uplo, Op::none, Diag::non_unit, n, width, 1, a, n, b,
             shape.ld());
  CHECK(b.holds_exactly(product(type, n, triangle, values)));
}

}  // namespace

void check_products_with_infinities(Device& device, Type type, int64_t n) {
  for (const Uplo uplo : {Uplo::upper, Uplo::lower}) {
    for (const Layout layout : {Layout::column_major, Layout::row_major})
      check_products(device, type, Triangle(type, n, uplo), layout);
  }
}

PRECISIONS_CASE("an infinity in B does not meet the unused triangle", "[level3][infinities]") {
  Device device(each_schedule());
  device.require(type);
  for (const int64_t n : {3, 150}) check_products_with_infinities(device, type, n);
}

TEST_CASE("an infinity in B does not meet the unused triangle on weak devices", "[level3][infinities][weak]") {
  Device device(each_weak_device());
  check_products_with_infinities(device, Type::float32, 37);
}

TEST_CASE("an infinity stays below a unit diagonal", "[level3][infinities]") {
  Device device(each_schedule());
  const Array a(device, Type::float32, {nan, 2, 3, nan, nan, 4, nan, nan, nan});
  const Array b(device, Type::float32, {1, infinity, 1, 1, 1, infinity});
  columns::trmm(device.queue, Side::left, Uplo::lower, Op::none, Diag::unit, 3, 2, 1, a, 3, b, 3);
  CHECK(b.holds_exactly({1, infinity, infinity, 1, 3, infinity}));
}

TEST_CASE("an infinity in x does not meet what a triangle lacks", "[level2][infinities]") {
  Device device(each_schedule());
  const Type type = Type::float32;
  const int64_t n = 150;
  for (const Uplo uplo : {Uplo::upper, Uplo::lower}) {
    const Triangle triangle(type, n, uplo);
    Values values = Random(2).integers(type, n);
    values[n / 2] = infinity;
    const Array a(device, type, triangle.stored), x(device, type, values);
    columns::trmv(device.queue, uplo, Op::none, Diag::non_unit, n, a, n, x, 1);
    CHECK(x.holds_exactly(product(type, n, triangle, values)));
  }
}

TEST_CASE("an infinity in a solve leaves the earlier unknowns alone", "[level2][level3][infinities]") {
  Device device(each_schedule());
  const Type type = Type::float32;
  const int64_t n = 150;
  const Triangle triangle(type, n, Uplo::lower);
  Values unknowns = Random(2).integers(type, n);
  unknowns.back() = infinity;
  const Elements unit = [&](int64_t row, int64_t column) { return row == column ? 1 : triangle(row, column); };
  const Values right_side = product(type, n, unit, unknowns);
  const Array a(device, type, triangle.stored), x(device, type, right_side), b(device, type, right_side);
  columns::trsv(device.queue, Uplo::lower, Op::none, Diag::unit, n, a, n, x, 1);
  CHECK(x.holds_exactly(unknowns));
  columns::trsm(device.queue, Side::left, Uplo::lower, Op::none, Diag::unit, n, 1, 1, a, n, b, n);
  CHECK(b.holds_exactly(unknowns));
}

TEMPLATE_TEST_CASE("a factor of 1 leaves complex infinities as they are", "[level1][infinities]", ComplexFloat,
                   ComplexDouble) {
  const Type type = *type_of<TestType>();
  Device device(each_schedule());
  device.require(type);
  const Values values{{infinity, 1}, {2, -infinity}, {nan, 3}};
  const Array x(device, type, values), ones(device, type, {1, 1, 1});
  blas::scal(device.queue, 3, host_scalar(type, 1), x, 1);
  blas::scal(device.queue, 3, ones, x, 1);
  CHECK(x.is_unchanged());
  blas::axpby(device.queue, 3, host_scalar(type, 2), ones, 1, host_scalar(type, 1), x, 1);
  CHECK(x.holds_exactly({{infinity, 1}, {4, -infinity}, {nan, 3}}));
}

}  // namespace kiln::test

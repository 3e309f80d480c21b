// Each function reaches the right routine with the right arguments. The arithmetic has its own tests.
#include "api/clblas/front.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

constexpr int64_t n = 37;

// Two vectors of small integers, with different offsets and increments.
struct Vectors : Clblas {
  Vectors(Type type, int64_t incx, int64_t incy)
      : Clblas(type),
        xs(Random(1).integers(type, n)),
        ys(Random(2).integers(type, n)),
        x(*this, type, Shape::vector(n, incx), xs, {.offset = 3}),
        y(*this, type, Shape::vector(n, incy), ys, {.offset = 6}) {}

  Array result(Type type) { return Array::blank(*this, type, {}, {.offset = 1}); }

  Values xs;
  Values ys;
  Array x;
  Array y;
};

// Turning both vectors round would pair the same elements, so the signs differ.
Vectors opposed_vectors(Type type) {
  const int sign = GENERATE(1, -1);
  return {type, 2L * sign, -3L * sign};
}

Expectation combination(Number alpha, const Values& x, Number beta, const Values& y) {
  return exactly(reference::axpby(Type::complex_float64, alpha, x, beta, y));
}

TEST_CASE("clblas does not look at the access flags of a buffer", "[clblas]") {
  Vectors v(Type::float32, 1, 1);
  const boost::compute::buffer fixed(v.context, n * sizeof(float), CL_MEM_READ_ONLY);
  CHECK(clblasScopy(n, VECTOR(v.x), fixed.get(), 0, 1, ON(v)) == clblasSuccess);
  v.queue.finish();
}

PRECISIONS_CASE("clblas swap", "[clblas]") {
  Vectors v = opposed_vectors(type);
  const auto swap = form_for(type, clblasSswap, clblasDswap, clblasCswap, clblasZswap);
  REQUIRE(swap(n, VECTOR(v.x), VECTOR(v.y), ON(v)) == clblasSuccess);
  CHECK(v.x.holds_exactly(v.ys));
  CHECK(v.y.holds_exactly(v.xs));
}

PRECISIONS_CASE("clblas copy", "[clblas]") {
  Vectors v = opposed_vectors(type);
  const auto copy = form_for(type, clblasScopy, clblasDcopy, clblasCcopy, clblasZcopy);
  REQUIRE(copy(n, VECTOR(v.x), VECTOR(v.y), ON(v)) == clblasSuccess);
  CHECK(v.x.is_unchanged());
  CHECK(v.y.holds_exactly(v.xs));
}

PRECISIONS_CASE("clblas scal scales only an ascending vector", "[clblas]") {
  Vectors v(type, 2, -3);
  const auto check = [&](auto scal, Number alpha) {
    const Array x(v, type, v.x.shape(), v.xs, {.offset = 3});
    REQUIRE(scal(n, AnyScalar{alpha}, VECTOR(x), ON(v)) == clblasSuccess);
    CHECK(x.holds(combination(alpha, v.xs, 0, v.xs)));
    REQUIRE(scal(n, AnyScalar{alpha}, VECTOR(v.y), ON(v)) == clblasSuccess);
    CHECK(v.y.is_unchanged());
  };
  // In double, this has digits that a float would lose.
  const Number alpha = rounded(type, {3 + 0x1p-40L, -2});
  check(form_for(type, clblasSscal, clblasDscal, clblasCscal, clblasZscal), alpha);
  if (type == Type::complex_float32) check(clblasCsscal, alpha.real());
  if (type == Type::complex_float64) check(clblasZdscal, alpha.real());
}

PRECISIONS_CASE("clblas axpy", "[clblas]") {
  Vectors v = opposed_vectors(type);
  const Number alpha = rounded(type, {3 + 0x1p-40L, -2});
  const auto axpy = form_for(type, clblasSaxpy, clblasDaxpy, clblasCaxpy, clblasZaxpy);
  REQUIRE(axpy(n, AnyScalar{alpha}, VECTOR(v.x), VECTOR(v.y), ON(v)) == clblasSuccess);
  CHECK(v.x.is_unchanged());
  CHECK(v.y.holds(combination(alpha, v.xs, 1, v.ys)));
}

PRECISIONS_CASE("clblas dot, dotu and dotc", "[clblas]") {
  Vectors v = opposed_vectors(type);
  const auto check = [&](auto dot, const Values& xs) {
    const Array result = v.result(type);
    REQUIRE(dot(n, AT(result), VECTOR(v.x), VECTOR(v.y), nullptr, ON(v)) == clblasSuccess);
    CHECK(result.holds_exactly({reference::dot(xs, v.ys).in(type).value}));
  };
  check(form_for(type, clblasSdot, clblasDdot, clblasCdotu, clblasZdotu), v.xs);
  if (type == Type::complex_float32) check(clblasCdotc, reference::conjugated(v.xs));
  if (type == Type::complex_float64) check(clblasZdotc, reference::conjugated(v.xs));
}

PRECISIONS_CASE("clblas nrm2, asum and iamax store 0 for a descending vector", "[clblas]") {
  Vectors v(type, 2, -3);
  v.xs.at(20) = v.xs.at(30) = -7;
  const Array x(v, type, v.x.shape(), v.xs, {.offset = 3});
  const auto check = [&](auto reduce, Type result_type, const Expected& expected) {
    const Array result = v.result(result_type);
    REQUIRE(reduce(n, AT(result), VECTOR(x), nullptr, ON(v)) == clblasSuccess);
    CHECK(result.holds({expected}));
    REQUIRE(reduce(n, AT(result), VECTOR(v.y), nullptr, ON(v)) == clblasSuccess);
    CHECK(result.holds_exactly({0}));
  };
  check(form_for(type, clblasSnrm2, clblasDnrm2, clblasScnrm2, clblasDznrm2), real_type(type),
        reference::nrm2(type, v.xs));
  check(form_for(type, clblasSasum, clblasDasum, clblasScasum, clblasDzasum), real_type(type),
        reference::asum(type, v.xs));
  check(form_for(type, clblasiSamax, clblasiDamax, clblasiCamax, clblasiZamax), Type::uint32, {21});
}

TEST_CASE("clblas iamax of zeros is 1", "[clblas]") {
  Clblas device;
  const Array x(device, Type::float32, Shape::vector(n, 2), Values(n));
  const Array result = Array::blank(device, Type::uint32);
  REQUIRE(clblasiSamax(n, AT(result), VECTOR(x), nullptr, ON(device)) == clblasSuccess);
  CHECK(result.holds_exactly({1}));
}

TEST_CASE("clblas leaves a scratch buffer of any size alone", "[clblas]") {
  Vectors v(Type::float32, 2, -3);
  const Array scratch = Array::blank(v, Type::float32, {}, {.guard = GENERATE(0, 100)});
  const Array result = v.result(Type::float32);
  CHECK(clblasSdot(n, AT(result), VECTOR(v.x), VECTOR(v.y), scratch.buffer(), ON(v)) == clblasSuccess);
  for (const auto reduce : {clblasSnrm2, clblasSasum, clblasiSamax}) {
    CHECK(reduce(n, AT(result), VECTOR(v.x), scratch.buffer(), ON(v)) == clblasSuccess);
  }
  CHECK(scratch.is_unchanged());
}

PRECISIONS_CASE("clblas rot", "[clblas]") {
  Vectors v = opposed_vectors(type);
  const Number c = rounded(type, 0.5L + 0x1p-40L);
  const Number s = 0.25;
  const auto rot = form_for(type, clblasSrot, clblasDrot, clblasCsrot, clblasZdrot);
  REQUIRE(rot(n, VECTOR(v.x), VECTOR(v.y), AnyScalar{c}, AnyScalar{s}, ON(v)) == clblasSuccess);
  CHECK(v.x.holds(combination(c, v.xs, s, v.ys)));
  CHECK(v.y.holds(combination(-s, v.xs, c, v.ys)));
}

REAL_PRECISIONS_CASE("clblas rotm", "[clblas]") {
  Vectors v = opposed_vectors(type);
  const Array param(v, type, Values{-1, 2, 3, 4, 5}, {.offset = 2});
  REQUIRE(form_for(type, clblasSrotm, clblasDrotm)(n, VECTOR(v.x), VECTOR(v.y), AT(param), ON(v)) == clblasSuccess);
  CHECK(v.x.holds(combination(2, v.xs, 4, v.ys)));
  CHECK(v.y.holds(combination(3, v.xs, 5, v.ys)));
  CHECK(param.is_unchanged());
}

PRECISIONS_CASE("clblas rotg", "[clblas]") {
  Clblas device(type);
  const Array a(device, type, Values{3}, {.offset = 1});
  const Array b(device, type, Values{is_complex(type) ? Number(0, 4) : 4}, {.offset = 2});
  const Array c = Array::blank(device, real_type(type), {}, {.offset = 3});
  const Array s = Array::blank(device, type, {}, {.offset = 4});
  const auto rotg = form_for(type, clblasSrotg, clblasDrotg, clblasCrotg, clblasZrotg);
  REQUIRE(rotg(AT(a), AT(b), AT(c), AT(s), ON(device)) == clblasSuccess);
  CHECK(a.holds({nearly(type, 5, 8)}));
  CHECK(b.holds({is_complex(type) ? Expected{{0, 4}} : nearly(type, 1 / 0.6L, 8)}));
  CHECK(c.holds({nearly(type, 0.6L, 8)}));
  CHECK(s.holds({nearly(type, is_complex(type) ? Number(0, -0.8L) : 0.8L, 8)}));
}

REAL_PRECISIONS_CASE("clblas rotmg", "[clblas]") {
  Clblas device(type);
  const Array d1(device, type, Values{3}, {.offset = 1});
  const Array d2(device, type, Values{6}, {.offset = 2});
  const Array x1(device, type, Values{4}, {.offset = 3});
  const Array y1(device, type, Values{2}, {.offset = 4});
  const Array param(device, type, Values{9, 9, 9, 9, 9}, {.offset = 5});
  const auto rotmg = form_for(type, clblasSrotmg, clblasDrotmg);
  REQUIRE(rotmg(AT(d1), AT(d2), AT(x1), AT(y1), AT(param), ON(device)) == clblasSuccess);
  // h21 = -y1 / x1 and h12 = d2 y1 / (d1 x1), so the determinant is 1.5. The flag 0 implies the diagonal.
  CHECK(param.holds({{0}, {9}, nearly(type, -0.5, 8), nearly(type, 1, 8), {9}}));
  CHECK(d1.holds({nearly(type, 2, 8)}));
  CHECK(d2.holds({nearly(type, 4, 8)}));
  CHECK(x1.holds({nearly(type, 6, 8)}));
  CHECK(y1.is_unchanged());
}

}  // namespace
}  // namespace kiln::test

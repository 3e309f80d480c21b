#include "api/clblas/problem.hpp"
#include "support/reference.hpp"

namespace kiln::test::front {
namespace {

constexpr int64_t m = 5;
constexpr int64_t n = 7;
constexpr int64_t k = 3;

// Stores `values` as the matrix that a routine sees after `transpose`.
Array stored(Device& device, Type type, clblasOrder order, clblasTranspose transpose, int64_t rows, int64_t columns,
             const Values& values, int64_t padding) {
  const Shape shape = Shape::matrix(rows, columns, order == clblasRowMajor ? Layout::row_major : Layout::column_major,
                                    transpose == clblasNoTrans ? Op::none : Op::transpose, padding);
  return {
      device, type, shape, transpose == clblasConjTrans ? reference::conjugated(values) : values, {.offset = padding}};
}

PRECISIONS_CASE("clblas gemm in both orders, with every transpose", "[clblas]") {
  Clblas device(type);
  Random random;
  const Values as = random.values(type, m * k);
  const Values bs = random.values(type, k * n);
  const Values cs = random.values(type, m * n);
  const Number alpha = random.value(type);
  const Number beta = random.value(type);
  const Expectation expected = reference::gemm(type, {m, n, k}, alpha, as, bs, beta, cs);
  const auto gemm = form_for(type, clblasSgemm, clblasDgemm, clblasCgemm, clblasZgemm);

  for (const clblasOrder order : {clblasRowMajor, clblasColumnMajor}) {
    for (const clblasTranspose transa : {clblasNoTrans, clblasTrans, clblasConjTrans}) {
      for (const clblasTranspose transb : {clblasNoTrans, clblasTrans, clblasConjTrans}) {
        CAPTURE(order, transa, transb);
        const Array a = stored(device, type, order, transa, m, k, as, 1);
        const Array b = stored(device, type, order, transb, k, n, bs, 2);
        const Array c = stored(device, type, order, clblasNoTrans, m, n, cs, 6);
        REQUIRE(gemm(order, transa, transb, m, n, k, AnyScalar{alpha}, MATRIX(a), MATRIX(b), AnyScalar{beta}, MATRIX(c),
                     ON(device)) == clblasSuccess);
        CHECK(c.holds(expected));
      }
    }
  }
}

TEST_CASE("clblas gemm with K = 0 scales C and ignores A and B", "[clblas]") {
  Clblas device;
  const clblasOrder order = GENERATE(clblasRowMajor, clblasColumnMajor);
  const Array c = stored(device, Type::float32, order, clblasNoTrans, 2, 3, {1, 2, 3, 4, 5, 6}, 1);
  REQUIRE(clblasSgemm(order, clblasNoTrans, clblasNoTrans, 2, 3, 0, 1, nullptr, SIZE_MAX, 0, nullptr, 0, SIZE_MAX, -2,
                      MATRIX(c), ON(device)) == clblasSuccess);
  CHECK(c.holds_exactly({-2, -4, -6, -8, -10, -12}));
}

TEST_CASE("clblas gemm takes a leading dimension of 0 for a single column", "[clblas]") {
  Clblas device;
  const Array a(device, Type::float32, {1, 2, 3, 4});
  const Array b(device, Type::float32, {10, 1});
  const Array c = Array::blank(device, Type::float32, Shape::vector(2));
  REQUIRE(clblasSgemm(clblasColumnMajor, clblasNoTrans, clblasNoTrans, 2, 1, 2, 1, AT(a), 2, AT(b), 0, 0, AT(c), 0,
                      ON(device)) == clblasSuccess);
  CHECK(c.holds_exactly({13, 24}));
}

PRECISIONS_CASE("clblas symm and hemm", "[clblas]") {
  Problem p(type);
  const auto check = [&](auto function, clblasTranspose mirror) {
    const Dense as = p.mirrored(p.side == clblasLeft ? m : n, mirror);
    const Dense bs = p.general(m, n);
    const Dense cs = p.general(m, n);
    const Array a = p.matrix(as, p.triangle());
    const Array b = p.matrix(bs);
    const Array c = p.matrix(cs);
    REQUIRE(function(p.order, p.side, p.uplo, m, n, AnyScalar{p.alpha}, AT(a), p.ld(as), AT(b), p.ld(bs),
                     AnyScalar{p.beta}, AT(c), p.ld(cs), ON(p)) == clblasSuccess);
    CHECK(c.holds_exactly(p.image(p.alpha * (p.side == clblasLeft ? as * bs : bs * as) + p.beta * cs)));
  };
  check(ALL_FORMS(symm), clblasTrans);
  check(FORMS(symm, hemm), clblasConjTrans);
}

PRECISIONS_CASE("clblas trmm, and the trsm that undoes it", "[clblas]") {
  Problem p(type);
  const Dense as = p.solvable(p.side == clblasLeft ? m : n);
  const Dense bs = p.general(m, n);
  const Dense applied = p.as_triangular(p.triangle(), as);
  const Array a = p.matrix(as, p.triangle());
  const Array b = p.matrix(bs);
  const auto call = [&](auto function, Number alpha) {
    return function(p.order, p.side, p.uplo, p.trans, p.diag, m, n, AnyScalar{alpha}, AT(a), p.ld(as), AT(b), p.ld(bs),
                    ON(p));
  };
  REQUIRE(call(ALL_FORMS(trmm), p.alpha) == clblasSuccess);
  CHECK(b.holds_exactly(p.image(p.alpha * (p.side == clblasLeft ? applied * bs : bs * applied))));
  REQUIRE(call(ALL_FORMS(trsm), p.beta) == clblasSuccess);
  CHECK(b.holds_exactly(p.image(p.alpha * p.beta * bs)));
}

PRECISIONS_CASE("clblas rank-k and rank-2k updates, also with K = 0", "[clblas]") {
  Problem p(type);
  const auto check = [&](auto rank_k, auto rank_2k, clblasTranspose mirror) {
    CAPTURE(mirror);
    const clblasTranspose trans = p.trans == clblasNoTrans ? p.trans : mirror;
    const Number alpha = mirror == clblasTrans ? p.alpha : p.alpha.real();
    const Number beta = mirror == clblasTrans ? p.beta : p.beta.real();
    const Dense as = p.general(n, k);
    const Dense bs = p.general(n, k);
    Dense cs = p.mirrored(n, mirror);
    const Array a = p.matrix(op(trans, as));
    const Array b = p.matrix(op(trans, bs));
    const Array c = p.matrix(cs, p.triangle());
    const int64_t ld = p.ld(op(trans, as));
    const auto update = [&](const Dense& term, auto function, auto... factors) {
      REQUIRE(function(p.order, p.uplo, trans, n, factors..., AnyScalar{beta}, AT(c), p.ld(cs), ON(p)) ==
              clblasSuccess);
      cs = term + beta * cs;
      CHECK(c.holds_exactly(p.image(cs, p.triangle())));
    };
    const Dense half = p.alpha * as * op(mirror, bs);
    update(alpha * as * op(mirror, as), rank_k, k, AnyScalar{alpha}, AT(a), ld);
    update(half + op(mirror, half), rank_2k, k, AnyScalar{p.alpha}, AT(a), ld, AT(b), ld);
    update({n, n}, rank_k, 0, AnyScalar{alpha}, nullptr, 0, 0);
    update({n, n}, rank_2k, 0, AnyScalar{alpha}, nullptr, 0, 0, nullptr, 0, 0);
  };
  check(ALL_FORMS(syrk), ALL_FORMS(syr2k), clblasTrans);
  check(FORMS(syrk, herk), FORMS(syr2k, her2k), clblasConjTrans);
}

}  // namespace
}  // namespace kiln::test::front

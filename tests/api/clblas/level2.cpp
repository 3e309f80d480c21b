// Each function reaches the right routine with the right arguments. The arithmetic has its own tests.
#include "api/clblas/problem.hpp"

namespace kiln::test::front {
namespace {

constexpr int64_t m = 5;
constexpr int64_t n = 7;
constexpr int64_t k = 2;

PRECISIONS_CASE("clblas matrix-vector products", "[clblas]") {
  Problem p(type);
  const AnyScalar alpha{p.alpha};
  const AnyScalar beta{p.beta};
  const auto check = [&](const Dense& as, const Storage& storage, const Dense& applied, auto call) {
    CAPTURE(storage.format, as.rows);
    const Dense xs = p.general(applied.columns, 1);
    const Dense ys = p.general(applied.rows, 1);
    const Array y = p.vector(ys, -3);
    REQUIRE(call(p.matrix(as, storage), p.ld(as, storage), p.vector(xs, 2), y) == clblasSuccess);
    CHECK(y.holds_exactly((p.alpha * applied * xs + p.beta * ys).values));
  };
#define PRODUCT(function, ...)                                                        \
  [&](const Array& a, [[maybe_unused]] int64_t lda, const Array& x, const Array& y) { \
    return function(p.order, __VA_ARGS__, VECTOR(x), beta, VECTOR(y), ON(p));         \
  }

  const Dense general = p.general(m, n);
  const Storage band{Storage::band, 1, k};
  check(general, {}, op(p.trans, general), PRODUCT(ALL_FORMS(gemv), p.trans, m, n, alpha, AT(a), lda));
  check(general, band, op(p.trans, within(band, general)),
        PRODUCT(ALL_FORMS(gbmv), p.trans, m, n, 1, k, alpha, AT(a), lda));

  const Dense square = p.mirrored(n);
  check(square, p.triangle(), square, PRODUCT(FORMS(symv, hemv), p.uplo, n, alpha, AT(a), lda));
  check(square, p.triangle(Storage::band, k), within({Storage::band, k, k}, square),
        PRODUCT(FORMS(sbmv, hbmv), p.uplo, n, k, alpha, AT(a), lda));
  check(square, p.triangle(Storage::packed), square, PRODUCT(FORMS(spmv, hpmv), p.uplo, n, alpha, AT(a)));
}

PRECISIONS_CASE("clblas triangular products, and the solves that undo them", "[clblas]") {
  Problem p(type);
  const Dense as = p.solvable(n);
  const Dense xs = p.general(n, 1);
  const Array x = p.vector(xs, 2);
  const auto check = [&](const Storage& storage, auto multiply, auto solve, auto... matrix) {
    CAPTURE(storage.format);
    REQUIRE(multiply(p.order, p.uplo, p.trans, p.diag, n, matrix..., VECTOR(x), nullptr, ON(p)) == clblasSuccess);
    CHECK(x.holds_exactly((p.as_triangular(storage, as) * xs).values));
    REQUIRE(solve(p.order, p.uplo, p.trans, p.diag, n, matrix..., VECTOR(x), ON(p)) == clblasSuccess);
    CHECK(x.holds_exactly(xs.values));
  };
  const Storage band = p.triangle(Storage::band, k);
  const Array a = p.matrix(as, p.triangle());
  const Array ab = p.matrix(as, band);
  const Array ap = p.matrix(as, p.triangle(Storage::packed));
  check(p.triangle(), ALL_FORMS(trmv), ALL_FORMS(trsv), AT(a), p.ld(as));
  check(band, ALL_FORMS(tbmv), ALL_FORMS(tbsv), k, AT(ab), p.ld(as, band));
  check(p.triangle(Storage::packed), ALL_FORMS(tpmv), ALL_FORMS(tpsv), AT(ap));
}

PRECISIONS_CASE("clblas rank-1 and rank-2 updates", "[clblas]") {
  Problem p(type);
  const AnyScalar alpha{p.alpha};
  const auto check = [&](const Dense& as, const Storage& storage, const Dense& update, auto function, auto... leading) {
    CAPTURE(storage.format, as.rows, sizeof...(leading));
    const Array a = p.matrix(as, storage);
    REQUIRE(function(a, p.ld(as), leading...) == clblasSuccess);
    CHECK(a.holds_exactly(p.image(as + update, storage)));
  };
  const auto full = [&](auto form) {
    return [&p, form](const Array& a, int64_t lda, auto... leading) {
      return form(p.order, leading..., AT(a), lda, ON(p));
    };
  };
  const auto packed = [&](auto form) {
    return [&p, form](const Array& a, int64_t, auto... leading) { return form(p.order, leading..., AT(a), ON(p)); };
  };
  const Dense ws = p.general(m, 1);
  const Dense xs = p.general(n, 1);
  const Dense ys = p.general(n, 1);
  const Array w = p.vector(ws, 2);
  const Array x = p.vector(xs, 2);
  const Array y = p.vector(ys, -3);

  check(p.general(m, n), {}, p.alpha * ws * op(clblasTrans, ys), full(FORMS(ger, geru)), m, n, alpha, VECTOR(w),
        VECTOR(y));
  check(p.general(m, n), {}, p.alpha * ws * op(clblasConjTrans, ys), full(FORMS(ger, gerc)), m, n, alpha, VECTOR(w),
        VECTOR(y));

  const Dense rank1 = Number(p.alpha.real()) * xs * op(clblasConjTrans, xs);
  const Dense half = p.alpha * xs * op(clblasConjTrans, ys);
  const Dense rank2 = half + op(clblasConjTrans, half);
  const Dense as = p.mirrored(n);
  check(as, p.triangle(), rank1, full(FORMS(syr, her)), p.uplo, n, alpha, VECTOR(x));
  check(as, p.triangle(Storage::packed), rank1, packed(FORMS(spr, hpr)), p.uplo, n, alpha, VECTOR(x));
  check(as, p.triangle(), rank2, full(FORMS(syr2, her2)), p.uplo, n, alpha, VECTOR(x), VECTOR(y));
  check(as, p.triangle(Storage::packed), rank2, packed(FORMS(spr2, hpr2)), p.uplo, n, alpha, VECTOR(x), VECTOR(y));
}

}  // namespace
}  // namespace kiln::test::front

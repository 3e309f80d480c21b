#include "api/clblas/front.hpp"
#include "support/reference.hpp"

namespace kiln::test {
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

}  // namespace
}  // namespace kiln::test

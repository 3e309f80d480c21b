#include "api/c/forms.hpp"
#include "support/reference.hpp"

namespace kiln::test::c {
namespace {

constexpr Type S = Type::float32, C = Type::complex_float32;
constexpr int m = 5, n = 3, k = 4;
constexpr Number alpha{2, -1}, beta{-1, 3};

// Matrices of rows x columns, whose element (row, column) is element(row, column, the index of the entry's first).
Values tabulated(int rows, int columns, const std::function<Number(int, int, int)>& element) {
  Values values(std::size_t{1} * rows * columns * Batch::count);
  for (int i = 0; i < std::ssize(values); ++i)
    values[i] = element(i % rows, i / rows % columns, i - i % (rows * columns));
  return values;
}

TEST_CASE("C gemv has all its forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const Values op_a = batch.draw(C, m * n), x = batch.draw(C, n), old_y = batch.draw(C, m);
    const auto y = batch.vectors(C, old_y, -2);
    REQUIRE(batch.run(FORMS_OF(kilnblasCgemv), KILNBLAS_OP_C, n, m, batch.scalar(C, alpha),
                      batch.matrices(C, reference::conjugated(op_a), m, n, Op::transpose), batch.vectors(C, x, 3),
                      batch.scalar(C, beta), y));
    CHECK(y.holds(exactly(reference::gemm(C, {m, 1, n}, alpha, op_a, x, beta, old_y))));
  });
}

TEST_CASE("C ger, geru and gerc have all their forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const auto check = [&](const auto& forms, Type type, bool conjugates) {
      const Values x = batch.draw(type, m), y = batch.draw(type, n), old_a = batch.draw(type, m * n);
      const auto a = batch.matrices(type, old_a, m, n);
      REQUIRE(
          batch.run(forms, m, n, batch.scalar(type, alpha), batch.vectors(type, x, 2), batch.vectors(type, y, -3), a));
      CHECK(a.holds(exactly(reference::gemm(type, {m, n, 1}, rounded(type, alpha), x,
                                            conjugates ? reference::conjugated(y) : y, 1, old_a))));
    };
    check(FORMS_OF(kilnblasSger), S, false);
    check(FORMS_OF(kilnblasCgeru), C, false);
    check(FORMS_OF(kilnblasCgerc), C, true);
  });
}

TEST_CASE("C gemm has all its forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const Values a = batch.draw(C, m * k), op_b = batch.draw(C, k * n), old_c = batch.draw(C, m * n);
    const auto c = batch.matrices(C, old_c, m, n);
    REQUIRE(batch.run(FORMS_OF(kilnblasCgemm), KILNBLAS_OP_N, KILNBLAS_OP_T, m, n, k, batch.scalar(C, alpha),
                      batch.matrices(C, a, m, k), batch.matrices(C, op_b, k, n, Op::transpose), batch.scalar(C, beta),
                      c));
    CHECK(c.holds(exactly(reference::gemm(C, {m, n, k}, alpha, a, op_b, beta, old_c))));
  });
}

TEST_CASE("C syrk and herk have all their forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const auto check = [&](const auto& forms, bool is_hermitian) {
      const Type factors = is_hermitian ? S : C;
      const Values a = batch.draw(C, n * k), old_c = batch.draw(S, n * n);
      const Values turned =
          tabulated(k, n, [&](int row, int column, int first) { return a[first + column + row * n]; });
      const Expectation full =
          reference::gemm(C, {n, n, k}, rounded(factors, alpha), a,
                          is_hermitian ? reference::conjugated(turned) : turned, rounded(factors, beta), old_c);
      const auto c = batch.matrices(C, old_c, n, n);
      REQUIRE(batch.run(forms, KILNBLAS_FILL_MODE_LOWER, KILNBLAS_OP_N, n, k, batch.scalar(factors, alpha),
                        batch.matrices(C, a, n, k), batch.scalar(factors, beta), c));
      CHECK(c.holds_exactly(tabulated(n, n, [&](int row, int column, int first) {
        const int i = first + row + column * n;
        return row < column ? old_c[i] : full[i].value;
      })));
    };
    check(FORMS_OF(kilnblasCsyrk), false);
    check(FORMS_OF(kilnblasCherk), true);
  });
}

TEST_CASE("C trsm has all its forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const Values full = batch.draw(C, m * m), x = batch.draw(C, m * n);
    const auto triangle = [&](Number diagonal, Number above) {
      return tabulated(m, m, [&](int row, int column, int first) {
        return row > column ? full[first + row + column * m] : row == column ? diagonal : above;
      });
    };
    const Expectation product = reference::gemm(C, {m, n, m}, 1, triangle(1, 0), x, 0, x);
    const auto b = batch.matrices(
        C, tabulated(m, n, [&](int row, int column, int first) { return product[first + row + column * m].value; }), m,
        n);
    REQUIRE(batch.run(FORMS_OF(kilnblasCtrsm), KILNBLAS_SIDE_LEFT, KILNBLAS_FILL_MODE_LOWER, KILNBLAS_OP_N,
                      KILNBLAS_DIAG_UNIT, m, n, batch.scalar(C, alpha), batch.matrices(C, triangle(nan, nan), m, m),
                      b));
    CHECK(b.holds(exactly(reference::axpby(C, alpha, x, 0, x))));
  });
}

}  // namespace
}  // namespace kiln::test::c

#include <fmt/format.h>

#include "batches/entries.hpp"
#include "support/reference.hpp"
#include "support/rounds.hpp"

namespace kiln::test {
namespace {

using reference::Sizes;

constexpr Layout by_columns = Layout::column_major, by_rows = Layout::row_major;
constexpr Op none = Op::none, transpose = Op::transpose, adjoint = Op::conjugate_transpose;

// Calls visit(row, column, value) for each element of each matrix.
void for_each_element(Values& values, int64_t rows, int64_t columns,
                      const std::function<void(int64_t, int64_t, Number&)>& visit) {
  for (int64_t i = 0; i < std::ssize(values); ++i) visit(i % rows, i / rows % columns, values[i]);
}

Values transposed(const Values& values, int64_t rows, int64_t columns) {
  Values turned(values.size());
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    const int64_t within = i % (rows * columns);
    turned[i - within + within / rows + within % rows * columns] = values[i];
  }
  return turned;
}

bool is_outside(Uplo uplo, int64_t row, int64_t column) { return uplo == Uplo::lower ? row < column : row > column; }

// Each check is one call on small integers, whose result is exact in any order.
class MatrixBatches {
 public:
  MatrixBatches(Configuration configuration, Type type, Naming naming = Naming::stride)
      : device_(configuration),
        type_(type),
        naming_(naming),
        alpha_(rounded(type, {2, -1})),
        beta_(rounded(type, {-1, 3})) {
    device_.require(type);
  }

  void gemv(Sizes sizes, int64_t batch, Op op, int64_t inc = 1) {
    const auto [m, n, k] = sizes;
    INFO(fmt::format("gemv: {} of {} x {}, op {}, inc {}", batch, m, k, static_cast<int>(op), inc));
    const Values op_a = draw(m * k * batch), old_x = draw(k * batch), old_y = draw(m * batch);
    const Entries a = matrices(m, k, batch, op_a, by_columns, op), x = vectors(k, batch, old_x, inc);
    const Entries y = vectors(m, batch, old_y, -inc);
    blas::gemv_batch(device_.queue, by_columns, op, op == none ? m : k, op == none ? k : m, scalar(alpha_), a, a.ld(),
                     a.stride(), x, x.inc(), x.stride(), scalar(beta_), y, y.inc(), y.stride(), batch);
    CHECK(y.holds(exactly(reference::gemm(type_, {m, 1, k}, alpha_, op_a, old_x, beta_, old_y))));
  }

  void gerc(Sizes sizes, int64_t batch, Layout layout) {
    const auto [m, n, k] = sizes;
    INFO(fmt::format("ger: {} of {} x {}", batch, m, n));
    const Values old_x = draw(m * batch), old_y = draw(n * batch), old_a = draw(m * n * batch);
    const Entries x = vectors(m, batch, old_x, 1), y = vectors(n, batch, old_y, -2);
    const Entries a = matrices(m, n, batch, old_a, layout);
    (is_complex(type_) ? blas::gerc_batch : blas::ger_batch)(device_.queue, layout, m, n, scalar(alpha_), x, x.inc(),
                                                             x.stride(), y, y.inc(), y.stride(), a, a.ld(), a.stride(),
                                                             batch, {});
    CHECK(a.holds(exactly(reference::gemm(type_, {m, n, 1}, alpha_, old_x, reference::conjugated(old_y), 1, old_a))));
  }

  void gemm(Sizes sizes, int64_t batch, Op transa = none, Op transb = none, int64_t padding = 1) {
    const auto [m, n, k] = sizes;
    INFO(fmt::format("gemm: {} of {} x {} x {}, ops {} {}", batch, m, n, k, static_cast<int>(transa),
                     static_cast<int>(transb)));
    const Values op_a = draw(m * k * batch), op_b = draw(k * n * batch), old_c = draw(m * n * batch);
    const Entries a = matrices(m, k, batch, op_a, by_columns, transa, padding);
    const Entries b = matrices(k, n, batch, op_b, by_columns, transb, padding);
    const Entries c = matrices(m, n, batch, old_c, by_columns, none, padding);
    blas::gemm_batch(device_.queue, by_columns, transa, transb, m, n, k, scalar(alpha_), a, a.ld(), a.stride(), b,
                     b.ld(), b.stride(), scalar(beta_), c, c.ld(), c.stride(), batch);
    CHECK(c.holds(exactly(reference::gemm(type_, sizes, alpha_, op_a, op_b, beta_, old_c))));
  }

  // syrk for real types.
  void herk(int64_t n, int64_t k, int64_t batch, Uplo uplo) {
    INFO(fmt::format("herk: {} of {} x {}", batch, n, k));
    const Values old_a = draw(n * k * batch), old_c = draw(n * n * batch);
    const Entries a = matrices(n, k, batch, old_a), c = matrices(n, n, batch, old_c);
    (is_complex(type_) ? blas::herk_batch : blas::syrk_batch)(device_.queue, by_columns, uplo, none, n, k, 2, a, a.ld(),
                                                              a.stride(), -1, c, c.ld(), c.stride(), batch, {});
    const Expectation full =
        reference::gemm(type_, {n, n, k}, 2, old_a, reference::conjugated(transposed(old_a, n, k)), -1, old_c);
    Values expected = old_c;
    for_each_element(expected, n, n, [&](int64_t row, int64_t column, Number& value) {
      if (!is_outside(uplo, row, column)) value = full[&value - expected.data()].value;
      if (row == column) value.imag(0);
    });
    CHECK(c.holds_exactly(expected));
  }

  // B is made from the solution. `uplo` is that of op(A).
  void trsm(Sizes sizes, int64_t batch, Side side, Uplo uplo, Op op, Diag diag) {
    const auto [m, n, k] = sizes;
    INFO(fmt::format("trsm: {} of {} x {}, side {}, uplo {}, op {}", batch, m, n, static_cast<int>(side),
                     static_cast<int>(uplo), static_cast<int>(op)));
    const int64_t order = side == Side::left ? m : n;
    Values op_a = draw(order * order * batch), solution = draw(m * n * batch), stored = op_a, old_b;
    for_each_element(op_a, order, order, [&](int64_t row, int64_t column, Number& value) {
      if (row == column) value = diag == Diag::unit ? 1 : value.real();
      if (is_outside(uplo, row, column)) value = 0;
      const bool is_unused = is_outside(uplo, row, column) || (row == column && diag == Diag::unit);
      stored[&value - op_a.data()] = is_unused ? Number(nan, nan) : value;
    });
    const bool is_left = side == Side::left;
    for (const Expected& element :
         reference::gemm(type_, {m, n, order}, 0.5, is_left ? op_a : solution, is_left ? solution : op_a, 0, solution))
      old_b.push_back(element.value);

    const Entries a = matrices(order, order, batch, stored, by_columns, op), b = matrices(m, n, batch, old_b);
    blas::trsm_batch(device_.queue, by_columns, side, (uplo == Uplo::lower) == (op == none) ? Uplo::lower : Uplo::upper,
                     op, diag, m, n, 2, a, a.ld(), a.stride(), b, b.ld(), b.stride(), batch);
    CHECK(b.holds_exactly(solution));
  }

  void solves() {
    const int64_t enough = int64_t{64} * device_.capabilities().compute_units;
    for (const Sizes sizes : {Sizes{1, 3}, {8, 8}, {13, 5}, {32, 33}, {70, 19}}) {
      const int64_t batch = enough / sizes.n + 1;
      trsm(sizes, batch, Side::left, Uplo::lower, none, Diag::non_unit);
      trsm(sizes, batch, Side::left, Uplo::upper, adjoint, Diag::unit);
      trsm({sizes.n, sizes.m}, batch, Side::right, Uplo::lower, none, Diag::non_unit);
    }
    trsm({70, 3}, 2, Side::left, Uplo::upper, none, Diag::non_unit);
  }

  void matvecs() {
    for (const Op op : {none, adjoint}) {
      gemv({8, 1, 8}, 301, op);
      gemv({37, 1, 70}, 9, op, 2);
      gemv({3, 1, 40'000}, 2, op);
      gemv({700, 1, 5}, 3, op);
    }
  }

  void outer_products() {
    gerc({8, 8}, 301, by_columns);
    gerc({300, 3}, 5, by_columns);
    gerc({5, 70}, 61, by_rows);
  }

  void products() {
    gemm({8, 8, 8}, 301, none, none, 0);
    gemm({5, 13, 7}, 9);
    gemm({70, 33, 19}, 3);
    gemm({5, 3, 9000}, 2);
    gemm({5, 3, 0}, 4);
  }

 private:
  Values draw(int64_t count) { return random_.integers(type_, count); }
  [[nodiscard]] Scalar scalar(Number value) const { return host_scalar(type_, value); }

  Entries vectors(int64_t n, int64_t batch, const Values& values, int64_t inc) {
    return {device_, naming_, type_, Shape::vector(n, inc).batched(batch, 1), values};
  }

  // `values` are those of op(matrix).
  Entries matrices(int64_t rows, int64_t columns, int64_t batch, const Values& values, Layout layout = by_columns,
                   Op op = none, int64_t padding = 1) {
    return {device_, naming_, type_, Shape::matrix(rows, columns, layout, op, padding).batched(batch, 3 * padding),
            op == adjoint ? reference::conjugated(values) : values};
  }

  Device device_;
  Type type_;
  Naming naming_;
  Number alpha_, beta_;
  Random random_;
};

Type real_or_complex() { return GENERATE(Type::float32, Type::complex_float64); }

}  // namespace

TEST_CASE("batches of gemv and ger", "[level2][batch]") {
  const Configuration schedule = each_schedule();
  MatrixBatches batches(schedule, real_or_complex());
  batches.matvecs();
  batches.outer_products();
}

PRECISIONS_CASE("batches of gemm", "[level3][batch]") { MatrixBatches(each_schedule(), type).products(); }

TEST_CASE("batches of small transposed products", "[level3][batch]") {
  MatrixBatches batches(each_schedule(), Type::complex_float32);
  for (const auto& [transa, transb] : {std::pair{none, adjoint}, {adjoint, none}, {transpose, adjoint}}) {
    batches.gemm({8, 8, 8}, 70, transa, transb, 0);
    batches.gemm({11, 6, 9}, 5, transa, transb);
  }
}

TEST_CASE("batches of syrk and herk", "[level3][batch]") {
  const Configuration schedule = each_schedule();
  MatrixBatches batches(schedule, real_or_complex());
  for (const Uplo uplo : {Uplo::lower, Uplo::upper}) {
    batches.herk(8, 8, 70, uplo);
    batches.herk(13, 5, 9, uplo);
    batches.herk(70, 19, 3, uplo);
  }
}

TEST_CASE("batches of trsm", "[level3][batch]") {
  const Configuration schedule = each_schedule();
  MatrixBatches(schedule, real_or_complex()).solves();
}

TEST_CASE("small batches of matrices", "[simulated]") {
  MatrixBatches batches(each_schedule(), Type::float32);
  batches.trsm({8, 8}, 70, Side::left, Uplo::lower, none, Diag::non_unit);
  batches.gemv({8, 1, 8}, 70, none);
}

TEST_CASE("batches of matrices at random", "[level2][level3][batch][random]") {
  const Configuration schedule = each_schedule();
  MatrixBatches batches(schedule, real_or_complex());
  for_each_round(4, [&](Dice& dice) {
    const Sizes sizes{dice.size(80), dice.size(80), dice.size(80)};
    const int64_t batch = dice.size(std::min<int64_t>(1'000'000 / (sizes.m * sizes.n * sizes.k), 2000));
    const Op transa = dice.one_of({none, transpose, adjoint}), transb = dice.one_of({none, adjoint});
    const Uplo uplo = dice.one_of({Uplo::lower, Uplo::upper});
    const Side side = dice.one_of({Side::left, Side::right});
    batches.gemv(sizes, batch, transa, dice.one_of({1, 2}));
    batches.gerc(sizes, batch, dice.one_of({by_columns, by_rows}));
    batches.gemm(sizes, batch, transa, transb, dice.below(2));
    batches.herk(sizes.n, sizes.k, batch, uplo);
    batches.trsm(sizes, batch, side, uplo, transa, dice.one_of({Diag::unit, Diag::non_unit}));
  });
}

TEST_CASE("batches of matrices behind tables", "[level2][level3][batch]") {
  const Configuration schedule = each_schedule();
  MatrixBatches batches(schedule, Type::float32, each_table());
  batches.matvecs();
  batches.outer_products();
  batches.products();
  batches.herk(8, 8, 70, Uplo::lower);
  batches.trsm({13, 50}, 200, Side::left, Uplo::upper, none, Diag::non_unit);
  batches.trsm({70, 3}, 2, Side::left, Uplo::lower, none, Diag::non_unit);
}

TEST_CASE("batches of more than 65,535 matrices", "[level2][level3][batch]") {
  const Configuration schedule = each_schedule();
  MatrixBatches batches(schedule, Type::float32, GENERATE(Naming::stride, Naming::buffer_table, Naming::svm_table));
  constexpr int64_t count = 66'001;
  batches.gemv({2, 1, 3}, count, none);
  batches.gerc({2, 3}, count, by_columns);
  batches.gemm({2, 3, 2}, count);
  batches.trsm({2, 2}, count, Side::left, Uplo::lower, none, Diag::non_unit);
}

TEST_CASE("batches of matrices with groups of one", "[level2][level3][batch][weak]") {
  MatrixBatches batches(Configuration::single_item, Type::float32);
  batches.matvecs();
  batches.outer_products();
  batches.products();
  batches.trsm({40, 50}, 9, Side::left, Uplo::upper, none, Diag::non_unit);
}

}  // namespace kiln::test

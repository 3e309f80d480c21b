// Sizes at which one item would loop more than 65,535 times, where Mesa's llvmpipe before 25 silently stops.
#include "support/array.hpp"

namespace kiln::test {
namespace {

namespace blas = kiln::blas::column_major;

constexpr Type single = Type::float32;

}  // namespace

TEST_CASE("long products take every term", "[long loops]") {
  Device device;
  constexpr int64_t k = 300'000, m = 8;
  const Array ones(device, single, Values(m * k, 1)), c = Array::blank(device, single, Shape::vector(m * m));
  blas::gemm(device.queue, Op::none, Op::none, m, m, k, 1, ones, m, ones, k, 0, c, m);
  CHECK(c.holds_exactly(Values(m * m, k)));

  // Many entries leave no items over to share a sum.
  constexpr int64_t batch = 600;
  const Array y = Array::blank(device, single, Shape::vector(batch));
  for (const Op op : {Op::none, Op::transpose}) {
    const auto [rows, columns] = op == Op::none ? std::pair<int64_t, int64_t>{1, k} : std::pair<int64_t, int64_t>{k, 1};
    blas::gemv_batch(device.queue, op, rows, columns, 1, ones, rows, 0, ones, 1, 0, 0, y, 1, 1, batch);
    CHECK(y.holds_exactly(Values(batch, k)));
  }
}

TEST_CASE("a long banded solve takes every row", "[long loops]") {
  Device device;
  constexpr int64_t n = 100'000;
  const Array a(device, single, Values(2 * n, -1)), x(device, single, Values(n, 1));
  blas::tbsv(device.queue, Uplo::lower, Op::none, Diag::unit, n, 1, a, 2, x, 1);
  Values counts;
  for (int64_t i = 1; i <= n; ++i) counts.emplace_back(i);
  CHECK(x.holds_exactly(counts));
}

}  // namespace kiln::test

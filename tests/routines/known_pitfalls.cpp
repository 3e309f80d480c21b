// Inputs that have broken other BLAS libraries, with answers worked out by hand.

#include "routines/level1.hpp"
#include "routines/stream.hpp"
#include "support/array.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;
constexpr Type complex = Type::complex_float32;
constexpr Real guard = 99;

Array filled(Device& device, Type type, const Shape& shape, Number value) {
  return {device, type, shape, Values(shape.count(), value)};
}

}  // namespace

TEST_CASE("old NaNs in C do not survive a beta of zero", "[pitfalls][gemm]") {
  Device device(each_schedule());
  for (const auto& [type, element, product] :
       {std::tuple{single, Number(1), Number(16)}, {complex, Number(1, 1), Number(0, 32)}}) {
    const Array a = filled(device, type, Shape::matrix(16, 32), element);
    const Array c = Array::blank(device, type, Shape::matrix(32, 32));
    blas::column_major::gemm(device.queue, Op::transpose, Op::none, 32, 32, 16, 1, a, 16, a, 16, 0, c, 32);
    CHECK(c.holds_exactly(Values(c.shape().count(), product)));
  }
}

TEST_CASE("a norm whose square is out of range", "[pitfalls][nrm2]") {
  Device device(each_schedule());
  for (const auto& [values, norm] : {std::pair{Values{2e20}, 2e20}, {{2e-28}, 2e-28}, {{3e20, 4e20}, 5e20}}) {
    const Array result = Array::blank(device, single);
    blas::nrm2(device.queue, std::ssize(values), Array(device, single, values), 1, result);
    CHECK(result.holds({nearly(single, norm, 4)}));
  }
}

TEST_CASE("gemm with k of zero scales C", "[pitfalls][gemm]") {
  Device device(each_schedule());
  const Array unused = Array::blank(device, single), c(device, single, {1, 2, 3, 4});
  blas::column_major::gemm(device.queue, Op::none, Op::none, 2, 2, 0, 1, unused, 2, unused, 1, 2, c, 2);
  CHECK(c.holds_exactly({2, 4, 6, 8}));
}

TEST_CASE("iamax and iamin return the right index", "[pitfalls][iamax]") {
  Device device(each_schedule());
  const auto found = [&](auto routine, int64_t n, In x, int64_t inc = 1, IndexBase base = IndexBase::zero) {
    const Array result(device, Type::int32, {guard});
    routine(device.queue, n, x, inc, result, base, {});
    return result.read().front().real();
  };

  // The index counts elements of the vector, not of its buffer.
  CHECK(found(blas::iamax, 3, Array(device, single, {guard, 1, guard, -7, guard, 3}).address(1), 2) == 1);
  // The real part alone would give 0, and the modulus 2.
  CHECK(found(blas::iamax, 3, Array(device, complex, {3, {2, 2}, {0, 3.5}})) == 1);

  CHECK(found(blas::iamax, 4, Array(device, single, {1, 5, -5, 2})) == 1);
  Values two_peaks(100'000);
  two_peaks[70] = two_peaks[65'536] = 5;
  CHECK(found(blas::iamax, 100'000, Array(device, single, two_peaks)) == 70);

  const Array zeros(device, single, Values(4));
  CHECK(found(blas::iamax, 4, zeros, 1, IndexBase::one) == 1);
  CHECK(found(blas::iamax, 0, zeros, 1, IndexBase::one) == 0);

  CHECK(found(blas::iamin, 4, Array(device, single, {4, -3, 1, 2})) == 2);

  Values rising(64);
  for (std::size_t i = 0; i < rising.size(); ++i) rising[i] = i;
  CHECK(found(blas::iamax, 64, Array(device, single, rising, {.offset = 1})) == 63);
}

TEST_CASE("a small gemm with offsets", "[pitfalls][gemm]") {
  Device device(each_schedule());
  const Array a(device, single, {1, 2, 3, 4}, {.offset = 1}), b(device, single, {5, 6, 7, 8}, {.offset = 2});
  const Array c = Array::blank(device, single, Shape::matrix(2, 2), {.offset = 3});
  blas::column_major::gemm(device.queue, Op::none, Op::none, 2, 2, 2, 1, a, 2, b, 2, 0, c, 2);
  CHECK(c.holds_exactly({23, 34, 31, 46}));
}

TEST_CASE("axpy stops at n in a longer buffer", "[pitfalls][axpy]") {
  Device device(each_schedule());
  device.require(Type::float64);
  Values values(512, guard), expected = values;
  std::fill_n(values.begin(), 144, 1);
  std::fill_n(expected.begin(), 144, 3);
  const Array x(device, Type::float64, values), y(device, Type::float64, values);
  blas::axpy(device.queue, 144, 2, x, 1, y, 1);
  CHECK(y.holds_exactly(expected));
}

TEST_CASE("operands may end with their buffers", "[pitfalls][axpy][gemm]") {
  Device device(each_schedule());
  const Array x(device, single, {1, guard, 2}, {.guard = 0}), y(device, single, {3, guard, 4}, {.guard = 0});
  blas::axpy(device.queue, 2, 1, x, 2, y, -2);
  CHECK(y.holds_exactly({5, guard, 5}));

  const Values padded{1, 2, guard, 3, 4};
  const Array a(device, single, padded, {.guard = 0}), c(device, single, padded, {.guard = 0});
  blas::column_major::gemm(device.queue, Op::none, Op::none, 2, 2, 2, 1, a, 3, a, 3, 0, c, 3);
  CHECK(c.holds_exactly({7, 10, guard, 15, 22}));
}

TEST_CASE("a batch of more than 65536 entries", "[pitfalls][batch]") {
  Device device(each_schedule());
  const int64_t batch = 65'537;
  const Array x = filled(device, single, Shape().batched(batch, 0), 1), alpha(device, single, {2});
  routines::Call call(device.queue, {});
  routines::stream(call, routines::level1(routines::Level1::scal).formula(single), 1,
                   {{x.vector_view()}, {{0, alpha.vector_view().memory}}});
  call.finish();
  CHECK(x.holds_exactly(Values(batch, 2)));
}

TEST_CASE("gemm with one transposed operand and an n of 7, 11 or 15", "[pitfalls][gemm]") {
  Device device(each_schedule());
  for (const int64_t n : {7, 11, 15}) {
    Values op_b, expected;
    for (int64_t column = 0; column < n; ++column) {
      op_b.insert(op_b.end(), 4, column + 1);
      expected.insert(expected.end(), 4, 4 * (column + 1));
    }
    for (const Layout layout : {Layout::column_major, Layout::row_major}) {
      for (const auto& [transa, transb] : {std::pair{Op::none, Op::transpose}, {Op::transpose, Op::none}}) {
        CAPTURE(n, layout, transa, transb);
        const Array a = filled(device, single, Shape::matrix(4, 4), 1);
        const Array b(device, single, Shape::matrix(4, n, layout, transb), op_b);
        const Array c = Array::blank(device, single, Shape::matrix(4, n, layout));
        blas::gemm(device.queue, layout, transa, transb, 4, n, 4, 1, a, 4, b, b.shape().ld(), 0, c, c.shape().ld());
        CHECK(c.holds_exactly(expected));
      }
    }
  }
}

TEST_CASE("gemm by the identity is exact around size thresholds", "[pitfalls][gemm]") {
  Device device(each_schedule());
  for (const auto& [type, m, n] : {std::tuple<Type, int64_t, int64_t>{single, 1151, 1151},
                                   {single, 1152, 1152},
                                   {complex, 255, 255},
                                   {complex, 256, 256},
                                   {complex, 2000, 100}}) {
    if (device.is_slow() && n > 256) continue;
    CAPTURE(m, n);
    Values counting(m * n), identity(n * n);
    for (int64_t i = 0; i < m * n; ++i) counting[i] = i;
    for (int64_t i = 0; i < n; ++i) identity[i * (n + 1)] = 1;
    const Array a(device, type, counting), b(device, type, identity);
    const Array c = Array::blank(device, type, Shape::matrix(m, n));
    blas::column_major::gemm(device.queue, Op::none, Op::none, m, n, n, 1, a, m, b, n, 0, c, m);
    CHECK(c.holds_exactly(counting));
  }
}

}  // namespace kiln::test

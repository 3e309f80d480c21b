// Products of 8-bit integers with scalars that are floats.
#include "runtime/probes.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

// Over the whole range of the type.
Values bytes_of(Type type, int64_t count, int64_t step) {
  Values values;
  for (int64_t i = 0; i < count; ++i) values.emplace_back((i * step + i / 7) % 256 - (type == Type::int8 ? 128 : 0));
  return values;
}

Values less(Values values, Real zero) {
  for (Number& value : values) value -= zero;
  return values;
}

struct Product {
  reference::Sizes sizes;
  Layout layout;
  Op transa, transb;
};

void check_gemm_bias(Device& device, const Product& product, Type a_type, Type b_type, Offset offset) {
  const auto [m, n, k] = product.sizes;
  CAPTURE(m, n, k, product.layout, a_type, b_type, offset);
  const int64_t ao = a_type == Type::int8 ? -7 : 200, bo = b_type == Type::int8 ? 0 : 3;
  const Values as = bytes_of(a_type, m * k, 37), bs = bytes_of(b_type, k * n, 101), cs = bytes_of(Type::int8, m * n, 5);
  const Values biases = bytes_of(Type::int8, offset == Offset::fix ? 1 : offset == Offset::column ? m : n, 11);
  const Array a(device, a_type, Shape::matrix(m, k, product.layout, product.transa, 1), as, {.offset = 1});
  const Array b(device, b_type, Shape::matrix(k, n, product.layout, product.transb), bs);
  const Array c(device, Type::int32, Shape::matrix(m, n, product.layout, Op::none, 2), cs);
  blas::gemm_bias(device.queue, product.layout, product.transa, product.transb, offset, m, n, k, 0.25, a,
                  a.shape().ld(), ao, b, b.shape().ld(), bo, -2, c, c.shape().ld(), Array(device, Type::int32, biases));

  Expectation expected = reference::gemm(Type::float64, {m, n, k}, 0.25, less(as, ao), less(bs, bo), -2, cs);
  for (int64_t i = 0; Expected & each : expected) {
    each.value += biases[offset == Offset::fix ? 0 : offset == Offset::column ? i % m : i / m];
    each.tolerance = 0.5;
    ++i;
  }
  CHECK(c.holds(expected));
}

}  // namespace

TEST_CASE("gemm_bias with each sign and offset", "[narrow][level3]") {
  Device device(each_schedule());
  int turn = 0;
  for (const Product& product : {Product{{5, 7, 3}, Layout::column_major, Op::none, Op::none},
                                 {{70, 45, 133}, Layout::row_major, Op::transpose, Op::none},
                                 {{1, 33, 20}, Layout::column_major, Op::transpose, Op::transpose},
                                 {{9, 1, 0}, Layout::row_major, Op::none, Op::transpose}}) {
    for (const Type a_type : {Type::int8, Type::uint8}) {
      for (const Type b_type : {Type::int8, Type::uint8})
        check_gemm_bias(device, product, a_type, b_type, Offset{turn++ % 3});
    }
  }
}

TEST_CASE("gemm_bias within the smallest workspace", "[narrow][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  Device device;
  check_gemm_bias(device, {{900, 700, 3}, Layout::column_major, Op::none, Op::none}, Type::uint8, Type::int8,
                  Offset::row);
}

TEST_CASE("a product of int8 takes fractions, and a C of floats", "[narrow][level3]") {
  Device device(each_schedule());
  constexpr int64_t m = 13, n = 6, k = 40, count = 3;
  const Values as = bytes_of(Type::int8, m * k * count, 37), bs = bytes_of(Type::int8, k * n * count, 101);
  const Values cs = bytes_of(Type::int8, m * n * count, 5);
  const Array a(device, Type::int8, as), b(device, Type::int8, bs);
  for (const Type output : {Type::int32, Type::float32}) {
    for (const double alpha : {0.25, 0.0}) {
      const Array c(device, output, cs);
      blas::column_major::gemm_batch(device.queue, Op::none, Op::none, m, n, k, alpha, a, m, m * k, b, k, k * n, 1.5, c,
                                     m, m * n, count);
      Expectation expected = reference::gemm(Type::float64, {m, n, k}, alpha, as, bs, 1.5, cs);
      for (Expected& each : expected) each.tolerance = output == Type::int32 ? 0.5 : 0;
      CHECK(c.holds(expected));
    }
  }
}

TEST_CASE("gemm_bias refuses other types, and a zero point that its factor cannot hold", "[narrow][bad input]") {
  Device device;
  const Array bytes(device, Type::int8, {1}), c(device, Type::int32, {2}), co(device, Type::int32, {3});
  const auto refuses = [&](std::string_view message, const In& a, int64_t ao, const In& bias) {
    return throws(message, [&] {
      blas::column_major::gemm_bias(device.queue, Op::none, Op::none, Offset::fix, 1, 1, 1, 1, a, 1, ao, bytes, 1, 0, 0,
                                    c, 1, bias);
    });
  };
  CHECK(refuses("igemm_bias: ao is 128, but A holds int8", bytes, 128, co));
  CHECK(refuses("A holds int32, but must hold int8 or uint8", co, 0, co));
  CHECK(refuses("co overlaps C", bytes, 0, c));
  CHECK(c.is_unchanged());
}

}  // namespace kiln::test

// Level 1 and gemv on 16-bit storage.
#include "runtime/probes.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

// Small integers are exact in floats, so a result is rounded only as it is stored.
Values as_stored(Type type, const Expectation& exact) {
  Values values;
  for (const Expected& each : exact) values.push_back(rounded(type, each.value));
  return values;
}

}  // namespace

SIXTEEN_BIT_CASE("axpy, scal, copy, dot and nrm2 on 16-bit vectors", "[narrow][level1]") {
  Device device(each_schedule());
  Random random;
  for (const auto& [n, inc, offset] :
       {std::array<int64_t, 3>{1, 1, 0}, {77, 1, 1}, {20'011, 1, 0}, {20'011, 1, 3}, {301, 2, 1}}) {
    CAPTURE(n, inc, offset);
    const Values xs = random.values(type, n), ys = random.values(type, n);
    const Array x(device, type, Shape::vector(n, inc), xs, {offset}), y(device, type, Shape::vector(n), ys);
    const Array result = Array::blank(device, Type::float32);

    blas::dot(device.queue, n, x, inc, y, 1, result);
    CHECK(result.holds({reference::dot(xs, ys).in(Type::float32)}));
    blas::nrm2(device.queue, n, x, inc, result);
    CHECK(result.holds({reference::nrm2(Type::float32, xs)}));
    blas::axpy(device.queue, n, 0.75, x, inc, y, 1);
    CHECK(y.holds_exactly(as_stored(type, reference::axpby(type, 0.75, xs, 1, ys))));
    blas::scal(device.queue, n, 1.25, x, inc);
    CHECK(x.holds_exactly(as_stored(type, reference::axpby(type, 1.25, xs, 0, ys))));
    blas::copy(device.queue, n, x, inc, y, 1);
    CHECK(y.holds_exactly(as_stored(type, reference::axpby(type, 1.25, xs, 0, ys))));
  }
}

TEST_CASE("a norm of halves may exceed the largest half", "[narrow][level1]") {
  Device device;
  const Array x(device, Type::float16, Values(16, 60'000)), result = Array::blank(device, Type::float32);
  blas::nrm2(device.queue, 16, x, 1, result);
  CHECK(result.holds({nearly(Type::float32, 240'000, 4)}));
  const Array other = Array::blank(device, Type::bfloat16);
  CHECK(
      throws("hnrm2: result holds bfloat16, but must hold float", [&] { blas::nrm2(device.queue, 16, x, 1, other); }));
}

TEST_CASE("half gemv multiplies and adds in float", "[pitfalls][narrow][level2]") {
  Device device(each_schedule());
  const auto product = [&](const Values& row, const Values& column) {
    const Array a(device, Type::float16, row), x(device, Type::float16, column);
    const Array y = Array::blank(device, Type::float16);
    blas::column_major::gemv(device.queue, Op::none, 1, std::ssize(row), 1, a, 1, x, 1, 0, y, 1);
    return y.read().front();
  };
  CHECK(product(Values(4096, 1), Values(4096, 1)) == Number(4096));
  CHECK(product({300, 300}, {300, -300}) == Number(0));
}

SIXTEEN_BIT_CASE("gemv on 16-bit storage", "[narrow][level2]") {
  Device device(each_schedule());
  Random random;
  for (const Op op : {Op::none, Op::transpose}) {
    for (const auto& [m, n, inc] :
         {std::array<int64_t, 3>{5, 7, 1}, {136, 72, 1}, {136, 72, -2}, {8, 9000, 1}, {9001, 9, 1}}) {
      for (const Type output : {type, Type::float32}) {
        CAPTURE(op, m, n, inc, output);
        const Values as = random.integers(type, m * n), xs = random.integers(type, n), ys = random.integers(type, m);
        const Array a(device, type, Shape::matrix(m, n, Layout::column_major, op), as);
        const Array x(device, type, Shape::vector(n, inc), xs), y(device, output, Shape::vector(m, inc), ys);
        blas::column_major::gemv(device.queue, op, op == Op::none ? m : n, op == Op::none ? n : m, 0.75, a,
                                 a.shape().ld(), x, inc, -2, y, inc);
        CHECK(y.holds_exactly(as_stored(output, reference::gemm(type, {m, 1, n}, 0.75, as, xs, -2, ys))));
      }
    }
  }
}

}  // namespace kiln::test

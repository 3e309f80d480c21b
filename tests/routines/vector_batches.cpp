// The batch stride of the stream family.
#include "routines/level1.hpp"
#include "routines/stream.hpp"
#include "support/array.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

using routines::Level1;

void run(Device& device, Level1 which, Type type, routines::Extent extent, const routines::StreamOperands& operands) {
  routines::Call call(device.queue, {});
  routines::stream(call, routines::level1(which).formula(type), extent, operands);
  call.finish();
}

Values entry_of(const Values& values, int64_t n, int64_t entry) {
  return {values.begin() + entry * n, values.begin() + (entry + 1) * n};
}

// The odd gaps give each entry another alignment.
void check_batch(Device& device, Type type, int64_t n, int64_t batch, int64_t incy) {
  CAPTURE(n, batch, incy);
  Random random;
  const Values old_x = random.values(type, n * batch), old_y = random.integers(type, n * batch);
  const Array x(device, type, Shape::vector(n).batched(batch, 3), old_x);
  const Array y(device, type, Shape::vector(n, incy).batched(batch, 1), old_y);

  Expectation dots;
  Values indices;
  for (int64_t entry = 0; entry < batch; ++entry) {
    dots.push_back(reference::dot(entry_of(old_x, n, entry), entry_of(old_y, n, entry)).in(type));
    indices.emplace_back(n > 0 ? reference::iamax(type, entry_of(old_x, n, entry)) + 1 : 0);
  }
  const Array dot = Array::blank(device, type, Shape().batched(batch, 0));
  run(device, Level1::dot, type, {n, batch}, {{x.vector_view(), y.vector_view()}, {}, {dot.vector_view()}});
  CHECK(dot.holds(dots));

  const Array index = Array::blank(device, Type::int32, Shape().batched(batch, 2));
  run(device, Level1::iamax, type, {n, batch}, {{x.vector_view()}, {{1}}, {index.vector_view()}});
  CHECK(index.holds_exactly(indices));

  run(device, Level1::axpy, type, {n, batch}, {{x.vector_view(), y.vector_view()}, {{-1.5}}});
  CHECK(y.holds(reference::axpby(type, -1.5, old_x, 1, old_y)));
  CHECK(x.is_unchanged());
}

void check_batches(Device& device, Type type) {
  device.require(type);
  for (const int64_t incy : {1, -2}) {
    check_batch(device, type, 0, 3, incy);
    check_batch(device, type, 5, 0, incy);
    check_batch(device, type, 131, 7, incy);
    check_batch(device, type, 20'001, 3, incy);
    check_batch(device, type, 9, runtime::ticket_count + 1, incy);
  }
}

}  // namespace

PRECISIONS_CASE("vector routines follow the batch stride", "[level1][batch]") {
  Device device(each_schedule());
  check_batches(device, type);
}

TEST_CASE("batched sums in two launches", "[level1][batch][weak]") {
  Device device(Configuration::portable);
  check_batches(device, Type::float32);
}

TEST_CASE("a batch stride of zero repeats an input vector", "[level1][batch]") {
  Device device(each_schedule());
  constexpr Type type = Type::float32;
  const int64_t n = 300, batch = 4;
  Random random;
  const Values old_x = random.values(type, n), old_y = random.values(type, n * batch);
  const Array x(device, type, old_x), y(device, type, Shape::vector(n).batched(batch, 1), old_y);
  run(device, Level1::axpy, type, {n, batch}, {{x.vector_view(), y.vector_view()}, {{2}}});

  Values repeated;
  for (int64_t entry = 0; entry < batch; ++entry) repeated.insert(repeated.end(), old_x.begin(), old_x.end());
  CHECK(y.holds(reference::axpby(type, 2, repeated, 1, old_y)));
}

}  // namespace kiln::test

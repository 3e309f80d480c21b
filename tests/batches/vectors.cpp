#include "batches/entries.hpp"
#include "support/reference.hpp"
#include "support/rounds.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;

// The odd gaps give each entry another alignment.
struct Pair {
  Pair(Device& device, Naming naming, Type type, int64_t n, int64_t batch, int64_t incy = 1, int64_t gap = 3)
      : old_x(Random(1).values(type, n * batch)),
        old_y(Random(2).integers(type, n * batch)),
        x(device, naming, type, Shape::vector(n).batched(batch, gap), old_x),
        y(device, naming, type, Shape::vector(n, incy).batched(batch, gap / 2), old_y) {}

  Values old_x, old_y;
  Entries x, y;
};

void check_batch(Device& device, Naming naming, Type type, int64_t n, int64_t batch, int64_t incy, int64_t gap = 3) {
  CAPTURE(naming, n, batch, incy, gap);
  const Pair pair(device, naming, type, n, batch, incy, gap);
  const auto& [old_x, old_y, x, y] = pair;
  Expectation dots;
  Values indices;
  for (int64_t entry = 0; entry < batch; ++entry) {
    dots.push_back(reference::dot(entry_of(old_x, n, entry), entry_of(old_y, n, entry)).in(type));
    indices.emplace_back(n > 0 ? reference::iamax(type, entry_of(old_x, n, entry)) + 1 : 0);
  }
  const Array dot = Array::blank(device, type, Shape::vector(batch));
  blas::dotu_batch(device.queue, n, x, 1, x.stride(), y, incy, y.stride(), dot, batch);
  CHECK(dot.holds(dots));

  const Array index = Array::blank(device, Type::int32, Shape::vector(batch));
  blas::iamax_batch(device.queue, n, x, 1, x.stride(), index, batch, IndexBase::one);
  CHECK(index.holds_exactly(indices));

  blas::axpy_batch(device.queue, n, -1.5, x, 1, x.stride(), y, incy, y.stride(), batch);
  CHECK(y.holds(reference::axpby(type, -1.5, old_x, 1, old_y)));
  CHECK(x.is_unchanged());
}

void check_batches(Device& device, Naming naming, Type type, std::initializer_list<int64_t> increments) {
  device.require(type);
  for (const int64_t incy : increments) {
    check_batch(device, naming, type, 0, 3, incy);
    check_batch(device, naming, type, 5, 0, incy);
    check_batch(device, naming, type, 8, 301, incy, 0);
    check_batch(device, naming, type, 131, 7, incy);
    check_batch(device, naming, type, 1000, 5, incy, 8);
    check_batch(device, naming, type, 20'001, 3, incy);
  }
}

}  // namespace

TEST_CASE("batches of real vectors", "[level1][batch]") {
  Device device(each_schedule());
  check_batches(device, Naming::stride, single, {1, -2});
  check_batch(device, Naming::stride, single, 3, 70'001, 1);
}

TEST_CASE("batches of complex vectors", "[level1][batch]") {
  Device device(each_schedule());
  check_batches(device, Naming::stride, Type::complex_float64, {1});
}

TEST_CASE("batches of vectors behind tables", "[level1][batch]") {
  Device device(each_schedule());
  const Naming naming = each_table();
  check_batches(device, naming, single, {-2});
  check_batch(device, naming, single, 3, 70'001, 1);
}

TEST_CASE("batches of vectors at random", "[level1][batch][random]") {
  Device device(each_schedule());
  for_each_round(20, [&](Dice& dice) {
    const int64_t n = dice.size(20'000), batch = dice.size(50'000 / n), incy = dice.one_of({1, -2});
    const Naming naming = dice.one_of({Naming::stride, Naming::buffer_table});
    const Type type = dice.flip() && device.capabilities().double_precision ? Type::complex_float64 : single;
    check_batch(device, naming, type, n, batch, incy, dice.below(9));
  });
}

TEST_CASE("small batches of vectors", "[simulated]") {
  Device device(each_schedule());
  const Naming naming = GENERATE(Naming::stride, Naming::buffer_table);
  check_batch(device, naming, single, 8, 70, 1);
  check_batch(device, naming, single, 131, 7, 1);
}

TEST_CASE("batches of vectors on weak devices", "[level1][batch][weak]") {
  Device device(GENERATE(Configuration::portable, Configuration::single_item));
  check_batches(device, Naming::stride, single, {1});
}

TEST_CASE("each entry has its own norm, sum and least element", "[level1][batch]") {
  Device device(each_schedule());
  const int64_t n = 37, batch = 9;
  Values values = Random().values(single, n * batch);
  for (int64_t i = 0; i < n; ++i) values[i] *= 0x1p100L, values[n + i] *= 0x1p-100L;
  const Entries x(device, Naming::stride, single, Shape::vector(n).batched(batch, 3), values);
  Expectation norms, sums;
  Values places;
  for (int64_t entry = 0; entry < batch; ++entry) {
    norms.push_back(reference::nrm2(single, entry_of(values, n, entry)));
    sums.push_back(reference::asum(single, entry_of(values, n, entry)));
    places.emplace_back(reference::iamin(single, entry_of(values, n, entry)));
  }
  const Array results = Array::blank(device, single, Shape::vector(batch));
  blas::nrm2_batch(device.queue, n, x, 1, x.stride(), results, batch);
  CHECK(results.holds(norms));
  blas::asum_batch(device.queue, n, x, 1, x.stride(), results, batch);
  CHECK(results.holds(sums));
  const Array indices = Array::blank(device, Type::int64, Shape::vector(batch));
  blas::iamin_batch(device.queue, n, x, 1, x.stride(), indices, batch);
  CHECK(indices.holds_exactly(places));
}

TEST_CASE("a stride of zero repeats an input, and a negative one walks back", "[level1][batch]") {
  Device device(each_schedule());
  const int64_t n = 300, batch = 4;
  const Pair pair(device, Naming::stride, single, n, batch);
  const auto& [old_x, old_y, x, y] = pair;
  Values repeated, backwards;
  for (int64_t entry = batch - 1; entry >= 0; --entry) {
    std::ranges::copy(entry_of(old_x, n, 0), std::back_inserter(repeated));
    std::ranges::copy(entry_of(old_x, n, entry), std::back_inserter(backwards));
  }
  blas::axpy_batch(device.queue, n, 2, x, 1, 0, y, 1, y.stride(), batch);
  CHECK(y.holds(reference::axpby(single, 2, repeated, 1, old_y)));

  const Values before = y.read();
  blas::axpy_batch(device.queue, n, 2, x.address((batch - 1) * x.stride()), 1, -x.stride(), y, 1, y.stride(), batch);
  CHECK(y.holds(reference::axpby(single, 2, backwards, 1, before)));
}

TEST_CASE("rotm takes each entry's own matrix", "[level1][batch]") {
  Device device;
  const Naming naming = GENERATE(Naming::stride, Naming::buffer_table, Naming::many_buffers);
  const int64_t batch = 4;
  const Entries param(device, naming, single, Shape::vector(5).batched(batch, 2),
                      {-1, 2, 3, 4, 5, 0, nan, 3, 4, nan, 1, 2, nan, nan, 5, -2, nan, nan, nan, nan});
  const Entries x(device, Naming::stride, single, Shape::vector(2).batched(batch, 0), Values(2 * batch, 1));
  const Entries y(device, Naming::stride, single, Shape::vector(2).batched(batch, 0), Values(2 * batch, 10));
  blas::rotm_batch(device.queue, 2, x, 1, 2, y, 1, 2, param, param.stride(), batch);
  CHECK(x.holds_exactly({42, 42, 41, 41, 12, 12, 1, 1}));
  CHECK(y.holds_exactly({53, 53, 13, 13, 49, 49, 10, 10}));
}

TEST_CASE("rotg and rotmg find a rotation for each entry", "[level1][batch]") {
  Device device(each_schedule());
  const Naming naming = GENERATE(Naming::stride, Naming::buffer_table, Naming::many_buffers);
  const int64_t batch = 70;
  const auto numbers = [&](const std::function<Real(Real)>& of_entry) {
    Values values;
    for (int64_t entry = 1; entry <= batch; ++entry) values.emplace_back(of_entry(entry));
    return values;
  };
  const auto entries = [&](int64_t gap, const std::function<Real(Real)>& of_entry) {
    return Entries(device, naming, single, Shape().batched(batch, gap), numbers(of_entry));
  };
  const auto near = [&](const std::function<Real(Real)>& of_entry) {
    Expectation expected;
    for (const Number value : numbers(of_entry)) expected.push_back(nearly(single, value, 4));
    return expected;
  };

  const Entries a = entries(0, [](Real i) { return i; }), b = entries(1, [](Real) { return 100; });
  const Entries c = entries(2, [](Real) { return nan; }), s = entries(3, [](Real) { return nan; });
  blas::rotg_batch(device.queue, a, a.stride(), b, b.stride(), c, c.stride(), s, s.stride(), batch);
  CHECK(a.holds(near([](Real i) { return std::hypot(i, 100); })));
  CHECK(c.holds(near([](Real i) { return i / std::hypot(i, 100); })));
  CHECK(s.holds(near([](Real i) { return 100 / std::hypot(i, 100); })));

  const Entries d1 = entries(0, [](Real) { return 1; }), d2 = entries(1, [](Real) { return 2; });
  const Entries x1 = entries(2, [](Real) { return 128; }), y1 = entries(3, [](Real i) { return i; });
  const Entries param(device, naming, single, Shape::vector(5).batched(batch, 1), Values(5 * batch, 7));
  blas::rotmg_batch(device.queue, d1, d1.stride(), d2, d2.stride(), x1, x1.stride(), y1, y1.stride(), param,
                    param.stride(), batch);
  Values matrices;
  for (int64_t i = 1; i <= batch; ++i) matrices.insert(matrices.end(), {0, 7, -i / 128.0L, i / 64.0L, 7});
  CHECK(param.holds_exactly(matrices));
  CHECK(x1.holds(near([](Real i) { return 128 + i * i / 64; })));
  CHECK(d2.holds(near([](Real i) { return 2 / (1 + i * i / 8192); })));
}

}  // namespace kiln::test

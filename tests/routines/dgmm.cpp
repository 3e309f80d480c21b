// dgmm against its definition, in each of its forms. The numbers are small integers, so the products are exact.
#include "api/c/forms.hpp"
#include "batches/entries.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;

struct Problem {
  Problem(Type type, Side from, int64_t rows, int64_t columns, int64_t batch = 1)
      : side(from), m(rows), n(columns), length(side == Side::left ? m : n) {
    Random random;
    a = random.integers(type, m * n * batch);
    x = random.integers(type, length * batch);
  }

  [[nodiscard]] Values product() const {
    Values c = a;
    for (int64_t i = 0; i < std::ssize(c); ++i)
      c[i] *= x[i / (m * n) * length + (side == Side::left ? i % m : i / m % n)];
    return c;
  }

  Side side;
  int64_t m, n, length;
  Values a, x;
};

void for_each_option(const std::function<void(Layout, Side)>& check) {
  for (const Layout layout : {Layout::column_major, Layout::row_major}) {
    for (const Side side : {Side::left, Side::right}) {
      CAPTURE(layout, side);
      check(layout, side);
    }
  }
}

}  // namespace

PRECISIONS_CASE("dgmm scales rows or columns, also in place", "[copies]") {
  Device device(each_schedule());
  device.require(type);
  for_each_option([&](Layout layout, Side side) {
    for (const auto& [m, n] : {std::pair<int64_t, int64_t>{1, 1}, {1, 9}, {9, 1}, {70, 45}, {257, 130}}) {
      for (const int64_t incx : {1, -2}) {
        CAPTURE(m, n, incx);
        const Problem p(type, side, m, n);
        const Array a(device, type, Shape::matrix(m, n, layout, Op::none, 3), p.a, {.offset = 1});
        const Array x(device, type, Shape::vector(p.length, incx), p.x);
        const Array c = Array::blank(device, type, Shape::matrix(m, n, layout, Op::none, 1));
        const int64_t lda = a.shape().ld();
        blas::dgmm(device.queue, layout, side, m, n, a, lda, x, incx, c, c.shape().ld());
        CHECK(c.holds_exactly(p.product()));
        CHECK(a.is_unchanged());
        blas::dgmm(device.queue, layout, side, m, n, a, lda, x, incx, a, lda);
        CHECK(a.holds_exactly(p.product()));
        CHECK(x.is_unchanged());
      }
    }
  });
}

TEST_CASE("dgmm with an increment of 0 scales by one number", "[copies]") {
  Device device;
  for_each_option([&](Layout layout, Side side) {
    const Array a(device, single, {1, 2, 3, 4}), x(device, single, {3});
    blas::dgmm(device.queue, layout, side, 2, 2, a, 2, x, 0, a, 2);
    CHECK(a.holds_exactly({3, 6, 9, 12}));
  });
}

TEST_CASE("dgmm runs in batches and in groups", "[copies][batch]") {
  const Naming naming = GENERATE(Naming::stride, Naming::buffer_table, Naming::many_buffers);
  Device device(each_schedule());
  constexpr int64_t m = 13, n = 6, batch = 21, incx = -2, one = 1;
  for_each_option([&](Layout layout, Side side) {
    const Problem p(single, side, m, n, batch);
    const Shape matrices = Shape::matrix(m, n, layout, Op::none, 2).batched(batch, 5);
    const Entries a(device, naming, single, matrices, p.a), c(device, naming, single, matrices, {});
    const Entries x(device, naming, single, Shape::vector(p.length, incx).batched(batch, 1), p.x);
    blas::dgmm_batch(device.queue, layout, side, m, n, a, a.ld(), a.stride(), x, incx, x.stride(), c, c.ld(),
                     c.stride(), batch);
    CHECK(c.holds_exactly(p.product()));
  });
  if (naming == Naming::stride) return;

  // One group of one entry, because these tables have gaps.
  const Problem p(single, Side::right, m, n);
  const Entries a(device, naming, single, Shape::matrix(m, n), p.a), c(device, naming, single, Shape::matrix(m, n), {});
  const Entries x(device, naming, single, Shape::vector(n, incx), p.x);
  blas::column_major::dgmm_batch(device.queue, &p.side, &m, &n, a, &m, x, &incx, c, &m, 1, &one);
  CHECK(c.holds_exactly(p.product()));
}

TEST_CASE("C dgmm has all its forms", "[c]") {
  c::for_each_form(single, [](c::Batch& batch) {
    constexpr int m = 5, n = 3;
    const Problem p(single, Side::right, m, n, c::Batch::count);
    const auto product = batch.matrices(single, Values(p.a.size(), nan), m, n);
    REQUIRE(batch.run(FORMS_OF(kilnblasSdgmm), KILNBLAS_SIDE_RIGHT, m, n, batch.matrices(single, p.a, m, n),
                      batch.vectors(single, p.x, -2), product));
    CHECK(product.holds_exactly(p.product()));
  });
}

TEST_CASE("dgmm refuses a short x, and an output over x or over a part of A", "[copies][bad input]") {
  Device device;
  const Array a(device, single, Values(8, 1), {.guard = 0}), x(device, single, {1, 2}, {.guard = 0});
  const auto refuses = [&](std::string_view message, Side side, const In& diagonal, const Out& c) {
    return throws(message, [&] { blas::column_major::dgmm(device.queue, side, 2, 3, a, 2, diagonal, 1, c, 2); });
  };
  CHECK(refuses("sdgmm: x needs 3 elements", Side::right, x, a));
  CHECK(refuses("sdgmm: x overlaps C, which is written", Side::left, a.address(5), a));
  CHECK(refuses("sdgmm: A overlaps C, but is not C itself", Side::left, x, a.address(2)));
  CHECK(a.is_unchanged());
}

}  // namespace kiln::test

// potrf, getrf and geqrf, judged by their backward errors.
#include "batches/entries.hpp"
#include "lapack/dense.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

using Sizes = std::initializer_list<std::pair<int64_t, int64_t>>;

Real ill(Type type) { return Real{0.001} / limits_of(type).epsilon; }

// The other triangle holds NaN, and must stay so.
void check_potrf(Device& device, Type type, const Dense& a, Layout layout, Uplo uplo) {
  CAPTURE(a.rows, layout, uplo);
  Dense stored = a;
  const auto is_other = [&](int64_t i) {
    return uplo == Uplo::lower ? i % a.rows < i / a.rows : i % a.rows > i / a.rows;
  };
  for (int64_t i = 0; i < a.rows * a.rows; ++i) stored.values[i] = is_other(i) ? nan : stored.values[i];
  const DeviceMatrix matrix(device, type, stored, layout);
  const Array info = Array::blank(device, Type::int32);
  lapack::potrf(device.queue, layout, uplo, a.rows, matrix, matrix.ld(), info);
  const Dense factors = matrix.result();
  CHECK(info.holds_exactly({0}));
  CHECK(is_cholesky_of(type, a, uplo, factors));
  CHECK(std::ranges::count_if(factors.values, [](Number each) { return std::isnan(each.real()); }) ==
        a.rows * (a.rows - 1) / 2);
}

void check_getrf(Device& device, Type type, const Dense& a, Layout layout, int64_t first_zero = 0) {
  CAPTURE(a.rows, a.columns, layout);
  const DeviceMatrix matrix(device, type, a, layout);
  const Type index = layout == Layout::column_major ? Type::int32 : Type::int64;
  const Array pivots = Array::blank(device, index, Shape::vector(std::min(a.rows, a.columns)));
  const Array info = Array::blank(device, index);
  lapack::getrf(device.queue, layout, a.rows, a.columns, matrix, matrix.ld(), pivots, info);
  CHECK(info.holds_exactly({static_cast<Real>(first_zero)}));
  CHECK(is_lu_of(type, a, matrix.result(), guarded_values(pivots)));
}

std::pair<Dense, Values> geqrf_of(Device& device, Type type, const Dense& a, Layout layout = Layout::column_major) {
  const DeviceMatrix matrix(device, type, a, layout);
  const Array tau = Array::blank(device, type, Shape::vector(std::min(a.rows, a.columns)));
  lapack::geqrf(device.queue, layout, a.rows, a.columns, matrix, matrix.ld(), tau);
  return {matrix.result(), guarded_values(tau)};
}

void check_geqrf(Device& device, Type type, const Dense& a, Layout layout) {
  CAPTURE(a.rows, a.columns, layout);
  const auto [factors, tau] = geqrf_of(device, type, a, layout);
  CHECK(is_qr_of(type, a, factors, tau));
}

void check_all(Device& device, Type type, Sizes sizes) {
  for (const auto& [m, n] : sizes) {
    for (const Layout layout : layouts) {
      const bool is_ill = layout == Layout::row_major;
      const Dense a = is_ill ? with_condition(type, m, n, ill(type)) : random_matrix(type, m, n);
      check_getrf(device, type, a, layout);
      check_geqrf(device, type, a, layout);
      if (m != n) continue;
      for (const Uplo uplo : {Uplo::lower, Uplo::upper})
        check_potrf(device, type, with_condition(type, n, n, is_ill ? ill(type) : 10, true), layout, uplo);
    }
  }
}

// The second entry fails at its middle column, and the third is all NaN.
void check_batch(Device& device, Type type, Naming naming, int64_t m, int64_t n, int64_t batch) {
  CAPTURE(naming, m, n, batch);
  const int64_t rank = std::min(m, n), bad = rank / 2;
  std::vector<Dense> entries;
  Values all;
  for (int64_t entry = 0; entry < batch; ++entry) {
    Dense& a = entries.emplace_back(with_condition(type, m, n, 10, m == n, entry + 1));
    for (int64_t i = 0; i < m && entry == 1; ++i) a(i, bad) = 0;
    for (int64_t j = 0; j < n && entry == 1; ++j) a(bad, j) = 0;
    if (entry == 2) std::ranges::fill(a.values, nan);
    all.insert(all.end(), a.values.begin(), a.values.end());
  }
  const Shape matrices = Shape::matrix(m, n, Layout::column_major, Op::none, 1).batched(batch, 3);
  const Shape vectors = Shape::vector(rank).batched(batch, 2);
  const Array info = Array::blank(device, Type::int32, Shape::vector(batch));
  const auto each_entry = [&](const Array& factored, const Values& per_column, const auto& judge) {
    const Values factors = guarded_values(factored);
    for (int64_t entry = 0; entry < batch; ++entry) {
      CAPTURE(entry);
      const int64_t count = std::ssize(per_column) / batch;
      if (entry != 2) judge(entry, Dense{m, n, entry_of(factors, m * n, entry)}, entry_of(per_column, count, entry));
    }
  };
  const auto expected_info = [&](int64_t entry) { return Number(entry == 1 ? bad + 1 : 0); };

  const Entries lu(device, naming, type, matrices, all), pivots(device, naming, Type::int32, vectors, {});
  lapack::getrf_batch(device.queue, m, n, lu, lu.ld(), lu.stride(), pivots, pivots.stride(), info, batch);
  Values infos = guarded_values(info);
  each_entry(lu, guarded_values(pivots), [&](int64_t entry, const Dense& factors, const Values& own) {
    CHECK(is_lu_of(type, entries[entry], factors, own));
    CHECK(infos[entry] == expected_info(entry));
  });

  const Entries qr(device, naming, type, matrices, all), tau(device, naming, type, vectors, {});
  lapack::geqrf_batch(device.queue, m, n, qr, qr.ld(), qr.stride(), tau, tau.stride(), batch);
  each_entry(qr, guarded_values(tau), [&](int64_t entry, const Dense& factors, const Values& own) {
    CHECK(is_qr_of(type, entries[entry], factors, own));
  });

  if (m != n) return;
  const Entries l(device, naming, type, matrices, all);
  lapack::potrf_batch(device.queue, Uplo::lower, n, l, l.ld(), l.stride(), info, batch);
  infos = guarded_values(info);
  CHECK(infos[2] == Number(1));
  each_entry(l, {}, [&](int64_t entry, const Dense& factors, const Values& /*none*/) {
    if (entry != 1) CHECK(is_cholesky_of(type, entries[entry], Uplo::lower, factors));
    CHECK(infos[entry] == expected_info(entry));
  });
}

}  // namespace

PRECISIONS_CASE("factorisations have small backward errors", "[lapack]") {
  Device device(each_schedule());
  device.require(type);
  check_all(device, type, {{1, 1}, {2, 5}, {5, 1}, {31, 31}, {70, 45}, {45, 70}, {291, 291}});
}

PRECISIONS_CASE("factorisations on large matrices", "[lapack]") {
  Device device;
  device.require(type);
  check_all(device, type, {{1100, 1100}, {2500, 300}, {300, 1500}, {40'000, 21}});
}

PRECISIONS_CASE("factorisations on weak devices", "[lapack][weak]") {
  Device device(each_weak_device());
  device.require(type);
  check_all(device, type, {{9, 9}, {75, 75}, {300, 19}});
  check_batch(device, type, Naming::stride, 20, 20, 19);
}

TEST_CASE("small problems for the factor kernels", "[simulated]") {
  Device device(GENERATE(Configuration::cpu, Configuration::gpu, Configuration::small_groups));
  check_all(device, Type::float32, {{37, 37}, {270, 3}});
  check_batch(device, Type::float32, Naming::stride, 5, 5, 19);
}

TEST_CASE("factorisations within the smallest workspace", "[lapack][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  Device device;
  check_all(device, Type::float32, {{700, 700}, {300, 4000}, {300'000, 5}});
  check_batch(device, Type::float32, Naming::stride, 70, 70, 150);
}

TEST_CASE("each entry of a batch is factored alone", "[lapack][batch]") {
  Device device(each_schedule());
  for (const auto& [m, n] : Sizes{{7, 7}, {27, 27}, {45, 45}, {30, 4}})
    check_batch(device, Type::float32, Naming::stride, m, n, 19);
  check_batch(device, Type::float32, Naming::stride, 270, 9, 3);
}

PRECISIONS_CASE("batches of factorisations of every size, also behind tables", "[lapack][batch]") {
  Device device(each_schedule());
  device.require(type);
  for (const int64_t n : {1, 8, 13, 32, 50, 128}) check_batch(device, type, Naming::stride, n, n, 37);
  check_batch(device, type, Naming::stride, 300, 300, 3);
  for (const Naming naming : {Naming::buffer_table, Naming::many_buffers})
    check_batch(device, type, naming, 40, 40, 19);
}

FLOAT_CASE("info names the first bad pivot, in whichever panel it lies", "[lapack]") {
  Device device(each_schedule());
  constexpr int64_t n = 291;
  for (const int64_t bad : {0, 31, 32, 140, 290}) {
    CAPTURE(bad);
    Dense a = random_matrix(type, n, n);
    for (int64_t i = 0; i < n; ++i) a(i, bad) = a(i, n - 1) = 0;
    check_getrf(device, type, a, Layout::column_major, bad + 1);

    Dense indefinite = with_condition(type, n, n, 10, true);
    indefinite(bad, bad) = indefinite(n - 1, n - 1) = -1;
    const DeviceMatrix matrix(device, type, indefinite);
    const Array info = Array::blank(device, Type::int32);
    lapack::potrf(device.queue, Uplo::lower, n, matrix, matrix.ld(), info);
    CHECK(info.holds_exactly({static_cast<Real>(bad + 1)}));
    CHECK(is_cholesky_of(type, indefinite.corner(bad, bad), Uplo::lower, matrix.result().corner(bad, bad)));
  }
}

TEST_CASE("the first of equal pivots wins, and equal rows cancel exactly", "[lapack]") {
  Device device(each_schedule());
  for (const int64_t m : {3, 700}) {
    Dense a{m, 2, Values(2 * m, 49)};
    a(0, 0) = a(0, 1) = 0;
    const DeviceMatrix matrix(device, Type::float32, a);
    const Array pivots = Array::blank(device, Type::int32, Shape::vector(2)), info = Array::blank(device, Type::int32);
    lapack::getrf(device.queue, m, 2, matrix, matrix.ld(), pivots, info);
    CHECK(pivots.holds_exactly({2, 2}));
    CHECK(info.holds_exactly({2}));
  }
}

// Scaling a column by a power of two must scale that column of R, and change nothing else.
PRECISIONS_CASE("reflectors neither overflow nor underflow", "[lapack]") {
  Device device(each_schedule());
  device.require(type);
  const int extreme = is_double(type) ? 960 : 95;
  const auto scale_of = [&](int64_t column) { return std::ldexp(Real{1}, static_cast<int>(column % 3 - 1) * extreme); };
  for (const auto& [m, n] : Sizes{{20, 9}, {291, 45}}) {
    CAPTURE(m);
    const Dense a = random_matrix(type, m, n);
    Dense scaled = a;
    for (int64_t i = 0; i < m * n; ++i) scaled.values[i] *= scale_of(i / m);
    auto [factors, tau] = geqrf_of(device, type, scaled);
    for (int64_t i = 0; i < m * n; ++i) factors.values[i] /= i % m <= i / m ? scale_of(i / m) : 1;
    CHECK(is_qr_of(type, a, factors, tau));

    // What is left of the second column is tiny beside its first element.
    Dense graded{m, 2};
    graded(0, 0) = graded(0, 1) = 1;
    graded(1, 1) = 3 * scale_of(0);
    graded(m - 1, 1) = 4 * scale_of(0);
    const Dense r = geqrf_of(device, type, graded).first;
    CHECK(is_small(type, {1, 1, {r(1, 1) / scale_of(0) + Number(5)}}, 1));
  }
}

TEST_CASE("long columns may have norms near the largest number", "[lapack]") {
  Device device(GENERATE(Configuration::cpu, Configuration::gpu, Configuration::single_item));
  for (const int64_t m : {1 << 14, 1 << 18}) {
    const Real size = 0x1p125L / std::sqrt(static_cast<Real>(m));
    Dense a{m, 2};
    for (int64_t i = 0; i < m; ++i) a(i, 0) = size, a(i, 1) = i % 4 == 0 ? -size : size;
    const Dense r = geqrf_of(device, Type::float32, a).first;
    const Values scaled{r(0, 0) / 0x1p125L, r(0, 1) / 0x1p125L, std::abs(r(1, 1)) / 0x1p125L};
    const auto near = [](Real value) { return Expected{value, 1e-4}; };
    CHECK(matches(scaled, {near(-1), near(-0.5), near(std::sqrt(0.75L))}));
  }
}

TEST_CASE("an infinite pivot has an infinite root", "[lapack][bad input]") {
  Device device(each_schedule());
  const Array a(device, Type::float32, {4, 0, 0, 0, infinity, 0, 0, 0, 9}), info = Array::blank(device, Type::int32);
  lapack::potrf(device.queue, Uplo::lower, 3, a, 3, info);
  CHECK(a.holds_exactly({2, 0, 0, 0, infinity, 0, 0, 0, 3}));
  CHECK(info.holds_exactly({0}));
}

TEST_CASE("NaN and infinity stay within the matrix and its pivots", "[lapack][bad input]") {
  Device device(each_schedule());
  constexpr int64_t n = 291;
  for (const Real poison : {nan, infinity}) {
    Dense a = random_matrix(Type::float32, n, n);
    for (int64_t i = 5; i < n * n; i += 977) a.values[i] = poison;
    const DeviceMatrix lu(device, Type::float32, a), l(device, Type::float32, a);
    const Array pivots = Array::blank(device, Type::int32, Shape::vector(n)), info = Array::blank(device, Type::int32);
    lapack::getrf(device.queue, n, n, lu, lu.ld(), pivots, info);
    CHECK_FALSE(std::isfinite(lu.result().norm()));
    for (Real row = 1; const Number pivot : guarded_values(pivots)) CHECK((pivot.real() >= row++ && pivot.real() <= n));
    lapack::potrf(device.queue, Uplo::lower, n, l, l.ld(), info);
    CHECK_FALSE(std::isfinite(l.result().norm()));
    CHECK(guarded_values(info).front().real() > 0);
    CHECK_FALSE(std::isfinite(geqrf_of(device, Type::float32, a).first.norm()));
  }
}

TEST_CASE("a factorisation never waits, and gives the same bits every time", "[lapack]") {
  Device device(Configuration::device_default, each_order());
  constexpr int64_t m = 700, n = 90;
  const Dense a = random_matrix(Type::float32, m, n);
  std::vector<Values> results;
  for (int turn = 0; turn < 3; ++turn) {
    const DeviceMatrix lu(device, Type::float32, a), qr(device, Type::float32, a);
    const Array pivots = Array::blank(device, Type::int32, Shape::vector(n)), info = Array::blank(device, Type::int32);
    const Array tau = Array::blank(device, Type::float32, Shape::vector(n));
    Gate gate(device);
    const Event first = lapack::getrf(device.queue, m, n, lu, lu.ld(), pivots, info, {gate.get()});
    const Event second = lapack::geqrf(device.queue, m, n, qr, qr.ld(), tau, {gate.get()});
    CHECK(stays_pending(first));
    gate.open();
    CHECK((finishes(first) && finishes(second)));
    results.insert(results.end(), {lu.read(), qr.read()});
    CHECK((results[2 * turn] == results[0] && results[2 * turn + 1] == results[1]));
  }
}

}  // namespace kiln::test

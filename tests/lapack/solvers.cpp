// The routines that use a factorisation, judged by their residuals.
#include "batches/entries.hpp"
#include "lapack/dense.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

constexpr std::array ops{Op::none, Op::transpose, Op::conjugate_transpose};
constexpr std::array unitary_ops{Op::none, Op::conjugate_transpose};

Verdict solves(Type type, const Dense& a, const Dense& x, const Dense& b) {
  return is_small(type, a * x - b, a.norm() * x.norm());
}

// X * A is the identity, as LAPACK's tester has it.
Verdict inverts(Type type, const Dense& a, const Dense& x) {
  const Dense probes = random_matrix(type, a.rows, 2);
  return is_small(type, x * (a * probes) - probes, a.norm() * x.norm());
}

void check_square(Device& device, Type type, int64_t n, int64_t nrhs, Layout layout) {
  CAPTURE(n, nrhs, layout);
  const Real condition = 1 / std::sqrt(limits_of(type).epsilon);
  const Dense b = random_matrix(type, n, nrhs, 5), definite = with_condition(type, n, n, condition, true);
  const Dense a = layout == Layout::column_major ? random_matrix(type, n, n) : with_condition(type, n, n, condition);
  const Array pivots = Array::blank(device, Type::int32, Shape::vector(n)), info = Array::blank(device, Type::int64);
  const auto solution = [&](const auto& solve) {
    const DeviceMatrix x(device, type, b, layout);
    solve(x, x.ld());
    return x.result();
  };

  const DeviceMatrix lu(device, type, a, layout);
  CHECK(solves(type, a, solution([&](auto& x, int64_t ldx) {
                 lapack::gesv(device.queue, layout, n, nrhs, lu, lu.ld(), pivots, x, ldx, info);
               }),
               b));
  for (const Op op : ops) {
    CHECK(solves(type, a.applied(op), solution([&](auto& x, int64_t ldx) {
                   lapack::getrs(device.queue, layout, op, n, nrhs, lu, lu.ld(), pivots, x, ldx);
                 }),
                 b));
  }
  lapack::getri(device.queue, layout, n, lu, lu.ld(), pivots, info);
  CHECK(inverts(type, a, lu.result()));
  CHECK(info.holds_exactly({0}));

  for (const Uplo uplo : {Uplo::lower, Uplo::upper}) {
    const DeviceMatrix l(device, type, definite.triangle(uplo), layout);
    CHECK(solves(type, definite, solution([&](auto& x, int64_t ldx) {
                   lapack::posv(device.queue, layout, uplo, n, nrhs, l, l.ld(), x, ldx, info);
                 }),
                 b));
    CHECK(solves(type, definite, solution([&](auto& x, int64_t ldx) {
                   lapack::potrs(device.queue, layout, uplo, n, nrhs, l, l.ld(), x, ldx);
                 }),
                 b));
  }

  const DeviceMatrix unpivoted(device, type, definite, layout);
  lapack::getrfnp(device.queue, layout, n, n, unpivoted, unpivoted.ld(), info);
  CHECK(is_lu_of(type, definite, unpivoted.result(), {}));
  CHECK(solves(type, definite, solution([&](auto& x, int64_t ldx) {
                 lapack::getrsnp(device.queue, layout, Op::none, n, nrhs, unpivoted, unpivoted.ld(), x, ldx);
               }),
               b));
  lapack::getrinp(device.queue, layout, n, unpivoted, unpivoted.ld(), info);
  CHECK(inverts(type, definite, unpivoted.result()));
}

// With NaN in place of R, which neither routine may read.
void check_q(Device& device, Type type, int64_t m, int64_t n, int64_t k, Layout layout) {
  CAPTURE(m, n, k, layout);
  const DeviceMatrix factored(device, type, random_matrix(type, m, n), layout);
  const Array tau = Array::blank(device, type, Shape::vector(k));
  lapack::geqrf(device.queue, layout, m, k, factored, factored.ld(), tau);
  Dense vectors = factored.result();
  for (int64_t i = 0; i < m * n; ++i) vectors.values[i] = i % m <= i / m || i / m >= k ? nan : vectors.values[i];
  const DeviceMatrix a(device, type, vectors, layout);
  const auto q_times = [&, taus = tau.read()](Op op, const Dense& c) { return times_q(op, vectors, taus, c); };
  const Real length = std::sqrt(Real(m));

  for (const Op op : unitary_ops) {
    const Dense c = random_matrix(type, m, 3, 7);
    const DeviceMatrix left(device, type, c, layout), right(device, type, c.adjoint(), layout);
    const auto multiply = [&](auto&&... all) { is_complex(type) ? lapack::unmqr(all...) : lapack::ormqr(all...); };
    multiply(device.queue, layout, Side::left, op, m, 3, k, a, a.ld(), tau, left, left.ld());
    multiply(device.queue, layout, Side::right, op, 3, m, k, a, a.ld(), tau, right, right.ld());
    CHECK(is_small(type, left.result() - q_times(op, c), length));
    CHECK(is_small(type, right.result().adjoint() - q_times(op == Op::none ? Op::conjugate_transpose : Op::none, c),
                   length));
  }

  const auto form = [&](auto&&... all) { is_complex(type) ? lapack::ungqr(all...) : lapack::orgqr(all...); };
  form(device.queue, layout, m, n, k, a, a.ld(), tau);
  Dense probe = random_matrix(type, m, 1);
  std::fill(probe.values.begin() + n, probe.values.end(), 0);
  CHECK(is_small(type, a.result() * probe.corner(n, 1) - q_times(Op::none, probe), length));
}

// The residual is orthogonal to the columns of op(A), and the solution is a combination of its rows.
void check_gels(Device& device, Type type, int64_t m, int64_t n, Layout layout) {
  for (const Op op : unitary_ops) {
    CAPTURE(m, n, layout, op);
    constexpr int64_t nrhs = 2;
    const Dense stored = with_condition(type, m, n, 2), a = stored.applied(op);
    const DeviceMatrix matrix(device, type, stored, layout);
    const Dense given = random_matrix(type, std::max(m, n), nrhs, 3), b = given.corner(a.rows, nrhs);
    const DeviceMatrix sides(device, type, given, layout);
    const Array info = Array::blank(device, Type::int32);
    lapack::gels(device.queue, layout, op, m, n, nrhs, matrix, matrix.ld(), sides, sides.ld(), info);
    const Dense x = sides.result().corner(a.columns, nrhs);
    CHECK(info.holds_exactly({0}));
    CHECK(is_small(type, a.adjoint() * (a * x - b), a.adjoint().norm() * (a.norm() * x.norm() + b.norm())));
    // Steepest descent from 0 stays among those combinations, and the singular values lie between 1/2 and 1.
    Dense least{a.columns, nrhs};
    for (int step = 0; step < 140; ++step) least = least - a.adjoint() * (a * least - b);
    CHECK(is_small(type, x - least, 4 * least.norm()));
  }
}

}  // namespace

PRECISIONS_CASE("square systems are solved and inverted", "[lapack]") {
  Device device(each_schedule());
  device.require(type);
  for (const Layout layout : layouts) {
    for (const auto& [n, nrhs] : {std::pair{1, 1}, {13, 3}, {60, 1}, {150, 20}})
      check_square(device, type, n, nrhs, layout);
  }
}

PRECISIONS_CASE("Q is applied and formed", "[lapack]") {
  Device device(each_schedule());
  device.require(type);
  for (const Layout layout : layouts) {
    for (const auto& [m, n, k] : {std::array{1, 1, 1}, {9, 9, 9}, {12, 5, 0}, {90, 70, 41}})
      check_q(device, type, m, n, k, layout);
  }
}

PRECISIONS_CASE("gels finds the least residual and the least norm", "[lapack]") {
  Device device(each_schedule());
  device.require(type);
  for (const Layout layout : layouts) {
    for (const auto& [m, n] : {std::pair{5, 5}, {70, 41}, {41, 70}}) check_gels(device, type, m, n, layout);
  }
}

FLOAT_CASE("solvers on large matrices, also within the smallest workspace", "[lapack][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", GENERATE("4M", "256M")}};
  Device device;
  for (const Layout layout : layouts) {
    check_square(device, type, 700, 3, layout);
    check_q(device, type, 900, 600, 550, layout);
    check_q(device, type, 300'000, 4, 4, layout);
    check_gels(device, type, 3000, 40, layout);
  }
}

TEST_CASE("solvers take batches, by strides and by tables", "[lapack][batch]") {
  const Naming naming = GENERATE(Naming::stride, Naming::buffer_table);
  Device device(each_schedule());
  constexpr Type type = Type::float32;
  constexpr int64_t n = 11, nrhs = 2, batch = 19;
  Values matrices;
  for (int64_t entry = 0; entry < batch; ++entry)
    std::ranges::copy(with_condition(type, n, n, 10, true, entry + 1).values, std::back_inserter(matrices));
  const Values sides = Random().values(type, n * nrhs * batch);
  const Shape of_a = Shape::matrix(n, n).batched(batch, 1), of_b = Shape::matrix(n, nrhs).batched(batch, 1);
  const Entries pivots(device, naming, Type::int32, Shape::vector(n).batched(batch, 0), {});
  const Array info = Array::blank(device, Type::int32, Shape::vector(batch));
  const auto entry_in = [](const Values& all, int64_t columns, int64_t entry) {
    return Dense{n, columns, entry_of(all, n * columns, entry)};
  };
  for (const std::string_view routine : {"posv", "gesv", "gels"}) {
    CAPTURE(routine);
    const Entries a(device, naming, type, of_a, matrices), b(device, naming, type, of_b, sides);
    if (routine == "posv") {
      lapack::posv_batch(device.queue, Uplo::upper, n, nrhs, a, n, a.stride(), b, n, b.stride(), info, batch);
    } else if (routine == "gels") {
      lapack::gels_batch(device.queue, Op::none, n, n, nrhs, a, n, a.stride(), b, n, b.stride(), info, batch);
    } else {
      lapack::gesv_batch(device.queue, n, nrhs, a, n, a.stride(), pivots, pivots.stride(), b, n, b.stride(), info,
                         batch);
      lapack::getri_batch(device.queue, n, a, n, a.stride(), pivots, pivots.stride(), info, batch);
    }
    CHECK(info.holds_exactly(Values(batch, 0)));
    const Values solutions = guarded_values(b), inverses = guarded_values(a);
    for (int64_t entry = 0; entry < batch; ++entry) {
      const Dense matrix = entry_in(matrices, n, entry);
      CHECK(solves(type, matrix, entry_in(solutions, nrhs, entry), entry_in(sides, nrhs, entry)));
      if (routine == "gesv") CHECK(inverts(type, matrix, entry_in(inverses, n, entry)));
    }
  }
}

TEST_CASE("a prepared solver builds nothing at any size", "[lapack][prepare]") {
  Device device;
  prepare(device.queue, "sgesv sgetrs sgetri sposv spotrs sgetrfnp sgetrsnp sgetrinp sgeqrf sormqr sorgqr sgels");
  CHECK(builds_during([&] {
          for (const Layout layout : layouts) {
            for (const int n : {1, 20, 300}) {
              check_square(device, Type::float32, n, n == 20 ? 1 : 9, layout);
              check_q(device, Type::float32, n + 40, n, n, layout);
              check_gels(device, Type::float32, n, 20, layout);
            }
          }
        }) == Builds{});
}

}  // namespace kiln::test

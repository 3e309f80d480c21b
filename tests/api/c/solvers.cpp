// Every solver function, on matrices that are small and well conditioned, because only the front is under test.
#include <deque>
#include <set>

#include "api/c/solver_forms.hpp"
#include "routines/device_profiles.hpp"
#include "routines/selection.hpp"
#include "runtime/trace.hpp"

namespace kiln::test::c {
namespace {

constexpr int m = 6, n = 4, nrhs = 2, count = SolverBatch::count;
constexpr int unset = 99;

// A batch on the host.
struct Matrices {
  int64_t rows;
  int64_t columns;
  Values values = Values(rows * columns * count);

  Number& at(int64_t entry, int64_t row, int64_t column) { return values[(entry * columns + column) * rows + row]; }
  [[nodiscard]] Number at(int64_t entry, int64_t row, int64_t column) const {
    return values[(entry * columns + column) * rows + row];
  }
};

Matrices tabulated(int64_t rows, int64_t columns, const std::function<Number(int64_t, int64_t, int64_t)>& element) {
  Matrices result{rows, columns};
  for (int64_t i = 0; i < std::ssize(result.values); ++i)
    result.values[i] = element(i / (rows * columns), i % rows, i / rows % columns);
  return result;
}

Matrices operator*(const Matrices& a, const Matrices& b) {
  return tabulated(a.rows, b.columns, [&](int64_t entry, int64_t row, int64_t column) {
    Number sum = 0;
    for (int64_t i = 0; i < a.columns; ++i) sum += a.at(entry, row, i) * b.at(entry, i, column);
    return sum;
  });
}

Matrices adjoint(const Matrices& a) {
  return tabulated(a.columns, a.rows, [&](auto entry, auto i, auto j) { return std::conj(a.at(entry, j, i)); });
}

Matrices drawn(Type type, int64_t rows, int64_t columns) {
  return {rows, columns, Random(rows).values(type, rows * columns * count)};
}

Matrices dominant(Type type, int64_t rows) {
  const Matrices a = drawn(type, rows, n);
  return tabulated(rows, n, [&](auto entry, auto i, auto j) { return a.at(entry, i, j) + Real(i == j ? 8 : 0); });
}

Matrices read(const Operand& operand) { return {operand.shape().rows, operand.shape().columns, operand.read()}; }

Matrices upper_part(const Matrices& a, int64_t rows) {
  return tabulated(rows, a.columns, [&](auto entry, auto i, auto j) { return i <= j ? a.at(entry, i, j) : Number(); });
}

// For elements of about 1 to 10.
Expectation near(Type type, const Matrices& wanted) {
  Expectation expected;
  for (const Number value : wanted.values) expected.push_back({value, nearly(type, 10, 20).tolerance});
  return expected;
}

Verdict are_inverses(Type type, const Matrices& a, const Operand& inverse) {
  const Matrices identity = tabulated(n, n, [](auto /*entry*/, auto i, auto j) { return Number(i == j ? 1 : 0); });
  return matches((a * read(inverse)).values, near(type, identity));
}

kilnblasOperation_t adjoint_op(Type type) { return is_complex(type) ? KILNBLAS_OP_C : KILNBLAS_OP_T; }

PRECISIONS_CASE("C Cholesky has all its forms", "[c][solvers]") {
  const Matrices root = dominant(type, n), a = adjoint(root) * root, x = drawn(type, n, nrhs);
  for_each_solver_form(type, [&](SolverBatch& batch) {
    const auto factor = batch.matrices(n, n, a.values), b = batch.matrices(n, nrhs, (a * x).values);
    const auto info = batch.info();
    REQUIRE(batch.run(SOLVER(potrf), KILNBLAS_FILL_MODE_UPPER, n, factor, info));
    CHECK(info.holds_exactly({0, 0, 0}));
    REQUIRE(batch.run(SOLVER(potrs), KILNBLAS_FILL_MODE_UPPER, n, nrhs, factor, b));
    CHECK(b.holds(near(type, x)));

    Matrices one_indefinite = a;
    one_indefinite.at(1, 2, 2) = -1;
    const auto c = batch.matrices(n, nrhs, (a * x).values);
    REQUIRE(batch.run(SOLVER(posv), KILNBLAS_FILL_MODE_LOWER, n, nrhs, batch.matrices(n, n, one_indefinite.values), c,
                      info));
    CHECK(info.holds_exactly({0, 3, 0}));
    Expectation around_it = near(type, x);
    const Values found = c.read();
    for (int i = n * nrhs; i < 2 * n * nrhs; ++i) around_it[i] = {found[i]};
    CHECK(c.holds(around_it));
  });
}

PRECISIONS_CASE("C LU has all its forms", "[c][solvers]") {
  // The rows of each entry are rotated by its index, so each has other pivots.
  const Matrices sorted = dominant(type, n), x = drawn(type, n, nrhs);
  const Matrices a = tabulated(n, n, [&](auto entry, auto i, auto j) { return sorted.at(entry, (i + entry) % n, j); });
  const Values swaps{1, 2, 3, 4, 4, 4, 4, 4, 3, 4, 3, 4};
  for_each_solver_form(type, [&](SolverBatch& batch) {
    const auto factors = batch.matrices(n, n, a.values);
    const auto pivots = batch.pivots(n);
    const auto info = batch.info();
    REQUIRE(batch.run(SOLVER(getrf), n, factors, pivots, info));
    CHECK(pivots.holds_exactly(swaps));
    CHECK(info.holds_exactly({0, 0, 0}));
    const Values as_factored = factors.read();

    const auto b = batch.matrices(n, nrhs, (adjoint(a) * x).values);
    int host_info = unset;
    REQUIRE(batch.run(SOLVER(getrs), KILNBLAS_OP_C, n, nrhs, factors, pivots, b, &host_info));
    CHECK(b.holds(near(type, x)));
    CHECK(host_info == 0);

    const auto inverse = batch.matrices(n, n);
    REQUIRE(batch.run(SOLVER(getri), n, factors, pivots, inverse, info));
    CHECK(are_inverses(type, a, inverse));
    CHECK(factors.holds_exactly(as_factored));
    REQUIRE(batch.run(SOLVER(getri), n, factors, pivots, factors, info));
    CHECK(factors.holds(near(type, read(inverse))));

    const auto c = batch.matrices(n, nrhs, (a * x).values);
    const auto new_pivots = batch.pivots(n);
    REQUIRE(batch.run(SOLVER(gesv), n, nrhs, batch.matrices(n, n, a.values), new_pivots, c, info));
    CHECK(c.holds(near(type, x)));
    CHECK(new_pivots.holds_exactly(swaps));
  });
}

PRECISIONS_CASE("C QR has all its forms", "[c][solvers]") {
  const Matrices a = dominant(type, m), x = drawn(type, n, nrhs);
  for_each_solver_form(type, [&](SolverBatch& batch) {
    const auto factors = batch.matrices(m, n, a.values), c = batch.matrices(m, n, a.values);
    const auto tau = batch.tau(n);
    int host_info = unset;
    REQUIRE(batch.run(SOLVER(geqrf), m, n, factors, tau, &host_info));
    CHECK(host_info == 0);
    const Matrices stored = read(factors);
    REQUIRE(batch.run(SOLVER_PAIR(ormqr, unmqr), KILNBLAS_SIDE_LEFT, adjoint_op(type), m, n, n, factors, tau, c));
    CHECK(c.holds(near(type, upper_part(stored, m))));
    REQUIRE(batch.run(SOLVER_PAIR(orgqr, ungqr), m, n, n, factors, tau));
    CHECK(matches((read(factors) * upper_part(stored, n)).values, near(type, a)));

    // The equations agree, so zeros follow the solution.
    const auto b = batch.matrices(m, nrhs, (a * x).values);
    const auto info = batch.info();
    host_info = unset;
    REQUIRE(batch.run(SOLVER(gels), KILNBLAS_OP_N, m, n, nrhs, batch.matrices(m, n, a.values), b, &host_info, info));
    const auto padded = [&](auto entry, auto i, auto j) { return i < n ? x.at(entry, i, j) : Number(); };
    CHECK(b.holds(near(type, tabulated(m, nrhs, padded))));
    CHECK(info.holds_exactly({0, 0, 0}));
    CHECK(host_info == 0);
  });
}

TEST_CASE("with a null ipiv, C getrf and getri swap no rows", "[c][solvers]") {
  for_each_solver_form(Type::float32, [](SolverBatch& batch) {
    // Pivoting would swap the rows of each. The last needs that.
    const auto a = batch.matrices(2, 2, {1, 2, 3, 8, 1, 4, 1, 5, 0, 1, 1, 0}), inverse = batch.matrices(2, 2);
    const auto info = batch.info();
    const auto start_of = [](const Operand& operand) {
      Values values = operand.read();
      values.resize(8);
      return values;
    };
    REQUIRE(batch.run(SOLVER(getrf), 2, a, SolverBatch::NoPivots(), info));
    CHECK(matches(start_of(a), exactly(Values{1, 2, 3, 2, 1, 4, 1, 1})));
    CHECK(info.holds_exactly({0, 0, 1}));
    REQUIRE(batch.run(SOLVER(getri), 2, a, SolverBatch::NoPivots(), inverse, info));
    CHECK(matches(start_of(inverse), exactly(Values{4, -1, -1.5, 0.5, 5, -4, -1, 1})));
  });
}

TEST_CASE("a singular entry gets its info from a C call that succeeds", "[c][solvers]") {
  const Values second_is_singular{1, 0, 0, 1, 2, 0, 4, 0, 2, 0, 0, 2}, wanted{0, 2, 0};
  for_each_solver_form(Type::float32, [&](SolverBatch& batch) {
    const auto fresh = [&] { return batch.matrices(2, 2, second_is_singular); };
    const auto a = fresh(), b = batch.matrices(2, 1, Values(6, 1));
    const auto pivots = batch.pivots(2);
    const auto of_getrf = batch.info(), of_getri = batch.info(), of_gesv = batch.info(), of_gels = batch.info();
    int host_info = unset;
    REQUIRE(batch.run(SOLVER(getrf), 2, a, pivots, of_getrf));
    REQUIRE(batch.run(SOLVER(getri), 2, a, pivots, batch.matrices(2, 2), of_getri));
    REQUIRE(batch.run(SOLVER(gesv), 2, 1, fresh(), pivots, b, of_gesv));
    REQUIRE(batch.run(SOLVER(gels), KILNBLAS_OP_N, 2, 2, 1, fresh(), b, &host_info, of_gels));
    for (const auto* info : {&of_getrf, &of_getri, &of_gesv, &of_gels}) CHECK(info->holds_exactly(wanted));
    CHECK(host_info == 0);
  });
}

TEST_CASE("the pivots and info of a C Batched call follow its slices", "[c][solvers]") {
  constexpr int entries = most_buffers_behind_tables + 1;
  Front front;
  std::deque<DeviceVector> matrices;
  std::vector<void*> pointers;
  // Only the last entry needs a swap, and only the one before it is singular.
  Values swaps, zero_pivots(entries);
  zero_pivots[entries - 2] = 2;
  for (int entry = 0; entry < entries; ++entry) {
    const bool is_last = entry == entries - 1;
    const Values a = is_last ? Values{0, 2, 4, 0} : Values{1, 0, 0, entry == entries - 2 ? 0.0 : 1.0};
    pointers.push_back(matrices.emplace_back(front, Type::float32, a).pointer().value);
    swaps.insert(swaps.end(), {is_last ? 2.0 : 1.0, 2});
  }
  const DeviceVector pivots(front, Type::int32, Values(2 * entries)), info(front, Type::int32, Values(entries));
  const DeviceVector memory(front, Type::int64, Values(entries));
  REQUIRE(succeeds(kilnblasSetVector(entries, sizeof(void*), pointers.data(), 1, memory.pointer().value, 1)));
  const auto* const table = static_cast<float* const*>(memory.pointer().value);

  REQUIRE(succeeds(kilnblasSgetrfBatched(front, 2, table, 2, pivots.pointer(), info.pointer(), entries)));
  CHECK(pivots.holds_exactly(swaps));
  REQUIRE(succeeds(kilnblasSgetriBatched(front, 2, table, 2, pivots.pointer(), table, 2, info.pointer(), entries)));
  CHECK(matrices.back().holds_exactly({0, 0.25, 0.5, 0}));
  CHECK(info.holds_exactly(zero_pivots));
}

TEST_CASE("a bundle of getri holds the copy that C adds", "[c][solvers][manifest]") {
  Front front;
  const runtime::Capabilities device = front.device.capabilities();
  const plan::Profile profile = routines::device_profiles(device, runtime::Settings::from_environment()).front();
  for (const CallForm form : {CallForm::plain, CallForm::batched, CallForm::strided}) {
    std::set<std::string> bundled;
    const routines::Selection selection({form == CallForm::plain ? "sgetri" : "sgetri_batch"}, device);
    for (const auto& keyed : selection.sources(profile)) bundled.insert(keyed.source.label);

    SolverBatch batch(front, Type::float32, form);
    const runtime::Trace trace(runtime::Trace::Mode::dry_run);
    for (const int order : {1, n, 150}) {
      REQUIRE(batch.run(SOLVER(getri), order, batch.matrices(order, order), batch.pivots(order),
                        batch.matrices(order, order), batch.info()));
    }
    REQUIRE(!trace.launches().empty());
    for (const auto& launch : trace.launches()) {
      CAPTURE(form, launch.source.label);
      CHECK(bundled.contains(launch.source.label));
    }
  }
}

}  // namespace
}  // namespace kiln::test::c

// Arguments that the solvers refuse, and odd ones that they take.
#include "lapack/dense.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;

}  // namespace

TEST_CASE("a solver that refuses its arguments writes nothing", "[lapack][bad input]") {
  Device device;
  const Queue queue(device.queue);
  const Array a(device, single, Values(12, 1), {.guard = 0}), b(device, single, Values(4, 2), {.guard = 0});
  const Array pivots(device, Type::int32, {1, 2, 3}, {.guard = 0}), info(device, Type::int32, {7}, {.guard = 0});
  const Array z(device, Type::complex_float32, Values(9, 1));
  CHECK(throws("spotrf: n is -1", [&] { lapack::potrf(queue, Uplo::lower, -1, a, 3, info); }));
  CHECK(throws("spotrf: lda is 2", [&] { lapack::potrf(queue, Uplo::lower, 3, a, 2, info); }));
  CHECK(
      throws("info holds float, but must hold int32 or int64", [&] { lapack::potrf(queue, Uplo::lower, 3, a, 3, b); }));
  CHECK(throws("sgetrf: m is 2147483648, but must not exceed the limit",
               [&] { lapack::getrf(queue, int64_t{1} << 31, 0, a, int64_t{1} << 31, pivots, info); }));
  CHECK(throws("ipiv needs 3 elements", [&] { lapack::getrf(queue, 4, 3, a, 4, info, pivots); }));
  CHECK(throws("overlaps", [&] { lapack::getrf(queue, 3, 3, a, 3, pivots, pivots.address(2)); }));
  CHECK(throws("sgesv: A overlaps B", [&] { lapack::gesv(queue, 3, 1, a, 3, pivots, a.address(8), 3, info); }));
  CHECK(throws("info needs 2 elements", [&] { lapack::potrf_batch(queue, Uplo::lower, 2, a, 2, 4, info, 2); }));
  CHECK(throws("the entries of A overlap", [&] { lapack::potrf_batch(queue, Uplo::lower, 2, a, 2, 1, pivots, 2); }));
  CHECK(throws("n is 4, but must not exceed m, which is 3", [&] { lapack::orgqr(queue, 3, 4, 1, a, 3, b); }));
  CHECK(throws("k is 2, but must not exceed the order of Q, which is 1",
               [&] { lapack::ormqr(queue, Side::right, Op::none, 3, 1, 2, a, 3, a.address(10), b, 3); }));
  CHECK(throws("sgels: ldb is 3", [&] { lapack::gels(queue, Op::none, 3, 4, 1, a, 3, b, 3, info); }));
  CHECK(throws("cgels: trans is transpose",
               [&] { lapack::gels(queue, Op::transpose, 2, 2, 1, z, 2, z.address(5), 2, info); }));
  for (const Array* const each : {&a, &b, &pivots, &info, &z}) CHECK(each->is_unchanged());
}

TEST_CASE("an empty matrix still gets its info, and gels a zero solution", "[lapack]") {
  Device device;
  const Buffer<float> none;
  const Buffer<std::int32_t> no_pivots;
  const Array info(device, Type::int32, {7, 7, 7, 7}), b(device, single, {1, 2, 3});
  lapack::potrf(device.queue, Uplo::upper, 0, none, 1, info);
  lapack::getrf(device.queue, 3, 0, none, 3, no_pivots, info.address(1));
  lapack::getri(device.queue, 0, none, 1, no_pivots, info.address(2));
  lapack::gels(device.queue, Op::none, 0, 3, 1, none, 1, b, 3, info.address(3));
  lapack::gesv_batch(device.queue, 3, 1, none, 3, 9, no_pivots, 3, none, 3, 3, no_pivots, 0);
  CHECK(info.holds_exactly({0, 0, 0, 0}));
  CHECK(b.holds_exactly({0, 0, 0}));

  // With no right-hand side, gels does not look at its matrix.
  lapack::gels(device.queue, Op::none, 3, 1, 0, b, 3, none, 3, info);
  CHECK(info.holds_exactly({0, 0, 0, 0}));
}

TEST_CASE("getri and gels report a zero on the diagonal", "[lapack][bad input]") {
  Device device(each_schedule());
  const Array u(device, single, {2, 0, 0, 1, 0, 0, 1, 1, 0}), pivots(device, Type::int32, {1, 2, 3});
  const Array a(device, single, {1, 2, 3, 0, 0, 0}), b(device, single, {1, 1, 1}), info(device, Type::int32, {7, 7});
  lapack::getri(device.queue, 3, u, 3, pivots, info);
  lapack::gels(device.queue, Op::none, 3, 2, 1, a, 3, b, 3, info.address(1));
  CHECK(info.holds_exactly({2, 2}));
}

TEST_CASE("a pivot that names no row swaps nothing", "[lapack][bad input]") {
  Device device(each_schedule());
  Dense identity{5, 5};
  identity = identity.triangle(Uplo::lower, Diag::unit);
  const DeviceMatrix a(device, single, identity);
  const Array b(device, single, {1, 2, 3, 4, 5}), pivots(device, Type::int64, {0, -3, 6, 0x1p32 + 1, 1});
  lapack::getrs(device.queue, Op::none, 5, 1, a, a.ld(), pivots, b, 5);
  CHECK(b.holds_exactly({5, 2, 3, 4, 1}));
}

}  // namespace kiln::test

#include "api/c/front.hpp"

namespace kiln::test::c {
namespace {

constexpr Type single = Type::float32;
constexpr float zero = 0, one = 1;
constexpr kilnblasOperation_t none = KILNBLAS_OP_N;

// Two vectors that fill their allocations.
struct Fixture {
  explicit Fixture(Memory memory = Memory::buffers) : h(memory) {}
  ~Fixture() { CHECK(first.is_unchanged()); }

  Front h;
  const DeviceVector first{h, single, {1, 2, 3, 4, 5, 6}, 0};
  const DeviceVector second{h, single, {1, 1, 1, 1, 1, 1}, 0};
  float* const x = first.pointer();
  float* const y = second.pointer();
};

TEST_CASE("a null handle is not initialised, whatever else is wrong", "[c]") {
  const auto lacks_handle = [](kilnblasStatus_t status) {
    return gives(status, KILNBLAS_STATUS_NOT_INITIALIZED, ": handle is null");
  };
  CHECK(lacks_handle(kilnblasZaxpyStridedBatched(nullptr, 0, nullptr, nullptr, 1, 1, nullptr, 1, 1, 0)));
  CHECK(lacks_handle(kilnblasSger(nullptr, -1, 1, nullptr, nullptr, 1, nullptr, 1, nullptr, 1)));
  CHECK(lacks_handle(kilnblasFusedSxpy(nullptr, 1, nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasDestroy(nullptr)));
  CHECK(lacks_handle(kilnblasSetQueue(nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasGetQueue(nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasSetPointerMode(nullptr, KILNBLAS_POINTER_MODE_HOST)));
  CHECK(lacks_handle(kilnblasGetPointerMode(nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasSynchronize(nullptr)));
  CHECK(lacks_handle(kilnblasPrepare(nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasMalloc(nullptr, nullptr, 1)));
  CHECK(lacks_handle(kilnblasFree(nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasRegisterBuffer(nullptr, nullptr, nullptr)));
  CHECK(lacks_handle(kilnblasRegisterSvm(nullptr, nullptr, 0)));
  CHECK(lacks_handle(kilnblasUnregister(nullptr, nullptr)));
}

TEST_CASE_METHOD(Fixture, "with n <= 0, C inputs may be null and reductions store zeros", "[c]") {
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    h.set_mode(mode);
    for (const int n : {0, -1}) {
      CHECK(succeeds(kilnblasSaxpy(h, n, nullptr, nullptr, 1, nullptr, 1)));
      CHECK(succeeds(kilnblasSaxpyBatched(h, n, nullptr, nullptr, 1, nullptr, 1, 2)));
      CHECK(succeeds(kilnblasSrotmStridedBatched(h, n, nullptr, 1, 0, nullptr, 1, 0, nullptr, 0, 2)));
      const Operand sums(h, Role::results, single, Shape::vector(5)),
          places(h, Role::results, Type::int32, Shape::vector(2));
      CHECK(succeeds(kilnblasSdot(h, n, nullptr, 2, nullptr, 2, sums.entry())));
      CHECK(succeeds(kilnblasSdotBatched(h, n, nullptr, 2, nullptr, 2, 2, sums.entry() + 1)));
      CHECK(succeeds(kilnblasScnrm2StridedBatched(h, n, nullptr, 2, 0, 2, sums.entry() + 3)));
      CHECK(succeeds(kilnblasIcamaxStridedBatched(h, n, nullptr, 2, 0, 2, places.entry())));
      CHECK(sums.holds_exactly(Values(5)));
      CHECK(places.holds_exactly(Values(2)));
    }
  }
}

TEST_CASE_METHOD(Fixture, "with batchCount <= 0, C level 1 writes nothing", "[c]") {
  for (const int count : {0, -1}) {
    float sum = 9;
    CHECK(succeeds(kilnblasSaxpyStridedBatched(h, 2, &one, y, 1, 2, x, 1, 2, count)));
    CHECK(succeeds(kilnblasSscalBatched(h, 2, nullptr, nullptr, 1, count)));
    CHECK(succeeds(kilnblasSrotgBatched(h, nullptr, nullptr, nullptr, nullptr, count)));
    CHECK(succeeds(kilnblasSasumStridedBatched(h, 2, x, 1, 2, count, &sum)));
    CHECK(succeeds(kilnblasSasumStridedBatched(h, 2, x, 1, 2, count, nullptr)));
    CHECK(sum == 9);
  }
}

TEST_CASE_METHOD(Fixture, "with an increment <= 0, C scal does nothing and lone reductions give 0", "[c]") {
  const DeviceVector pairs(h, Type::complex_float32, {1, 2});
  for (const int inc : {0, -1}) {
    std::array<float, 4> sums{9, 9, 9, 9};
    std::array places{9, 9};
    CHECK(succeeds(kilnblasSscal(h, 2, &zero, x, inc)));
    CHECK(succeeds(kilnblasScnrm2(h, 2, pairs.pointer(), inc, &sums[0])));
    CHECK(succeeds(kilnblasScnrm2StridedBatched(h, 1, pairs.pointer(), inc, 1, 2, &sums[1])));
    CHECK(succeeds(kilnblasScasum(h, 2, pairs.pointer(), inc, &sums[3])));
    CHECK(succeeds(kilnblasIcamax(h, 2, pairs.pointer(), inc, &places[0])));
    CHECK(succeeds(kilnblasIcamin(h, 2, pairs.pointer(), inc, &places[1])));
    CHECK(sums == std::array<float, 4>{});
    CHECK(places == std::array{0, 0});
  }
}

TEST_CASE_METHOD(Fixture, "C axpy with an alpha of 0 reads neither vector", "[c]") {
  CHECK(succeeds(kilnblasSaxpy(h, 2, &zero, nullptr, 1, nullptr, 1)));
  CHECK(succeeds(kilnblasSaxpyBatched(h, 2, &zero, nullptr, 1, nullptr, 1, 2)));
  h.set_mode(KILNBLAS_POINTER_MODE_DEVICE);
  const DeviceVector alpha(h, single, {0}), nans(h, single, Values(6, nan));
  CHECK(succeeds(kilnblasSaxpyStridedBatched(h, 3, alpha.pointer(), nans.pointer(), 1, 3, x, 1, 3, 2)));
}

TEST_CASE_METHOD(Fixture, "a null pointer that a C routine needs is named", "[c]") {
  CHECK(is_refused(kilnblasSaxpy(h, 2, nullptr, y, 1, x, 1), "kilnblasSaxpy: alpha is null"));
  CHECK(is_refused(kilnblasSaxpy_64(h, 2, &one, nullptr, 1, x, 1), "kilnblasSaxpy_64: x is null"));
  CHECK(is_refused(kilnblasSaxpyStridedBatched(h, 2, &one, x, 1, 2, nullptr, 1, 2, 2), "Batched: y is null"));
  CHECK(is_refused(kilnblasSaxpyBatched(h, 2, &one, nullptr, 1, nullptr, 1, 2), "kilnblasSaxpyBatched: x is null"));
  CHECK(is_refused(kilnblasSdot(h, 0, x, 1, y, 1, nullptr), "result is null"));
  CHECK(is_refused(kilnblasSrotm(h, 2, x, 1, y, 1, nullptr), "param is null"));
  CHECK(is_refused(kilnblasFusedSxpy(h, 2, nullptr, x), "kilnblasFusedSxpy: x is null"));
  const std::array<const float*, 1> no_param{};
  CHECK(is_refused(kilnblasSrotmBatched(h, 2, nullptr, 1, nullptr, 1, no_param.data(), 1), "param[0] is 0x0"));

  h.set_mode(KILNBLAS_POINTER_MODE_DEVICE);
  CHECK(is_refused(kilnblasSaxpy(h, 2, nullptr, y, 1, x, 1), "alpha is null"));
  CHECK(is_refused(kilnblasSdot(h, 2, x, 1, y, 1, nullptr), "result is null"));
}

TEST_CASE_METHOD(Fixture, "memory on the wrong side for the pointer mode is refused", "[c]") {
  CHECK(is_refused(kilnblasSscal(h, 2, y, x, 1), "alpha is device memory, but the pointer mode is host"));
  CHECK(is_refused(kilnblasSasum(h, 2, y, 1, x), "result is device memory"));
  h.set_mode(KILNBLAS_POINTER_MODE_DEVICE);
  CHECK(gives(kilnblasSscal(h, 2, &one, x, 1), KILNBLAS_STATUS_NOT_SUPPORTED, "alpha is a pointer into no registered"));
}

TEST_CASE_METHOD(Fixture, "a C stride of 0 repeats an input, and is refused on the output of a batch", "[c]") {
  CHECK(is_refused(kilnblasSaxpyStridedBatched(h, 3, &one, y, 1, 3, x, 1, 0, 2),
                   "kilnblasSaxpyStridedBatched: stridey is 0, but y is written and batchCount is 2"));
  std::array<float, 2> on_host{};
  float* const number = on_host.data();
  CHECK(is_refused(kilnblasSrotgStridedBatched(h, number, 1, number, 1, number, 0, number, 1, 2), "stridec is 0"));
  REQUIRE(succeeds(kilnblasSaxpyStridedBatched(h, 3, &one, x, 1, 0, y, 1, 3, 2)));
  REQUIRE(succeeds(kilnblasSaxpyStridedBatched(h, 3, &one, x, 1, 0, y, 1, 0, 1)));
  CHECK(second.holds_exactly({3, 5, 7, 2, 3, 4}));
}

TEST_CASE("a C call that would leave its allocation is refused", "[c]") {
  Fixture fixture(each_memory());
  auto& [h, first, second, x, y] = fixture;
  CHECK(is_refused(kilnblasScopy(h, 6, y, 1, x + 1, 1),
                   "y needs 7 elements with its offset of 1, but its allocation holds 6"));
  CHECK(is_refused(kilnblasScopyStridedBatched(h, 3, y, 1, 3, x, 1, 4, 2), "y needs 7 elements"));
  CHECK(is_refused(kilnblasScopyStridedBatched(h, 1, y, 1, (int64_t{1} << 32) + 1, x, 1, 1, 2), "x needs 4294967298"));
  CHECK(is_refused(kilnblasScopyStridedBatched(h, 1, y + 1, 1, -2, x, 1, 1, 2), "starts 2 elements before"));
  CHECK(is_refused(kilnblasScopy_64(h, (int64_t{1} << 32) + 1, y, 1, x, 1), "x needs 4294967297"));
  CHECK(is_refused(kilnblasScopyStridedBatched_64(h, 1, y, 1, 1, x, 1, 1, (int64_t{1} << 32) + 1),
                   "batchCount is 4294967297"));
  CHECK(is_refused(kilnblasSscalBatched(h, 1, &one, first.pointer(), 1, 4), "x needs 4 elements"));
  CHECK(is_refused(kilnblasSgemmStridedBatched(h, none, none, 2, 2, 1, &one, y, 2, 0, y, 1, 0, &one, x, 2, 4, 2),
                   "C needs 8"));
  h.set_mode(KILNBLAS_POINTER_MODE_DEVICE);
  CHECK(is_refused(kilnblasSasumStridedBatched(h, 1, y, 1, 1, 3, x + 4), "result needs 7 elements"));
}

TEST_CASE("a pointer just past the memory of kilnblasMalloc is refused", "[c]") {
  Front front(each_memory());
  void* memory = nullptr;
  REQUIRE(succeeds(kilnblasMalloc(front, &memory, 1024 * sizeof(float))));
  auto* const x = static_cast<float*>(memory);
  CHECK(is_refused(kilnblasSaxpy(front, 1, &one, x, 1, x + 1024, 1), "y needs 1025 elements"));
  CHECK(is_refused(kilnblasSetVectorAsync(1, sizeof(float), &one, 1, x + 1024, 1, front.device.queue), "ends after 0"));
  CHECK(succeeds(kilnblasFree(front, x)));
}

TEST_CASE_METHOD(Fixture, "C matrix routines check their options and sizes", "[c]") {
  const auto gemv = [&](int op, int m, int n, int lda, int incx, int count) {
    return kilnblasSgemvStridedBatched(h, static_cast<kilnblasOperation_t>(op), m, n, &one, y, lda, 0, y, incx, 0, &one,
                                       x, 1, 2, count);
  };
  CHECK(gives(gemv(110, 0, 2, 2, 1, 1), KILNBLAS_STATUS_INVALID_ENUM, "trans is 110, but must be KILNBLAS_OP_N"));
  CHECK(is_refused(gemv(none, -1, 0, 2, 1, 1), "m is -1, but must not be negative"));
  CHECK(is_refused(gemv(none, 2, 2, 2, 1, -1), "batchCount is -1"));
  CHECK(is_refused(gemv(none, 2, 2, 1, 1, 1), "lda is 1, but a column of A has 2 rows"));
  CHECK(is_refused(gemv(none, 2, 2, 2, 0, 1), "incx is 0"));

  const auto trsm = [&](int side, int uplo, int diag) {
    return kilnblasStrsm(h, static_cast<kilnblasSideMode_t>(side), static_cast<kilnblasFillMode_t>(uplo), none,
                         static_cast<kilnblasDiagType_t>(diag), 2, 2, &one, y, 2, x, 2);
  };
  CHECK(is_refused(trsm(KILNBLAS_SIDE_BOTH, KILNBLAS_FILL_MODE_LOWER, KILNBLAS_DIAG_UNIT), "side is 143"));
  CHECK(is_refused(trsm(KILNBLAS_SIDE_LEFT, KILNBLAS_FILL_MODE_FULL, KILNBLAS_DIAG_UNIT), "uplo is 123"));
  CHECK(gives(trsm(KILNBLAS_SIDE_LEFT, KILNBLAS_FILL_MODE_LOWER, 0), KILNBLAS_STATUS_INVALID_ENUM, "diag is 0"));

  for (const auto& [m, n, count] : {std::tuple(0, 2, 2), {2, 0, 2}, {2, 2, 0}}) {
    CHECK(succeeds(
        kilnblasSgemmBatched(h, none, none, m, n, 2, nullptr, nullptr, 2, nullptr, 2, nullptr, nullptr, 2, count)));
  }
}

TEST_CASE_METHOD(Fixture, "an empty C matrix call checks its increments and leading dimensions, but no pointer",
                 "[c]") {
  constexpr auto left = KILNBLAS_SIDE_LEFT;
  constexpr auto lower = KILNBLAS_FILL_MODE_LOWER;
  constexpr auto unit = KILNBLAS_DIAG_UNIT;
  float* const null = nullptr;
  const auto needs = [](int least, std::string_view name, const auto& call) {
    const Verdict below = is_refused(call(least - 1), name);
    return below ? succeeds(call(least)) : below;
  };
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    h.set_mode(mode);
    CHECK(needs(1, "incx",
                [&](int inc) { return kilnblasSgemv(h, none, 0, 4, null, null, 1, null, inc, null, null, 1); }));
    CHECK(needs(4, "lda", [&](int ld) { return kilnblasSger(h, 4, 0, null, null, 1, null, 1, null, ld); }));
    CHECK(needs(3, "lda", [&](int ld) { return kilnblasStbsv(h, lower, none, unit, 0, 2, null, ld, null, 1); }));
    CHECK(needs(4, "ldb",
                [&](int ld) { return kilnblasSgemm(h, none, none, 0, 4, 4, null, null, 1, null, ld, null, null, 1); }));
    CHECK(needs(4, "lda",
                [&](int ld) { return kilnblasSgemm(h, none, none, 4, 0, 4, null, null, ld, null, 4, null, null, 4); }));
    CHECK(needs(4, "ldc", [&](int ld) {
      return kilnblasSsyrkBatched(h, lower, none, 4, 4, null, nullptr, 4, null, nullptr, ld, 0);
    }));
    CHECK(needs(4, "lda",
                [&](int ld) { return kilnblasSsymm(h, left, lower, 4, 0, null, null, ld, null, 4, null, null, 4); }));
    CHECK(needs(4, "lda",
                [&](int ld) { return kilnblasStrsm(h, left, lower, none, unit, 4, 0, null, null, ld, null, 4); }));
    CHECK(needs(4, "ldb", [&](int ld) {
      return kilnblasStrmm(h, left, lower, none, unit, 4, 0, null, null, 4, null, ld, null, 5);
    }));
    CHECK(needs(4, "lda",
                [&](int ld) { return kilnblasSgeam(h, none, none, 4, 0, null, null, ld, null, null, 4, null, 4); }));
  }
}

TEST_CASE("a C routine in double is not supported on a device without it", "[c]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", "double"}};
  Front front;
  const DeviceVector x(front, Type::float64, {1});
  CHECK(gives(kilnblasDscal(front, 1, HostScalar(2), x.pointer(), 1), KILNBLAS_STATUS_NOT_SUPPORTED, "no double"));
}

}  // namespace
}  // namespace kiln::test::c

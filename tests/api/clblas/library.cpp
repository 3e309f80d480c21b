
#include <chrono>
#include <thread>

#include "api/clblas/front.hpp"
#include "runtime/probes.hpp"
#include "runtime/programs/compiler.hpp"

namespace kiln::test {
namespace {

constexpr Type type = Type::float32;

// Programs built against clBLAS have these numbers compiled in.
static_assert(clblasRowMajor == 0 && clblasColumnMajor == 1);
static_assert(clblasNoTrans == 0 && clblasTrans == 1 && clblasConjTrans == 2);
static_assert(clblasUpper == 0 && clblasLower == 1 && clblasUnit == 0 && clblasNonUnit == 1);
static_assert(clblasLeft == 0 && clblasRight == 1);
static_assert(clblasNotImplemented == -1024 && clblasNotInitialized == -1023 && clblasInvalidMatA == -1022);
static_assert(clblasInvalidVecX == -1019 && clblasInvalidDim == -1017 && clblasInvalidLeadDimA == -1016);
static_assert(clblasInvalidIncX == -1013 && clblasInsufficientMemMatA == -1011 && clblasInsufficientMemVecY == -1007);

// What KILN_LOG shows while `action` runs.
template <class Action>
std::string log_of(Action action) {
  const CapturedLog log;
  action();
  return log.text();
}

// A driver may drop the references of finished commands on its own threads, a little after clFinish.
bool references_fall_to(const boost::compute::context& context, cl_uint count) {
  for (int tries = 0; tries < 1000 && references_to(context) > count; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return references_to(context) == count;
}

TEST_CASE("clblasGetVersion needs no setup", "[clblas]") {
  cl_uint major = 9;
  cl_uint minor = 9;
  cl_uint patch = 9;
  CHECK(clblasGetVersion(&major, &minor, nullptr) == clblasInvalidValue);
  CHECK(major == 9);
  CHECK(clblasGetVersion(&major, &minor, &patch) == clblasSuccess);
  CHECK(std::vector{major, minor, patch} == std::vector<cl_uint>{2, 12, 0});
}

TEST_CASE("One clblasTeardown undoes every clblasSetup, and another may follow", "[clblas]") {
  Device device;
  const TeardownAtEnd teardown;
  const Array x(device, type, Shape::vector(2, 2), {1, 2});
  const Array y(device, type, Shape::vector(2, 2), {0, 0});
  const auto add = [&] { return clblasSaxpy(2, 1, VECTOR(x), VECTOR(y), ON(device)); };
  clblasTeardown();
  CHECK(add() == clblasNotInitialized);
  for (int round = 0; round < 2; ++round) {
    CHECK(clblasSetup() == clblasSuccess);
    CHECK(clblasSetup() == clblasSuccess);
    CHECK(add() == clblasSuccess);
    clblasTeardown();  // with the work in flight
    CHECK(add() == clblasNotInitialized);
  }
  CHECK(y.holds_exactly({2, 4}));
}

TEST_CASE("clblasTeardown gives back the context, also after calls that need no setup", "[clblas]") {
  Device device;
  const TeardownAtEnd teardown;
  const Array x(device, type, Shape::vector(2, 2), {1, 2});
  const Array y = Array::blank(device, type);
  const cl_uint before = references_to(device.context);

  const bool with_setup = GENERATE(true, false);
  if (with_setup) REQUIRE(clblasSetup() == clblasSuccess);
  CHECK(clblasSscal(2, 3, VECTOR(x), ON(device)) == clblasSuccess);
  CHECK(clblasSgemm(clblasRowMajor, clblasTrans, clblasNoTrans, 1, 1, 2, 1, AT(x), 2, AT(x), 2, 0, AT(y), 1,
                    ON(device)) == clblasSuccess);
  CHECK(y.holds_exactly({45}));
  if (with_setup) CHECK(clblasSasum(2, AT(y), VECTOR(x), nullptr, ON(device)) == clblasSuccess);
  device.queue.finish();
  CHECK(references_to(device.context) > before);
  clblasTeardown();
  CHECK(references_fall_to(device.context, before));
}

TEST_CASE("clblasTeardown spares what the C++ API still uses", "[clblas]") {
  Clblas device;
  const Array x(device, type, Shape::vector(2, 2), {1, 2});
  CHECK(clblasSscal(2, 3, VECTOR(x), ON(device)) == clblasSuccess);
  blas::scal(device.queue, 2, 3, x, 2);
  const runtime::BuildCounts& counts = runtime::build_counts();
  const int64_t built = counts.from_source + counts.from_disk;
  clblasTeardown();
  blas::scal(device.queue, 2, 3, x, 2);
  CHECK(counts.from_source + counts.from_disk == built);
  CHECK(x.holds_exactly({27, 54}));
}

TEST_CASE("After clblasSetup with KILN_PRECOMPILE, the first call builds no source", "[clblas]") {
  ScopedEnvironment environment{{"KILN_CACHE", "off"}, {"KILN_PRECOMPILE", "isamax"}};
  const runtime::BuildCounts& counts = runtime::build_counts();
  const int64_t before_setup = counts.from_source;
  Clblas device;
  const int64_t after_setup = counts.from_source;
  const int64_t loaded = counts.from_memory;
  CHECK(after_setup > before_setup);

  const Array x(device, type, Shape::vector(3, 2), {1, -3, 2});
  const Array index = Array::blank(device, Type::uint32);
  CHECK(clblasiSamax(3, AT(index), VECTOR(x), nullptr, ON(device)) == clblasSuccess);
  CHECK(index.holds_exactly({2}));
  CHECK(counts.from_source == after_setup);
  CHECK(counts.from_memory > loaded);

  // The binaries go with the teardown.
  clblasTeardown();
  environment.set("KILN_PRECOMPILE", std::nullopt);
  REQUIRE(clblasSetup() == clblasSuccess);
  CHECK(clblasiSamax(3, AT(index), VECTOR(x), nullptr, ON(device)) == clblasSuccess);
  CHECK(counts.from_source > after_setup);
}

TEST_CASE("clblasSetup looks for a device only to precompile", "[clblas]") {
  ScopedEnvironment environment{{"KILN_DEVICE", "no such device"}, {"KILN_PRECOMPILE", "sscal"}};
  const TeardownAtEnd teardown;
  CHECK(clblasSetup() == CL_DEVICE_NOT_FOUND);
  environment.set("KILN_PRECOMPILE", "");
  CHECK(clblasSetup() == clblasSuccess);
}

TEST_CASE("A bad KILN_PRECOMPILE is logged, and leaves clblas not set up", "[clblas]") {
  const ScopedEnvironment environment{{"KILN_PRECOMPILE", "sscal,sgem"}};
  const TeardownAtEnd teardown;
  clblasStatus status = clblasSuccess;
  const std::string log = log_of([&] { status = clblasSetup(); });
  CAPTURE(log);
  CHECK(status == clblasInvalidValue);
  CHECK(log.find("\"sgem\"") != std::string::npos);
  CHECK(log.find("KILN_PRECOMPILE:1: ") != std::string::npos);
  CHECK(clblasSswap(1, nullptr, 0, 1, nullptr, 0, 1, 0, nullptr, 0, nullptr, nullptr) == clblasNotInitialized);
}

TEST_CASE("The log of a clblas refusal has the routine, the argument, its value and the rule", "[clblas]") {
  Clblas device;
  const Array a = Array::blank(device, type, Shape::vector(16), {.guard = 0});
  CHECK(log_of([&] {
          clblasSgemm(clblasColumnMajor, clblasNoTrans, clblasNoTrans, 4, 4, 4, 1, AT(a), 3, AT(a), 4, 0, AT(a), 4,
                      ON(device));
          clblasScopy(8, AT(a), 1, a.buffer(), 2, -2, ON(device));
        }) ==
        "kiln: clblasSgemm: lda is 3, but a column of A has 4 rows\n"
        "kiln: clblasScopy: Y needs 17 elements with its offset of 2, but its buffer holds 16\n");
}

}  // namespace
}  // namespace kiln::test

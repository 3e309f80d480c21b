// Each OpenCL call of a job fails in turn.
#include <kiln/fused.hpp>

#include "api/c/front.hpp"
#include "api/clblas/front.hpp"
#include "faults/layer/layer.hpp"
#include "faults/layer/misbehaving.hpp"
#include "routines/gemm_cases.hpp"
#include "routines/matrix_call.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;

// A job makes its operands, passes its calls of the library to `risk`, and then checks the result.
using Risk = std::function<void(const std::function<void()>&)>;
using Job = std::function<Verdict(const Risk&)>;

// The job either reports the failure or gets around it. Done again it is right, and nothing is left over.
void fail_each_call(
    Device& device, const Job& job, const std::function<void()>& make_cold = [] {}) {
  if (!layer::is_active()) skip("this OpenCL loader has no layers");
  const Risk safely = [](const auto& calls) { calls(); };
  const std::int64_t before = layer::references();
  for (const cl_int status : {CL_OUT_OF_HOST_MEMORY, CL_OUT_OF_RESOURCES}) {
    int reported = 0;
    const char* victim = "";
    for (int calls = 0; victim != nullptr; ++calls) {
      make_cold();
      Verdict outcome;
      try {
        outcome = job([&](const auto& library_calls) {
          const std::shared_ptr<void> at_end(nullptr, [&](void*) {
            victim = layer::disarm();
            clFinish(device.queue.get());
          });
          layer::fail_after(calls, status);
          library_calls();
        });
      } catch (const Error& error) {
        if (victim == nullptr) outcome = {error.what()};
        ++reported;
      }
      INFO("call " << calls << ", of " << (victim != nullptr ? victim : "nothing") << ", failed with " << status);
      REQUIRE(outcome);
      REQUIRE(job(safely));
      release(device.context);
      REQUIRE(layer::references() == before);
    }
    CHECK(reported > 10);
  }
}

void require_success(int status) {
  if (status != 0) throw Error(status, "a C function failed");
}

}  // namespace

TEST_CASE("a failing driver in a build from source", "[faults]") {
  const ScopedCache cache;
  Device device;
  const Job axpy = [&](const Risk& risk) {
    const Array x(device, single, {1, 2, 3}), y(device, single, {10, 20, 30});
    risk([&] { blas::axpy(device.queue, 3, 2, x, 1, y, 1).wait(); });
    return y.holds_exactly({12, 24, 36});
  };
  fail_each_call(device, axpy, [&] { std::filesystem::remove_all(cache.path()); });
}

TEST_CASE("a build that a signal spoils does not cost the kernel", "[faults]") {
  Device device;
  if (!layer::is_active()) skip("this OpenCL loader has no layers");
  const CapturedLog log;
  const layer::Misbehaving driver(layer::Misbehaviour::fails_one_build);
  run_saxpy(device);
  CHECK(layer::Misbehaving::has_happened());
  CHECK(log.text().find("does not build") == std::string::npos);
}

TEST_CASE("a failing driver in a reduction on an out-of-order queue", "[faults]") {
  const ScopedCache cache;
  // With groups of 1 there is no plainer kernel to hide a rejection that is remembered.
  Device device(GENERATE(Configuration::portable, Configuration::single_item), out_of_order());
  constexpr int n = 20'000;
  const Values ones(n, 1);
  fail_each_call(device, [&](const Risk& risk) {
    const Array x(device, single, ones), sum = Array::blank(device, single);
    risk([&] { blas::dot(device.queue, n, x, 1, x, 1, sum, {blas::scal(device.queue, n, 2, x, 1)}).wait(); });
    return sum.holds_exactly({4 * n});
  });
}

TEST_CASE("a failing driver in gemm and in routines of several launches", "[faults]") {
  const ScopedCache cache;
  Device device;
  fail_each_call(device, [&](const Risk& risk) {
    Gemm split(device, single, {.sizes = {3, 2, device.capabilities().stops_long_loops ? 1100 : 9000}});
    risk([&] { split.run(); });
    return split.verdict();
  });
  fail_each_call(device, [&](const Risk& risk) {
    MatrixCall call(device, single, MatrixCase{Routine::trmm, {5, 3}}.normalised(single));
    risk([&] { call.run(); });
    return call.verdict();
  });
}

TEST_CASE("a failing driver between the panels of a vector solve", "[faults]") {
  const ScopedCache cache;
  Device device(Configuration::portable, out_of_order());  // where no launch is held
  fail_each_call(device, [&](const Risk& risk) {
    MatrixCall call(device, single, MatrixCase{Routine::trsv, {300, 300}}.normalised(single));
    risk([&] { call.run(); });
    return call.verdict();
  });
}

TEST_CASE("a failing driver in a fused kernel with results for the host", "[faults]") {
  const ScopedCache cache;
  Device device;
  const auto doubling = fused::define([](fused::InOut x) {
    x += x;
    return norm2(x);
  });
  fail_each_call(device, [&](const Risk& risk) {
    const Array x(device, single, {3, 4});
    double squared = 0;
    risk([&] { squared = doubling(device.queue, 2, x, fused::to_host); });
    return squared == 100 ? x.holds_exactly({6, 8}) : Verdict{"the norm is wrong"};
  });
}

TEST_CASE("a failing driver in the clBLAS front", "[faults][clblas]") {
  const ScopedCache cache;
  Device device;
  const TeardownAtEnd teardown;
  REQUIRE(clblasSetup() == clblasSuccess);
  fail_each_call(device, [&](const Risk& risk) {
    const Array x(device, single, {1, 2}), y(device, single, {10, 20});
    risk([&] { require_success(clblasSaxpy(2, 1, VECTOR(x), VECTOR(y), ON(device))); });
    return y.holds_exactly({11, 22});
  });
}

TEST_CASE("a failing driver in the life of a handle and its memory", "[faults][c]") {
  const ScopedCache cache;
  const bool has_svm = GENERATE(true, false);
  const ScopedEnvironment environment{{"KILN_DISABLE", has_svm ? "" : "svm"}};
  Device device;
  fail_each_call(device, [&](const Risk& risk) {
    std::array<float, 2> values{3, 4};
    float norm = 0;
    kilnblasHandle_t handle = nullptr;
    void *x = nullptr, *table = nullptr;
    const std::shared_ptr<void> at_end(nullptr, [&](void*) {
      for (void* memory : {x, table}) kilnblasFree(handle, memory);
      kilnblasDestroy(handle);
    });
    risk([&] {
      require_success(kilnblasCreate(&handle, device.queue.get()));
      require_success(kilnblasMalloc(handle, &x, sizeof(values)));
      require_success(kilnblasMalloc(handle, &table, sizeof(x)));
      require_success(kilnblasSetVector(2, sizeof(float), values.data(), 1, x, 1));
      require_success(kilnblasSetVector(1, sizeof(x), &x, 1, table, 1));
      require_success(kilnblasSnrm2Batched(handle, 2, static_cast<float**>(table), 1, 1, &norm));
      require_success(kilnblasFree(handle, table));
      table = nullptr;
    });
    return std::abs(norm - 5) < 1e-6F ? Verdict() : Verdict{"the norm is wrong"};
  });
}

}  // namespace kiln::test

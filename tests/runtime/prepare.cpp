// Compiling ahead of the first call.
#include <kiln/fused/kernels.hpp>

#include <set>

#include "routines/selection.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

using Names = std::set<std::string>;

// The routines of a selection, by the first word of their kernels' labels. Shared kernels have only a letter there.
Names selected(std::string_view text, bool has_double = true) {
  runtime::Capabilities can;
  can.name = "the card";
  can.double_precision = has_double;
  Names names;
  for (const auto& [key, source] :
       routines::Selection({std::string(text)}, can).sources(plan::profiles_for(can).front())) {
    names.insert(source.label.substr(0, source.label.find(' ')));
  }
  std::erase_if(names, [](const std::string& name) { return name.size() == 1; });
  return names;
}

}  // namespace

TEST_CASE("a selection is read as people type it", "[runtime][prepare]") {
  CHECK(selected("sgemm") == Names{"sgemm"});
  CHECK(selected(" SGEMM, Isamax;\tsgemm,,\n") == Names{"sgemm", "isamax"});
  CHECK(selected("nrm2") == Names{"snrm2", "dnrm2", "scnrm2", "dznrm2"});
  CHECK(selected("gemm") == Names{"sgemm", "dgemm", "cgemm", "zgemm"});
  CHECK(selected("matmul") == selected("gemm hgemm bgemm igemm"));
  CHECK(selected("level3").contains("zgemm"));
  CHECK(selected("dotc").contains("zdotc"));
  CHECK(selected("dotu").contains("cdotu"));
  CHECK(selected("level1 level2 level3 copies narrow fused lapack") == selected("all"));
  CHECK_FALSE(selected("level1").contains("sgemm"));
  CHECK(selected(" , ").empty());
  CHECK(selected("dot gemm", /*has_double=*/false) == Names{"sdot", "cdotu", "cdotc", "sgemm", "cgemm"});
}

TEST_CASE("a bad selection is refused before anything is built", "[runtime][prepare]") {
  const Device device;
  const Builds builds = builds_during([&] {
    CHECK(throws(R"("sgem" is no routine)", [&] { prepare(device.queue, "saxpy,sgem"); }));
    CHECK(throws(R"("sgem" is no routine)", [&] { Owner().prepare(device.device.get(), "saxpy,sgem"); }));
    CHECK(throws("the selection has 2000000 bytes", [&] { prepare(device.queue, std::string(2'000'000, 's')); }));
    CHECK(throws("prepare: queue is null", [] { prepare(cl_command_queue{}, "saxpy"); }));
    CHECK(throws("prepare: device is null", [] { Owner().prepare(nullptr, "saxpy"); }));
    CHECK(throws<Unsupported>("dgemm needs double precision, which the card lacks",
                              [] { selected("dgemm", /*has_double=*/false); }));
  });
  CHECK(builds == Builds{});
}

TEST_CASE("after prepare no call of any shape builds", "[runtime][prepare]") {
  Device device;
  CHECK(builds_during([&] { prepare(device.queue, "saxpy sdot sgemm"); }).source >= 6);

  constexpr int64_t length = 1 << 18;
  const Array x(device, Type::float32, Values(length, 1)), y(device, Type::float32, Values(length, 0));
  const compute::command_queue queue(device.context, device.device);
  const Builds builds = builds_during([&] {
    prepare(queue, "sdot");
    for (const int64_t n : {int64_t{0}, int64_t{1}, int64_t{77}, length / 2}) {
      for (const int64_t inc : {1, -2}) {
        blas::axpy(queue, n, 2, x, inc, y, 1);
        blas::dot(queue, n, x, inc, x, 1, y);
      }
    }
    for (const auto& [m, n, k] : {std::array{1, 1, 1}, {5, 3, 0}, {500, 500, 9}, {3, 400, 300}, {4, 4, 60'000}}) {
      for (const Op a : {Op::none, Op::transpose}) {
        for (const Op b : {Op::none, Op::transpose}) {
          blas::column_major::gemm(queue, a, b, m, n, k, 1, x, std::max(a == Op::none ? m : k, 1), x,
                                   std::max(b == Op::none ? k : n, 1), 0, y, m);
        }
      }
    }
    clFinish(queue);
  });
  CHECK(builds == Builds{});
}

TEST_CASE("a prepared batch routine serves a batch of one", "[runtime][prepare]") {
  Device device;
  prepare(device.queue, "ssymv_batch");
  constexpr int64_t n = 300;
  const Array a(device, Type::float32, Values(n * n, 1)), y(device, Type::float32, Values(n, 0));
  CHECK(
      builds_during([&] {
        blas::symv_batch(device.queue, Layout::column_major, Uplo::lower, n, 1, a, n, 0, a, 1, 0, 0, y, 1, n, 1).wait();
      }) == Builds{});
  CHECK(y.holds_exactly(Values(n, n)));
}

TEST_CASE("the conversion of an Ex function's scalar is prepared with it", "[runtime][prepare]") {
  Device device;
  prepare(device.queue, "hscal");
  const Array half(device, Type::float16, {3}), wide = Array::blank(device, Type::float32);
  CHECK(builds_during([&] { fused::kernels::convert(device.queue, 1, half, wide); }) == Builds{});
}

TEST_CASE("an owner's binaries serve any context while it lives", "[runtime][prepare]") {
  const ScopedEnvironment environment{{"KILN_CACHE", "off"}};
  Device first, second, third;
  {
    const Owner owner;
    CHECK(builds_during([&] { owner.prepare(default_device(), "saxpy"); }) == Builds{.source = 2});
    CHECK(builds_during([&] { owner.prepare(default_device(), "saxpy"); }) == Builds{.memory = 2});
    const CapturedLog log;
    CHECK(run_saxpy(first, Queue(first.queue).owned_by(owner)) == Builds{.memory = 1});
    CHECK(run_saxpy(second) == Builds{.memory = 1});
    CHECK(contains(log.text(), "from memory"));
  }
  CHECK(run_saxpy(second) == Builds{});
  CHECK(run_saxpy(third) == Builds{.source = 1});
}

TEST_CASE("prepare fills the disk cache and reads it", "[runtime][prepare]") {
  const ScopedCache cache;
  const Device device;
  CHECK(builds_during([&] { Owner().prepare(default_device(), "saxpy"); }) == Builds{.source = 2});
  CHECK(builds_during([&] { Owner().prepare(default_device(), "saxpy"); }) == Builds{.disk = 2});
  CHECK(builds_during([&] { prepare(device.queue, "saxpy"); }) == Builds{.disk = 2});
}

}  // namespace kiln::test

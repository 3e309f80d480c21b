// What libclblast refuses, and its functions that are no routines.
#include "api/clblast/front.hpp"
#include "runtime/probes.hpp"

#ifdef KILN_HAVE_CLBLAST
#include "platform/libraries.hpp"
#endif

namespace kiln::test {
namespace {

constexpr Type S = Type::float32;

}  // namespace

TEST_CASE("CLBlast's checks come in its order, say why, and write nothing", "[clblast][bad input]") {
  ClblastDevice device;
  const MatrixCall call(device, S, {.routine = Routine::gemv, .dimensions = {7, 5}});
  ClblastArguments arguments(call, S, &device.handle);
  enum Place { m, n, a_offset, a_ld, x_offset, x_inc, y_offset, y_inc };
  // Each fault is added to those before it, and wins over them.
  const auto gives = [&](CLBlastStatusCode status, std::string_view reason) {
    const CapturedLog log;
    CHECK(arguments.call(CLBlastSgemv) == status);
    return contains(log.text(), reason);
  };
  arguments.sizes[y_offset] = SIZE_MAX;
  CHECK(gives(CLBlastInsufficientMemoryY, "CLBlastSgemv: y needs 7 elements"));
  arguments.buffers[2] = nullptr;
  CHECK(gives(CLBlastInvalidVectorY, "y is not a buffer"));
  arguments.sizes[y_inc] = 0;
  CHECK(gives(CLBlastInvalidIncrementY, "the increment of y is 0"));
  arguments.sizes[x_inc] = -100;
  CHECK(gives(CLBlastInsufficientMemoryX, "x walks 400 elements down"));
  arguments.sizes[a_ld] = SIZE_MAX / 2;
  CHECK(gives(CLBlastInsufficientMemoryA, "A needs"));
  arguments.sizes[a_ld] = 6;
  CHECK(gives(CLBlastInvalidLeadDimA, "the leading dimension of A is 6, but must be at least 7"));
  arguments.sizes[n] = 0;
  CHECK(gives(CLBlastInvalidDimension, "n is 0"));
  arguments.queue = nullptr;
  CHECK(gives(CLBlastInvalidCommandQueue, "queue is null"));
  CHECK(call.c.array().is_unchanged());
}

TEST_CASE("CLBlast's other statuses", "[clblast][bad input]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", "double"}};
  ClblastDevice device;
  const Array three(device, S, {1, 2, 3}, {.guard = 0});
  cl_mem x = three.buffer();
  cl_command_queue* const queue = &device.handle;
  const float one = 1;
  const std::size_t zero = 0;
  CHECK(CLBlastDscal(0, 1, x, 0, 1, queue, nullptr) == CLBlastNoDoublePrecision);
  CHECK(CLBlastDscal(1, 2, x, 0, 1, queue, nullptr) == CLBlastNoDoublePrecision);
  CHECK(CLBlastShad(2, 1, x, 0, 1, x, 0, 1, 1, x, 2, 1, queue, nullptr) == CLBlastInsufficientMemoryZ);
  CHECK(CLBlastSnrm2(2, x, 3, x, 0, 1, queue, nullptr) == CLBlastInsufficientMemoryScalar);
  CHECK(CLBlastSnrm2(2, nullptr, 0, x, 0, 1, queue, nullptr) == CLBlastInvalidVectorScalar);
  CHECK(CLBlastSaxpyBatched(0, &one, x, &zero, 1, x, &zero, 1, 0, queue, nullptr) == CLBlastInvalidBatchCount);
  CHECK(CLBlastSaxpyBatched(1, &one, x, nullptr, 1, x, &zero, 1, 1, queue, nullptr) == CLBlastInvalidValue);
  CHECK(CLBlastSconvgemm(CLBlastKernelModeConvolution, 1, 1, 3, 1, 1, 0, 0, 1, 1, 1, 1, 2, 1, x, 0, x, 0, x, 0, queue,
                         nullptr) == CLBlastInsufficientMemoryC);
  CHECK(three.is_unchanged());
}

TEST_CASE("CLBlast's parameters are checked, and its temporary buffer is not needed", "[clblast]") {
  ClblastDevice device;
  std::array names{"WGS1", "WGS2"};
  const std::array<std::size_t, 2> values{32, 128};
  const auto override = [&](const char* kernel, std::size_t count) {
    return CLBlastOverrideParameters(device.device.get(), kernel, CLBlastPrecisionSingle, count, names.data(),
                                     values.data());
  };
  CHECK(override("Xdot", 2) == CLBlastSuccess);
  CHECK(override("Xdot", 1) == CLBlastMissingOverrideParameter);
  CHECK(override("Xnone", 2) == CLBlastDatabaseError);
  CHECK(override(nullptr, 2) == CLBlastInvalidValue);

  std::size_t bytes = 0;
  REQUIRE(CLBlastSGemmTempBufferSize(CLBlastLayoutColMajor, CLBlastTransposeNo, CLBlastTransposeNo, 70, 45, 33, 0, 70,
                                     0, 33, 0, 70, &device.handle, &bytes) == CLBlastSuccess);
  const compute::buffer temporary(device.context, bytes);
  const MatrixCall call(device, S, {.routine = Routine::gemm, .dimensions = {70, 45, 33}});
  ClblastArguments arguments(call, S, &device.handle);
  arguments.buffers.push_back(temporary.get());
  REQUIRE(arguments.call(CLBlastSgemmWithTempBuffer) == CLBlastSuccess);
  CHECK(call.verdict());
}

TEST_CASE("CLBlastClearCache lets go of the context", "[clblast][lifetime]") {
  ClblastDevice device;
  const Array x(device, S, {1, 2});
  const cl_uint before = references_to(device.context);
  for (const Real factor : {2, 4}) {
    REQUIRE(CLBlastSscal(2, 2, x.buffer(), x.offset(), 1, &device.handle, nullptr) == CLBlastSuccess);
    CHECK(x.holds_exactly({factor, 2 * factor}));
    CHECK(references_to(device.context) > before);
    REQUIRE(CLBlastClearCache() == CLBlastSuccess);
    CHECK(eventually([&] { return references_to(device.context) == before; }));
  }
}

TEST_CASE("after CLBlastFillCache no call compiles", "[clblast][prepare]") {
  ClblastDevice device;
  REQUIRE(CLBlastFillCache(device.device.get()) == CLBlastSuccess);
  const auto run = [&](Routine routine, Type type, auto function) {
    const MatrixCall call(device, type, {.routine = routine, .dimensions = {70, 45, 33, 2}, .alpha = 2, .beta = 1});
    CHECK(builds_during([&] { CHECK(ClblastArguments(call, type, &device.handle).call(function) == 0); }).source == 0);
  };
#define RUN_S(name) run(Routine::name, S, CLBlastS##name);
#define RUN_H(name) run(Routine::name, Type::float16, CLBlastH##name);
  KILN_CLBLAST_GENERAL(RUN_S) KILN_CLBLAST_SOLVES(RUN_S) KILN_CLBLAST_GENERAL(RUN_H) KILN_CLBLAST_REAL(RUN_H)
}

#ifdef KILN_HAVE_CLBLAST

// This program has our C functions, so the original's are looked up in its own library.
platform::SharedLibrary original() {
  const auto paths = platform::loaded_libraries();
  const auto found = std::ranges::find_if(
      paths, [](const std::string& path) { return path.find("libclblast.") != std::string::npos; });
  REQUIRE(found != paths.end());
  return platform::SharedLibrary(*found);
}

TEST_CASE("the CLBlast that judges us is not our own", "[clblast][judge]") {
  CHECK(original().symbol("CLBlastSgemm") != nullptr);
  CHECK(original().symbol("kilnblasCreate") == nullptr);
}

TEST_CASE("each bad size gives the status that the original gives", "[clblast][bad input]") {
  ClblastDevice device;
  const auto compare = [&]<class Function>(Routine routine, const char* name, Function* ours) {
    auto* const theirs = reinterpret_cast<Function*>(original().symbol(name));
    const MatrixCall call(device, S, {.routine = routine, .dimensions = {7, 5, 3, 2}});
    const ClblastArguments good(call, S, &device.handle);
    for (std::size_t place = 0; place < good.sizes.size(); ++place) {
      for (const std::size_t size : {0, 100'000}) {
        ClblastArguments bad = good;
        bad.sizes[place] = size;
        CAPTURE(name, place, size);
        const int status = bad.call(ours);
        // It takes a band with k = 0 for a full matrix, and so refuses a right leading dimension.
        const bool is_diagonal = (routine == Routine::tbmv || routine == Routine::sbmv) && place == 1 && size == 0;
        if (is_diagonal) continue;
        // Its triangular products copy x before they check it, and return the driver's error.
        const int wanted = bad.call(theirs);
        const bool copies_first = routine == Routine::trmv || routine == Routine::tbmv || routine == Routine::tpmv;
        if (!copies_first || wanted != CL_INVALID_VALUE) CHECK(status == wanted);
      }
    }
  };
#define COMPARE(name) compare(Routine::name, "CLBlastS" #name, CLBlastS##name);
  KILN_CLBLAST_GENERAL(COMPARE)
  KILN_CLBLAST_REAL(COMPARE)
  COMPARE(trsv) COMPARE(trsm) reinterpret_cast<decltype(&CLBlastClearCache)>(original().symbol("CLBlastClearCache"))();
}

#endif

}  // namespace kiln::test

// The routines of libclblast give right results.
#include <clblast/clblast_half.h>

#include "api/clblast/front.hpp"
#include "routines/matrix_sweep.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

constexpr Type S = Type::float32, C = Type::complex_float32, H = Type::float16;

class MatrixChecker {
 public:
  explicit MatrixChecker(Type type) : type_(type), sweep_(Configuration::device_default, type) {}
  MatrixChecker(const MatrixChecker&) = delete;
  MatrixChecker& operator=(const MatrixChecker&) = delete;
  ~MatrixChecker() { CLBlastClearCache(); }

  void operator()(Routine routine, auto function) {
    for (int draw = 0; draw < 4; ++draw) {
      MatrixCase which = sweep_.draw(routine, {7, 5, 3, 2});
      which.device_scalars = false;
      if (type_ == H) std::tie(which.alpha, which.beta) = std::pair(0.75, -2);
      const MatrixCall call(sweep_.device, type_, which);
      REQUIRE(ClblastArguments(call, type_, &sweep_.device.queue.get()).call(function) == CLBlastSuccess);
      CHECK(call.verdict());
    }
  }

 private:
  Type type_;
  MatrixSweep sweep_;
};

}  // namespace

#define AT(array) (array).buffer(), (array).offset()
#define CHECK_S(name) check(Routine::name, CLBlastS##name);
#define CHECK_D(name) check(Routine::name, CLBlastD##name);
#define CHECK_C(name) check(Routine::name, CLBlastC##name);
#define CHECK_Z(name) check(Routine::name, CLBlastZ##name);
#define CHECK_H(name) check(Routine::name, CLBlastH##name);

TEMPLATE_TEST_CASE("CLBlast's matrix routines", "[clblast]", float, double, ComplexFloat, ComplexDouble, Half) {
  MatrixChecker check(*type_of<TestType>());
  // clang-format off
  switch (*type_of<TestType>()) {
    case S:             KILN_CLBLAST_GENERAL(CHECK_S) KILN_CLBLAST_SOLVES(CHECK_S) KILN_CLBLAST_REAL(CHECK_S) break;
    case Type::float64: KILN_CLBLAST_GENERAL(CHECK_D) KILN_CLBLAST_SOLVES(CHECK_D) KILN_CLBLAST_REAL(CHECK_D) break;
    case C:             KILN_CLBLAST_GENERAL(CHECK_C) KILN_CLBLAST_SOLVES(CHECK_C) KILN_CLBLAST_COMPLEX(CHECK_C) break;
    case H:             KILN_CLBLAST_GENERAL(CHECK_H) KILN_CLBLAST_REAL(CHECK_H) break;
    default:            KILN_CLBLAST_GENERAL(CHECK_Z) KILN_CLBLAST_SOLVES(CHECK_Z) KILN_CLBLAST_COMPLEX(CHECK_Z)
  }
  // clang-format on
}

// CLBlast 1.5 gave index * increment + offset, and compared real parts.
TEST_CASE("CLBlast's searches count elements from 0", "[clblast]") {
  ClblastDevice device;
  const Array found = Array::blank(device, Type::uint32, {}, {.offset = 1});
  const auto index = [&](auto search, const Array& x) {
    REQUIRE(search(4, AT(found), AT(x), 2, &device.handle, nullptr) == CLBlastSuccess);
    return found.read().at(0);
  };
  const Array real(device, S, Shape::vector(4, 2), {2, -5, 3, -1}, {.offset = 3});
  CHECK(Values{index(CLBlastiSamax, real), index(CLBlastiSamin, real), index(CLBlastiSmax, real),
               index(CLBlastiSmin, real)} == Values{1, 3, 2, 1});
  const Array halves(device, Type::float16, Shape::vector(4, 2), {2, -5, 3, -1}, {.offset = 3});
  CHECK(Values{index(CLBlastiHamax, halves), index(CLBlastiHamin, halves), index(CLBlastiHmax, halves),
               index(CLBlastiHmin, halves)} == Values{1, 3, 2, 1});
  const Array complex(device, C, Shape::vector(4, 2), {{4, 0}, {1, -5}, {0, 3}, {-2, 0}}, {.offset = 3});
  CHECK(Values{index(CLBlastiCamax, complex), index(CLBlastiCamin, complex), index(CLBlastiCmax, complex),
               index(CLBlastiCmin, complex)} == Values{1, 3, 1, 3});
}

TEST_CASE("CLBlast's sums store a number of the vector's type", "[clblast]") {
  ClblastDevice device;
  const auto stored = [&](auto reduction, Type type, const Values& values) {
    const Array x(device, type, values), result(device, type, {Number(9, 7)}, {.offset = 1});
    REQUIRE(reduction(values.size(), AT(result), AT(x), 1, &device.handle, nullptr) == CLBlastSuccess);
    return result.read().at(0);
  };
  CHECK(stored(CLBlastScasum, C, {{3, -4}, {0, 1}}) == Number(8, 7));
  CHECK(std::abs(stored(CLBlastScnrm2, C, {{3, -4}}) - Number(5, 7)) < 1e-5);
  CHECK(stored(CLBlastScsum, C, {{3, -4}, {0, 1}}) == Number(3, -3));
  CHECK(stored(CLBlastHsum, H, Values(4096, 1)) == Number(4096));  // a sum in half would stop at 2048
  CHECK(stored(CLBlastHnrm2, H, {3000, 4000}) == Number(5000));
}

TEST_CASE("the rotations that CLBlast only declares work", "[clblast]") {
  ClblastDevice device;
  const Array x(device, S, {3, 1}), y(device, S, {4, 2}), c = Array::blank(device, S), s = Array::blank(device, S);
  REQUIRE(CLBlastSrot(2, AT(x), 1, AT(y), 1, 2, 1, &device.handle, nullptr) == CLBlastSuccess);
  CHECK(x.holds_exactly({10, 4}));
  REQUIRE(CLBlastSrotm(2, AT(x), 1, AT(y), 1, Array(device, S, {-1, 0, 1, 1, 0}).buffer(), 64, &device.handle,
                       nullptr) == CLBlastSuccess);
  CHECK(x.holds_exactly({5, 3}));

  const Array a(device, S, {3}), b(device, S, {4});
  REQUIRE(CLBlastSrotg(AT(a), AT(b), AT(c), AT(s), &device.handle, nullptr) == CLBlastSuccess);
  CHECK(matches({a.read()[0], c.read()[0], s.read()[0]}, {nearly(S, 5, 4), nearly(S, 0.6, 4), nearly(S, 0.8, 4)}));
  const Array d1(device, S, {4}), d2(device, S, {1}), x1(device, S, {1}), y1(device, S, {1}),
      param(device, S, Values(5, 9));
  REQUIRE(CLBlastSrotmg(AT(d1), AT(d2), AT(x1), AT(y1), AT(param), &device.handle, nullptr) == CLBlastSuccess);
  CHECK(param.holds_exactly({0, 9, -1, 0.25, 9}));
}

TEST_CASE("CLBlast's batches and images", "[clblast]") {
  ClblastDevice device;
  const Array x(device, H, {1, 2, 3, 4}), y(device, H, {10, 20, 30, 40});
  const std::size_t at = x.offset();
  const std::array offsets{at + 3, at, at + 1};
  const std::array factors{FloatToHalf(2), FloatToHalf(-1), FloatToHalf(0.5)};
  REQUIRE(CLBlastHaxpyBatched(1, factors.data(), x.buffer(), offsets.data(), 1, y.buffer(), offsets.data(), 1, 3,
                              &device.handle, nullptr) == CLBlastSuccess);
  CHECK(y.holds_exactly({9, 21, 30, 48}));
  REQUIRE(CLBlastHgemmBatched(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeYes, 1, 1, 1, factors.data(),
                              x.buffer(), offsets.data(), 1, x.buffer(), offsets.data(), 1, factors.data(), y.buffer(),
                              offsets.data(), 1, 3, &device.handle, nullptr) == CLBlastSuccess);
  CHECK(y.holds_exactly({-10, 12.5, 30, 128}));
  REQUIRE(CLBlastHgemmStridedBatched(CLBlastLayoutColMajor, CLBlastTransposeNo, CLBlastTransposeNo, 1, 1, 2, factors[0],
                                     AT(x), 1, 2, AT(x), 2, 0, 0, AT(y), 1, 3, 2, &device.handle,
                                     nullptr) == CLBlastSuccess);
  CHECK(y.holds_exactly({10, 12.5, 30, 22}));
  const Array maps = Array::blank(device, H, Shape::vector(3));
  REQUIRE(CLBlastHconvgemm(CLBlastKernelModeConvolution, 1, 1, 4, 1, 2, 0, 0, 1, 1, 1, 1, 1, 1, AT(x), AT(x), AT(maps),
                           &device.handle, nullptr) == CLBlastSuccess);
  CHECK(maps.holds_exactly({4, 7, 10}));
}

TEST_CASE("the event of a CLBlast call covers its work, which it does not wait for", "[clblast][events]") {
  ClblastDevice device(Configuration::device_default, each_order());
  for (const bool is_held : {false, true}) {  // the first call compiles
    const MatrixCall call(device, S, {.routine = Routine::trsm, .dimensions = {300, 9}});
    Gate gate(device);
    cl_event held = gate.get(), event = nullptr;
    if (is_held) clEnqueueBarrierWithWaitList(device.handle, 1, &held, nullptr);
    ClblastArguments arguments(call, S, &device.handle);
    arguments.event = &event;
    REQUIRE(arguments.call(CLBlastStrsm) == CLBlastSuccess);
    const Event done(event);
    if (is_held) CHECK(stays_pending(done));
    gate.open();
    done.wait();
    std::vector<std::byte> seen(call.c.initial().bytes.size());
    compute::command_queue(device.context, device.device)
        .enqueue_read_buffer(compute::buffer(call.c.array().buffer()), 0, seen.size(), seen.data());
    CHECK(call.verdict());
    CHECK((seen == call.c.array().bytes()));
  }
}

TEST_CASE("clblast_half.h converts every half, and rounds towards zero", "[clblast]") {
  int wrong = 0;
  for (unsigned bits = 0; bits < 65'536; ++bits) {
    const auto number = static_cast<half>(bits);
    const float wide = HalfToFloat(number);
    const Real exact = load(H, reinterpret_cast<const std::byte*>(&number)).real();
    const bool is_right = std::isnan(exact)
                              ? std::isnan(wide) && std::isnan(HalfToFloat(FloatToHalf(wide)))
                              : wide == exact && FloatToHalf(wide) == number && FloatToHalf(wide * 1.0004F) == number;
    wrong += is_right ? 0 : 1;
  }
  CHECK(wrong == 0);
  CHECK(FloatToHalf(65'536) == 0x7c00);
}

}  // namespace kiln::test

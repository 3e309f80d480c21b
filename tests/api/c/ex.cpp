// Hgemm and the Ex functions.
#include <bit>

#include "api/c/forms.hpp"
#include "support/reference.hpp"

namespace kiln::test::c {
namespace {

constexpr int m = 5, n = 3, k = 4;
constexpr auto N = KILNBLAS_OP_N, T = KILNBLAS_OP_T;
constexpr auto algo = KILNBLAS_GEMM_DEFAULT;

struct Data {
  Type type;
  kilnblasDataType_t name;
};
constexpr Data H{Type::float16, KILNBLAS_R_16F}, B{Type::bfloat16, KILNBLAS_R_16BF}, S{Type::float32, KILNBLAS_R_32F};
constexpr Data D{Type::float64, KILNBLAS_R_64F}, C{Type::complex_float32, KILNBLAS_C_32F};
constexpr Data Z{Type::complex_float64, KILNBLAS_C_64F};
constexpr Data I8{Type::int8, KILNBLAS_R_8I}, I32{Type::int32, KILNBLAS_R_32I};

// The forms of GemmEx, behind the parameters of those of gemm.
auto gemm_ex_forms(kilnblasDataType_t in, kilnblasDataType_t out, int compute) {
  const auto plain = [=](auto function) {
    return [=](auto h, auto ta, auto tb, int rows, int columns, int depth, Pointer alpha, Pointer a, int lda, Pointer b,
               int ldb, Pointer beta, Pointer c, int ldc, auto... count) {
      using Untyped = std::conditional_t<sizeof...(count) == 0, void*, void**>;
      return function(h, ta, tb, rows, columns, depth, alpha.value, static_cast<Untyped>(a.value), in, lda,
                      static_cast<Untyped>(b.value), in, ldb, beta.value, static_cast<Untyped>(c.value), out, ldc,
                      count..., compute, algo);
    };
  };
  const auto strided = [=](auto function) {
    return [=](auto h, auto ta, auto tb, int rows, int columns, int depth, Pointer alpha, Pointer a, int lda, int sa,
               Pointer b, int ldb, int sb, Pointer beta, Pointer c, int ldc, int sc, int count) {
      return function(h, ta, tb, rows, columns, depth, alpha.value, a.value, in, lda, sa, b.value, in, ldb, sb,
                      beta.value, c.value, out, ldc, sc, count, compute, algo);
    };
  };
  return std::tuple(plain(kilnblasGemmEx), plain(kilnblasGemmEx_64), plain(kilnblasGemmBatchedEx),
                    plain(kilnblasGemmBatchedEx_64), strided(kilnblasGemmStridedBatchedEx),
                    strided(kilnblasGemmStridedBatchedEx_64));
}

// Whole numbers from -2 to 2, so that even bfloat16 holds the results.
Values small(int count, int step) {
  Values values(count);
  for (int i = 0; i < count; ++i) values[i] = i * step % 11 % 5 - 2;
  return values;
}

void check_product(Batch& batch, const auto& forms, Type in, Type out, Type scalars) {
  const Values a = small(m * k * Batch::count, 3), op_b = small(k * n * Batch::count, 4);
  const Values old_c = small(m * n * Batch::count, 7);
  const Number alpha = rounded(scalars, {-3, 1}), beta = 2;
  const auto c = batch.matrices(out, old_c, m, n);
  REQUIRE(batch.run(forms, N, T, m, n, k, batch.scalar(scalars, alpha), batch.matrices(in, a, m, k),
                    batch.matrices(in, op_b, k, n, Op::transpose), batch.scalar(scalars, beta), c));
  CHECK(c.holds(exactly(reference::gemm(Z.type, {m, n, k}, alpha, a, op_b, beta, old_c))));
}

TEST_CASE("C Hgemm has all its forms", "[c][ex]") {
  for_each_form(S.type, [](Batch& batch) { check_product(batch, FORMS_OF(kilnblasHgemm), H.type, H.type, H.type); });
}

TEST_CASE("C GemmEx has all its forms", "[c][ex]") {
  for_each_form(S.type, [](Batch& batch) {
    check_product(batch, gemm_ex_forms(H.name, S.name, KILNBLAS_COMPUTE_32F), H.type, S.type, S.type);
  });
}

TEST_CASE("C GemmEx computes in each kind of type", "[c][ex]") {
  Front front;
  const auto check = [&](Data in, Data out, int compute, Data scalars) {
    for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
      CAPTURE(in.name, out.name, compute, mode);
      front.set_mode(mode);
      Batch batch(front, CallForm::plain, false);
      check_product(batch, gemm_ex_forms(in.name, out.name, compute), in.type, out.type, scalars.type);
    }
  };
  check(H, H, KILNBLAS_COMPUTE_16F, H);
  check(H, B, KILNBLAS_COMPUTE_32F_PEDANTIC, S);
  check(B, B, KILNBLAS_COMPUTE_32F, S);
  check(I8, I32, KILNBLAS_COMPUTE_32I, I32);
  check(S, S, KILNBLAS_COMPUTE_32F_FAST_SPLIT, S);
  check(C, C, KILNBLAS_COMPUTE_32F_FAST_TF32, C);
  front.device.require(D.type);
  check(D, D, KILNBLAS_COMPUTE_64F, D);
  check(Z, Z, KILNBLAS_COMPUTE_64F_PEDANTIC, Z);
}

TEST_CASE("C GemmEx takes the data type of alpha and beta as its compute type", "[c][ex]") {
  Front front;
  const auto check = [&](Data in, Data out, Data scalars) {
    CAPTURE(in.name, out.name, scalars.name);
    Batch batch(front, CallForm::plain, false);
    check_product(batch, gemm_ex_forms(in.name, out.name, scalars.name), in.type, out.type, scalars.type);
  };
  check(H, H, H);
  check(H, H, S);
  check({B.type, KILNBLAS_R_16B}, S, S);
  check(I8, I32, I32);
  check(S, S, S);
  check(C, C, C);
  front.device.require(D.type);
  check(D, D, D);
  check(Z, Z, Z);
}

TEST_CASE("C operands may be typed by the values of hipDataType", "[c][ex]") {
  Front front;
  const auto hip_r_16f = std::bit_cast<kilnblasDataType_t>(2), hip_r_32f = std::bit_cast<kilnblasDataType_t>(0);
  Batch batch(front, CallForm::plain, false);
  check_product(batch, gemm_ex_forms(hip_r_16f, hip_r_32f, KILNBLAS_COMPUTE_32F), H.type, S.type, S.type);
}

TEST_CASE("C vector Ex functions take scalars and results of either width", "[c][ex]") {
  Front front;
  const auto [vectors, numbers, execution] = GENERATE(std::tuple(H, H, H), std::tuple(H, S, S), std::tuple(B, B, S));
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    CAPTURE(vectors.name, numbers.name, mode);
    front.set_mode(mode);
    const Operand x(front, Role::vector, vectors.type, Shape::vector(3, 2), {1, -2, 2});
    const Operand y(front, Role::vector, vectors.type, Shape::vector(3, -3), {4, 5, 6});
    const Operand alpha(front, Role::scalar, numbers.type, {}, {-1.5});
    const Operand dot(front, Role::results, numbers.type, {}), norm(front, Role::results, numbers.type, {});
    void *const xs = x.entry().value, *const ys = y.entry().value, *const factor = alpha.entry().value;
    const kilnblasDataType_t v = vectors.name, s = numbers.name, e = execution.name;

    REQUIRE(succeeds(kilnblasAxpyEx(front, 3, factor, s, xs, v, 2, ys, v, -3, e)));
    CHECK(y.holds_exactly({2.5, 8, 3}));
    REQUIRE(succeeds(kilnblasDotEx(front, 3, xs, v, 2, ys, v, -3, dot.entry().value, s, e)));
    CHECK(dot.holds_exactly({-7.5}));
    REQUIRE(succeeds(kilnblasScalEx_64(front, 3, factor, s, xs, v, 2, e)));
    CHECK(x.holds_exactly({-1.5, 3, -3}));
    REQUIRE(succeeds(kilnblasNrm2Ex_64(front, 3, xs, v, 2, norm.entry().value, s, e)));
    CHECK(norm.holds({nearly(S.type, 4.5, 8)}));
  }
}

TEST_CASE("C vector Ex functions take complex vectors", "[c][ex]") {
  Front front;
  const DeviceVector vector(front, C.type, {Number(3, 4)});
  void* const x = vector.pointer().value;
  const float two = 2;
  float norm = 0;
  std::complex<float> dot;
  REQUIRE(succeeds(kilnblasScalEx(front, 1, &two, S.name, x, C.name, 1, C.name)));
  REQUIRE(succeeds(kilnblasDotEx(front, 1, x, C.name, 1, x, C.name, 1, &dot, C.name, C.name)));
  CHECK(dot == std::complex<float>(-28, 96));
  REQUIRE(succeeds(kilnblasDotcEx(front, 1, x, C.name, 1, x, C.name, 1, &dot, C.name, C.name)));
  CHECK(dot == std::complex<float>(100, 0));
  REQUIRE(succeeds(kilnblasNrm2Ex(front, 1, x, C.name, 1, &norm, S.name, S.name)));
  CHECK(norm == Approx(10));
}

TEST_CASE("a half on the host may be subnormal, infinite or NaN", "[c][ex]") {
  Front front;
  using Case = std::pair<kilnblasHalf, Real>;
  for (const auto& [alpha, value] : {Case{0x8003, -0x3p-24L}, {0x7bff, 65504}, {0xfc00, -infinity}, {0x7e00, nan}}) {
    const DeviceVector x(front, H.type, {1});
    REQUIRE(succeeds(kilnblasScalEx(front, 1, &alpha, H.name, x.pointer().value, H.name, 1, S.name)));
    CHECK(x.holds_exactly({value}));
  }
}

TEST_CASE("a bad 16-bit scalar or result on the device is refused by its name", "[c][ex][bad input]") {
  Front front;
  front.set_mode(KILNBLAS_POINTER_MODE_DEVICE);
  const DeviceVector vector(front, H.type, {1, 2});
  auto* const x = static_cast<char*>(vector.pointer().value);
  CHECK(is_refused(kilnblasScalEx(front, 2, x + 1, H.name, x, H.name, 1, S.name), "kilnblasScalEx: alpha is 0x"));
  CHECK(is_refused(kilnblasNrm2Ex(front, 2, x, H.name, 1, nullptr, H.name, S.name), "kilnblasNrm2Ex: result is null"));
  CHECK(vector.is_unchanged());
}

TEST_CASE("Ex functions name the combinations that they lack", "[c][ex][bad input]") {
  Front front;
  const auto lacks = [](kilnblasStatus_t status, std::string_view part) {
    return gives(status, KILNBLAS_STATUS_NOT_SUPPORTED, part);
  };
  const auto gemm = [&](Data a, Data b, Data c, int compute, kilnblasGemmAlgo_t which = algo) {
    return kilnblasGemmEx(front, N, N, 0, 0, 0, nullptr, nullptr, a.name, 1, nullptr, b.name, 1, nullptr, nullptr,
                          c.name, 1, compute, which);
  };
  CHECK(lacks(gemm(H, B, S, KILNBLAS_COMPUTE_32F),
              "kilnblasGemmEx: aType R_16F, bType R_16BF, cType R_32F, computeType COMPUTE_32F is not supported: A and "
              "B must have one type"));
  CHECK(lacks(gemm(H, H, S, KILNBLAS_COMPUTE_16F), "needs A, B and C to be R_16F"));
  CHECK(lacks(gemm(H, H, D, KILNBLAS_COMPUTE_32F), "need cType R_16F, R_16BF or R_32F"));
  CHECK(lacks(gemm(B, B, B, KILNBLAS_COMPUTE_32F_FAST_TF32), "need COMPUTE_32F"));
  CHECK(lacks(gemm(I8, I8, S, KILNBLAS_COMPUTE_32F), "need cType R_32I"));
  CHECK(lacks(gemm(I32, I32, I32, KILNBLAS_COMPUTE_32I), "must be R_8I"));
  CHECK(lacks(gemm(S, S, H, KILNBLAS_COMPUTE_32F), "C must have the type"));
  CHECK(lacks(gemm(S, S, S, KILNBLAS_COMPUTE_64F), "must have the precision"));
  CHECK(lacks(gemm(S, S, S, KILNBLAS_C_32F), "computeType C_32F is not supported"));
  CHECK(lacks(gemm(S, S, S, KILNBLAS_COMPUTE_32F_FAST_16F), "no routine accepts COMPUTE_32F_FAST_16F"));
  CHECK(gives(gemm(S, S, S, 68), KILNBLAS_STATUS_INVALID_ENUM, "computeType is 68"));
  CHECK(gives(gemm(S, S, S, KILNBLAS_COMPUTE_32F, std::bit_cast<kilnblasGemmAlgo_t>(0)), KILNBLAS_STATUS_INVALID_ENUM,
              "algo is 0"));

  CHECK(lacks(kilnblasAxpyEx(front, 0, nullptr, S.name, nullptr, H.name, 1, nullptr, S.name, 1, S.name), "x and y"));
  CHECK(lacks(kilnblasScalEx(front, 0, nullptr, D.name, nullptr, S.name, 1, S.name), "alphaType must be"));
  CHECK(lacks(kilnblasScalEx(front, 0, nullptr, I32.name, nullptr, I8.name, 1, I32.name), "floating-point"));
  CHECK(lacks(kilnblasDotEx(front, 0, nullptr, B.name, 1, nullptr, B.name, 1, nullptr, B.name, B.name),
              "executionType must be R_32F"));
  CHECK(lacks(kilnblasNrm2Ex(front, 0, nullptr, C.name, 1, nullptr, C.name, S.name), "resultType must be"));
}

}  // namespace
}  // namespace kiln::test::c

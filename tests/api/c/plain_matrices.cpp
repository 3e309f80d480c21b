// The matrix routines that have no batches, each in one precision.
#include "api/c/front.hpp"
#include "routines/matrix_call.hpp"

namespace kiln::test::c {
namespace {

constexpr Type single = Type::float32, complex = Type::complex_float32;

kilnblasOperation_t to_c(Op op) {
  return std::array{KILNBLAS_OP_N, KILNBLAS_OP_T, KILNBLAS_OP_C}.at(static_cast<int>(op));
}

kilnblasStatus_t run(Front& h, const MatrixCall& call, bool is_real) {
  const MatrixCase& which = call.which;
  const int m = which.dimensions.m, n = which.dimensions.n, k = which.dimensions.k, ku = which.dimensions.ku;
  const auto side = which.side == Side::left ? KILNBLAS_SIDE_LEFT : KILNBLAS_SIDE_RIGHT;
  const auto uplo = which.uplo == Uplo::upper ? KILNBLAS_FILL_MODE_UPPER : KILNBLAS_FILL_MODE_LOWER;
  const auto diag = which.diag == Diag::unit ? KILNBLAS_DIAG_UNIT : KILNBLAS_DIAG_NON_UNIT;
  const auto op = to_c(which.transa), opb = to_c(which.transb);
  const HostScalar alpha(call.alpha.value()), beta(call.beta.value());
  const Registration a(h, call.a.array()), b(h, call.b.array()), c(h, call.c.array());
  const Pointer A = a.first(), B = b.first(), C = c.first();
  const int lda = call.a.ld(), ldb = call.b.ld(), ldc = call.c.ld();  // or increments

  const auto either = [&](auto symmetric, auto hermitian, const auto&... arguments) {
    return is_real ? symmetric(h, uplo, n, arguments...) : hermitian(h, uplo, n, arguments...);
  };
  switch (which.routine) {
    using R = Routine;
    case R::gbmv: return kilnblasCgbmv(h, op, m, n, k, ku, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::symv: return either(kilnblasSsymv, kilnblasChemv, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::sbmv: return either(kilnblasSsbmv, kilnblasChbmv, k, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::spmv: return either(kilnblasSspmv, kilnblasChpmv, alpha, A, B, ldb, beta, C, ldc);
    case R::trmv: return kilnblasCtrmv(h, uplo, op, diag, n, A, lda, C, ldc);
    case R::tbmv: return kilnblasCtbmv(h, uplo, op, diag, n, k, A, lda, C, ldc);
    case R::tpmv: return kilnblasCtpmv(h, uplo, op, diag, n, A, C, ldc);
    case R::trsv: return kilnblasCtrsv(h, uplo, op, diag, n, A, lda, C, ldc);
    case R::tbsv: return kilnblasCtbsv(h, uplo, op, diag, n, k, A, lda, C, ldc);
    case R::tpsv: return kilnblasCtpsv(h, uplo, op, diag, n, A, C, ldc);
    case R::syr: return either(kilnblasSsyr, kilnblasCher, alpha, A, lda, C, ldc);
    case R::spr: return either(kilnblasSspr, kilnblasChpr, alpha, A, lda, C);
    case R::syr2: return either(kilnblasSsyr2, kilnblasCher2, alpha, A, lda, B, ldb, C, ldc);
    case R::spr2: return either(kilnblasSspr2, kilnblasChpr2, alpha, A, lda, B, ldb, C);
    case R::gemmt: return kilnblasCgemmt(h, uplo, op, opb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::symm: return kilnblasCsymm(h, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::hemm: return kilnblasChemm(h, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::syr2k: return kilnblasCsyr2k(h, uplo, op, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::her2k: return kilnblasCher2k(h, uplo, op, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    case R::trmm: return kilnblasCtrmm(h, side, uplo, op, diag, m, n, alpha, A, lda, C, ldc, C, ldc);
    case R::omatcopy: return kilnblasComatcopy(h, op, m, n, alpha, A, lda, C, ldc);
    case R::imatcopy: return kilnblasCimatcopy(h, op, m, n, alpha, C, lda, which.forms()[2].ld);
    case R::omatadd: return kilnblasCgeam(h, op, opb, m, n, alpha, A, lda, beta, B, ldb, C, ldc);
    default: return KILNBLAS_STATUS_UNKNOWN;
  }
}

// No two sizes or spacings are equal, so arguments that change places show.
void check(Type type, std::initializer_list<Routine> routines) {
  Front front;
  for (const Routine routine : routines) {
    const MatrixCall call(front.device, type,
                          {.routine = routine,
                           .dimensions = {9, 6, 3, 2},
                           .side = Side::right,
                           .transa = Op::conjugate_transpose,
                           .spacing = {{{1, 2, false, 2}, {2, 4, false, -3}, {3, 7, false, 4}}}});
    REQUIRE(succeeds(run(front, call, !is_complex(type))));
    CHECK(call.verdict());
  }
}

TEST_CASE("C matrix-vector routines compute their definitions", "[c]") {
  using enum Routine;
  check(single, {symv, sbmv, spmv, syr, spr, syr2, spr2});
  check(complex, {gbmv, symv, sbmv, spmv, trmv, tbmv, tpmv, trsv, tbsv, tpsv, syr, spr, syr2, spr2});
}

TEST_CASE("C matrix-matrix routines compute their definitions", "[c]") {
  using enum Routine;
  check(complex, {gemmt, symm, hemm, syr2k, her2k, trmm, omatcopy, imatcopy, omatadd});
}

TEST_CASE("C trmm works out of place, and writes nothing if it is refused", "[c]") {
  Front front;
  const DeviceVector a(front, complex, {1, nan, 2, 3}), b(front, complex, {1, 2, nan, 3, 4});
  const DeviceVector c(front, complex, Values(4, nan));
  const auto trmm = [&](int lda, const DeviceVector& to) {
    return kilnblasCtrmm(front, KILNBLAS_SIDE_RIGHT, KILNBLAS_FILL_MODE_UPPER, KILNBLAS_OP_C, KILNBLAS_DIAG_NON_UNIT, 2,
                         2, HostScalar(2), a.pointer(), lda, b.pointer(), 3, to.pointer(), 2);
  };
  CHECK(is_refused(trmm(1, c), "kilnblasCtrmm: lda is 1"));
  CHECK(is_refused(trmm(2, b), "B and C are the same matrix, but ldb is 3 and ldc is 2"));
  CHECK(is_refused(trmm(2, a), "kilnblasCtrmm: A overlaps C, which is written"));
  CHECK(a.is_unchanged());
  CHECK(c.is_unchanged());
  REQUIRE(succeeds(trmm(2, c)));
  CHECK(c.holds_exactly({14, 20, 18, 24}));
  CHECK(b.is_unchanged());
}

TEST_CASE("C geam needs no matrix whose factor is 0, and transposes none in place", "[c]") {
  Front front;
  const DeviceVector a(front, complex, {1, 2, 3, 4}), c(front, complex, Values(4, nan));
  const auto transpose = [&](Number beta, const DeviceVector& to) {
    return kilnblasCgeam(front, KILNBLAS_OP_T, KILNBLAS_OP_N, 2, 2, HostScalar(2), a.pointer(), 2, HostScalar(beta),
                         nullptr, 2, to.pointer(), 2);
  };
  CHECK(is_refused(transpose(1, c), "B is null"));
  CHECK(is_refused(transpose(0, a), "A and C are the same matrix"));
  REQUIRE(succeeds(transpose(0, c)));
  CHECK(c.holds_exactly({2, 6, 4, 8}));
}

}  // namespace
}  // namespace kiln::test::c

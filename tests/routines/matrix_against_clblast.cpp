// The matrix routines through CLBlast, which cannot share a misreading of BLAS with the library and its reference.
#include "support/catch.hpp"

#ifdef KILN_HAVE_CLBLAST

#include <clblast.h>

#include "routines/matrix_call.hpp"

namespace kiln::test {
namespace {

using enum Routine;

template <class T>
T narrow(const ScalarArgument& scalar) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(scalar.value().real());
  } else {
    return T(scalar.value());
  }
}

template <class T>
clblast::StatusCode run_in_clblast(const MatrixCall& call, cl_command_queue queue) {
  using namespace clblast;
  const MatrixCase& which = call.which;
  const auto [m, n, k, ku] = which.dimensions;
  const auto layout = which.layout == kiln::Layout::row_major ? clblast::Layout::kRowMajor : clblast::Layout::kColMajor;
  const auto side = which.side == kiln::Side::left ? clblast::Side::kLeft : clblast::Side::kRight;
  const auto uplo = which.uplo == Uplo::upper ? Triangle::kUpper : Triangle::kLower;
  const auto diag = which.diag == Diag::unit ? Diagonal::kUnit : Diagonal::kNonUnit;
  const auto op =
      std::array{Transpose::kNo, Transpose::kYes, Transpose::kConjugate}.at(static_cast<std::size_t>(which.transa));
  const auto alpha = narrow<T>(call.alpha), beta = narrow<T>(call.beta);
  const auto operand = [](const StoredMatrix& matrix) {
    return std::tuple(matrix.array().buffer(), matrix.array().offset(), matrix.ld());
  };
  const auto [a, offa, lda] = operand(call.a);
  const auto [b, offb, ldb] = operand(call.b);
  const auto [c, offc, ldc] = operand(call.c);
  cl_command_queue* const q = &queue;

  if constexpr (std::is_floating_point_v<T>) {
    switch (which.routine) {
      case gemv: return Gemv(layout, op, m, n, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case gbmv: return Gbmv(layout, op, m, n, k, ku, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case symv: return Symv(layout, uplo, n, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case sbmv: return Sbmv(layout, uplo, n, k, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case spmv: return Spmv(layout, uplo, n, alpha, a, offa, b, offb, ldb, beta, c, offc, ldc, q);
      case trmv: return Trmv<T>(layout, uplo, op, diag, n, a, offa, lda, c, offc, ldc, q);
      case tbmv: return Tbmv<T>(layout, uplo, op, diag, n, k, a, offa, lda, c, offc, ldc, q);
      case tpmv: return Tpmv<T>(layout, uplo, op, diag, n, a, offa, c, offc, ldc, q);
      case trsv: return Trsv<T>(layout, uplo, op, diag, n, a, offa, lda, c, offc, ldc, q);
      case ger: return Ger(layout, m, n, alpha, a, offa, lda, b, offb, ldb, c, offc, ldc, q);
      case syr: return Syr(layout, uplo, n, alpha, a, offa, lda, c, offc, ldc, q);
      case spr: return Spr(layout, uplo, n, alpha, a, offa, lda, c, offc, q);
      case syr2: return Syr2(layout, uplo, n, alpha, a, offa, lda, b, offb, ldb, c, offc, ldc, q);
      case spr2: return Spr2(layout, uplo, n, alpha, a, offa, lda, b, offb, ldb, c, offc, q);
      case symm: return Symm(layout, side, uplo, m, n, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case syrk: return Syrk(layout, uplo, op, n, k, alpha, a, offa, lda, beta, c, offc, ldc, q);
      case syr2k: return Syr2k(layout, uplo, op, n, k, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case trmm: return Trmm(layout, side, uplo, op, diag, m, n, alpha, a, offa, lda, c, offc, ldc, q);
      case trsm: return Trsm(layout, side, uplo, op, diag, m, n, alpha, a, offa, lda, c, offc, ldc, q);
      case omatcopy: return Omatcopy(layout, op, m, n, alpha, a, offa, lda, c, offc, ldc, q);
      default: break;
    }
  } else {
    switch (which.routine) {
      case symv: return Hemv(layout, uplo, n, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case sbmv: return Hbmv(layout, uplo, n, k, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case spmv: return Hpmv(layout, uplo, n, alpha, a, offa, b, offb, ldb, beta, c, offc, ldc, q);
      case ger: return Geru(layout, m, n, alpha, a, offa, lda, b, offb, ldb, c, offc, ldc, q);
      case gerc: return Gerc(layout, m, n, alpha, a, offa, lda, b, offb, ldb, c, offc, ldc, q);
      case syr: return Her(layout, uplo, n, alpha.real(), a, offa, lda, c, offc, ldc, q);
      case spr: return Hpr(layout, uplo, n, alpha.real(), a, offa, lda, c, offc, q);
      case syr2: return Her2(layout, uplo, n, alpha, a, offa, lda, b, offb, ldb, c, offc, ldc, q);
      case spr2: return Hpr2(layout, uplo, n, alpha, a, offa, lda, b, offb, ldb, c, offc, q);
      case hemm: return Hemm(layout, side, uplo, m, n, alpha, a, offa, lda, b, offb, ldb, beta, c, offc, ldc, q);
      case herk: return Herk(layout, uplo, op, n, k, alpha.real(), a, offa, lda, beta.real(), c, offc, ldc, q);
      case her2k: return Her2k(layout, uplo, op, n, k, alpha, a, offa, lda, b, offb, ldb, beta.real(), c, offc, ldc, q);
      default: break;
    }
  }
  return StatusCode::kNotImplemented;
}

// Both results may be off by the rounding errors of sums of a few dozen terms near 1.
Verdict agree(const HostMatrix& ours, const HostMatrix& theirs) {
  Values actual;
  Expectation expected;
  ours.form.for_each_stored([&](int64_t row, int64_t column) {
    actual.push_back(ours.stored(row, column));
    expected.push_back({theirs.stored(row, column), 200 * limits_of(ours.type).epsilon});
  });
  return matches(actual, expected);
}

template <class T>
void compare(std::initializer_list<Routine> routines) {
  constexpr Type type = *type_of<T>();
  Device device;
  // CLBlast keeps programs by context, and would release them after the driver has gone.
  const std::shared_ptr<void> clear_cache(nullptr, [](void*) { clblast::ClearCache(); });

  for (const Routine routine : routines) {
    const MatrixCase plain{routine, {37, 45, 7, 3}};
    MatrixCase turned{routine,     plain.dimensions,        Layout::row_major, Side::right,
                      Uplo::lower, Op::conjugate_transpose, Op::none,          Diag::unit};
    turned.spacing = {{{.offset = 1, .padding = 3, .inc = 2}, {.offset = 2, .inc = 3}, {.padding = 1}}};
    if (!is_complex(type)) turned.transa = Op::transpose;

    for (const MatrixCase& which : {plain, turned}) {
      MatrixCall ours(device, type, which), theirs(device, type, which);
      INFO(ours.which.description());
      for (StoredMatrix* matrix : {&theirs.a, &theirs.b, &theirs.c}) matrix->replace_nans_with_zeros();
      REQUIRE(run_in_clblast<T>(theirs, device.queue.get()) == clblast::StatusCode::kSuccess);
      CHECK(ours.run().verdict());
      CHECK(agree(ours.result(), theirs.result()));
    }
  }
}

}  // namespace

// CLBlast has no tbsv, tpsv, gemmt, imatcopy or omatadd, and no negative increments.
TEST_CASE("real level 2 agrees with CLBlast", "[clblast][level2]") {
  compare<float>({gemv, gbmv, symv, sbmv, spmv, trmv, tbmv, tpmv, trsv, ger, syr, spr, syr2, spr2});
}
TEST_CASE("complex level 2 agrees with CLBlast", "[clblast][level2]") {
  compare<ComplexFloat>({symv, sbmv, spmv, ger, gerc, syr, spr, syr2, spr2});
}
TEST_CASE("real level 3 agrees with CLBlast", "[clblast][level3]") { compare<float>({symm, syrk, syr2k, trmm, trsm}); }
TEST_CASE("complex level 3 agrees with CLBlast", "[clblast][level3]") { compare<ComplexFloat>({hemm, herk, her2k}); }
TEST_CASE("omatcopy agrees with CLBlast", "[clblast][copies]") { compare<float>({omatcopy}); }

}  // namespace kiln::test

#else

TEST_CASE("the matrix routines agree with CLBlast", "[clblast]") { kiln::test::skip("CLBlast is not installed"); }

#endif

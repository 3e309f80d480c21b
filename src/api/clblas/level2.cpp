// First what each family checks and calls, then its C signature and a line for each precision.
#include <kiln/blas.hpp>

#include "api/clblas/call.hpp"

namespace kiln::clblas {
namespace {

void require_buffers(const ClblasCall& call, const Operand& a, const Vector& x) {
  call.require_buffer(a, as_a);
  call.require_buffer(x, as_x);
}

void require_buffers(const ClblasCall& call, const Operand& a, const Vector& x, const Vector& y) {
  require_buffers(call, a, x);
  call.require_buffer(y, as_y);
}

void check_vectors(const ClblasCall& call, const Vector& x, Size x_length, const Vector& y, Size y_length) {
  call.check(x, as_x, x_length);
  call.check(y, as_y, y_length);
}

// How the products with a general, symmetric or Hermitian band begin.
void require_setup_and_queues(const ClblasCall& call) {
  call.require_setup();
  call.require_queue_array();
  call.require_first_queue();
  call.require_wait_list();
}

Event gemv(const ClblasCall& call, clblasOrder order, clblasTranspose trans, Size m, Size n, const Scalar& alpha,
           const Matrix& a, const Vector& x, const Scalar& beta, const Vector& y) {
  call.require_setup();
  require_buffers(call, a, x, y);
  const Layout layout = call.layout(order);
  const Op op = call.op("trans", trans);
  const std::int64_t lda = call.check(a, as_a, {layout, Op::none, m, n});
  check_vectors(call, x, op == Op::none ? n : m, y, op == Op::none ? m : n);
  call.check_queues();
  return blas::gemv(call.queue(), layout, op, m, n, alpha, a, lda, x, x.inc, beta, y, y.inc, call.wait_list());
}

Event gbmv(const ClblasCall& call, clblasOrder order, clblasTranspose trans, Size m, Size n, Size kl, Size ku,
           const Scalar& alpha, const Matrix& a, const Vector& x, const Scalar& beta, const Vector& y) {
  require_setup_and_queues(call);
  require_buffers(call, a, x, y);
  const Layout layout = call.layout(order);
  const Op op = call.op("trans", trans);
  const std::int64_t lda = call.check_band(a, as_a, {layout, m, n, kl.value, ku.value});
  check_vectors(call, x, op == Op::none ? n : m, y, op == Op::none ? m : n);
  call.check_queues();
  return blas::gbmv(call.queue(), layout, op, m, n, kl, ku, alpha, a, lda, x, x.inc, beta, y, y.inc, call.wait_list());
}

Event symv(const ClblasCall& call, decltype(blas::symv) form, clblasOrder order, clblasUplo uplo, Size n,
           const Scalar& alpha, const Matrix& a, const Vector& x, const Scalar& beta, const Vector& y) {
  call.require_setup();
  require_buffers(call, a, x, y);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, {layout, Op::none, n, n});
  check_vectors(call, x, n, y, n);
  if (a.is_complex()) {
    call.check_wait_list_and_queues();
  } else {
    call.check_queues();
  }
  return form(call.queue(), layout, call.uplo(uplo), n, alpha, a, lda, x, x.inc, beta, y, y.inc, call.wait_list());
}

Event sbmv(const ClblasCall& call, decltype(blas::sbmv) form, clblasOrder order, clblasUplo uplo, Size n, Size k,
           const Scalar& alpha, const Matrix& a, const Vector& x, const Scalar& beta, const Vector& y) {
  require_setup_and_queues(call);
  require_buffers(call, a, x, y);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check_band(a, as_a, {layout, n, n, 0, k.value});
  check_vectors(call, x, n, y, n);
  call.check_queues();
  return form(call.queue(), layout, call.uplo(uplo), n, k, alpha, a, lda, x, x.inc, beta, y, y.inc, call.wait_list());
}

Event spmv(const ClblasCall& call, decltype(blas::spmv) form, clblasOrder order, clblasUplo uplo, Size n,
           const Scalar& alpha, const Packed& a, const Vector& x, const Scalar& beta, const Vector& y) {
  call.require_setup();
  require_buffers(call, a, x, y);
  call.check(a, as_a, n);
  check_vectors(call, x, n, y, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), call.layout(order), call.uplo(uplo), n, alpha, a, x, x.inc, beta, y, y.inc,
              call.wait_list());
}

Event triangular(const ClblasCall& call, decltype(blas::trmv) form, clblasOrder order, clblasUplo uplo,
                 clblasTranspose trans, clblasDiag diag, Size n, const Matrix& a, const Vector& x) {
  call.require_setup();
  require_buffers(call, a, x);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, {layout, Op::none, n, n});
  call.check(x, as_x, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), layout, call.uplo(uplo), call.op("trans", trans), call.diag(diag), n, a, lda, x, x.inc,
              call.wait_list());
}

Event triangular_band(const ClblasCall& call, decltype(blas::tbmv) form, clblasOrder order, clblasUplo uplo,
                      clblasTranspose trans, clblasDiag diag, Size n, Size k, const Matrix& a, const Vector& x) {
  call.require_setup();
  require_buffers(call, a, x);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check_band(a, as_a, {layout, n, n, 0, k.value});
  call.check(x, as_x, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), layout, call.uplo(uplo), call.op("trans", trans), call.diag(diag), n, k, a, lda, x, x.inc,
              call.wait_list());
}

Event triangular_packed(const ClblasCall& call, decltype(blas::tpmv) form, clblasOrder order, clblasUplo uplo,
                        clblasTranspose trans, clblasDiag diag, Size n, const Packed& a, const Vector& x) {
  call.require_setup();
  require_buffers(call, a, x);
  call.check(a, as_a, n);
  call.check(x, as_x, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), call.layout(order), call.uplo(uplo), call.op("trans", trans), call.diag(diag), n, a, x,
              x.inc, call.wait_list());
}

Event ger(const ClblasCall& call, decltype(blas::ger) form, clblasOrder order, Size m, Size n, const Scalar& alpha,
          const Vector& x, const Vector& y, const Matrix& a) {
  call.require_setup();
  require_buffers(call, a, x, y);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, {layout, Op::none, m, n});
  check_vectors(call, x, m, y, n);
  call.check_queues();
  return form(call.queue(), layout, m, n, alpha, x, x.inc, y, y.inc, a, lda, call.wait_list());
}

Event syr(const ClblasCall& call, decltype(blas::syr) form, clblasOrder order, clblasUplo uplo, Size n,
          const Scalar& alpha, const Vector& x, const Matrix& a) {
  call.require_setup();
  require_buffers(call, a, x);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, {layout, Op::none, n, n});
  call.check(x, as_x, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), layout, call.uplo(uplo), n, alpha, x, x.inc, a, lda, call.wait_list());
}

Event spr(const ClblasCall& call, decltype(blas::spr) form, clblasOrder order, clblasUplo uplo, Size n,
          const Scalar& alpha, const Vector& x, const Packed& a) {
  call.require_setup();
  require_buffers(call, a, x);
  call.check(a, as_a, n);
  call.check(x, as_x, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), call.layout(order), call.uplo(uplo), n, alpha, x, x.inc, a, call.wait_list());
}

Event syr2(const ClblasCall& call, decltype(blas::syr2) form, clblasOrder order, clblasUplo uplo, Size n,
           const Scalar& alpha, const Vector& x, const Vector& y, const Matrix& a) {
  call.require_setup();
  require_buffers(call, a, x, y);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, {layout, Op::none, n, n});
  check_vectors(call, x, n, y, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), layout, call.uplo(uplo), n, alpha, x, x.inc, y, y.inc, a, lda, call.wait_list());
}

Event spr2(const ClblasCall& call, decltype(blas::spr2) form, clblasOrder order, clblasUplo uplo, Size n,
           const Scalar& alpha, const Vector& x, const Vector& y, const Packed& a) {
  call.require_setup();
  require_buffers(call, a, x, y);
  call.check(a, as_a, n);
  check_vectors(call, x, n, y, n);
  call.check_wait_list_and_queues();
  return form(call.queue(), call.layout(order), call.uplo(uplo), n, alpha, x, x.inc, y, y.inc, a, call.wait_list());
}

}  // namespace

#define GEMV(name, T)                                                                                              \
  KILN_ROUTINE(name, clblasOrder order, clblasTranspose trans, size_t M, size_t N, T alpha, cl_mem A, size_t offA, \
               size_t lda, cl_mem X, size_t offx, int incx, T beta, cl_mem Y, size_t offy, int incy) {             \
    return KILN_RUN(gemv, order, trans, {"M", M}, {"N", N}, scalar(alpha), matrix<T>("A", A, offA, lda),           \
                    vector<T>("X", X, offx, incx), scalar(beta), vector<T>("Y", Y, offy, incy));                   \
  }
GEMV(clblasSgemv, float)
GEMV(clblasDgemv, double)
GEMV(clblasCgemv, FloatComplex)
GEMV(clblasZgemv, DoubleComplex)

#define GBMV(name, T)                                                                                             \
  KILN_ROUTINE(name, clblasOrder order, clblasTranspose trans, size_t M, size_t N, size_t KL, size_t KU, T alpha, \
               cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx, T beta, cl_mem Y, size_t offy, \
               int incy) {                                                                                        \
    return KILN_RUN(gbmv, order, trans, {"M", M}, {"N", N}, {"KL", KL}, {"KU", KU}, scalar(alpha),                \
                    matrix<T>("A", A, offA, lda), vector<T>("X", X, offx, incx), scalar(beta),                    \
                    vector<T>("Y", Y, offy, incy));                                                               \
  }
GBMV(clblasSgbmv, float)
GBMV(clblasDgbmv, double)
GBMV(clblasCgbmv, FloatComplex)
GBMV(clblasZgbmv, DoubleComplex)

#define SYMV(name, form, T)                                                                                    \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, T alpha, cl_mem A, size_t offA, size_t lda, \
               cl_mem X, size_t offx, int incx, T beta, cl_mem Y, size_t offy, int incy) {                     \
    return KILN_RUN(symv, form, order, uplo, {"N", N}, scalar(alpha), matrix<T>("A", A, offA, lda),            \
                    vector<T>("X", X, offx, incx), scalar(beta), vector<T>("Y", Y, offy, incy));               \
  }
SYMV(clblasSsymv, blas::symv, float)
SYMV(clblasDsymv, blas::symv, double)
SYMV(clblasChemv, blas::hemv, FloatComplex)
SYMV(clblasZhemv, blas::hemv, DoubleComplex)

#define SBMV(name, form, T)                                                                                   \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, size_t K, T alpha, cl_mem A, size_t offA,  \
               size_t lda, cl_mem X, size_t offx, int incx, T beta, cl_mem Y, size_t offy, int incy) {        \
    return KILN_RUN(sbmv, form, order, uplo, {"N", N}, {"K", K}, scalar(alpha), matrix<T>("A", A, offA, lda), \
                    vector<T>("X", X, offx, incx), scalar(beta), vector<T>("Y", Y, offy, incy));              \
  }
SBMV(clblasSsbmv, blas::sbmv, float)
SBMV(clblasDsbmv, blas::sbmv, double)
SBMV(clblasChbmv, blas::hbmv, FloatComplex)
SBMV(clblasZhbmv, blas::hbmv, DoubleComplex)

#define SPMV(name, form, T)                                                                                   \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, T alpha, cl_mem AP, size_t offA, cl_mem X, \
               size_t offx, int incx, T beta, cl_mem Y, size_t offy, int incy) {                              \
    return KILN_RUN(spmv, form, order, uplo, {"N", N}, scalar(alpha), packed<T>("AP", AP, offA),              \
                    vector<T>("X", X, offx, incx), scalar(beta), vector<T>("Y", Y, offy, incy));              \
  }
SPMV(clblasSspmv, blas::spmv, float)
SPMV(clblasDspmv, blas::spmv, double)
SPMV(clblasChpmv, blas::hpmv, FloatComplex)
SPMV(clblasZhpmv, blas::hpmv, DoubleComplex)

// A product has one more parameter than a solve.
#define TRIANGULAR(name, form, T, ...)                                                                               \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem A, \
               size_t offA, size_t lda, cl_mem X, size_t offx, int incx __VA_OPT__(, ) __VA_ARGS__) {                \
    return KILN_RUN(triangular, form, order, uplo, trans, diag, {"N", N}, matrix<T>("A", A, offA, lda),              \
                    vector<T>("X", X, offx, incx));                                                                  \
  }
TRIANGULAR(clblasStrmv, blas::trmv, float, cl_mem /*scratchBuff*/)
TRIANGULAR(clblasDtrmv, blas::trmv, double, cl_mem /*scratchBuff*/)
TRIANGULAR(clblasCtrmv, blas::trmv, FloatComplex, cl_mem /*scratchBuff*/)
TRIANGULAR(clblasZtrmv, blas::trmv, DoubleComplex, cl_mem /*scratchBuff*/)
TRIANGULAR(clblasStrsv, blas::trsv, float)
TRIANGULAR(clblasDtrsv, blas::trsv, double)
TRIANGULAR(clblasCtrsv, blas::trsv, FloatComplex)
TRIANGULAR(clblasZtrsv, blas::trsv, DoubleComplex)

#define TRIANGULAR_BAND(name, form, T, ...)                                                                            \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, size_t K,   \
               cl_mem A, size_t offA, size_t lda, cl_mem X, size_t offx, int incx __VA_OPT__(, ) __VA_ARGS__) {        \
    return KILN_RUN(triangular_band, form, order, uplo, trans, diag, {"N", N}, {"K", K}, matrix<T>("A", A, offA, lda), \
                    vector<T>("X", X, offx, incx));                                                                    \
  }
TRIANGULAR_BAND(clblasStbmv, blas::tbmv, float, cl_mem /*scratchBuff*/)
TRIANGULAR_BAND(clblasDtbmv, blas::tbmv, double, cl_mem /*scratchBuff*/)
TRIANGULAR_BAND(clblasCtbmv, blas::tbmv, FloatComplex, cl_mem /*scratchBuff*/)
TRIANGULAR_BAND(clblasZtbmv, blas::tbmv, DoubleComplex, cl_mem /*scratchBuff*/)
TRIANGULAR_BAND(clblasStbsv, blas::tbsv, float)
TRIANGULAR_BAND(clblasDtbsv, blas::tbsv, double)
TRIANGULAR_BAND(clblasCtbsv, blas::tbsv, FloatComplex)
TRIANGULAR_BAND(clblasZtbsv, blas::tbsv, DoubleComplex)

#define TRIANGULAR_PACKED(name, form, T, ...)                                                                         \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, clblasTranspose trans, clblasDiag diag, size_t N, cl_mem AP, \
               size_t offA, cl_mem X, size_t offx, int incx __VA_OPT__(, ) __VA_ARGS__) {                             \
    return KILN_RUN(triangular_packed, form, order, uplo, trans, diag, {"N", N}, packed<T>("AP", AP, offA),           \
                    vector<T>("X", X, offx, incx));                                                                   \
  }
TRIANGULAR_PACKED(clblasStpmv, blas::tpmv, float, cl_mem /*scratchBuff*/)
TRIANGULAR_PACKED(clblasDtpmv, blas::tpmv, double, cl_mem /*scratchBuff*/)
TRIANGULAR_PACKED(clblasCtpmv, blas::tpmv, FloatComplex, cl_mem /*scratchBuff*/)
TRIANGULAR_PACKED(clblasZtpmv, blas::tpmv, DoubleComplex, cl_mem /*scratchBuff*/)
TRIANGULAR_PACKED(clblasStpsv, blas::tpsv, float)
TRIANGULAR_PACKED(clblasDtpsv, blas::tpsv, double)
TRIANGULAR_PACKED(clblasCtpsv, blas::tpsv, FloatComplex)
TRIANGULAR_PACKED(clblasZtpsv, blas::tpsv, DoubleComplex)

#define GER(name, form, T)                                                                                      \
  KILN_ROUTINE(name, clblasOrder order, size_t M, size_t N, T alpha, cl_mem X, size_t offx, int incx, cl_mem Y, \
               size_t offy, int incy, cl_mem A, size_t offA, size_t lda) {                                      \
    return KILN_RUN(ger, form, order, {"M", M}, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx),         \
                    vector<T>("Y", Y, offy, incy), matrix<T>("A", A, offA, lda));                               \
  }
GER(clblasSger, blas::ger, float)
GER(clblasDger, blas::ger, double)
GER(clblasCgeru, blas::geru, FloatComplex)
GER(clblasZgeru, blas::geru, DoubleComplex)
GER(clblasCgerc, blas::gerc, FloatComplex)
GER(clblasZgerc, blas::gerc, DoubleComplex)

#define SYR(name, form, T, Alpha)                                                                                \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, Alpha alpha, cl_mem X, size_t offx, int incx, \
               cl_mem A, size_t offA, size_t lda) {                                                              \
    return KILN_RUN(syr, form, order, uplo, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx),              \
                    matrix<T>("A", A, offA, lda));                                                               \
  }
SYR(clblasSsyr, blas::syr, float, float)
SYR(clblasDsyr, blas::syr, double, double)
SYR(clblasCher, blas::her, FloatComplex, float)
SYR(clblasZher, blas::her, DoubleComplex, double)

#define SPR(name, form, T, Alpha)                                                                                \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, Alpha alpha, cl_mem X, size_t offx, int incx, \
               cl_mem AP, size_t offA) {                                                                         \
    return KILN_RUN(spr, form, order, uplo, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx),              \
                    packed<T>("AP", AP, offA));                                                                  \
  }
SPR(clblasSspr, blas::spr, float, float)
SPR(clblasDspr, blas::spr, double, double)
SPR(clblasChpr, blas::hpr, FloatComplex, float)
SPR(clblasZhpr, blas::hpr, DoubleComplex, double)

#define SYR2(name, form, T)                                                                                            \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, T alpha, cl_mem X, size_t offx, int incx, cl_mem Y, \
               size_t offy, int incy, cl_mem A, size_t offA, size_t lda) {                                             \
    return KILN_RUN(syr2, form, order, uplo, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx),                   \
                    vector<T>("Y", Y, offy, incy), matrix<T>("A", A, offA, lda));                                      \
  }
SYR2(clblasSsyr2, blas::syr2, float)
SYR2(clblasDsyr2, blas::syr2, double)
SYR2(clblasCher2, blas::her2, FloatComplex)
SYR2(clblasZher2, blas::her2, DoubleComplex)

#define SPR2(name, form, T)                                                                                            \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, size_t N, T alpha, cl_mem X, size_t offx, int incx, cl_mem Y, \
               size_t offy, int incy, cl_mem AP, size_t offA) {                                                        \
    return KILN_RUN(spr2, form, order, uplo, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx),                   \
                    vector<T>("Y", Y, offy, incy), packed<T>("AP", AP, offA));                                         \
  }
SPR2(clblasSspr2, blas::spr2, float)
SPR2(clblasDspr2, blas::spr2, double)
SPR2(clblasChpr2, blas::hpr2, FloatComplex)
SPR2(clblasZhpr2, blas::hpr2, DoubleComplex)

}  // namespace kiln::clblas

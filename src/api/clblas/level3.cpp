// First what each family checks and calls, then its C signature and a line for each precision.
#include <kiln/blas.hpp>

#include <limits>

#include "api/clblas/call.hpp"

namespace kiln::clblas {
namespace {

void require_buffers(const ClblasCall& call, const Matrix& a, const Matrix& b) {
  call.require_buffer(a, as_a);
  call.require_buffer(b, as_b);
}

void require_buffers(const ClblasCall& call, const Matrix& a, const Matrix& b, const Matrix& c) {
  require_buffers(call, a, b);
  call.require_buffer(c, as_c);
}

// With K = 0 a factor may be anything, so the C++ API gets a leading dimension that suits any shape.
std::int64_t check_factor(const ClblasCall& call, Size k, const Matrix& factor, const Role& role,
                          const ClblasCall::Shape& shape) {
  return k.value == 0 ? std::numeric_limits<std::int64_t>::max() : call.check(factor, role, shape);
}

Event gemm(const ClblasCall& call, clblasOrder order, clblasTranspose transa, clblasTranspose transb, Size m, Size n,
           Size k, const Scalar& alpha, const Matrix& a, const Matrix& b, const Scalar& beta, const Matrix& c) {
  require_buffers(call, a, b, c);
  const Layout layout = call.layout(order);
  const Op op_a = call.op("transA", transa);
  const Op op_b = call.op("transB", transb);
  const std::int64_t lda = check_factor(call, k, a, as_a, {layout, op_a, m, k});
  const std::int64_t ldb = check_factor(call, k, b, as_b, {layout, op_b, k, n});
  const std::int64_t ldc = call.check(c, as_c, {layout, Op::none, m, n});
  call.check_queues();
  return blas::gemm(call.queue(), layout, op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, call.wait_list());
}

// The square A that multiplies an m x n matrix from one side.
ClblasCall::Shape square(Layout layout, Side side, Size m, Size n) {
  const Size order = side == Side::left ? m : n;
  return {layout, Op::none, order, order};
}

Event symm(const ClblasCall& call, decltype(blas::symm) form, clblasOrder order, clblasSide side, clblasUplo uplo,
           Size m, Size n, const Scalar& alpha, const Matrix& a, const Matrix& b, const Scalar& beta, const Matrix& c) {
  call.require_setup();
  require_buffers(call, a, b, c);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, square(layout, call.side(side), m, n));
  const std::int64_t ldb = call.check(b, as_b, {layout, Op::none, m, n});
  const std::int64_t ldc = call.check(c, as_c, {layout, Op::none, m, n});
  call.check_wait_list_and_queues();
  return form(call.queue(), layout, call.side(side), call.uplo(uplo), m, n, alpha, a, lda, b, ldb, beta, c, ldc,
              call.wait_list());
}

// What trmm and trsm share, once each has begun in its own way.
Event triangular(const ClblasCall& call, decltype(blas::trmm) form, clblasOrder order, clblasSide side, clblasUplo uplo,
                 clblasTranspose trans, clblasDiag diag, Size m, Size n, const Scalar& alpha, const Matrix& a,
                 const Matrix& b) {
  require_buffers(call, a, b);
  const Layout layout = call.layout(order);
  const std::int64_t lda = call.check(a, as_a, square(layout, call.side(side), m, n));
  const std::int64_t ldb = call.check(b, as_b, {layout, Op::none, m, n});
  call.check_queues();
  return form(call.queue(), layout, call.side(side), call.uplo(uplo), call.op("trans", trans), call.diag(diag), m, n,
              alpha, a, lda, b, ldb, call.wait_list());
}

Event trmm(const ClblasCall& call, clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
           clblasDiag diag, Size m, Size n, const Scalar& alpha, const Matrix& a, const Matrix& b) {
  call.require_setup();
  return triangular(call, blas::trmm, order, side, uplo, trans, diag, m, n, alpha, a, b);
}

Event trsm(const ClblasCall& call, clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans,
           clblasDiag diag, Size m, Size n, const Scalar& alpha, const Matrix& a, const Matrix& b) {
  // clBLAS has three implementations, and each begins differently.
  if (a.type != Type::float64) {
    call.check_queues_strictly();
    call.require_setup();
  } else if (order == clblasColumnMajor) {
    call.require_positive(m);
    call.require_positive(n);
  } else {
    call.require_setup();
  }
  return triangular(call, blas::trsm, order, side, uplo, trans, diag, m, n, alpha, a, b);
}

enum class Symmetry { symmetric, hermitian };

void begin_rank_update(const ClblasCall& call, Symmetry symmetry) {
  call.require_setup();
  call.require_queue_array();
  if (symmetry == Symmetry::hermitian) call.require_wait_list();
}

Op rank_update_op(const ClblasCall& call, Symmetry symmetry, clblasTranspose trans, const Matrix& c) {
  if (symmetry == Symmetry::hermitian && trans == clblasTrans) {
    call.refuse(clblasInvalidValue, "trans is clblasTrans, but a Hermitian C takes clblasNoTrans or clblasConjTrans");
  }
  if (symmetry == Symmetry::symmetric && trans == clblasConjTrans && c.is_complex()) {
    call.refuse(clblasInvalidValue, "trans is clblasConjTrans, but a symmetric C takes clblasNoTrans or clblasTrans");
  }
  return call.op("trans", trans);
}

Event rank_k(const ClblasCall& call, Symmetry symmetry, clblasOrder order, clblasUplo uplo, clblasTranspose trans,
             Size n, Size k, const Scalar& alpha, const Matrix& a, const Scalar& beta, const Matrix& c) {
  begin_rank_update(call, symmetry);
  call.require_buffer(a, as_a);
  call.require_buffer(c, as_c);
  const Layout layout = call.layout(order);
  const Op op = rank_update_op(call, symmetry, trans, c);
  const std::int64_t lda = check_factor(call, k, a, as_a, {layout, op, n, k});
  const std::int64_t ldc = call.check(c, as_c, {layout, Op::none, n, n});
  call.check_queues();
  const auto form = symmetry == Symmetry::hermitian ? blas::herk : blas::syrk;
  return form(call.queue(), layout, call.uplo(uplo), op, n, k, alpha, a, lda, beta, c, ldc, call.wait_list());
}

Event rank_2k(const ClblasCall& call, Symmetry symmetry, clblasOrder order, clblasUplo uplo, clblasTranspose trans,
              Size n, Size k, const Scalar& alpha, const Matrix& a, const Matrix& b, const Scalar& beta,
              const Matrix& c) {
  begin_rank_update(call, symmetry);
  require_buffers(call, a, b, c);
  const Layout layout = call.layout(order);
  const Op op = rank_update_op(call, symmetry, trans, c);
  const std::int64_t lda = check_factor(call, k, a, as_a, {layout, op, n, k});
  const std::int64_t ldb = check_factor(call, k, b, as_b, {layout, op, n, k});
  const std::int64_t ldc = call.check(c, as_c, {layout, Op::none, n, n});
  call.check_queues();
  const auto form = symmetry == Symmetry::hermitian ? blas::her2k : blas::syr2k;
  return form(call.queue(), layout, call.uplo(uplo), op, n, k, alpha, a, lda, b, ldb, beta, c, ldc, call.wait_list());
}

}  // namespace

#define GEMM(name, T)                                                                                                 \
  KILN_ROUTINE(name, clblasOrder order, clblasTranspose transA, clblasTranspose transB, size_t M, size_t N, size_t K, \
               T alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, T beta, cl_mem C,       \
               size_t offC, size_t ldc) {                                                                             \
    return KILN_RUN(gemm, order, transA, transB, {"M", M}, {"N", N}, {"K", K}, scalar(alpha),                         \
                    matrix<T>("A", A, offA, lda), matrix<T>("B", B, offB, ldb), scalar(beta),                         \
                    matrix<T>("C", C, offC, ldc));                                                                    \
  }
GEMM(clblasSgemm, float)
GEMM(clblasDgemm, double)
GEMM(clblasCgemm, FloatComplex)
GEMM(clblasZgemm, DoubleComplex)

#define SYMM(name, form, T)                                                                                         \
  KILN_ROUTINE(name, clblasOrder order, clblasSide side, clblasUplo uplo, size_t M, size_t N, T alpha, cl_mem A,    \
               size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, T beta, cl_mem C, size_t offC,           \
               size_t ldc) {                                                                                        \
    return KILN_RUN(symm, form, order, side, uplo, {"M", M}, {"N", N}, scalar(alpha), matrix<T>("A", A, offA, lda), \
                    matrix<T>("B", B, offB, ldb), scalar(beta), matrix<T>("C", C, offC, ldc));                      \
  }
SYMM(clblasSsymm, blas::symm, float)
SYMM(clblasDsymm, blas::symm, double)
SYMM(clblasCsymm, blas::symm, FloatComplex)
SYMM(clblasZsymm, blas::symm, DoubleComplex)
SYMM(clblasChemm, blas::hemm, FloatComplex)
SYMM(clblasZhemm, blas::hemm, DoubleComplex)

#define TRIANGULAR(name, family, T)                                                                                 \
  KILN_ROUTINE(name, clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, clblasDiag diag,   \
               size_t M, size_t N, T alpha, cl_mem A, size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb) { \
    return KILN_RUN(family, order, side, uplo, trans, diag, {"M", M}, {"N", N}, scalar(alpha),                      \
                    matrix<T>("A", A, offA, lda), matrix<T>("B", B, offB, ldb));                                    \
  }
TRIANGULAR(clblasStrmm, trmm, float)
TRIANGULAR(clblasDtrmm, trmm, double)
TRIANGULAR(clblasCtrmm, trmm, FloatComplex)
TRIANGULAR(clblasZtrmm, trmm, DoubleComplex)
TRIANGULAR(clblasStrsm, trsm, float)
TRIANGULAR(clblasDtrsm, trsm, double)
TRIANGULAR(clblasCtrsm, trsm, FloatComplex)
TRIANGULAR(clblasZtrsm, trsm, DoubleComplex)

#define RANK_K(name, symmetry, T, Factor)                                                                         \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, Factor alpha, \
               cl_mem A, size_t offA, size_t lda, Factor beta, cl_mem C, size_t offC, size_t ldc) {               \
    return KILN_RUN(rank_k, Symmetry::symmetry, order, uplo, trans, {"N", N}, {"K", K}, scalar(alpha),            \
                    matrix<T>("A", A, offA, lda), scalar(beta), matrix<T>("C", C, offC, ldc));                    \
  }
RANK_K(clblasSsyrk, symmetric, float, float)
RANK_K(clblasDsyrk, symmetric, double, double)
RANK_K(clblasCsyrk, symmetric, FloatComplex, FloatComplex)
RANK_K(clblasZsyrk, symmetric, DoubleComplex, DoubleComplex)
RANK_K(clblasCherk, hermitian, FloatComplex, float)
RANK_K(clblasZherk, hermitian, DoubleComplex, double)

#define RANK_2K(name, symmetry, T, Beta)                                                                               \
  KILN_ROUTINE(name, clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, size_t K, T alpha, cl_mem A, \
               size_t offA, size_t lda, cl_mem B, size_t offB, size_t ldb, Beta beta, cl_mem C, size_t offC,           \
               size_t ldc) {                                                                                           \
    return KILN_RUN(rank_2k, Symmetry::symmetry, order, uplo, trans, {"N", N}, {"K", K}, scalar(alpha),                \
                    matrix<T>("A", A, offA, lda), matrix<T>("B", B, offB, ldb), scalar(beta),                          \
                    matrix<T>("C", C, offC, ldc));                                                                     \
  }
RANK_2K(clblasSsyr2k, symmetric, float, float)
RANK_2K(clblasDsyr2k, symmetric, double, double)
RANK_2K(clblasCsyr2k, symmetric, FloatComplex, FloatComplex)
RANK_2K(clblasZsyr2k, symmetric, DoubleComplex, DoubleComplex)
RANK_2K(clblasCher2k, hermitian, FloatComplex, float)
RANK_2K(clblasZher2k, hermitian, DoubleComplex, double)

}  // namespace kiln::clblas

// First what each family checks and calls, then its C signature and a line for each precision.
#include <kiln/blas.hpp>

#include <limits>

#include "api/clblas/call.hpp"

namespace kiln::clblas {
namespace {

Event gemm(const Call& call, clblasOrder order, clblasTranspose transa, clblasTranspose transb, Size m, Size n, Size k,
           const Scalar& alpha, const Matrix& a, const Matrix& b, const Scalar& beta, const Matrix& c) {
  call.require_buffer(a, as_a);
  call.require_buffer(b, as_b);
  call.require_buffer(c, as_c);
  const Layout layout = call.layout(order);
  const Op op_a = call.op("transA", transa);
  const Op op_b = call.op("transB", transb);
  // With K = 0, A and B may be anything, so the C++ API gets leading dimensions that suit any shape.
  constexpr std::int64_t any_ld = std::numeric_limits<std::int64_t>::max();
  const std::int64_t lda = k.value == 0 ? any_ld : call.check(a, as_a, {layout, op_a, m, k});
  const std::int64_t ldb = k.value == 0 ? any_ld : call.check(b, as_b, {layout, op_b, k, n});
  const std::int64_t ldc = call.check(c, as_c, {layout, Op::none, m, n});
  call.check_queues();
  return blas::gemm(call.queue(), layout, op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, call.wait_list());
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

}  // namespace kiln::clblas

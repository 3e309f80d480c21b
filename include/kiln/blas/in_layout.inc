// Every routine without its layout argument. <kiln/blas.hpp> includes this once for each layout.

using blas::asum, blas::axpby, blas::axpy, blas::copy, blas::dot, blas::dotc, blas::dotu, blas::dsdot, blas::iamax,
    blas::iamin, blas::nrm2, blas::rot, blas::rotg, blas::rotm, blas::rotmg, blas::scal, blas::sdsdot, blas::swap;

inline Event gemm(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n, std::int64_t k,
                  const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                  std::int64_t ldc, const Dependencies& dependencies = {}) {
  return blas::gemm(queue, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Every routine without its layout argument. <kiln/blas.hpp> includes this once for each layout.

using blas::swap, blas::scal, blas::copy, blas::axpy, blas::axpby, blas::had, blas::dot, blas::dotu, blas::dotc,
    blas::dsdot, blas::sdsdot, blas::nrm2, blas::asum, blas::sum, blas::iamax, blas::iamin, blas::imax, blas::imin,
    blas::rot, blas::rotg, blas::rotm, blas::rotmg, blas::im2col, blas::col2im, blas::convgemm;

inline Event iamax(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                   const Dependencies& dependencies) {
  return blas::iamax(queue, n, x, incx, result, IndexBase::zero, dependencies);
}

inline Event iamin(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                   const Dependencies& dependencies) {
  return blas::iamin(queue, n, x, incx, result, IndexBase::zero, dependencies);
}

inline Event imax(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                  const Dependencies& dependencies) {
  return blas::imax(queue, n, x, incx, result, IndexBase::zero, dependencies);
}

inline Event imin(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                  const Dependencies& dependencies) {
  return blas::imin(queue, n, x, incx, result, IndexBase::zero, dependencies);
}

inline Event gemv(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                  std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                  const Dependencies& dependencies = {}) {
  return blas::gemv(queue, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, dependencies);
}

inline Event gbmv(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, std::int64_t kl, std::int64_t ku,
                  const Scalar& alpha, In a, std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y,
                  std::int64_t incy, const Dependencies& dependencies = {}) {
  return blas::gbmv(queue, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy, dependencies);
}

inline Event symv(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, std::int64_t lda, In x,
                  std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                  const Dependencies& dependencies = {}) {
  return blas::symv(queue, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, dependencies);
}

inline Event hemv(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, std::int64_t lda, In x,
                  std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                  const Dependencies& dependencies = {}) {
  return blas::hemv(queue, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, dependencies);
}

inline Event sbmv(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                  std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                  const Dependencies& dependencies = {}) {
  return blas::sbmv(queue, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, dependencies);
}

inline Event hbmv(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                  std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                  const Dependencies& dependencies = {}) {
  return blas::hbmv(queue, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, dependencies);
}

inline Event spmv(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, In x, std::int64_t incx,
                  const Scalar& beta, Out y, std::int64_t incy, const Dependencies& dependencies = {}) {
  return blas::spmv(queue, layout, uplo, n, alpha, a, x, incx, beta, y, incy, dependencies);
}

inline Event hpmv(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, In x, std::int64_t incx,
                  const Scalar& beta, Out y, std::int64_t incy, const Dependencies& dependencies = {}) {
  return blas::hpmv(queue, layout, uplo, n, alpha, a, x, incx, beta, y, incy, dependencies);
}

inline Event trmv(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, std::int64_t lda, Out x,
                  std::int64_t incx, const Dependencies& dependencies = {}) {
  return blas::trmv(queue, layout, uplo, trans, diag, n, a, lda, x, incx, dependencies);
}

inline Event tbmv(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, std::int64_t k, In a,
                  std::int64_t lda, Out x, std::int64_t incx, const Dependencies& dependencies = {}) {
  return blas::tbmv(queue, layout, uplo, trans, diag, n, k, a, lda, x, incx, dependencies);
}

inline Event tpmv(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, Out x, std::int64_t incx,
                  const Dependencies& dependencies = {}) {
  return blas::tpmv(queue, layout, uplo, trans, diag, n, a, x, incx, dependencies);
}

inline Event trsv(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, std::int64_t lda, Out x,
                  std::int64_t incx, const Dependencies& dependencies = {}) {
  return blas::trsv(queue, layout, uplo, trans, diag, n, a, lda, x, incx, dependencies);
}

inline Event tbsv(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, std::int64_t k, In a,
                  std::int64_t lda, Out x, std::int64_t incx, const Dependencies& dependencies = {}) {
  return blas::tbsv(queue, layout, uplo, trans, diag, n, k, a, lda, x, incx, dependencies);
}

inline Event tpsv(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, Out x, std::int64_t incx,
                  const Dependencies& dependencies = {}) {
  return blas::tpsv(queue, layout, uplo, trans, diag, n, a, x, incx, dependencies);
}

inline Event ger(const Queue& queue, std::int64_t m, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, In y,
                 std::int64_t incy, Out a, std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::ger(queue, layout, m, n, alpha, x, incx, y, incy, a, lda, dependencies);
}

inline Event geru(const Queue& queue, std::int64_t m, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                  In y, std::int64_t incy, Out a, std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::geru(queue, layout, m, n, alpha, x, incx, y, incy, a, lda, dependencies);
}

inline Event gerc(const Queue& queue, std::int64_t m, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                  In y, std::int64_t incy, Out a, std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::gerc(queue, layout, m, n, alpha, x, incx, y, incy, a, lda, dependencies);
}

inline Event syr(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, Out a,
                 std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::syr(queue, layout, uplo, n, alpha, x, incx, a, lda, dependencies);
}

inline Event her(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, Out a,
                 std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::her(queue, layout, uplo, n, alpha, x, incx, a, lda, dependencies);
}

inline Event spr(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, Out a,
                 const Dependencies& dependencies = {}) {
  return blas::spr(queue, layout, uplo, n, alpha, x, incx, a, dependencies);
}

inline Event hpr(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, Out a,
                 const Dependencies& dependencies = {}) {
  return blas::hpr(queue, layout, uplo, n, alpha, x, incx, a, dependencies);
}

inline Event syr2(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, In y,
                  std::int64_t incy, Out a, std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::syr2(queue, layout, uplo, n, alpha, x, incx, y, incy, a, lda, dependencies);
}

inline Event her2(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, In y,
                  std::int64_t incy, Out a, std::int64_t lda, const Dependencies& dependencies = {}) {
  return blas::her2(queue, layout, uplo, n, alpha, x, incx, y, incy, a, lda, dependencies);
}

inline Event spr2(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, In y,
                  std::int64_t incy, Out a, const Dependencies& dependencies = {}) {
  return blas::spr2(queue, layout, uplo, n, alpha, x, incx, y, incy, a, dependencies);
}

inline Event hpr2(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, In y,
                  std::int64_t incy, Out a, const Dependencies& dependencies = {}) {
  return blas::hpr2(queue, layout, uplo, n, alpha, x, incx, y, incy, a, dependencies);
}

inline Event gemm(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n, std::int64_t k,
                  const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                  std::int64_t ldc, const Dependencies& dependencies = {}) {
  return blas::gemm(queue, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event fused_gemm(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n, std::int64_t k,
                        const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                        std::int64_t ldc, const fused::Epilogue& epilogue, const Dependencies& dependencies = {}) {
  return blas::fused_gemm(queue, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, epilogue,
                          dependencies);
}

inline Event gemm_bias(const Queue& queue, Op transa, Op transb, Offset offsetc, std::int64_t m, std::int64_t n,
                       std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, std::int64_t ao, In b,
                       std::int64_t ldb, std::int64_t bo, const Scalar& beta, Out c, std::int64_t ldc, In co,
                       const Dependencies& dependencies = {}) {
  return blas::gemm_bias(queue, layout, transa, transb, offsetc, m, n, k, alpha, a, lda, ao, b, ldb, bo, beta, c, ldc,
                         co, dependencies);
}

inline Event gemmt(const Queue& queue, Uplo uplo, Op transa, Op transb, std::int64_t n, std::int64_t k,
                   const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                   std::int64_t ldc, const Dependencies& dependencies = {}) {
  return blas::gemmt(queue, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event symm(const Queue& queue, Side side, Uplo uplo, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                  std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c, std::int64_t ldc,
                  const Dependencies& dependencies = {}) {
  return blas::symm(queue, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event hemm(const Queue& queue, Side side, Uplo uplo, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                  std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c, std::int64_t ldc,
                  const Dependencies& dependencies = {}) {
  return blas::hemm(queue, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event syrk(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                  std::int64_t lda, const Scalar& beta, Out c, std::int64_t ldc,
                  const Dependencies& dependencies = {}) {
  return blas::syrk(queue, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, dependencies);
}

inline Event herk(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                  std::int64_t lda, const Scalar& beta, Out c, std::int64_t ldc,
                  const Dependencies& dependencies = {}) {
  return blas::herk(queue, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, dependencies);
}

inline Event syr2k(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                   std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c, std::int64_t ldc,
                   const Dependencies& dependencies = {}) {
  return blas::syr2k(queue, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event her2k(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                   std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c, std::int64_t ldc,
                   const Dependencies& dependencies = {}) {
  return blas::her2k(queue, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event syrkx(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                   std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c, std::int64_t ldc,
                   const Dependencies& dependencies = {}) {
  return blas::syrkx(queue, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event herkx(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                   std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c, std::int64_t ldc,
                   const Dependencies& dependencies = {}) {
  return blas::herkx(queue, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, dependencies);
}

inline Event trmm(const Queue& queue, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m, std::int64_t n,
                  const Scalar& alpha, In a, std::int64_t lda, Out b, std::int64_t ldb,
                  const Dependencies& dependencies = {}) {
  return blas::trmm(queue, layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, dependencies);
}

inline Event trsm(const Queue& queue, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m, std::int64_t n,
                  const Scalar& alpha, In a, std::int64_t lda, Out b, std::int64_t ldb,
                  const Dependencies& dependencies = {}) {
  return blas::trsm(queue, layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, dependencies);
}

inline Event trtri(const Queue& queue, Uplo uplo, Diag diag, std::int64_t n, In a, std::int64_t lda, Out b,
                   std::int64_t ldb, const Dependencies& dependencies = {}) {
  return blas::trtri(queue, layout, uplo, diag, n, a, lda, b, ldb, dependencies);
}

inline Event omatcopy(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                      std::int64_t lda, Out b, std::int64_t ldb, const Dependencies& dependencies = {}) {
  return blas::omatcopy(queue, layout, trans, m, n, alpha, a, lda, b, ldb, dependencies);
}

inline Event omatcopy2(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                       std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb,
                       const Dependencies& dependencies = {}) {
  return blas::omatcopy2(queue, layout, trans, m, n, alpha, a, lda, stridea, b, ldb, strideb, dependencies);
}

inline Event imatcopy(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, Out ab,
                      std::int64_t lda, std::int64_t ldb, const Dependencies& dependencies = {}) {
  return blas::imatcopy(queue, layout, trans, m, n, alpha, ab, lda, ldb, dependencies);
}

inline Event omatadd(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n, const Scalar& alpha,
                     In a, std::int64_t lda, const Scalar& beta, In b, std::int64_t ldb, Out c, std::int64_t ldc,
                     const Dependencies& dependencies = {}) {
  return blas::omatadd(queue, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc, dependencies);
}

inline Event dgmm(const Queue& queue, Side side, std::int64_t m, std::int64_t n, In a, std::int64_t lda, In x,
                  std::int64_t incx, Out c, std::int64_t ldc, const Dependencies& dependencies = {}) {
  return blas::dgmm(queue, layout, side, m, n, a, lda, x, incx, c, ldc, dependencies);
}

using blas::swap_batch, blas::scal_batch, blas::copy_batch, blas::axpy_batch, blas::axpby_batch, blas::had_batch,
    blas::dot_batch, blas::dotu_batch, blas::dotc_batch, blas::nrm2_batch, blas::asum_batch, blas::sum_batch,
    blas::iamax_batch, blas::iamin_batch, blas::imax_batch, blas::imin_batch, blas::rot_batch, blas::rotg_batch,
    blas::rotm_batch, blas::rotmg_batch;

inline Event iamax_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, Out results,
                         std::int64_t batch_size, const Dependencies& dependencies) {
  return blas::iamax_batch(queue, n, x, incx, stridex, results, batch_size, IndexBase::zero, dependencies);
}

inline Event iamin_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, Out results,
                         std::int64_t batch_size, const Dependencies& dependencies) {
  return blas::iamin_batch(queue, n, x, incx, stridex, results, batch_size, IndexBase::zero, dependencies);
}

inline Event imax_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, Out results,
                        std::int64_t batch_size, const Dependencies& dependencies) {
  return blas::imax_batch(queue, n, x, incx, stridex, results, batch_size, IndexBase::zero, dependencies);
}

inline Event imin_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, Out results,
                        std::int64_t batch_size, const Dependencies& dependencies) {
  return blas::imin_batch(queue, n, x, incx, stridex, results, batch_size, IndexBase::zero, dependencies);
}

inline Event gemv_batch(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                        std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex,
                        const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::gemv_batch(queue, layout, trans, m, n, alpha, a, lda, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event gbmv_batch(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, std::int64_t kl, std::int64_t ku,
                        const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx,
                        std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey,
                        std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::gbmv_batch(queue, layout, trans, m, n, kl, ku, alpha, a, lda, stridea, x, incx, stridex, beta, y, incy,
                          stridey, batch_size, dependencies);
}

inline Event symv_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, std::int64_t lda,
                        std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex, const Scalar& beta, Out y,
                        std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::symv_batch(queue, layout, uplo, n, alpha, a, lda, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event hemv_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, std::int64_t lda,
                        std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex, const Scalar& beta, Out y,
                        std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::hemv_batch(queue, layout, uplo, n, alpha, a, lda, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event sbmv_batch(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                        std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex,
                        const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::sbmv_batch(queue, layout, uplo, n, k, alpha, a, lda, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event hbmv_batch(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t k, const Scalar& alpha, In a,
                        std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex,
                        const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::hbmv_batch(queue, layout, uplo, n, k, alpha, a, lda, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event spmv_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, std::int64_t stridea,
                        In x, std::int64_t incx, std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy,
                        std::int64_t stridey, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::spmv_batch(queue, layout, uplo, n, alpha, a, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event hpmv_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, std::int64_t stridea,
                        In x, std::int64_t incx, std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy,
                        std::int64_t stridey, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::hpmv_batch(queue, layout, uplo, n, alpha, a, stridea, x, incx, stridex, beta, y, incy, stridey,
                          batch_size, dependencies);
}

inline Event trmv_batch(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, std::int64_t lda,
                        std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::trmv_batch(queue, layout, uplo, trans, diag, n, a, lda, stridea, x, incx, stridex, batch_size,
                          dependencies);
}

inline Event tbmv_batch(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, std::int64_t k, In a,
                        std::int64_t lda, std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex,
                        std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::tbmv_batch(queue, layout, uplo, trans, diag, n, k, a, lda, stridea, x, incx, stridex, batch_size,
                          dependencies);
}

inline Event tpmv_batch(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, std::int64_t stridea,
                        Out x, std::int64_t incx, std::int64_t stridex, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::tpmv_batch(queue, layout, uplo, trans, diag, n, a, stridea, x, incx, stridex, batch_size, dependencies);
}

inline Event trsv_batch(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, std::int64_t lda,
                        std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::trsv_batch(queue, layout, uplo, trans, diag, n, a, lda, stridea, x, incx, stridex, batch_size,
                          dependencies);
}

inline Event tbsv_batch(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, std::int64_t k, In a,
                        std::int64_t lda, std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex,
                        std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::tbsv_batch(queue, layout, uplo, trans, diag, n, k, a, lda, stridea, x, incx, stridex, batch_size,
                          dependencies);
}

inline Event tpsv_batch(const Queue& queue, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, std::int64_t stridea,
                        Out x, std::int64_t incx, std::int64_t stridex, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::tpsv_batch(queue, layout, uplo, trans, diag, n, a, stridea, x, incx, stridex, batch_size, dependencies);
}

inline Event ger_batch(const Queue& queue, std::int64_t m, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                       std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a, std::int64_t lda,
                       std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::ger_batch(queue, layout, m, n, alpha, x, incx, stridex, y, incy, stridey, a, lda, stridea, batch_size,
                         dependencies);
}

inline Event geru_batch(const Queue& queue, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                        std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                        std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::geru_batch(queue, layout, m, n, alpha, x, incx, stridex, y, incy, stridey, a, lda, stridea, batch_size,
                          dependencies);
}

inline Event gerc_batch(const Queue& queue, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                        std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                        std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::gerc_batch(queue, layout, m, n, alpha, x, incx, stridex, y, incy, stridey, a, lda, stridea, batch_size,
                          dependencies);
}

inline Event syr_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                       std::int64_t stridex, Out a, std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                       const Dependencies& dependencies = {}) {
  return blas::syr_batch(queue, layout, uplo, n, alpha, x, incx, stridex, a, lda, stridea, batch_size, dependencies);
}

inline Event her_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                       std::int64_t stridex, Out a, std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                       const Dependencies& dependencies = {}) {
  return blas::her_batch(queue, layout, uplo, n, alpha, x, incx, stridex, a, lda, stridea, batch_size, dependencies);
}

inline Event spr_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                       std::int64_t stridex, Out a, std::int64_t stridea, std::int64_t batch_size,
                       const Dependencies& dependencies = {}) {
  return blas::spr_batch(queue, layout, uplo, n, alpha, x, incx, stridex, a, stridea, batch_size, dependencies);
}

inline Event hpr_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                       std::int64_t stridex, Out a, std::int64_t stridea, std::int64_t batch_size,
                       const Dependencies& dependencies = {}) {
  return blas::hpr_batch(queue, layout, uplo, n, alpha, x, incx, stridex, a, stridea, batch_size, dependencies);
}

inline Event syr2_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                        std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a, std::int64_t lda,
                        std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::syr2_batch(queue, layout, uplo, n, alpha, x, incx, stridex, y, incy, stridey, a, lda, stridea,
                          batch_size, dependencies);
}

inline Event her2_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                        std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a, std::int64_t lda,
                        std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::her2_batch(queue, layout, uplo, n, alpha, x, incx, stridex, y, incy, stridey, a, lda, stridea,
                          batch_size, dependencies);
}

inline Event spr2_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                        std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                        std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::spr2_batch(queue, layout, uplo, n, alpha, x, incx, stridex, y, incy, stridey, a, stridea, batch_size,
                          dependencies);
}

inline Event hpr2_batch(const Queue& queue, Uplo uplo, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                        std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                        std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::hpr2_batch(queue, layout, uplo, n, alpha, x, incx, stridex, y, incy, stridey, a, stridea, batch_size,
                          dependencies);
}

inline Event gemm_batch(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n, std::int64_t k,
                        const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                        std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                        std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::gemm_batch(queue, layout, transa, transb, m, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                          stridec, batch_size, dependencies);
}

inline Event fused_gemm_batch(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n, std::int64_t k,
                              const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                              std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                              std::int64_t batch_size, const fused::Epilogue& epilogue,
                              const Dependencies& dependencies = {}) {
  return blas::fused_gemm_batch(queue, layout, transa, transb, m, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta,
                                c, ldc, stridec, batch_size, epilogue, dependencies);
}

inline Event gemmt_batch(const Queue& queue, Uplo uplo, Op transa, Op transb, std::int64_t n, std::int64_t k,
                         const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                         std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                         std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::gemmt_batch(queue, layout, uplo, transa, transb, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta, c,
                           ldc, stridec, batch_size, dependencies);
}

inline Event symm_batch(const Queue& queue, Side side, Uplo uplo, std::int64_t m, std::int64_t n, const Scalar& alpha,
                        In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb, std::int64_t strideb,
                        const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::symm_batch(queue, layout, side, uplo, m, n, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                          stridec, batch_size, dependencies);
}

inline Event hemm_batch(const Queue& queue, Side side, Uplo uplo, std::int64_t m, std::int64_t n, const Scalar& alpha,
                        In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb, std::int64_t strideb,
                        const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return blas::hemm_batch(queue, layout, side, uplo, m, n, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                          stridec, batch_size, dependencies);
}

inline Event syrk_batch(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha,
                        In a, std::int64_t lda, std::int64_t stridea, const Scalar& beta, Out c, std::int64_t ldc,
                        std::int64_t stridec, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::syrk_batch(queue, layout, uplo, trans, n, k, alpha, a, lda, stridea, beta, c, ldc, stridec, batch_size,
                          dependencies);
}

inline Event herk_batch(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha,
                        In a, std::int64_t lda, std::int64_t stridea, const Scalar& beta, Out c, std::int64_t ldc,
                        std::int64_t stridec, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::herk_batch(queue, layout, uplo, trans, n, k, alpha, a, lda, stridea, beta, c, ldc, stridec, batch_size,
                          dependencies);
}

inline Event syr2k_batch(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha,
                         In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb, std::int64_t strideb,
                         const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return blas::syr2k_batch(queue, layout, uplo, trans, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                           stridec, batch_size, dependencies);
}

inline Event her2k_batch(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha,
                         In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb, std::int64_t strideb,
                         const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return blas::her2k_batch(queue, layout, uplo, trans, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                           stridec, batch_size, dependencies);
}

inline Event syrkx_batch(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha,
                         In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb, std::int64_t strideb,
                         const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return blas::syrkx_batch(queue, layout, uplo, trans, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                           stridec, batch_size, dependencies);
}

inline Event herkx_batch(const Queue& queue, Uplo uplo, Op trans, std::int64_t n, std::int64_t k, const Scalar& alpha,
                         In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb, std::int64_t strideb,
                         const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return blas::herkx_batch(queue, layout, uplo, trans, n, k, alpha, a, lda, stridea, b, ldb, strideb, beta, c, ldc,
                           stridec, batch_size, dependencies);
}

inline Event trmm_batch(const Queue& queue, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m, std::int64_t n,
                        const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb,
                        std::int64_t strideb, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::trmm_batch(queue, layout, side, uplo, trans, diag, m, n, alpha, a, lda, stridea, b, ldb, strideb,
                          batch_size, dependencies);
}

inline Event trsm_batch(const Queue& queue, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m, std::int64_t n,
                        const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb,
                        std::int64_t strideb, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::trsm_batch(queue, layout, side, uplo, trans, diag, m, n, alpha, a, lda, stridea, b, ldb, strideb,
                          batch_size, dependencies);
}

inline Event trtri_batch(const Queue& queue, Uplo uplo, Diag diag, std::int64_t n, In a, std::int64_t lda,
                         std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return blas::trtri_batch(queue, layout, uplo, diag, n, a, lda, stridea, b, ldb, strideb, batch_size, dependencies);
}

inline Event omatcopy_batch(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, In a,
                            std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb,
                            std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::omatcopy_batch(queue, layout, trans, m, n, alpha, a, lda, stridea, b, ldb, strideb, batch_size,
                              dependencies);
}

inline Event imatcopy_batch(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, Out ab,
                            std::int64_t lda, std::int64_t ldb, std::int64_t strideab, std::int64_t batch_size,
                            const Dependencies& dependencies = {}) {
  return blas::imatcopy_batch(queue, layout, trans, m, n, alpha, ab, lda, ldb, strideab, batch_size, dependencies);
}

inline Event omatadd_batch(const Queue& queue, Op transa, Op transb, std::int64_t m, std::int64_t n,
                           const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, const Scalar& beta, In b,
                           std::int64_t ldb, std::int64_t strideb, Out c, std::int64_t ldc, std::int64_t stridec,
                           std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::omatadd_batch(queue, layout, transa, transb, m, n, alpha, a, lda, stridea, beta, b, ldb, strideb, c, ldc,
                             stridec, batch_size, dependencies);
}

inline Event dgmm_batch(const Queue& queue, Side side, std::int64_t m, std::int64_t n, In a, std::int64_t lda,
                        std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex, Out c, std::int64_t ldc,
                        std::int64_t stridec, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return blas::dgmm_batch(queue, layout, side, m, n, a, lda, stridea, x, incx, stridex, c, ldc, stridec, batch_size,
                          dependencies);
}

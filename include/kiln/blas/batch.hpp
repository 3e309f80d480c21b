// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// One routine on many problems of the same shape, in a fixed number of launches.
//
// Entry i of an operand starts i * stride elements after entry 0. If the operand is a table of pointers, entry i starts
// at table[i * stride], so the usual stride is 1. With a stride of 0 all entries read the same data; an output may have
// it only if batch_size is 1. The entries of an output must not overlap.
//
// A scalar serves the whole batch, but each entry has its own numbers in rotg, rotm and rotmg. A reduction stores
// batch_size adjacent results. With batch_size <= 0 a vector routine does nothing; a matrix routine refuses a negative
// one. The limit is 2^31 - 1. All else is as in the plain routine.
//
// Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::fused {
class Epilogue;
}

namespace kiln::blas {

KILN_API Event swap_batch(const Queue& queue, std::int64_t n, Out x, std::int64_t incx, std::int64_t stridex, Out y,
                          std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event scal_batch(const Queue& queue, std::int64_t n, const Scalar& alpha, Out x, std::int64_t incx,
                          std::int64_t stridex, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event copy_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, Out y,
                          std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event axpy_batch(const Queue& queue, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                          std::int64_t stridex, Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event axpby_batch(const Queue& queue, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                           std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event had_batch(const Queue& queue, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                         std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, const Scalar& beta, Out z,
                         std::int64_t incz, std::int64_t stridez, std::int64_t batch_size,
                         const Dependencies& dependencies = {});

KILN_API Event dot_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, In y,
                         std::int64_t incy, std::int64_t stridey, Out results, std::int64_t batch_size,
                         const Dependencies& dependencies = {});

KILN_API Event dotu_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, In y,
                          std::int64_t incy, std::int64_t stridey, Out results, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event dotc_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, In y,
                          std::int64_t incy, std::int64_t stridey, Out results, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event nrm2_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex,
                          Out results, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event asum_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex,
                          Out results, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event sum_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex, Out results,
                         std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event iamax_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex,
                           Out results, std::int64_t batch_size, IndexBase base = IndexBase::zero,
                           const Dependencies& dependencies = {});

KILN_API Event iamin_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex,
                           Out results, std::int64_t batch_size, IndexBase base = IndexBase::zero,
                           const Dependencies& dependencies = {});

KILN_API Event imax_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex,
                          Out results, std::int64_t batch_size, IndexBase base = IndexBase::zero,
                          const Dependencies& dependencies = {});

KILN_API Event imin_batch(const Queue& queue, std::int64_t n, In x, std::int64_t incx, std::int64_t stridex,
                          Out results, std::int64_t batch_size, IndexBase base = IndexBase::zero,
                          const Dependencies& dependencies = {});

KILN_API Event rot_batch(const Queue& queue, std::int64_t n, Out x, std::int64_t incx, std::int64_t stridex, Out y,
                         std::int64_t incy, std::int64_t stridey, const Scalar& c, const Scalar& s,
                         std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event rotg_batch(const Queue& queue, Out a, std::int64_t stridea, Out b, std::int64_t strideb, Out c,
                          std::int64_t stridec, Out s, std::int64_t strides, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event rotm_batch(const Queue& queue, std::int64_t n, Out x, std::int64_t incx, std::int64_t stridex, Out y,
                          std::int64_t incy, std::int64_t stridey, In param, std::int64_t strideparam,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event rotmg_batch(const Queue& queue, Out d1, std::int64_t strided1, Out d2, std::int64_t strided2, Out x1,
                           std::int64_t stridex1, In y1, std::int64_t stridey1, Out param, std::int64_t strideparam,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event gemv_batch(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx,
                          std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event gbmv_batch(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n, std::int64_t kl,
                          std::int64_t ku, const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In x,
                          std::int64_t incx, std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy,
                          std::int64_t stridey, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event symv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a,
                          std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex,
                          const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event hemv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a,
                          std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex,
                          const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event sbmv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t k,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx,
                          std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event hbmv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t k,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx,
                          std::int64_t stridex, const Scalar& beta, Out y, std::int64_t incy, std::int64_t stridey,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event spmv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a,
                          std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex, const Scalar& beta,
                          Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event hpmv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a,
                          std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex, const Scalar& beta,
                          Out y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event trmv_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a,
                          std::int64_t lda, std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event tbmv_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n,
                          std::int64_t k, In a, std::int64_t lda, std::int64_t stridea, Out x, std::int64_t incx,
                          std::int64_t stridex, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event tpmv_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a,
                          std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event trsv_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a,
                          std::int64_t lda, std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event tbsv_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n,
                          std::int64_t k, In a, std::int64_t lda, std::int64_t stridea, Out x, std::int64_t incx,
                          std::int64_t stridex, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event tpsv_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a,
                          std::int64_t stridea, Out x, std::int64_t incx, std::int64_t stridex, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event ger_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                         std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                         std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                         const Dependencies& dependencies = {});

KILN_API Event geru_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                          std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                          std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event gerc_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                          std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                          std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event syr_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                         std::int64_t incx, std::int64_t stridex, Out a, std::int64_t lda, std::int64_t stridea,
                         std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event her_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                         std::int64_t incx, std::int64_t stridex, Out a, std::int64_t lda, std::int64_t stridea,
                         std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event spr_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                         std::int64_t incx, std::int64_t stridex, Out a, std::int64_t stridea, std::int64_t batch_size,
                         const Dependencies& dependencies = {});

KILN_API Event hpr_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                         std::int64_t incx, std::int64_t stridex, Out a, std::int64_t stridea, std::int64_t batch_size,
                         const Dependencies& dependencies = {});

KILN_API Event syr2_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                          std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                          std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event her2_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                          std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                          std::int64_t lda, std::int64_t stridea, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event spr2_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                          std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                          std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event hpr2_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                          std::int64_t incx, std::int64_t stridex, In y, std::int64_t incy, std::int64_t stridey, Out a,
                          std::int64_t stridea, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event gemm_batch(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                          std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b,
                          std::int64_t ldb, std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc,
                          std::int64_t stridec, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event fused_gemm_batch(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                                std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b,
                                std::int64_t ldb, std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc,
                                std::int64_t stridec, std::int64_t batch_size, const fused::Epilogue& epilogue,
                                const Dependencies& dependencies = {});

KILN_API Event gemmt_batch(const Queue& queue, Layout layout, Uplo uplo, Op transa, Op transb, std::int64_t n,
                           std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b,
                           std::int64_t ldb, std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc,
                           std::int64_t stridec, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event symm_batch(const Queue& queue, Layout layout, Side side, Uplo uplo, std::int64_t m, std::int64_t n,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                          std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event hemm_batch(const Queue& queue, Layout layout, Side side, Uplo uplo, std::int64_t m, std::int64_t n,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                          std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                          std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event syrk_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, const Scalar& beta, Out c,
                          std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event herk_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                          const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, const Scalar& beta, Out c,
                          std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event syr2k_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                           const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                           std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event her2k_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                           const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                           std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event syrkx_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                           const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                           std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event herkx_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                           const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, In b, std::int64_t ldb,
                           std::int64_t strideb, const Scalar& beta, Out c, std::int64_t ldc, std::int64_t stridec,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event trmm_batch(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m,
                          std::int64_t n, const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, Out b,
                          std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event trsm_batch(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m,
                          std::int64_t n, const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, Out b,
                          std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

KILN_API Event trtri_batch(const Queue& queue, Layout layout, Uplo uplo, Diag diag, std::int64_t n, In a,
                           std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb,
                           std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event omatcopy_batch(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                              const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, Out b,
                              std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                              const Dependencies& dependencies = {});

KILN_API Event imatcopy_batch(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                              const Scalar& alpha, Out ab, std::int64_t lda, std::int64_t ldb, std::int64_t strideab,
                              std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event omatadd_batch(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                             const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, const Scalar& beta,
                             In b, std::int64_t ldb, std::int64_t strideb, Out c, std::int64_t ldc,
                             std::int64_t stridec, std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event dgmm_batch(const Queue& queue, Layout layout, Side side, std::int64_t m, std::int64_t n, In a,
                          std::int64_t lda, std::int64_t stridea, In x, std::int64_t incx, std::int64_t stridex, Out c,
                          std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                          const Dependencies& dependencies = {});

}  // namespace kiln::blas

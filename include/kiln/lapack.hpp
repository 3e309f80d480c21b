// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Cholesky, LU and QR, and the solvers that use them, with LAPACK's storage. Matrices are column-major, unless a layout
// follows the queue. A call enqueues all its work and returns without waiting. The `_batch` forms follow the rules of
// <kiln/blas/batch.hpp>.
//
// `ipiv` and `info` are device memory that holds int32_t or int64_t, and they count from 1. A batch has one `info` for
// each entry, with no gaps. It becomes 0 on success. Otherwise it is the order of the first minor that is not positive
// definite, or the place of the first zero on the diagonal of U or R. The factors of LU and QR are complete even then,
// but a solution, an inverse and the rest of a Cholesky factor mean nothing.
//
// A pivot that names no row of the matrix swaps nothing. No size may exceed 2^31 - 1, and an output must share no
// element with another argument.
#pragma once

#include <kiln/error.hpp>
#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/pointers.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::lapack {

/// Factors a positive definite A as L * L^H (lower) or U^H * U (upper), in place of that triangle.
KILN_API Event potrf(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, Out a, std::int64_t lda, Out info,
                     const Dependencies& dependencies = {});
inline Event potrf(const Queue& queue, Uplo uplo, std::int64_t n, Out a, std::int64_t lda, Out info,
                   const Dependencies& dependencies = {}) {
  return lapack::potrf(queue, Layout::column_major, uplo, n, a, lda, info, dependencies);
}

KILN_API Event potrf_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, Out a, std::int64_t lda,
                           std::int64_t stridea, Out info, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event potrf_batch(const Queue& queue, Uplo uplo, std::int64_t n, Out a, std::int64_t lda, std::int64_t stridea,
                         Out info, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return lapack::potrf_batch(queue, Layout::column_major, uplo, n, a, lda, stridea, info, batch_size, dependencies);
}

/// Solves A * X = B with the factor from potrf, and stores X in B.
KILN_API Event potrs(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t nrhs, In a,
                     std::int64_t lda, Out b, std::int64_t ldb, const Dependencies& dependencies = {});
inline Event potrs(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t nrhs, In a, std::int64_t lda, Out b,
                   std::int64_t ldb, const Dependencies& dependencies = {}) {
  return lapack::potrs(queue, Layout::column_major, uplo, n, nrhs, a, lda, b, ldb, dependencies);
}

KILN_API Event potrs_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t nrhs, In a,
                           std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb,
                           std::int64_t batch_size, const Dependencies& dependencies = {});
inline Event potrs_batch(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t nrhs, In a, std::int64_t lda,
                         std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::potrs_batch(queue, Layout::column_major, uplo, n, nrhs, a, lda, stridea, b, ldb, strideb, batch_size,
                             dependencies);
}

/// As potrf and then potrs.
KILN_API Event posv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t nrhs, Out a,
                    std::int64_t lda, Out b, std::int64_t ldb, Out info, const Dependencies& dependencies = {});
inline Event posv(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t nrhs, Out a, std::int64_t lda, Out b,
                  std::int64_t ldb, Out info, const Dependencies& dependencies = {}) {
  return lapack::posv(queue, Layout::column_major, uplo, n, nrhs, a, lda, b, ldb, info, dependencies);
}

KILN_API Event posv_batch(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t nrhs, Out a,
                          std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb,
                          Out info, std::int64_t batch_size, const Dependencies& dependencies = {});
inline Event posv_batch(const Queue& queue, Uplo uplo, std::int64_t n, std::int64_t nrhs, Out a, std::int64_t lda,
                        std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb, Out info,
                        std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return lapack::posv_batch(queue, Layout::column_major, uplo, n, nrhs, a, lda, stridea, b, ldb, strideb, info,
                            batch_size, dependencies);
}

/// Factors A as P * L * U in place, with partial pivoting. L has a unit diagonal, which is not stored. At step i, row i
/// was swapped with row ipiv(i).
KILN_API Event getrf(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                     Out ipiv, Out info, const Dependencies& dependencies = {});
inline Event getrf(const Queue& queue, std::int64_t m, std::int64_t n, Out a, std::int64_t lda, Out ipiv, Out info,
                   const Dependencies& dependencies = {}) {
  return lapack::getrf(queue, Layout::column_major, m, n, a, lda, ipiv, info, dependencies);
}

KILN_API Event getrf_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                           std::int64_t stridea, Out ipiv, std::int64_t strideipiv, Out info, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event getrf_batch(const Queue& queue, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                         std::int64_t stridea, Out ipiv, std::int64_t strideipiv, Out info, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::getrf_batch(queue, Layout::column_major, m, n, a, lda, stridea, ipiv, strideipiv, info, batch_size,
                             dependencies);
}

/// Solves op(A) * X = B with the factors from getrf, and stores X in B.
KILN_API Event getrs(const Queue& queue, Layout layout, Op trans, std::int64_t n, std::int64_t nrhs, In a,
                     std::int64_t lda, In ipiv, Out b, std::int64_t ldb, const Dependencies& dependencies = {});
inline Event getrs(const Queue& queue, Op trans, std::int64_t n, std::int64_t nrhs, In a, std::int64_t lda, In ipiv,
                   Out b, std::int64_t ldb, const Dependencies& dependencies = {}) {
  return lapack::getrs(queue, Layout::column_major, trans, n, nrhs, a, lda, ipiv, b, ldb, dependencies);
}

KILN_API Event getrs_batch(const Queue& queue, Layout layout, Op trans, std::int64_t n, std::int64_t nrhs, In a,
                           std::int64_t lda, std::int64_t stridea, In ipiv, std::int64_t strideipiv, Out b,
                           std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event getrs_batch(const Queue& queue, Op trans, std::int64_t n, std::int64_t nrhs, In a, std::int64_t lda,
                         std::int64_t stridea, In ipiv, std::int64_t strideipiv, Out b, std::int64_t ldb,
                         std::int64_t strideb, std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return lapack::getrs_batch(queue, Layout::column_major, trans, n, nrhs, a, lda, stridea, ipiv, strideipiv, b, ldb,
                             strideb, batch_size, dependencies);
}

/// As getrf and then getrs.
KILN_API Event gesv(const Queue& queue, Layout layout, std::int64_t n, std::int64_t nrhs, Out a, std::int64_t lda,
                    Out ipiv, Out b, std::int64_t ldb, Out info, const Dependencies& dependencies = {});
inline Event gesv(const Queue& queue, std::int64_t n, std::int64_t nrhs, Out a, std::int64_t lda, Out ipiv, Out b,
                  std::int64_t ldb, Out info, const Dependencies& dependencies = {}) {
  return lapack::gesv(queue, Layout::column_major, n, nrhs, a, lda, ipiv, b, ldb, info, dependencies);
}

KILN_API Event gesv_batch(const Queue& queue, Layout layout, std::int64_t n, std::int64_t nrhs, Out a, std::int64_t lda,
                          std::int64_t stridea, Out ipiv, std::int64_t strideipiv, Out b, std::int64_t ldb,
                          std::int64_t strideb, Out info, std::int64_t batch_size,
                          const Dependencies& dependencies = {});
inline Event gesv_batch(const Queue& queue, std::int64_t n, std::int64_t nrhs, Out a, std::int64_t lda,
                        std::int64_t stridea, Out ipiv, std::int64_t strideipiv, Out b, std::int64_t ldb,
                        std::int64_t strideb, Out info, std::int64_t batch_size,
                        const Dependencies& dependencies = {}) {
  return lapack::gesv_batch(queue, Layout::column_major, n, nrhs, a, lda, stridea, ipiv, strideipiv, b, ldb, strideb,
                            info, batch_size, dependencies);
}

/// Replaces the factors from getrf with the inverse of A.
KILN_API Event getri(const Queue& queue, Layout layout, std::int64_t n, Out a, std::int64_t lda, In ipiv, Out info,
                     const Dependencies& dependencies = {});
inline Event getri(const Queue& queue, std::int64_t n, Out a, std::int64_t lda, In ipiv, Out info,
                   const Dependencies& dependencies = {}) {
  return lapack::getri(queue, Layout::column_major, n, a, lda, ipiv, info, dependencies);
}

KILN_API Event getri_batch(const Queue& queue, Layout layout, std::int64_t n, Out a, std::int64_t lda,
                           std::int64_t stridea, In ipiv, std::int64_t strideipiv, Out info, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event getri_batch(const Queue& queue, std::int64_t n, Out a, std::int64_t lda, std::int64_t stridea, In ipiv,
                         std::int64_t strideipiv, Out info, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::getri_batch(queue, Layout::column_major, n, a, lda, stridea, ipiv, strideipiv, info, batch_size,
                             dependencies);
}

/// As getrf without pivoting, which is stable only for some matrices, such as diagonally dominant ones.
KILN_API Event getrfnp(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                       Out info, const Dependencies& dependencies = {});
inline Event getrfnp(const Queue& queue, std::int64_t m, std::int64_t n, Out a, std::int64_t lda, Out info,
                     const Dependencies& dependencies = {}) {
  return lapack::getrfnp(queue, Layout::column_major, m, n, a, lda, info, dependencies);
}

KILN_API Event getrfnp_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                             std::int64_t stridea, Out info, std::int64_t batch_size,
                             const Dependencies& dependencies = {});
inline Event getrfnp_batch(const Queue& queue, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                           std::int64_t stridea, Out info, std::int64_t batch_size,
                           const Dependencies& dependencies = {}) {
  return lapack::getrfnp_batch(queue, Layout::column_major, m, n, a, lda, stridea, info, batch_size, dependencies);
}

/// As getrs, with the factors from getrfnp.
KILN_API Event getrsnp(const Queue& queue, Layout layout, Op trans, std::int64_t n, std::int64_t nrhs, In a,
                       std::int64_t lda, Out b, std::int64_t ldb, const Dependencies& dependencies = {});
inline Event getrsnp(const Queue& queue, Op trans, std::int64_t n, std::int64_t nrhs, In a, std::int64_t lda, Out b,
                     std::int64_t ldb, const Dependencies& dependencies = {}) {
  return lapack::getrsnp(queue, Layout::column_major, trans, n, nrhs, a, lda, b, ldb, dependencies);
}

KILN_API Event getrsnp_batch(const Queue& queue, Layout layout, Op trans, std::int64_t n, std::int64_t nrhs, In a,
                             std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb,
                             std::int64_t batch_size, const Dependencies& dependencies = {});
inline Event getrsnp_batch(const Queue& queue, Op trans, std::int64_t n, std::int64_t nrhs, In a, std::int64_t lda,
                           std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb, std::int64_t batch_size,
                           const Dependencies& dependencies = {}) {
  return lapack::getrsnp_batch(queue, Layout::column_major, trans, n, nrhs, a, lda, stridea, b, ldb, strideb,
                               batch_size, dependencies);
}

/// As getri, with the factors from getrfnp.
KILN_API Event getrinp(const Queue& queue, Layout layout, std::int64_t n, Out a, std::int64_t lda, Out info,
                       const Dependencies& dependencies = {});
inline Event getrinp(const Queue& queue, std::int64_t n, Out a, std::int64_t lda, Out info,
                     const Dependencies& dependencies = {}) {
  return lapack::getrinp(queue, Layout::column_major, n, a, lda, info, dependencies);
}

KILN_API Event getrinp_batch(const Queue& queue, Layout layout, std::int64_t n, Out a, std::int64_t lda,
                             std::int64_t stridea, Out info, std::int64_t batch_size,
                             const Dependencies& dependencies = {});
inline Event getrinp_batch(const Queue& queue, std::int64_t n, Out a, std::int64_t lda, std::int64_t stridea, Out info,
                           std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return lapack::getrinp_batch(queue, Layout::column_major, n, a, lda, stridea, info, batch_size, dependencies);
}

/// Factors A as Q * R in place. Q is the product of the reflectors I - tau(i) * v * v^H, where v is 1 on the diagonal
/// of column i and is stored below it.
KILN_API Event geqrf(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                     Out tau, const Dependencies& dependencies = {});
inline Event geqrf(const Queue& queue, std::int64_t m, std::int64_t n, Out a, std::int64_t lda, Out tau,
                   const Dependencies& dependencies = {}) {
  return lapack::geqrf(queue, Layout::column_major, m, n, a, lda, tau, dependencies);
}

KILN_API Event geqrf_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                           std::int64_t stridea, Out tau, std::int64_t stridetau, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event geqrf_batch(const Queue& queue, std::int64_t m, std::int64_t n, Out a, std::int64_t lda,
                         std::int64_t stridea, Out tau, std::int64_t stridetau, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::geqrf_batch(queue, Layout::column_major, m, n, a, lda, stridea, tau, stridetau, batch_size,
                             dependencies);
}

/// Replaces the k reflectors from geqrf with the first n columns of their Q, where m >= n >= k.
KILN_API Event orgqr(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, std::int64_t k, Out a,
                     std::int64_t lda, In tau, const Dependencies& dependencies = {});
inline Event orgqr(const Queue& queue, std::int64_t m, std::int64_t n, std::int64_t k, Out a, std::int64_t lda, In tau,
                   const Dependencies& dependencies = {}) {
  return lapack::orgqr(queue, Layout::column_major, m, n, k, a, lda, tau, dependencies);
}

KILN_API Event orgqr_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, std::int64_t k, Out a,
                           std::int64_t lda, std::int64_t stridea, In tau, std::int64_t stridetau,
                           std::int64_t batch_size, const Dependencies& dependencies = {});
inline Event orgqr_batch(const Queue& queue, std::int64_t m, std::int64_t n, std::int64_t k, Out a, std::int64_t lda,
                         std::int64_t stridea, In tau, std::int64_t stridetau, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::orgqr_batch(queue, Layout::column_major, m, n, k, a, lda, stridea, tau, stridetau, batch_size,
                             dependencies);
}

/// As orgqr, for complex matrices.
KILN_API Event ungqr(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, std::int64_t k, Out a,
                     std::int64_t lda, In tau, const Dependencies& dependencies = {});
inline Event ungqr(const Queue& queue, std::int64_t m, std::int64_t n, std::int64_t k, Out a, std::int64_t lda, In tau,
                   const Dependencies& dependencies = {}) {
  return lapack::ungqr(queue, Layout::column_major, m, n, k, a, lda, tau, dependencies);
}

KILN_API Event ungqr_batch(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, std::int64_t k, Out a,
                           std::int64_t lda, std::int64_t stridea, In tau, std::int64_t stridetau,
                           std::int64_t batch_size, const Dependencies& dependencies = {});
inline Event ungqr_batch(const Queue& queue, std::int64_t m, std::int64_t n, std::int64_t k, Out a, std::int64_t lda,
                         std::int64_t stridea, In tau, std::int64_t stridetau, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::ungqr_batch(queue, Layout::column_major, m, n, k, a, lda, stridea, tau, stridetau, batch_size,
                             dependencies);
}

/// C = op(Q) * C (left) or C * op(Q) (right), where Q is the product of k reflectors from geqrf.
KILN_API Event ormqr(const Queue& queue, Layout layout, Side side, Op trans, std::int64_t m, std::int64_t n,
                     std::int64_t k, In a, std::int64_t lda, In tau, Out c, std::int64_t ldc,
                     const Dependencies& dependencies = {});
inline Event ormqr(const Queue& queue, Side side, Op trans, std::int64_t m, std::int64_t n, std::int64_t k, In a,
                   std::int64_t lda, In tau, Out c, std::int64_t ldc, const Dependencies& dependencies = {}) {
  return lapack::ormqr(queue, Layout::column_major, side, trans, m, n, k, a, lda, tau, c, ldc, dependencies);
}

KILN_API Event ormqr_batch(const Queue& queue, Layout layout, Side side, Op trans, std::int64_t m, std::int64_t n,
                           std::int64_t k, In a, std::int64_t lda, std::int64_t stridea, In tau, std::int64_t stridetau,
                           Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event ormqr_batch(const Queue& queue, Side side, Op trans, std::int64_t m, std::int64_t n, std::int64_t k, In a,
                         std::int64_t lda, std::int64_t stridea, In tau, std::int64_t stridetau, Out c,
                         std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::ormqr_batch(queue, Layout::column_major, side, trans, m, n, k, a, lda, stridea, tau, stridetau, c, ldc,
                             stridec, batch_size, dependencies);
}

/// As ormqr, for complex matrices. op must not be the plain transpose.
KILN_API Event unmqr(const Queue& queue, Layout layout, Side side, Op trans, std::int64_t m, std::int64_t n,
                     std::int64_t k, In a, std::int64_t lda, In tau, Out c, std::int64_t ldc,
                     const Dependencies& dependencies = {});
inline Event unmqr(const Queue& queue, Side side, Op trans, std::int64_t m, std::int64_t n, std::int64_t k, In a,
                   std::int64_t lda, In tau, Out c, std::int64_t ldc, const Dependencies& dependencies = {}) {
  return lapack::unmqr(queue, Layout::column_major, side, trans, m, n, k, a, lda, tau, c, ldc, dependencies);
}

KILN_API Event unmqr_batch(const Queue& queue, Layout layout, Side side, Op trans, std::int64_t m, std::int64_t n,
                           std::int64_t k, In a, std::int64_t lda, std::int64_t stridea, In tau, std::int64_t stridetau,
                           Out c, std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                           const Dependencies& dependencies = {});
inline Event unmqr_batch(const Queue& queue, Side side, Op trans, std::int64_t m, std::int64_t n, std::int64_t k, In a,
                         std::int64_t lda, std::int64_t stridea, In tau, std::int64_t stridetau, Out c,
                         std::int64_t ldc, std::int64_t stridec, std::int64_t batch_size,
                         const Dependencies& dependencies = {}) {
  return lapack::unmqr_batch(queue, Layout::column_major, side, trans, m, n, k, a, lda, stridea, tau, stridetau, c, ldc,
                             stridec, batch_size, dependencies);
}

/// Solves op(A) * X = B for an A of full rank: in the least-squares sense if there are more equations than unknowns,
/// and else with the least norm. X replaces the first rows of B, and A gets its QR factors, or its LQ factors if m < n.
/// On a complex A, op must not be the plain transpose.
KILN_API Event gels(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n, std::int64_t nrhs,
                    Out a, std::int64_t lda, Out b, std::int64_t ldb, Out info, const Dependencies& dependencies = {});
inline Event gels(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, std::int64_t nrhs, Out a,
                  std::int64_t lda, Out b, std::int64_t ldb, Out info, const Dependencies& dependencies = {}) {
  return lapack::gels(queue, Layout::column_major, trans, m, n, nrhs, a, lda, b, ldb, info, dependencies);
}

KILN_API Event gels_batch(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                          std::int64_t nrhs, Out a, std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb,
                          std::int64_t strideb, Out info, std::int64_t batch_size,
                          const Dependencies& dependencies = {});
inline Event gels_batch(const Queue& queue, Op trans, std::int64_t m, std::int64_t n, std::int64_t nrhs, Out a,
                        std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb, std::int64_t strideb, Out info,
                        std::int64_t batch_size, const Dependencies& dependencies = {}) {
  return lapack::gels_batch(queue, Layout::column_major, trans, m, n, nrhs, a, lda, stridea, b, ldb, strideb, info,
                            batch_size, dependencies);
}

}  // namespace kiln::lapack

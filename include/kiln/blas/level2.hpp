// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Matrix-vector routines. The rules of level1.hpp and level3.hpp hold here too, but no increment may be 0.
//
// A band is stored as in CBLAS: each column (column-major) or row (row-major) of it is contiguous, each diagonal keeps
// one place in those lines, and lda is at least the number of diagonals. k counts those beside the main one in the
// triangle `uplo`. A packed triangle is its columns or rows one after another, n * (n + 1) / 2 elements in all.
//
// Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::blas {

/// y = alpha * op(A) * x + beta * y, where A is m x n. If m or n is 0, y is left alone.
KILN_API Event gemv(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha,
                    In a, std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// As gemv, for a band with kl diagonals below the main one and ku above.
KILN_API Event gbmv(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n, std::int64_t kl,
                    std::int64_t ku, const Scalar& alpha, In a, std::int64_t lda, In x, std::int64_t incx,
                    const Scalar& beta, Out y, std::int64_t incy, const Dependencies& dependencies = {});

/// y = alpha * A * x + beta * y, for a symmetric A.
KILN_API Event symv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a,
                    std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// y = alpha * A * x + beta * y, for a Hermitian A.
KILN_API Event hemv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a,
                    std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// As symv, for a real band with k diagonals beside the main one.
KILN_API Event sbmv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t k, const Scalar& alpha,
                    In a, std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// As hemv, for a band with k diagonals beside the main one.
KILN_API Event hbmv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, std::int64_t k, const Scalar& alpha,
                    In a, std::int64_t lda, In x, std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// As symv, for a real packed A.
KILN_API Event spmv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, In x,
                    std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// As hemv, for a packed A.
KILN_API Event hpmv(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In a, In x,
                    std::int64_t incx, const Scalar& beta, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// x = op(A) * x, for a triangular A.
KILN_API Event trmv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a,
                    std::int64_t lda, Out x, std::int64_t incx, const Dependencies& dependencies = {});

/// As trmv, for a band with k diagonals beside the main one.
KILN_API Event tbmv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, std::int64_t k,
                    In a, std::int64_t lda, Out x, std::int64_t incx, const Dependencies& dependencies = {});

/// As trmv, for a packed A.
KILN_API Event tpmv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, Out x,
                    std::int64_t incx, const Dependencies& dependencies = {});

/// Solves op(A) * x = b by substitution, for a triangular A. x holds b at first. Nothing tests whether A is singular.
KILN_API Event trsv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a,
                    std::int64_t lda, Out x, std::int64_t incx, const Dependencies& dependencies = {});

/// As trsv, for a band with k diagonals beside the main one.
KILN_API Event tbsv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, std::int64_t k,
                    In a, std::int64_t lda, Out x, std::int64_t incx, const Dependencies& dependencies = {});

/// As trsv, for a packed A.
KILN_API Event tpsv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, std::int64_t n, In a, Out x,
                    std::int64_t incx, const Dependencies& dependencies = {});

/// A += alpha * x * y^T, where A is real and m x n.
KILN_API Event ger(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                   std::int64_t incx, In y, std::int64_t incy, Out a, std::int64_t lda,
                   const Dependencies& dependencies = {});

/// A += alpha * x * y^T, where A is complex and m x n.
KILN_API Event geru(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                    std::int64_t incx, In y, std::int64_t incy, Out a, std::int64_t lda,
                    const Dependencies& dependencies = {});

/// A += alpha * x * y^H, where A is complex and m x n.
KILN_API Event gerc(const Queue& queue, Layout layout, std::int64_t m, std::int64_t n, const Scalar& alpha, In x,
                    std::int64_t incx, In y, std::int64_t incy, Out a, std::int64_t lda,
                    const Dependencies& dependencies = {});

/// A += alpha * x * x^T, for a symmetric A.
KILN_API Event syr(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                   std::int64_t incx, Out a, std::int64_t lda, const Dependencies& dependencies = {});

/// A += alpha * x * x^H, for a Hermitian A and a real alpha.
KILN_API Event her(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                   std::int64_t incx, Out a, std::int64_t lda, const Dependencies& dependencies = {});

/// As syr, for a packed A.
KILN_API Event spr(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                   std::int64_t incx, Out a, const Dependencies& dependencies = {});

/// As her, for a packed A.
KILN_API Event hpr(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                   std::int64_t incx, Out a, const Dependencies& dependencies = {});

/// A += alpha * (x * y^T + y * x^T), for a symmetric A.
KILN_API Event syr2(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                    std::int64_t incx, In y, std::int64_t incy, Out a, std::int64_t lda,
                    const Dependencies& dependencies = {});

/// A += alpha * x * y^H + conj(alpha) * y * x^H, for a Hermitian A.
KILN_API Event her2(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                    std::int64_t incx, In y, std::int64_t incy, Out a, std::int64_t lda,
                    const Dependencies& dependencies = {});

/// As syr2, for a real packed A.
KILN_API Event spr2(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                    std::int64_t incx, In y, std::int64_t incy, Out a, const Dependencies& dependencies = {});

/// As her2, for a packed A.
KILN_API Event hpr2(const Queue& queue, Layout layout, Uplo uplo, std::int64_t n, const Scalar& alpha, In x,
                    std::int64_t incx, In y, std::int64_t incy, Out a, const Dependencies& dependencies = {});

}  // namespace kiln::blas

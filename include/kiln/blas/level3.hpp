// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Matrix-matrix routines. <kiln/blas.hpp> also has each without its layout argument, in the namespaces column_major and
// row_major.
//
// A leading dimension is at least 1, and at least the length of a column (column-major) or row (row-major) of the
// matrix as it is stored. An empty matrix is not looked at.
//
// An output must share no element with an input, though blocks of one matrix may lie between each other's lines. A call
// is refused if it is sure to break that rule. Tables of pointers, sub-buffers and inputs whose factor is in device
// memory are not checked.
//
// These never reach a result: the inputs if alpha is 0, the old output if beta is 0, the triangle that `uplo` does not
// name, a unit diagonal, and the imaginary parts of a Hermitian diagonal. A Hermitian output gets zeros for those
// parts, unless the call has nothing to do.
//
// The factors of gemm may also both hold `Half` or both `BFloat16`. The scalars and sums are then floats, and C holds
// any of the three. If both hold `int8_t`, the sums are `int32_t` and must not overflow, and C holds `int32_t` or
// float. The scalars have C's type, but are floats if one is a fraction on the host. An integer C is then rounded to
// the nearest.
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

/// C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n.
KILN_API Event gemm(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                    std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb,
                    const Scalar& beta, Out c, std::int64_t ldc, const Dependencies& dependencies = {});

/// As gemm, with a formula of <kiln/fused.hpp> applied to each element of C before it is stored.
KILN_API Event fused_gemm(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                          std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb,
                          const Scalar& beta, Out c, std::int64_t ldc, const fused::Epilogue& epilogue,
                          const Dependencies& dependencies = {});

/// C = alpha * (op(A) - ao) * (op(B) - bo) + beta * C + co, rounded to the nearest. A and B each hold int8 or uint8, C
/// and co hold int32, and the scalars are floats. co is one number, a column of m or a row of n, as offsetc says.
KILN_API Event gemm_bias(const Queue& queue, Layout layout, Op transa, Op transb, Offset offsetc, std::int64_t m,
                         std::int64_t n, std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, std::int64_t ao,
                         In b, std::int64_t ldb, std::int64_t bo, const Scalar& beta, Out c, std::int64_t ldc, In co,
                         const Dependencies& dependencies = {});

/// As gemm, on one triangle of the n x n matrix C.
KILN_API Event gemmt(const Queue& queue, Layout layout, Uplo uplo, Op transa, Op transb, std::int64_t n, std::int64_t k,
                     const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                     std::int64_t ldc, const Dependencies& dependencies = {});

/// C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is m x n.
KILN_API Event symm(const Queue& queue, Layout layout, Side side, Uplo uplo, std::int64_t m, std::int64_t n,
                    const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                    std::int64_t ldc, const Dependencies& dependencies = {});

/// As symm, for a Hermitian A.
KILN_API Event hemm(const Queue& queue, Layout layout, Side side, Uplo uplo, std::int64_t m, std::int64_t n,
                    const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                    std::int64_t ldc, const Dependencies& dependencies = {});

/// C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n x k. On a complex A, op must not conjugate.
KILN_API Event syrk(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                    const Scalar& alpha, In a, std::int64_t lda, const Scalar& beta, Out c, std::int64_t ldc,
                    const Dependencies& dependencies = {});

/// C = alpha * op(A) * op(A)^H + beta * C, where op(A) is n x k. alpha and beta are real, and op must not be the plain
/// transpose.
KILN_API Event herk(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                    const Scalar& alpha, In a, std::int64_t lda, const Scalar& beta, Out c, std::int64_t ldc,
                    const Dependencies& dependencies = {});

/// C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and op as for syrk.
KILN_API Event syr2k(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                     const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                     std::int64_t ldc, const Dependencies& dependencies = {});

/// C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes, op and beta as for herk.
KILN_API Event her2k(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                     const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                     std::int64_t ldc, const Dependencies& dependencies = {});

/// C = alpha * op(A) * op(B)^T + beta * C on one triangle, with shapes and op as for syrk.
KILN_API Event syrkx(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                     const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                     std::int64_t ldc, const Dependencies& dependencies = {});

/// C = alpha * op(A) * op(B)^H + beta * C on one triangle, with shapes, op and beta as for herk.
KILN_API Event herkx(const Queue& queue, Layout layout, Uplo uplo, Op trans, std::int64_t n, std::int64_t k,
                     const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb, const Scalar& beta, Out c,
                     std::int64_t ldc, const Dependencies& dependencies = {});

/// B = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and B is m x n.
KILN_API Event trmm(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m,
                    std::int64_t n, const Scalar& alpha, In a, std::int64_t lda, Out b, std::int64_t ldb,
                    const Dependencies& dependencies = {});

/// Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right) by substitution, where A is triangular and B is
/// m x n, and stores X in B. Nothing tests whether A is singular.
KILN_API Event trsm(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, std::int64_t m,
                    std::int64_t n, const Scalar& alpha, In a, std::int64_t lda, Out b, std::int64_t ldb,
                    const Dependencies& dependencies = {});

/// B = inverse(A), where A is triangular. The other triangle of B gets zeros. Nothing tests whether A is singular.
KILN_API Event trtri(const Queue& queue, Layout layout, Uplo uplo, Diag diag, std::int64_t n, In a, std::int64_t lda,
                     Out b, std::int64_t ldb, const Dependencies& dependencies = {});

}  // namespace kiln::blas

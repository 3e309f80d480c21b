// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Scaled copies and sums of matrices. The rules of level3.hpp hold here too.
//
// Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::blas {

/// B = alpha * op(A), where A is m x n. B may be A itself, with the same leading dimension, if A is not transposed.
KILN_API Event omatcopy(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                        const Scalar& alpha, In a, std::int64_t lda, Out b, std::int64_t ldb,
                        const Dependencies& dependencies = {});

/// As omatcopy, where the elements of a line are stridea apart in A and strideb apart in B. The two must not overlap.
KILN_API Event omatcopy2(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                         const Scalar& alpha, In a, std::int64_t lda, std::int64_t stridea, Out b, std::int64_t ldb,
                         std::int64_t strideb, const Dependencies& dependencies = {});

/// As omatcopy, in place: the matrix has the leading dimension lda before and ldb after. Whatever else lies within
/// either extent may change, unless the two matrices cover the same elements.
KILN_API Event imatcopy(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n,
                        const Scalar& alpha, Out ab, std::int64_t lda, std::int64_t ldb,
                        const Dependencies& dependencies = {});

/// C = alpha * op(A) + beta * op(B), where C is m x n. C may be A or B itself, with the same leading dimension, if that
/// one is not transposed.
KILN_API Event omatadd(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                       const Scalar& alpha, In a, std::int64_t lda, const Scalar& beta, In b, std::int64_t ldb, Out c,
                       std::int64_t ldc, const Dependencies& dependencies = {});

/// C = diag(x) * A (left) or A * diag(x) (right), where C is m x n. C may be A itself, with the same leading dimension.
/// With an incx of 0, one element serves for all.
KILN_API Event dgmm(const Queue& queue, Layout layout, Side side, std::int64_t m, std::int64_t n, In a,
                    std::int64_t lda, In x, std::int64_t incx, Out c, std::int64_t ldc,
                    const Dependencies& dependencies = {});

}  // namespace kiln::blas
